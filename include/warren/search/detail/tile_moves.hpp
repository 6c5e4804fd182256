// The moves of A* on tiles: which are worth trying, and how much each adds to the estimated length of a route.
//
// Moves are numbered clockwise from north, 0 to 7, and the odd ones are diagonal. A mask has a bit for each.
#pragma once

#include <warren/core/geometry.hpp>

#include <array>
#include <cstdint>
#include <numbers>

namespace warren::detail {

inline constexpr std::array<Point, 8> move_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
inline constexpr unsigned move_bits = 3;
inline constexpr unsigned all_moves = 0b1111'1111;
inline constexpr unsigned straight_moves = 0b0101'0101;

// Lengths have 32 bits of fraction, so that no floating point decides a route.
inline constexpr std::uint64_t straight_length = std::uint64_t{1} << 32U;
inline constexpr std::uint64_t diagonal_length = 6'074'001'000;  // That times the square root of 2.

/// The shortest way across open ground.
struct Beeline {
    std::int32_t straights;
    std::int32_t diagonals;

    [[nodiscard]] constexpr std::uint64_t length() const {
        return static_cast<std::uint64_t>(straights) * straight_length +
               static_cast<std::uint64_t>(diagonals) * diagonal_length;
    }

    /// The length as callers are given it. Two statements, so that no compiler fuses them and rounds otherwise.
    [[nodiscard]] constexpr double in_tiles() const {
        const double slanted = diagonals * std::numbers::sqrt2;
        return slanted + straights;
    }
};

struct FourWay {
    /// What a move can add to the estimate. `detour` says which.
    static constexpr std::array<std::uint64_t, 2> detours{0, 2 * straight_length};

    static constexpr Beeline beeline(Point away) { return {magnitude(away.x) + magnitude(away.y), 0}; }
    static constexpr unsigned detour(Beeline before, unsigned /*move*/, Beeline after) {
        return after.straights > before.straights;
    }
    static constexpr unsigned legal(unsigned open) { return open & straight_moves; }
    static constexpr unsigned worthwhile(unsigned /*open*/, unsigned /*arrival*/) { return straight_moves; }
};

struct EightWay {
    /// A move and the beeline after it, less the beeline before it, is always one of these.
    static constexpr std::array<std::uint64_t, 6> detours{0,
                                                          Beeline{2, -1}.length(),
                                                          Beeline{-2, 2}.length(),
                                                          Beeline{0, 1}.length(),
                                                          Beeline{2, 0}.length(),
                                                          Beeline{0, 2}.length()};

    static constexpr Beeline beeline(Point away) {
        const std::int32_t across = magnitude(away.x);
        const std::int32_t down = magnitude(away.y);
        return {magnitude(across - down), smaller(across, down)};
    }

    static constexpr unsigned detour(Beeline before, unsigned move, Beeline after) {
        const auto diagonal = static_cast<std::int32_t>(move % 2);
        const std::int32_t straights = after.straights - before.straights + 1 - diagonal;
        const std::int32_t diagonals = after.diagonals - before.diagonals + diagonal;
        return detour_numbers[static_cast<unsigned>(2 * (straights + 2) + diagonals)];
    }

    /// A diagonal needs the straight moves on both sides of it.
    static constexpr unsigned legal(unsigned open) {
        return open & (straight_moves | (turned(open, 1) & turned(open, -1)));
    }

    /// Harabor and Grastien's pruning: of equally short routes only the one with its diagonals first is followed. So
    /// a route fans out after a diagonal, and after a straight move it turns only around a wall that it just passed.
    static constexpr unsigned worthwhile(unsigned open, unsigned arrival) {
        const unsigned shut = turned(~open, -static_cast<int>(arrival));
        const unsigned after_straight =
            ahead | if_shut(shut, back_right, right | ahead_right) | if_shut(shut, back_left, left | ahead_left);
        return turned(blend(arrival % 2 == 1, fan, after_straight), static_cast<int>(arrival));
    }

protected:
    // Moves as a walker sees them who has just made move 0.
    static constexpr unsigned ahead = 1U << 0U;
    static constexpr unsigned ahead_right = 1U << 1U;
    static constexpr unsigned right = 1U << 2U;
    static constexpr unsigned back_right = 1U << 3U;
    static constexpr unsigned back_left = 1U << 5U;
    static constexpr unsigned left = 1U << 6U;
    static constexpr unsigned ahead_left = 1U << 7U;
    static constexpr unsigned fan = ahead_left | ahead | ahead_right;

    static constexpr unsigned if_shut(unsigned shut, unsigned move, unsigned then) {
        return (shut & move) / move * then;
    }

    /// Each move of a mask, turned clockwise.
    static constexpr unsigned turned(unsigned moves, int eighths) {
        const unsigned shifted = (moves & all_moves) << static_cast<unsigned>(eighths) % 8;
        return (shifted | shifted >> 8U) & all_moves;
    }

private:
    /// Which of the `detours` has s straights and d diagonals, at 2 * (s + 2) + d. No two of them share a place.
    static constexpr std::array<std::uint8_t, 9> detour_numbers{0, 0, 2, 0, 0, 3, 5, 1, 4};
};

/// Eight ways, where a diagonal needs only its two ends open.
struct CuttingCorners : EightWay {
    static constexpr unsigned legal(unsigned open) { return open; }

    /// The same pruning. A route now turns around a wall as soon as it is beside it.
    static constexpr unsigned worthwhile(unsigned open, unsigned arrival) {
        const unsigned shut = turned(~open, -static_cast<int>(arrival));
        const unsigned after_straight = ahead | if_shut(shut, right, ahead_right) | if_shut(shut, left, ahead_left);
        const unsigned after_diagonal = fan | if_shut(shut, back_right, right) | if_shut(shut, back_left, left);
        return turned(blend(arrival % 2 == 1, after_diagonal, after_straight), static_cast<int>(arrival));
    }
};

}  // namespace warren::detail
