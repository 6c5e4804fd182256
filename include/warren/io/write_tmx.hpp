// Writes a map in Tiled's XML format.
#pragma once

#include <warren/io/detail/tiled/to_xml.hpp>
#include <warren/io/write_tiled.hpp>

#include <concepts>
#include <ostream>
#include <sstream>
#include <variant>

namespace warren {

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
