// The layers of a Tiled map, and the tiles and objects in them.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/grid/grid.hpp>
#include <warren/io/detail/base64.hpp>
#include <warren/io/detail/stb/image.hpp>
#include <warren/io/detail/tiled/properties.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warren::detail::tiled {

/// Tiles and pixels of the whole map.
struct Frame {
    Size size;
    Size tile;
};

struct Layer {
    JsonField field;
    /// In pixels, with those of the groups that it is in.
    double left = 0;
    double top = 0;

    [[nodiscard]] std::string_view name() const { return text_in(field["name"]); }
    [[nodiscard]] bool has_tiles() const { return text_in(field["type"]) == "tilelayer"; }
    [[nodiscard]] bool has_objects() const { return text_in(field["type"]) == "objectgroup"; }
};

/// From the bottom up, with each group opened out.
inline std::vector<Layer> layers_in(const JsonField& map) {
    std::vector<Layer> layers;
    std::vector<Layer> waiting{{map}};
    while (!waiting.empty()) {
        const Layer holder = waiting.back();
        waiting.pop_back();
        if (holder.has_tiles() || holder.has_objects()) layers.push_back(holder);
        const std::ptrdiff_t first = std::ssize(waiting);
        holder.field["layers"].for_each([&](const JsonField& field, Index /*number*/) {
            waiting.push_back(
                {field, holder.left + decimal_in(field["offsetx"]), holder.top + decimal_in(field["offsety"])});
        });
        std::reverse(waiting.begin() + first, waiting.end());
    }
    return layers;
}

/// The layer's bytes, four a tile, from base64 that may be compressed.
inline Result<std::string> unpacked(const JsonField& layer, std::size_t length) {
    const JsonField data = layer["data"];
    const std::string_view compression = text_in(layer["compression"]);
    std::optional<std::string> packed = from_base64(data.text());
    if (!packed) return data.refuse("is not base64");
    if (compression.empty()) return std::move(*packed);
    if (compression != "zlib" && compression != "gzip") {
        return layer["compression"].refuse("is ", cited(compression), "; save the map with CSV, zlib or gzip");
    }
    constexpr std::size_t best_ratio = 1032;  // Of deflate.
    constexpr std::size_t gzip_header = 10;
    if (packed->size() < gzip_header || packed->size() < length / best_ratio) return data.refuse("is cut off");
    const bool is_gzip = compression == "gzip";
    const std::string_view stream = std::string_view{*packed}.substr(is_gzip ? gzip_header : 0);
    const auto inflate = is_gzip ? stb::stbi_zlib_decode_noheader_buffer : stb::stbi_zlib_decode_buffer;
    std::string bytes(length, '\0');
    const int made = inflate(bytes.data(), static_cast<int>(length), stream.data(), static_cast<int>(stream.size()));
    if (std::cmp_not_equal(made, length)) return data.refuse("is damaged, or does not hold the map's tiles");
    return bytes;
}

/// Calls `take(gid)` for each of the numbers between the commas.
inline void for_each_in_csv(const JsonField& data, const auto& take) {
    const std::string_view text = data.text();
    constexpr std::string_view between = ", \t\r\n";
    for (std::size_t at = 0; (at = text.find_first_not_of(between, at)) != std::string_view::npos;) {
        std::uint32_t gid = 0;
        const auto [end, failure] = std::from_chars(text.data() + at, text.data() + text.size(), gid);
        if (failure != std::errc{})
            return static_cast<void>(data.refuse("has ", cited(text.substr(at)), " for a tile"));
        take(gid);
        at = static_cast<std::size_t>(end - text.data());
    }
}

