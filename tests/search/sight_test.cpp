#include <support/maps.hpp>
#include <support/test.hpp>

#include <warren/search/sight.hpp>

#include <cmath>

namespace sight_test {
using namespace warren;

/// Whether a ray that is `slope` columns aside for each row passes only clear tiles before row `depth`.
bool gets_through(const Grid<bool>& clear, Point eye, Point outward, double slope, int depth) {
    const Point along{std::abs(outward.y), std::abs(outward.x)};
    for (int row = 1; row < depth; ++row) {
        const Point tile = eye + outward * row + along * static_cast<int>(std::lround(slope * row));
        if (!clear.contains(tile) || !clear[tile]) return false;
    }
    return true;
}

/// Tries rays a hair to each side of a clear tile's centre, or of every corner in front of an opaque one.
bool plainly_sees(const Grid<bool>& clear, Point eye, Point target) {
    bool seen = eye == target;
    for (const Direction side : directions) {
        const Point outward = offset(side);
        const Point way = target - eye;
        const int depth = way.x * outward.x + way.y * outward.y;
        const int column = outward.x == 0 ? way.x : way.y;
        if (depth < 1 || std::abs(column) > depth) continue;
        const auto try_beside = [&](double slope) {
            for (const double ray : {slope - 1e-6, slope + 1e-6}) {
                if (std::abs(ray) > 1 || std::lround(ray * depth) != column) continue;
                seen = seen || gets_through(clear, eye, outward, ray, depth);
            }
        };
        try_beside(1.0 * column / depth);
        for (int row = 1; row <= depth && !clear[target]; ++row) {
            const double middle = std::round(1.0 * column * row / depth);
            try_beside((middle - 0.5) / row);
            try_beside((middle + 0.5) / row);
        }
    }
    return seen;
}

TEST_CASE("the field of view is what rays reach, is symmetric, and agrees with the line of sight") {
    Rng rng{Seed{1}};
    for (int round = 0; round < 150; ++round) {
        Grid<bool> clear = sample::rubble(rng, 16);
        if (round % 25 == 0) {
            clear = Grid<bool>{{140, 7}};
            for (bool& tile : clear.cells()) tile = rng.chance(97);
        }
        const auto map = passable(clear);
        const Point here = map.position(rng.below(node_count(map)));
        const SightOptions options = round % 2 == 0 ? SightOptions{} : SightOptions{.radius = rng.between(0, 12)};
        const FieldOfView seen = must(field_of_view(map, here, options));
        const BitGrid bits = seen.bits();
        for_each_point(clear.size(), [&](Point there) {
            const bool in_reach = squared_distance(here, there) <= std::int64_t{options.radius} * options.radius;
            const bool expected = in_reach && plainly_sees(clear, here, there);
            const bool is_mutual =
                !clear[here] || !clear[there] || line_of_sight(map, there, here, options) == expected;
            if (seen.contains(there) != expected || bits[there] != expected ||
                line_of_sight(map, here, there, options) != expected || !is_mutual) {
                FAIL("round " << round << " at " << there.x << "," << there.y);
            }
        });
    }
}

TEST_CASE("rays stay exact far from the eye, and along the open side of a map") {
    constexpr int length = 100'001;
    for (const bool is_upright : {false, true}) {
        const auto at = [&](int along, int across) { return is_upright ? Point{across, along} : Point{along, across}; };
        const Point far_corner = at(length - 1, 3);
        Grid<bool> clear{{far_corner.x + 1, far_corner.y + 1}, true};
        // The ray that grazes this tile's side goes exactly through the centre of 100000,1.
        clear[at(length / 2, 0)] = false;
        const FieldOfView seen = must(field_of_view(passable(clear), {0, 0}));
        CHECK(seen.contains(at(length - 1, 1)));
        CHECK(!seen.contains(at(length - 1, 0)));
        CHECK(seen.count() == 4 * length - length / 2);
        clear[at(length / 2, 0)] = true;
        clear[at(length / 2 - 1, 0)] = false;
        CHECK(!line_of_sight(passable(clear), {0, 0}, at(length - 1, 1)));
        CHECK(line_of_sight(passable(clear), {0, 0}, at(length - 3, 1)));
    }
}

TEST_CASE("all the walls of a room are seen from anywhere in it, and nothing behind them") {
    Grid<bool> clear{{12, 9}, true};
    clear.fill({1, 1, 10, 7}, false);
    clear.fill({2, 2, 8, 5}, true);
    for_each_point(Rect{2, 2, 8, 5},
                   [&](Point eye) { CHECK(must(field_of_view(passable(clear), eye)).count() == 70); });
}

TEST_CASE("a radius is a circle, and the eye must be on the map") {
    const auto open = passable(Grid<bool>{{200, 30}, true});
    CHECK(must(field_of_view(open, {130, 15}, {.radius = 8})).count() == 197);
    CHECK(must(field_of_view(open, {130, 15}, {.radius = 0})).count() == 1);
    CHECK(fails_with(field_of_view(open, {0, 30}), ErrorCode::invalid_argument, "0,30 is outside"));
    CHECK(fails_with(field_of_view(open, {0, 0}, {.radius = -1}), ErrorCode::invalid_argument, "radius is -1"));
    CHECK(!line_of_sight(open, {0, 0}, {-1, 0}));
    CHECK(!line_of_sight(open, {INT32_MIN, 0}, {0, 0}));
}

}  // namespace sight_test
