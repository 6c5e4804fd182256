// What a level designer's tool needs beyond <warren/warren.h>, for ../src/studio.js.
#include "answer.hpp"

#include <catalog/facts.hpp>
#include <catalog/limits.hpp>
#include <catalog/replay.hpp>
#include <catalog/studio/ground.hpp>
#include <catalog/studio/screen.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace binding::studio {
namespace {

using namespace catalog::studio;

struct Order {
    catalog::Plan plan;
    catalog::NamedSeed seed;
};

Result<Order> order_of(const char* recipe, const char* seed) {
    const Result<catalog::Recipe> asked = catalog::read_recipe(recipe);
    WARREN_TRY(asked);
    const Result<catalog::Plan> plan = catalog::Plan::read(*asked);
    WARREN_TRY(plan);
    const Result<catalog::NamedSeed> named = catalog::read_seed(seed, "the ");
    WARREN_TRY(named);
    return Order{*plan, *named};
}

json json_for(Spot spot) { return {{"x", spot.x}, {"y", spot.y}}; }
json json_for(const Stand& stand) { return {{"node", stand.node}, {"x", stand.centre.x}, {"y", stand.centre.y}}; }

json json_for(const Way& way) {
    return {{"to", json_for(way.to)},
            {"heading", json_for(way.heading)},
            {"climb", way.climb},
            {"jumps", way.jumps},
            {"lock", static_cast<int32_t>(way.lock)}};
}

json json_for(const PlacedLock& lock);

template <class Item>
json json_for(const std::vector<Item>& items) {
    json list = json::array();
    for (const Item& item : items) list.push_back(json_for(item));
    return list;
}

json json_for(const PlacedLock& lock) {
    const auto [red, green, blue] = lock.colour;
    return {{"letter", std::string{lock.letter}},
            {"colour", {red, green, blue}},
            {"key", json_for(lock.key)},
            {"gates", json_for(lock.gates)}};
}

json json_for(const Shot& shot) {
    const Box& view = shot.frame.view;
    return {{"view", {{"x", view.least.x}, {"y", view.least.y}, {"width", view.width()}, {"height", view.height()}}},
            {"width", shot.frame.width()},
            {"height", shot.frame.height()},
            {"isPixels", shot.is_pixels}};
}

Screen screen_of(const json& asked, Shot& shot) {
    Screen screen;
    screen.most_shapes = asked.at("mostShapes");
    screen.side = asked.at("side");
    screen.shot = &shot;
    if (asked.contains("window")) {
        const json& window = asked.at("window");
        const Spot corner{window.at("x"), window.at("y")};
        screen.window = Box{corner, corner + Spot{window.at("width"), window.at("height")}};
    }
    return screen;
}

}  // namespace

extern "C" {

/// The level's facts, and the lines that make it. It refuses `overlays` that would show what is not true.
const char* warren_summary(warren_level* level, const char* recipe, const char* seed, const char* overlays,
                           size_t* size) {
    return answer(level, size, [&](std::ostream& /*bytes*/) -> Result<json> {
        const Result<Order> order = order_of(recipe, seed);
        WARREN_TRY(order);
        const Result<catalog::Style> style = style_of(*level, "svg", overlays);
        WARREN_TRY(style);
        WARREN_TRY(catalog::require_drawable(order->plan, *style));
        json facts = json::array();
        for (const catalog::Fact& fact : catalog::facts_of(level->document().map)) {
            facts.push_back({fact.name, fact.value});
        }
        return json{{"facts", facts},
                    {"command", order->plan.command_line(order->seed, {{}, {}})},
                    {"cpp", order->plan.cpp_lines(order->seed)},
                    {"cppName", order->plan.cpp_name()},
                    {"hasRoles", !level->document().metadata.role_names.empty()}};
    });
}

/// The steps of the level's making, and with `solving` those of a search. Give it to `warren_forget` in the end.
catalog::Replay* warren_record(warren_level* level, const char* recipe, const char* seed, bool solving) {
    return attempt(level, [&]() -> Result<catalog::Replay*> {
        const Result<Order> order = order_of(recipe, seed);
        WARREN_TRY(order);
        Result<catalog::Replay> replay = catalog::Replay::of_plan(order->plan, order->seed, solving);
        WARREN_TRY(replay);
        return new catalog::Replay{std::move(*replay)};
    });
}

void warren_forget(catalog::Replay* replay) { delete replay; }

/// The level for a screen or, with a replay, the level after that many of its steps.
const char* warren_draw(warren_level* level, catalog::Replay* replay, size_t step, const char* overlays,
                        const char* screen_json, size_t* size) {
    return answer(level, size, [&](std::ostream& bytes) -> Result<json> {
        Result<catalog::Style> style = style_of(*level, "svg", overlays);
        WARREN_TRY(style);
        const json asked = json::parse(screen_json);
        Shot shot;
        const Screen screen = screen_of(asked, shot);
        style->format = &screen;
        style->picture.dark = asked.at("dark");
        WARREN_TRY(replay != nullptr ? replay->write_frame(bytes, step, *style)
                                     : style->write(bytes, level->document()));
        json drawn = json_for(shot);
        drawn["steps"] = replay != nullptr ? replay->length() : 0;
        return drawn;
    });
}

const char* warren_ground(warren_level* level, size_t* size) {
    return answer(level, size, [&](std::ostream& /*bytes*/) -> Result<json> {
        const Ground ground = ground_of(level->document().map);
        return json{{"start", json_for(ground.start)}, {"goal", ground.goal}, {"locks", json_for(ground.locks)}};
    });
}

const char* warren_ways(warren_level* level, warren::Index node, double x, double y, size_t* size) {
    return answer(level, size, [&](std::ostream& /*bytes*/) -> Result<json> {
        return json_for(ways_from(level->document().map, {node, {x, y}}));
    });
}

}  // extern "C"
}  // namespace binding::studio
