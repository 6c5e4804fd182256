// Digging and building while a game runs.
#pragma once

#include <warren/tiles/link_doors.hpp>

#include <cstdint>
#include <utility>

namespace warren {
namespace detail {

/// `place` itself if it is floor or off the map, or if no floor is open. Otherwise the nearest open floor, whatever
/// stands between; of several, the first in reading order.
inline Point unburied(const TileMap& map, Point place) {
    if (!map.contains(place) || map[place] == Tile::floor) return place;
    Point nearest = place;
    std::int64_t least = INT64_MAX;
    for_each_point(map.size(), [&](Point at) {
        if (map[at] != Tile::floor || map.is_blocked(at) || manhattan_distance(at, place) >= least) return;
        least = manhattan_distance(at, place);
        nearest = at;
    });
    return nearest;
}

}  // namespace detail

/// Puts a map right after any edits of its tiles, so that it is `Soundness::consistent` if it has floor. It calls
/// `link_doors`, and moves a start, goal or key that has been built over to the nearest open floor. It changes no tile,
/// terrain or thing, and an error leaves the map as it was. O(tiles) time, and as much again for each that it moves.
inline Result<void> mend(TileMap& map) {
    WARREN_TRY(link_doors(map));
    const Point start = map.start();
    map.set_ends(detail::unburied(map, start), detail::unburied(map, map.goal()));
    if (map.locks().empty()) return {};
    Vector<Lock> locks{map.locks().begin(), map.locks().end()};
    for (Lock& lock : locks) {
        if (lock.key >= node_count(map)) continue;
        lock.key = map.numbering().index_of(detail::unburied(map, map.position(lock.key)));
    }
    map.set_locks(std::move(locks));
    if (map.start() != start) detail::gather_passages(map);
    return {};
}

/// Fills the area, which may hold any walls, doors and rooms, and calls `mend`. An error leaves the map as it was.
inline Result<void> set_tiles(TileMap& map, Rect area, Tile tile) {
    WARREN_TRY(map.validate_size());
    if (tile > Tile::door) return make_error(ErrorCode::invalid_argument, "tiles: a tile is wall, floor or door");
    if (area.empty()) return {};
    if (!Rect::at({}, map.size()).contains(area)) {
        return make_error(ErrorCode::invalid_argument, "tiles: ", area, " is not inside the map of ", map.size());
    }
    Grid<Tile> before{area.size()};
    for_each_point(area, [&](Point at) { before[at - area.origin()] = std::exchange(map[at], tile); });
    Result<void> mended = mend(map);
    if (!mended) for_each_point(area, [&](Point at) { map[at] = before[at - area.origin()]; });
    return mended;
}

/// `set_tiles` for one tile.
inline Result<void> set_tile(TileMap& map, Point at, Tile tile) { return set_tiles(map, Rect::at(at, {1, 1}), tile); }

}  // namespace warren
