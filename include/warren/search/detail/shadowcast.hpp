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

/// The ray at the low side of a beam. The ray at the high side is the same thing seen in a mirror, where column c is
/// -c.
///
/// Its numbers have 48 bits of fraction, and the slope is rounded up. For 8 million rows that error stays below a
/// `hair`, and no true place is within a hair of a tile's side or centre unless it is on it. So every answer is exact.
struct BeamEdge {
    static constexpr unsigned fraction_bits = 48;
    static constexpr std::int64_t tile = std::int64_t{1} << fraction_bits;
    static constexpr std::int64_t hair = tile >> fraction_bits / 2;
    /// A tile in view is no farther aside than it is deep, so no map has one farther aside than this.
    static constexpr std::int32_t widest = 1 << 14;

    std::int64_t place;  // From the low side of the eye's column.
    std::int64_t slope;  // What each row adds to that.

    /// The ray through the low side of a tile, where it passes that tile.
    static constexpr BeamEdge beside(std::int32_t column, std::int32_t depth) {
        return {column * tile, (column * tile - tile / 2) / depth + 1};
    }
    /// The same ray at the eye. It stays inside the quarter.
    static constexpr BeamEdge toward(std::int32_t column, std::int32_t depth) {
        return {tile / 2, larger(beside(column, depth).slope, -tile)};
    }

    /// Goes on to the next row, and gives its column there. It runs along a `rim` that it would cross.
    WARREN_INLINE constexpr std::int32_t advance(std::int64_t rim) {
        place = larger(place + slope, rim);
        return static_cast<std::int32_t>(place >> fraction_bits);
    }

    /// The first column whose centre is in the beam.
    [[nodiscard]] WARREN_INLINE constexpr std::int32_t first_centre() const {
        return static_cast<std::int32_t>((place + tile / 2 - hair) >> fraction_bits);
    }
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

/// The columns of one row, from `first` to `last`. There are none where `first` is past `last`.
struct Columns {
    std::int32_t first;
    std::int32_t last;

    [[nodiscard]] constexpr bool empty() const { return first > last; }

    /// Those that are at most `radius` from the eye. The tiles that this leaves out can hide none that it keeps.
    [[nodiscard]] WARREN_INLINE constexpr Columns within(std::int64_t radius, std::int64_t depth) const {
        const std::int64_t widest_squared = radius * radius - depth * depth;
        Columns kept = *this;
        while (!kept.empty() && std::int64_t{kept.first} * kept.first > widest_squared) ++kept.first;
        while (!kept.empty() && std::int64_t{kept.last} * kept.last > widest_squared) --kept.last;
        return kept;
    }
};

using Beams = Queue<Beam, 64>;

/// Takes a beam through the tiles of its row. It goes on through the last run of clear ones, and its parts in earlier
/// runs go to `split_off`. False if no tile is clear.
template <class IsClear, class See>
WARREN_INLINE bool cross_row(Beam& beam, Columns row, Beams& split_off, IsClear is_clear, const See& see) {
    // Moves the row's first column on to a tile that is clear, or opaque. False if there is none before `past`.
    const auto find = [&](bool clear, std::int32_t past) WARREN_INLINE_LAMBDA {
        while (++row.first < past) {
            if (is_clear(row.first) == clear) return true;
        }
        return false;
    };
    // Only a tile at an end can have its centre outside the beam.
    Columns seen = row;
    if (is_clear(row.first)) {
        seen.first = larger(seen.first, beam.low.first_centre());
    } else if (find(true, row.last + 1)) {
        beam.low = BeamEdge::beside(row.first, beam.depth);
    } else {
        see(seen.first, seen.last, beam.depth);
        return false;
    }
    if (is_clear(row.last)) {
        seen.last = smaller(seen.last, -beam.high.first_centre());
    } else {
        while (!is_clear(--row.last)) continue;
        beam.high = BeamEdge::beside(-row.last, beam.depth);
    }
    see(seen.first, seen.last, beam.depth);
    while (find(false, row.last)) {
        split_off.push({beam.low, BeamEdge::beside(1 - row.first, beam.depth), beam.depth});
        find(true, row.last);
        beam.low = BeamEdge::beside(row.first, beam.depth);
    }
    return true;
}

/// Follows a beam through the tiles that are in `bounds`, which hold the eye, and at most `radius` from it.
/// Calls `see(first, last, depth)` for each run of columns that is seen. Runs never overlap, and an empty one has
/// its `first` just past its `last`. Gives the greatest depth that it came to.
template <TileGraph Map, Direction Side, class See>
std::int32_t cast_beam(const Map& map, Quarter<Side> quarter, Beam beam, Rect bounds, std::int32_t radius, See see) {
    const Point last_tile{bounds.right() - 1, bounds.bottom() - 1};
    const std::int32_t deepest = larger(quarter.depth_of(bounds.origin()), quarter.depth_of(last_tile));
    const std::int64_t low_rim = larger(quarter.column_of(bounds.origin()), -BeamEdge::widest) * BeamEdge::tile;
    const std::int64_t high_rim = larger(-quarter.column_of(last_tile), -BeamEdge::widest) * BeamEdge::tile;
    const std::int32_t deepest_whole_row = radius - radius / 3 - 1;  // Below the radius over the square root of 2.
    const auto is_clear = [&](std::int32_t column) WARREN_INLINE_LAMBDA {
        return lets_light_through(map, quarter.tile(column, beam.depth));
    };
    Beams::Store store;
    Beams split_off{store};
    for (std::int32_t reached = 0;; beam = split_off.pop_newest()) {
        while (beam.depth < deepest) {
            Columns row{beam.low.advance(low_rim), -beam.high.advance(high_rim)};
            if (++beam.depth > deepest_whole_row) [[unlikely]] {
                row = row.within(radius, beam.depth);
            }
            if (row.empty() || !cross_row(beam, row, split_off, is_clear, see)) break;
        }
        reached = larger(reached, beam.depth);
        if (split_off.empty()) return reached;
    }
}

}  // namespace warren::detail
