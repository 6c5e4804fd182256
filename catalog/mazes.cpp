// The generators of mazes.
#include "cells.hpp"
#include "entries.hpp"

#include <warren/io/generate_any.hpp>
#include <warren/maze/aldous_broder.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/maze/binary_tree.hpp>
#include <warren/maze/eller.hpp>
#include <warren/maze/endless.hpp>
#include <warren/maze/growing_tree.hpp>
#include <warren/maze/hunt_and_kill.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/prim.hpp>
#include <warren/maze/recursive_division.hpp>
#include <warren/maze/sidewinder.hpp>
#include <warren/maze/wilson.hpp>

namespace catalog {
namespace {

using namespace warren;

std::string carver_cpp(const Settings& settings, const std::string& generator) {
    return generator + ", " + cells_cpp(settings);
}

template <class Options>
Result<AnyMap> carve(const Job& job) {
    const Result<AnyCells> cells = cells_of(job.call.settings);
    WARREN_TRY(cells);
    return generate(job.options<Options>(), *cells, job.seed, Relay{job.watcher});
}

template <class Options>
Algorithm carver(const char* name, const char* type, const char* help, std::initializer_list<Field> fields = {}) {
    return {name,           help,       type, Fields::of<Options>(fields),
            carve<Options>, carver_cpp, {},   !MazeGenerator<Options, HexCells>};
}

template <class Options>
Field straightness() {
    return {"straightness", &Options::straightness, "Chance of going straight on where that is possible", percent};
}

template <class Options>
Field bias() {
    return {"horizontal_bias",
            &Options::horizontal_bias,
            "Above 0, corridors tend east and west; below, north and south",
            {-100, 100}};
}

Rect window_of(const Settings& settings) { return Rect::at(settings.get<Point>("window"), settings.get<Size>("size")); }

Algorithm endless() {
    return {"endless",
            "A window on a maze without end, which --window implies",
            "warren::Endless",
            {},
            [](const Job& job) { return erased(generate(Endless{}, window_of(job.call.settings), job.seed)); },
            [](const Settings& settings, const std::string& generator) {
                return generator + ", " + to_cpp(window_of(settings));
            },
            "window",
            true};
}

std::vector<Algorithm> maze_algorithms() {
    return {
        carver<Backtracker>("backtracker", "warren::Backtracker", "Long winding corridors",
                            {straightness<Backtracker>(), bias<Backtracker>()}),
        carver<Kruskal>("kruskal", "warren::Kruskal", "Many short dead ends",
                        {{"until_connected", &Kruskal::until_connected, "Stop once start and goal are joined"}}),
        carver<Wilson>("wilson", "warren::Wilson", "Every possible maze is equally likely"),
        carver<AldousBroder>("aldous-broder", "warren::AldousBroder", "The same, by one slow random walk"),
        carver<Prim>("prim", "warren::Prim", "Short branches that radiate from one cell"),
        carver<GrowingTree>("growing-tree", "warren::GrowingTree", "Anything between the backtracker and Prim",
                            {{"newest", &GrowingTree::newest, "Weight of growing from the newest cell", percent},
                             {"oldest", &GrowingTree::oldest, "Weight of growing from the oldest cell", percent},
                             {"random", &GrowingTree::random, "Weight of growing from a random cell", percent},
                             straightness<GrowingTree>(),
                             bias<GrowingTree>()}),
        carver<HuntAndKill>("hunt-and-kill", "warren::HuntAndKill", "Long corridors and a shorter solution",
                            {straightness<HuntAndKill>(), bias<HuntAndKill>()}),
        carver<Eller>("eller", "warren::Eller", "Row by row, with an even texture", {bias<Eller>()}),
        carver<Sidewinder>("sidewinder", "warren::Sidewinder", "Row by row, with one open edge", {bias<Sidewinder>()}),
        carver<BinaryTree>("binary-tree", "warren::BinaryTree", "A diagonal grain and two open edges",
                           {bias<BinaryTree>()}),
        carver<RecursiveDivision>("recursive-division", "warren::RecursiveDivision",
                                  "Long straight walls and nested boxes", {bias<RecursiveDivision>()}),
        endless()};
}

}  // namespace

Kind maze_kind() {
    std::vector<Algorithm> algorithms = maze_algorithms();
    Names square_only;
    for (const Algorithm& algorithm : algorithms) {
        if (algorithm.is_square_only) square_only.push_back(algorithm.name);
    }
    std::vector<Option> shared = cell_options(square_only);
    shared.insert(shared.begin(), {.name = "window",
                                   .type = Type::point,
                                   .help = "The top left cell of the window",
                                   .fallback = Point{},
                                   .algorithms = {"endless"}});
    return {
        {"maze", "Cells with thin walls between them"}, shared, std::move(algorithms), maze_steps(), maze_shortcuts()};
}

}  // namespace catalog
