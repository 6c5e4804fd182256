// The depth-first maze.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/cell_list.hpp>
#include <warren/maze/detail/corridors.hpp>
#include <warren/maze/detail/graph_digger.hpp>
#include <warren/maze/generate.hpp>

#include <cstdint>
#include <utility>

namespace warren {

/// Carves long winding corridors: about one cell in ten is a dead end. O(n) time, under 1 byte a cell of scratch on
/// square cells.
///
/// The rule: from the first cell, go to a random untouched neighbour (see ExitDie: one roll a passage); where there is
/// none, go back to the latest cell that has one. On a graph, see GraphDigger.
struct Backtracker {
    /// Chance, 0 to 100, of going straight on where that is possible.
    std::int32_t straightness = 0;
    /// Chance, 0 to 100, of staying in the row where that is possible; 0 to -100, of leaving it.
    std::int32_t horizontal_bias = 0;

    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;

    template <class Node, class Edge, Observer Watcher = NoObserver>
    Result<Vector<bool>> span(const AdjacencyGraph<Node, Edge>& graph, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// Room for a fifth of the cells, which a square maze fills with forks but not with forks that still have a choice.
/// Pages that the stack never reaches cost nothing.
struct ForkStack : CellList {
    using CellList::CellList;

    struct Store : CellList::Store {
        explicit Store(Index cells) : CellList::Store(cells / 5) {}
    };
};

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> Backtracker::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    return detail::carve_corridors<detail::ForkStack>(maze, *this, seed, observer);
}

template <class Node, class Edge, Observer Watcher>
Result<Vector<bool>> Backtracker::span(const AdjacencyGraph<Node, Edge>& graph, Seed seed, Watcher&& observer) const {
    if (straightness != 0 || horizontal_bias != 0) {
        return make_error(ErrorCode::invalid_argument, "graph: straightness and horizontal_bias need a maze's cells");
    }
    detail::GraphDigger digger{graph};
    detail::ForkStack::Store store{graph.node_count()};
    detail::ForkStack forks{store};
    Rng rng{seed};
    Index untouched = graph.node_count();
    digger.enter(0);
    if (!detail::dig_corridors(digger, forks, 0, untouched, rng, observer)) return cancelled();
    return std::move(digger).stays();
}

}  // namespace warren
