// Cell numbers, the library's limits, and the integer tricks that its loops share.
#pragma once

#include <warren/core/callable.hpp>
#include <warren/core/config.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <utility>

namespace warren {

/// The number of a cell, tile, room or node. Numbers are dense and start at 0.
using Index = std::uint32_t;

/// Stands where there is no such cell, tile, room or node.
inline constexpr Index no_index = UINT32_MAX;

/// The most cells in a maze, tiles in a grid or nodes in a graph: 16384 x 16384.
inline constexpr std::int32_t max_cells = 1 << 28;

/// The most rooms in a room map.
inline constexpr std::int32_t max_rooms = 4'000'000;

namespace detail {

// Not std::min and std::max, which windows.h turns into macros.
template <class T>
constexpr T smaller(T a, T b) {
    return b < a ? b : a;
}
template <class T>
constexpr T larger(T a, T b) {
    return a < b ? b : a;
}
/// For a heap with the least on top. Not std::greater, whose header those macros break.
inline constexpr auto is_greater = [](const auto& a, const auto& b) { return b < a; };

template <std::signed_integral T>
constexpr T magnitude(T value) {
    return value < 0 ? -value : value;
}

/// A container's length as an Index.
template <class Container>
constexpr Index count_of(const Container& container) {
    return static_cast<Index>(std::size(container));
}

/// `condition ? a : b` by masking, for conditions that a branch predictor cannot learn.
template <std::unsigned_integral T>
WARREN_INLINE constexpr T blend(bool condition, T a, T b) {
    return static_cast<T>(b ^ ((a ^ b) & (T{0} - static_cast<T>(condition))));
}

/// The narrowest unsigned type with that many bits.
template <unsigned Bits>
using UnsignedFor =
    std::conditional_t<(Bits <= 8), std::uint8_t, std::conditional_t<(Bits <= 16), std::uint16_t, std::uint32_t>>;

template <std::unsigned_integral T>
constexpr unsigned lowest_bit(T bits) {
    return static_cast<unsigned>(std::countr_zero(bits));
}

/// Not std::popcount, which is a library call where the CPU is not known to count bits. Where it is, compilers turn
/// these sums into that one instruction.
template <std::unsigned_integral T>
WARREN_INLINE constexpr unsigned bit_count(T bits) {
    std::uint64_t sums = bits;
    sums -= sums >> 1U & 0x5555555555555555;
    sums = (sums & 0x3333333333333333) + (sums >> 2U & 0x3333333333333333);
    return static_cast<unsigned>(((sums + (sums >> 4U)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56U);
}

/// Nibble n is the `bit_count` of n: a table that fits a register.
inline constexpr std::uint64_t nibble_counts = 0x4332322132212110;

WARREN_INLINE constexpr unsigned nibble_count(unsigned nibble) {
    return static_cast<unsigned>(nibble_counts >> 4 * nibble & 7U);
}

/// The position of set bit number `skipped`, counting from the lowest; the type's width if there are not that many.
template <std::unsigned_integral T>
constexpr unsigned nth_bit(T bits, unsigned skipped) {
    for (; skipped > 0; --skipped) bits &= static_cast<T>(bits - 1);
    return lowest_bit(bits);
}

/// Calls `visit` with the position of each set bit, lowest first.
template <std::unsigned_integral T, class Visit>
WARREN_INLINE constexpr void for_each_bit(T bits, Visit&& visit) {
    for (; bits != 0; bits &= static_cast<T>(bits - 1)) visit(lowest_bit(bits));
}

template <class Visit, unsigned... Each>
WARREN_INLINE constexpr void unrolled_over(Visit& visit, std::integer_sequence<unsigned, Each...> /*each*/) {
    (visit(std::integral_constant<unsigned, Each>{}), ...);
}

/// Calls `visit` with the constants 0 to Count - 1, with no loop. Take the argument as `auto`.
template <unsigned Count, class Visit>
WARREN_INLINE constexpr void unrolled(Visit&& visit) {
    unrolled_over(visit, std::make_integer_sequence<unsigned, Count>{});
}

/// `out[i] = value(i)` for i below `count`. It works in blocks of a fixed length on the stack, which is the only form
/// of loop that GCC turns into vector instructions at -O2. `value` may be called twice with the same number.
template <std::int32_t Block, class T, class Value>
WARREN_INLINE void in_blocks(std::int32_t count, T* out, Value&& value) {
    if (count < Block) {
        for (std::int32_t each = 0; each < count; ++each) out[each] = value(each);
        return;
    }
    for (std::int32_t done = 0; done < count; done += Block) {
        const std::int32_t first = smaller(done, count - Block);
        std::array<T, static_cast<std::size_t>(Block)> block;
        for (std::int32_t each = 0; each < Block; ++each) block[static_cast<std::size_t>(each)] = value(first + each);
        std::memcpy(out + first, block.data(), sizeof(block));
    }
}

/// Fills whole blocks until they cover `count` elements. For short arrays: a call to memset costs more than this.
template <unsigned Block, class T>
WARREN_INLINE void fill_blocks(T* out, std::size_t count, T value) {
    std::array<T, Block> block;
    unrolled<Block>([&](auto each) { block[each] = value; });
    for (std::size_t done = 0; done < count; done += Block) std::memcpy(out + done, block.data(), sizeof(block));
}

/// Hints that `array[place]` will be needed soon. The place may lie outside the array.
template <class T>
WARREN_INLINE void prefetch([[maybe_unused]] const T* array, [[maybe_unused]] std::ptrdiff_t place) {
#if defined(__GNUC__)
    const std::uintptr_t address =
        reinterpret_cast<std::uintptr_t>(array) + static_cast<std::uintptr_t>(place) * sizeof(T);
    __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
#endif
}

/// Prefetches the elements that lie `reach` before and after `here`: the rows that a search comes to next.
template <class T>
WARREN_INLINE void prefetch_around(const T* here, std::ptrdiff_t reach) {
    prefetch(here, -reach);
    prefetch(here, reach);
}

/// Divides numbers below 2^30 by a fixed width with one multiplication, a few times faster than `/`.
class Divider {
public:
    /// A width below 1, which validation refuses later, counts as 1.
    explicit constexpr Divider(std::int32_t width = 1) {
        const auto divisor = static_cast<std::uint32_t>(larger(width, 1));
        shift_ = 30 + 32 - static_cast<unsigned>(std::countl_zero(divisor - 1));
        reciprocal_ = ((std::uint64_t{1} << shift_) + divisor - 1) / divisor;
    }

    [[nodiscard]] constexpr Index quotient(Index number) const {
        return static_cast<Index>(number * reciprocal_ >> shift_);
    }

    friend constexpr bool operator==(const Divider&, const Divider&) = default;

private:
    std::uint64_t reciprocal_ = 0;
    unsigned shift_ = 0;
};

}  // namespace detail
}  // namespace warren
