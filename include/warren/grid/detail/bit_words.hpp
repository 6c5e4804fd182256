// Reading a BitGrid 64 bits at a time.
#pragma once

#include <warren/grid/bit_grid.hpp>

#include <bit>
#include <cstdint>

namespace warren::detail {

/// Calls `visit(first, word)` for each word that is not zero, row by row. Bit 0 stands for the point `first`.
template <class Visit>
void for_each_set_word(const BitGrid& bits, Visit&& visit) {
    for (std::int32_t y = 0; y < bits.size().height; ++y) {
        Point first{0, y};
        for (const BitGrid::Word word : bits.row(y)) {
            if (word != 0) visit(first, word);
            first.x += BitGrid::word_bits;
        }
    }
}

/// Calls `visit` with each set bit's point, row by row.
template <class Visit>
void for_each_set_point(const BitGrid& bits, Visit&& visit) {
    for_each_set_word(bits, [&](Point first, BitGrid::Word word) {
        for_each_bit(word, [&](unsigned bit) { visit(first + Point{static_cast<std::int32_t>(bit), 0}); });
    });
}

/// From the lowest set bit of a word that is not zero to its highest, bit 0 standing for the point `first`.
constexpr Rect span_of(BitGrid::Word word, Point first) {
    const std::int32_t skipped = std::countr_zero(word);
    return {first.x + skipped, first.y, BitGrid::word_bits - std::countl_zero(word) - skipped, 1};
}

}  // namespace warren::detail
