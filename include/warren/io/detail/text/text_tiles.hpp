// A tile map as text: one ASCII character a tile.
#pragma once

#include <warren/io/detail/text/text_symbols.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

namespace warren::detail::picture {

inline void print_tile_row(Sheet& sheet, const TileMap& map, const Overlay& overlay, const std::vector<bool>& on_route,
                           std::int32_t y) {
    const auto row = map.row(y);
    std::transform(row.begin(), row.end(), sheet.row(y), [](Tile tile) { return static_cast<Glyph>(symbol(tile)); });
    if (!sheet.has_colour() && overlay.shades.empty() && on_route.empty()) return;
    for_each_point(Rect{0, y, map.size().width, 1}, [&](Point at) {
        const Index tile = map.numbering().index_of(at);
        const unsigned shade = overlay.shade(tile);
        if (map[at] != Tile::floor)
            sheet.tint(Rect::at(at, {1, 1}), map.is_open(at) ? colours::door : colours::masonry);
        if (shade != 0) sheet.shade(Rect::at(at, {1, 1}), heat_colour(shade));
        if (map[at] != Tile::floor) return;
        if (shade != 0 && !sheet.has_colour()) sheet.put(at, heat_digit(shade));
        if (!on_route.empty() && on_route[tile]) sheet.put(at, '*', colours::route);
    });
}

inline Result<void> print(Sheet& sheet, const TileMap& map, const Overlay& overlay, const PictureOptions& options) {
    const std::vector<bool> on_route = overlay.on_route(node_count(map));
    std::vector<TileDoor> special;
    std::copy_if(map.doors().begin(), map.doors().end(), std::back_inserter(special),
                 [&](const TileDoor& door) { return door.secret || (options.keys && door.lock != no_index); });
    return sheet.print(options.title, map.size().width, map.size().height, [&] {
        for (std::int32_t y = sheet.band().y; y < sheet.band().bottom(); ++y)
            print_tile_row(sheet, map, overlay, on_route, y);
        for (const TileDoor& door : special) {
            sheet.tint(Rect::at(door.position, {1, 1}), colours::secret);
            if (!options.keys || door.lock == no_index) continue;
            sheet.put(door.position, static_cast<Glyph>(lock_letter(door.lock)), accent(door.lock));
        }
        print_places(sheet, overlay, options, [&](Index tile) { return map.position(tile); });
    });
}

}  // namespace warren::detail::picture
