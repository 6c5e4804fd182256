// The formats whose maps have other files beside them.
#pragma once

#include "outputs.hpp"

#include <catalog/style.hpp>

#include <optional>
#include <string>

namespace cli {

/// What `--tileset` and its like ask for.
struct TiledRequest {
    /// Relative to the map.
    std::optional<std::string> tileset;
    std::string wall_terrain;
    std::string floor_terrain;

    [[nodiscard]] bool names_terrain() const { return !wall_terrain.empty() || !floor_terrain.empty(); }
    [[nodiscard]] bool asks_for_art() const { return tileset || names_terrain(); }
};

/// The map, and any image that it needs. It never writes over a tileset that its user made or may have painted.
warren::Result<void> export_tiled(Outputs& outputs, const std::string& file, const warren::Document& document,
                                  const catalog::Style& style, const TiledRequest& request);

/// The map, and beside a file the game master's picture.
warren::Result<void> export_vtt(Outputs& outputs, const std::string& file, const warren::Document& document,
                                const catalog::Style& style);

}  // namespace cli
