// A woven maze as line art. Its corridors are narrower than their cells, so that one can be seen to pass under another.
#pragma once

#include <warren/io/detail/picture/canvas.hpp>
#include <warren/maze/maze.hpp>
#include <warren/topology/weave_cells.hpp>

#include <cstdint>
#include <optional>

namespace warren::detail::picture {

/// From the middle of a corridor to its wall, in cells.
inline constexpr double woven_half_width = 0.3;

/// How far a cell's floor runs from its middle: to its wall, to the next cell, or to the side of a bridge.
inline double woven_reach(const Maze<WeaveCells>& maze, Point at, Direction side) {
    if (!maze.doors(at).has(side)) return woven_half_width;
    const Index next = maze.topology().index_of(at + side);
    return next != no_index && maze.topology().tunnel(next).has(side) ? 1 - woven_half_width : 0.5;
}

inline void outline_woven_cell(Canvas& canvas, const Maze<WeaveCells>& maze, Index cell) {
    const Point at = maze.position(cell);
    const Spot centre = centre_of(at);
    const auto reach = [&](Direction side) { return woven_reach(maze, at, side); };
    constexpr double half = woven_half_width;
    const DoorMask doors = maze.doors(at);
    if (!(doors & DoorMask::east_west).empty()) {
        canvas.box({centre - Spot{reach(Direction::west), half}, centre + Spot{reach(Direction::east), half}});
    }
    if (!(doors & DoorMask::north_south).empty()) {
        canvas.box({centre - Spot{half, reach(Direction::north)}, centre + Spot{half, reach(Direction::south)}});
    }
}

/// The walls on one side of a row or column of cells that starts at `at`, joined where they run on.
inline void draw_woven_run(Canvas& canvas, const Maze<WeaveCells>& maze, Point at, Direction along, Direction side) {
    const Spot ahead = spot_of(offset(along));
    const Spot aside = spot_of(offset(side)) * woven_half_width;
    std::optional<Box> line;
    const auto add = [&](double from, double to) {
        if (from == to) return;
        const Box part{centre_of(at) + aside + ahead * from, centre_of(at) + aside + ahead * to};
        if (line && length_of(part.least - line->most) < 0.01) {
            line->most = part.most;
            return;
        }
        if (line) canvas.line(line->least, line->most);
        line = part;
    };
    for (; maze.contains(at); at = at + along) {
        // An emptied cell is left as rock. A bridge keeps its walls, which end the tunnel's mouths.
        if (maze.doors(at).empty() && maze.topology().tunnel(maze.topology().index_of(at)).empty()) continue;
        add(-woven_reach(maze, at, opposite(along)), -woven_half_width);
        if (!maze.doors(at).has(side)) add(-woven_half_width, woven_half_width);
        add(woven_half_width, woven_reach(maze, at, along));
    }
    if (line) canvas.line(line->least, line->most);
}

inline void draw_woven_walls(Canvas& canvas, const Maze<WeaveCells>& maze) {
    const Size size = maze.topology().size();
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (const Direction side : DoorMask::north_south) draw_woven_run(canvas, maze, {0, y}, Direction::east, side);
    }
    for (std::int32_t x = 0; x < size.width; ++x) {
        for (const Direction side : DoorMask::east_west) draw_woven_run(canvas, maze, {x, 0}, Direction::south, side);
    }
}

}  // namespace warren::detail::picture
