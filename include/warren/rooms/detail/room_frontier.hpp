// The breadth-first search that nearly every room map takes.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/search/bfs.hpp>

#include <array>
#include <cstdint>

namespace warren::detail {

/// A frontier for rooms of one cell, which looks through all four sides with no branch. RandomWalk takes a third
/// longer with the one for any graph.
///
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

/// Sets the `distance` of rooms of one cell, with no allocation on a small map.
inline void measure_breadth_first(std::span<Room> rooms, Index start) {
    constexpr unsigned block = 16;
    Scratch<std::uint32_t, 256> steps(rooms.size() + block);
    fill_blocks<block>(steps.data(), rooms.size() + 1, unreached<std::uint32_t>);
    spread(RoomFrontier{rooms.data(), steps.data()}, std::array{start},
           [](Index /*id*/, std::uint32_t /*steps*/) { return true; });
    const std::uint32_t* measured = steps.data();
    for (Room& room : rooms) room.distance = *++measured;
}

}  // namespace warren::detail
