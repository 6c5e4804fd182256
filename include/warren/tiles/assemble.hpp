// A tile map from the parts that a file or an editor holds.
#pragma once

#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/validate.hpp>

#include <utility>

namespace warren {

/// What `assemble` takes. Add terrain and things to the map that it returns.
struct TileMapParts {
    Grid<Tile> tiles = {};
    /// Both lie on floor.
    Point start = {};
    Point goal = {};
    Vector<TileRoom> rooms = {};
    /// They cover each door tile once. `from` and `to` are not read, and `facing` only where `width` is more than 1.
    Vector<TileDoor> doors = {};
    /// Where each lock's key lies, by the lock's number.
    Vector<Point> keys = {};
};

/// Works out what the doors join and what the locks shut, and validates the whole. The parts may hold anything. The
/// parts of a generated map with no terrain or things give a map equal to it.
[[nodiscard]] inline Result<TileMap> assemble(TileMapParts parts, Soundness soundness = Soundness::complete) {
    TileMap map{std::move(parts.tiles)};
    WARREN_TRY(detail::require_floor(map, parts.start, "the start"));
    WARREN_TRY(detail::require_floor(map, parts.goal, "the goal"));
    map.set_ends(parts.start, parts.goal);
    map.rooms() = std::move(parts.rooms);
    map.doors() = std::move(parts.doors);
    Vector<Lock> locks;
    for (const Point key : parts.keys) {
        WARREN_TRY(detail::require_floor(map, key, "key ", locks.size()));
        locks.push_back({.passages = {}, .key = map.numbering().index_of(key)});
    }
    map.set_locks(std::move(locks));

    WARREN_TRY(detail::require_doors_listed(map));
    WARREN_TRY(link_doors(map));
    WARREN_TRY(validate(map, soundness));
    return map;
}

}  // namespace warren
