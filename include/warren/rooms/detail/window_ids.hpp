// Room ids by position, for a walk that is expected to stay in a small square.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/core/geometry.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace warren::detail {

/// One array that wraps around on both axes, so a step is an addition with no test, wherever the rooms lie. It is
/// right for as long as they span less than its side, which holds for about 99 walks in 100.
///
/// A slot holds y in its top 16 bits, x in the next 16, and the place in the array in its low half.
class WindowIds {
public:
    using Slot = std::uint64_t;
    using Id = std::int16_t;

    /// The slot of 0,0. Each part is in the middle of its range, so that none borrows from the next.
    static constexpr Slot origin = 0x8000'8000'8000'0000;
    static constexpr Index most_rooms = INT16_MAX;

    explicit WindowIds(Index rooms)
        : bits_(bits_for(rooms)), last_((Slot{1} << bits_) - 1), ids_(std::size_t{1} << bits_) {
        const Slot east = (Slot{1} << 32U) + 1;
        const Slot south = (Slot{1} << 48U) + side();
        strides_ = {0 - south, east, south, 0 - east};
        fill_blocks<32>(ids_.data(), std::size_t{1} << bits_, Id{-1});
    }

    [[nodiscard]] WARREN_INLINE Id& id(Slot slot) { return ids_.data()[slot & last_]; }

    [[nodiscard]] WARREN_INLINE static Point position(Slot slot) {
        return {static_cast<std::int32_t>(slot >> 32U & 0xffffU) - 0x8000,
                static_cast<std::int32_t>(slot >> 48U) - 0x8000};
    }

    [[nodiscard]] WARREN_INLINE Slot step(Slot slot, unsigned toward) const { return slot + strides_[toward]; }

    [[nodiscard]] WARREN_INLINE Id id_beside(Slot slot, unsigned toward) const {
        return ids_.data()[step(slot, toward) & last_];
    }

    /// Whether no two of these places, or of those beside them, share an id.
    [[nodiscard]] WARREN_INLINE bool keeps_apart(std::span<const Slot> slots) const {
        if (slots.size() < side()) return true;
        Point least;
        Point most;
        for (const Slot slot : slots) {
            const Point at = position(slot);
            least = {smaller(least.x, at.x), smaller(least.y, at.y)};
            most = {larger(most.x, at.x), larger(most.y, at.y)};
        }
        return static_cast<Index>(larger(most.x - least.x, most.y - least.y)) + 1 < side();
    }

private:
    /// A walk to n rooms spans a square of about n log n places.
    static unsigned bits_for(Index rooms) {
        return static_cast<unsigned>(std::bit_width(rooms * (static_cast<Index>(std::bit_width(rooms)) + 3)));
    }

    /// The square root of the array's length, rounded down; 181/128 stands for that of 2.
    [[nodiscard]] Index side() const { return (bits_ % 2 == 0 ? 128U : 181U) << bits_ / 2 >> 7U; }

    unsigned bits_;
    Slot last_;
    std::array<Slot, 4> strides_;
    Scratch<Id, 2048> ids_;
};

}  // namespace warren::detail
