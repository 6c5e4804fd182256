// A maze as line art.
#pragma once

#include <warren/io/detail/picture/draw_weave.hpp>
#include <warren/io/detail/picture/maze_lines.hpp>
#include <warren/io/detail/picture/route_pen.hpp>
#include <warren/io/detail/picture/square_corners.hpp>
#include <warren/io/detail/picture/stroke_joiner.hpp>
#include <warren/io/detail/picture/symbols.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace warren::detail::picture {

inline Extent extent_of_cells(Box box, bool are_square) {
    return {.box = box, .scale = are_square ? 20 : 24, .margin = 0.75};
}

inline Extent extent_of(const MazeView& maze) { return extent_of_cells(maze.box(), maze.shape() == CellShape::square); }

/// A cell's walls may be numbered in any order, so each is followed by the one that starts where it ends.
inline void outline_cell(Canvas& canvas, const MazeView& maze, Index cell) {
    if (maze.woven() != nullptr) return outline_woven_cell(canvas, *maze.woven(), cell);
    if (maze.shape() == CellShape::square) {
        const Spot centre = maze.centre(cell);
        return canvas.box(Box{centre, centre}.grown(0.5));
    }
    std::array<Stroke, 16> walls;
    Stroke* last = walls.data();
    for_each_bit(maze.sides(cell).sides, [&](Exit side) { *last++ = maze.wall(cell, side); });
    Trail trail{canvas};
    trail.jump_to(walls[0].from);
    for (Stroke* wall = walls.data(); wall != last; ++wall) {
        trail.go_to(wall->to, wall->radius);
        Stroke* const next =
            std::find_if(wall + 1, last, [&](const Stroke& each) { return coincide(each.from, wall->to); });
        if (next != last) std::swap(wall[1], *next);
    }
    trail.finish();
}

/// Each straight wall is one line, however large the maze.
inline void draw_square_walls(Canvas& canvas, const MazeView& maze) {
    SquareCorners corners{maze, 0};
    std::vector<std::int32_t> tops(static_cast<std::size_t>(maze.box().width()) + 1);
    for (std::int32_t y = 0; y <= nearest(maze.box().height()); ++y) {
        Point at{0, y};
        std::int32_t left = 0;
        for (const std::uint8_t bits : corners.next_row()) {
            const DoorMask level = DoorMask{bits} & DoorMask::east_west;
            const DoorMask upright = DoorMask{bits} & DoorMask::north_south;
            std::int32_t& top = tops[static_cast<std::size_t>(at.x)];
            left = level == DoorMask::east ? at.x : left;
            top = upright == DoorMask::south ? y : top;
            if (level == DoorMask::west) canvas.line(spot_of({left, y}), spot_of(at));
            if (upright == DoorMask::north) canvas.line(spot_of({at.x, top}), spot_of(at));
            ++at.x;
        }
    }
}

/// Shades the cells that have no door, and in a woven maze all that lies between the corridors.
inline void draw_rock(const Easel& easel, const MazeView& maze) {
    const bool is_woven = maze.woven() != nullptr;
    if (!is_woven && !maze.has_rock()) return;
    easel.canvas.use({"rock", mix(easel.theme.paper, easel.theme.ink, 70), Nib::mosaic});
    if (is_woven) {
        easel.canvas.box(maze.box());
        easel.canvas.use({"floor", easel.theme.paper, Nib::mosaic});
    }
    for (Index cell = 0; cell < node_count(maze); ++cell) {
        if (is_woven || maze.is_rock(cell)) outline_cell(easel.canvas, maze, cell);
    }
}

inline void draw_walls(const Easel& easel, const MazeView& maze) {
    if (maze.shape() == CellShape::square) {
        easel.canvas.use({"walls", easel.theme.ink, Nib::square, easel.sharp(0.1)});
        if (maze.woven() != nullptr) return draw_woven_walls(easel.canvas, *maze.woven());
        return draw_square_walls(easel.canvas, maze);
    }
    easel.canvas.use({"walls", easel.theme.ink, Nib::round, larger(0.1, 1 / easel.scale)});
    StrokeJoiner joiner{easel.canvas};
    for (Index cell = 0; cell < node_count(maze); ++cell) {
        for_each_own_wall(maze, cell, [&](const Stroke& wall) { joiner.add(wall); });
    }
    joiner.flush();
}

