// A rectangle of bits, 64 to a word.
#pragma once

#include <warren/grid/grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace warren {

/// Each row starts a new word, and column x is bit `x % 64` of the row's word `x / 64`.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr std::int32_t word_bits = 64;

    BitGrid() = default;
    /// A negative size, or one past `max_cells`, calls the assert handler. `make` returns an error for it.
    explicit BitGrid(Size size, bool value = false)
        : size_(detail::asserted_grid_size(size)),
          row_words_((static_cast<std::size_t>(size.width) + word_bits - 1) / word_bits),
          words_(row_words_ * static_cast<std::size_t>(size.height), 0) {
        if (value) fill(true);
    }

    [[nodiscard]] static Result<BitGrid> make(Size size, bool value = false) {
        WARREN_TRY(detail::require_grid_size(size));
        return BitGrid{size, value};
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Point point) const { return size_.contains(point); }

    bool operator[](Point point) const { return (words_[word_of(point)] & bit_of(point)) != 0; }

    void set(Point point, bool value = true) {
        Word& word = words_[word_of(point)];
        word = detail::blend(value, word | bit_of(point), word & ~bit_of(point));
    }

    void fill(bool value) {
        std::fill(words_.begin(), words_.end(), value ? ~Word{0} : Word{0});
        if (row_words_ == 0) return;
        for (std::int32_t y = 0; y < size_.height; ++y) row(y).back() &= last_word_mask();
    }

    /// How many bits are set.
    [[nodiscard]] std::int32_t count() const {
        unsigned total = 0;
        for (const Word word : words_) total += detail::bit_count(word);
        return static_cast<std::int32_t>(total);
    }

    /// Bits past the width are zero, and whoever writes words keeps them so: see `last_word_mask`.
    [[nodiscard]] std::span<Word> row(std::int32_t y) WARREN_LIFETIMEBOUND {
        return {words_.data() + row_start(y), row_words_};
    }
    [[nodiscard]] std::span<const Word> row(std::int32_t y) const WARREN_LIFETIMEBOUND {
        return {words_.data() + row_start(y), row_words_};
    }

    /// The bits of a row's last word that lie inside the grid.
    [[nodiscard]] Word last_word_mask() const { return ~Word{0} >> (static_cast<unsigned>(-size_.width) % word_bits); }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    [[nodiscard]] std::size_t row_start(std::int32_t y) const {
        WARREN_ASSERT(y >= 0 && y < size_.height, "the row is outside the grid");
        return static_cast<std::size_t>(y) * row_words_;
    }
    [[nodiscard]] std::size_t word_of(Point point) const {
        WARREN_ASSERT(contains(point), "the point is outside the grid");
        return row_start(point.y) + static_cast<std::size_t>(point.x) / word_bits;
    }
    static Word bit_of(Point point) { return Word{1} << (static_cast<unsigned>(point.x) % word_bits); }

    Size size_;
    std::size_t row_words_ = 0;
    detail::Buffer<Word> words_;
};

}  // namespace warren
