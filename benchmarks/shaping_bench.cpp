// What is done to a finished maze, and windows on the endless one. A job that changes a maze also copies it.
#include "harness.hpp"

#include <warren/maze/braid.hpp>
#include <warren/maze/endless.hpp>
#include <warren/maze/ends.hpp>
#include <warren/maze/entrances.hpp>
#include <warren/maze/hardest.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/trim.hpp>
#include <warren/maze/weave.hpp>
#include <warren/topology/polar_cells.hpp>
#include <warren/topology/wrapped.hpp>

#include <string>
#include <utility>

namespace shaping_bench {
using namespace bench;
using namespace warren;
using Square = Maze<SquareCells>;

void add_shaping(const char* name, Size size, void (*shape)(const Square&, Seed)) {
    const auto cells = static_cast<double>(size.area());
    add({name, size_label(size.width, size.height), cells, [=] {
             std::vector<Square> mazes;
             while (mazes.size() < input_count(cells)) {
                 mazes.push_back(*generate(Kruskal{}, SquareCells{size}, Seed{mazes.size()}));
             }
             return Contest{
                 [shape, all = std::move(mazes)](auto round) { shape(all[round % all.size()], Seed{round}); }};
         }});
}

template <class Change>
void on_copy(Square maze, Change change) {
    change(maze).value();
    keep(maze);
}

void add_window(const char* name, Rect window) {
    add({name, size_label(window.width, window.height), static_cast<double>(window.size().area()),
         [=] { return Contest{[=](auto seed) { keep(generate(Endless{}, window, Seed{seed})); }}; }});
}

/// The hard case for the farthest two cells: every cell on the rim is about as far out as any other.
void add_braided_disc(std::int32_t rings) {
    const PolarCells disc{rings};
    add({"farthest entrances, braided disc", std::to_string(rings) + " rings", 1.0 * disc.count(), [=] {
             return Contest{[=](std::uint64_t seed) {
                 auto maze = *generate(Backtracker{}, disc, Seed{seed});
                 braid(maze, {}, Seed{seed}).value();
                 keep(add_entrances(maze, {.farthest = true}));
             }};
         }});
}

/// Harder still: every cell may be an end.
void add_braided_torus(std::int32_t side) {
    const Wrapped torus{SquareCells{side, side}};
    add({"farthest cells, braided torus", size_label(side, side), 1.0 * torus.count(), [=] {
             return Contest{[=](std::uint64_t seed) {
                 auto maze = *generate(Backtracker{}, torus, Seed{seed});
                 braid(maze, {}, Seed{seed}).value();
                 keep(choose_ends(maze));
             }};
         }});
}

void add_jobs() {
    for (const std::int32_t rings : {20, 200}) add_braided_disc(rings);
    for (const std::int32_t side : {30, 200}) add_braided_torus(side);
    for (const Size size : {Size{23, 17}, Size{301, 199}, Size{2003, 1501}}) {
        add_shaping("braid half", size, [](const Square& maze, Seed seed) {
            on_copy(maze, [=](Square& copy) { return braid(copy, {.percent = 50}, seed); });
        });
        add_shaping("trim", size,
                    [](const Square& maze, Seed /*seed*/) { on_copy(maze, [](Square& copy) { return trim(copy); }); });
        add_shaping("farthest entrances", size, [](const Square& maze, Seed /*seed*/) {
            on_copy(maze, [](Square& copy) { return add_entrances(copy, {.farthest = true}); });
        });
        add_shaping("weave", size, [](const Square& maze, Seed seed) { keep(weave(maze, {}, seed)); });
        add_shaping("measure", size, [](const Square& maze, Seed /*seed*/) { keep(measure(maze)); });
        add_shaping("hardest of 4", size, [](const Square& maze, Seed first) {
            const auto make = [&](Seed seed) { return generate(Backtracker{}, maze.topology(), seed); };
            keep(hardest(make, {.seeds = 4}, first));
        });
        add_window("endless, at the origin", Rect::at({-5, -5}, size));
        add_window("endless, far out", Rect::at({2'000'000'000 - 5, -2'000'000'000 - 5}, size));
    }
}

const Jobs jobs{add_jobs};

}  // namespace shaping_bench
