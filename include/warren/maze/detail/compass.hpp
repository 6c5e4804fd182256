// Stepping from cell to cell without working out each one's column and row.
#pragma once

#include <warren/topology/topology.hpp>

#include <array>
#include <concepts>
#include <cstddef>

namespace warren::detail {

// On hexagons and triangles, where an exit leads depends on whether the cell's column and row are odd. That is the
// cell's phase. Finding it from the cell's number takes a division, but an exit always changes it in the same way, so a
// walker can carry it along. It is kept shifted, so that adding an exit gives a place in a table of strides:
//
//     bit 4         the row is odd
//     bit 3         the column is odd
//     bits 2 to 0   free for an exit
inline constexpr unsigned odd_column = 8;
inline constexpr unsigned odd_row = 16;
inline constexpr unsigned phase_bits = odd_column | odd_row;

struct Cursor {
    Index cell = 0;
    /// 0 on cells that have no use for it.
    unsigned phase = 0;
};

template <class Cells>
constexpr unsigned phase_of(Point place) {
    constexpr Size period = Cells::period();
    return odd_column * static_cast<unsigned>(place.x & (period.width - 1)) +
           odd_row * static_cast<unsigned>(place.y & (period.height - 1));
}

/// Which bits of the phase each exit of a place flips, as a table that fits a register: exit n's are shifted up by 2n.
template <class Cells>
constexpr unsigned flips_from(Point from) {
    unsigned flips = 0;
    for (Exit side = 0; side < Cells::max_exits; ++side) {
        flips |= (phase_of<Cells>(from) ^ phase_of<Cells>(Cells::beyond(from, side))) << 2 * side;
    }
    return flips;
}

/// A lattice of rows that repeats after at most two cells each way, and whose exits flip the same bits from any cell.
template <class T>
concept Alternating = Lattice<T> && !UniformLattice<T> && std::derived_from<T, Rows> && requires(Point at, Exit side) {
    { T::beyond(at, side) } -> std::same_as<Point>;
    requires T::period().width <= 2 && T::period().height <= 2 && T::max_exits <= odd_column;
    requires flips_from<T>({1, 0}) == flips_from<T>({0, 0}) && flips_from<T>({0, 1}) == flips_from<T>({0, 0}) &&
                     flips_from<T>({1, 1}) == flips_from<T>({0, 0});
};

/// Moves a Cursor through exits. On most cells it only asks the topology.
template <Topology Cells>
class Compass {
public:
    explicit Compass(const Cells& topology) : topology_(topology) {}

    [[nodiscard]] const Cells& topology() const { return topology_; }
    [[nodiscard]] static Cursor at(Index cell) { return {cell}; }
    [[nodiscard]] WARREN_INLINE Cursor beyond(Cursor from, Exit side) const {
        return {topology_.neighbour(from.cell, side)};
    }
    [[nodiscard]] WARREN_INLINE std::ptrdiff_t stride(Cursor from, Exit side) const
        requires Lattice<Cells>
    {
        return topology_.stride(from.cell, side);
    }

private:
    HeldTopology<Cells> topology_;
};

/// Carries the phase along, which saves a generator a quarter of its time.
template <Topology Cells>
    requires Alternating<Cells>
class Compass<Cells> {
public:
    explicit Compass(const Cells& topology) : topology_(topology) {
        for_each_point(Rect{0, 0, Cells::period().width, Cells::period().height}, [&](Point from) {
            for (Exit side = 0; side < Cells::max_exits; ++side) {
                const Point to = Cells::beyond(from, side);
                strides_[phase_of<Cells>(from) + side] = (to.y - from.y) * topology.size().width + to.x - from.x;
            }
        });
    }

    [[nodiscard]] const Cells& topology() const { return topology_; }
    [[nodiscard]] WARREN_INLINE Cursor at(Index cell) const {
        return {cell, phase_of<Cells>(topology_.place_of(cell))};
    }
    [[nodiscard]] WARREN_INLINE Cursor beyond(Cursor from, Exit side) const {
        constexpr unsigned flips = flips_from<Cells>({0, 0});
        const unsigned flipped = flips >> 2 * side & phase_bits;
        return {from.cell + static_cast<Index>(stride(from, side)), from.phase ^ flipped};
    }
    [[nodiscard]] WARREN_INLINE std::ptrdiff_t stride(Cursor from, Exit side) const {
        return strides_[std::size_t{from.phase} + side];
    }

private:
    HeldTopology<Cells> topology_;
    std::array<std::ptrdiff_t, phase_bits + odd_column> strides_{};  // By phase plus exit.
};

}  // namespace warren::detail
