// What the steps that dig have in common: what they leave alone, where they hang doors, and how they end.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/tiles/detail/bit_rects.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/validate.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren::detail {

/// A door that not everybody can pass.
constexpr bool is_barrier(const TileDoor& door) { return door.lock != no_index || door.secret; }

inline bool has_barriers(const TileMap& map) { return std::any_of(map.doors().begin(), map.doors().end(), is_barrier); }

/// The tiles that can be walked with no key, and no secret known. Its regions are the map's zones.
inline BitGrid unbarred_bits(const TileMap& map) {
    BitGrid open = walkable_bits(map);
    for (const TileDoor& door : map.doors()) {
        if (is_barrier(door)) for_each_point(door.area(), [&](Point at) { open.set(at, false); });
    }
    return open;
}

/// The zones before and behind a door. Either is `no_index` where that side is shut.
inline Passage zones_beside(const TileMap& map, const Regions& zones, const TileDoor& door) {
    return {zones.label(floor_beside(map, door, opposite(door.facing))),
            zones.label(floor_beside(map, door, door.facing))};
}

constexpr Rect with_frame(const TileDoor& door) {
    return tiles_across(door.position - along_door(door.facing), door.facing, door.width + 2);
}

/// Where no tunnel should go: the border, door frames, things, and prefabs and boss and secret rooms with their walls.
inline BitGrid kept_walls(const TileMap& map) {
    BitGrid kept{map.size()};
    set_rim(kept);
    for (const TileDoor& door : map.doors()) set_bits(kept, with_frame(door));
    for (const Thing& thing : map.things()) set_bits(kept, thing.area());
    for (const TileRoom& room : map.rooms()) {
        if (!room.prefab && room.role != Role::boss && room.role != Role::secret) continue;
        for_each_part(room, [&](Rect part) { set_bits(kept, part.grown(1)); });
    }
    return kept;
}

/// What should not be built over: the ends, keys, things, and locked and secret doors with the tiles round them.
inline BitGrid kept_floor(const TileMap& map) {
    BitGrid kept{map.size()};
    for (const Point end : {map.start(), map.goal()}) {
        if (has_tile(map, end, Tile::floor)) kept.set(end);
    }
    for (const Lock& lock : map.locks()) set_bits(kept, tile_at(map.position(lock.key)));
    for (const Thing& thing : map.things()) set_bits(kept, thing.area());
    for (const TileDoor& door : map.doors()) {
        if (is_barrier(door)) set_bits(kept, door.area().grown(1));
    }
    return kept;
}

/// The insides of the rooms that pass the test.
template <TestOf<const TileRoom&> Test>
BitGrid room_bits(const TileMap& map, const Test& test) {
    BitGrid inside{map.size()};
    for (const TileRoom& room : map.rooms()) {
        if (test(room)) for_each_part(room, [&](Rect part) { set_bits(inside, part); });
    }
    return inside;
}

inline BitGrid room_bits(const TileMap& map) {
    return room_bits(map, [](const TileRoom& /*room*/) { return true; });
}

/// Changes a tile, which loses its terrain.
inline void replace_tile(TileMap& map, Point at, Tile tile) {
    map[at] = tile;
    map.set_terrain(at, no_terrain);
}

/// Makes a door of each newly dug tile that opens into one of `rooms`, has a frame, and has no door just beyond it.
inline void hang_doors(TileMap& map, Slice<const Point> dug, const BitGrid& rooms) {
    constexpr std::int32_t door_spacing = 5;
    const auto has_door_ahead = [&](Point at, Direction way) {
        for (std::int32_t step = 0; step < door_spacing && has_tile(map, at, Tile::floor) && !rooms[at]; ++step) {
            at = at + way;
        }
        return has_tile(map, at, Tile::door);
    };
    for (const Point at : dug) {
        for (const Direction side : directions) {
            const bool is_way_in = rooms.contains(at + side) && rooms[at + side] && !rooms[at];
            if (!is_way_in || !is_framed(map, {.position = at, .facing = side})) continue;
            if (map.terrain_at(at) == no_terrain && !has_door_ahead(at, opposite(side))) map[at] = Tile::door;
        }
    }
}

/// Makes floor of what is left of a door that has lost its frame, or the floor on one side.
inline void unhang_door(TileMap& map, const TileDoor& door) {
    for_each_point(door.area(), [&](Point at) {
        if (has_tile(map, at, Tile::door)) map[at] = Tile::floor;
    });
}

/// The copy that a step works on, its lists up to date.
inline Result<TileMap> working_copy(const TileMap& map) {
    TileMap work = map;
    WARREN_TRY(link_doors(work));
    return work;
}

/// An error if two zones that only locked or secret doors joined `before` have become one `after`.
inline Result<void> require_barriers_kept(std::string_view step, const TileMap& before, const TileMap& after) {
    if (!has_barriers(before)) return {};
    const Regions pieces = *label_regions(walkable_bits(before));
    const Regions old_zones = *label_regions(unbarred_bits(before));
    const Regions new_zones = *label_regions(unbarred_bits(after));
    SparseGrid<Index> origins;  // By new zone and old piece: the old zone that it has come from.
    for (const TileDoor& door : before.doors()) {
        if (!is_barrier(door) || !has_tile(after, door.position, Tile::door)) continue;
        for (const Direction side : {door.facing, opposite(door.facing)}) {
            const Point at = floor_beside(before, door, side);
            if (old_zones.label(at) == no_index || new_zones.label(at) == no_index) continue;
            const Point both = step_key(new_zones.label(at), pieces.label(at));
            if (origins.insert(both, old_zones.label(at)) || origins[both] == old_zones.label(at)) continue;
            return make_error(ErrorCode::impossible, step, ": it would open a way round the ",
                              door.lock != no_index ? "locked" : "secret", " door at ", door.position);
        }
    }
    return {};
}

/// An error if the map could be won `before`, and cannot `after`.
inline Result<void> require_still_winnable(std::string_view step, const TileMap& before, const TileMap& after) {
    const Result<void> verdict = validate(after, Soundness::winnable);
    if (verdict || !validate(before, Soundness::winnable)) return {};
    return make_error(ErrorCode::impossible, step, ": the map could not be won afterwards (", verdict.error().message(),
                      ")");
}

}  // namespace warren::detail
