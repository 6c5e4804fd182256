// The picture of a level that the players at a table see.
#pragma once

#include <warren/io/detail/tiled/art.hpp>

#include <algorithm>
#include <cstdint>
#include <span>

namespace warren::detail {

/// A flame in an iron bowl, in the middle of the area.
inline void draw_flame(Image& image, Rect area, std::int32_t side) {
    const auto disc = [&](std::int64_t radius, std::uint32_t colour) {
        for_each_point(area, [&](Point at) {
            if (squared_distance(at, area.centre()) < radius * radius) image[at] = Colour::hex(colour);
        });
    };
    disc(side * 3 / 10, 0x2b2f3a);
    disc(side * 2 / 9, 0xe8641b);
    disc(side / 8, 0xffd966);
}

/// In the art of `blob_sheet_png`. It shows no start, goal, role, key or thing but the lights, and no secret door.
inline Result<Image> players_image(const TileMap& map, std::span<const Point> lights, std::int32_t side) {
    WARREN_TRY(require_image_size(std::int64_t{map.size().width} * side, std::int64_t{map.size().height} * side));
    const Result<Image> sheet = tiled::sheet_image(side, map.terrain_kinds());
    WARREN_TRY(sheet);
    const tiled::Art art{map, std::nullopt};
    tiled::Ids shown{map.size(), static_cast<std::uint16_t>(art.palette().floor())};
    const auto lay = [&](const tiled::Ids& layer) {
        for_each_point(map.size(), [&](Point at) { shown[at] = layer[at] != 0 ? layer[at] : shown[at]; });
    };
    for (Index kind = 1; kind < map.terrain_kinds().size(); ++kind) lay(art.terrain(static_cast<TerrainId>(kind)));
    lay(art.walls());
    lay(art.doors());

    Image image{{map.size().width * side, map.size().height * side}};
    for_each_point(map.size(), [&](Point at) {
        const Point corner = tiled::sheet_corner(shown[at] - 1, side);
        for (Point down; down.y < side; ++down.y) std::copy_n(&(*sheet)[corner + down], side, &image[at * side + down]);
    });
    for (const Point at : lights) draw_flame(image, Rect::at(at * side, {side, side}), side);
    return image;
}

}  // namespace warren::detail
