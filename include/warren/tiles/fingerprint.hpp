// A tile map's hash.
#pragma once

#include <warren/core/fingerprint.hpp>
#include <warren/tiles/tile_map.hpp>

#include <cstdint>

namespace warren {

/// Of the size, tiles, rooms, doors, start, goal and locks. It is the same on every platform and in every release.
[[nodiscard]] inline std::uint64_t fingerprint(const TileMap& map) {
    Fingerprint hash;
    hash.add(map.size().width);
    hash.add(map.tiles());
    hash.add(map.start());
    hash.add(map.goal());
    hash.add(map.rooms().size());
    for (const TileRoom& room : map.rooms()) {
        hash.add(room.area);
        hash.add(room.role);
        hash.add(room.annexes.size());
        for (const Rect annex : room.annexes) hash.add(annex);
    }
    hash.add(map.doors().size());
    for (const TileDoor& door : map.doors()) {
        hash.add(door.position);
        hash.add(door.facing);
        hash.add(door.secret);
    }
    detail::add_locks_to(hash, map.locks());
    return hash.value();
}

}  // namespace warren
