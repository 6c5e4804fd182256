// A maze as text.
#pragma once

#include <warren/io/detail/picture/maze_lines.hpp>
#include <warren/io/detail/text/text_symbols.hpp>
#include <warren/io/detail/text/text_walls.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace warren::detail::picture {

class MazePrinter {
public:
    MazePrinter(Sheet& sheet, MazeView maze, const Overlay& overlay, const PictureOptions& options)
        : sheet_(&sheet),
          maze_(std::move(maze)),
          overlay_(&overlay),
          options_(&options),
          grain_(Grain::of(maze_.shape(), false)) {
        if (maze_.box_of_layer(0).width() * grain_.scale.x + 1 > options.columns && !options.door_masks) {
            grain_ = Grain::of(maze_.shape(), true);
        }
        const double spare = (options.columns - 1) / grain_.scale.x - maze_.box_of_layer(0).width();
        maze_.arrange(1 + spare / maze_.pitch().x);
    }

    Result<void> print() {
        const Spot last = maze_.box().most;
        const std::int64_t width = nearest(last.x * grain_.scale.x) + 1 + (maze_.layers() > 1 ? longest_caption : 0);
        return sheet_->print(options_->title, width, nearest(last.y * grain_.scale.y) + 1, [&] {
            if (sheet_->band().y == 0) prepare();
            if (has_lines()) print_square_walls(*sheet_, maze_, static_cast<std::size_t>(grain_.scale.x));
            for_each_cell_in_band([&](Index cell) { print_cell(cell); });
            print_dots();
            if (maze_.woven() != nullptr) for_each_cell_in_band([&](Index cell) { print_bridge(cell); });
            if (maze_.layers() > 1) print_layers();
            print_locks();
            print_places(*sheet_, *overlay_, *options_, [&](Index cell) { return cleared_middle(cell); });
        });
    }

private:
    static constexpr Index block = 256;
    static constexpr std::int64_t longest_caption = 16;

    [[nodiscard]] bool has_lines() const { return grain_.kind == Grain::Kind::lines; }
    [[nodiscard]] Point middle(Index cell) const { return grain_.at(maze_.centre(cell)); }
    [[nodiscard]] std::string mask_text(Index cell) const { return std::to_string(maze_.sides(cell).doors); }

    /// For a letter, which would leave part of a door mask to be misread.
    Point cleared_middle(Index cell) {
        if (options_->door_masks) sheet_->write(middle(cell), std::string(mask_text(cell).size(), ' '));
        return middle(cell);
    }

    /// Sorts cells and the route by row, so that a band costs only what lies in it.
    void prepare() {
        if (!has_lines() || maze_.layers() > 1 || maze_.woven() != nullptr || maze_.has_rock() || options_->heat_map ||
            options_->door_masks)
            find_rows();
        const std::span<const Index> route = overlay_->route;
        for (const Index cell : route) dots_.push_back(middle(cell));
        for (std::size_t step = 1; step < route.size() && has_lines(); ++step) {
            dots_.push_back(grain_.at(threshold(maze_, {route[step - 1], route[step]})));
            if (maze_.may_jump()) dots_.push_back(grain_.at(threshold(maze_, {route[step], route[step - 1]})));
        }
        std::sort(dots_.begin(), dots_.end(), [](Point a, Point b) { return a.y > b.y; });
    }

    void find_rows() {
        // No wall of a built-in shape is further than this from the middle of its cell.
        constexpr std::int32_t reach = 4;
        rows_.assign((node_count(maze_) + block - 1) / block, {INT32_MAX, 0});
        for (Index cell = 0; cell < node_count(maze_); ++cell) {
            const auto hold = [&, &rows = rows_[cell / block]](Spot spot) {
                rows = {smaller(rows.first, grain_.at(spot).y - reach), larger(rows.second, grain_.at(spot).y + reach)};
            };
            hold(maze_.centre(cell));
            if (maze_.shape()) continue;
            for_each_own_wall(maze_, cell, [&](const Stroke& wall) {
                for (const Spot spot : {wall.from, wall.middle(), wall.to}) hold(spot);
            });
        }
    }

