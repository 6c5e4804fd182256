// Caverns dug by random walks.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/tiles/detail/canvas.hpp>
#include <warren/tiles/detail/random_rect.hpp>
#include <warren/tiles/detail/room_rules.hpp>
#include <warren/tiles/detail/tile_ends.hpp>
#include <warren/topology/square_cells.hpp>

#include <cstdint>

namespace warren {

/// Ragged tunnels and chambers, with no rooms and no doors. O(tiles) expected time.
///
/// The rule: stand one waypoint at random in each square of about 16x16 tiles, and join them as a Backtracker maze
/// does. From the middle outward, a drunkard staggers from each waypoint to the next; one alone would leave a blob
/// in the middle of a large map. Others then wander from the waypoints in turn, each time for longer, until the share
/// of floor is reached. A tile of wall that is left standing alone is dug too.
struct Drunkard {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// The share of the tiles inside the border that become floor, 1 to 90 percent, rounded up.
    std::int32_t floor_percent = 38;
    /// Chance, 0 to 90, that a wandering step repeats the last one, which makes longer and thinner tunnels.
    std::int32_t straightness = 20;

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

template <Observer Watcher>
class DrunkardWalks {
public:
    DrunkardWalks(const Drunkard& options, Seed seed, Watcher& observer)
        : canvas_(options.size, observer),
          inside_(Rect::at({}, options.size).grown(-1)),
          left_((inside_.size().area() * options.floor_percent + 99) / 100),
          straightness_(options.straightness),
          seed_(seed),
          rng_(seed) {}

    Result<TileMap> build() {
        const auto waypoints = join_waypoints();
        for (std::int64_t steps = 16; is_going(); steps += steps / 2) {
            for (const Point waypoint : waypoints) wander(waypoint, steps);
        }
        if (!canvas_.stopped()) choose_end_tiles(canvas_.map());
        return canvas_.finish();
    }

private:
    static constexpr std::int32_t square = 16;

    [[nodiscard]] bool is_going() const { return left_ > 0 && !canvas_.stopped(); }

    /// Digs where the step leads. A step into the border goes nowhere.
    WARREN_INLINE Point step(Point from, Direction side) {
        const Point to = inside_.contains(from + side) ? from + side : from;
        dig(to);
        return to;
    }

    WARREN_INLINE void dig(Point point) {
        if (!is_wall(point)) return;
        open(point);
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
            const Point beside = point + directions[side];
            if (inside_.contains(beside) && is_pillar(beside) && left_ > 0) open(beside);
        });
    }

    WARREN_INLINE void open(Point point) {
        --left_;
        canvas_.set(point, Tile::floor);
    }

    WARREN_INLINE bool is_wall(Point point) { return canvas_.map()[point] == Tile::wall; }

    WARREN_INLINE bool is_pillar(Point point) {
        int walls_beside = 0;
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { walls_beside += is_wall(point + directions[side]); });
        return walls_beside == 0 && is_wall(point);
    }

    /// Returns the waypoints in the order in which they were reached.
    Vector<Point> join_waypoints() {
        const Size squares{(inside_.width + square - 1) / square, (inside_.height + square - 1) / square};
        const auto maze = warren::generate(Backtracker{}, SquareCells{squares}, seed_.child("waypoints"));
        const auto draw_waypoint = [&](Index cell) {
            const Point at = maze->position(cell);
            const auto edge = [](std::int64_t nth, std::int32_t length, std::int32_t parts) {
                return static_cast<std::int32_t>(1 + nth * length / parts);
            };
            const Point corner{edge(at.x, inside_.width, squares.width), edge(at.y, inside_.height, squares.height)};
            const Size space{edge(at.x + 1, inside_.width, squares.width) - corner.x,
                             edge(at.y + 1, inside_.height, squares.height) - corner.y};
            return draw_rect(Rect::at(corner, space), {1, 1}, rng_).origin();
        };

        Vector<Passage> reached{{no_index, maze->topology().index_of(Rect::at({}, squares).centre())}};
        Vector<Point> waypoints{draw_waypoint(reached[0].to)};
        dig(waypoints[0]);
        for (Index head = 0; head < reached.size() && is_going(); ++head) {
            const Passage came = reached[head];
            maze->for_each_neighbour(came.to, [&](Index next) {
                if (next == came.from) return;
                reached.push_back({came.to, next});
                waypoints.push_back(draw_waypoint(next));
                stagger(waypoints[head], waypoints.back());
            });
        }
        return waypoints;
    }

    /// One step in four goes toward the target, along the axis on which it is farther; the rest go anywhere.
    void stagger(Point at, Point target) {
        while (at != target && is_going()) {
            const Point way = target - at;
            const Direction across = way.x > 0 ? Direction::east : Direction::west;
            const Direction down = way.y > 0 ? Direction::south : Direction::north;
            const Direction toward = magnitude(way.x) > magnitude(way.y) ? across : down;
            const std::uint32_t roll = rng_.below(16);
            at = step(at, static_cast<Direction>(blend(roll < 4, static_cast<std::uint32_t>(toward), roll % 4)));
        }
    }

    void wander(Point at, std::int64_t steps) {
        std::uint32_t side = rng_.below(4);
        for (; steps > 0 && is_going(); --steps) {
            const std::uint32_t roll = rng_.below(400);
            side = blend(static_cast<std::int32_t>(roll / 4) < straightness_, side, roll % 4);
            at = step(at, static_cast<Direction>(side));
        }
    }

    Canvas<Watcher> canvas_;
    Rect inside_;
    std::int64_t left_;  // Tiles still to dig.
    std::int32_t straightness_;
    Seed seed_;
    Rng rng_;
};

}  // namespace detail

template <Observer Watcher>
Result<TileMap> Drunkard::generate(Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_tile_size(size));
    WARREN_TRY(detail::require_range("tiles: floor_percent", floor_percent, 1, 90));
    WARREN_TRY(detail::require_range("tiles: straightness", straightness, 0, 90));
    return detail::DrunkardWalks<std::remove_reference_t<Watcher>>{*this, seed, observer}.build();
}

}  // namespace warren
