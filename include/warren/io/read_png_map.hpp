// Reads a maze or a level from a picture, a tile a pixel.
#pragma once

#include <warren/io/detail/file_ends.hpp>
#include <warren/io/detail/pixels.hpp>
#include <warren/io/detail/text/lines.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace warren {
namespace detail {

/// By its brightest channel, so that a route or a mark in pure red or blue is not taken for wall.
constexpr bool is_dark(Pixel pixel) {
    return pixel.is_opaque() && larger(pixel.red, larger(pixel.green, pixel.blue)) < Pixel::half;
}

inline Result<TileMap> tiles_in_png(std::string_view png) {
    const Result<Pixels> pixels = Pixels::decode(png, max_cells);
    WARREN_TRY(pixels);
    TileMap map{Grid<Tile>{pixels->size()}};
    for (Point at; at.y < map.size().height; ++at.y) {
        at.x = 0;
        for (Tile& tile : map.row(at.y)) {
            tile = is_dark((*pixels)[at]) ? Tile::wall : Tile::floor;
            ++at.x;
        }
    }
    return map;
}

inline Rect bounds_of_walls(const TileMap& map) {
    Rect bounds;
    for (std::int32_t y = 0; y < map.size().height; ++y) {
        const std::span<const Tile> row = map.row(y);
        const auto first = static_cast<std::int32_t>(std::find(row.begin(), row.end(), Tile::wall) - row.begin());
        if (first == map.size().width) continue;
        const auto end = static_cast<std::int32_t>(row.rend() - std::find(row.rbegin(), row.rend(), Tile::wall));
        bounds = bounds.united({first, y, end - first, 1});
    }
    return bounds;
}

/// The paper round a maze is no way from its entrance to its exit.
inline void wall_up_margin(TileMap& map, Rect frame) {
    const auto [width, height] = map.size();
    map.fill({0, 0, width, frame.y}, Tile::wall);
    map.fill({0, frame.bottom(), width, height - frame.bottom()}, Tile::wall);
    map.fill({0, 0, frame.x, height}, Tile::wall);
    map.fill({frame.right(), 0, width - frame.right(), height}, Tile::wall);
}

}  // namespace detail

/// A TileMap in which each dark pixel is wall, and every other is floor. If the outer wall has just two gaps, they are
/// the start and the goal, and any margin outside that wall is wall too.
///
/// Up to `max_cells` pixels, in O(n) time. Decoding takes up to twice the bytes of the raw picture, beside 1 a tile.
[[nodiscard]] inline Result<MapFile> read_png_map(std::string_view bytes) {
    return detail::reading("PNG map", [&]() -> Result<MapFile> {
        Result<TileMap> map = detail::tiles_in_png(bytes);
        WARREN_TRY(map);
        const Rect frame = detail::bounds_of_walls(*map);
        if (frame.empty()) return detail::invalid_file("no pixel is dark, so there is no wall");
        const detail::MarkedEnds gaps = detail::gaps_in_border(*map, frame);
        if (!gaps.empty()) detail::wall_up_margin(*map, frame);
        WARREN_TRY(detail::set_usual_ends(*map));
        MapFile file{.format = MapFormat::png};
        WARREN_TRY(detail::settle_ends(*map, gaps, file));
        file.document.map = std::move(*map);
        return file;
    });
}

}  // namespace warren