    template <CallableWith<Index> Visit>
    void for_each_cell_in_band(Visit visit) const {
        for (Index number = 0; number < rows_.size(); ++number) {
            if (rows_[number].first >= sheet_->band().bottom() || rows_[number].second < sheet_->band().y) continue;
            const Index end = smaller((number + 1) * block, node_count(maze_));
            for (Index cell = number * block; cell < end; ++cell) visit(cell);
        }
    }

    void print_cell(Index cell) {
        if (!has_lines()) {
            const auto print_wall = grain_.kind == Grain::Kind::slashes ? print_in_slashes : print_in_braille;
            for_each_own_wall(maze_, cell, [&](const Stroke& wall) { print_wall(*sheet_, grain_, wall); });
        }
        if (maze_.is_rock(cell)) print_across(middle(cell), glyphs::rock);
        if (const unsigned shade = overlay_->shade(cell); shade != 0) {
            const Spot centre = maze_.centre(cell);
            const Spot half = has_lines() ? Spot{0.5, 0.5} : Spot{0.4, 0.3};
            const Point first = grain_.at(centre - half);
            const Point span = grain_.at(centre + half) - first;
            sheet_->shade(Rect::at(first, {span.x + 1, span.y + 1}), heat_colour(shade));
            if (!sheet_->has_colour()) sheet_->put(middle(cell), heat_digit(shade));
        }
        if (options_->door_masks) sheet_->write(middle(cell), mask_text(cell));
    }

    /// From wall to wall of a square cell; in one place on other shapes.
    void print_across(Point centre, Glyph glyph) {
        const std::int32_t reach = has_lines() && grain_.scale.x >= 4 ? 1 : 0;
        for (std::int32_t x = -reach; x <= reach; ++x) sheet_->put(centre + Point{x, 0}, glyph);
    }

    /// A double line is a wall with a tunnel under it.
    void print_bridge(Index cell) {
        const Maze<WeaveCells>& woven = *maze_.woven();
        for (const Direction side : woven.topology().tunnel(cell)) {
            if (!woven.doors(woven.position(cell) + side).has(opposite(side))) continue;
            const Point wall = grain_.at(maze_.wall(cell, static_cast<Exit>(side)).middle());
            if (offset(side).x == 0)
                print_across(wall, glyphs::door_across);
            else
                sheet_->put(wall, glyphs::door_down);
        }
    }

    void print_dots() {
        for (; !dots_.empty() && dots_.back().y < sheet_->band().bottom(); dots_.pop_back()) {
            sheet_->put(dots_.back(), glyphs::dot, colours::route);
        }
    }

    /// Stairs stand beside the middle of a cell where there is room. A door mask takes their place, and has their bits.
    void print_layers() {
        constexpr std::array<Glyph, 4> stairs{' ', glyphs::up, glyphs::down, glyphs::up_and_down};
        const Point aside{grain_.scale.x < 3 ? 0 : -1, 0};
        for_each_cell_in_band([&](Index cell) {
            const unsigned ways = options_->door_masks ? 0 : stairs_of(maze_, cell);
            if (ways != 0) sheet_->put(middle(cell) + aside, stairs[ways]);
        });
        for (; captioned_ < maze_.layers(); ++captioned_) {
            Point at = grain_.at(maze_.box_of_layer(captioned_).least) - Point{0, 1};
            if (at.y >= sheet_->band().bottom()) return;
            for (const char letter : fmt::format("Layer {}", captioned_))
                sheet_->put({at.x++, at.y}, static_cast<Glyph>(letter));
        }
    }

    void print_locks() {
        for (Index lock = 0; lock < overlay_->locks.size(); ++lock) {
            for (const Passage step : overlay_->locks[lock].passages) {
                sheet_->put(grain_.at(threshold(maze_, step)), static_cast<Glyph>(lock_letter(lock)), accent(lock));
            }
        }
    }

    Sheet* sheet_;
    MazeView maze_;
    const Overlay* overlay_;
    const PictureOptions* options_;
    Grain grain_;
    std::vector<std::pair<std::int32_t, std::int32_t>> rows_;  // The first and last that each block of cells may touch.
    std::vector<Point> dots_;                                  // What is left of the route, the topmost last.
    Index captioned_ = 0;
};

inline Result<void> print(Sheet& sheet, const MazeView& maze, const Overlay& overlay, const PictureOptions& options) {
    return MazePrinter{sheet, maze, overlay, options}.print();
}

}  // namespace warren::detail::picture
