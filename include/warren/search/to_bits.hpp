// Asking a predicate about the tiles of any grid, 64 answers to a word.
#pragma once

#include <warren/graph/passable.hpp>
#include <warren/grid/bit_grid.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace warren {

/// Says yes or no of a grid's value. It may be asked in any order, and more than once about the same tile.
template <class T, class Cells>
concept TileTest = GridLike<Cells> && TestOf<const T&, const GridValue<Cells>&>;

namespace detail {

/// Writes 1 for each of the `count` tiles from `first` eastward that passes the test, and 0 for each that fails.
template <GridLike Cells, class Test>
WARREN_INLINE void test_tiles(const Cells& grid, const Test& test, Point first, std::int32_t count, std::uint8_t* out) {
    in_blocks<16>(count, out, [&](std::int32_t along) WARREN_INLINE_LAMBDA {
        return static_cast<std::uint8_t>(static_cast<bool>(test(grid[Point{first.x + along, first.y}])));
    });
}

/// Sixteen bytes that are each 0 or 1, as sixteen bits.
WARREN_INLINE BitGrid::Word gathered(const std::uint8_t* bytes) {
#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__)
    char all __attribute__((vector_size(16)));
    std::memcpy(&all, bytes, sizeof(all));
    return static_cast<unsigned>(__builtin_ia32_pmovmskb128(-all));
#else
    // One multiplication moves eight of them into the top byte.
    constexpr BitGrid::Word mover =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    BitGrid::Word low = 0;
    BitGrid::Word high = 0;
    std::memcpy(&low, bytes, sizeof(low));
    std::memcpy(&high, bytes + sizeof(low), sizeof(high));
    return low * mover >> 56U | high * mover >> 56U << 8U;
#endif
}

/// The answers for word number `column` of row `y`, laid out as in a BitGrid.
template <GridLike Cells, class Test>
WARREN_INLINE BitGrid::Word tested_word(const Cells& grid, const Test& test, std::int32_t column, std::int32_t y) {
    using Word = BitGrid::Word;
    const std::int32_t first = column * BitGrid::word_bits;
    const std::int32_t count = smaller(grid.size().width - first, BitGrid::word_bits);
    if constexpr (std::same_as<Cells, BitGrid>) {
        const Word set = grid.row(y)[static_cast<std::size_t>(column)];
        const Word clear = ~set & ~Word{0} >> static_cast<unsigned>(BitGrid::word_bits - count);
        return (test(true) ? set : 0) | (test(false) ? clear : 0);
    } else {
        constexpr std::int32_t block = 16;
        const auto tested_block = [&](std::int32_t along, std::int32_t length) WARREN_INLINE_LAMBDA {
            std::array<std::uint8_t, block> answers{};
            test_tiles(grid, test, {first + along, y}, length, answers.data());
            return gathered(answers.data()) << along;
        };
        if (count < block) return tested_block(0, count);
        // The last block overlaps the one before, so that all are whole.
        Word word = tested_block(count - block, block);
        for (std::int32_t along = 0; along < count - block; along += block) word |= tested_block(along, block);
        return word;
    }
}

}  // namespace detail

/// A bit for each tile that passes the test; without one, for each that is true or not zero.
template <GridLike Cells, TileTest<Cells> Test = detail::IsSet>
[[nodiscard]] Result<BitGrid> to_bits(const Cells& grid, const Test& test = {}) {
    Result<BitGrid> bits = BitGrid::make(grid.size());
    WARREN_TRY(bits);
    for (std::int32_t y = 0; y < grid.size().height; ++y) {
        std::int32_t column = 0;
        for (BitGrid::Word& word : bits->row(y)) word = detail::tested_word(grid, test, column++, y);
    }
    return bits;
}

}  // namespace warren
