// What a player can reach in a furnished level, found the plain way.
#pragma once

#include "tile_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/chambers.hpp>
#include <warren/tiles/dungeon.hpp>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace level_oracle {
using namespace warren;
using namespace tile_oracle;

/// By turns: rooms and corridors, a cave with chambers, and a Dungeon.
inline TileMap some_map(std::uint64_t number) {
    const Size size{56, 36};
    if (number % 3 == 0) return must(generate(Bsp{.size = size}, Seed{number}));
    if (number % 3 == 2) return must(generate(Dungeon{.size = size}, Seed{number}));
    TileMap cave = must(generate(Caves{.size = size}, Seed{number}));
    REQUIRE(message_of(find_chambers(cave)) == "no error");
    return cave;
}

/// A map from the text that `parts_of` reads, with rooms of those rectangles.
inline TileMap drawn(const Text& rows, const std::vector<Rect>& rooms = {}) {
    TileMapParts parts = parts_of(rows);
    for (const Rect room : rooms) parts.rooms.push_back({.area = room});
    return must(assemble(parts, Soundness::winnable));
}

inline const std::string& terrain_name(const TileMap& map, Point at) {
    return map.terrain_kinds()[map.terrain_at(at)].name;
}

/// The steps from the start with the secret doors shut, and the locks that are not `opened`.
inline std::vector<int> steps_with(TileMap map, const std::set<Index>& opened) {
    for (const TileDoor& door : map.doors()) {
        if (door.secret || (door.lock != no_index && !opened.contains(door.lock))) map.fill(door.area(), Tile::wall);
    }
    return steps_from(map, map.start());
}

/// The locks that a player who finds no secret can open, if those from `first_lost` to `last_lost` never open.
inline std::set<Index> keys_found(const TileMap& map, Index first_lost = no_index, Index last_lost = no_index) {
    std::set<Index> opened;
    for (std::size_t round = 0; round < map.locks().size(); ++round) {
        const std::vector<int> steps = steps_with(map, opened);
        for (Index lock = 0; lock < map.locks().size(); ++lock) {
            if (steps[map.locks()[lock].key] >= 0 && (lock < first_lost || lock > last_lost)) opened.insert(lock);
        }
    }
    return opened;
}

/// Whether such a player gets to the goal.
inline bool wins(const TileMap& map, Index first_lost = no_index, Index last_lost = no_index) {
    return steps_with(map, keys_found(map, first_lost, last_lost))[map.numbering().index_of(map.goal())] >= 0;
}

/// A broken promise of a level whose first `main_locks` are on the way to the goal, or nothing.
inline std::string level_fault(const TileMap& map, Index main_locks) {
    const std::vector<int> steps = steps_from(map, map.start());
    for (Index tile = 0; tile < steps.size(); ++tile) {
        if (steps[tile] < 0 && map.is_open(map.position(tile))) return "floor is cut off";
    }
    if (keys_found(map).size() != map.locks().size()) return "a key cannot be had";
    if (!wins(map, main_locks)) return "the goal needs a secret door or a side lock";
    for (Index lock = 0; lock < main_locks; ++lock) {
        TileMap without = map;
        for (const TileDoor& door : map.doors()) {
            if (door.lock == lock) without.fill(door.area(), Tile::wall);
        }
        if (leads(without, map.start(), map.goal())) return "a lock can be bypassed";
    }
    const Result<void> valid = validate(map);
    return valid ? "" : message_of(valid);
}

/// How many of the eight tiles round it are open floor.
inline int open_around(const TileMap& map, Point centre) {
    int count = 0;
    for_each_point(Rect{centre.x - 1, centre.y - 1, 3, 3},
                   [&](Point at) { count += at != centre && map[at] == Tile::floor && map.is_open(at) ? 1 : 0; });
    return count;
}

}  // namespace level_oracle
