#include <games/maze/game.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace games::maze {
namespace {

constexpr double bar_height = 56;

constexpr std::array<std::string_view, 8> runner{"  ####  ",  //
                                                 " #++### ",  //
                                                 "#+######",  //
                                                 "##x##x##",  //
                                                 "##x##x##",  //
                                                 "########",  //
                                                 " ------ ",  //
                                                 "  ----  "};

/// How far to move a maze that is too long for the view, so that it shows the player and no more margin than it must.
double scroll(double player, double maze_length, double view_length) {
    const double spare = std::max(maze_length - view_length, 0.0) / 2;
    return std::round(std::clamp(maze_length / 2 - player, -spare, spare));
}

/// A line through the marked cells, wherever a passage joins two of them.
void draw_thread(Canvas& canvas, const warren::Layout& layout, const SquareMaze& maze, const warren::BitGrid& marked,
                 warren::Point cell, Colour colour) {
    if (!marked[cell]) return;
    const double thickness = std::round(layout.cell_width / 3);
    for (const warren::Direction way : maze.doors(cell) & warren::DoorMask::east_south) {
        if (!marked[cell + way]) continue;
        const warren::Point along = warren::offset(way);
        canvas.fill(around(layout.doorway(cell, way).position, thickness + along.x * layout.cell_width,
                           thickness + along.y * layout.cell_height),
                    colour);
    }
}

}  // namespace

/// At the finish it stands beside the maze, so that the two routes can be compared.
WorldRect MazeGame::dialog() const {
    if (on_title_) return around(window.centre(), 520, 480);
    return around({window.width - 216, window.centre().y + bar_height / 2}, 400, 416);
}

warren::Layout MazeGame::layout() const {
    const double width = on_finish() ? dialog().x - 8 : window.width;
    const WorldRect view = inset({0, bar_height, width, window.height - bar_height}, 6);
    const auto cells = warren::Rect::at({}, run_.trail().size());
    warren::Layout layout = pixel_layout(cells, view, on_finish() ? 6 : 10, 64);
    const WorldRect whole = layout.to_world(cells);
    layout.origin.x += scroll((shown_player_.x + 0.5) * layout.cell_width, whole.width, view.width);
    layout.origin.y += scroll((shown_player_.y + 0.5) * layout.cell_height, whole.height, view.height);
    return layout;
}

void MazeGame::draw(Canvas& canvas) const {
    draw_maze(canvas);
    if (on_title_) return draw_title(canvas);
    canvas.fill({0, 0, window.width, bar_height}, colours::panel);
    canvas.text(clock_text(run_.milliseconds()), {18, bar_height / 2}, 3, colours::gold, Align::left);
    canvas.text(fmt::format("Steps {}", run_.steps()), {180, bar_height / 2}, 2, colours::paper, Align::left);
    if (on_finish()) draw_finish(canvas);
}

void MazeGame::draw_maze(Canvas& canvas) const {
    const warren::Layout cells = layout();
    const SquareMaze& maze = run_.maze();
    const warren::Point first = cells.to_cell({0, 0});
    const warren::Point count = cells.to_cell({window.width, window.height}) - first + warren::Point{1, 1};
    const warren::Rect seen =
        warren::Rect::at(first, {count.x, count.y}).clipped(warren::Rect::at({}, run_.trail().size()));
    const auto square = [&](warren::Point cell) { return cells.to_world(warren::Rect::at(cell, {1, 1})); };

    canvas.fill(cells.to_world(seen), colours::night.toward(colours::panel, 0.6));
    canvas.fill(square(maze.start()), colours::green.toward(colours::night, 0.3));
    canvas.fill(square(maze.goal()), colours::red);
    const double thickness = std::max(2.0, std::round(cells.cell_width / 8));
    const Colour wall = on_title_ || run_.is_finished() ? colours::slate : colours::mist;
    for_each_point(seen, [&](warren::Point cell) {
        draw_thread(canvas, cells, maze, run_.trail(), cell, colours::blue.toward(colours::night, 0.35));
        if (run_.is_finished()) draw_thread(canvas, cells, maze, run_.route(), cell, colours::gold);
        for (const warren::Direction side : maze.doors(cell).walls()) {
            const warren::Point across = warren::offset(side);
            // A wall between two cells is drawn by the second.
            if (across.x + across.y > 0 && seen.contains(cell + side)) continue;
            canvas.fill(around(cells.doorway(cell, side).position, thickness + std::abs(across.y) * cells.cell_width,
                               thickness + std::abs(across.x) * cells.cell_height),
                        wall);
        }
    });

    const WorldPoint player = cells.at(shown_player_.x + 0.5, shown_player_.y + 0.5);
    const double side = std::max(cells.cell_width * 0.7, 12.0);
    canvas.sprite(runner, around(player, side, side), colours::gold);
}

void MazeGame::draw_title(Canvas& canvas) const {
    const WorldRect box = dialog();
    const double middle = box.centre().x;
    canvas.card(box, colours::gold);
    canvas.text("Maze", {middle + 4, box.y + 78}, 11, colours::night);
    canvas.text("Maze", {middle, box.y + 74}, 11, colours::gold);
    canvas.text("Find the way from green to red", {middle, box.y + 140}, 2, colours::mist);
    canvas.text("Kind (Tab)", {box.x + 50, box.y + 192}, 2, colours::paper, Align::left);
    canvas.text("Width", {box.x + 50, box.y + 244}, 2, colours::paper, Align::left);
    canvas.text("Height", {box.x + 50, box.y + 296}, 2, colours::paper, Align::left);
    canvas.text(std::to_string(options_.size.width), {box.x + 355, box.y + 244}, 3, colours::paper);
    canvas.text(std::to_string(options_.size.height), {box.x + 355, box.y + 296}, 3, colours::paper);
    canvas.text("Arrows move, M mutes, Esc quits", {middle, box.y + 442}, 2, colours::mist);
}

void MazeGame::draw_finish(Canvas& canvas) const {
    const std::int64_t fewest = run_.fewest_steps();
    canvas.report(dialog(), run_.steps() == fewest ? "Perfect!" : "Escaped!",
                  {{"Time", clock_text(run_.milliseconds()), colours::paper},
                   {"Your steps", std::to_string(run_.steps()), colours::blue},
                   {"Shortest route", std::to_string(fewest), colours::gold},
                   {"Extra steps", std::to_string(run_.steps() - fewest), colours::paper}});
}

}  // namespace games::maze
