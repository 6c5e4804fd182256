// Tile maps from text, and their rules tested the plain way, with nothing from `validate`.
#pragma once

#include <support/oracles.hpp>
#include <support/test.hpp>
#include <warren/tiles/assemble.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace tile_oracle {
using namespace warren;

inline const std::string no_fault;

using Text = std::vector<std::string>;

/// Letters other than `#` and `+` are floor. `S` is the start, `G` the goal, and a digit the key of that number.
inline TileMapParts parts_of(const Text& rows) {
    TileMapParts parts{Grid<Tile>{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}}};
    for_each_point(parts.tiles.size(), [&](Point at) {
        const char letter = rows[static_cast<Index>(at.y)][static_cast<Index>(at.x)];
        parts.tiles[at] = tile_from_symbol(letter).value_or(Tile::floor);
        if (letter == '+') parts.doors.push_back({.position = at});
        if (letter == 'S') parts.start = at;
        if (letter == 'G') parts.goal = at;
        if (letter < '0' || letter > '9') return;
        const auto key = static_cast<std::size_t>(letter - '0');
        parts.keys.resize(std::max(parts.keys.size(), key + 1));
        parts.keys[key] = at;
    });
    return parts;
}

inline TileMapParts parts_of(const TileMap& map) {
    TileMapParts parts{Grid<Tile>{map.size()}, map.start(), map.goal(), map.rooms()};
    std::copy(map.tiles().begin(), map.tiles().end(), parts.tiles.cells().begin());
    for (const TileDoor& door : map.doors()) {
        parts.doors.push_back({.position = door.position, .lock = door.lock, .secret = door.secret});
    }
    for (const Lock& lock : map.locks()) parts.keys.push_back(map.position(lock.key));
    return parts;
}

inline Text text_of(const TileMap& map) {
    Text rows(static_cast<std::size_t>(map.size().height));
    for_each_point(map.size(), [&](Point at) { rows[static_cast<Index>(at.y)] += symbol(map[at]); });
    return rows;
}

inline std::vector<int> steps_from(const TileMap& map, Point from) {
    return oracle::steps_from(map, map.numbering().index_of(from));
}

inline bool leads(const TileMap& map, Point from, Point to) {
    return steps_from(map, from)[map.numbering().index_of(to)] >= 0;
}

inline bool is_connected(const TileMap& map) {
    const std::vector<int> steps = steps_from(map, map.start());
    return std::count(steps.begin(), steps.end(), -1) == std::count(map.tiles().begin(), map.tiles().end(), Tile::wall);
}

inline std::string door_fault(const TileMap& map, const Grid<Index>& room_at) {
    const auto door_tiles = std::count(map.tiles().begin(), map.tiles().end(), Tile::door);
    if (static_cast<std::size_t>(door_tiles) != map.doors().size()) return "the door list differs from the map";
    const auto room_or_none = [&](Index area) { return area < map.rooms().size() ? area : no_index; };
    for (const TileDoor& door : map.doors()) {
        const Point at = door.position;
        const Point ahead = offset(door.facing);
        const Point aside = offset(rotate(door.facing));
        if (map[at] != Tile::door) return "a listed door is no door";
        if (map[at + aside] != Tile::wall || map[at - aside] != Tile::wall) return "a door has no frame";
        if (map[at + ahead] != Tile::floor || map[at - ahead] != Tile::floor) return "a door leads to no floor";
        if (room_at[at - ahead] != room_or_none(door.from) || room_at[at + ahead] != room_or_none(door.to)) {
            return "a door names the wrong rooms";
        }
    }
    return "";
}

/// Fills in the room at each tile.
inline std::string room_fault(const TileMap& map, Grid<Index>& room_at) {
    std::string found;
    for (Index id = 0; id < map.rooms().size(); ++id) {
        const TileRoom& room = map.rooms()[id];
        detail::for_each_part(room, [&](Rect part) {
            for_each_point(part, [&](Point at) {
                if (std::exchange(room_at[at], id) != no_index) found = "rooms overlap";
                if (map[at] != Tile::floor && !room.shaped) found = "a room is not floor";
            });
        });
    }
    return found;
}

/// A broken promise, or nothing.
inline std::string fault(const TileMap& map) {
    Grid<Index> room_at{map.size(), no_index};
    std::string found = room_fault(map, room_at);
    const Rect inside = Rect::at({}, map.size()).grown(-1);
    for_each_point(map.size(), [&](Point at) {
        if (map[at] == Tile::wall) return;
        if (!inside.contains(at)) {
            found = "the border is open";
        } else if (map[at] == Tile::floor) {
            for (const Point next : {at + Direction::east, at + Direction::south}) {
                if (map[next] == Tile::floor && room_at[next] != room_at[at]) found = "an opening is no door";
            }
        }
    });
    if (!found.empty()) return found;
    if (map[map.start()] != Tile::floor || map[map.goal()] != Tile::floor) return "an end is not on floor";
    if (!is_connected(map)) return "the floor is in pieces";
    return door_fault(map, room_at);
}

/// With the locks from `first` to `last` shut, and secret doors too if asked.
inline TileMap shut(TileMap map, Index first, Index last, bool secret_doors) {
    for (const TileDoor& door : map.doors()) {
        if ((door.lock >= first && door.lock <= last) || (secret_doors && door.secret)) {
            map.fill(door.area(), Tile::wall);
        }
    }
    return map;
}

inline std::string lock_fault(const TileMap& map) {
    const Index count = detail::count_of(map.locks());
    for (Index lock = 0; lock < count; ++lock) {
        if (leads(shut(map, lock, lock, false), map.start(), map.goal())) return "a lock can be bypassed";
        const Point key = map.position(map.locks()[lock].key);
        if (!leads(shut(map, lock, count, true), map.start(), key)) return "a key is behind its lock";
    }
    return "";
}

/// The oracles' verdict, then that of `validate`.
inline std::string any_fault(const Result<TileMap>& map) {
    if (!map) return message_of(map);
    const std::string found = fault(*map) + lock_fault(*map);
    const Result<void> valid = validate(*map);
    return valid ? found : found + message_of(valid);
}

}  // namespace tile_oracle
