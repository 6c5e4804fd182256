// The pictures with which a Tiled map is drawn.
#pragma once

#include <warren/tiles/autotile.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace warren {

/// The pictures of wall, or of one terrain, as the numbers of tiles in their tileset.
struct Autotiles {
    /// The terrain's.
    std::string name = {};
    /// By `blob_tile`. The last is the one with the same all round it.
    std::array<std::int32_t, blob_tile_count> tiles = {};
    /// For a corner set, by the numbers of `corner_masks`. They are drawn half a tile off, over the last of `tiles`.
    std::optional<std::array<std::int32_t, 16>> corners = {};

    friend bool operator==(const Autotiles&, const Autotiles&) = default;
};

/// The most tiles in a tileset.
inline constexpr std::int32_t max_tileset_tiles = 50'000;

/// As `read_tileset` gives it. Whatever it lacks is drawn from warren's own sheet.
struct Tileset {
    /// The `.tsx`, `.tsj` or PNG, relative to the map.
    std::string file = {};
    /// In pixels, where the file is a PNG.
    std::optional<Size> image = {};
    /// Pixels along a tile's side.
    std::int32_t scale = 16;
    /// One more than the highest number of a tile.
    std::int32_t count = 0;
    Autotiles walls = {};
    /// Each draws the terrain of the same name, whatever its case.
    std::vector<Autotiles> terrain = {};
    std::optional<std::int32_t> floor = {};
    /// For a way that runs north and south, and for one that runs east and west.
    std::optional<std::array<std::int32_t, 2>> doors = {};

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

namespace detail::tiled {

/// Where things are on a sheet, which has 47 walls first.
inline constexpr std::int32_t sheet_floor = 47;
inline constexpr std::int32_t sheet_doors = 48;

/// 47 tiles in their order.
inline Autotiles blob_from(std::int32_t first, std::string name = {}) {
    Autotiles blob{std::move(name)};
    for (std::int32_t& tile : blob.tiles) tile = first++;
    return blob;
}

}  // namespace detail::tiled
}  // namespace warren
