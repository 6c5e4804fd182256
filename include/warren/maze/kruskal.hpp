// The union-find maze.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/maze/detail/kruskal_walls.hpp>
#include <warren/maze/generate.hpp>

#include <algorithm>
#include <utility>

namespace warren {

/// Carves many short dead ends: about three cells in ten. O(n) time, about 2 bytes a cell of scratch on a large maze.
///
/// The rule: a wall's name is `cell * max_exits + exit`, seen from the lower of its two cells; on a graph, an edge's
/// name is its number. The seed's Permutation gives each name a turn. Go through the walls in turn, and
/// open each one whose two sides are not yet joined.
struct Kruskal {
    /// Stops as soon as the maze's start and goal are joined, which leaves the rest part-carved.
    bool until_connected = false;

    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;

    template <class Node, class Edge, Observer Watcher = NoObserver>
    Result<Vector<bool>> span(const AdjacencyGraph<Node, Edge>& graph, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// Shows the opened walls in the order of the rule. `step_at` takes a turn.
template <Observer Watcher, class StepAt>
Result<void> show_in_turn(Vector<Turn> turns, Watcher& observer, StepAt step_at) {
    std::sort(turns.begin(), turns.end());
    for (const Turn turn : turns) {
        if (!notify(observer, step_at(turn))) return cancelled();
    }
    return {};
}

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> Kruskal::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    const detail::WallOrder<Cells> order{seed};
    detail::carve_lightest_tree(maze, order);
    if (until_connected) detail::undo_after_connected(maze, order);
    if (!wants_steps(observer)) return {};
    Vector<detail::Turn> turns;
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        detail::for_each_turn(maze, order, cell, [&](Exit /*side*/, detail::Turn turn) { turns.push_back(turn); });
    }
    return detail::show_in_turn(std::move(turns), observer, [&](detail::Turn turn) {
        const Opening wall = order.wall_at(turn);
        return Step{.index = wall.cell, .other = maze.topology().neighbour(wall.cell, wall.side), .value = wall.side};
    });
}

template <class Node, class Edge, Observer Watcher>
Result<Vector<bool>> Kruskal::span(const AdjacencyGraph<Node, Edge>& graph, Seed seed, Watcher&& observer) const {
    using Tree = detail::LightestTree;
    if (until_connected) {
        return make_error(ErrorCode::invalid_argument, "graph: until_connected needs a maze's start and goal");
    }
    const detail::Permutation order{seed};
    Tree tree{graph.node_count(), graph.edge_count()};
    const Index first = tree.add_nodes(graph.node_count());
    tree.add_edges(graph.edge_count(), [&](Tree::Edge* next) {
        for (Index edge = 0; edge < graph.edge_count(); ++edge) {
            *next++ = {order.turn_of(edge), first + graph.ends(edge).from, first + graph.ends(edge).to};
        }
        return next;
    });
    Vector<bool> stays(graph.edge_count(), false);
    while (!tree.edges().empty()) tree.merge([&](detail::Turn turn) { stays[order.number_at(turn)] = true; });

    Vector<detail::Turn> turns;
    for (Index edge = 0; wants_steps(observer) && edge < graph.edge_count(); ++edge) {
        if (stays[edge]) turns.push_back(order.turn_of(edge));
    }
    WARREN_TRY(detail::show_in_turn(std::move(turns), observer, [&](detail::Turn turn) {
        const Index edge = order.number_at(turn);
        return Step{.index = graph.ends(edge).from, .other = graph.ends(edge).to, .value = edge};
    }));
    return stays;
}

}  // namespace warren
