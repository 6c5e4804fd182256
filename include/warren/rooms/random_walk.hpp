// Rooms along a random walk.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/generate.hpp>
#include <warren/core/observer.hpp>
#include <warren/rooms/append_boss.hpp>
#include <warren/rooms/detail/room_bounds.hpp>
#include <warren/rooms/detail/walker.hpp>
#include <warren/rooms/ends.hpp>
#include <warren/rooms/room_map.hpp>

#include <cstdint>
#include <optional>

namespace warren {

/// A clump of rooms with many loops. A walker starts at 0,0, steps at random, passes through rooms that exist and
/// makes one on each empty place; every two adjacent rooms share a door. O(n log n) time, about 60 to 120 bytes a room.
///
/// The rule: each 64-bit draw gives 32 steps, two bits each from the lowest, numbered like Direction. A step out of
/// the bounds is not taken. In bounds, after 32 draws in a row that made no room, the walker is put on the oldest room
/// that has an empty place beside it, so that a long thin strip fills as fast as a square.
struct RandomWalk {
    /// Exactly this many, from 1 to `max_rooms`.
    std::int32_t rooms = 12;
    /// Where rooms may lie. It holds 0,0.
    std::optional<Rect> bounds = std::nullopt;
    DistanceRule distance = DistanceRule::bfs;
    StartRule start = StartRule::first;
    BossRule boss = BossRule::farthest;

    template <Observer Watcher = NoObserver>
    [[nodiscard]] Result<RoomMap> generate(Seed seed, Watcher&& observer = {}) const;
};

template <Observer Watcher>
Result<RoomMap> RandomWalk::generate(Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_room_count(rooms, bounds, distance));
    const Index appended = boss == BossRule::append && rooms > 1 ? 1 : 0;
    const Index walked = static_cast<Index>(rooms) - appended;
    Result<RoomMap> map = RoomMap{detail::walk_rooms(walked, appended, bounds, seed)};
    WARREN_TRY(detail::put_ends(*map, start, distance));
    if (appended > 0) WARREN_TRY(append_boss(*map, distance, bounds));
    if constexpr (is_watching<Watcher>) {
        for (Index id = 0; id < node_count(*map); ++id) {
            if (!notify(observer, {.kind = StepKind::room, .index = id, .position = map->position(id)}))
                return cancelled();
        }
    }
    return map;
}

}  // namespace warren
