// `warren solve` and `warren check`.
#include "each_map.hpp"
#include "route.hpp"
#include "tasks.hpp"

#include <fmt/format.h>

#include <functional>
#include <ostream>
#include <utility>
#include <variant>

namespace cli {
namespace {

using catalog::usage_error;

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
    if (moves == "8") question.moves.neighbours = warren::Neighbours::eight;
    question.moves.cut_corners = arguments.take("cut-corners") == "true";
    if (question.moves.cut_corners && moves != "8") return usage_error("--cut-corners needs --moves 8");
    question.ignores_locks = arguments.take("ignore-locks") == "true";
    WARREN_TRY(take_spot(arguments, "from", question.from));
    WARREN_TRY(take_spot(arguments, "to", question.to));
    return question;
}

Result<void> require_ends(const LoadedMap& loaded, const Question& question) {
    const bool has_from = loaded.has_start || question.from;
    const bool has_to = loaded.has_goal || question.to;
    if (has_from && has_to) return {};
    if (has_from) return usage_error("this map has no goal of its own: give --to");
    if (has_to) return usage_error("this map has no start of its own: give --from");
    return usage_error("this map has no start or goal of its own: give --from and --to, or for solve --scenarios");
}

/// Writes what has been worked out already, so that no file is begun while a search may still be stopped.
using Reply = Outputs::Writer;

Reply saying(std::string text) {
    return [words = std::move(text)](std::ostream& stream) {
        stream << words;
        return Result<void>{};
    };
}

Result<Reply> route_on(LoadedMap& loaded, const Question& question, const Destination& destination) {
    WARREN_TRY(require_ends(loaded, question));
    Result<catalog::Style> style = destination.style_for(catalog::kind_of(loaded.document.map));
    WARREN_TRY(style);
    catalog::Replay replay{std::move(loaded.document)};
    const catalog::Watcher watcher = destination.speed ? replay.recorder() : catalog::Watcher{};
    Result<Answer> answer = find_route(replay.finished().map, loaded.other_goals, question, watcher);
    WARREN_TRY(answer);
    if (destination.speed) WARREN_TRY(animate(replay, *style, *destination.speed));
    loaded.document = std::move(replay.finished());

    if (style->format->name == "json") {
        return Reply{[&loaded, route = std::move(*answer)](std::ostream& stream) {
            return write_answer(stream, loaded.document.map, route);
        }};
    }
    show_file(loaded, destination, *style);
    style->picture.route = std::move(answer->nodes);
    if (style->picture.ends) style->picture.marks = std::move(answer->marks);
    return Reply{[&loaded, look = std::move(*style), length = answer->length](std::ostream& stream) -> Result<void> {
        WARREN_TRY(look.write(stream, loaded.document));
        if (look.format->name == "text") stream << fmt::format("length {:.12g}\n", length);
        return {};
    }};
}

/// The route's error comes first, since it speaks of what the player meets.
Result<Reply> verdict_on(LoadedMap& loaded, const Question& question, bool as_json) {
    WARREN_TRY(require_ends(loaded, question));
    const Result<Answer> answer = find_route(loaded.document.map, loaded.other_goals, question);
    WARREN_TRY(answer);
    if (const Result<void> sound = require_winnable(loaded.document.map); !sound) return cannot(sound.error());
    return saying(as_json ? fmt::format("{{\"winnable\":true,\"length\":{}}}\n", answer->length)
                          : fmt::format("it can be won, in {} steps\n", answer->length));
}

Result<void> answer_each(std::vector<LoadedMap>& maps, const Destination& destination, bool runs_on,
                         const std::function<Result<Reply>(LoadedMap&)>& answer) {
    Outputs outputs;
    MapWriter writer;
    writer.alone = [&](LoadedMap& loaded, const Destination& own) {
        const std::string file = *own.file_for(loaded.document.metadata.seed);
        return answer(loaded).and_then([&](const Reply& reply) { return outputs.write(file, reply); });
    };
    if (runs_on) {
        writer.in_turn = [&](LoadedMap& loaded, std::ostream& stream) {
            return answer(loaded).and_then([&](const Reply& reply) { return reply(stream); });
        };
    }
    WARREN_TRY(write_each(maps, destination, outputs, writer));
    return outputs.commit();
}

Result<Reply> lengths_on(const LoadedMap& loaded, const std::string& file) {
    const auto* map = std::get_if<warren::TileMap>(&loaded.document.map);
    if (map == nullptr) return cannot(usage_error("--scenarios needs a map of tiles"));
    const Result<std::string> lengths = scenario_lengths(*map, file);
    WARREN_TRY(lengths);
    return saying(*lengths);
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

}  // namespace

Result<void> solve(Arguments arguments) {
    const Result<warren::ReadOptions> options = take_read_options(arguments);
    WARREN_TRY(options);
    if (arguments.options.contains("scenarios")) WARREN_TRY(require_scenarios_alone(arguments));
    const std::optional<std::string> scenarios = arguments.take("scenarios");
    const Result<Question> question = take_question(arguments);
    WARREN_TRY(question);
    const Result<Destination> destination = Destination::take(arguments, scenarios ? Product::figures : Product::route);
    WARREN_TRY(destination);
    Result<std::vector<LoadedMap>> maps = load_maps(arguments.file, *options);
    WARREN_TRY(maps);
    if (maps->size() > 1 && (destination->speed || scenarios)) {
        return usage_error(
            fmt::format("--{} takes one map, but the file has {}", scenarios ? "scenarios" : "animate", maps->size()));
    }
    const auto format = destination->style_request.find("format");
    const bool runs_on =
        format == destination->style_request.end() || format->second == "text" || format->second == "json";
    return answer_each(*maps, *destination, runs_on, [&](LoadedMap& loaded) {
        return scenarios ? lengths_on(loaded, *scenarios) : route_on(loaded, *question, *destination);
    });
}

Result<void> check_map(Arguments arguments) {
    const Result<warren::ReadOptions> options = take_read_options(arguments);
    WARREN_TRY(options);
    const Result<Question> question = take_question(arguments);
    WARREN_TRY(question);
    const Result<Destination> destination = Destination::take(arguments, Product::figures);
    WARREN_TRY(destination);
    Result<std::vector<LoadedMap>> maps = load_maps(arguments.file, *options);
    WARREN_TRY(maps);
    return answer_each(*maps, *destination, true,
                       [&](LoadedMap& loaded) { return verdict_on(loaded, *question, destination->is_json()); });
}

}  // namespace cli
