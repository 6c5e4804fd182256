// One way to ask any map where it starts and ends.
#pragma once

#include <warren/graph/graph.hpp>

#include <string_view>
#include <utility>

namespace warren {

/// What `set_ends` returns on a room map or a tile map. Unlike other results it may be ignored, since most callers
/// pass places that the map itself gave them.
struct EndsResult : Result<void> {
    EndsResult() = default;
    EndsResult(Error refusal) : Result<void>(std::move(refusal)) {}
};

/// A maze, a room map or a tile map. On each, `set_ends(start, goal)` moves the two ends and measures nothing anew. For
/// a place that is not on the map it returns an error, and changes nothing.
template <class T>
concept MapWithEnds =
    Graph<T> && (
                    requires(const T& map) { map.goal(); } || requires(const T& map) { map.boss_id(); });

/// The start, as the solvers take it: a cell, a tile, or a room's id.
template <MapWithEnds Map>
[[nodiscard]] PlaceOf<Map> start_of(const Map& map) {
    if constexpr (requires { map.start_id(); }) {
        return map.start_id();
    } else {
        return map.start();
    }
}

/// The goal, which in a room map is the boss's room.
template <MapWithEnds Map>
[[nodiscard]] PlaceOf<Map> goal_of(const Map& map) {
    if constexpr (requires { map.boss_id(); }) {
        return map.boss_id();
    } else {
        return map.goal();
    }
}

/// The node numbers of the start and the goal.
template <MapWithEnds Map>
[[nodiscard]] Passage ends_of(const Map& map) {
    return {map.numbering().index_of(warren::start_of(map)), map.numbering().index_of(warren::goal_of(map))};
}

namespace detail {

/// An error unless both places are on the map, be it in a wall. `kind` starts the message: "tiles".
template <Numbering Places>
Result<void> require_ends_on(const Places& places, const typename Places::Place& start,
                             const typename Places::Place& goal, std::string_view kind) {
    const bool has_start = places.index_of(start) != no_index;
    if (has_start && places.index_of(goal) != no_index) return {};
    return make_error(ErrorCode::invalid_argument, kind, has_start ? ": the goal " : ": the start ",
                      described(has_start ? goal : start), " is outside the map");
}

}  // namespace detail
}  // namespace warren
