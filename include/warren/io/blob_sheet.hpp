// A sheet of 47 wall tiles, with floor, doors and terrain: art for a prototype, and a template for artists.
#pragma once

#include <warren/io/detail/picture/signs.hpp>
#include <warren/io/image.hpp>
#include <warren/io/tileset.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace warren {
namespace detail::tiled {

inline constexpr std::int32_t sheet_columns = 8;
/// The first tile of the first terrain, and the tiles from one terrain to the next.
inline constexpr std::int32_t sheet_terrain = 56;
inline constexpr std::int32_t sheet_stride = 48;

/// Each tile is pixel art of this many dots a side, whatever its size in pixels.
inline constexpr std::int32_t dots = 16;

/// 0 to 15, the same wherever the dot is drawn.
constexpr unsigned grain(Point dot) {
    const auto mixed = static_cast<unsigned>(dot.x * 73 + dot.y * 151 + dot.x * dot.y * 29 + 17) * 2654435761U;
    return mixed >> 28U;
}

constexpr Colour darker(Colour colour, unsigned share) { return picture::mix(colour, Colour::hex(0x10131b), share); }
constexpr Colour lighter(Colour colour, unsigned share) { return picture::mix(colour, Colour::hex(0xfff8e6), share); }

/// Dots from the nearest side or corner that `neighbours` leaves open, the south one being under row `last_row`.
constexpr std::int32_t depth_in(unsigned neighbours, Point dot, std::int32_t last_row = dots - 1) {
    const std::array<std::int32_t, 4> to_side{dot.y, dots - 1 - dot.x, larger(last_row - dot.y, 0), dot.x};
    std::int32_t depth = dots;
    for (unsigned side = 0; side < 4; ++side) {
        if ((neighbours >> 2 * side & 1U) == 0) depth = smaller(depth, to_side[side]);
        if ((neighbours >> 2 * side & 2U) == 0) depth = smaller(depth, larger(to_side[side], to_side[(side + 1) % 4]));
    }
    return depth;
}

/// Flagstones, two by two.
constexpr Colour floor_dot(Point dot) {
    constexpr std::int32_t slab = 8;
    const Colour stone = darker(Colour::hex(0xc4b79a), dot.x / slab == dot.y / slab ? 0 : 10);
    if (dot.x % slab == slab - 1 || dot.y % slab == slab - 1) return darker(stone, 36);
    if (dot.x % slab == 0 || dot.y % slab == 0) return lighter(stone, 30);
    return grain(dot) == 0 ? darker(stone, 18) : stone;
}

/// Seen from above and a little to the south: dark rock, a pale coping where it ends, and bricks on its south face.
constexpr Colour wall_dot(unsigned neighbours, Point dot) {
    constexpr unsigned south = 16;
    constexpr std::int32_t face_top = 10;
    const Colour coping = Colour::hex(0x8793a8);
    const std::int32_t depth = depth_in(neighbours, dot, face_top - 1);
    if ((neighbours & south) == 0 && dot.y >= face_top) {
        const std::int32_t course = (dot.y - face_top) / 3;
        const Colour brick = darker(Colour::hex(0x5d6880), course == 0 ? 0 : 40);
        const bool is_end = depth_in(neighbours | south | south / 2 | south * 2, dot) == 0;
        if (is_end || dot.y == dots - 1) return darker(brick, 170);
        const bool is_mortar = (dot.y - face_top) % 3 == 2 || (dot.x + 4 * course) % 8 == 5;
        return is_mortar ? darker(brick, 90) : lighter(brick, grain(dot) < 3 ? 22 : 0);
    }
    if (depth == 0) return darker(coping, 150);
    if (depth == 1) return lighter(coping, 70);
    if (depth <= 3 || neighbours == 0) return darker(coping, grain(dot) < 3 ? 40 : 0);
    if (depth == 4) return darker(picture::colours::rock, 110);
    return lighter(picture::colours::rock, grain(dot) == 0 ? 9 : 0);
}

/// Planks with iron bands, across a way that runs north and south.
constexpr Colour door_dot(Point dot) {
    constexpr Rect leaf{0, 4, dots, 8};
    if (!leaf.contains(dot)) return darker(floor_dot(dot), dot.y == leaf.bottom() ? 70 : 0);
    if (!leaf.grown(-1).contains(dot)) return darker(picture::colours::door, 170);
    if (Rect{7, 7, 2, 2}.contains(dot)) return Colour::hex(0xf2c94c);
    if (dot.x == 3 || dot.x == dots - 4) return Colour::hex(0x4a4f5c);
    return darker(picture::colours::door, dot.y % 3 == 1 ? 60 : 0);
}

/// Ripples, inside a dark bank and a light shallow.
constexpr Colour terrain_dot(unsigned neighbours, Point dot, Colour colour) {
    const std::int32_t depth = depth_in(neighbours, dot);
    if (depth == 0) return darker(colour, 90);
    if (depth == 1 || (depth == 2 && grain(dot) < 8)) return lighter(colour, 55);
    const bool is_ripple = dot.y % 4 == 1 && (dot.x + dot.y / 4 * 5) % 8 < 3;
    return is_ripple ? lighter(colour, 30) : darker(colour, grain(dot) < 2 ? 20 : 0);
}

inline Size sheet_size(std::int32_t scale, std::size_t terrain_kinds) {
    const auto tiles =
        sheet_terrain + sheet_stride * (static_cast<std::int32_t>(larger(terrain_kinds, std::size_t{1})) - 1);
    return {sheet_columns * scale, tiles / sheet_columns * scale};
}

constexpr Point sheet_corner(std::int32_t tile, std::int32_t scale) {
    return Point{tile % sheet_columns, tile / sheet_columns} * scale;
}

inline Result<Image> sheet_image(std::int32_t scale, std::span<const Terrain> terrain) {
    WARREN_TRY(require_range("tiled: scale", scale, 1, 1024));
    WARREN_TRY(require_count("tiled: the number of terrains", std::ssize(terrain), 0, max_terrain_kinds));
    const Size size = sheet_size(scale, terrain.size());
    WARREN_TRY(require_image_size(size.width, size.height));
    Image image{size, picture::colours::rock};
    const auto paint = [&](std::int32_t tile, auto colour_of) {
        const Point corner = sheet_corner(tile, scale);
        for_each_point(Size{scale, scale}, [&](Point at) {
            image[corner + at] = colour_of(Point{at.x * dots / scale, at.y * dots / scale});
        });
    };
    for (std::uint8_t tile = 0; tile < blob_tile_count; ++tile) {
        paint(tile, [&](Point dot) { return wall_dot(blob_mask(tile), dot); });
        for (Index kind = 1; kind < terrain.size(); ++kind) {
            const Colour colour = picture::terrain_colour(terrain[kind], static_cast<TerrainId>(kind));
            paint(sheet_terrain + sheet_stride * static_cast<std::int32_t>(kind - 1) + tile,
                  [&](Point dot) { return terrain_dot(blob_mask(tile), dot, colour); });
        }
    }
    paint(sheet_floor, floor_dot);
    paint(sheet_doors, door_dot);
    paint(sheet_doors + 1, [](Point dot) { return door_dot({dot.y, dot.x}); });
    return image;
}

}  // namespace detail::tiled

/// The bytes of a PNG with 8 tiles a row, each `scale` pixels a side. Tiles 0 to 46 are the walls in the order of
/// `blob_tile`, 47 is floor, and 48 and 49 are doors. For each of a map's `terrain_kinds()` but the first, six more
/// rows hold its 47 tiles.
[[nodiscard]] inline Result<std::string> blob_sheet_png(std::int32_t scale, std::span<const Terrain> terrain = {}) {
    return detail::tiled::sheet_image(scale, terrain).and_then(encode_png);
}

}  // namespace warren
