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

/// The columns of one row, from `first` to `last`. There are none where `first` is past `last`.
struct Columns {
    std::int32_t first;
    std::int32_t last;

    [[nodiscard]] constexpr bool empty() const { return first > last; }

    /// Those that are at most `radius` from the eye. The tiles that this leaves out can hide none that it keeps.
    [[nodiscard]] WARREN_INLINE constexpr Columns within(std::int64_t radius, std::int64_t depth) const {
        const std::int64_t widest_squared = radius * radius - depth * depth;
        Columns kept = *this;
        if (widest_squared >= depth * depth) return kept;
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
    const bool is_first_clear = is_clear(row.first);
    const bool is_last_clear = is_clear(row.last);
    // Only a tile at an end can have its centre outside the beam.
    see(row.first + (is_first_clear & (beam.low.first_centre() > row.first)),
        row.last - (is_last_clear & (-beam.high.first_centre() < row.last)), beam.depth);
    if (!is_first_clear) {
        do {
            if (++row.first > row.last) return false;
        } while (!is_clear(row.first));
        beam.low = BeamEdge::beside(row.first, beam.depth);
    }
    if (!is_last_clear) {
        while (!is_clear(--row.last)) continue;
        beam.high = BeamEdge::beside(-row.last, beam.depth);
    }
    for (std::int32_t column = row.first + 1; column < row.last; ++column) {
        if (is_clear(column)) [[likely]]
            continue;
        split_off.push({beam.low, BeamEdge::beside(1 - column, beam.depth), beam.depth});
        while (!is_clear(++column)) continue;
        beam.low = BeamEdge::beside(column, beam.depth);
    }
    return true;
}

/// Follows a beam through the tiles that are in `bounds`, which hold the eye, and at most `radius` from it.
/// Calls `see(first, last, depth)` for each run of columns that is seen; it is empty where `first` is past `last`.
template <TileGraph Map, Direction Side, class See>
void cast_beam(const Map& map, Quarter<Side> quarter, Beam beam, Rect bounds, std::int32_t radius, See see) {
    const Point last_tile{bounds.right() - 1, bounds.bottom() - 1};
    const std::int32_t deepest = larger(quarter.depth_of(bounds.origin()), quarter.depth_of(last_tile));
    const Columns all{quarter.column_of(bounds.origin()), quarter.column_of(last_tile)};
    const auto is_clear = [&](std::int32_t column) WARREN_INLINE_LAMBDA {
        return lets_light_through(map, quarter.tile(column, beam.depth));
    };
    Beams::Store store;
    Beams split_off{store};
    for (;; beam = split_off.pop_newest()) {
        while (beam.depth < deepest) {
            beam = {beam.low.in_next_row(), beam.high.in_next_row(), beam.depth + 1};
            const Columns lit{larger(beam.low.column, all.first), smaller(-beam.high.column, all.last)};
            const Columns row = lit.within(radius, beam.depth);
            if (row.empty() || !cross_row(beam, row, split_off, is_clear, see)) break;
        }
        if (split_off.empty()) return;
    }
}

}  // namespace warren::detail
