#include <support/oracles.hpp>
#include <support/test.hpp>

#include <warren/maze/backtracker.hpp>
#include <warren/maze/braid.hpp>
#include <warren/maze/ends.hpp>
#include <warren/maze/entrances.hpp>
#include <warren/maze/locks.hpp>
#include <warren/topology/hex_cells.hpp>
#include <warren/topology/layered.hpp>
#include <warren/topology/masked.hpp>
#include <warren/topology/polar_cells.hpp>
#include <warren/topology/square_cells.hpp>
#include <warren/topology/wrapped.hpp>

#include <algorithm>
#include <type_traits>
#include <vector>

namespace maze_ends_test {
using namespace warren;

template <Topology Cells>
Maze<Cells> braided(const Cells& cells, std::uint64_t seed) {
    Maze<Cells> maze = must(generate(Backtracker{}, cells, Seed{seed}));
    braid(maze, {}, Seed{seed}).value();
    return maze;
}

/// A search from every cell that passes the test.
template <Topology Cells>
Passage plain_farthest(const Maze<Cells>& maze, auto passes) {
    Passage best;
    int most = -1;
    for (Index from = 0; from < maze.cell_count(); ++from) {
        if (!passes(from)) continue;
        const std::vector<int> steps = oracle::steps_from(maze, from);
        for (Index to = from; to < maze.cell_count(); ++to) {
            if (steps[to] <= most || !passes(to)) continue;
            best = {from, to};
            most = steps[to];
        }
    }
    return best;
}

TEST_CASE("choose_ends takes the places given, and puts the others as far away as can be") {
    auto maze = braided(SquareCells{9, 6}, 1);
    REQUIRE(choose_ends(maze, {.start = Point{2, 3}, .goal = Point{8, 0}}));
    CHECK((maze.start() == Point{2, 3} && maze.goal() == Point{8, 0}));

    REQUIRE(choose_ends(maze, {.goal = centre_of(maze)}));
    CHECK(maze.goal() == Point{4, 3});
    const std::vector<int> steps = oracle::steps_from(maze, ends_of(maze).to);
    CHECK(steps[ends_of(maze).from] == *std::max_element(steps.begin(), steps.end()));

    const auto before = maze;
    CHECK(fails_with(choose_ends(maze, {.goal = Point{9, 0}}), ErrorCode::invalid_argument, "goal 9,0 is outside"));
    CHECK(maze == before);
    REQUIRE(add_locks(maze, {.count = 1}, Seed{}));
    CHECK(fails_with(choose_ends(maze), ErrorCode::invalid_argument, "locks afterwards"));
}

TEST_CASE("the ends and the centre of a maze in pieces lie in one of them") {
    const Masked halves{SquareCells{8, 5}, [](Point at) { return at.x != 4; }, {.maze_per_piece = true}};
    auto maze = must(generate(Backtracker{}, halves, Seed{1}));
    CHECK(centre_of(maze) == Point{3, 2});
    CHECK(fails_with(choose_ends(maze, {Point{0, 0}, Point{7, 0}}), ErrorCode::no_route, "0,0 to 7,0"));
}

TEST_CASE("a round maze runs between its centre and one gap in its rim") {
    const PolarCells disc{7};
    auto outward = must(generate(Backtracker{}, disc, Seed{3}));
    auto inward = outward;
    REQUIRE(add_entrances(outward, {.farthest = true, .gaps = Ends::goal}));
    CHECK(outward.start() == Point{0, 0});
    REQUIRE(outward.openings().size() == 1);
    CHECK(outward.openings()[0] == Opening{ends_of(outward).to, PolarCells::outward});
    const std::vector<int> steps = oracle::steps_from(outward, 0);
    CHECK(steps[ends_of(outward).to] == *std::max_element(steps.begin() + disc.index_of({0, 6}), steps.end()));

    REQUIRE(choose_ends(inward, {.goal = centre_of(inward)}));
    REQUIRE(add_entrances(inward, {.gaps = Ends::start}));
    CHECK(ends_of(inward) == Passage{ends_of(outward).to, 0});
    CHECK(inward.openings().size() == 1);
}

TEST_CASE("the farthest cells are exact where all look alike") {
    const auto check_rim = [](auto maze) {
        const Passage expected =
            plain_farthest(maze, [&](Index cell) { return outer_sides(maze.topology(), cell) != 0; });
        REQUIRE(add_entrances(maze, {.farthest = true}));
        CHECK(ends_of(maze) == expected);
    };
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        check_rim(braided(PolarCells{13}, seed));
        check_rim(braided(Wrapped{SquareCells{40, 6}, Wrap::across}, seed));
        auto torus = braided(Wrapped{SquareCells{12, 11}}, seed);
        REQUIRE(choose_ends(torus));
        CHECK(ends_of(torus) == plain_farthest(torus, [](Index /*cell*/) { return true; }));
    }
}

TEST_CASE("the farthest cells take few searches where all look alike") {
    const auto searches = [](const auto& maze, auto is_end) {
        detail::Diameter diameter{maze, is_end};
        diameter.find();
        return diameter.searches();
    };
    const auto disc = braided(PolarCells{50}, 1);
    CHECK(searches(disc, [&](Index cell) { return disc.position(cell).y == 49; }) <= 30);
    CHECK(searches(braided(Wrapped{SquareCells{40, 40}}, 1), detail::AnyNode{}) <= 50);
    CHECK(searches(braided(Wrapped{SquareCells{1000, 3}, Wrap::across}, 1), detail::AnyNode{}) <= 50);
}

TEST_CASE("the farthest cells are exact among ties, with many exits, and in several pieces") {
    const auto check_open = [](const auto& cells, Index walls_in_100) {
        auto maze = must(Maze<std::remove_cvref_t<decltype(cells)>>::make(cells));
        Rng rng{Seed{walls_in_100}};
        for (Index cell = 0; cell < maze.cell_count(); ++cell) {
            detail::for_each_bit(cells.exits(cell), [&](Exit side) {
                if (cells.neighbour(cell, side) > cell && rng.below(100) >= walls_in_100) maze.open(cell, side);
            });
        }
        REQUIRE(choose_ends(maze));
        CHECK(ends_of(maze) == plain_farthest(maze, [](Index /*cell*/) { return true; }));
    };
    const auto two_rings = [](Point at) { return at.y != 1; };
    for (const Index walls : {0U, 1U, 3U, 10U, 25U}) {
        check_open(Wrapped{SquareCells{9, 8}}, walls);
        check_open(Wrapped{SquareCells{61, 1}}, walls);
        check_open(Layered{Wrapped{HexCells{8, 5}}, 3}, walls);
        check_open(Masked{Wrapped{SquareCells{31, 4}, Wrap::across}, two_rings, {.maze_per_piece = true}}, walls);
    }
}

}  // namespace maze_ends_test
