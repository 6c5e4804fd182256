// Stepping from cell to cell without working out each one's column and row.
#pragma once

#include <warren/topology/topology.hpp>

#include <array>
#include <concepts>
#include <cstddef>

namespace warren::detail {

/// A cell, and what a Compass remembers about it.
struct Cursor {
    Index cell = 0;
    unsigned phase = 0;
};

/// A place's column and row within a pattern that repeats after at most two cells each way, in bits 3 and 4.
template <class Cells>
constexpr unsigned phase_of(Point place) {
    constexpr Size period = Cells::period();
    return 8 * static_cast<unsigned>((place.x & (period.width - 1)) + 2 * (place.y & (period.height - 1)));
}

/// For each exit of a place, in two bits from bit 3 up, which bits of the phase it flips.
template <class Cells>
constexpr unsigned flips_from(Point from) {
    unsigned flips = 0;
    for (Exit side = 0; side < Cells::max_exits; ++side) {
        flips |= (phase_of<Cells>(from) ^ phase_of<Cells>(Cells::beyond(from, side))) << 2 * side;
    }
    return flips;
}

/// A lattice of rows with such a pattern, in which an exit always changes the phase alike: hexagons and triangles.
template <class T>
concept Alternating = Lattice<T> && !UniformLattice<T> && std::derived_from<T, Rows> && requires(Point at, Exit side) {
    { T::beyond(at, side) } -> std::same_as<Point>;
    requires T::period().width <= 2 && T::period().height <= 2 && T::max_exits <= 8;
    requires flips_from<T>({1, 0}) == flips_from<T>({0, 0}) && flips_from<T>({0, 1}) == flips_from<T>({0, 0}) &&
                     flips_from<T>({1, 1}) == flips_from<T>({0, 0});
};

/// Answers as its topology does.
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

/// Carries the phase along, which saves each step a division.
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
        return {from.cell + static_cast<Index>(stride(from, side)), from.phase ^ (flips >> 2 * side & 24U)};
    }
    [[nodiscard]] WARREN_INLINE std::ptrdiff_t stride(Cursor from, Exit side) const {
        return strides_[std::size_t{from.phase} + side];
    }

private:
    HeldTopology<Cells> topology_;
    std::array<std::ptrdiff_t, 32> strides_{};
};

}  // namespace warren::detail
