#include "style.hpp"

#include "fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace catalog {
namespace {

using warren::PictureOptions;

Condition in_formats(const Names& names) {
    return only_if("format", names, fmt::format("applies only to $format {}, not to {{}}", listed(names)));
}

/// The option is for those formats, and for those kinds of map if any are named.
Conditions only_for(const Names& format_names, std::string_view map_kind = {}, const Names& kind_names = {}) {
    if (kind_names.empty() || is_among(map_kind, kind_names)) return {in_formats(format_names)};
    return {in_formats(format_names),
            only_if("format", {}, fmt::format("applies only to {}, not to {}", listed(kind_names, "and"), map_kind))};
}

Fields overlay_fields(std::string_view map_kind) {
    const auto overlay = [&](const char* member, bool PictureOptions::*pointer, std::string_view help,
                             const Names& kind_names = {}) -> Field {
        return Field{member, pointer, help}.when(only_for({"text", "svg", "png"}, map_kind, kind_names));
    };
    const Condition has_labels =
        unless("format", map_kind == "tiles" ? Names{"text"} : Names{}, "applies to tiles only in $format svg or png");
    return Fields::of<PictureOptions>(
        {overlay("solution", &PictureOptions::solution,
                 "Draw the route that a player can walk from the start to the goal"),
         overlay("ignore_locks", &PictureOptions::ignore_locks,
                 "The shortest route instead, as if every door were open")
             .when({needs("solution")}),
         overlay("heat_map", &PictureOptions::heat_map, "Shade each place by its distance from the start"),
         overlay("door_masks", &PictureOptions::door_masks, "Write each door mask", {"maze", "rooms"}),
         overlay("distances", &PictureOptions::distances, "Write each room's distance", {"rooms"}),
         overlay("ends", &PictureOptions::ends, "Mark the start and the goal or boss"),
         overlay("labels", &PictureOptions::labels, "Name and tint rooms by their role", {"rooms", "tiles"})
             .when({has_labels}),
         overlay("room_names", &PictureOptions::room_names, "Label the other rooms with their names", {"tiles"})
             .when({has_labels}),
         overlay("keys", &PictureOptions::keys, "Draw keys and their locks"),
         overlay("legend", &PictureOptions::legend, "List the terrain and things under the map", {"tiles"})});
}

Fields layout_fields(std::string_view map_kind) {
    return Fields::of<PictureOptions>(
        {Field{"margin", &PictureOptions::margin, "Leave a margin around the map"}.when(only_for({"svg", "png"})),
         Field{"title", &PictureOptions::title, "A line above the map. {seed} in it stands for the seed"}.when(
             {without("margin", "stands in the margin, so it does not go without one"),
              in_formats({"text", "svg", "png"})}),
         Field{"scale", &PictureOptions::scale, "Pixels a cell, room or tile (0 suits the map)", {0, 1024}}.when(
             only_for({"svg", "png", "tiled", "tmx", "vtt"})),
         Field{"dark", &PictureOptions::dark, "Light lines on a dark ground"}.when(
             only_for({"svg", "png"}, map_kind, {"maze", "rooms"}))});
}

struct Sheet {
    explicit Sheet(std::string_view kind)
        : map_kind(kind), overlays(overlay_fields(kind)), layout(layout_fields(kind)) {
        Option format{"format", Type::choice, "How the map is written", std::string{formats().front().name}};
        for (const Format& each : formats()) format.choices.push_back({std::string{each.name}, std::string{each.help}});
        add({format}, "Output");
        add(overlays.options(), "Overlays");
        add(layout.options(), "Output");
        const char* help = "Draw with warren's sheet of 47 walls, in place of three plain squares";
        add({Option{"autotile", Type::flag, help, false}.when(only_for({"tiled", "tmx"}))}, "Tiled");
    }

    void add(const std::vector<Option>& more, std::string_view group) {
        for (const Option& option : more) options.emplace_back(option).group = group;
    }

    std::string_view map_kind;
    Fields overlays;
    Fields layout;
    std::vector<Option> options;
};

const Sheet& sheet_for(std::string_view map_kind) {
    static const std::array sheets{Sheet{"maze"}, Sheet{"rooms"}, Sheet{"tiles"}};
    return *std::find_if(sheets.begin(), sheets.end(), [&](const Sheet& sheet) { return sheet.map_kind == map_kind; });
}

}  // namespace

std::span<const Format> formats() {
    static constexpr std::array<Format, 8> all{{
        {"text", "A picture for a terminal", ".txt ", "text/plain", true, write_text},
        {"json", "A warren document, on one line", ".json .jsonl .ndjson ", "application/json", true, write_json},
        {"svg", "A picture to print or scale", ".svg ", "image/svg+xml", false, write_svg},
        {"dot", "A Graphviz graph", ".dot .gv ", "text/vnd.graphviz", true, write_dot},
        {"png", "A picture in pixels", ".png ", "image/png", false, write_png},
        {"tiled", "A map for the Tiled editor, with a tileset image beside it", ".tmj ", "application/json", false,
         write_tiled},
        {"tmx", "The same map as tiled, in XML", ".tmx ", "application/xml", false, write_tmx},
        {"vtt", "A Universal VTT file, for virtual tabletops", ".dd2vtt .uvtt .df2vtt ", "application/json", false,
         write_vtt},
    }};
    return all;
}

std::span<const Option> style_options(std::string_view map_kind) { return sheet_for(map_kind).options; }

std::string_view kind_of(const warren::AnyMap& map) {
    if (std::holds_alternative<warren::RoomMap>(map)) return "rooms";
    return std::holds_alternative<warren::TileMap>(map) ? "tiles" : "maze";
}

Request take_style(Request& request) {
    Request taken;
    for (const Option& option : style_options("maze")) taken.insert(request.extract(option.name));
    return taken;
}

Result<Style> Style::read(std::string_view map_kind, const Request& request, const Caller& caller) {
    const Sheet& sheet = sheet_for(map_kind);
    Style style{Settings{sheet.options, record_of(request), caller}};
    WARREN_TRY(style.settings.fault());
    for (const Format& format : formats()) {
        if (style.settings.is("format", format.name)) style.format = &format;
    }
    WARREN_TRY(sheet.overlays.fill(&style.picture, style.settings));
    WARREN_TRY(sheet.layout.fill(&style.picture, style.settings));
    style.autotile = style.settings.is_changed("autotile");
    return style;
}

Result<void> Style::write(std::ostream& stream, const warren::Document& document) const {
    constexpr std::string_view seed_mark = "{seed}";
    if (picture.title.find(seed_mark) == std::string::npos) return format->write(stream, document, *this);
    if (document.metadata.seed.empty()) return usage_error("there is no seed to put in " + cited(picture.title));
    Style titled = *this;
    titled.picture.title = replaced(picture.title, seed_mark, document.metadata.seed);
    return format->write(stream, document, titled);
}

}  // namespace catalog
