// Testing that a tile map's lists agree with its tiles: all that `Soundness::consistent` asks.
#pragma once

#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/link_doors.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

namespace warren::detail {

inline Result<void> require_floor(const TileMap& map, Point at, const auto&... subject) {
    if (!map.contains(at)) return invalid_map("tiles: ", subject..., " at ", at, " is outside the map");
    if (map[at] != Tile::floor) return invalid_map("tiles: ", subject..., " at ", at, " is not on floor");
    return {};
}

inline Result<void> require_known_tiles(const TileMap& map) {
    const BitGrid unknown = *to_bits(map, [](Tile tile) { return tile > Tile::door; });
    if (unknown.count() == 0) return {};
    Index first = 0;
    while (map.tiles()[first] <= Tile::door) ++first;
    return invalid_map("tiles: the tile at ", map.position(first), " is not wall, floor or door");
}

/// The rooms lie inside the map.
inline Result<void> require_sound_rooms(const TileMap& map) {
    for (Index id = 0; id < map.rooms().size(); ++id) {
        const TileRoom& room = map.rooms()[id];
        if (room.role > Role::secret) return invalid_map("tiles: room ", id, " has an unknown role");
        if (room.prefab && (room.prefab->turns < 0 || room.prefab->turns > 3)) {
            return invalid_map("tiles: room ", id, " has ", room.prefab->turns, " turns, but must have from 0 to 3");
        }
        const std::optional<Point> solid = room.shaped ? std::nullopt : find_solid_tile(map, room);
        if (solid) return invalid_map("tiles: room ", id, ", ", room.area, ", is not floor at ", *solid);
    }
    for (const Thing& thing : map.things()) {
        if (thing.room == no_index || thing.room < map.rooms().size()) continue;
        return invalid_map("tiles: the thing \"", thing.name, "\" at ", thing.position, " names room ", thing.room,
                           ", but the number of rooms is ", map.rooms().size());
    }
    return {};
}

/// Each door tile is listed once, and nothing else is.
inline Result<void> require_doors_listed(const TileMap& map) {
    BitGrid listed{map.size()};
    for (const TileDoor& door : map.doors()) {
        if (door.width < 1) return invalid_map("tiles: the door at ", door.position, " has the width ", door.width);
        Point at = door.position;
        for (std::int32_t passed = 0; passed < door.width; ++passed, at += along_door(door.facing)) {
            if (!has_tile(map, at, Tile::door)) {
                return invalid_map("tiles: a door is listed at ", at, ", where there is none");
            }
            if (listed[at]) return invalid_map("tiles: the door at ", at, " is listed twice");
            listed.set(at);
        }
    }
    std::optional<Point> missing;
    for_each_door_tile(map, [&](Point at) {
        if (!missing && !listed[at]) missing = at;
    });
    if (missing) return invalid_map("tiles: the door at ", *missing, " is missing from the door list");
    return {};
}

inline String area_name(Index area) {
    String text = area == no_index ? "no floor" : "area ";
    if (area != no_index) warren::append_text(text, area);
    return text;
}

inline Result<void> require_doors_linked(const TileMap& map, Areas& areas) {
    for (const TileDoor& door : map.doors()) {
        const TileDoor linked = areas.linked(door);
        if (linked == door) continue;
        return invalid_map("tiles: the door at ", door.position, " faces ", linked.facing, " from ",
                           area_name(linked.from), " to ", area_name(linked.to), ", which its entry does not say");
    }
    const Vector<TileArch> arches = areas.find_arches();
    const auto [found, listed] = std::mismatch(arches.begin(), arches.end(), map.arches().begin(), map.arches().end());
    if (found != arches.end()) {
        return invalid_map("tiles: room ", found->from, " has an opening at ", found->position,
                           " that is not in the list of arches");
    }
    if (listed == map.arches().end()) return {};
    return invalid_map("tiles: an arch is listed at ", listed->position, ", where there is none");
}

/// The lock of each passage. Each leads onto a door tile, from a tile beside it.
inline Result<SparseGrid<Index>> locks_by_step(const TileMap& map) {
    SparseGrid<Index> locks;
    for (Index lock = 0; lock < map.locks().size(); ++lock) {
        for (const Passage step : map.locks()[lock].passages) {
            if (larger(step.from, step.to) >= node_count(map) || map.tiles()[step.to] != Tile::door) {
                return invalid_map("tiles: lock ", lock, " has a passage that leads onto no door");
            }
            if (locks.insert(step_key(step.from, step.to), lock)) continue;
            return invalid_map("tiles: the door at ", map.position(step.to), " is locked twice");
        }
    }
    return locks;
}

/// The locks' passages are the steps onto the doors that name them, each door from one side or the other.
inline Result<void> require_locks_on_doors(const TileMap& map) {
    for (Index lock = 0; lock < map.locks().size(); ++lock) {
        const Index key = map.locks()[lock].key;
        if (key >= node_count(map)) return invalid_map("tiles: key ", lock, " is outside the map");
        WARREN_TRY(require_floor(map, map.position(key), "key ", lock));
    }
    const Result<SparseGrid<Index>> locks = locks_by_step(map);
    WARREN_TRY(locks);
    auto unmatched = static_cast<std::int64_t>(locks->count());
    for (const TileDoor& door : map.doors()) {
        WARREN_TRY(require_known_lock(map, door));
        if (door.lock == no_index) continue;
        // How many steps there are from all sides but that one, or -1 unless the lock has them all.
        const auto steps_shut = [&](Direction behind) {
            std::int64_t count = 0;
            for_each_step_onto(map, door, behind, [&](Passage step) {
                const bool is_shut = locks->value_or(step_key(step.from, step.to), no_index) == door.lock;
                count = is_shut && count >= 0 ? count + 1 : -1;
            });
            return count;
        };
        const std::int64_t shut = larger(steps_shut(door.facing), steps_shut(opposite(door.facing)));
        if (shut < 0) {
            return invalid_map("tiles: the door at ", door.position, " and the list of locks disagree on its lock");
        }
        unmatched -= shut;
    }
    if (unmatched == 0) return {};
    return invalid_map("tiles: a door and the list of locks disagree on its lock: a passage shuts no locked door");
}

}  // namespace warren::detail
