// The breadth-first search that nearly every room map takes.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/search/bfs.hpp>

#include <array>
#include <cstdint>

namespace warren::detail {

/// A frontier (see search/frontier.hpp) for rooms of one cell, which looks through all four sides with no branch.
/// Its steps are by id plus one, so a wall's `no_index` wraps to element 0, which counts as reached.
struct RoomFrontier {
    using Entry = Index;

    WARREN_INLINE void start(Index id, Queue<Entry>& queue) const {
        steps[0] = 0;
        steps[id + 1] = 0;
        queue.push(id);
    }

    [[nodiscard]] WARREN_INLINE Reached settle(Index id) const { return {id, steps[id + 1], true}; }

    WARREN_INLINE void expand(Index id, std::uint32_t distance, Queue<Entry>& queue) const {
        const std::array<Index, 4>& next = rooms[id].beyond;
        // All loads come first, so that none waits for a store. Only `unreached` has the top bit.
        std::array<std::uint32_t*, 4> there;
        std::array<std::uint32_t, 4> before;
        ExitMask onward = 0;
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
            there[side] = steps + 1 + static_cast<std::int32_t>(next[side]);
            before[side] = *there[side];
            onward += before[side] >> 31U << side;
        });
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { *there[side] = smaller(before[side], distance + 1); });
        queue.make_room();
        unrolled<4>([&](auto nth) WARREN_INLINE_LAMBDA { queue.spare()[nth] = next[nth_sides[onward][nth]]; });
        prefetch(rooms, static_cast<std::int32_t>(queue.spare()[0]));
        queue.keep(nibble_count(onward));
    }

    const Room* rooms;
    std::uint32_t* steps;
};

inline constexpr Index rooms_in_a_word = 64;

/// A room's bit by its id plus one, so that a wall has none.
inline constexpr auto room_bits = [] {
    std::array<std::uint64_t, rooms_in_a_word + 1> bits{};
    for (Index id = 0; id < rooms_in_a_word; ++id) bits[id + 1] = std::uint64_t{1} << id;
    return bits;
}();

/// With few rooms, the queue is the bits of a word. That halves the time: on a small map a queue in memory holds a
/// room or two, so each step waits for the last one's stores.
inline void measure_in_words(std::span<Room> rooms, Index start) {
    const std::uint64_t* const bit_of = room_bits.data() + 1;
    std::array<std::uint64_t, rooms_in_a_word> beside;
    std::uint64_t* next = beside.data();
    for (Room& room : rooms) {
        std::uint64_t bits = 0;
        unrolled<4>([&](auto side)
                        WARREN_INLINE_LAMBDA { bits |= bit_of[static_cast<std::int32_t>(room.beyond[side])]; });
        *next++ = bits;
        room.distance = unreached<std::uint32_t>;
    }
    std::uint64_t waiting = bit_of[start];  // All at one distance.
    std::uint64_t unqueued = ~waiting;
    std::uint64_t seen = 0;
    for (std::uint32_t distance = 0; waiting != 0;) {
        const unsigned id = lowest_bit(waiting);
        rooms[id].distance = distance;
        seen |= beside[id];
        waiting &= waiting - 1;
        const std::uint64_t if_last = 0 - std::uint64_t{waiting == 0};  // A mask, where a branch would be a guess.
        waiting |= seen & unqueued & if_last;
        unqueued &= ~waiting;
        distance -= static_cast<std::uint32_t>(if_last);
    }
}

/// Sets the `distance` of rooms of one cell, with no allocation on a small map.
inline void measure_breadth_first(std::span<Room> rooms, Index start) {
    if (rooms.size() <= rooms_in_a_word) return measure_in_words(rooms, start);
    constexpr unsigned block = 16;
    Scratch<std::uint32_t, 256> steps(rooms.size() + block);
    fill_blocks<block>(steps.data(), rooms.size() + 1, unreached<std::uint32_t>);
    spread(RoomFrontier{rooms.data(), steps.data()}, std::array{start},
           [](Index /*id*/, std::uint32_t /*steps*/) { return true; });
    const std::uint32_t* measured = steps.data();
    for (Room& room : rooms) room.distance = *++measured;
}

}  // namespace warren::detail
