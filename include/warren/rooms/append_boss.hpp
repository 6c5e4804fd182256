// Adding a boss room with a single door.
#pragma once

#include <warren/rooms/ends.hpp>
#include <warren/rooms/room_map.hpp>

#include <cstdint>
#include <optional>

namespace warren {

/// Adds a room with a single door as far out as one can be attached, makes it the boss, and measures again. It goes
/// on an empty place that touches one room only, by that room's `distance` and then by the straight line from the
/// start. Only where the bounds leave no such place does it share a wall with other rooms. Add locks afterwards.
WARREN_LAZY Result<void> append_boss(RoomMap& map, DistanceRule distance = DistanceRule::bfs,
                                     const std::optional<Rect>& bounds = std::nullopt) {
    WARREN_TRY(detail::require_no_locks(map));
    WARREN_TRY(detail::require_node(map, map.start_id(), "rooms: the start"));
    const SparseGrid<Index> ids = map.ids_by_position();
    const auto touches_one_room = [&](Point place) {
        std::int32_t touched = 0;
        for (const Direction side : directions) touched += ids.contains(place + side) ? 1 : 0;
        return touched == 1;
    };

    struct Merit {
        bool stands_apart;
        std::uint32_t distance;
        std::int64_t line;
        auto operator<=>(const Merit&) const = default;
    };
    Door best;
    Merit best_merit{};
    for (Index id = 0; id < node_count(map); ++id) {
        const Room& host = map.room(id);
        if (host.role == Role::secret || (best_merit.stands_apart && host.distance < best_merit.distance)) continue;
        map.for_each_cell(id, [&](const RoomCell& cell) {
            for (const Direction side : cell.doors.walls()) {
                const Point place = cell.position + side;
                if (ids.contains(place) || (bounds && !bounds->contains(place))) continue;
                const Merit merit{touches_one_room(place), host.distance,
                                  squared_distance(place, map.start().position)};
                if (merit <= best_merit) continue;
                best_merit = merit;
                best = {.position = cell.position, .facing = side, .from = id};
            }
        });
    }
    if (best.from == no_index)
        return make_error(ErrorCode::impossible, "rooms: the bounds leave no place for a boss room");

    const Index boss = map.add_room(best.position + best.facing);
    map.connect(best.from, best.position, best.facing, boss);
    map.set_ends(map.start_id(), boss);
    return detail::measure_rooms(map, map.start_id(), distance);
}

}  // namespace warren
