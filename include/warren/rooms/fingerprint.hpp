// A room map's hash.
#pragma once

#include <warren/core/fingerprint.hpp>
#include <warren/rooms/room_map.hpp>

#include <cstdint>

namespace warren {

/// Of the rooms' cells, doors, roles and distances, and the locks. It is the same on every platform and in every
/// release.
[[nodiscard]] inline std::uint64_t fingerprint(const RoomMap& map) {
    Fingerprint hash;
    hash.add(map.rooms().size());
    for (Index id = 0; id < node_count(map); ++id) {
        hash.add(map.room(id).role);
        hash.add(map.room(id).distance);
        hash.add(map.annexes(id).size());
        map.for_each_cell(id, [&](const RoomCell& cell) {
            hash.add(cell.position);
            hash.add(cell.doors.bits());
        });
    }
    hash.add(map.start_id());
    hash.add(map.boss_id());
    detail::add_locks_to(hash, map.locks());
    return hash.value();
}

}  // namespace warren
