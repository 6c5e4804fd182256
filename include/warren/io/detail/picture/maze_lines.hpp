// Where a maze's walls, doors and stairs are, whatever they are drawn with.
#pragma once

#include <warren/io/detail/picture/maze_view.hpp>

#include <optional>

namespace warren::detail::picture {

/// Calls `visit(Stroke)` for a cell's standing walls, but for those that it shares with a lower cell.
template <CallableWith<const Stroke&> Visit>
void for_each_own_wall(const MazeView& maze, Index cell, Visit&& visit) {
    const CellSides found = maze.sides(cell);
    for_each_bit(found.sides & ~found.doors, [&](Exit side) {
        const bool is_shared = (found.exits & exit_bit(side)) != 0 && maze.neighbour(cell, side) < cell;
        if (!is_shared || maze.jumps(cell, side)) visit(maze.wall(cell, side));
    });
}

/// The wall that a step between two cells goes through. There is none for stairs, or if they are not neighbours.
inline std::optional<Stroke> wall_between(const MazeView& maze, Index from, Index to) {
    const std::optional<Exit> side = maze.exit_toward(from, to);
    if (!side || (maze.sides(from).sides & exit_bit(*side)) == 0) return std::nullopt;
    return maze.wall(from, *side);
}

/// Where a step leaves its cell: in the wall, or in the middle for stairs.
inline Spot threshold(const MazeView& maze, Passage step) {
    const std::optional<Stroke> wall = wall_between(maze, step.from, step.to);
    return wall ? wall->middle() : maze.centre(step.from);
}

/// The first gap in the outer wall of a cell. Among more than two, as in a window, none is the entrance or the exit.
inline std::optional<Stroke> opening_of(const MazeView& maze, Index cell) {
    if (maze.openings().size() > 2) return std::nullopt;
    const CellSides found = maze.sides(cell);
    const ExitMask gaps = found.doors & found.sides & ~found.exits;
    return gaps == 0 ? std::nullopt : std::optional{maze.wall(cell, lowest_bit(gaps))};
}

/// Which ways stairs lead from a cell: 1 for up, 2 for down.
inline unsigned stairs_of(const MazeView& maze, Index cell) {
    const CellSides found = maze.sides(cell);
    unsigned ways = 0;
    for_each_bit(found.doors & found.exits & ~found.sides,
                 [&](Exit side) { ways |= maze.neighbour(cell, side) > cell ? 1U : 2U; });
    return ways;
}

}  // namespace warren::detail::picture
