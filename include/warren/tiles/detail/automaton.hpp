// Counting the walls around 64 tiles at a time.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/grid/bit_grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// 64 sums of three bits each.
struct BitSums {
    BitGrid::Word ones;
    BitGrid::Word twos;
};

WARREN_INLINE constexpr BitSums add_bits(BitGrid::Word a, BitGrid::Word b, BitGrid::Word c) {
    return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
}

/// Replaces each word by `decide(word, low, high)`, the walls among a tile's nine being `low + 2 * high`. Each row is
/// summed across once, and three such sums make the nine.
template <class Decide>
void step_automaton(BitGrid& walls, Decide decide) {
    using Word = BitGrid::Word;
    constexpr std::int32_t block = 2;
    constexpr Word solid = ~Word{0};
    const std::int32_t height = walls.size().height;
    const auto words = static_cast<std::int32_t>(count_of(walls.row(0)));
    const Word inside = walls.last_word_mask();

    struct Line {
        Word* tiles;  // With a word of wall at each end.
        Word* ones;
        Word* twos;
    };
    const std::size_t length = static_cast<std::size_t>(words) + 2;
    Scratch<Word, 1024> store{12 * length};
    std::fill_n(store.data(), 12 * length, solid);
    const auto line = [&](std::size_t number) {
        Word* first = store.data() + 3 * number * length + 1;
        return Line{first, first + length, first + 2 * length};
    };
    const auto copy = [&](std::int32_t y, Line to) WARREN_INLINE_LAMBDA {
        if (y >= height) return static_cast<void>(std::fill_n(to.tiles, words, solid));
        const Word* from = walls.row(y).data();
        in_blocks<block>(words, to.tiles, [=](std::int32_t x) WARREN_INLINE_LAMBDA { return from[x]; });
        to.tiles[words - 1] |= ~inside;
    };
    const auto sum = [&](Line row) WARREN_INLINE_LAMBDA {
        const auto across = [tiles = row.tiles](std::int32_t x) WARREN_INLINE_LAMBDA {
            return add_bits(tiles[x] << 1U | tiles[x - 1] >> 63U, tiles[x] >> 1U | tiles[x + 1] << 63U, tiles[x]);
        };
        in_blocks<block>(words, row.ones, [=](std::int32_t x) WARREN_INLINE_LAMBDA { return across(x).ones; });
        in_blocks<block>(words, row.twos, [=](std::int32_t x) WARREN_INLINE_LAMBDA { return across(x).twos; });
    };

    // A row is copied one turn before it is summed: reading it back at once, shifted by a word, would stall.
    Line above = line(0);
    Line here = line(1);
    Line below = line(2);
    Line coming = line(3);
    copy(0, here);
    copy(1, below);
    sum(here);
    for (std::int32_t y = 0; y < height; ++y) {
        copy(y + 2, coming);
        sum(below);
        Word* out = walls.row(y).data();
        in_blocks<block>(words, out, [=](std::int32_t x) WARREN_INLINE_LAMBDA {
            return decide(here.tiles[x], add_bits(above.ones[x], here.ones[x], below.ones[x]),
                          add_bits(above.twos[x], here.twos[x], below.twos[x]));
        });
        out[words - 1] &= inside;
        coming = std::exchange(above, std::exchange(here, std::exchange(below, coming)));
    }
}

}  // namespace warren::detail
