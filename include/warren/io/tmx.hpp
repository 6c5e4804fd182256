// Tiled's XML formats. This header alone needs pugixml: link warren::tmx.
#pragma once

#include <warren/io/detail/tiled/from_xml.hpp>
#include <warren/io/detail/tiled/to_xml.hpp>
#include <warren/io/read_tiled.hpp>
#include <warren/io/read_tileset.hpp>
#include <warren/io/write_tiled.hpp>

#include <concepts>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>

namespace warren {

/// `read_tiled` for a `.tmx`, with groups up to 12 deep. An error names a field as a `.tmj` has it.
[[nodiscard]] inline Result<MapFile> read_tmx(std::string_view bytes, const ReadOptions& options = {}) {
    return detail::read_as_text("Tiled map", bytes, [&](std::string_view text) -> Result<MapFile> {
        const Result<std::string> json = detail::tiled::json_of_xml(text, "map");
        WARREN_TRY(json);
        Result<MapFile> file = detail::tiled::map_in(*json, options);
        if (file) file->format = MapFormat::tiled_xml;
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

/// `write_tiled` as a `.tmx`, with its tiles in CSV. It holds about 16 bytes a tile of each layer in memory.
template <DocumentMap Map>
Result<void> write_tmx(std::ostream& stream, std::ostream& tileset, const Map& map, const Metadata& metadata = {},
                       const TiledOptions& options = {}) {
    return detail::guarded("tiled", [&]() -> Result<void> {
        std::ostringstream json;
        WARREN_TRY(write_tiled(json, tileset, map, metadata, options));
        return detail::tiled::write_as_xml(stream, json.str());
    });
}

template <std::same_as<Document> Whole>
Result<void> write_tmx(std::ostream& stream, std::ostream& tileset, const Whole& document,
                       const TiledOptions& options = {}) {
    return std::visit([&](const auto& map) { return write_tmx(stream, tileset, map, document.metadata, options); },
                      document.map);
}

}  // namespace warren