/// Each tile's global id, however it is flipped: 0 where there is none, and 255 for any from there up.
inline Result<std::vector<std::uint8_t>> ids_in(const Layer& layer, const Frame& frame) {
    if (2 * std::abs(layer.left) >= frame.tile.width || 2 * std::abs(layer.top) >= frame.tile.height) {
        return layer.field.refuse("is offset by half a tile or more, so its tiles are not on the map's");
    }
    const auto count = static_cast<std::size_t>(frame.size.area());
    std::vector<std::uint8_t> ids;
    const auto take = [&](std::uint32_t gid) {
        constexpr std::uint32_t without_flips = 0x0fffffff;
        ids.push_back(static_cast<std::uint8_t>(smaller(gid & without_flips, 255U)));
    };
    const JsonField data = layer.field["data"];
    if (!data.is(JsonField::Type::string)) {
        data.for_each([&](const JsonField& gid, Index /*number*/) {
            take(static_cast<std::uint32_t>(gid.integer<std::int64_t>(INT32_MIN, UINT32_MAX)));
        });
    } else if (text_in(layer.field["encoding"]) == "csv") {
        for_each_in_csv(data, take);
    } else {
        const Result<std::string> bytes = unpacked(layer.field, 4 * count);
        WARREN_TRY(bytes);
        for (std::size_t at = 0; at + 4 <= bytes->size(); at += 4) {
            const auto byte = [&](unsigned each) {
                return std::uint32_t{static_cast<unsigned char>((*bytes)[at + each])};
            };
            take(byte(0) | byte(1) << 8U | byte(2) << 16U | byte(3) << 24U);
        }
    }
    if (ids.size() != count) data.refuse("has ", ids.size(), " tiles, but the map has ", count);
    WARREN_TRY(data.outcome());
    return ids;
}

/// In pixels.
struct Box {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;
};

/// Tiled turns an object clockwise about its position. At a slant, one of a tile or less is only its middle.
inline Box box_of(const JsonField& object, const Frame& frame) {
    constexpr double right_angle = 90;
    const double width = decimal_in(object["width"]);
    const double height = decimal_in(object["height"]);
    const double quarters = std::fmod(decimal_in(object["rotation"]) / right_angle, 4);
    // A tile that is placed as an object stands on its position.
    Box box{0, object["gid"] ? -height : 0, width, height};
    if (quarters == std::floor(quarters)) {
        for (int turns = (static_cast<int>(quarters) + 4) % 4; turns > 0; --turns) {
            box = {-box.top - box.height, box.left, box.height, box.width};
        }
    } else {
        if (width > frame.tile.width || height > frame.tile.height)
            object.refuse("is no upright rectangle; turn it by a multiple of 90 degrees");
        const double angle = quarters * std::numbers::pi / 2;
        const double x = width / 2;
        const double y = box.top + height / 2;
        box = {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle), 0, 0};
    }
    box.left += decimal_in(object["x"]);
    box.top += decimal_in(object["y"]);
    return box;
}

/// The tiles of the map whose middles an object covers, or else the one that its own middle lies in.
inline Rect area_of(const JsonField& object, const Layer& layer, const Frame& frame) {
    const auto span = [](double from, double length, std::int32_t side, std::int32_t tiles) {
        double first = std::ceil(from / side - 0.5);
        double end = std::ceil((from + length) / side - 0.5);
        if (end <= first) end = (first = std::floor((from + length / 2) / side)) + 1;
        const auto on_map = [&](double tile) { return static_cast<std::int32_t>(std::clamp<double>(tile, 0, tiles)); };
        return Point{on_map(first), on_map(end) - on_map(first)};
    };
    const Box box = box_of(object, frame);
    const Point across = span(layer.left + box.left, box.width, frame.tile.width, frame.size.width);
    const Point down = span(layer.top + box.top, box.height, frame.tile.height, frame.size.height);
    return {across.x, down.x, across.y, down.y};
}

/// 1 for each tile under the layer's objects, which must be upright rectangles.
inline Result<std::vector<std::uint8_t>> covered_by(const Layer& layer, const Frame& frame) {
    constexpr std::int64_t most_overlap = 16;
    std::vector<std::uint8_t> tiles(static_cast<std::size_t>(frame.size.area()));
    const GridView<std::uint8_t> grid{tiles.data(), frame.size};
    std::int64_t painted = 0;
    layer.field["objects"].for_each([&](const JsonField& object, Index /*number*/) {
        const Rect area = area_of(object, layer, frame);
        painted += area.size().area();
        if (object["polygon"] || object["polyline"] || object["ellipse"].flag() ||
            decimal_in(object["rotation"]) != 0) {
            object.refuse("is no upright rectangle, so it cannot be a wall");
        } else if (painted > most_overlap * frame.size.area()) {
            object.refuse("makes the walls cover the map more than ", most_overlap, " times");
        } else {
            for_each_point(area, [&](Point at) { grid[at] = 1; });
        }
    });
    WARREN_TRY(layer.field.outcome());
    return tiles;
}

}  // namespace warren::detail::tiled
