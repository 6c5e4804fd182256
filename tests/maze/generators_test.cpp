#include "plain_generators.hpp"
#include "watched.hpp"

#include <warren/maze/aldous_broder.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/maze/growing_tree.hpp>
#include <warren/maze/hunt_and_kill.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/prim.hpp>
#include <warren/maze/wilson.hpp>
#include <warren/topology/hex_cells.hpp>
#include <warren/topology/layered.hpp>
#include <warren/topology/masked.hpp>
#include <warren/topology/polar_cells.hpp>
#include <warren/topology/triangle_cells.hpp>
#include <warren/topology/wrapped.hpp>

#include <map>

namespace generators_test {
using namespace watched;

using Adapted = Layered<Masked<Wrapped<SquareCells>>>;

/// Checks that the maze is what its steps build, and that they make a tree of each piece.
template <class Options, class Cells>
plain::Steps steps_of(const Options& options, const Cells& cells, Seed seed) {
    Recorder recorder;
    const Maze<Cells> maze = must(generate(options, cells, seed, recorder));
    REQUIRE((maze == replay(cells, recorder.steps)));
    REQUIRE(maze.openings().empty());
    DisjointSets joined{cells.count()};
    for (const Step& step : recorder.steps) {
        if (step.kind == StepKind::open && !joined.join(step.index, step.other)) FAIL("a loop");
    }
    REQUIRE(joined.set_count() == plain::Ground{maze, seed}.pieces().size());
    return recorder.steps;
}

template <class Cells>
void compare_with_plain(const Cells& cells, Seed seed) {
    CAPTURE(cells.count(), seed.value());
    const plain::Ground ground{must(Maze<Cells>::make(cells)), seed};
    const auto steps = [&](const auto& options) { return steps_of(options, cells, seed); };
    constexpr std::int32_t bias = 60;
    REQUIRE((steps(Backtracker{}) == plain::backtracker(ground, 0, 0)));
    REQUIRE((steps(Backtracker{40, bias}) == plain::backtracker(ground, 40, bias)));
    REQUIRE((steps(HuntAndKill{}) == plain::hunt_and_kill(ground, 0, 0)));
    REQUIRE((steps(HuntAndKill{70, -bias}) == plain::hunt_and_kill(ground, 70, -bias)));
    REQUIRE((steps(Prim{}) == plain::prim(ground)));
    for (const GrowingTree mix : {GrowingTree{}, GrowingTree{0, 1, 0}, GrowingTree{5, 2, 3, 30, bias}}) {
        REQUIRE((steps(mix) == plain::growing_tree(ground, mix)));
    }
    REQUIRE((steps(Wilson{}) == plain::wilson(ground)));
    REQUIRE((steps(AldousBroder{}) == plain::aldous_broder(ground)));
    steps(Kruskal{});
}

TEST_CASE("Each generator follows its rule on square, hex and triangle cells, from one cell up") {
    std::uint64_t seed = 0;
    for_each_point(Rect{1, 1, 7, 7}, [&](Point size) {
        compare_with_plain(SquareCells{size.x, size.y}, Seed{seed++});
        compare_with_plain(HexCells{size.x, size.y}, Seed{seed++});
        if (size.x > 1 || size.y <= 2) compare_with_plain(TriangleCells{size.x, size.y}, Seed{seed++});
    });
    compare_with_plain(SquareCells{47, 39}, Seed{seed});
    compare_with_plain(HexCells{37, 12}, Seed{seed});
    compare_with_plain(TriangleCells{36, 13}, Seed{seed});
}

TEST_CASE("Each generator follows its rule on polar cells") {
    for (std::int32_t rings = 1; rings <= 8; ++rings) compare_with_plain(PolarCells{rings}, Seed{7});
}

TEST_CASE("Each generator follows its rule on wrapped, masked and layered cells, with a maze for each piece") {
    Rng rng{Seed{5}};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const std::int32_t width = rng.between(1, 9);
        const Wrapped wrapped{SquareCells{width, rng.between(1, 9)}, static_cast<Wrap>(seed % 4)};
        const auto keeps = [&](Point at) { return at == Point{} || seed < 12 || rng.chance(60); };
        const Adapted cells{{wrapped, keeps, {.maze_per_piece = true}}, static_cast<std::int32_t>(1 + seed % 3)};
        compare_with_plain(cells, Seed{seed});
    }
}

