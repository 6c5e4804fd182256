// Bringing a tile map's lists up to date with its tiles.
#pragma once

#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren {
namespace detail {

/// The fewest locked doors on a way from the start to each piece, a piece being open floor that no door parts.
inline Vector<Index> locks_before_pieces(const TileMap& map, const Regions& pieces) {
    AdjacencyGraph<NoData, bool> graph;  // An edge says whether its door is locked.
    for (Index piece = 0; piece < pieces.count(); ++piece) graph.add_node();
    for (const TileDoor& door : map.doors()) {
        const Index before = pieces.label(floor_beside(map, door, opposite(door.facing)));
        const Index behind = pieces.label(floor_beside(map, door, door.facing));
        if (before == behind || before == no_index || behind == no_index) continue;
        static_cast<void>(graph.add_edge(before, behind, door.lock != no_index));
    }
    Vector<Index> passed(pieces.count(), no_index);
    Vector<Index> waiting;
    Vector<Index> beyond;
    if (pieces.label(map.start()) != no_index) waiting.push_back(pieces.label(map.start()));
    for (Index level = 0; !waiting.empty(); ++level, waiting.swap(beyond)) {
        while (!waiting.empty()) {
            const Index piece = waiting.back();
            waiting.pop_back();
            if (passed[piece] != no_index) continue;
            passed[piece] = level;
            for (const auto link : graph.links(piece)) (graph.edge(link.edge) ? beyond : waiting).push_back(link.to);
        }
    }
    return passed;
}

/// Gives each lock the steps onto its doors from the start's side.
inline void gather_passages(TileMap& map) {
    const Regions pieces = *label_regions(unblocked_bits(map, floor_bits(map)));
    const Vector<Index> passed = locks_before_pieces(map, pieces);
    Vector<Lock> locks;
    for (const Lock& lock : map.locks()) locks.push_back({.passages = {}, .key = lock.key});
    for (const TileDoor& door : map.doors()) {
        if (door.lock == no_index) continue;
        const auto locks_before = [&](Direction side) {
            const Index piece = pieces.label(floor_beside(map, door, side));
            return piece == no_index ? no_index : passed[piece];
        };
        const Direction back = opposite(door.facing);
        const Direction behind = locks_before(back) <= locks_before(door.facing) ? door.facing : back;
        for_each_step_onto(map, door, behind, [&](Passage step) { locks[door.lock].passages.push_back(step); });
    }
    for (Lock& lock : locks) std::sort(lock.passages.begin(), lock.passages.end());
    map.set_locks(std::move(locks));
}

inline Result<void> require_known_lock(const TileMap& map, const TileDoor& door) {
    if (door.lock == no_index || door.lock < map.locks().size()) return {};
    return invalid_map("tiles: the door at ", door.position, " has lock ", door.lock, ", which has no key");
}

/// What is left of the listed doors, and then the new ones. They are yet to be linked.
inline Result<Vector<TileDoor>> doors_on_tiles(const TileMap& map) {
    Vector<TileDoor> doors;
    doors.reserve(map.doors().size());
    BitGrid listed{map.size()};
    const auto is_unlisted = [&](Point at) { return has_tile(map, at, Tile::door) && !listed[at]; };
    // Lists the door with as many tiles from `first` on as it can have, up to `most`, and returns how many.
    const auto list = [&](TileDoor door, Point first, std::int32_t most) {
        door.position = first;
        door.width = 0;
        for (Point at = first; door.width < most && is_unlisted(at); at += along_door(door.facing), ++door.width) {
            listed.set(at);
        }
        if (door.width > 0) doors.push_back(door);
        return door.width;
    };
    for (const TileDoor& door : map.doors()) {
        Point at = door.position;
        for (std::int32_t left = larger(door.width, 1); left > 0 && map.contains(at);) {
            const std::int32_t taken = list(door, at, left);
            if (taken > 0) WARREN_TRY(require_known_lock(map, door));
            left -= larger(taken, 1);
            at += along_door(door.facing) * larger(taken, 1);
        }
    }
    for_each_door_tile(map, [&](Point at) {
        if (!listed[at]) list({.facing = best_facing(map, at)}, at, max_cells);
    });
    return doors;
}

}  // namespace detail

/// Call it after editing tiles or rooms. It takes any tiles, in O(tiles) time.
///
/// Listed doors keep their order, `lock` and `secret`; a wide one runs across its `facing`, and is split where it has
/// lost a tile. New door tiles follow row by row, those side by side as one door. It works out what each door joins,
/// the arches, and each lock's passages from the doors that name it, and marks a room with a wall in it as `shaped`.
/// An error, for rooms that overlap or leave the map or for a lock with no key, leaves the map as it was.
inline Result<void> link_doors(TileMap& map) {
    WARREN_TRY(map.validate_size());
    Result<Vector<TileDoor>> doors = detail::doors_on_tiles(map);
    WARREN_TRY(doors);
    detail::Areas areas{map};
    WARREN_TRY(areas.rooms().outcome());

    for (TileDoor& door : *doors) door = areas.linked(door);
    map.doors() = std::move(*doors);
    map.arches() = areas.find_arches();
    for (TileRoom& room : map.rooms()) room.shaped = room.shaped || detail::find_solid_tile(map, room);
    if (!map.locks().empty()) detail::gather_passages(map);
    return {};
}

}  // namespace warren
