// The maze of chambers within chambers.
#pragma once

#include <warren/maze/square_rows.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace warren {

/// Divides the maze by a wall with one door, then each side likewise, which leaves long straight walls. About a quarter
/// of the cells are dead ends. O(n) time, no scratch.
///
/// The rule: a chamber one cell wide or high is a corridor. Any other takes the seed's next `draw`. Its top 24 bits say
/// whether the wall runs east to west, with odds of height * (100 + bias) to width * (100 - bias). Its low 36 are a
/// fraction of all the ways to place that wall and its door. Go on with the smaller side, or of equals the first, and
/// then with the other.
struct RecursiveDivision {
    /// -100 to 100: above 0, more walls and corridors run east to west.
    std::int32_t horizontal_bias = 0;

    template <Observer Watcher = NoObserver>
    Result<void> carve(Maze<SquareCells>& maze, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

struct Chamber {
    Index corner;
    Index width;
    Index height;
};

/// Opens passages east and south only.
template <Observer Watcher>
bool divide_chambers(Maze<SquareCells>& maze, std::int32_t bias, Seed seed, Watcher& observer) {
    std::uint8_t* const masks = maze.masks().data();
    const auto row = static_cast<Index>(maze.topology().size().width);
    const auto open = [&](Index cell, bool south) WARREN_INLINE_LAMBDA {
        const Exit side = east_exit + south;
        masks[cell] = static_cast<std::uint8_t>(masks[cell] | exit_bit(side));
        return notify(observer, {.index = cell, .other = cell + blend(south, row, Index{1}), .value = side});
    };

    std::array<Chamber, 32> waiting;  // Each is at least as large as all after it, so `max_cells` needs 28.
    std::size_t depth = 0;
    std::uint64_t divisions = 0;
    std::uint64_t next_bits = seed.draw(0);  // Drawn ahead, so that it is ready after a mispredicted branch.
    for (Chamber chamber{0, row, maze.cell_count() / row};;) {
        const Index corner = chamber.corner;
        const Index width = chamber.width;
        const Index height = chamber.height;
        if (width == 1 || height == 1) {
            const bool south = width == 1;
            for (Index step = 0; step + 2 < width + height; ++step) {
                if (!open(corner + step * blend(south, row, Index{1}), south)) return false;
            }
            if (depth == 0) return true;
            chamber = waiting[--depth];
            continue;
        }
        // The rule's test, with all that does not depend on the chamber multiplied out first.
        const std::uint64_t bits = std::exchange(next_bits, seed.draw(++divisions));
        const std::uint64_t drawn = bits >> 40U;
        const bool level = drawn * static_cast<Index>(100 - bias) * width <
                           ((1U << 24U) - drawn) * static_cast<Index>(100 + bias) * height;
        // Either way is as likely as the other, so nothing below branches on it.
        const Index length = blend(level, height, width);
        const Index across = blend(level, row, Index{1});
        constexpr std::uint64_t fraction = (std::uint64_t{1} << 36U) - 1;
        // Both products are made while `level` is still being worked out.
        const std::uint64_t wall = blend(level, (bits & fraction) * (height - 1), (bits & fraction) * (width - 1));
        const Index before = 1 + static_cast<Index>(wall >> 36U);
        const auto door = static_cast<Index>((wall & fraction) * (width + height - length) >> 36U);
        if (!open(corner + (before - 1) * across + door * (row + 1 - across), level)) return false;
        const auto part = [&](Index skipped, Index kept) WARREN_INLINE_LAMBDA -> Chamber {
            return {corner + skipped * across, blend(level, width, kept), blend(level, kept, height)};
        };
        const Index first_is_smaller = 2 * before <= length;
        const Index shorter = smaller(before, length - before);
        waiting[depth++] = part(before * first_is_smaller, length - shorter);
        chamber = part(before * (1 - first_is_smaller), shorter);
    }
}

}  // namespace detail

template <Observer Watcher>
Result<void> RecursiveDivision::carve(Maze<SquareCells>& maze, Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_bias(horizontal_bias));
    const bool finished = detail::divide_chambers(maze, horizontal_bias, seed, observer);
    detail::open_both_sides(maze);
    if (!finished) return cancelled();
    return {};
}

}  // namespace warren
