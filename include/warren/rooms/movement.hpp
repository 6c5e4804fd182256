// Walking through a room map.
#pragma once

#include <warren/rooms/room_map.hpp>

namespace warren {

/// One cell of one room: where a walker stands on a map that has rooms of several cells.
struct RoomPlace {
    Index room = 0;
    Point position = {};

    friend constexpr bool operator==(RoomPlace, RoomPlace) = default;
};

/// The next cell that way, through a door or within a large room. It is `from` itself at a wall, and for a place
/// that is not on the map. Locks are not looked at, and a secret door is a door.
[[nodiscard]] inline RoomPlace step(const RoomMap& map, RoomPlace from, Direction side) {
    const RoomCell* cell = from.room < node_count(map) ? map.find_cell(from.room, from.position) : nullptr;
    if (cell == nullptr) return from;
    const Point next = from.position + side;
    if (cell->doors.has(side)) return {cell->through(side), next};
    return map.find_cell(from.room, next) != nullptr ? RoomPlace{from.room, next} : from;
}

/// The room behind the door on that side, or `from` itself where there is none. Of a large room's several doors on
/// one side, it takes that of the earliest cell.
[[nodiscard]] inline Index step(const RoomMap& map, Index from, Direction side) {
    Index to = from;
    if (from >= node_count(map)) return to;
    map.for_each_cell(from, [&](const RoomCell& cell) {
        if (to == from && cell.doors.has(side)) to = cell.through(side);
    });
    return to;
}

[[nodiscard]] inline bool can_move(const RoomMap& map, RoomPlace from, Direction side) {
    return step(map, from, side) != from;
}

[[nodiscard]] inline bool can_move(const RoomMap& map, Index from, Direction side) {
    return step(map, from, side) != from;
}

}  // namespace warren
