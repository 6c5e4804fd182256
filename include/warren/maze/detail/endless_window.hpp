// Carving the chunks of the endless maze, and copying them into a window.
#pragma once

#include <warren/maze/detail/endless_chunks.hpp>
#include <warren/maze/generate.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail::endless {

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
inline void open_rim(Maze<SquareCells>& window) {
    const auto masks = window.masks();
    for_each_run(window.topology(), 0, window.cell_count(), [&](Index begin, Index end, ExitMask exits) {
        for (Index cell = begin; cell < end && exits != DoorMask::all.bits(); ++cell) {
            for_each_bit(masks[cell] & ~exits, [&](Exit side) { window.open(cell, side); });
            masks[cell] &= static_cast<std::uint8_t>(exits);
        }
    });
}

}  // namespace warren::detail::endless
