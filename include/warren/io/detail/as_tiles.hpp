// What the writers share whose formats hold nothing but tiles.
#pragma once

#include <warren/io/any_tiles.hpp>
#include <warren/io/detail/json/output.hpp>

#include <concepts>
#include <ostream>
#include <string_view>

namespace warren::detail {

/// Like `write_with`, but `write(Output&, const TileMap&)` is given the map as tiles.
template <DocumentMap Map, std::invocable<Output&, const TileMap&> Write>
Result<void> write_as_tiles(std::ostream& stream, std::string_view format, const Map& map, const Metadata& metadata,
                            const Write& write) {
    return write_with(stream, format, map, metadata, [&](Output& out) -> Result<void> {
        if constexpr (std::same_as<Map, TileMap>) {
            WARREN_TRY(require_size("tiles: the size", map.size()));
            return write(out, map);
        } else {
            const Result<TileMap> tiles = as_tiles(map);
            if (tiles) return write(out, *tiles);
            return make_error(tiles.error().code(), format,
                              ": the format holds only square tiles: ", tiles.error().message());
        }
    });
}

}  // namespace warren::detail
