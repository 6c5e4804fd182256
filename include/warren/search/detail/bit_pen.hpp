// Setting lines of bits in a BitGrid.
#pragma once

#include <warren/grid/bit_grid.hpp>

#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// Each line lies inside the grid, or has a length of 0 or less. The grid has a row, and outlives the pen.
class BitPen {
public:
    explicit BitPen(BitGrid& bits) : words_(bits.row(0).data()), row_words_(bits.row(0).size()) {}

    WARREN_INLINE void eastward(Point first, std::int32_t length) const {
        if (length <= 0) return;
        Word* word = word_of(first);
        Word onward = all << bit_of(first);
        const std::size_t last_bit = bit_of(first) + static_cast<std::size_t>(length) - 1;
        for (std::size_t left = last_bit / word_bits; left > 0; --left, onward = all) *word++ |= onward;
        *word |= onward & all >> (word_bits - 1 - last_bit % word_bits);
    }

    WARREN_INLINE void southward(Point first, std::int32_t length) const {
        if (length <= 0) return;
        Word* const column = word_of(first);
        const std::size_t past = static_cast<std::size_t>(length) * row_words_;
        for (std::size_t word = 0; word < past; word += row_words_) column[word] |= Word{1} << bit_of(first);
    }

private:
    using Word = BitGrid::Word;
    static constexpr std::size_t word_bits = BitGrid::word_bits;
    static constexpr Word all = ~Word{0};

    static std::size_t bit_of(Point point) { return static_cast<std::size_t>(point.x) % word_bits; }
    [[nodiscard]] Word* word_of(Point point) const {
        return words_ + static_cast<std::size_t>(point.y) * row_words_ + static_cast<std::size_t>(point.x) / word_bits;
    }

    Word* words_;
    std::size_t row_words_;
};

}  // namespace warren::detail
