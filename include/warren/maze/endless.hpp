// A maze that covers every 32-bit coordinate, seen through a window.
#pragma once

#include <warren/maze/backtracker.hpp>
#include <warren/maze/detail/endless_chunks.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace warren {

/// One perfect maze of 2^32 by 2^32 cells.
///
/// The rule: see endless_chunks.hpp for the chunks and their doors. `carver` makes the maze inside each chunk, from a
/// seed that depends on the chunk's place.
template <MazeGenerator<detail::endless::ChunkCells> Carver = Backtracker>
struct Endless {
    /// Gives the maze its texture. Any generator will do that makes a perfect maze on any topology.
    Carver carver = {};
};

template <class Carver>
Endless(Carver) -> Endless<Carver>;

namespace detail::endless {

/// The exits of each cell in the box around a chunk with these edges, which are in the order of the directions.
inline ChunkCells::Exits exits_within(const std::array<Edge, 4>& edges) {
    // A bit a cell, and an empty row above and below.
    std::array<std::uint64_t, box + 2> rows{};
    std::fill_n(rows.begin() + 1 + sway, pitch, ((std::uint64_t{1} << pitch) - 1) << sway);
    for (const Direction side : directions) {
        for (std::int32_t along = 0; along < pitch; ++along) {
            // Each cell between the edge and its straight line changes hands.
            const std::int32_t shift = edges[static_cast<std::size_t>(side)].shifts[static_cast<std::size_t>(along)];
            for (std::int32_t depth = smaller(shift, 0); depth < larger(shift, 0); ++depth) {
                const Point at = beside(side, along, depth);
                rows[static_cast<std::size_t>(at.y) + 1] ^= std::uint64_t{1} << at.x;
            }
        }
    }
    ChunkCells::Exits exits;
    for (std::size_t y = 0; y < box; ++y) {
        const std::uint64_t row = rows[y + 1];
        const std::array<std::uint64_t, 4> open{row & rows[y], row & row >> 1U, row & rows[y + 2], row & row << 1U};
        for (std::size_t x = 0; x < box; ++x) {
            exits[y * box + x] = static_cast<std::uint8_t>((open[0] >> x & 1U) | (open[1] >> x & 1U) << 1U |
                                                           (open[2] >> x & 1U) << 2U | (open[3] >> x & 1U) << 3U);
        }
    }
    return exits;
}

/// Adds a chunk's doors to the masks of a window, in which the chunk's box has its top left at `corner`.
template <class Carver>
Result<void> add_chunk(Maze<SquareCells>& window, Point corner, Point chunk, const Carver& carver, Seed seed) {
    std::array<Edge, 4> edges;
    for (const Direction side : directions) {
        edges[static_cast<std::size_t>(side)] = edge_of(chunk, side, seed.child("edges"));
    }
    const ChunkCells::Exits exits = exits_within(edges);
    const ChunkCells cells{exits};
    auto inside = *Maze<ChunkCells>::make(cells);
    WARREN_TRY(carve_with(carver, inside, seed.child("chunks").child(chunk)));
    const auto masks = inside.masks();
    for (const Direction side : doors_of(chunk, seed.child("doors"))) {
        const Edge& edge = edges[static_cast<std::size_t>(side)];
        const std::int32_t depth = edge.shifts[static_cast<std::size_t>(edge.door)] -
                                   (side == Direction::east || side == Direction::south ? 1 : 0);
        masks[cells.index_of(beside(side, edge.door, depth))] |= DoorMask{side}.bits();
    }

    const SquareCells& seen = window.topology();
    const Rect shared = Rect::at(corner, cells.size()).clipped(Rect::at({}, seen.size()));
    for (Point at = shared.origin(); at.y < shared.bottom(); ++at.y) {
        const std::uint8_t* from = &masks[cells.index_of(at - corner)];
        std::uint8_t* to = &window.masks()[seen.index_of(at)];
        for (std::int32_t x = 0; x < shared.width; ++x) to[x] |= from[x];
    }
    return {};
}

/// Turns the bits that lead out of a window into Openings.
template <Topology Cells>
void open_rim(Maze<Cells>& window) {
    const auto masks = window.masks();
    for_each_run(window.topology(), 0, window.cell_count(), [&](Index begin, Index end, ExitMask exits) {
        for (Index cell = begin; cell < end && exits != DoorMask::all.bits(); ++cell) {
            for_each_bit(masks[cell] & ~exits, [&](Exit side) { window.open(cell, side); });
            masks[cell] &= static_cast<std::uint8_t>(exits);
        }
    });
}

}  // namespace detail::endless

/// The cells of the endless maze that lie in `window`, whose top left becomes 0,0. Doors that lead out are Openings.
/// Routes may leave the window and come back, so it is `Soundness::consistent` but seldom connected in itself. Takes
/// time for the window and the chunks of 32x32 that it touches, wherever it lies, and keeps nothing between calls.
template <class Carver>
[[nodiscard]] Result<Maze<SquareCells>> generate(const Endless<Carver>& endless, Rect window, Seed seed) {
    using namespace detail::endless;
    WARREN_TRY(detail::require_size("maze: the window's size", window.size()));
    if (window.x > INT32_MAX - (window.width - 1) || window.y > INT32_MAX - (window.height - 1)) {
        return make_error(ErrorCode::invalid_argument, "maze: the window ", window,
                          " reaches past the last coordinate, ", INT32_MAX);
    }
    auto maze = Maze<SquareCells>::make(SquareCells{window.size()});
    WARREN_TRY(maze);
    const std::int64_t left = std::int64_t{window.x} - INT32_MIN;
    const std::int64_t top = std::int64_t{window.y} - INT32_MIN;
    const auto chunk_at = [](std::int64_t cell) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(cell / pitch, 0, plane.width - 1));
    };
    for (std::int32_t y = chunk_at(top - sway); y <= chunk_at(top + window.height - 1 + sway); ++y) {
        for (std::int32_t x = chunk_at(left - sway); x <= chunk_at(left + window.width - 1 + sway); ++x) {
            const Point corner{static_cast<std::int32_t>(std::int64_t{x} * pitch - sway - left),
                               static_cast<std::int32_t>(std::int64_t{y} * pitch - sway - top)};
            WARREN_TRY(add_chunk(*maze, corner, {x, y}, endless.carver, seed));
        }
    }
    open_rim(*maze);
    return maze;
}

}  // namespace warren
