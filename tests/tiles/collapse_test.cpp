#include <support/test.hpp>

#include <warren/tiles/collapse.hpp>

#include <cmath>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace collapse_test {
using namespace warren;

using Numbers = Grid<std::int32_t>;
using Shares = std::map<std::string, double>;

Numbers drawn(std::initializer_list<std::string_view> rows) {
    Numbers grid{{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())}};
    for_each_point(grid.size(), [&](Point at) {
        grid[at] = static_cast<unsigned char>(rows.begin()[at.y][static_cast<std::size_t>(at.x)]);
    });
    return grid;
}

Numbers ponds() {
    return drawn({"..........", ".~~~......", ".~~~~..#..", ".~~~~..#..", "..~~......", "..........", "....###...",
                  "....###...", ".........."});
}

/// Each square's share, found by turning and mirroring the whole grid.
Shares squares_of(Numbers grid, SampleOptions options) {
    Shares shares;
    double total = 0;
    for (int way = 0; way < 8; ++way) {
        const Size size = grid.size();
        const bool is_turned = way % 4 != 0;
        const bool is_mirrored = way >= 4;
        const bool counts = options.symmetry == Symmetry::all || (!is_turned && !is_mirrored) ||
                            (options.symmetry == Symmetry::turns && !is_mirrored) ||
                            (options.symmetry == Symmetry::mirror && !is_turned);
        const int overhang = options.wrap ? 0 : options.pattern - 1;
        for_each_point(counts ? Size{size.width - overhang, size.height - overhang} : Size{}, [&](Point corner) {
            std::string square;
            for_each_point(Rect::at(corner, {options.pattern, options.pattern}), [&](Point at) {
                square += static_cast<char>(grid[{at.x % size.width, at.y % size.height}]);
            });
            ++shares[square];
            ++total;
        });
        Numbers next{{size.height, size.width}};
        for_each_point(size, [&](Point at) { next[{way == 3 ? at.y : size.height - 1 - at.y, at.x}] = grid[at]; });
        grid = next;
    }
    for (auto& entry : shares) entry.second /= total;
    return shares;
}

/// The share of the map's squares that would have to change to match the sample's, or 2 if one is not the sample's.
double unlikeness(const Numbers& map, const Numbers& sample, SampleOptions options) {
    Shares gaps = squares_of(sample, options);
    for (const auto& [square, share] : squares_of(map, {options.pattern, Symmetry::none, false})) {
        if (!gaps.contains(square)) return 2;
        gaps[square] -= share;
    }
    double sum = 0;
    for (const auto& entry : gaps) sum += std::abs(entry.second);
    return sum / 2;
}

TEST_CASE("every square of a collapsed grid is in the sample, with each kind of option") {
    for (int round = 0; round < 24; ++round) {
        const SampleOptions options{2 + round % 3, static_cast<Symmetry>(round % 4), round < 12};
        const Patterns patterns = must(learn_sample(ponds(), options));
        REQUIRE(patterns.count() == squares_of(ponds(), options).size());
        const Numbers map = must(collapse(patterns, {.size = {23, 14}}, Seed{7}.child(Point{round, 0})));
        REQUIRE(unlikeness(map, ponds(), options) <= 1);
    }
}

TEST_CASE("patterns are about as common as in the sample, and run across as much as down") {
    const Numbers map = must(collapse(must(learn_sample(ponds())), {.size = {90, 90}}, Seed{1}));
    CHECK(unlikeness(map, ponds(), {}) < 0.1);
    int across = 0;
    int down = 0;
    for_each_point(Size{89, 89}, [&](Point at) {
        across += map[at] != map[at + Direction::east];
        down += map[at] != map[at + Direction::south];
    });
    CHECK(std::abs(across - down) * 20 < across);
}

TEST_CASE("each way of trying fills a grid with patterns that fit together") {
    const Patterns patterns = must(learn_sample(ponds()));
    for (const detail::wfc::Plan plan : detail::wfc::plans_for(patterns.count())) {
        Numbers map{{19, 11}};
        detail::wfc::Solver solver{patterns.model(), map.size(), plan, Seed{2}};
        REQUIRE(solver.prepare());
        REQUIRE(solver.run(
            [&](Point cell, Index pattern) { return (map[cell] = patterns.model().windows[pattern][0]) != 0; }));
        CHECK(unlikeness(map, ponds(), {}) <= 1);
    }
}

TEST_CASE("a grid may be thinner than a pattern") {
    const Patterns patterns = must(learn_sample(ponds()));
    for (const Size size : {Size{1, 1}, Size{1, 30}, Size{30, 2}, Size{3, 7}}) {
        CHECK(must(collapse(patterns, {.size = size}, Seed{1})).size() == size);
    }
}

TEST_CASE("fixed tiles stay, and the rest is fitted around them") {
    CollapseOptions options{.size = {20, 16}};
    for (int x = 0; x < 20; ++x) options.fixed.push_back({{x, 15}, '.'});
    options.fixed.insert(options.fixed.end(), {{{9, 7}, '~'}, {{19, 0}, '#'}, {{2, 2}, '#'}});
    const Patterns patterns = must(learn_sample(ponds()));
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Numbers map = must(collapse(patterns, options, Seed{seed}));
        for (const FixedTile& fixed : options.fixed) REQUIRE(map[fixed.position] == fixed.tile);
        REQUIRE(unlikeness(map, ponds(), {}) <= 1);
    }
    options.fixed.push_back({{10, 7}, '#'});
    CHECK(fails_with(collapse(patterns, options, Seed{}), ErrorCode::impossible, "nothing fits at"));
    options.fixed.back().tile = 5;
    CHECK(fails_with(collapse(patterns, options, Seed{}), ErrorCode::impossible, "fixed tile 5 at 10,7"));
    options.fixed.back().position.y = 16;
    CHECK(fails_with(collapse(patterns, options, Seed{}), ErrorCode::invalid_argument, "10,16 is outside"));
}

