// One step of a cellular automaton, 64 tiles at a time.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/grid/bit_grid.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace warren {

/// Which tiles are wall after a step. Bit n of a mask stands for having n walls among the eight neighbours. The
/// default, B5678/S45678, makes each tile what most of the nine tiles around it are.
struct CaveRule {
    /// When floor becomes wall. 0 to 511.
    std::uint16_t birth = 0b1'1110'0000;
    /// When wall stays wall. 0 to 511.
    std::uint16_t survival = 0b1'1111'0000;

    /// Reads the usual notation, such as "B678/S345678".
    [[nodiscard]] static Result<CaveRule> from_text(std::string_view text) {
        std::string_view rest = text;
        CaveRule rule{0, 0};
        const auto take = [&](std::string_view letters) {
            const bool found = !rest.empty() && letters.find(rest.front()) != std::string_view::npos;
            if (found) rest.remove_prefix(1);
            return found;
        };
        const auto take_counts = [&](std::string_view letters, std::uint16_t& mask) {
            if (!take(letters)) return false;
            for (; !rest.empty() && rest.front() >= '0' && rest.front() <= '8'; rest.remove_prefix(1)) {
                mask |= static_cast<std::uint16_t>(1U << static_cast<unsigned>(rest.front() - '0'));
            }
            return true;
        };
        if (take_counts("Bb", rule.birth) && take("/") && take_counts("Ss", rule.survival) && rest.empty()) return rule;
        return make_error(ErrorCode::invalid_argument, "tiles: the rule \"", text,
                          "\" must be like B5678/S45678, with counts from 0 to 8");
    }

    friend constexpr bool operator==(CaveRule, CaveRule) = default;
};

namespace detail {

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

}  // namespace detail

/// Applies the rule to every tile at once, in place. A set bit is wall, and so is everything outside the grid.
/// O(tiles) time, and twelve rows of scratch.
inline void cave_step(BitGrid& walls, CaveRule rule = {}) {
    using Word = BitGrid::Word;
    using detail::BitSums;
    if (walls.size().area() == 0) return;
    if (rule == CaveRule{}) {
        detail::step_automaton(walls, [](Word /*tiles*/, BitSums low, BitSums high) WARREN_INLINE_LAMBDA {
            return (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
        });
        return;
    }

    // The outcome for each count of the nine, as a word of equal bits. A wall counts itself.
    std::array<Word, 10> born{};
    std::array<Word, 10> survives{};
    for (unsigned count = 0; count < 9; ++count) {
        born[count] = Word{0} - (unsigned{rule.birth} >> count & 1U);
        survives[count + 1] = Word{0} - (unsigned{rule.survival} >> count & 1U);
    }
    detail::step_automaton(walls, [=](Word tiles, BitSums low, BitSums high) WARREN_INLINE_LAMBDA {
        const auto pick = [](Word where, Word set, Word clear) { return clear ^ ((set ^ clear) & where); };
        const auto pair = [&](std::size_t even) WARREN_INLINE_LAMBDA {
            return pick(low.ones, pick(tiles, survives[even + 1], born[even + 1]),
                        pick(tiles, survives[even], born[even]));
        };
        const Word twos = low.twos ^ high.ones;
        const Word carry = low.twos & high.ones;
        const Word below_eight = pick(carry ^ high.twos, pick(twos, pair(6), pair(4)), pick(twos, pair(2), pair(0)));
        return pick(carry & high.twos, pair(8), below_eight);
    });
}

}  // namespace warren
