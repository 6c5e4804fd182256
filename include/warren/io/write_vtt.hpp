// Writes a map as a Universal VTT file, for virtual tabletops.
#pragma once

#include <warren/io/detail/as_tiles.hpp>
#include <warren/io/write_png.hpp>
#include <warren/search/walls.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>

namespace warren {

struct VttOptions {
    /// Pixels along a tile's side, 1 to 1024. With 0 it is 50, or as many as keep the image within its limits.
    std::int32_t scale = 0;
};

namespace detail {

/// RFC 4648, with padding.
inline void put_base64(Output& out, std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        unsigned bits = 0;
        for (std::size_t each = 0; each < 3; ++each) {
            bits = bits << 8U | (each < group.size() ? static_cast<unsigned char>(group[each]) : 0U);
        }
        for (std::size_t each = 0; each < 4; ++each) {
            out.put(each <= group.size() ? digits[bits >> (18 - 6 * each) & 63U] : '=');
        }
    }
}

inline std::int32_t vtt_scale(Size size, VttOptions options) {
    if (options.scale != 0) return options.scale;
    std::int32_t side = 50;
    while (side > 1 && !require_image_size(std::int64_t{size.width} * side, std::int64_t{size.height} * side)) --side;
    return side;
}

/// Players see the image, so it shows no start, goal, role or key, and secret doors are wall.
inline Result<std::string> players_image(const TileMap& map, std::int32_t side) {
    WARREN_TRY(require_image_size(std::int64_t{map.size().width} * side, std::int64_t{map.size().height} * side));
    TileMap shown = map;
    for (const TileDoor& door : map.doors()) {
        if (door.secret) shown[door.position] = Tile::wall;
    }
    std::erase_if(shown.doors(), [](const TileDoor& door) { return door.secret; });
    std::ostringstream png;
    WARREN_TRY(write_png(png, shown, {.ends = false, .labels = false, .keys = false, .scale = side, .margin = false}));
    return png.str();
}

/// A line across the middle of the door's tile, from wall to wall.
inline void put_portal(Output& out, const TileDoor& door) {
    const bool runs_east = offset(door.facing).x == 0;
    const double x = door.position.x + 0.5;
    const double y = door.position.y + 0.5;
    const double across = runs_east ? 0.5 : 0;
    const double down = 0.5 - across;
    out.print(R"({{"position":{{"x":{},"y":{}}},"bounds":[{{"x":{},"y":{}}},{{"x":{},"y":{}}}],)"
              R"("rotation":{},"closed":true,"freestanding":false}})",
              x, y, x - across, y - down, x + across, y + down, runs_east ? 0 : std::numbers::pi / 2);
}

inline Result<void> put_vtt(Output& out, const TileMap& map, const Metadata& metadata, VttOptions options) {
    const std::int32_t side = vtt_scale(map.size(), options);
    const Result<std::string> image = players_image(map, side);
    WARREN_TRY(image);
    const Result<Vector<Segment>> walls = wall_segments(map, [](Tile tile) { return tile != Tile::wall; });
    WARREN_TRY(walls);

    out.put(R"({"format":0.3,"warren":{)");
    put_recipe(out, metadata);
    out.print(R"(}},"resolution":{{"map_origin":{{"x":0,"y":0}},"map_size":{{"x":{},"y":{}}},"pixels_per_grid":{}}})",
              map.size().width, map.size().height, side);
    JsonArray lines{out, R"(,"line_of_sight":)"};
    for (const auto [from, to] : *walls) {
        lines.next().print(R"([{{"x":{},"y":{}}},{{"x":{},"y":{}}}])", from.x, from.y, to.x, to.y);
    }
    lines.close();
    JsonArray portals{out, R"(,"objects_line_of_sight":[],"portals":)"};
    for (const TileDoor& door : map.doors()) put_portal(portals.next(), door);
    portals.close();
    out.put(R"(,"environment":{"baked_lighting":false,"ambient_light":"ffffffff"},"lights":[],"image":")");
    put_base64(out, *image);
    out.put("\"}\n");
    return {};
}

}  // namespace detail

/// Writes a `.dd2vtt` file with one grid square a tile: the walls as the longest straight lines, each door as a closed
/// portal, and a PNG. Room maps and flat square mazes go through `to_tiles`; any other maze is an error, and so is an
/// image past `max_pixels`. Time and memory follow the pixels.
template <DocumentMap Map>
Result<void> write_vtt(std::ostream& stream, const Map& map, const Metadata& metadata = {}, VttOptions options = {}) {
    WARREN_TRY(detail::require_range("vtt: scale", options.scale, 0, 1024));
    return detail::write_as_tiles(stream, "vtt", map, metadata, [&](detail::Output& out, const TileMap& tiles) {
        return detail::put_vtt(out, tiles, metadata, options);
    });
}

template <std::same_as<Document> Whole>
Result<void> write_vtt(std::ostream& stream, const Whole& document, VttOptions options = {}) {
    return std::visit([&](const auto& map) { return write_vtt(stream, map, document.metadata, options); },
                      document.map);
}

}  // namespace warren
