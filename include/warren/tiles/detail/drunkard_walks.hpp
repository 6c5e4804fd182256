// The walks that dig a Drunkard map.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/detail/bit_rects.hpp>
#include <warren/tiles/detail/canvas.hpp>
#include <warren/tiles/detail/random_rect.hpp>
#include <warren/tiles/detail/tile_ends.hpp>
#include <warren/topology/square_cells.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// Whether a step lands on wall is a toss-up that no processor can predict, so a step does the same work either way.
/// For that, each tile has a mark:
///
///     bit 4         it is border
///     bit 3         it is floor
///     bits 2 to 0   how many of its four neighbours are floor
template <Observer Watcher>
class DrunkardWalks {
public:
    DrunkardWalks(Size size, std::int32_t floor_percent, Seed seed, Watcher& observer)
        : canvas_(size, observer),
          inside_(Rect::at({}, size).grown(-1)),
          marks_(size),
          strides_{-std::ptrdiff_t{size.width}, 1, size.width, -1},
          left_((inside_.size().area() * floor_percent + 99) / 100),
          seed_(seed),
          rng_(seed) {
        fill_rim(marks_, border);
    }

    Result<TileMap> build(std::int32_t straightness) {
        const Vector<Point> waypoints = join_waypoints();
        for (std::int64_t steps = 16; is_going(); steps += steps / 2) {
            for (const Point waypoint : waypoints) wander(waypoint, steps, straightness);
        }
        if (canvas_.stopped()) return cancelled();
        in_blocks<16>(static_cast<std::int32_t>(marks_.size().area()), canvas_.map().tiles().data(),
                      [marks = marks_.cells().data()](std::int32_t tile) {
                          return (marks[tile] & dug) != 0 ? Tile::floor : Tile::wall;
                      });
        marks_ = {};
        choose_end_tiles(canvas_.map());
        return canvas_.finish();
    }

private:
    /// Not a byte, since after writing one a compiler has to load everything else again.
    using Mark = std::uint16_t;
    static constexpr Mark border = 16;
    static constexpr Mark dug = 8;
    /// The whole mark of a wall with floor on all four sides.
    static constexpr Mark pillar = 4;
    /// The side of the square that has one waypoint.
    static constexpr std::int32_t square = 16;

    [[nodiscard]] bool is_going() const { return left_ > 0 && !canvas_.stopped(); }

    /// Digs the tile unless it is floor already, and any pillar that this leaves.
    WARREN_INLINE void dig(Mark* tile) {
        const auto is_new = static_cast<Mark>((*tile & dug) == 0);
        open(tile, is_new);
        const std::ptrdiff_t down = strides_[2];
        const std::array<Mark*, 4> beside{tile - down, tile + 1, tile + down, tile - 1};
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
            *beside[side] = static_cast<Mark>(*beside[side] + is_new);
            if (*beside[side] == pillar && left_ > 0) [[unlikely]] {
                open(beside[side], 1);
            }
        });
    }

    WARREN_INLINE void open(Mark* tile, Mark is_new) {
        *tile |= dug;
        left_ -= is_new;
        if (canvas_.is_watched()) {
            canvas_.set(canvas_.map().position(static_cast<Index>(tile - marks_.cells().data())), Tile::floor);
        }
    }

    /// Moves and digs. A step into the border goes nowhere, and gives false.
    WARREN_INLINE bool step(Mark*& tile, std::uint32_t side) {
        if (tile[strides_[side]] >= border) return false;
        tile += strides_[side];
        dig(tile);
        return true;
    }

    Point draw_waypoint(Point cell, Size squares) {
        const auto edge = [](std::int64_t nth, std::int32_t length, std::int32_t parts) {
            return static_cast<std::int32_t>(1 + nth * length / parts);
        };
        const Point corner{edge(cell.x, inside_.width, squares.width), edge(cell.y, inside_.height, squares.height)};
        const Size space{edge(cell.x + 1, inside_.width, squares.width) - corner.x,
                         edge(cell.y + 1, inside_.height, squares.height) - corner.y};
        return draw_rect(Rect::at(corner, space), {1, 1}, rng_).origin();
    }

    /// Returns the waypoints in the order in which they were reached.
    Vector<Point> join_waypoints() {
        const Size squares{(inside_.width + square - 1) / square, (inside_.height + square - 1) / square};
        const auto maze = warren::generate(Backtracker{}, SquareCells{squares}, seed_.child("waypoints"));
        const Point middle = Rect::at({}, squares).centre();
        Vector<Point> waypoints{draw_waypoint(middle, squares)};
        Grid<Index> numbers{squares, no_index};  // Of each square's waypoint.
        numbers[middle] = 0;
        dig(&marks_[waypoints[0]]);
        spread_from(std::array{maze->topology().index_of(middle)}, [&](Index cell, auto reach) {
            maze->for_each_neighbour(cell, [&](Index next) {
                if (numbers.cells()[next] != no_index) return;
                numbers.cells()[next] = count_of(waypoints);
                waypoints.push_back(draw_waypoint(maze->position(next), squares));
                stagger(waypoints[numbers.cells()[cell]], waypoints.back());
                reach(next);
            });
            return is_going();
        });
        return waypoints;
    }

    /// One step in four goes toward the target, along the axis on which it is farther; the rest go anywhere.
    void stagger(Point from, Point target) {
        const auto number = [](Direction side) { return static_cast<std::uint32_t>(side); };
        Mark* tile = &marks_[from];
        Rng rng = rng_;  // A copy stays in registers.
        for (Point way = target - from; (way.x | way.y) != 0 && is_going();) {
            const std::uint32_t across = blend(way.x > 0, number(Direction::east), number(Direction::west));
            const std::uint32_t down = blend(way.y > 0, number(Direction::south), number(Direction::north));
            const std::uint32_t toward = blend(magnitude(way.x) > magnitude(way.y), across, down);
            const std::uint32_t roll = rng.below(16);
            const std::uint32_t side = blend(roll < 4, toward, roll % 4);
            if (step(tile, side)) way = way - offset(static_cast<Direction>(side));
        }
        rng_ = rng;
    }

    void wander(Point from, std::int64_t steps, std::int32_t straightness) {
        Mark* tile = &marks_[from];
        Rng rng = rng_;
        std::uint32_t side = rng.below(4);
        for (; steps > 0 && is_going(); --steps) {
            const std::uint32_t roll = rng.below(4 * 100);  // A side, and a percentage.
            side = blend(static_cast<std::int32_t>(roll / 4) < straightness, side, roll % 4);
            step(tile, side);
        }
        rng_ = rng;
    }

    Canvas<Watcher> canvas_;
    Rect inside_;
    Grid<Mark> marks_;
    std::array<std::ptrdiff_t, 4> strides_;
    std::int64_t left_;  // Tiles still to dig.
    Seed seed_;
    Rng rng_;
};

}  // namespace warren::detail
