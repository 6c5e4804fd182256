// Testing a tile map, whoever made or edited it.
#pragma once

#include <warren/graph/disjoint_sets.hpp>
#include <warren/place/validate_locks.hpp>
#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/detail/lock_sites.hpp>
#include <warren/tiles/link_doors.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace warren {
namespace detail {

inline Result<void> require_floor(const TileMap& map, Point at, const auto&... subject) {
    if (!map.contains(at)) return invalid_map("tiles: ", subject..., " at ", at, " is outside the map");
    if (map[at] != Tile::floor) return invalid_map("tiles: ", subject..., " at ", at, " is not on floor");
    return {};
}

inline Result<void> require_known_values(const TileMap& map) {
    const std::span<const Tile> tiles = map.tiles();
    const auto unknown = std::find_if(tiles.begin(), tiles.end(), [](Tile tile) { return tile > Tile::door; });
    if (unknown != tiles.end()) {
        return invalid_map("tiles: the tile at ", map.position(static_cast<Index>(unknown - tiles.begin())),
                           " is not wall, floor or door");
    }
    for (Index id = 0; id < map.rooms().size(); ++id) {
        if (map.rooms()[id].role > Role::secret) return invalid_map("tiles: room ", id, " has an unknown role");
    }
    return {};
}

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

/// Each door tile is listed once, and nothing else is.
inline Result<void> require_doors_listed(const TileMap& map) {
    BitGrid listed{map.size()};
    for (const TileDoor& door : map.doors()) {
        const Point at = door.position;
        if (!has_tile(map, at, Tile::door))
            return invalid_map("tiles: a door is listed at ", at, ", where there is none");
        if (listed[at]) return invalid_map("tiles: the door at ", at, " is listed twice");
        listed.set(at);
    }
    std::optional<Point> missing;
    for_each_door_tile(map, [&](Point at) {
        if (!missing && !listed[at]) missing = at;
    });
    if (missing) return invalid_map("tiles: the door at ", *missing, " is missing from the door list");
    return {};
}

inline Result<void> require_doors_linked(const TileMap& map, Areas& areas) {
    for (const TileDoor& door : map.doors()) {
        const Result<TileDoor> linked = areas.linked(door);
        WARREN_TRY(linked);
        if (*linked == door) continue;
        return invalid_map("tiles: the door at ", door.position, " faces ", linked->facing, " from area ", linked->from,
                           " to area ", linked->to, ", which its entry does not say");
    }
    return {};
}

/// The locks' passages and the doors' lock numbers say the same.
inline Result<void> require_locks_on_doors(const TileMap& map) {
    SparseGrid<Index> locked;
    for (Index lock = 0; lock < map.locks().size(); ++lock) {
        const Index key = map.locks()[lock].key;
        if (key >= node_count(map)) return invalid_map("tiles: key ", lock, " is outside the map");
        WARREN_TRY(require_floor(map, map.position(key), "key ", lock));
        for (const Passage step : map.locks()[lock].passages) {
            if (step.to >= node_count(map) || map.tiles()[step.to] != Tile::door) {
                return invalid_map("tiles: lock ", lock, " has a passage that leads onto no door");
            }
            if (locked.insert(map.position(step.to), lock)) continue;
            return invalid_map("tiles: the door at ", map.position(step.to), " is locked twice");
        }
    }
    for (const TileDoor& door : map.doors()) {
        WARREN_TRY(require_known_lock(map, door));
        if (door.lock == locked.value_or(door.position, no_index)) continue;
        return invalid_map("tiles: the door at ", door.position, " and the list of locks disagree on its lock");
    }
    return {};
}

inline Result<void> require_routes(const TileMap& map, const Regions& regions, Soundness soundness) {
    DisjointSets joined{regions.count()};
    const Index start = regions.label(map.start());
    const auto open_doors = [&](bool secret) {
        for (const TileDoor& door : map.doors()) {
            if (door.secret != secret) continue;
            joined.join(regions.label(door.position + door.facing),
                        regions.label(door.position + opposite(door.facing)));
        }
    };
    open_doors(false);
    const bool is_in_the_open = joined.joined(start, regions.label(map.goal()));
    open_doors(true);
    if (!is_in_the_open) {
        return invalid_map("tiles: the goal at ", map.goal(), " cannot be reached from the start",
                           joined.joined(start, regions.label(map.goal())) ? " without a secret door" : "");
    }
    for (Index region = 0; region < regions.count() && soundness == Soundness::complete; ++region) {
        if (joined.joined(start, region)) continue;
        return invalid_map("tiles: the floor at ", regions[region].first, " cannot be reached from the start");
    }
    return {};
}

}  // namespace detail

/// Says what is wrong with a tile map, and where. It is safe whatever the map holds, and takes O(tiles) time beside
/// that of `validate_locks`. Only `complete` asks for a solid border.
inline Result<void> validate(const TileMap& map, Soundness soundness = Soundness::complete) {
    WARREN_TRY(detail::require_floor(map, map.start(), "the start"));
    WARREN_TRY(detail::require_floor(map, map.goal(), "the goal"));
    WARREN_TRY(detail::require_known_values(map));
    if (soundness == Soundness::complete) WARREN_TRY(detail::require_solid_border(map));
    WARREN_TRY(detail::require_doors_listed(map));

    detail::Areas areas{map};
    WARREN_TRY(areas.number_rooms());
    WARREN_TRY(detail::require_doors_linked(map, areas));
    WARREN_TRY(detail::require_locks_on_doors(map));
    if (soundness != Soundness::consistent) WARREN_TRY(detail::require_routes(map, areas.regions(), soundness));
    if (map.locks().empty()) return {};
    return validate_locks(map, map.start(), map.goal(), map.locks(), soundness, detail::TileLockSites{map});
}

}  // namespace warren
