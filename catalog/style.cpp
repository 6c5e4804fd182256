#include "style.hpp"

#include "fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace catalog {
namespace {

using warren::PictureOptions;
using Names = std::vector<std::string>;

/// An objection to any other format, and to any other kind of map.
Objection only_for(Names format_names, std::string_view map_kind = {}, const Names& kind_names = {}) {
    const bool suits_map = kind_names.empty() || std::count(kind_names.begin(), kind_names.end(), map_kind) > 0;
    const std::string other_map = fmt::format("applies only to {}, not to {}", listed(kind_names, "and"), map_kind);
    return [=, names = std::move(format_names)](const Settings& settings) -> std::string {
        const auto& format = settings.get<std::string>("format");
        if (std::count(names.begin(), names.end(), format) > 0) return suits_map ? "" : other_map;
        return fmt::format("applies only to --format {}, not to {}", listed(names), format);
    };
}

Fields<PictureOptions> overlay_fields(std::string_view map_kind) {
    const auto overlay = [&](std::string_view member, bool PictureOptions::*pointer, std::string_view help,
                             const Names& kind_names = {}) {
        return Field{member, pointer, help}.unless(only_for({"text", "svg", "png"}, map_kind, kind_names));
    };
    const Objection if_tiles_as_text = [map_kind](const Settings& settings) {
        return map_kind == "tiles" && settings.is("format", "text")
                   ? "applies to tiles only in --format svg or png"
                   : only_for({"text", "svg", "png"}, map_kind, {"rooms", "tiles"})(settings);
    };
    return {overlay("solution", &PictureOptions::solution, "Draw a shortest route from the start to the goal"),
            overlay("heat_map", &PictureOptions::heat_map, "Shade each place by its distance from the start"),
            overlay("door_masks", &PictureOptions::door_masks, "Write each door mask", {"maze", "rooms"}),
            overlay("distances", &PictureOptions::distances, "Write each room's distance", {"rooms"}),
            overlay("ends", &PictureOptions::ends, "Mark the start and the goal or boss"),
            overlay("labels", &PictureOptions::labels, "Name and tint rooms by their role").unless(if_tiles_as_text),
            overlay("keys", &PictureOptions::keys, "Draw keys and their locks")};
}

Fields<PictureOptions> layout_fields(std::string_view map_kind) {
    const Objection if_no_place = [](const Settings& settings) {
        return settings.is_changed("margin") ? "stands in the margin, so it does not go with --no-margin"
                                             : only_for({"text", "svg", "png"})(settings);
    };
    return {Field{"margin", &PictureOptions::margin, "Leave a margin around the map"}.unless(only_for({"svg", "png"})),
            Field{"title", &PictureOptions::title, "A line above the map"}.unless(if_no_place),
            Field{"scale", &PictureOptions::scale, "Pixels a cell, room or tile (0 suits the map)", {0, 1024}}.unless(
                only_for({"svg", "png", "tiled", "vtt"})),
            Field{"dark", &PictureOptions::dark, "Light lines on a dark ground"}.unless(
                only_for({"svg", "png"}, map_kind, {"maze", "rooms"}))};
}

struct Sheet {
    explicit Sheet(std::string_view kind)
        : map_kind(kind), overlays(overlay_fields(kind)), layout(layout_fields(kind)) {
        Option format{"format", Type::choice, "How the map is written", std::string{formats().front().name}};
        for (const Format& each : formats()) format.choices.push_back({std::string{each.name}, std::string{each.help}});
        add({format}, "Output");
        add(overlays.options(), "Overlays");
        add(layout.options(), "Output");
    }

    void add(const std::vector<Option>& more, std::string_view group) {
        for (const Option& option : more) options.emplace_back(option).group = group;
    }

    std::string_view map_kind;
    Fields<PictureOptions> overlays;
    Fields<PictureOptions> layout;
    std::vector<Option> options;
};

const Sheet& sheet_for(std::string_view map_kind) {
    static const std::array sheets{Sheet{"maze"}, Sheet{"rooms"}, Sheet{"tiles"}};
    return *std::find_if(sheets.begin(), sheets.end(), [&](const Sheet& sheet) { return sheet.map_kind == map_kind; });
}

}  // namespace

std::span<const Format> formats() {
    static constexpr std::array<Format, 7> all{{
        {"text", "A picture for a terminal", ".txt ", "text/plain", true, write_text},
        {"json", "A warren document, on one line", ".json .jsonl .ndjson ", "application/json", true, write_json},
        {"svg", "A picture to print or scale", ".svg ", "image/svg+xml", false, write_svg},
        {"dot", "A Graphviz graph", ".dot .gv ", "text/vnd.graphviz", true, write_dot},
        {"png", "A picture in pixels", ".png ", "image/png", false, write_png},
        {"tiled", "A map for the Tiled editor, with a tileset image beside it", ".tmj ", "application/json", false,
         write_tiled},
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

Result<Style> Style::read(std::string_view map_kind, const Request& request) {
    const Sheet& sheet = sheet_for(map_kind);
    Style style{Settings{sheet.options, request}};
    WARREN_TRY(style.settings.fault());
    for (const Format& format : formats()) {
        if (style.settings.is("format", format.name)) style.format = &format;
    }
    WARREN_TRY(sheet.overlays.fill(style.picture, style.settings));
    WARREN_TRY(sheet.layout.fill(style.picture, style.settings));
    return style;
}

}  // namespace catalog
