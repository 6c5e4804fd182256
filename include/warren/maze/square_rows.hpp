// What the generators share that work on the rows and columns of square cells.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/steering.hpp>
#include <warren/maze/generate.hpp>
#include <warren/topology/square_cells.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace warren {

/// In place of Topology, for a generator that needs rows and columns.
template <class T>
concept OnlySquareCells = std::same_as<T, SquareCells>;

namespace detail {

inline constexpr Exit east_exit = 1;
inline constexpr Exit south_exit = 2;
inline constexpr std::uint8_t east_door = exit_bit(east_exit);
inline constexpr std::uint8_t south_door = exit_bit(south_exit);

/// 64 coins, the first in the lowest bit, each set with a chance of (100 + bias) / 200. Fair coins are one draw.
WARREN_INLINE std::uint64_t toss_coins(Rng& rng, std::int32_t bias) {
    if (bias == 0) return rng.next();
    std::uint64_t coins = 0;
    for (unsigned coin = 0; coin < 64; ++coin) {
        coins |= std::uint64_t{static_cast<std::int32_t>(rng.below(200)) < 100 + bias} << coin;
    }
    return coins;
}

/// Opens from the other side each passage that is open only to the east or south, eight cells at a time. It goes
/// backward, so that no load has to wait for a store that it overlaps.
inline void open_both_sides(Maze<SquareCells>& maze) {
    std::uint8_t* const masks = maze.masks().data();
    const std::ptrdiff_t row = maze.topology().stride(0, south_exit);
    const auto mend = [=]<class Bytes>(std::uint8_t* cells, Bytes each) WARREN_INLINE_LAMBDA {
        const auto load = [](const std::uint8_t* from) {
            Bytes bytes = 0;
            std::memcpy(&bytes, from, sizeof(bytes));
            return bytes;
        };
        const auto west = static_cast<Bytes>((load(cells - 1) & each * east_door) << 2U);
        const auto north = static_cast<Bytes>((load(cells - row) & each * south_door) >> 2U);
        const auto mended = static_cast<Bytes>(load(cells) | west | north);
        std::memcpy(cells, &mended, sizeof(mended));
    };
    Index left = maze.cell_count();
    for (; left >= 8; left -= 8) mend(masks + left - 8, std::uint64_t{0x0101010101010101});
    for (; left > 0; --left) mend(masks + left - 1, std::uint8_t{1});
}

/// Shows the passages that lead east and south from a range of cells. False if the observer cancels.
template <Observer Watcher>
bool show_cells(const Maze<SquareCells>& maze, Index first, Index end, Watcher& observer) {
    for (Index cell = first; wants_steps(observer) && cell < end; ++cell) {
        for (const Exit side : {east_exit, south_exit}) {
            if ((maze.passages(cell) & exit_bit(side)) == 0) continue;
            const Index next = maze.topology().neighbour(cell, side);
            if (!notify(observer, {.index = cell, .other = next, .value = side})) return false;
        }
    }
    return true;
}

}  // namespace detail
}  // namespace warren