TEST_CASE("The lists of cells keep their order as they grow and move") {
    const SquareCells cells{130, 70};
    const plain::Ground ground{must(Maze<SquareCells>::make(cells)), Seed{2}};
    CHECK((steps_of(GrowingTree{8, 1, 1}, cells, Seed{2}) == plain::growing_tree(ground, {8, 1, 1})));
    const SquareCells high{9, 470};
    const plain::Ground high_ground{must(Maze<SquareCells>::make(high)), Seed{2}};
    CHECK((steps_of(HuntAndKill{}, high, Seed{2}) == plain::hunt_and_kill(high_ground, 0, 0)));
    const SquareCells thin{3, 34'000};
    const plain::Ground thin_ground{must(Maze<SquareCells>::make(thin)), Seed{2}};
    CHECK((steps_of(Backtracker{}, thin, Seed{2}) == plain::backtracker(thin_ground, 0, 0)));
}

TEST_CASE("Each generator leaves its known share of dead ends") {
    CHECK(dead_ends_off(Backtracker{}, 10.0) < 0.4);
    CHECK(dead_ends_off(HuntAndKill{}, 10.2) < 1.2);
    CHECK(dead_ends_off(Wilson{}, 29.3) < 0.4);
    CHECK(dead_ends_off(AldousBroder{}, 29.3) < 0.4);
    CHECK(dead_ends_off(Prim{}, 35.4) < 0.4);
    CHECK(dead_ends_off(GrowingTree{.random = 0}, 10.0) < 0.4);
}

/// Over the 192 trees of 3x3 cells. With 191 degrees of freedom, a fair generator passes 257 once in 1000 times.
template <class Options>
double chi_squared() {
    constexpr std::uint64_t each = 200;
    std::map<std::uint64_t, double> counts;
    for (std::uint64_t seed = 0; seed < 192 * each; ++seed) {
        const auto maze = must(generate(Options{}, SquareCells{3, 3}, Seed{seed}));
        std::uint64_t tree = 0;
        for (const unsigned mask : maze.masks()) tree = tree * 16 + mask;
        ++counts[tree];
    }
    CHECK(counts.size() == 192);
    double sum = 0;
    for (const auto& [tree, count] : counts) sum += (count - each) * (count - each) / each;
    return sum;
}

TEST_CASE("Wilson and AldousBroder give each tree equally often, and Kruskal does not") {
    CHECK(chi_squared<Wilson>() < 257);
    CHECK(chi_squared<AldousBroder>() < 257);
    CHECK(chi_squared<Kruskal>() > 257);
}

TEST_CASE("Wilson and AldousBroder refuse at once what would take them hours") {
    CHECK(fails_with(generate(Wilson{}, SquareCells{1, 1'000'000}, Seed{}), ErrorCode::too_large,
                     "999999 steps across; the limit for Wilson on so thin a maze is 10000"));
    CHECK(fails_with(generate(AldousBroder{}, SquareCells{10'000, 3}, Seed{}), ErrorCode::too_large, "10001 steps"));
    Recorder recorder{.patience = 1};
    CHECK(fails_with(generate(Wilson{}, SquareCells{9'999, 3}, Seed{}, recorder), ErrorCode::cancelled, "observer"));
    const auto snake = [](Point at) { return at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? 199 : 0); };
    const Adapted winding{{Wrapped{SquareCells{200, 199}, Wrap::none}, snake}, 1};
    CHECK(fails_with(generate(Wilson{}, winding, Seed{}, recorder), ErrorCode::too_large, "20098 steps"));
}

TEST_CASE("Each generator can be watched and cancelled") {
    test_watching(Backtracker{});
    test_watching(HuntAndKill{});
    test_watching(Prim{});
    test_watching(GrowingTree{});
    test_watching(Wilson{});
    test_watching(AldousBroder{});
}

TEST_CASE("Straightness and horizontal bias bend the corridors") {
    CHECK(percent_with(Backtracker{}, DoorMask::east_west) < 25);
    CHECK(percent_with(Backtracker{.straightness = 80}, DoorMask::east_west) > 30);
    CHECK(percent_with(Backtracker{.horizontal_bias = 80}, DoorMask::east) > 70);
    CHECK(percent_with(Backtracker{.horizontal_bias = -80}, DoorMask::east) < 30);
}

TEST_CASE("GrowingTreeWith grows from the cell that the chooser names") {
    const auto at = [](std::int32_t from_end) {
        return GrowingTreeWith{[from_end](std::span<const Index> cells, Rng& rng) {
            rng.below(1), rng.below(detail::count_of(cells));  // The draws that GrowingTree makes.
            return static_cast<std::int32_t>(cells.size()) - from_end;
        }};
    };
    const SquareCells cells{9, 7};
    CHECK((must(generate(at(1), cells, Seed{4})) == must(generate(GrowingTree{1, 0, 0}, cells, Seed{4}))));
    CHECK(fails_with(generate(at(0), cells, Seed{}), ErrorCode::invalid_argument, "place 1 in a list of 1"));
    CHECK(fails_with(generate(at(2), cells, Seed{}), ErrorCode::invalid_argument, "place -1 in a list of 1"));
}

/// Two cells that lie nowhere.
struct Pair : Indices {
    static constexpr Exit max_exits = 1;

    Pair() : Indices(2) {}
    static ExitMask exits(Index /*cell*/) { return 1; }
    static Index neighbour(Index cell, Exit /*side*/) { return 1 - cell; }
    static Exit way_back(Index /*cell*/, Exit /*side*/) { return 0; }
};

TEST_CASE("Options out of range are refused by name") {
    const auto refuses = [](const auto& options, std::string_view words) {
        return fails_with(generate(options, SquareCells{3, 3}, Seed{}), ErrorCode::invalid_argument, words);
    };
    CHECK(refuses(Backtracker{.straightness = 101}, "straightness is 101"));
    CHECK(refuses(HuntAndKill{.horizontal_bias = INT32_MIN}, "horizontal_bias is -2147483648"));
    CHECK(refuses(GrowingTree{.newest = -1}, "newest is -1"));
    CHECK(refuses(GrowingTree{.oldest = INT32_MAX}, "oldest is"));
    CHECK(refuses(GrowingTree{.random = 101}, "random is 101"));
    CHECK(refuses(GrowingTree{0, 0, 0}, "all 0"));
    CHECK(fails_with(generate(Backtracker{.horizontal_bias = 1}, Pair{}, Seed{}), ErrorCode::invalid_argument, "rows"));
}

/// Each node draws from its untried edges, the last taking the place of the one drawn, until one leads somewhere new.
std::vector<Step> plain_graph_backtracker(const AdjacencyGraph<>& graph, Seed seed) {
    std::vector<std::vector<AdjacencyGraph<>::Link>> untried;
    for (Index node = 0; node < graph.node_count(); ++node) {
        untried.emplace_back(graph.links(node).begin(), graph.links(node).end());
    }
    Rng rng{seed};
    std::vector<Step> steps;
    std::vector<bool> touched(graph.node_count());
    for (std::vector<Index> path{0}; !path.empty();) {
        touched[path.back()] = true;
        auto& links = untried[path.back()];
        if (std::all_of(links.begin(), links.end(), [&](auto link) { return touched[link.to]; })) {
            path.pop_back();
            continue;
        }
        std::swap(rng.pick(links), links.back());
        if (!touched[links.back().to]) {
            steps.push_back({.index = path.back(), .other = links.back().to, .value = links.back().edge});
            path.push_back(links.back().to);
        }
        links.pop_back();
    }
    return steps;
}

TEST_CASE("Backtracker spans a graph by its rule") {
    AdjacencyGraph<> graph;
    graph.add_node();
    Rng rng{Seed{1}};
    for (Index node = 1; node < 60; ++node) {
        Recorder recorder;
        REQUIRE(oracle::is_tree(must(generate(Backtracker{}, graph, Seed{node}, recorder))));
        REQUIRE((recorder.steps == plain_graph_backtracker(graph, Seed{node})));
        graph.add_node();
        for (Index edges = 1 + rng.below(4); edges > 0; --edges) must(graph.add_edge(node, rng.below(node)));
    }
    CHECK(
        fails_with(generate(Backtracker{}, graph, Seed{}, Recorder{.patience = 5}), ErrorCode::cancelled, "observer"));
    CHECK(fails_with(generate(Backtracker{.straightness = 1}, graph, Seed{}, Recorder{}), ErrorCode::invalid_argument,
                     "straightness"));
}

TEST_CASE("a random walk refuses a tall thin tower at once") {
    const Layered tower{SquareCells{2, 2}, 9000};
    CHECK(fails_with(generate(AldousBroder{}, tower, Seed{}), ErrorCode::too_large, "on so thin a maze is 8000"));
    CHECK(fails_with(generate(Wilson{}, Layered{SquareCells{2, 2}, 10'000}, Seed{}), ErrorCode::too_large,
                     "10001 steps across"));

    const auto begins = [](auto generator, const auto& cells) {
        return fails_with(generate(generator, cells, Seed{}, Recorder{.patience = 1}), ErrorCode::cancelled,
                          "observer");
    };
    CHECK(begins(Wilson{}, tower));
    CHECK(begins(AldousBroder{}, Layered{SquareCells{2, 2}, 7999}));
}

}  // namespace generators_test
