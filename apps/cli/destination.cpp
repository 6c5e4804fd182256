#include "destination.hpp"

#include "tasks.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace cli {
namespace {

constexpr std::string_view seed_mark = "{seed}";

/// A text seed stays one harmless part of the name.
Result<std::string> with_seed(std::string name, std::string seed) {
    if (seed.empty() && name.find(seed_mark) != std::string::npos) {
        return catalog::usage_error(fmt::format("there is no seed to put in {}", catalog::cited(name)));
    }
    std::replace_if(
        seed.begin(), seed.end(), [](unsigned char byte) { return byte < 128 && std::isalnum(byte) == 0; }, '-');
    for (std::size_t at = 0; (at = name.find(seed_mark, at)) != std::string::npos; at += seed.size()) {
        name.replace(at, seed_mark.size(), seed);
    }
    return name;
}

}  // namespace

Result<Destination> Destination::take(Arguments& arguments, Product product) {
    const std::optional<std::string> output = arguments.take("output");
    if (output == "") return catalog::usage_error("--output is empty");
    const auto format = choose_format(product, arguments.take("format"), output.value_or(""));
    WARREN_TRY(format);
    Destination taken{output.value_or(""), {}, catalog::take_style(arguments.options), {}};
    taken.tiled = {arguments.take("tileset"), arguments.take("wall-terrain").value_or(""),
                   arguments.take("floor-terrain").value_or("")};
    if (const std::optional<std::string>& chosen = *format)
        taken.style_request["format"] = chosen == "tiled" && ending_of(taken.name) == ".tmx" ? "tmx" : *chosen;
    if (taken.tiled.tileset == "") return catalog::usage_error("--tileset is empty");
    const Result<std::int32_t> steps_a_second = take_count(arguments, "speed", INT32_MAX);
    WARREN_TRY(steps_a_second);
    if (arguments.take("animate") == "true") taken.speed = *steps_a_second;
    if (!taken.speed && *steps_a_second != 0) return catalog::usage_error("--speed needs --animate");
    return taken;
}

Result<catalog::Style> Destination::style_for(std::string_view map_kind) const {
    Result<catalog::Style> style = catalog::Style::read(map_kind, style_request);
    WARREN_TRY(style);
    if (tiled.asks_for_art() && !style->is_tiled()) {
        return catalog::usage_error(fmt::format("--{} needs --format tiled or tmx",
                                                tiled.tileset ? "tileset" : "wall-terrain or --floor-terrain"));
    }
    warren::PictureOptions& picture = style->picture;
    if (Outputs::is_standard_output(name) && is_terminal(stdout)) {
        if (style->format->name == "png")
            return catalog::usage_error("a PNG is not for a terminal; give --output FILE");
        picture.colour = wants_colour();
        picture.columns = terminal_size().width;
    }
    if (map_kind == "maze" && style->format->name == "text" && !picture.colour && picture.heat_map &&
        picture.door_masks) {
        return catalog::usage_error("in text without colour, a maze's cell holds --heat-map or --door-masks, not both");
    }
    return style;
}

bool Destination::is_per_seed() const { return name.find(seed_mark) != std::string::npos; }

Result<std::string> Destination::file_for(const std::string& seed) const { return with_seed(name, seed); }

bool Destination::is_json() const { return style_request.contains("format") && style_request.at("format") == "json"; }

Result<void> Destination::write(Outputs& outputs, const warren::Document& document, const catalog::Style& style) const {
    const Result<std::string> file = file_for(document.metadata.seed);
    WARREN_TRY(file);
    if (style.format->name == "vtt") return export_vtt(outputs, *file, document, style);
    if (!style.is_tiled()) {
        return outputs.write(*file, [&](std::ostream& stream) { return style.write(stream, document); });
    }
    TiledRequest request = tiled;
    if (tiled.tileset) {
        const Result<std::string> tileset = with_seed(*tiled.tileset, document.metadata.seed);
        WARREN_TRY(tileset);
        request.tileset = *tileset;
    }
    return export_tiled(outputs, *file, document, style, request);
}

}  // namespace cli
