#include <support/test.hpp>

#include <warren/maze/backtracker.hpp>
#include <warren/maze/braid.hpp>
#include <warren/maze/entrances.hpp>
#include <warren/maze/hardest.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/locks.hpp>
#include <warren/maze/trim.hpp>
#include <warren/maze/validate.hpp>
#include <warren/topology/layered.hpp>
#include <warren/topology/masked.hpp>
#include <warren/topology/polar_cells.hpp>
#include <warren/topology/square_cells.hpp>

#include <vector>

namespace shaping_test {

using namespace warren;
using Square = Maze<SquareCells>;

Square kruskal(Size size, std::uint64_t seed) { return must(generate(Kruskal{}, SquareCells{size}, Seed{seed})); }

Square drawn(Size size, const std::vector<std::uint8_t>& masks) {
    Square maze = must(Square::make(SquareCells{size}));
    std::copy(masks.begin(), masks.end(), maze.masks().begin());
    return maze;
}

std::vector<Point> plain_dead_ends(const Square& maze) {
    std::vector<Point> ends;
    for_each_point(maze.topology().size(), [&](Point at) {
        if (maze.doors(at).count() == 1) ends.push_back(at);
    });
    return ends;
}

TEST_CASE("braid removes the share asked for, evenly, and shuts nothing") {
    for (const std::int32_t percent : {0, 1, 30, 50, 99, 100}) {
        const Square perfect = kruskal({61, 80}, 3);
        Square maze = perfect;
        REQUIRE(braid(maze, {.percent = percent}, Seed{5}));
        const auto before = static_cast<int>(plain_dead_ends(perfect).size());
        const std::vector<Point> after = plain_dead_ends(maze);
        const int surplus = before - static_cast<int>(after.size()) - (before * percent + 50) / 100;
        CHECK((surplus == 0 || surplus == 1));
        CHECK(validate(maze));
        int shut = 0;
        for_each_point(Size{61, 80}, [&](Point at) { shut += !maze.doors(at).has(perfect.doors(at)); });
        CHECK(shut == 0);
        int tilt = 0;
        for (const Point end : after) tilt += end.y < 40 ? 1 : -1;
        CHECK(std::abs(tilt) < 70);
    }
}

TEST_CASE("braid leaves what it cannot open, and refuses what would break the maze") {
    for (const Size size : {Size{1, 1}, Size{1, 5}, Size{5, 1}}) {
        Square row = kruskal(size, 1);
        REQUIRE(braid(row, {}, Seed{1}));
        CHECK(row == kruskal(size, 1));
    }
    Square maze = kruskal({12, 12}, 1);
    REQUIRE(trim(maze, {.rounds = 2}));
    const std::int32_t in_use = measure(maze).cells;
    REQUIRE(braid(maze, {}, Seed{1}));
    CHECK(measure(maze).cells == in_use);
    CHECK(fails_with(braid(maze, {.percent = 101}, Seed{1}), ErrorCode::invalid_argument, "101"));
    REQUIRE(add_locks(maze, {.count = 1}, Seed{1}));
    CHECK(fails_with(braid(maze, {}, Seed{1}), ErrorCode::invalid_argument, "locks afterwards"));
}

TEST_CASE("each round of trim takes the last cell of every dead end") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Square whole = kruskal({1 + static_cast<std::int32_t>(seed), 9}, seed);
        REQUIRE(braid(whole, {.percent = seed % 2 == 0 ? 0 : 30}, Seed{seed}));
        Square plain = whole;
        for (std::int32_t rounds = 0; rounds < 30; ++rounds) {
            Square maze = whole;
            REQUIRE(trim(maze, {.rounds = rounds}));
            REQUIRE(maze == plain);
            for (const Point end : plain_dead_ends(plain)) {
                if (end == plain.start() || end == plain.goal()) continue;
                for (const Direction side : directions) plain.close(end, side);
            }
        }
    }
}

