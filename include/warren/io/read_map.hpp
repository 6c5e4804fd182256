// Reads a map in whichever format it is.
#pragma once

#include <warren/io/read_json.hpp>
#include <warren/io/read_moving_ai.hpp>
#include <warren/io/read_text_map.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren {

enum class MapFormat : std::uint8_t { document, text_map, moving_ai_map };

/// Tells the format from the first word, whatever the file is called. It does not say that the rest is sound.
[[nodiscard]] inline Result<MapFormat> detect_map_format(std::string_view bytes) {
    return detail::read_as_text("map", bytes, [](std::string_view text) -> Result<MapFormat> {
        const std::optional<detail::TextLine> line = detail::Lines{text}.next_filled();
        if (!line) return detail::invalid_file("the file is empty");
        if (detail::unindented(line->text)[0] == '{') return MapFormat::document;
        std::string_view rest = line->text;
        const std::string_view word = detail::take_word(rest);
        for (const std::string_view heading : {"type", "height", "width"}) {
            if (detail::same_word(word, heading)) return MapFormat::moving_ai_map;
        }
        if (word.find_first_of("#.+") != std::string_view::npos) return MapFormat::text_map;
        return detail::invalid_file(line->where(word), ": ", cited(word),
                                    " begins no warren document, text map of # and . or Moving AI map");
    });
}

/// `read_json`, `read_text_map` or `read_moving_ai_map`, as `detect_map_format` says. The last two give a TileMap with
/// empty metadata.
[[nodiscard]] inline Result<Document> read_map(std::string_view bytes) {
    const Result<MapFormat> format = detect_map_format(bytes);
    WARREN_TRY(format);
    if (*format == MapFormat::document) return read_json(bytes);
    Result<TileMap> tiles = *format == MapFormat::text_map ? read_text_map(bytes) : read_moving_ai_map(bytes);
    WARREN_TRY(tiles);
    return Document{std::move(*tiles)};
}

}  // namespace warren
