#include <support/grids.hpp>
#include <support/maps.hpp>
#include <support/test.hpp>

#include <warren/search/distance_map.hpp>

#include <optional>
#include <vector>

namespace distance_map_test {
using namespace warren;

using Values = Grid<std::optional<int>>;

struct Ground {
    Grid<int> costs;  // 0 where shut.
    DistanceOptions options;

    [[nodiscard]] bool is_open(Point tile) const { return costs.contains(tile) && costs[tile] != 0; }

    /// 0 where there is no such step.
    [[nodiscard]] int step(Point from, Point to) const {
        if (!is_open(from) || !is_open(to)) return 0;
        if (from.x == to.x || from.y == to.y) return options.straight_cost * costs[to];
        const bool is_clear = options.cut_corners || (is_open({from.x, to.y}) && is_open({to.x, from.y}));
        return is_clear ? options.diagonal_cost * costs[to] : 0;
    }

    /// Lowers values until none can be.
    [[nodiscard]] Values settled(Values values) const {
        for (bool changed = true; std::exchange(changed, false);) {
            for_each_point(costs.size(), [&](Point from) {
                for (const Point way : oracle::offsets(options.neighbours)) {
                    const int paid = values[from] ? step(from, from + way) : 0;
                    if (paid == 0 || values[from + way].value_or(INT32_MAX) <= *values[from] + paid) continue;
                    values[from + way] = *values[from] + paid;
                    changed = true;
                }
            });
        }
        return values;
    }

    /// The values are right, and downhill goes by a best way until it is on a source that nothing betters.
    [[nodiscard]] bool agrees(const DistanceMap& map, const Values& sources) const {
        const Values expected = settled(sources);
        bool right = true;
        for_each_point(costs.size(), [&](Point tile) {
            right = right && map.to(tile) == expected[tile];
            if (!expected[tile]) return;
            const Point next = map.downhill(tile);
            if (next == tile) {
                right = right && sources[tile] == expected[tile];
            } else {
                right = right && step(next, tile) != 0 && *expected[next] + step(next, tile) == *expected[tile];
            }
        });
        return right;
    }
};

TEST_CASE("a distance map has the least values, and so has its map for fleeing") {
    Rng rng{Seed{1}};
    for (int round = 0; round < 160; ++round) {
        const Grid<bool> open = sample::rubble(rng, round % 30 == 1 ? 40 : 12);
        Ground ground{Grid<int>{open.size()}, {round % 3 == 0 ? Neighbours::four : Neighbours::eight, rng.chance(50)}};
        ground.options.straight_cost = rng.between(1, 5);
        ground.options.diagonal_cost = rng.between(1, 12);
        const int dearest = 1 << round % 4 * 5;
        for_each_point(open.size(), [&](Point tile) { ground.costs[tile] = open[tile] ? rng.between(1, dearest) : 0; });

        std::vector<DistanceSource> sources;
        Values values{open.size()};
        for (int count = rng.between(1, 4); count > 0; --count) {
            const Point tile = sample::open_tile(open, rng);
            sources.push_back({tile, rng.between(-9 * dearest, 9 * dearest)});
            values[tile] = std::min(values[tile].value_or(INT32_MAX), sources.back().value);
        }
        const auto cost = [&](Point tile) { return open[tile] ? ground.costs[tile] : impassable; };
        const Grid<bool> walls = round % 5 == 0 ? Grid<bool>{open.size(), true} : open;
        const DistanceMap chase = must(dearest == 1 ? distance_map(passable(open), sources, ground.options)
                                                    : distance_map(passable(walls), sources, ground.options, cost));
        REQUIRE(ground.agrees(chase, values));

        for_each_point(open.size(), [&](Point tile) {
            if (chase.to(tile)) values[tile] = *chase.to(tile) * -6 / 5;
        });
        REQUIRE(ground.agrees(must(chase.fleeing()), values));
    }
}

TEST_CASE("a cornered walker flees past its hunter, where climbing the distances would trap it") {
    Grid<bool> hall{{60, 3}, true};
    const DistanceMap away = must(must(distance_map(passable(hall), {2, 0})).fleeing());
    Point walker{1, 2};
    for (int turn = 0; turn < 80; ++turn) walker = away.downhill(walker);
    CHECK(walker == Point{59, 2});
}

TEST_CASE("a walker steps round another, and off a shut tile") {
    const DistanceMap map = must(distance_map(passable(sample::tiles({"..#", "..."})), {0, 0}));
    CHECK(map.downhill({1, 1}) == Point{1, 0});
    CHECK(map.downhill({1, 1}, [](Point tile) { return tile != Point{1, 0}; }) == Point{0, 1});
    CHECK(map.downhill({1, 1}, [](Point tile) { return tile.x == 2; }) == Point{1, 1});
    CHECK(map.downhill({2, 0}) == Point{1, 0});
    CHECK(map.downhill({-1, 0}) == Point{-1, 0});
    CHECK(!must(DistanceMap{}.fleeing()).to({0, 0}));
}

TEST_CASE("a distance map names what is wrong") {
    const auto map = passable(sample::tiles({"..#"}));
    const Point tile{0, 0};
    constexpr ErrorCode invalid = ErrorCode::invalid_argument;
    CHECK(must(distance_map(map, {{tile}, {{1, 0}, -5}})).to(tile) == -4);
    CHECK(must(distance_map(map, {{tile}})).to({1, 0}) == 1);
    CHECK(must(distance_map(map, {tile})).to({1, 0}) == 1);
    CHECK(fails_with(distance_map(map, {2, 0}), invalid, "source 2,0 is in a wall"));
    CHECK(fails_with(distance_map(map, {3, 0}), invalid, "source 3,0 is outside"));
    CHECK(fails_with(distance_map(map, std::vector<DistanceSource>{}), invalid, "at least one source"));
    CHECK(fails_with(distance_map(map, tile, {.diagonal_cost = 0}), invalid, "diagonal_cost is 0"));
    CHECK(fails_with(distance_map(map, tile, {}, [](Point at) { return at.x; }), invalid, "tile 0,0 costs 0"));
    CHECK(fails_with(distance_map(map, tile, {}, [](Point) { return impassable; }), invalid, "impassable tile"));
    CHECK(fails_with(distance_map(map, {{tile, max_distance - 1}}), ErrorCode::too_large, "limit"));
    CHECK(must(distance_map(map, {{tile, max_distance - 2}})).to({1, 0}) == max_distance - 1);
    CHECK(fails_with(distance_map(map, {{tile, max_distance - 9}}, {}, [](Point) { return 9; }), ErrorCode::too_large,
                     "limit"));
    CHECK(fails_with(distance_map(map, {{tile, INT32_MIN}}), ErrorCode::too_large, "limit"));
    CHECK(fails_with(must(distance_map(map, {{tile, 1 - max_distance}})).fleeing(), ErrorCode::too_large, "limit"));
}

}  // namespace distance_map_test