TEST_CASE("trimming a perfect maze to the end leaves its solution") {
    Square maze = kruskal({30, 20}, 2);
    const std::int32_t length = measure(maze).solution.value().length;
    CHECK(fails_with(trim(maze, {.rounds = -1}), ErrorCode::invalid_argument, "rounds"));
    REQUIRE(trim(maze));
    CHECK(measure(maze).cells == length + 1);
    CHECK(validate(maze, Soundness::winnable));
}

TEST_CASE("locks and trimming go together in either order") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Square first = kruskal({14, 11}, seed);
        REQUIRE(braid(first, {.percent = 10}, Seed{seed}));
        Square second = first;
        REQUIRE(add_locks(first, {.count = 2}, Seed{seed}));
        REQUIRE(trim(first));
        CHECK(message_of(validate(first, Soundness::winnable)) == "no error");
        REQUIRE(trim(second, {.rounds = 3}));
        REQUIRE(add_locks(second, {.count = 2}, Seed{seed}));
        CHECK(message_of(validate(second, Soundness::winnable)) == "no error");
    }
}

TEST_CASE("entrances open at the start and the goal, which move to the border") {
    Square maze = kruskal({7, 5}, 1);
    Square inner = maze;
    REQUIRE(add_entrances(maze));
    CHECK(maze.openings().size() == 2);
    CHECK(maze.doors({0, 0}).has(Direction::north));
    CHECK(maze.doors({6, 4}).has(Direction::south));
    REQUIRE(add_entrances(maze, {.farthest = true}));
    CHECK((maze.start() != Point{0, 0} || maze.goal() != Point{6, 4}));
    CHECK(maze.openings().size() == 2);

    REQUIRE(inner.set_ends({3, 2}, {2, 2}));
    REQUIRE(add_entrances(inner));
    CHECK(inner.openings().size() == 2);
    CHECK_FALSE(Rect{1, 1, 5, 3}.contains(inner.start()));
    CHECK_FALSE(Rect{1, 1, 5, 3}.contains(inner.goal()));

    Square shut = must(Square::make(SquareCells{3, 3}));
    REQUIRE(shut.set_ends({1, 1}, {1, 1}));
    CHECK(fails_with(add_entrances(shut), ErrorCode::impossible, "outer wall"));
    Square locked = kruskal({9, 9}, 4);
    REQUIRE(add_locks(locked, {.count = 1}, Seed{1}));
    CHECK(fails_with(add_entrances(locked, {.farthest = true}), ErrorCode::invalid_argument, "locks afterwards"));
    CHECK(add_entrances(locked));
}

TEST_CASE("the farthest entrances are exactly so, with loops too") {
    for (std::int32_t round = 0; round < 120; ++round) {
        const Size size{1 + round % 11, 1 + round % 9};
        Square maze = kruskal(size, static_cast<std::uint64_t>(round));
        REQUIRE(braid(maze, {.percent = round % 4 * 33}, Seed{1}));
        std::vector<Point> border;
        for_each_point(size, [&](Point at) {
            if (!Rect::at({}, size).grown(-1).contains(at)) border.push_back(at);
        });
        FarthestPair<Point> best{};
        for (const Point from : border) {
            const auto steps = must(bfs_distances(maze, from));
            for (const Point to : border) {
                if (steps.to(to) > best.steps) best = {from, to, steps.to(to).value_or(0)};
            }
        }
        REQUIRE(add_entrances(maze, {.farthest = true}));
        CHECK((maze.start() == best.first && maze.goal() == best.second));
        CHECK(maze.openings().size() == 2);
    }
}

