// One step of a cellular automaton, 64 tiles at a time.
#pragma once

#include <warren/tiles/detail/automaton.hpp>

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
