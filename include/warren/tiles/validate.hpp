// Testing a tile map, whoever made or edited it.
#pragma once

#include <warren/graph/ends.hpp>
#include <warren/place/validate_locks.hpp>
#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/detail/lock_sites.hpp>
#include <warren/tiles/detail/require_lists.hpp>
#include <warren/tiles/link_doors.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace warren {
namespace detail {

inline Result<void> require_solid_border(const TileMap& map) {
    const Size size = map.size();
    for (Point at; at.y < size.height; ++at.y) {
        const std::int32_t stride = at.y == 0 || at.y == size.height - 1 ? 1 : larger(size.width - 1, 1);
        for (at.x = 0; at.x < size.width; at.x += stride) {
            if (map[at] != Tile::wall) return invalid_map("tiles: the border is open at ", at);
        }
    }
    return {};
}

inline Result<void> require_framed_doors(const TileMap& map) {
    for (const TileDoor& door : map.doors()) {
        if (is_framed(map, door)) continue;
        return invalid_map("tiles: the door at ", door.position,
                           " must have wall on two opposite sides and floor on the other two");
    }
    return {};
}

inline Result<void> require_unblocked(const TileMap& map) {
    const auto require_free = [&](Point at, const auto&... subject) -> Result<void> {
        if (!map.is_blocked(at)) return {};
        const Terrain& terrain = map.terrain_kinds()[map.terrain_at(at)];
        return invalid_map("tiles: ", subject..., " at ", at, " is blocked by ",
                           terrain.blocks ? std::string_view{terrain.name} : std::string_view{"a solid thing"});
    };
    WARREN_TRY(require_free(map.start(), "the start"));
    for (Index lock = 0; lock < map.locks().size(); ++lock) {
        WARREN_TRY(require_free(map.position(map.locks()[lock].key), "key ", lock));
    }
    return require_free(map.goal(), "the goal");
}

/// `regions` are those of the `open` tiles.
inline Result<void> require_way_to_goal(const TileMap& map, BitGrid open, const Regions& regions) {
    const auto joins_ends = [&](const Regions& all) { return all.label(map.start()) == all.label(map.goal()); };
    const auto no_way = [&](std::string_view how) {
        return invalid_map("tiles: the goal at ", map.goal(), " cannot be reached from the start", how);
    };
    if (!joins_ends(regions)) return no_way("");
    bool has_secrets = false;
    for (const TileDoor& door : map.doors()) {
        has_secrets |= door.secret;
        if (door.secret) for_each_point(door.area(), [&](Point at) { open.set(at, false); });
    }
    if (has_secrets && !joins_ends(*label_regions(open))) return no_way(" without a secret door");
    return {};
}

template <TestOf<Point> Test>
bool has_any_tile(const TileRoom& room, const Test& test) {
    bool found = false;
    for_each_part(room, [&](Rect part) {
        for (Point at = part.origin(); at.y < part.bottom() && !found; ++at.y) {
            for (at.x = part.x; at.x < part.right() && !found; ++at.x) found = test(at);
        }
    });
    return found;
}

/// Only a prefab may have open floor that is sealed off, and then not all of it.
inline Result<void> require_all_reached(const TileMap& map, const Regions& regions, const RoomFinder& rooms) {
    const Index reached = regions.label(map.start());
    std::optional<Point> lost;
    if (regions.count() > 1) {
        regions.for_each_run([&](Rect run, Index region) {
            for (Point at = run.origin(); region != reached && !lost && at.x < run.right(); ++at.x) {
                const Index room = rooms.at(at);
                if (room == no_index || !map.rooms()[room].prefab) lost = at;
            }
        });
    }
    if (lost) return invalid_map("tiles: the floor at ", *lost, " cannot be reached from the start");
    for (Index id = 0; id < map.rooms().size(); ++id) {
        const TileRoom& room = map.rooms()[id];
        if (!has_any_tile(room, [&](Point at) { return map[at] == Tile::floor; })) {
            return invalid_map("tiles: room ", id, ", ", room.area, ", has no floor");
        }
        if (!room.prefab || has_any_tile(room, [&](Point at) { return regions.label(at) == reached; })) continue;
        return invalid_map("tiles: room ", id, ", ", room.area, ", cannot be reached from the start");
    }
    return {};
}

/// The map's locks, without the passages that terrain or a thing blocks.
inline Vector<Lock> walkable_locks(const TileMap& map) {
    Vector<Lock> locks{map.locks().begin(), map.locks().end()};
    for (Lock& lock : locks) {
        std::erase_if(lock.passages, [&](Passage step) { return map.is_wall(step.from) || map.is_wall(step.to); });
    }
    return locks;
}

/// The locks that are meant to have a way round them, as their keys say.
inline Vector<Index> shortcut_locks(const TileMap& map) {
    Vector<Index> locks;
    for (const Thing& thing : map.things()) {
        if (thing.properties.flag("shortcut")) locks.push_back(lock_opened_by(thing));
    }
    return locks;
}

}  // namespace detail

/// Says what is wrong with a tile map, and where. It is safe whatever the map holds, and takes O(tiles) time beside
/// that of `validate_locks`.
///
/// `consistent` asks that the ends and keys are on floor and the lists agree with the tiles, which `mend` sees to after
/// any edit. `winnable` counts blocking terrain and solid things as wall. `complete` asks for a solid border, doors in
/// their frames, and a way to all open floor but a prefab's sealed alcoves. It allows a way round a lock only if a
/// thing named "key" has that `lock` and `shortcut` among its properties, as a Flow gives it.
WARREN_LAZY Result<void> validate(const TileMap& map, Soundness soundness = Soundness::complete) {
    const bool is_complete = soundness == Soundness::complete;
    WARREN_TRY(map.validate_size());
    WARREN_TRY(detail::require_floor(map, map.start(), "the start"));
    WARREN_TRY(detail::require_floor(map, map.goal(), "the goal"));
    WARREN_TRY(detail::require_known_tiles(map));
    if (is_complete) WARREN_TRY(detail::require_solid_border(map));
    WARREN_TRY(detail::require_doors_listed(map));

    detail::Areas areas{map};
    WARREN_TRY(areas.rooms().outcome());
    WARREN_TRY(detail::require_sound_rooms(map));
    if (is_complete) WARREN_TRY(detail::require_framed_doors(map));
    WARREN_TRY(detail::require_doors_linked(map, areas));
    WARREN_TRY(detail::require_locks_on_doors(map));
    if (soundness == Soundness::consistent) return {};

    WARREN_TRY(detail::require_unblocked(map));
    const BitGrid open = detail::walkable_bits(map);
    const Regions regions = *label_regions(open);
    WARREN_TRY(detail::require_way_to_goal(map, open, regions));
    if (is_complete) WARREN_TRY(detail::require_all_reached(map, regions, areas.rooms()));
    if (map.locks().empty()) return {};
    return detail::require_sound_locks(map, ends_of(map), detail::walkable_locks(map), soundness,
                                       detail::TileLockSites{map}, detail::shortcut_locks(map));
}

}  // namespace warren
