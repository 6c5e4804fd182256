// The steps of a random walk, and the doors between its rooms.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/rooms/detail/paged_ids.hpp>
#include <warren/rooms/detail/window_ids.hpp>
#include <warren/rooms/room_map.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace warren::detail {

/// The bounds of a walk that has none.
struct Anywhere {
    static constexpr bool contains(Point /*place*/) { return true; }
};

/// The id of the room at each place, or -1. A slot stands for a place.
template <class T>
concept LatticeIds = requires(T& ids, typename T::Slot slot, std::span<const typename T::Slot> slots, unsigned side) {
    { ids.id(slot) } -> std::same_as<typename T::Id&>;
    { ids.id_beside(slot, side) } -> std::same_as<typename T::Id>;
    { ids.step(slot, side) } -> std::same_as<typename T::Slot>;
    { ids.position(slot) } -> std::same_as<Point>;
    { ids.keeps_apart(slots) } -> std::same_as<bool>;
};

template <LatticeIds Ids, class Bounds>
class Walker {
public:
    Walker(Index wanted, Bounds bounds)
        : ids_(wanted), slots_(std::size_t{wanted} + 1), wanted_(wanted), bounds_(bounds) {
        slots_[0] = Ids::origin;
        ids_.id(Ids::origin) = 0;
    }

    /// False if the rooms outgrow the ids.
    [[nodiscard]] WARREN_INLINE bool walk(Seed seed) {
        Rng rng{seed};
        constexpr std::uint32_t patience = 32;
        Slot slot = Ids::origin;
        std::uint32_t idle_draws = 0;
        Index made = 1;
        while (made < wanted_) {
            const Index before = made;
            take_steps(rng.next(), slot, made);
            if constexpr (!std::same_as<Bounds, Anywhere>) {
                idle_draws = made == before ? idle_draws + 1 : 0;
                if (idle_draws < patience) continue;
                slot = oldest_open_slot();
                idle_draws = 0;
            }
        }
        // The second of a pair of steps may have made one room too many.
        ids_.id(slot) = static_cast<Id>(ids_.id(slot) | static_cast<Id>(wanted_ - made));
        return ids_.keeps_apart(std::span(slots_.data(), wanted_));
    }

    /// The rooms that were made, with their doors. `spare` more fit without a new allocation.
    [[nodiscard]] WARREN_INLINE Vector<Room> linked_rooms(Index spare) const {
        Vector<Room> rooms(std::size_t{wanted_} + spare);
        for (Index left = spare; left > 0; --left) rooms.pop_back();
        const Slot* next_slot = slots_.data();
        for (Room& room : rooms) {
            const Slot slot = *next_slot++;
            std::array<Index, 4> beyond;
            unsigned walls = 0;
            unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
                beyond[side] = static_cast<Index>(ids_.id_beside(slot, side));
                walls += beyond[side] >> 31U << side;  // Only `no_index` has that bit.
            });
            room.position = ids_.position(slot);
            unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { room.beyond[side] = beyond[side]; });
            room.doors = DoorMask{~walls};
        }
        return rooms;
    }

private:
    using Slot = typename Ids::Slot;
    using Id = typename Ids::Id;

    [[nodiscard]] bool allows(Slot slot, unsigned side) const {
        return bounds_.contains(ids_.position(slot) + static_cast<Direction>(side));
    }

    /// Takes a draw's steps with no branch on whether a place is empty, two at a time so that one need not wait for
    /// the other's store.
    WARREN_INLINE void take_steps(std::uint64_t steps, Slot& slot, Index& made) {
        Slot* const slots = slots_.data();
        const Index wanted = wanted_;
        for (unsigned pairs = 16; pairs > 0 && made < wanted; --pairs, steps >>= 4U) {
            std::array<Slot, 2> trail;
            std::array<Index, 2> next_id;
            unrolled<2>([&](auto step) WARREN_INLINE_LAMBDA {
                const auto side = static_cast<unsigned>(steps >> (2 * step) & 3U);
                if (allows(slot, side)) slot = ids_.step(slot, side);
                const auto before = static_cast<Index>(ids_.id(slot));
                ids_.id(slot) = static_cast<Id>(smaller(before, made));
                trail[step] = slot;
                next_id[step] = std::exchange(made, made + (before >> 31U));
            });
            unrolled<2>([&](auto step) WARREN_INLINE_LAMBDA { slots[next_id[step]] = trail[step]; });
        }
    }

    Slot oldest_open_slot() {
        for (;; ++hemmed_in_) {
            const Slot slot = slots_[hemmed_in_];
            for (unsigned side = 0; side < 4; ++side) {
                if (allows(slot, side) && ids_.id_beside(slot, side) < 0) return slot;
            }
        }
    }

    Ids ids_;
    Scratch<Slot, 256> slots_;  // By room id.
    Index wanted_;
    Index hemmed_in_ = 0;  // The rooms before this one have no empty place beside them.
    Bounds bounds_;
};

/// The rooms with their doors, or none if they outgrow that kind of ids.
template <LatticeIds Ids, class Bounds>
WARREN_NOINLINE Vector<Room> walk_on(Index wanted, Index spare, Bounds bounds, Seed seed) {
    Walker<Ids, Bounds> walker{wanted, bounds};
    if (!walker.walk(seed)) return {};
    return walker.linked_rooms(spare);
}

/// In bounds it takes pages, because a window that wraps could leave the walker no empty place; and small ones,
/// which a thin strip wastes less of.
inline Vector<Room> walk_rooms(Index wanted, Index spare, const std::optional<Rect>& bounds, Seed seed) {
    if (bounds) return walk_on<PagedIds<16>>(wanted, spare, *bounds, seed);
    if (wanted <= WindowIds::most_rooms) {
        Vector<Room> rooms = walk_on<WindowIds>(wanted, spare, Anywhere{}, seed);
        if (!rooms.empty()) return rooms;
    }
    return walk_on<PagedIds<32>>(wanted, spare, Anywhere{}, seed);
}

}  // namespace warren::detail
