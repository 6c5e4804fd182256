// Reads Tiled's XML formats. This header alone needs pugixml: link warren::tmx.
#pragma once

#include <warren/io/detail/tiled/from_xml.hpp>
#include <warren/io/read_tiled.hpp>
#include <warren/io/read_tileset.hpp>
#include <warren/io/write_tmx.hpp>

#include <string>
#include <string_view>

namespace warren {

/// `read_tiled` for a `.tmx`, with groups up to 12 deep. An error names a field as a `.tmj` has it.
[[nodiscard]] inline Result<MapFile> read_tmx(std::string_view bytes, const ReadOptions& options = {}) {
    return detail::read_as_text("Tiled map", bytes, [&](std::string_view text) -> Result<MapFile> {
        const Result<std::string> json = detail::tiled::json_of_xml(text, "map");
        WARREN_TRY(json);
        Result<MapFile> file = detail::tiled::map_in(*json, options);
        if (file) file->format = MapFormat::tmx;
        return file;
    });
}

/// `read_tileset` for a `.tsx`.
[[nodiscard]] inline Result<Tileset> read_tsx(std::string_view bytes, const TilesetOptions& options) {
    return detail::read_as_text("tileset", bytes, [&](std::string_view text) -> Result<Tileset> {
        const Result<std::string> json = detail::tiled::json_of_xml(text, "tileset");
        WARREN_TRY(json);
        return detail::tiled::tileset_in(*json, options);
    });
}

}  // namespace warren
