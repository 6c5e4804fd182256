// Which walls Kruskal opens, found without going through them in turn.
//
// Call a wall's turn its weight. The walls that the rule opens are then the lightest tree that joins all the cells, and
// LightestTree finds that with no shuffle and no sort. It is given the maze a band of cells at a time, so that its work
// stays in the cache. A wall that leads out of the band waits for the next.
#pragma once

#include <warren/core/detail/permutation.hpp>
#include <warren/graph/detail/lightest_tree.hpp>
#include <warren/maze/square_rows.hpp>
#include <warren/search/path.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// A wall's place in the order of the rule. Turns are sparse, and no two walls share one.
using Turn = std::uint32_t;

/// From walls to their turns and back, with no table. A wall is named from the lower of its two cells.
template <Topology Cells>
class WallOrder {
public:
    explicit WallOrder(Seed seed) : order_(seed) {}

    [[nodiscard]] WARREN_INLINE Turn turn_of(Index cell, Exit side) const {
        return order_.turn_of(cell * Cells::max_exits + side);
    }
    [[nodiscard]] WARREN_INLINE Opening wall_at(Turn turn) const {
        const Index name = order_.number_at(turn);
        return {name / Cells::max_exits, name % Cells::max_exits};
    }

private:
    Permutation order_;
};

/// Gives the tree the cells from `begin` up to `end`, and their walls toward higher cells.
template <Topology Cells>
void add_band(LightestTree& tree, const Cells& topology, Index begin, Index end, WallOrder<Cells> order) {
    HeldTopology<Cells> cells = topology;
    const Index first_group = tree.add_nodes(end - begin);
    const auto group_of = [=](Index cell) { return cell < end ? cell - begin + first_group : LightestTree::later; };

    // The walls that were waiting may lead into this band.
    for (LightestTree::Edge& edge : tree.edges()) {
        if (edge.to() != LightestTree::later) continue;
        const Opening wall = order.wall_at(edge.weight);
        edge = {edge.weight, edge.from, group_of(cells.neighbour(wall.cell, wall.side))};
    }

    // Adds one side's walls for a stretch of cells that all have that exit, so that the loop need not ask.
    const auto add_walls = [&](auto side, Index first, Index last) WARREN_INLINE_LAMBDA {
        if (first == last || (UniformLattice<Cells> && cells.neighbour(first, side) < first)) return;
        tree.add_edges(last - first, [&](LightestTree::Edge* edge) WARREN_INLINE_LAMBDA {
            for (Index cell = first; cell < last; ++cell) {
                const Index next = cells.neighbour(cell, side);
                if (!UniformLattice<Cells> && next < cell) continue;
                *edge++ = {order.turn_of(cell, side), cell - begin + first_group, group_of(next)};
            }
            return edge;
        });
    };
    // A side's stretch ends at a run of cells that lack it, and its next begins after them.
    std::array<Index, Cells::max_exits> stretch_from;
    stretch_from.fill(begin);
    for_each_run(cells, begin, end, [&](Index first, Index last, ExitMask exits) WARREN_INLINE_LAMBDA {
        unrolled<Cells::max_exits>([&](auto side) WARREN_INLINE_LAMBDA {
            if ((exits & exit_bit(side)) == 0) add_walls(side, std::exchange(stretch_from[side], last), first);
        });
    });
    unrolled<Cells::max_exits>([&](auto side) WARREN_INLINE_LAMBDA { add_walls(side, stretch_from[side], end); });
}

/// The fewest cells in a band: about 64 rows, were the maze square.
constexpr std::size_t least_band(Index cells) {
    constexpr Index rows = 64;
    const Index side = 1U << (static_cast<unsigned>(std::bit_width(cells)) / 2);
    return std::size_t{rows} * larger(side, rows);
}

/// Opens every wall of the tree. A few rounds settle most of a band, and the rest is carried on to the next.
template <Topology Cells>
void carve_lightest_tree(Maze<Cells>& maze, WallOrder<Cells> order) {
    using Mask = typename Maze<Cells>::Mask;
    constexpr unsigned rounds_a_band = 3;
    HeldTopology<Cells> cells = maze.topology();
    const auto open = [&cells, order, masks = maze.masks().data()](Turn turn) WARREN_INLINE_LAMBDA {
        const auto [cell, side] = order.wall_at(turn);
        masks[cell] = static_cast<Mask>(masks[cell] | exit_bit(side));
        if (OnlySquareCells<Cells>) return;  // Their far sides are opened afterwards, eight at a time.
        const Index next = cells.neighbour(cell, side);
        masks[next] = static_cast<Mask>(masks[next] | exit_bit(cells.way_back(cell, side)));
    };

    const std::size_t least = least_band(cells.count());
    const std::size_t usually_carried = least * 3 / 4;
    const auto held = smaller<std::size_t>(cells.count(), least + usually_carried);
    LightestTree tree{held, held * Cells::max_exits / 2 + 1};
    for (Index done = 0; done < cells.count();) {
        // A band is never less than what is carried into it, which keeps a wide maze linear.
        const auto band = smaller<std::size_t>(cells.count() - done, larger(least, tree.edges().size()));
        add_band(tree, cells, done, done + static_cast<Index>(band), order);
        done += static_cast<Index>(band);
        const bool is_last = done == cells.count();
        for (unsigned round = 0; !tree.edges().empty() && (is_last || round < rounds_a_band); ++round) tree.merge(open);
    }
    if constexpr (OnlySquareCells<Cells>) open_both_sides(maze);
}

/// Calls `visit(exit, turn)` for each passage of one cell that leads to a higher one.
template <Topology Cells, class Visit>
void for_each_turn(const Maze<Cells>& maze, WallOrder<Cells> order, Index cell, Visit&& visit) {
    for_each_bit(maze.passages(cell), [&](Exit side) {
        if (maze.topology().neighbour(cell, side) > cell) visit(side, order.turn_of(cell, side));
    });
}

/// Start and goal were joined by the last wall on the way between them, so this puts back the walls after that one.
template <Topology Cells>
void undo_after_connected(Maze<Cells>& maze, WallOrder<Cells> order) {
    const Cells& cells = maze.topology();
    const auto way = shortest_path(maze, maze.start(), maze.goal());
    if (!way) return;
    std::int64_t last_turn = -1;
    for (std::size_t step = 1; step < way->size(); ++step) {
        const Index lower = smaller(cells.index_of((*way)[step - 1]), cells.index_of((*way)[step]));
        const Index higher = larger(cells.index_of((*way)[step - 1]), cells.index_of((*way)[step]));
        for_each_turn(maze, order, lower, [&](Exit side, Turn turn) {
            if (cells.neighbour(lower, side) == higher) last_turn = larger<std::int64_t>(last_turn, turn);
        });
    }
    for (Index cell = 0; cell < cells.count(); ++cell) {
        for_each_turn(maze, order, cell, [&](Exit side, Turn turn) {
            if (turn > last_turn) maze.close(cell, side);
        });
    }
}

}  // namespace warren::detail
