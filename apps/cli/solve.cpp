// `warren solve`.
#include "destination.hpp"
#include "inputs.hpp"
#include "route.hpp"
#include "tasks.hpp"

#include <fmt/format.h>

#include <ostream>
#include <variant>

namespace cli {
namespace {

using catalog::usage_error;
using warren::Document;

/// "X,Y" or "X,Y,LAYER".
Result<void> take_spot(Arguments& arguments, const std::string& name, std::optional<Spot>& spot) {
    const std::optional<std::string> text = arguments.take(name);
    if (!text) return {};
    const std::size_t end = catalog::split(*text, ',').size() == 3 ? text->rfind(',') : text->size();
    const Result<catalog::Value> point = catalog::read_value(name, catalog::Type::point, text->substr(0, end));
    WARREN_TRY(point);
    const Result<catalog::Value> layer =
        catalog::read_value(name + "'s layer", catalog::Type::number, end < text->size() ? text->substr(end + 1) : "0");
    WARREN_TRY(layer);
    spot = Spot{std::get<warren::Point>(*point), std::get<std::int32_t>(*layer)};
    return {};
}

Result<Question> take_question(Arguments& arguments) {
    Question question;
    const std::string moves = arguments.take("moves").value_or("4");
    if (moves != "4" && moves != "8") return usage_error("--moves must be 4 or 8, not " + catalog::cited(moves));
    if (moves == "8") question.neighbours = warren::Neighbours::eight;
    WARREN_TRY(take_spot(arguments, "from", question.from));
    WARREN_TRY(take_spot(arguments, "to", question.to));
    return question;
}

Result<void> solve_route(Document document, const Question& question, const Destination& destination,
                         Outputs& outputs) {
    Result<catalog::Style> style = destination.style_for(catalog::kind_of(document.map));
    WARREN_TRY(style);
    const std::string_view format = style->format->name;
    const Result<std::string> file = destination.file_for(document.metadata.seed);
    WARREN_TRY(file);

    catalog::Replay replay{std::move(document)};
    const catalog::Watcher watcher = destination.speed ? replay.recorder() : catalog::Watcher{};
    Document& solved = replay.finished();
    Result<Answer> answer = find_route(solved.map, question, watcher);
    WARREN_TRY(answer);
    if (destination.speed) WARREN_TRY(animate(replay, *style, *destination.speed));

    return outputs.write(*file, [&](std::ostream& stream) -> Result<void> {
        if (format == "json") return write_answer(stream, solved.map, *answer);
        style->picture.route = std::move(answer->nodes);
        if (style->picture.ends) style->picture.marks = std::move(answer->marks);
        WARREN_TRY(style->write(stream, solved));
        if (format == "text") stream << fmt::format("length {:.12g}\n", answer->length);
        return {};
    });
}

Result<void> solve_scenarios(const Document& document, const std::string& file, const Destination& destination,
                             Outputs& outputs) {
    const auto* map = std::get_if<warren::TileMap>(&document.map);
    if (map == nullptr) return cannot(usage_error("--scenarios needs a map of tiles"));
    const Result<std::string> output = destination.file_for(document.metadata.seed);
    WARREN_TRY(output);
    const Result<std::string> lengths = scenario_lengths(*map, file);
    WARREN_TRY(lengths);
    return outputs.write(*output, *lengths);
}

/// A length is a JSON value too, so --scenarios takes either format.
Result<void> require_scenarios_alone(const Arguments& arguments) {
    for (const auto& [name, value] : arguments.options) {
        const bool fits =
            name == "scenarios" || name == "output" || name == "format" || (name == "moves" && value == "8");
        if (!fits) return usage_error(fmt::format("--{} {} does not go with --scenarios", name, value));
    }
    if (arguments.file == "-" && arguments.options.at("scenarios") == "-") {
        return usage_error("the map and --scenarios cannot both be standard input");
    }
    return {};
}

Result<void> require_ends(const LoadedMap& loaded, const Question& question) {
    const bool has_from = loaded.has_start || question.from;
    const bool has_to = loaded.has_goal || question.to;
    if (has_from && has_to) return {};
    if (has_from) return usage_error("this map has no goal of its own: give --to");
    if (has_to) return usage_error("this map has no start of its own: give --from");
    return usage_error("this map has no start or goal of its own: give --from and --to, or --scenarios");
}

}  // namespace

Result<void> solve(Arguments arguments) {
    if (arguments.options.contains("scenarios")) WARREN_TRY(require_scenarios_alone(arguments));
    const std::optional<std::string> scenarios = arguments.take("scenarios");
    const Result<Question> question = take_question(arguments);
    WARREN_TRY(question);
    const Result<Destination> destination = Destination::take(arguments, scenarios ? Product::figures : Product::route);
    WARREN_TRY(destination);

    Result<LoadedMap> loaded = load_map(arguments.file);
    WARREN_TRY(loaded);
    if (!scenarios) WARREN_TRY(require_ends(*loaded, *question));
    Outputs outputs;
    WARREN_TRY(scenarios ? solve_scenarios(loaded->document, *scenarios, *destination, outputs)
                         : solve_route(std::move(loaded->document), *question, *destination, outputs));
    return outputs.commit();
}

}  // namespace cli
