// Writes a map as a Universal VTT file, for virtual tabletops, and a picture of its secrets for the game master.
#pragma once

#include <warren/io/detail/as_tiles.hpp>
#include <warren/io/detail/base64.hpp>
#include <warren/io/detail/players_image.hpp>
#include <warren/io/write_png.hpp>
#include <warren/search/walls.hpp>

#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <map>
#include <numbers>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace warren {

struct VttOptions {
    /// Pixels along a tile's side, 1 to 1024. With 0 it is 50, the least that Foundry takes before its version 12.
    std::int32_t scale = 0;
};

namespace detail {

inline Result<std::int32_t> vtt_scale(Size size, VttOptions options) {
    constexpr std::int32_t usual = 50;
    if (options.scale != 0) return options.scale;
    std::int32_t side = usual;
    while (side > 1 && !require_image_size(std::int64_t{size.width} * side, std::int64_t{size.height} * side)) --side;
    if (side == usual) return side;
    return make_error(ErrorCode::too_large, "vtt: at 50 pixels a tile, the image of ", size,
                      " tiles is past the limit; ", "a scale of ", side,
                      " fits, but Foundry needs 50, or 20 from its version 12");
}

/// In tiles: the thing's property `light`, or else what its name suggests. 0 for one that gives none.
inline double light_of(const Thing& thing) {
    constexpr std::array<std::pair<std::string_view, double>, 6> usual{
        {{"torch", 4}, {"brazier", 6}, {"lantern", 6}, {"lamp", 3}, {"candle", 1}, {"campfire", 6}}};
    double range = 0;
    for (const auto& [name, tiles] : usual) range = same_word(name, thing.name) ? tiles : range;
    range = thing.properties.number("light", range);
    return std::isfinite(range) ? larger(range, 0.0) : 0;
}

/// A torch on a wall shines from the floor beside it, or the wall would hide it.
inline Point source_of(const TileMap& map, const Thing& thing) {
    const Point at = thing.area().centre();
    for (const Direction side : {Direction::south, Direction::east, Direction::west, Direction::north}) {
        if (map[at] == Tile::wall && has_tile(map, at + side, Tile::floor)) return at + side;
    }
    return at;
}

/// Closed loops: Foundry's importer puts a wall of no length wherever two separate lines meet. Each end of a longest
/// line is the end of just one other, since lines that touch anywhere else cross.
inline void put_outlines(Output& out, std::string_view name, const BitGrid& open) {
    const Vector<Segment> lines = *wall_segments(open);
    std::map<std::pair<std::int32_t, std::int32_t>, Index> line_sums;  // Of the numbers of the two lines at a corner.
    for (Index number = 0; number < lines.size(); ++number) {
        for (const Point end : {lines[number].from, lines[number].to}) line_sums[{end.x, end.y}] += number;
    }
    JsonArray loops{out, fmt::format(R"(,"{}":)", name)};
    std::vector<bool> is_written(lines.size());
    for (Index first = 0; first < lines.size(); ++first) {
        if (is_written[first]) continue;
        Point at = lines[first].from;
        loops.next().print(R"([{{"x":{},"y":{}}})", at.x, at.y);
        for (Index line = first; !is_written[line]; line = line_sums[{at.x, at.y}] - line) {
            is_written[line] = true;
            at = at == lines[line].from ? lines[line].to : lines[line].from;
            out.print(R"(,{{"x":{},"y":{}}})", at.x, at.y);
        }
        out.put(']');
    }
    loops.close();
}

/// A line along the middle of the door's tiles, from wall to wall.
inline void put_portal(Output& out, const TileDoor& door) {
    const Rect area = door.area();
    const bool is_level = offset(door.facing).x == 0;
    const double x = area.x + area.width / 2.0;
    const double y = area.y + area.height / 2.0;
    const double across = is_level ? door.width / 2.0 : 0;
    const double down = door.width / 2.0 - across;
    out.print(R"({{"position":{{"x":{},"y":{}}},"bounds":[{{"x":{},"y":{}}},{{"x":{},"y":{}}}],)"
              R"("rotation":{},"closed":true,"freestanding":false}})",
              x, y, x - across, y - down, x + across, y + down, is_level ? 0 : std::numbers::pi / 2);
}

inline Result<void> put_vtt(Output& out, const TileMap& map, const Metadata& metadata, VttOptions options) {
    const Result<std::int32_t> side = vtt_scale(map.size(), options);
    WARREN_TRY(side);
    std::vector<Point> sources;
    std::vector<double> ranges;
    for (const Thing& thing : map.things()) {
        if (light_of(thing) == 0) continue;
        sources.push_back(source_of(map, thing));
        ranges.push_back(light_of(thing));
    }
    const Result<std::string> image = players_image(map, sources, *side).and_then(encode_png);
    WARREN_TRY(image);

    out.put(R"({"format":0.3,"warren":{)");
    put_recipe(out, metadata);
    out.print(R"(}},"resolution":{{"map_origin":{{"x":0,"y":0}},"map_size":{{"x":{},"y":{}}},"pixels_per_grid":{}}})",
              map.size().width, map.size().height, *side);
    put_outlines(out, "line_of_sight", tiled::bits_where(map.size(), [&](Point at) { return map[at] != Tile::wall; }));
    // These lines stop walking as well as sight, so fog has none.
    put_outlines(out, "objects_line_of_sight", tiled::bits_where(map.size(), [&](Point at) {
                     const Terrain& kind = map.terrain_kinds()[map.terrain_at(at)];
                     return kind.opaque && kind.blocks && map[at] != Tile::wall;
                 }));
    JsonArray portals{out, R"(,"portals":)"};
    for (const TileDoor& door : map.doors()) put_portal(portals.next(), door);
    portals.close();
    JsonArray lights{out, R"(,"environment":{"baked_lighting":false,"ambient_light":"ffffffff"},"lights":)"};
    for (Index number = 0; number < sources.size(); ++number) {
        lights.next().print(
            R"({{"position":{{"x":{},"y":{}}},"range":{},"intensity":1,"color":"ffffb85c","shadows":true}})",
            sources[number].x + 0.5, sources[number].y + 0.5, ranges[number]);
    }
    lights.close();
    out.put(R"(,"image":")");
    put_base64(out, *image);
    out.put("\"}\n");
    return {};
}

inline Result<void> put_game_master_png(Output& out, const TileMap& map, const Metadata& metadata,
                                        PictureOptions options) {
    options.role_names.clear();
    for (Index id = 0; const TileRoom& room : map.rooms()) {
        const std::string_view role = role_name(metadata, id, room);
        options.role_names.push_back(
            fmt::format("{}{}{}", ++id, role == "normal" ? "" : " ", role == "normal" ? "" : role));
    }
    constexpr std::int32_t legible = 24;
    if (options.scale == 0 && require_picture_fits(map.size(), {.scale = 2 * legible})) options.scale = legible;
    const Result<std::string> png = rasterise(map, options).and_then(encode_png);
    WARREN_TRY(png);
    out.put(*png);
    return {};
}

}  // namespace detail

/// Writes a `.dd2vtt` file with one grid square a tile: the walls as closed outlines, each door as a closed portal, a
/// light for each thing that gives one, and a PNG for the players. Room maps and flat square mazes go through
/// `to_tiles`; any other maze is an error, and so is an image past `max_pixels`. Time and memory follow the pixels.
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

/// Writes a PNG of what a VTT file cannot hold, tile for tile: the rooms, numbered from 1 and with their roles, and the
/// ends, locks, keys, secret doors and things. The stream must be binary.
template <DocumentMap Map>
Result<void> write_game_master_png(std::ostream& stream, const Map& map, const Metadata& metadata = {},
                                   const PictureOptions& options = {}) {
    return detail::write_as_tiles(stream, "vtt", map, metadata, [&](detail::Output& out, const TileMap& tiles) {
        return detail::put_game_master_png(out, tiles, metadata, options);
    });
}

template <std::same_as<Document> Whole>
Result<void> write_game_master_png(std::ostream& stream, const Whole& document, const PictureOptions& options = {}) {
    return std::visit([&](const auto& map) { return write_game_master_png(stream, map, document.metadata, options); },
                      document.map);
}

}  // namespace warren
