// Setting lines of bits in a BitGrid.
#pragma once

#include <warren/grid/bit_grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// Each line lies inside the grid, or has a length of 0. The grid has a row, and outlives the pen.
class BitPen {
public:
    explicit BitPen(BitGrid& bits)
        : words_(bits.row(0).data()), row_words_(bits.row(0).size()), height_(bits.size().height) {}

    WARREN_INLINE void eastward(Point first, std::int32_t length) const {
        const Point last{first.x + length - 1, first.y};
        if (static_cast<Index>(first.x ^ last.x) < word_bits) [[likely]] {
            *word_of(first) |= (Word{2} << bit_of(last)) - (Word{1} << bit_of(first));
        } else if (length > 0) {
            *word_of(first) |= all << bit_of(first);
            std::fill(word_of(first) + 1, word_of(last), all);
            *word_of(last) |= (Word{2} << bit_of(last)) - 1;
        }
    }

    /// Marks where a southward line begins and where it is over, which takes no loop. Such lines must not overlap.
    WARREN_INLINE void mark_southward(Point first, std::int32_t length) const {
        const Word bit = Word{1} << bit_of(first);
        if (first.y + length < height_) [[likely]] {
            Word* const top = word_of(first);
            *top ^= bit;
            top[static_cast<Index>(length) * row_words_] ^= bit;
        } else if (length > 0) {
            *word_of(first) ^= bit;
        }
    }

    /// Draws the lines that were marked. The area holds all the marks, and its rows hold no other bits.
    void draw_marked(Rect area) const {
        const std::size_t past = static_cast<std::size_t>(area.height) * row_words_;
        for (Word* top = word_of(area.origin()); top <= word_of({area.right() - 1, area.y}); ++top) {
            Word lines = 0;
            for (std::size_t word = 0; word < past; word += row_words_) top[word] = lines ^= top[word];
        }
    }

private:
    using Word = BitGrid::Word;
    static constexpr std::size_t word_bits = BitGrid::word_bits;
    static constexpr Word all = ~Word{0};

    static std::size_t bit_of(Point point) { return static_cast<Index>(point.x) % word_bits; }
    [[nodiscard]] Word* word_of(Point point) const {
        return words_ + static_cast<Index>(point.y) * row_words_ + static_cast<Index>(point.x) / word_bits;
    }

    Word* words_;
    std::size_t row_words_;
    std::int32_t height_;
};

}  // namespace warren::detail
