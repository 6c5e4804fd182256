#include "studio.hpp"

#include "form.hpp"

#include <catalog/facts.hpp>

#include <warren/maze/fingerprint.hpp>
#include <warren/rooms/fingerprint.hpp>
#include <warren/tiles/fingerprint.hpp>

#include <fmt/core.h>

#include <sstream>
#include <utility>
#include <variant>

namespace bridge {

using nlohmann::json;

Result<json> Studio::answer(std::string_view task, const json& question) {
    payload_.clear();
    const Query query{question.at("query").get<catalog::Request>()};
    if (task == "form") return form_for(query);

    const Result<Order> order = Order::read(query);
    WARREN_TRY(order);
    Result<catalog::Style> style = order->style(question.value("format", "svg"));
    WARREN_TRY(style);
    WARREN_TRY(make(*order));
    if (task == "summary") return summary(*order);
    if (task == "file") return file(*style);

    style->picture.dark = question.value("dark", false);
    fit(*style, document_.map, task == "frame" ? moving : task == "thumbnail" ? thumbnail : still);
    if (task == "walk") return walk(frame_of(document_.map, *style), question);
    return task == "frame" ? frame(*order, *style, question.at("step")) : file(*style);
}

Result<void> Studio::make(const Order& order) {
    std::string line = order.plan.command_line(order.seed, {{}, {}});
    if (line == made_by_) return {};
    Result<warren::Document> made = order.plan.make(order.seed);
    WARREN_TRY(made);
    walker_.reset();
    replay_.reset();
    document_ = std::move(*made);
    made_by_ = std::move(line);
    return {};
}

Result<json> Studio::summary(const Order& order) const {
    const auto style = catalog::Style::read(order.plan.map_kind(), order.overlays);
    WARREN_TRY(style);
    const auto hash = std::visit([](const auto& map) { return warren::fingerprint(map); }, document_.map);
    json facts = json::array();
    for (const catalog::Fact& fact : catalog::facts_of(document_.map)) facts.push_back({fact.name, fact.value});
    return json{{"command", order.plan.command_line(order.seed, style->settings)},
                {"cpp", fmt::format("{}// warren::fingerprint({}) == {:#018x}", order.plan.cpp_lines(order.seed),
                                    order.plan.settings().is_changed("tiles") ? "tiles" : "map", hash)},
                {"facts", facts}};
}

Result<json> Studio::file(const catalog::Style& style) {
    std::ostringstream stream;
    WARREN_TRY(style.write(stream, document_));
    payload_ = stream.str();
    return json{{"mime", style.format->mime}};
}

Result<json> Studio::frame(const Order& order, const catalog::Style& style, std::size_t step) {
    if (!replay_ || replay_solves_ != style.picture.solution) {
        Result<catalog::Replay> recorded = catalog::Replay::of_plan(order.plan, order.seed, style.picture.solution);
        WARREN_TRY(recorded);
        replay_ = std::move(*recorded);
        replay_solves_ = style.picture.solution;
    }
    std::ostringstream stream;
    WARREN_TRY(replay_->write_frame(stream, step, style));
    payload_ = stream.str();
    return json{{"mime", style.format->mime}, {"steps", replay_->length()}};
}

json Studio::walk(const Frame& view, const json& question) {
    if (walker_ && question.contains("move")) {
        const json& move = question.at("move");
        walker_->move({move.at("x"), move.at("y")}, move.at("climb"));
    } else {
        walker_.emplace(ground_of(document_.map));
    }
    const Spot at = walker_->spot() - view.view.least;
    return {
        {"spot", {{"x", at.x / view.view.width()}, {"y", at.y / view.view.height()}, {"size", 1 / view.view.width()}}},
        {"status", walker_->status()},
        {"arrived", walker_->has_arrived()},
        {"jumped", walker_->has_jumped()},
        {"up", walker_->can_climb(1)},
        {"down", walker_->can_climb(-1)}};
}

}  // namespace bridge
