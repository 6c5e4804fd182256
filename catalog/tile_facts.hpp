// A tile map's dead ends and loops, counted so that they are those of the maze or the room map that it was made from.
#pragma once

#include <warren/tiles/tile_map.hpp>

#include <cstdint>

namespace catalog {

/// Rooms with one way in, other than the start and not counting secret doors, and blind corridors of any width.
[[nodiscard]] std::int64_t count_dead_ends(const warren::TileMap& map);

/// Islands of wall that can be walked round with no secret door. One that stands inside a room is only a pillar.
[[nodiscard]] std::int64_t count_loops(const warren::TileMap& map);

}  // namespace catalog
