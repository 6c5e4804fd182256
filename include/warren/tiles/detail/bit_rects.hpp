// Testing, filling and widening parts of a BitGrid, a word at a time.
#pragma once

#include <warren/grid/bit_grid.hpp>

#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// Calls `visit(column, mask)` for each column of words that the rectangle has bits in.
template <class Visit>
WARREN_INLINE void for_each_word_column(Rect part, Visit&& visit) {
    constexpr BitGrid::Word all = ~BitGrid::Word{0};
    constexpr std::int32_t bits = BitGrid::word_bits;
    for (std::int32_t first = part.x / bits * bits; first < part.right(); first += bits) {
        visit(static_cast<std::size_t>(first / bits),
              all << larger(part.x - first, 0) & all >> larger(first + bits - part.right(), 0));
    }
}

/// Sets the bits of the rectangle, as far as it lies in the grid.
inline void set_bits(BitGrid& bits, Rect part) {
    part = part.clipped(Rect::at({}, bits.size()));
    for_each_word_column(part, [&](std::size_t column, BitGrid::Word mask) {
        for (std::int32_t y = part.y; y < part.bottom(); ++y) bits.row(y)[column] |= mask;
    });
}

/// Whether the rectangle lies in the grid, and has no set bit.
inline bool is_clear(const BitGrid& bits, Rect part) {
    if (!Rect::at({}, bits.size()).contains(part)) return false;
    BitGrid::Word found = 0;
    for_each_word_column(part, [&](std::size_t column, BitGrid::Word mask) {
        for (std::int32_t y = part.y; y < part.bottom(); ++y) found |= bits.row(y)[column] & mask;
    });
    return found == 0;
}

/// Calls `visit` with each of the four outermost lines of a grid.
void for_each_rim_side(Size size, auto visit) {
    for (const Rect side : {Rect{0, 0, size.width, 1}, Rect{0, size.height - 1, size.width, 1},
                            Rect{0, 0, 1, size.height}, Rect{size.width - 1, 0, 1, size.height}}) {
        visit(side);
    }
}

inline void set_rim(BitGrid& bits) {
    for_each_rim_side(bits.size(), [&](Rect side) { set_bits(bits, side); });
}

template <class T>
void fill_rim(Grid<T>& grid, T value) {
    for_each_rim_side(grid.size(), [&](Rect side) { grid.fill(side, value); });
}

constexpr Rect tile_at(Point point) { return Rect::at(point, {1, 1}); }

}  // namespace warren::detail