TEST_CASE("no entrance opens into a hole, a floor or a ceiling") {
    const auto ring = [](Point at) { return Rect{1, 1, 9, 9}.contains(at) && !Rect{3, 3, 5, 5}.contains(at); };
    const Layered cells{Masked{SquareCells{11, 10}, ring}, 2};
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        auto maze = must(generate(Backtracker{}, cells, Seed{seed}));
        REQUIRE(add_entrances(maze, {.farthest = true}));
        REQUIRE(maze.openings().size() == 2);
        for (const auto [cell, side] : maze.openings()) {
            REQUIRE(side < 4);
            CHECK_FALSE(Rect{1, 1, 9, 9}.contains(cells.place_of(cell).place + static_cast<Direction>(side)));
        }
    }
}

TEST_CASE("polar cells are shaped like any others") {
    auto maze = must(generate(Backtracker{}, PolarCells{7}, Seed{1}));
    REQUIRE(braid(maze, {}, Seed{1}));
    CHECK(measure(maze).dead_ends == 0);
    REQUIRE(add_entrances(maze));
    CHECK((maze.start().y == 6 && maze.goal().y == 6));
    for (const Opening opening : maze.openings()) CHECK(opening.side == PolarCells::outward);
    CHECK(validate(maze));
}

TEST_CASE("the measures of mazes drawn by hand") {
    // S - . - .
    //     |   |
    // . - . - .
    // |
    // . - . - G
    CHECK(measure(drawn({3, 3}, {2, 14, 12, 6, 11, 9, 3, 10, 8})) ==
          MazeMeasures{.cells = 9,
                       .dead_ends = 2,
                       .junctions = 2,
                       .passages = 9,
                       .loops = 1,
                       .corridors = 4,
                       .longest_corridor = 4,
                       .corridor_lengths = {0, 2, 0, 1, 1},
                       .solution = SolutionMeasures{.length = 6, .turns = 4, .forks = 2}});
    CHECK(measure(drawn({3, 2}, {6, 12, 0, 3, 9, 0})) == MazeMeasures{.cells = 4,
                                                                      .passages = 4,
                                                                      .loops = 1,
                                                                      .corridors = 1,
                                                                      .longest_corridor = 4,
                                                                      .corridor_lengths = {0, 0, 0, 0, 1}});
    CHECK(measure(drawn({1, 1}, {0})) == MazeMeasures{.solution = SolutionMeasures{}});
}

TEST_CASE("the measures of larger mazes add up") {
    Square maze = kruskal({40, 31}, 9);
    REQUIRE(braid(maze, {.percent = 40}, Seed{9}));
    REQUIRE(add_entrances(maze));
    const MazeMeasures found = measure(maze);
    std::int64_t sides = 0;
    std::int64_t corridor_ends = 0;
    for (const unsigned mask : maze.masks()) {
        const std::int32_t count = DoorMask{mask}.count();
        sides += count;
        corridor_ends += count == 2 ? 0 : count;
    }
    CHECK(found.dead_ends == std::ssize(plain_dead_ends(maze)));
    CHECK(found.passages == sides / 2);
    CHECK(found.corridors == corridor_ends / 2);
    CHECK(found.loops == found.passages - (40 * 31 - 1));
}

TEST_CASE("hardest keeps the best of the seeds, and says which it was") {
    const auto make = [](Seed seed) { return generate(Backtracker{}, SquareCells{9, 8}, seed); };
    const auto best = must(hardest(make, {.seeds = 25}, Seed{100}));
    CHECK(best.maze == must(make(best.seed)));
    bool is_earlier = true;
    for (std::uint64_t number = 0; number < 25; ++number) {
        const Seed seed = number == 0 ? Seed{100} : Seed{100}.child("hardest").child(number);
        is_earlier &= seed != best.seed;
        CHECK(measure(must(make(seed))).solution.value().difficulty() + (is_earlier ? 1 : 0) <= best.score);
    }
    CHECK(!is_earlier);
    CHECK(must(hardest(make, {}, Seed{3}, [](const Square& /*maze*/) { return 0; })).seed == Seed{3});
    CHECK(fails_with(hardest(make, {.seeds = 0}, Seed{}), ErrorCode::invalid_argument, "seeds"));
}

}  // namespace shaping_test
