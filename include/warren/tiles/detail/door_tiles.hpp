// Reading doors off a map's tiles, whatever has been dug or built round them.
#pragma once

#include <warren/tiles/tile_map.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace warren::detail {

/// False outside the map.
inline bool has_tile(const TileMap& map, Point point, Tile tile) { return map.contains(point) && map[point] == tile; }

/// Calls `visit` with each door tile, row by row.
template <CallableWith<Point> Visit>
void for_each_door_tile(const TileMap& map, Visit&& visit) {
    const std::string_view bytes{reinterpret_cast<const char*>(map.tiles().data()), map.tiles().size()};
    constexpr auto door = static_cast<char>(Tile::door);
    for (std::size_t at = bytes.find(door); at != std::string_view::npos; at = bytes.find(door, at + 1)) {
        visit(map.position(static_cast<Index>(at)));
    }
}

/// From one tile of a door to the next: east or south.
constexpr Point along_door(Direction facing) { return runs_east(facing) ? Point{1, 0} : Point{0, 1}; }

/// East or south: whichever gives a lone door there more floor before and behind it, and more wall beside it.
inline Direction best_facing(const TileMap& map, Point at) {
    const auto on_both = [&](Direction side, Tile tile) {
        return int{has_tile(map, at + side, tile)} + int{has_tile(map, at + opposite(side), tile)};
    };
    const auto fit = [&](Direction facing) {
        return on_both(facing, Tile::floor) + on_both(rotate(facing), Tile::wall);
    };
    return fit(Direction::east) > fit(Direction::south) ? Direction::east : Direction::south;
}

/// Whether the door has wall at both ends, and floor before and behind each of its tiles.
inline bool is_framed(const TileMap& map, const TileDoor& door) {
    const Point along = along_door(door.facing);
    bool is_sound = has_tile(map, door.position - along, Tile::wall) &&
                    has_tile(map, door.position + along * door.width, Tile::wall);
    for_each_point(door.area(), [&](Point at) {
        is_sound &=
            has_tile(map, at + door.facing, Tile::floor) && has_tile(map, at + opposite(door.facing), Tile::floor);
    });
    return is_sound;
}

/// The first floor tile on that side of the door. Where there is none, a tile that is no floor or is off the map.
inline Point floor_beside(const TileMap& map, const TileDoor& door, Direction side) {
    Point at = door.position + side;
    for (std::int32_t passed = 1; passed < door.width && !has_tile(map, at, Tile::floor); ++passed) {
        at += along_door(door.facing);
    }
    return at;
}

/// Calls `visit` with each step onto the door that its lock has to shut: all but those from the side `behind`. A framed
/// door has one for each of its tiles, and one that has been dug round has those onto its ends too.
template <CallableWith<Passage> Visit>
void for_each_step_onto(const TileMap& map, const TileDoor& door, Direction behind, Visit&& visit) {
    const Rect tiles = door.area();
    for_each_point(tiles, [&](Point at) {
        for (const Direction side : directions) {
            const Point from = at + side;
            if (side == behind || !map.contains(from) || map[from] == Tile::wall || tiles.contains(from)) continue;
            visit(Passage{map.numbering().index_of(from), map.numbering().index_of(at)});
        }
    });
}

}  // namespace warren::detail
