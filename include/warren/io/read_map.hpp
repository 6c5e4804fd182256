// Reads a map in whichever format it is.
#pragma once

#include <warren/io/detail/other_goals.hpp>
#include <warren/io/read_json.hpp>
#include <warren/io/read_moving_ai.hpp>
#include <warren/io/read_png_map.hpp>
#include <warren/io/read_text_map.hpp>
#include <warren/io/read_tiled.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace warren {

/// A document as `read_map_file` gives it, with the other goals that it lists.
[[nodiscard]] inline MapFile to_map_file(Document document) {
    MapFile file{std::move(document)};
    detail::add_listed_goals(file);
    return file;
}
namespace detail {

/// Whether the JSON has a field of that name. Inside a string its quotes would be escaped.
inline bool has_field(std::string_view json, std::string_view quoted_name) {
    for (std::size_t at = 0; (at = json.find(quoted_name, at)) != std::string_view::npos;) {
        at = json.find_first_not_of(" \t\r\n", at + quoted_name.size());
        if (at != std::string_view::npos && json[at] == ':') return true;
    }
    return false;
}

inline MapFormat format_of_text(std::string_view text, std::string_view first_line) {
    if (first_line.starts_with("<?xml") || first_line.starts_with("<map ") || first_line.starts_with("<!")) {
        return MapFormat::tmx;
    }
    if (first_line.starts_with('{')) {
        const bool is_tiled = has_field(text, R"("tilewidth")") && !has_field(text, R"("kind")");
        return is_tiled ? MapFormat::tiled : MapFormat::document;
    }
    const std::string_view word = take_word(first_line);
    for (const std::string_view heading : {"type", "height", "width"}) {
        if (same_word(word, heading)) return MapFormat::moving_ai_map;
    }
    return MapFormat::text_map;
}

/// An option that would do nothing is more likely meant for another file.
inline Result<void> require_options_suit(MapFormat format, const ReadOptions& options) {
    const bool is_tiled = format == MapFormat::tiled || format == MapFormat::tmx;
    if (!is_tiled && !options.wall_layer.empty()) return invalid_file("map: wall_layer is only for a Tiled map");
    const bool has_letters =
        !(options.wall_letters + options.floor_letters + options.start_letter + options.goal_letter).empty();
    if (format == MapFormat::text_map || !has_letters) return {};
    return invalid_file("map: wall_letters, floor_letters, start_letter and goal_letter are only for a text map");
}

}  // namespace detail

/// Tells the format from the bytes, whatever the file is called. It does not say that the rest is sound, and any text
/// that is nothing else is a `text_map`.
[[nodiscard]] inline Result<MapFormat> detect_map_format(std::string_view bytes) {
    if (is_png(bytes)) return MapFormat::png;
    return detail::read_as_text("map", bytes, [](std::string_view text) -> Result<MapFormat> {
        const std::optional<detail::TextLine> line = detail::Lines{text}.next_filled();
        if (!line) return detail::invalid_file("the file is empty");
        return detail::format_of_text(text, detail::unindented(line->text));
    });
}

/// Calls the reader that `detect_map_format` names. Tiled's XML is an error here: `read_tmx` takes it, in tmx.hpp.
[[nodiscard]] inline Result<MapFile> read_map_file(std::string_view bytes, const ReadOptions& options = {}) {
    const Result<MapFormat> format = detect_map_format(bytes);
    WARREN_TRY(format);
    WARREN_TRY(detail::require_options_suit(*format, options));
    if (*format == MapFormat::text_map) return read_text_file(bytes, options);
    if (*format == MapFormat::png) return read_png_map(bytes);
    if (*format == MapFormat::tiled) return read_tiled(bytes, options);
    if (*format == MapFormat::tmx) return detail::invalid_file("map: the file is XML, which read_tmx takes");
    if (*format == MapFormat::document) {
        Result<Document> document = read_json(bytes);
        WARREN_TRY(document);
        return detail::guarded("json", [&] { return Result<MapFile>{to_map_file(std::move(*document))}; });
    }
    Result<TileMap> tiles = read_moving_ai_map(bytes);
    WARREN_TRY(tiles);
    return MapFile{.document = {std::move(*tiles)}, .format = *format, .has_start = false, .has_goal = false};
}

/// The document of `read_map_file`. Its metadata is empty unless the file was warren's JSON or Tiled map.
[[nodiscard]] inline Result<Document> read_map(std::string_view bytes, const ReadOptions& options) {
    return read_map_file(bytes, options).and_then([](MapFile&& file) {
        return Result<Document>{std::move(file.document)};
    });
}

[[nodiscard]] inline Result<Document> read_map(std::string_view bytes) { return read_map(bytes, {}); }

}  // namespace warren