/// Its tip is `ahead` of its middle. The notch tells the tip from the other two corners.
inline void draw_arrowhead(Canvas& canvas, Spot middle, Spot ahead) {
    canvas.move_to(middle + ahead);
    canvas.line_to(middle - ahead + right_of(ahead));
    canvas.line_to(middle - ahead * 0.45);
    canvas.line_to(middle - ahead - right_of(ahead));
}

/// Faint arrows beyond the gaps that lead to the opposite edge, and bold ones at the entrance and the exit.
inline void draw_ways_out(const Easel& easel, const MazeView& maze) {
    easel.canvas.use({"wraps", mix(easel.theme.paper, easel.theme.ink, 110)});
    for (Index cell = 0; maze.may_jump() && maze.woven() == nullptr && cell < node_count(maze); ++cell) {
        const CellSides found = maze.sides(cell);
        for_each_bit(found.doors & found.exits & found.sides, [&](Exit side) {
            if (!maze.jumps(cell, side)) return;
            const Stroke gap = maze.wall(cell, side);
            draw_arrowhead(easel.canvas, gap.middle() + gap.outward() * 0.3, gap.outward() * 0.15);
        });
    }
    for (const bool leaving : {false, true}) {
        const Index cell = leaving ? easel.overlay.goal : easel.overlay.start;
        const std::optional<Stroke> gap = cell == no_index ? std::nullopt : opening_of(maze, cell);
        if (!gap) continue;
        easel.canvas.use({leaving ? "exit" : "entrance", leaving ? colours::goal : colours::start});
        draw_arrowhead(easel.canvas, gap->middle() + gap->outward() * 0.4, gap->outward() * (leaving ? 0.22 : -0.22));
    }
}

/// With door masks, they stand above and below the number.
inline void draw_stairs(const Easel& easel, const MazeView& maze) {
    easel.canvas.use({"stairs", mix(easel.theme.paper, easel.theme.ink, 230)});
    for (Index cell = 0; maze.may_jump() && cell < node_count(maze); ++cell) {
        const unsigned ways = stairs_of(maze, cell);
        Spot aside{0, ways == 3 ? 0.17 : 0};
        Spot down{0, ways == 3 ? 0.14 : 0.19};
        if (easel.options.door_masks) aside.y = 0.3, down.y = 0.09;
        if ((ways & 1U) != 0) draw_arrowhead(easel.canvas, maze.centre(cell) - aside, down * -1);
        if ((ways & 2U) != 0) draw_arrowhead(easel.canvas, maze.centre(cell) + aside, down);
    }
    for (Index layer = 0; maze.layers() > 1 && layer < maze.layers(); ++layer) {
        const Box box = maze.box_of_layer(layer);
        const std::string caption = fmt::format("Layer {}", layer);
        easel.canvas.write({box.centre().x, box.least.y - 0.95}, caption,
                           {easel.theme.ink, 0.65, maze.pitch().x - 0.5});
    }
}

inline void draw(const Easel& easel, const MazeView& maze) {
    Canvas& canvas = easel.canvas;
    canvas.use({"floor", easel.theme.floor, Nib::mosaic});
    for (Index cell = 0; maze.has_holes() && cell < node_count(maze); ++cell) {
        if (easel.overlay.shade(cell) == 0) outline_cell(canvas, maze, cell);
    }
    draw_rock(easel, maze);
    draw_heat(easel, {"heat", {}, Nib::mosaic}, [&](Index cell) { outline_cell(canvas, maze, cell); });
    draw_walls(easel, maze);
    draw_ways_out(easel, maze);

    canvas.use({"route", colours::route, Nib::round, 0.26});
    RoutePen{canvas, maze}.draw(easel.overlay.route);

    const auto centre = [&](Index cell) { return maze.centre(cell); };
    draw_ends(easel, 0.8, centre);
    for (Index cell = 0; easel.options.door_masks && cell < node_count(maze); ++cell) {
        canvas.write(centre(cell), std::to_string(maze.sides(cell).doors), {easel.theme.ink, 0.42});
    }
    draw_tokens(easel, 0.8, centre);
    draw_stairs(easel, maze);
    for (Index lock = 0; lock < easel.overlay.locks.size(); ++lock) {
        for (const Passage step : easel.overlay.locks[lock].passages)
            draw_lock(canvas, threshold(maze, step), 0.75, lock);
    }
}

}  // namespace warren::detail::picture
