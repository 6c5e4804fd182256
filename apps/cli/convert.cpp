// `warren convert`.
#include "each_map.hpp"
#include "tasks.hpp"

#include <fmt/format.h>

#include <ostream>

namespace cli {
namespace {

/// A map has one goal, so the rest become a field of its document.
void keep_other_goals(LoadedMap& loaded) {
    if (loaded.other_goals.empty()) return;
    catalog::Names goals;
    for (const warren::Point goal : loaded.other_goals) goals.push_back(fmt::format("[{},{}]", goal.x, goal.y));
    loaded.document.metadata.own_fields[""]["other_goals"].text = '[' + catalog::joined(goals, ",") + ']';
}

}  // namespace

Result<void> convert(Arguments arguments) {
    const Result<warren::ReadOptions> options = take_read_options(arguments);
    WARREN_TRY(options);
    const Result<Destination> destination = Destination::take(arguments, Product::map);
    WARREN_TRY(destination);
    Result<std::vector<LoadedMap>> maps = load_maps(arguments.file, *options);
    WARREN_TRY(maps);
    // A picture or a Tiled map holds art that is not read, and would be gone.
    const warren::MapFormat format = maps->front().format;
    if (format == warren::MapFormat::document || format == warren::MapFormat::text_map)
        Outputs::release(arguments.file);
    keep_other_goals(maps->front());

    const auto style_for = [&](const LoadedMap& loaded) {
        Result<catalog::Style> style = destination->style_for(catalog::kind_of(loaded.document.map));
        if (!style) return style;
        // Text that is read again must not have ends that its author never gave it.
        const bool has_ends = loaded.has_start || loaded.has_goal || destination->style_request.contains("ends");
        if (!has_ends && style->format->name == "text") style->picture.ends = false;
        show_file(loaded, *destination, *style);
        return style;
    };
    const Result<catalog::Style> first = style_for(maps->front());
    WARREN_TRY(first);
    Outputs outputs;
    MapWriter writer;
    writer.alone = [&](const LoadedMap& loaded, const Destination& own) {
        return style_for(loaded).and_then(
            [&](const catalog::Style& style) { return own.write(outputs, loaded.document, style); });
    };
    if (first->format->runs_on) {
        writer.in_turn = [&](const LoadedMap& loaded, std::ostream& stream) {
            if (first->format->name == "text" && &loaded != maps->data()) stream << '\n';
            return style_for(loaded).and_then(
                [&](const catalog::Style& style) { return style.write(stream, loaded.document); });
        };
    }
    WARREN_TRY(write_each(*maps, *destination, outputs, writer));
    return outputs.commit();
}

}  // namespace cli
