// How a map is written: the format, and what a picture shows.
#pragma once

#include "settings.hpp"

#include <warren/io/document.hpp>
#include <warren/io/picture_options.hpp>
#include <warren/io/tileset.hpp>

#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace catalog {

struct Style;

struct Format {
    std::string_view name;
    std::string_view help;
    /// Of a file's name, with a space after each.
    std::string_view endings;
    std::string_view mime;
    /// Whether one file can hold several maps, one after the other.
    bool runs_on = false;
    Result<void> (*write)(std::ostream&, const warren::Document&, const Style&) = nullptr;
};

/// The first is the default.
[[nodiscard]] std::span<const Format> formats();

/// `format`, and the options of the formats, for "maze", "rooms" or "tiles".
[[nodiscard]] std::span<const Option> style_options(std::string_view map_kind);
[[nodiscard]] std::string_view kind_of(const warren::AnyMap& map);

/// Moves the options of the style out of a request.
[[nodiscard]] Request take_style(Request& request);

struct Style {
    /// Refuses an option that the format or that kind of map has no use for.
    [[nodiscard]] static Result<Style> read(std::string_view map_kind, const Request& request,
                                            const Caller& caller = Caller::command());

    Result<void> write(std::ostream& stream, const warren::Document& document) const;

    [[nodiscard]] bool is_tiled() const { return format->name == "tiled" || format->name == "tmx"; }
    /// Of a Tiled map, in pixels.
    [[nodiscard]] std::int32_t tile_side() const;
    /// Draws a Tiled map with the user's file: a picture of three plain squares, or else whatever `read_art` finds.
    Result<void> take_tileset(const std::string& name, std::string_view bytes,
                              const std::function<Result<warren::Tileset>()>& read_art);
    /// Of the PNG that goes beside the map, which is a tileset or the game master's picture. Empty in other formats.
    [[nodiscard]] std::string image_name(const warren::Document& document) const;

    Settings settings;
    const Format* format = nullptr;
    warren::PictureOptions picture = {};
    /// The name of the map's file without its ending, if it has one.
    std::string stem = {};
    /// Where `write` puts that PNG, if anywhere. It gets nothing where the user's tileset has all that the map needs.
    std::ostream* image = nullptr;

    // What a Tiled map is drawn with.
    bool autotile = false;
    std::string plain_tileset = {};
    std::optional<warren::Tileset> art = {};
};

Result<void> write_text(std::ostream& stream, const warren::Document& document, const Style& style);
Result<void> write_svg(std::ostream& stream, const warren::Document& document, const Style& style);
Result<void> write_png(std::ostream& stream, const warren::Document& document, const Style& style);
Result<void> write_vtt(std::ostream& stream, const warren::Document& document, const Style& style);
Result<void> write_tiled(std::ostream& stream, const warren::Document& document, const Style& style);
Result<void> write_tmx(std::ostream& stream, const warren::Document& document, const Style& style);
Result<void> write_json(std::ostream& stream, const warren::Document& document, const Style& style);
Result<void> write_dot(std::ostream& stream, const warren::Document& document, const Style& style);

}  // namespace catalog
