// The steps of a random walk, and the doors between its rooms.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/rooms/detail/paged_ids.hpp>
#include <warren/rooms/room_map.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// The bounds of a walk that has none.
struct Anywhere {
    static constexpr bool contains(Point /*place*/) { return true; }
};

/// Follows the rule of RandomWalk.
template <class Bounds>
class Walker {
public:
    Walker(Index wanted, Bounds bounds)
        : ids_(wanted), slots_(std::size_t{wanted} + 1), wanted_(wanted), bounds_(bounds) {
        slots_[0] = PagedIds::origin;
        ids_.id(PagedIds::origin) = 0;
    }

    /// The rooms, with their doors. `spare` more fit without a new allocation.
    Vector<Room> walk(Index spare, Seed seed) && {
        Rng rng{seed};
        constexpr std::uint32_t patience = 32;
        Slot slot = PagedIds::origin;
        std::uint32_t idle_draws = 0;
        Index made = 1;
        while (made < wanted_) {
            const Index before = made;
            take_steps(rng.next(), slot, made);
            idle_draws = made == before ? idle_draws + 1 : 0;
            if (std::same_as<Bounds, Anywhere> || idle_draws < patience) continue;
            slot = oldest_open_slot();
            idle_draws = 0;
        }
        // The second of a pair of steps may have made one room too many.
        ids_.id(slot) = blend(made > wanted_, no_index, ids_.id(slot));
        return linked_rooms(spare);
    }

private:
    using Slot = PagedIds::Slot;

    /// 1 for `no_index`, which alone has the top bit, and 0 for a room's id.
    static Index one_if_empty(Index id) { return id >> 31U; }

    [[nodiscard]] WARREN_INLINE Vector<Room> linked_rooms(Index spare) const {
        Vector<Room> rooms(std::size_t{wanted_} + spare);
        for (Index left = spare; left > 0; --left) rooms.pop_back();
        const Slot* next_slot = slots_.data();
        for (Room& room : rooms) {
            const Slot slot = *next_slot++;
            std::array<Index, 4> beyond;
            unsigned walls = 0;
            unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
                beyond[side] = ids_.id_beside(slot, side);
                walls += one_if_empty(beyond[side]) << side;
            });
            room.position = ids_.position(slot);
            unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { room.beyond[side] = beyond[side]; });
            room.doors = DoorMask{~walls};
        }
        return rooms;
    }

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
                const Index before = ids_.id(slot);
                ids_.id(slot) = smaller(before, made);
                trail[step] = slot;
                next_id[step] = std::exchange(made, made + one_if_empty(before));
            });
            unrolled<2>([&](auto step) WARREN_INLINE_LAMBDA { slots[next_id[step]] = trail[step]; });
        }
    }

    Slot oldest_open_slot() {
        for (;; ++hemmed_in_) {
            const Slot slot = slots_[hemmed_in_];
            for (unsigned side = 0; side < 4; ++side) {
                if (allows(slot, side) && ids_.id_beside(slot, side) == no_index) return slot;
            }
        }
    }

    PagedIds ids_;
    Scratch<Slot, 256> slots_;  // By room id.
    Index wanted_;
    Index hemmed_in_ = 0;  // The rooms before this one have no empty place beside them.
    Bounds bounds_;
};

inline Vector<Room> walk_rooms(Index wanted, Index spare, const std::optional<Rect>& bounds, Seed seed) {
    return bounds ? Walker{wanted, *bounds}.walk(spare, seed) : Walker{wanted, Anywhere{}}.walk(spare, seed);
}

}  // namespace warren::detail
