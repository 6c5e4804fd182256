// Albert Ford's symmetric shadowcasting, in integers.
//
// The view is cut into four quarters. Each is scanned a row at a time, away from the eye, as beams of light. An opaque
// tile stops the rays that cross its row inside it, so it narrows a beam or splits it in two:
//
//     depth 3    . . . . _ _ .      A clear tile is seen if a ray reaches its centre. That ray is the same line from
//     depth 2      . . . # .        either end, which makes sight symmetric. An opaque tile is seen if a ray reaches
//     depth 1        . . .          any part of it, so that a room's walls have no gaps.
//                      @
#pragma once

#include <warren/graph/passable.hpp>
#include <warren/search/detail/queue.hpp>

#include <cstdint>

namespace warren::detail {

template <TileGraph Map>
WARREN_INLINE bool lets_light_through(const Map& map, Point tile) {
    if constexpr (requires { map.is_transparent(tile); }) {
        return map.is_transparent(tile);
    } else {
        return map.is_open(tile);
    }
}

/// The ray at the low side of a beam, followed from row to row as Bresenham follows a line, with no division.
/// The ray at the high side is the same thing seen in a mirror, where column c is -c.
struct BeamEdge {
    std::int32_t column;
    std::int32_t inset;  // How far into that column's tile the ray is, from 0 to `tile` - 1.
    std::int32_t drift;  // What each row adds to that.
    std::int32_t tile;   // A tile's width in the same unit.

    /// The ray through the low side of a tile, where it passes that tile.
    static constexpr BeamEdge beside(std::int32_t column, std::int32_t depth) {
        return {column, 0, 2 * column - 1, 2 * depth};
    }
    /// The same ray at the eye. It stays inside the quarter.
    static constexpr BeamEdge toward(std::int32_t column, std::int32_t depth) {
        return {0, depth, larger(2 * column - 1, -2 * depth), 2 * depth};
    }

    [[nodiscard]] WARREN_INLINE constexpr BeamEdge in_next_row() const {
        const std::int32_t moved = inset + drift;
        const std::int32_t crossed = std::int32_t{moved >= tile} - std::int32_t{moved < 0};
        return {column + crossed, moved - crossed * tile, drift, tile};
    }

    /// The first column whose centre is in the beam.
    [[nodiscard]] WARREN_INLINE constexpr std::int32_t first_centre() const { return column + (2 * inset > tile); }
};

struct Beam {
    BeamEdge low;
    BeamEdge high;
    std::int32_t depth;

    /// The rays from the eye to any part of the tiles from `first` to `last` at that depth.
    static constexpr Beam toward(std::int32_t first, std::int32_t last, std::int32_t depth) {
        return {BeamEdge::toward(first, depth), BeamEdge::toward(-last, depth), 0};
    }
    static constexpr Beam whole_quarter() { return toward(-1, 1, 1); }
};

/// The quarter of the view on one side of the eye. Its columns count east or south from the eye.
template <Direction Side>
struct Quarter {
    static constexpr Point outward = offset(Side);
    static constexpr Point along{outward.y * outward.y, outward.x* outward.x};

    Point eye;

    [[nodiscard]] constexpr Point tile(std::int32_t column, std::int32_t depth) const {
        return eye + along * column + outward * depth;
    }
    [[nodiscard]] constexpr std::int32_t column_of(Point tile) const { return part_of(tile - eye, along); }
    [[nodiscard]] constexpr std::int32_t depth_of(Point tile) const { return part_of(tile - eye, outward); }

private:
    static constexpr std::int32_t part_of(Point way, Point axis) { return way.x * axis.x + way.y * axis.y; }
};

template <class Visit>
void for_each_quarter(Point eye, Visit&& visit) {
    unrolled<4>([&](auto side) { visit(Quarter<directions[decltype(side)::value]>{eye}); });
}

/// Follows a beam through the tiles that are in `bounds`, which hold the eye, and at most `radius` from it.
/// Calls `see(first, last, depth)` for each run of columns that is seen; it is empty where `first` is past `last`.
template <TileGraph Map, Direction Side, class See>
void cast_beam(const Map& map, Quarter<Side> quarter, Beam whole, Rect bounds, std::int64_t radius, See see) {
    const Point last_tile{bounds.right() - 1, bounds.bottom() - 1};
    const std::int32_t deepest = larger(quarter.depth_of(bounds.origin()), quarter.depth_of(last_tile));
    std::int64_t lowest = quarter.column_of(bounds.origin());
    std::int64_t highest = quarter.column_of(last_tile);

    Queue<Beam, 64>::Store store;
    Queue<Beam, 64> beams{store};
    for (beams.push(whole); !beams.empty();) {
        const Beam before = beams.pop();
        const Beam beam{before.low.in_next_row(), before.high.in_next_row(), before.depth + 1};
        if (beam.depth > deepest) return;
        // Beams come by rising depth, so the circle only ever closes in.
        const std::int64_t widest_squared = radius * radius - std::int64_t{beam.depth} * beam.depth;
        while (lowest < 0 && lowest * lowest > widest_squared) ++lowest;
        while (highest > 0 && highest * highest > widest_squared) --highest;

        const std::int32_t first = larger(beam.low.column, static_cast<std::int32_t>(lowest));
        const std::int32_t last = smaller(-beam.high.column, static_cast<std::int32_t>(highest));
        const auto is_clear = [&](std::int32_t column) WARREN_INLINE_LAMBDA {
            return lets_light_through(map, quarter.tile(column, beam.depth));
        };
        std::int32_t first_seen = first;
        std::int32_t last_seen = last;
        for (std::int32_t column = first; column <= last; ++column) {
            if (!is_clear(column)) continue;
            // A run of clear tiles lets a part of the beam go on.
            Beam onward = beam;
            if (column == first) {
                first_seen = larger(first, beam.low.first_centre());
            } else {
                onward.low = BeamEdge::beside(column, beam.depth);
            }
            do {
                ++column;
            } while (column <= last && is_clear(column));
            if (column > last) {
                last_seen = smaller(last, -beam.high.first_centre());
            } else {
                onward.high = BeamEdge::beside(1 - column, beam.depth);
            }
            beams.push(onward);
        }
        see(first_seen, last_seen, beam.depth);
    }
}

}  // namespace warren::detail
