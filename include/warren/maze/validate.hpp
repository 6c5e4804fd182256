// Testing a maze, whoever made or edited it.
#pragma once

#include <warren/maze/maze.hpp>
#include <warren/place/validate_locks.hpp>
#include <warren/search/bfs.hpp>

namespace warren {
namespace detail {

/// Those of a cell's `exits` that are open from the other side. A lattice is asked about every side, with no branch.
template <Topology Cells>
WARREN_INLINE ExitMask open_from_beyond(const Cells& cells, const typename Maze<Cells>::Mask* masks, Index cell,
                                        ExitMask exits) {
    ExitMask open_sides = 0;
    const auto look = [&](Exit side, ExitMask beyond)
                          WARREN_INLINE_LAMBDA { open_sides |= (beyond >> cells.way_back(cell, side) & 1U) << side; };
    if constexpr (Lattice<Cells>) {
        unrolled<Cells::max_exits>([&](auto side)
                                       WARREN_INLINE_LAMBDA { look(side, (masks + cell)[cells.stride(cell, side)]); });
    } else {
        for_each_bit(exits, [&](Exit side) { look(side, masks[cells.neighbour(cell, side)]); });
    }
    return open_sides & exits;
}

/// The first cell with a passage that leads nowhere or is shut from the other side, or `no_index`, and its exit.
template <Topology Cells>
Opening first_broken_passage(const Maze<Cells>& maze) {
    HeldTopology<Cells> cells = maze.topology();
    const auto* const masks = maze.masks().data();
    Opening broken{no_index, 0};
    for_each_run(cells, 0, cells.count(), [&](Index begin, Index end, ExitMask exits) {
        for (Index cell = begin; cell < end && broken.cell == no_index; ++cell) {
            const ExitMask unmatched = masks[cell] & ~open_from_beyond(cells, masks, cell, exits);
            if (unmatched != 0) broken = {cell, lowest_bit(unmatched)};
        }
    });
    return broken;
}

template <Topology Cells>
Result<void> require_two_sided(const Maze<Cells>& maze) {
    const auto [cell, side] = first_broken_passage(maze);
    if (cell == no_index) return {};
    if ((maze.topology().exits(cell) & exit_bit(side)) == 0) {
        return invalid_map("maze: exit ", side, " of cell ", node_name(maze, cell), " is open, but leads to no cell");
    }
    return invalid_map("maze: the passage from ", node_name(maze, cell), " to ",
                       node_name(maze, maze.topology().neighbour(cell, side)), " is walled up from the other side");
}

/// Where the cells are in several pieces, each must be one maze.
template <Topology Cells>
Result<void> require_whole_pieces(const Maze<Cells>& maze) {
    const Cells& cells = maze.topology();
    DisjointSets parts{cells.count()};
    for (Index cell = 0; cell < cells.count(); ++cell) {
        maze.for_each_neighbour(cell, [&](Index next) { parts.join(cell, next); });
    }
    for (Index cell = 0; cell < cells.count(); ++cell) {
        for (ExitMask sides = cells.exits(cell); sides != 0; sides &= sides - 1) {
            const Index next = cells.neighbour(cell, lowest_bit(sides));
            if (parts.joined(cell, next)) continue;
            return invalid_map("maze: no route leads from cell ", node_name(maze, cell), " to its neighbour ",
                               node_name(maze, next));
        }
    }
    return {};
}

}  // namespace detail

/// Says what is wrong with a maze, and where. It is safe whatever the masks and locks hold. A part-carved or trimmed
/// maze is `winnable` but not `complete`; a window on an endless maze is only `consistent`. O(n) time.
template <Topology Cells>
Result<void> validate(const Maze<Cells>& maze, Soundness soundness = Soundness::complete) {
    WARREN_TRY(maze.validate_size());
    WARREN_TRY(detail::require_two_sided(maze));
    if (soundness != Soundness::consistent) {
        const Index start = maze.topology().index_of(maze.start());
        const Index goal = maze.topology().index_of(maze.goal());
        Index reached = 0;
        const auto steps = detail::breadth_first(maze, std::array{start}, [&](Index /*cell*/, std::uint32_t /*steps*/) {
            ++reached;
            return true;
        });
        if (!steps.of(goal)) {
            return detail::invalid_map("maze: no route leads from the start ", detail::node_name(maze, start),
                                       " to the goal ", detail::node_name(maze, goal));
        }
        if (soundness == Soundness::complete && reached < maze.cell_count()) {
            WARREN_TRY(detail::require_whole_pieces(maze));
        }
    }
    return validate_locks(maze, maze.start(), maze.goal(), maze.locks(), soundness);
}

}  // namespace warren
