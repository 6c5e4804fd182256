#include "route.hpp"

#include "inputs.hpp"
#include "tasks.hpp"

#include <catalog/replay.hpp>

#include <warren/graph/ends.hpp>
#include <warren/maze/locks.hpp>
#include <warren/maze/validate.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/validate.hpp>
#include <warren/tiles/validate.hpp>
#include <warren/tiles/walkable_route.hpp>

#include <fmt/format.h>

#include <cmath>
#include <utility>
#include <variant>

namespace cli {
namespace {

using namespace warren;

template <Graph Map>
Result<PlaceOf<Map>> place_at(const Map& map, Spot spot) {
    if constexpr (std::same_as<PlaceOf<Map>, Spot>) {
        return spot;
    } else if (spot.layer != 0) {
        return make_error(ErrorCode::impossible, "the map has no layer ", spot.layer);
    } else if constexpr (std::same_as<Map, RoomMap>) {
        const Index room = map.ids_by_position().value_or(spot.place, no_index);
        if (room != no_index) return room;
        return make_error(ErrorCode::impossible, "there is no room at ", spot.place);
    } else {
        return spot.place;
    }
}

template <Graph Map>
Result<Route<PlaceOf<Map>>> route_between(const Map& map, PlaceOf<Map> from, PlaceOf<Map> to, const Question& question,
                                          const catalog::Watcher& watcher = {}) {
    if (question.ignores_locks) return a_star(map, from, to, question.moves, catalog::Relay{watcher});
    return walkable_route(map, from, to, question.moves, catalog::Relay{watcher});
}

/// Locks, diagonals and another start can each make another goal the nearest.
template <Graph Map>
PlaceOf<Map> nearest_goal(const Map& map, PlaceOf<Map> from, std::vector<Point>& others, const Question& question) {
    PlaceOf<Map> nearest = goal_of(map);
    if constexpr (!std::same_as<Map, RoomMap>) {
        const auto length_to = [&](PlaceOf<Map> goal) {
            const auto route = route_between(map, from, goal, question);
            return route ? route->length : HUGE_VAL;
        };
        double least = others.empty() ? 0 : length_to(nearest);
        for (Point& other : others) {
            const double length = length_to(PlaceOf<Map>{other});
            if (length >= least) continue;
            least = length;
            other = Spot{std::exchange(nearest, PlaceOf<Map>{other})}.place;
        }
    }
    return nearest;
}

template <Graph Map>
Result<Answer> route_on(Map& map, std::vector<Point>& other_goals, const Question& question,
                        const catalog::Watcher& watcher) {
    using Place = PlaceOf<Map>;
    const Place start = start_of(map);
    const Place goal = goal_of(map);
    const Result<Place> from = question.from ? place_at(map, *question.from) : start;
    WARREN_TRY(from);
    const Result<Place> to =
        question.to ? place_at(map, *question.to) : nearest_goal(map, *from, other_goals, question);
    WARREN_TRY(to);
    const auto route = route_between(map, *from, *to, question, watcher);
    WARREN_TRY(route);
    if (question.to) other_goals.clear();

    Answer answer{.length = route->length};
    if constexpr (std::same_as<Map, RoomMap>) {
        if (*from != start || *to != goal) answer.marks = *from == *to ? std::vector{*to} : std::vector{*from, *to};
    } else {
        static_cast<void>(map.set_ends(*from, *to));
    }
    answer.nodes.reserve(route->path.size());
    for (const Place& place : route->path) answer.nodes.push_back(map.numbering().index_of(place));
    return answer;
}

}  // namespace

Result<Answer> find_route(AnyMap& map, std::vector<Point>& other_goals, const Question& question,
                          const catalog::Watcher& watcher) {
    Result<Answer> answer = std::visit([&](auto& held) { return route_on(held, other_goals, question, watcher); }, map);
    if (!answer) return cannot(catalog::Replay::explained(answer.error()));
    return answer;
}

Result<void> require_winnable(const AnyMap& map) {
    return std::visit([](const auto& held) { return validate(held, Soundness::winnable); }, map);
}

Result<std::string> scenario_lengths(const TileMap& map, const std::string& file) {
    const Result<std::vector<Scenario>> scenarios = load_scenarios(file);
    WARREN_TRY(scenarios);
    PathFinder finder{map, {.neighbours = Neighbours::eight}};
    std::string lengths;
    for (const Scenario& scenario : *scenarios) {
        const auto route = scenario.size == map.size() ? finder.route(scenario.start, scenario.goal)
                                                       : make_error(ErrorCode::invalid_file, "it is for a map of ",
                                                                    scenario.size, ", not ", map.size());
        if (!route) return cannot(route.error(), fmt::format("{}: line {}", file, scenario.line));
        lengths += fmt::format("{:.12g}\n", route->length);
    }
    return lengths;
}

}  // namespace cli
