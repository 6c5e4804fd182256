// Water, lava, grass: what covers a tile.
#pragma once

#include <warren/core/memory.hpp>

#include <cstddef>
#include <cstdint>

namespace warren {

/// One kind of terrain.
struct Terrain {
    String name = {};
    /// Whether it cannot be walked on.
    bool blocks = false;
    /// Whether it cannot be seen through.
    bool opaque = false;

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// A kind's place in `TileMap::terrain_kinds()`.
using TerrainId = std::uint8_t;

/// The kind named "none", which every tile has at first.
inline constexpr TerrainId no_terrain = 0;

/// The most kinds that one map can have, "none" included.
inline constexpr std::size_t max_terrain_kinds = 256;

}  // namespace warren
