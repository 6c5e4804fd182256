// The union-find maze.
#pragma once

#include <warren/core/detail/permutation.hpp>
#include <warren/core/observer.hpp>
#include <warren/graph/detail/lightest_tree.hpp>
#include <warren/maze/generate.hpp>
#include <warren/maze/square_rows.hpp>
#include <warren/search/path.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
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

/// Adds the cells from `begin` up to `end`, and their walls toward higher cells.
template <Topology Cells>
void add_band(LightestTree& tree, const Cells& topology, Index begin, Index end, Permutation order) {
    constexpr Exit exits = Cells::max_exits;
    HeldTopology<Cells> cells = topology;
    const Index shift = tree.add_nodes(end - begin) - begin;
    const auto group_of = [=](Index cell) { return cell < end ? cell + shift : LightestTree::later; };
    for (LightestTree::Edge& edge : tree.edges()) {
        if (edge.to() != LightestTree::later) continue;
        const std::uint32_t name = order.number_at(edge.weight);
        edge = {edge.weight, edge.from, group_of(cells.neighbour(name / exits, name % exits))};
    }
    // Each side's walls are added in stretches that are as long as can be: up to the next cell that lacks that side.
    std::array<Index, exits> added_to;
    added_to.fill(begin);
    const auto add_stretch = [&](auto side, Index last, Index resume) WARREN_INLINE_LAMBDA {
        const Index first = std::exchange(added_to[side], resume);
        if (first == last || (UniformLattice<Cells> && cells.neighbour(first, side) < first)) return;
        tree.add_edges(last - first, [&](LightestTree::Edge* edge) WARREN_INLINE_LAMBDA {
            for (Index cell = first; cell < last; ++cell) {
                const Index next = cells.neighbour(cell, side);
                if (!UniformLattice<Cells> && next < cell) continue;
                *edge++ = {order.turn_of(cell * exits + side), cell + shift, group_of(next)};
            }
            return edge;
        });
    };
    for_each_run(cells, begin, end, [&](Index first, Index last, ExitMask sides) WARREN_INLINE_LAMBDA {
        unrolled<exits>([&](auto side) WARREN_INLINE_LAMBDA {
            if ((sides & exit_bit(side)) == 0) add_stretch(side, first, last);
        });
    });
    unrolled<exits>([&](auto side) WARREN_INLINE_LAMBDA { add_stretch(side, end, end); });
}

/// Opens every wall of Kruskal's tree. It takes the cells in bands that stay in the cache, and carries what a few
/// rounds leave unsettled on to the next band.
template <Topology Cells>
void carve_lightest_tree(Maze<Cells>& maze, Permutation order) {
    using Mask = typename Maze<Cells>::Mask;
    constexpr unsigned rounds_a_band = 3;
    HeldTopology<Cells> cells = maze.topology();
    const auto open = [&cells, order, masks = maze.masks().data()](std::uint32_t turn) WARREN_INLINE_LAMBDA {
        const std::uint32_t name = order.number_at(turn);
        const Index cell = name / Cells::max_exits;
        const Exit side = name % Cells::max_exits;
        masks[cell] = static_cast<Mask>(masks[cell] | exit_bit(side));
        if (OnlySquareCells<Cells>) return;  // Their far sides are opened afterwards, eight at a time.
        const Index next = cells.neighbour(cell, side);
        masks[next] = static_cast<Mask>(masks[next] | exit_bit(cells.way_back(cell, side)));
    };

    // About 64 rows of a square maze, and never less than what is carried, which keeps a wide maze linear.
    const std::size_t least_band = larger(4096U, 64U << (static_cast<unsigned>(std::bit_width(cells.count())) / 2));
    const auto held = smaller<std::size_t>(cells.count(), least_band + least_band * 3 / 4);
    LightestTree tree{held, held * Cells::max_exits / 2 + 1};
    for (Index done = 0; done < cells.count();) {
        const auto band = smaller<std::size_t>(cells.count() - done, larger(least_band, tree.edges().size()));
        add_band(tree, cells, done, done + static_cast<Index>(band), order);
        done += static_cast<Index>(band);
        for (unsigned round = 0; !tree.edges().empty() && (round < rounds_a_band || done == cells.count()); ++round) {
            tree.merge(open);
        }
    }
    if constexpr (OnlySquareCells<Cells>) open_both_sides(maze);
}

