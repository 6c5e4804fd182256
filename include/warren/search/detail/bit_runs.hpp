// Setting a line of bits in a BitGrid. The line lies inside the grid, or has a length of 0 or less.
#pragma once

#include <warren/grid/bit_grid.hpp>

#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// From `first` eastward, a word at a time.
WARREN_INLINE void set_row_run(BitGrid& bits, Point first, std::int32_t length) {
    constexpr std::int32_t word_bits = BitGrid::word_bits;
    for (std::int32_t x = first.x; x < first.x + length;) {
        const std::int32_t skipped = x & (word_bits - 1);
        const std::int32_t count = smaller(first.x + length - x, word_bits - skipped);
        bits.row(first.y)[static_cast<std::size_t>(x) / word_bits] |= ~BitGrid::Word{0} >> (word_bits - count)
                                                                                               << skipped;
        x += count;
    }
}

/// From `first` southward.
WARREN_INLINE void set_column_run(BitGrid& bits, Point first, std::int32_t length) {
    if (length <= 0) return;
    const auto x = static_cast<std::size_t>(first.x);
    const auto top = bits.row(first.y);
    BitGrid::Word* const column = &top[x / BitGrid::word_bits];
    for (std::size_t row = 0; row < static_cast<std::size_t>(length); ++row) {
        column[row * top.size()] |= BitGrid::Word{1} << x % BitGrid::word_bits;
    }
}

}  // namespace warren::detail
