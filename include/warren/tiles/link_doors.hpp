// Bringing a tile map's door list up to date with its tiles.
#pragma once

#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <utility>

namespace warren {
namespace detail {

/// The fewest locked doors on a way from the start to each area.
inline Vector<Index> locks_before_areas(const TileMap& map, Index start_area) {
    const auto graph = map.room_graph();
    Vector<Index> passed(graph.node_count(), no_index);
    Vector<Index> waiting;
    Vector<Index> beyond;
    if (start_area < graph.node_count()) waiting.push_back(start_area);
    for (Index level = 0; !waiting.empty(); ++level, waiting.swap(beyond)) {
        while (!waiting.empty()) {
            const Index area = waiting.back();
            waiting.pop_back();
            if (passed[area] != no_index) continue;
            passed[area] = level;
            for (const auto link : graph.links(area)) {
                (map.doors()[graph.edge(link.edge)].lock == no_index ? waiting : beyond).push_back(link.to);
            }
        }
    }
    return passed;
}

/// Gives each lock the steps onto its doors from the start's side.
inline void gather_passages(TileMap& map, Index start_area) {
    const Vector<Index> passed = locks_before_areas(map, start_area);
    Vector<Lock> locks;
    for (const Lock& lock : map.locks()) locks.push_back({.passages = {}, .key = lock.key});
    for (const TileDoor& door : map.doors()) {
        if (door.lock == no_index) continue;
        const Point before =
            door.position + (passed[door.from] <= passed[door.to] ? opposite(door.facing) : door.facing);
        locks[door.lock].passages.push_back(
            {map.numbering().index_of(before), map.numbering().index_of(door.position)});
    }
    for (Lock& lock : locks) {
        std::sort(lock.passages.begin(), lock.passages.end());
    }
    map.set_locks(std::move(locks));
}

inline Result<void> require_known_lock(const TileMap& map, const TileDoor& door) {
    if (door.lock == no_index || door.lock < map.locks().size()) return {};
    return invalid_map("tiles: the door at ", door.position, " has lock ", door.lock, ", which has no key");
}

}  // namespace detail

/// Call it after editing tiles or rooms. Listed doors that are still door tiles keep their order, `lock` and `secret`,
/// and new door tiles follow them row by row. It works out what each joins, and each lock's passages from the doors
/// that name it. An error, for a misshapen room or door, leaves the map as it was. O(tiles) time.
inline Result<void> link_doors(TileMap& map) {
    Vector<TileDoor> doors;
    BitGrid listed{map.size()};
    for (const TileDoor& door : map.doors()) {
        if (!detail::has_tile(map, door.position, Tile::door) || listed[door.position]) continue;
        WARREN_TRY(detail::require_known_lock(map, door));
        listed.set(door.position);
        doors.push_back(door);
    }
    detail::for_each_door_tile(map, [&](Point at) {
        if (!listed[at]) doors.push_back({.position = at});
    });

    detail::Areas areas{map};
    WARREN_TRY(areas.number_rooms());
    for (TileDoor& door : doors) {
        const Result<TileDoor> linked = areas.linked(door);
        WARREN_TRY(linked);
        door = *linked;
    }
    map.doors() = std::move(doors);
    if (!map.locks().empty()) detail::gather_passages(map, areas.of(map.start()));
    return {};
}

}  // namespace warren
