// Reads a map that is drawn as text.
#pragma once

#include <warren/io/detail/sketch/tiles.hpp>
#include <warren/io/detail/sketch/underscores.hpp>

#include <string_view>
#include <utility>
#include <variant>

namespace warren {

/// Reads tiles, as `read_text_map` does, or else a maze with thin walls: `+--+`, `o---o`, `|_|` or box lines. That is
/// a `Maze<SquareCells>`, unless box lines show it woven, masked or wrapped. O(n) time.
[[nodiscard]] inline Result<MapFile> read_text_file(std::string_view bytes, const ReadOptions& options = {}) {
    namespace sketch = detail::sketch;
    return detail::read_as_text("text map", bytes, [&](std::string_view text) -> Result<MapFile> {
        const Result<sketch::Page> page = sketch::Page::of(text, options);
        WARREN_TRY(page);
        if (options.wall_letters.empty()) {
            if (sketch::has_underscores(*page)) return sketch::maze_in_underscores(*page, options);
            if (sketch::has_thin_walls(*page)) return sketch::maze_on(*page, page->rows(), options);
        }
        return sketch::tiles_on(*page, options);
    });
}

/// Reads a letter a tile: `#` is wall, `.` or a space floor, and `+` a door. `S` is the start and `G` or `E` the goal.
/// Without either they are the border's two gaps, or else the first floor tile and the last. The map has no rooms and
/// needs no border. It also takes all that `write_text` draws: locks, keys, and terrain and things with their legend.
///
/// Up to `max_cells` tiles on 16,777,216 lines, in O(n) time and 2 bytes a tile.
[[nodiscard]] inline Result<TileMap> read_text_map(std::string_view bytes, const ReadOptions& options) {
    Result<MapFile> file = read_text_file(bytes, options);
    WARREN_TRY(file);
    if (auto* tiles = std::get_if<TileMap>(&file->document.map)) return std::move(*tiles);
    return detail::invalid_file("text map: this is a maze with thin walls, which read_map takes; to read a letter a ",
                                "tile, give wall_letters");
}

[[nodiscard]] inline Result<TileMap> read_text_map(std::string_view bytes) { return read_text_map(bytes, {}); }

}  // namespace warren