TEST_CASE("a sample that cannot go on gives maps up to its own size, and then an error") {
    const Numbers sample = drawn({"abcd", "efgh", "ijkl"});
    const Patterns patterns = must(learn_sample(sample, {2, Symmetry::none, false}));
    CHECK(must(collapse(patterns, {.size = {4, 3}}, Seed{})) == sample);
    CHECK(fails_with(collapse(patterns, {.size = {5, 3}}, Seed{}), ErrorCode::impossible, "allow no map"));
}

TEST_CASE("random rules give a grid that keeps them, or an error") {
    Rng rng{Seed{3}};
    int made = 0;
    for (int round = 0; round < 30; ++round) {
        const int count = round == 0 ? 300 : rng.between(3, 9);
        TileRules rules{Vector<std::int32_t>(static_cast<std::size_t>(count), 1)};
        std::set<std::tuple<int, Direction, int>> allowed;
        for (int each = 0; each < count * (count == 300 ? 200 : 6); ++each) {
            const int tile = rng.between(0, count - 1);
            const Direction side = rng.pick(directions);
            const int other = rng.between(0, count - 1);
            rules.pairs.push_back({tile, side, other});
            allowed.insert({{tile, side, other}, {other, opposite(side), tile}});
        }
        const Result<Numbers> map = collapse(must(learn_rules(rules)), {.size = {7, 6}}, Seed{rng.next()});
        if (!map) continue;
        ++made;
        bool is_kept = true;
        for_each_point(map->size(), [&](Point at) {
            for (const Direction side : directions) {
                is_kept &= !map->contains(at + side) || allowed.contains({(*map)[at], side, (*map)[at + side]});
            }
        });
        REQUIRE(is_kept);
    }
    CHECK(made >= 25);
}

TEST_CASE("weights say how common tiles are, and one of 0 stands only where it is fixed") {
    TileRules rules{{70, 29, 1, 0}};
    for_each_point(Size{4, 4}, [&](Point pair) {
        rules.pairs.insert(rules.pairs.end(), {{pair.x, Direction::east, pair.y}, {pair.x, Direction::south, pair.y}});
    });
    const Numbers map = must(collapse(must(learn_rules(rules)), {{50, 40}, {{{5, 5}, 3}}}, Seed{2}));
    std::vector<int> counts(4);
    for (const std::int32_t tile : map.cells()) ++counts[static_cast<std::size_t>(tile)];
    CHECK(std::abs(counts[0] - 1400) < 30);
    CHECK(std::abs(counts[2] - 20) < 6);
    CHECK(counts[3] == 1);
}

TEST_CASE("rules that no propagation shows to be hopeless still end, and say where") {
    // Going east swaps tiles 0 and 1 and going south swaps 1 and 2, so the two ways round a square never agree.
    const TileRules rules{{1, 1, 1},
                          {{0, Direction::east, 1},
                           {1, Direction::east, 0},
                           {2, Direction::east, 2},
                           {0, Direction::south, 0},
                           {1, Direction::south, 2},
                           {2, Direction::south, 1}}};
    CHECK(fails_with(collapse(must(learn_rules(rules)), {.size = {6, 6}}, Seed{}), ErrorCode::impossible, "near 0,0"));
}

TEST_CASE("an observer sees the grid being made, and can stop it") {
    const Patterns patterns = must(learn_sample(ponds()));
    const CollapseOptions options{.size = {30, 30}};
    Numbers seen{options.size};
    must(collapse(patterns, options, Seed{4},
                  [&](const Step& step) { seen[step.position] = static_cast<int>(step.value); }));
    CHECK(seen == must(collapse(patterns, options, Seed{4})));
    CHECK(seen != must(collapse(patterns, options, Seed{5})));
    CHECK(fails_with(collapse(patterns, options, Seed{}, [](const Step&) { return false; }), ErrorCode::cancelled, ""));
}

TEST_CASE("bad samples, rules and sizes are named") {
    constexpr ErrorCode invalid = ErrorCode::invalid_argument;
    CHECK(fails_with(learn_sample(ponds(), {.pattern = 5}), invalid, "pattern is 5"));
    CHECK(fails_with(learn_sample(drawn({"ab", "cd"}), {.wrap = false}), invalid, "2x2 must be at least 3x3"));
    CHECK(fails_with(learn_sample(GridView<int>{nullptr, {2000, 2000}}), ErrorCode::too_large, "tiles in the sample"));
    Numbers varied{{23, 23}};
    for_each_point(varied.size(), [&](Point at) { varied[at] = at.y * 23 + at.x; });
    CHECK(fails_with(learn_sample(varied), ErrorCode::too_large, "limit of 4096"));
    CHECK(fails_with(learn_rules({}), invalid, "number of weights is 0"));
    CHECK(fails_with(learn_rules({{0, 0}}), invalid, "every weight is 0"));
    CHECK(fails_with(learn_rules({{1, -1}}), invalid, "weight of tile 1 is -1"));
    CHECK(fails_with(learn_rules({{1}, {{0, Direction::east, 1}}}), invalid, "a tile of a pair is 1"));
    CHECK(fails_with(collapse(Patterns{}, {}, Seed{}), invalid, "no patterns"));
    CHECK(fails_with(collapse(must(learn_sample(ponds())), {.size = {9000, 9000}}, Seed{}), ErrorCode::too_large,
                     "limit"));
}

}  // namespace collapse_test