/// Calls `visit(exit, turn)` for each passage of one cell that leads to a higher one.
template <Topology Cells, class Visit>
void for_each_turn(const Maze<Cells>& maze, Permutation order, Index cell, Visit&& visit) {
    for_each_bit(maze.passages(cell), [&](Exit side) {
        if (maze.topology().neighbour(cell, side) > cell) visit(side, order.turn_of(cell * Cells::max_exits + side));
    });
}

/// Start and goal were joined by the last wall on the way between them, so this puts back the walls after that one.
template <Topology Cells>
void undo_after_connected(Maze<Cells>& maze, Permutation order) {
    const Cells& cells = maze.topology();
    const auto way = shortest_path(maze, maze.start(), maze.goal());
    if (!way) return;
    std::uint64_t first_undone = 0;
    for (std::size_t step = 1; step < way->size(); ++step) {
        const Index from = cells.index_of((*way)[step - 1]);
        const Index to = cells.index_of((*way)[step]);
        for_each_turn(maze, order, smaller(from, to), [&](Exit side, std::uint32_t turn) {
            if (cells.neighbour(smaller(from, to), side) == larger(from, to))
                first_undone = larger(first_undone, turn + std::uint64_t{1});
        });
    }
    for (Index cell = 0; cell < cells.count(); ++cell) {
        for_each_turn(maze, order, cell, [&](Exit side, std::uint32_t turn) {
            if (turn >= first_undone) maze.close(cell, side);
        });
    }
}

/// Shows the opened walls in the order of the rule. `step_of` takes a wall's name.
template <Observer Watcher, class StepOf>
Result<void> show_in_turn(Vector<std::uint32_t> turns, Permutation order, Watcher& observer, StepOf step_of) {
    std::sort(turns.begin(), turns.end());
    for (const std::uint32_t turn : turns) {
        if (!notify(observer, step_of(order.number_at(turn)))) return cancelled();
    }
    return {};
}

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> Kruskal::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    const detail::Permutation order{seed};
    detail::carve_lightest_tree(maze, order);
    if (until_connected) detail::undo_after_connected(maze, order);
    if constexpr (is_watching<Watcher>) {
        if (!wants_steps(observer)) return {};
        Vector<std::uint32_t> turns;
        for (Index cell = 0; cell < maze.cell_count(); ++cell) {
            detail::for_each_turn(maze, order, cell, [&](Exit /*side*/, std::uint32_t turn) { turns.push_back(turn); });
        }
        return detail::show_in_turn(std::move(turns), order, observer, [&](std::uint32_t name) {
            const Index cell = name / Cells::max_exits;
            const Exit side = name % Cells::max_exits;
            return Step{.index = cell, .other = maze.topology().neighbour(cell, side), .value = side};
        });
    } else {
        return {};
    }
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
    while (!tree.edges().empty()) tree.merge([&](std::uint32_t turn) { stays[order.number_at(turn)] = true; });

    if constexpr (is_watching<Watcher>) {
        Vector<std::uint32_t> turns;
        for (Index edge = 0; edge < graph.edge_count(); ++edge) {
            if (stays[edge]) turns.push_back(order.turn_of(edge));
        }
        WARREN_TRY(detail::show_in_turn(std::move(turns), order, observer, [&](Index edge) {
            return Step{.index = graph.ends(edge).from, .other = graph.ends(edge).to, .value = edge};
        }));
    }
    return stays;
}

}  // namespace warren
