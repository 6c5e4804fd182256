// The limits on a tile map's size.
#pragma once

#include <warren/core/detail/limits.hpp>

#include <cstdint>

namespace warren::detail {

/// The widest corridor, and the thickest wall, in tiles.
inline constexpr std::int32_t widest_corridor = 64;

/// One tile of floor inside the border is the least that a map can be.
inline Result<void> require_tile_size(Size size) { return require_size("tiles: the size", size, {3, 3}); }

/// An error unless a map of that many tiles across and down is within the limit.
inline Result<Size> require_tile_count(std::int64_t width, std::int64_t height) {
    if (width > max_cells || height > max_cells || width * height > max_cells) {
        return make_error(ErrorCode::too_large, "tiles: the map would be ", width, "x", height, "; the limit is ",
                          max_cells, " tiles");
    }
    return Size{static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
}

}  // namespace warren::detail
