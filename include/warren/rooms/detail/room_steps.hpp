// The breadth-first search that nearly every room map takes.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/search/detail/strides.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace warren::detail {

/// Sets the `distance` of rooms of one cell. It looks through all four sides with no branch, and allocates nothing on
/// a small map: with `bfs_distances`, RandomWalk takes a third longer.
inline void measure_breadth_first(std::span<Room> rooms, Index start) {
    constexpr unsigned block = 16;
    Scratch<std::uint32_t, 256> store(rooms.size() + block);
    fill_blocks<block>(store.data(), rooms.size() + 1, no_distance);
    // By id. A wall's `no_index` is read as -1, where there is a spare element that counts as reached.
    std::uint32_t* const steps = store.data() + 1;
    steps[-1] = steps[start] = 0;
    spread_by_offers(
        std::array{start}, [steps, all = rooms.data()](Index id, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
            const std::array<Index, 4>& next = all[id].beyond;
            const auto beyond = [&](unsigned side) -> std::uint32_t& {
                return steps[static_cast<std::int32_t>(next[side])];
            };
            // All loads come first, so that none waits for a store.
            const std::uint32_t distance = steps[id] + 1;
            const std::array before{beyond(0), beyond(1), beyond(2), beyond(3)};
            const unsigned onward = sides_where([&](auto side) { return before[side] == no_distance; });
            unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { beyond(side) = smaller(before[side], distance); });
            unrolled<4>([&](auto nth) WARREN_INLINE_LAMBDA { queue.spare()[nth] = next[nth_sides[onward][nth]]; });
            prefetch(all, static_cast<std::int32_t>(queue.spare()[0]));
            queue.keep(nibble_count(onward));
        });
    for (Index id = 0; id < rooms.size(); ++id) rooms[id].distance = steps[id];
}

}  // namespace warren::detail
