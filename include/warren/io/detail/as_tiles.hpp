// What the writers share whose formats hold nothing but tiles.
#pragma once

#include <warren/io/any_tiles.hpp>
#include <warren/io/detail/consistent.hpp>
#include <warren/io/detail/json/output.hpp>

#include <concepts>
#include <ostream>
#include <string_view>

namespace warren::detail {

/// Like `write_with`, but `write(Output&, const TileMap&)` is given the map as tiles, and `consistent`.
template <DocumentMap Map, CallableWith<Output&, const TileMap&> Write>
Result<void> write_as_tiles(std::ostream& stream, std::string_view format, const Map& map, const Metadata& metadata,
                            const Write& write) {
    return write_with(stream, format, map, metadata, [&](Output& out) {
        return with_consistent(format, map, [&](const Map& sound) -> Result<void> {
            if constexpr (std::same_as<Map, TileMap>) {
                return write(out, sound);
            } else {
                const Result<TileMap> tiles = as_tiles(sound);
                if (tiles) return write(out, *tiles);
                return make_error(tiles.error().code(), format,
                                  ": the format holds only square tiles: ", tiles.error().message());
            }
        });
    });
}

}  // namespace warren::detail
