// A tile map from the parts that a file or an editor holds.
#pragma once

#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/validate.hpp>

#include <utility>

namespace warren {

struct TileMapParts {
    Grid<Tile> tiles = {};
    Point start = {};
    Point goal = {};
    Vector<TileRoom> rooms = {};
    /// One for each door tile. Only `position`, `lock` and `secret` are read.
    Vector<TileDoor> doors = {};
    /// Where each lock's key lies.
    Vector<Point> keys = {};
};

/// Works out what the doors join and what the locks shut, and validates the whole. The parts may hold anything. The
/// parts of a generated map give a map equal to it.
[[nodiscard]] inline Result<TileMap> assemble(TileMapParts parts, Soundness soundness = Soundness::complete) {
    TileMap map{std::move(parts.tiles)};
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
