// How the endless maze is cut into chunks, and which of them have a door between them.
//
// Chunks lie on a lattice, numbered from the north-west corner of the plane, but their edges wander so that no straight
// seam shows. Each chunk is a perfect maze, and the doors join the chunks into a tree, so the whole is a tree too.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/rng.hpp>
#include <warren/topology/square_cells.hpp>

#include <array>
#include <cstdint>

namespace warren::detail::endless {

/// Cells from one corner of a chunk to the next.
inline constexpr std::int32_t pitch = 32;
/// How far an edge strays from the straight line.
inline constexpr std::int32_t sway = 6;
/// The side of the square that holds any chunk.
inline constexpr std::int32_t box = pitch + 2 * sway;
/// Every chunk: 2^32 cells each way.
inline constexpr Rect plane{0, 0, 1 << 27, 1 << 27};

/// Two halves of a block of chunks, and the door between them: from chunk `door`, which is in `before`, toward `way`.
struct Division {
    Rect before;
    Rect after;
    Point door;
    Direction way;
};

/// Cuts a block of two or more chunks across its longer side, within the middle half.
inline Division divide(Rect block, Seed seed) {
    const bool is_wide = block.width >= block.height;
    const std::int32_t length = is_wide ? block.width : block.height;
    const std::uint64_t bits = scramble(seed.draw(packed(block.origin())) + packed({block.width, block.height}));
    const auto scaled = [](std::uint64_t fraction, std::int32_t bound) {
        return static_cast<std::int32_t>(fraction * static_cast<std::uint64_t>(bound) >> 32U);
    };
    const std::int32_t cut = 1 + length / 4 + scaled(bits >> 32U, length - 1 - length / 4 * 2);
    const std::int32_t along = scaled(bits & UINT32_MAX, is_wide ? block.height : block.width);
    const auto [x, y, width, height] = block;
    if (is_wide)
        return {{x, y, cut, height}, {x + cut, y, width - cut, height}, {x + cut - 1, y + along}, Direction::east};
    return {{x, y, width, cut}, {x, y + cut, width, height - cut}, {x + along, y + cut - 1}, Direction::south};
}

/// The sides on which a chunk has a door, found by dividing the plane down to it: about 56 times, wherever it lies.
inline DoorMask doors_of(Point chunk, Seed seed) {
    DoorMask doors;
    for (Rect block = plane; block.width > 1 || block.height > 1;) {
        const Division division = divide(block, seed);
        if (division.door == chunk) doors = doors.with(division.way);
        if (division.door + division.way == chunk) doors = doors.with(opposite(division.way));
        block = division.before.contains(chunk) ? division.before : division.after;
    }
    return doors;
}

/// The wall between two chunks.
struct Edge {
    /// For each cell along it, how far south or east of the straight line it runs.
    std::array<std::int32_t, pitch> shifts{};
    /// How far along it the door is, if there is one.
    std::int32_t door = 0;
};

/// A random walk that keeps clear of the diagonals through the corners. So edges never meet between corners, and every
/// row or column of a chunk reaches a diagonal, which keeps the chunk in one piece. The rim of the plane is straight.
inline Edge edge_of(Point chunk, Direction side, Seed seed) {
    constexpr std::array<std::int32_t, 8> strides{-2, -1, -1, 0, 0, 1, 1, 2};
    Edge edge;
    if (!plane.contains(chunk + side)) return edge;
    // The two chunks' numbers add up to the same from either side, and to something else at every other edge.
    Rng rng{seed.child(chunk + chunk + side)};
    edge.door = static_cast<std::int32_t>(rng.below(pitch));
    std::int32_t shift = 0;
    for (std::int32_t along = 2; along < pitch - 2; ++along) {
        const std::int32_t room = smaller(sway, smaller(along, pitch - 1 - along) - 1);
        const std::int32_t stride = rng.pick(strides);
        shift += magnitude(shift + stride) > room ? -stride : stride;
        shift = larger(-room, smaller(shift, room));
        edge.shifts[static_cast<std::size_t>(along)] = shift;
    }
    return edge;
}

/// The cell of a chunk's box that lies `depth` cells south or east of one of its sides' straight lines.
constexpr Point beside(Direction side, std::int32_t along, std::int32_t depth) {
    const std::int32_t across = sway + depth + (side == Direction::east || side == Direction::south ? pitch : 0);
    return side == Direction::north || side == Direction::south ? Point{sway + along, across}
                                                                : Point{across, sway + along};
}

/// A chunk's box as a topology. Cells of other chunks have no exits.
class ChunkCells : public Rows {
public:
    using Exits = std::array<std::uint8_t, std::size_t{box} * box>;
    static constexpr Exit max_exits = 4;

    /// Keeps a reference to the table.
    explicit constexpr ChunkCells(const Exits& table) : Rows({box, box}), exits_(&table) {}

    [[nodiscard]] constexpr ExitMask exits(Index cell) const { return (*exits_)[cell]; }
    [[nodiscard]] static constexpr Index neighbour(Index cell, Exit side) { return square.neighbour(cell, side); }
    [[nodiscard]] static constexpr Exit way_back(Index cell, Exit side) { return SquareCells::way_back(cell, side); }
    [[nodiscard]] static constexpr std::ptrdiff_t stride(Index cell, Exit side) { return square.stride(cell, side); }
    [[nodiscard]] static constexpr Index longest_stride() { return box; }

private:
    static constexpr SquareCells square{box, box};

    const Exits* exits_;
};

}  // namespace warren::detail::endless
