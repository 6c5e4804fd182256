// What the solvers need of a map. Mazes, room maps, tile maps, passability views and AdjacencyGraph all provide it.
#pragma once

#include <warren/core/result.hpp>
#include <warren/graph/numbering.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

namespace warren {

/// `for_each_neighbour(node, visit)` calls `visit(Index)` for each node that is one step away. Distances and routes
/// allow one-way steps; `farthest_pair` and locks need every step to lead both ways.
///
/// Optional members: `bool is_wall(Index)` for nodes that cannot be stood on, which have no neighbours;
/// `Point position(Index)` for nodes that lie somewhere; `Result<void> validate_size()`, asked before any search.
template <class T>
concept Graph = requires(const T& graph, Index node, void (*visit)(Index)) {
    requires Numbering<std::remove_cvref_t<decltype(graph.numbering())>>;
    graph.for_each_neighbour(node, visit);
};

template <Graph T>
using NumberingOf = std::remove_cvref_t<decltype(std::declval<const T&>().numbering())>;

/// What callers name a node by: a Point in a square maze or grid, a number in a room map or AdjacencyGraph.
template <Graph T>
using PlaceOf = typename NumberingOf<T>::Place;

/// A graph whose nodes lie at points, so that directions and straight lines mean something.
template <class T>
concept LocatedGraph = Graph<T> && requires(const T& graph, Index node) {
    { graph.position(node) } -> std::same_as<Point>;
};

/// The step between two neighbouring nodes.
struct Passage {
    Index from = no_index;
    Index to = no_index;

    friend constexpr auto operator<=>(Passage, Passage) = default;
};

template <Graph Map>
[[nodiscard]] constexpr Index node_count(const Map& map) {
    return map.numbering().count();
}

template <Graph Map>
[[nodiscard]] constexpr bool is_wall(const Map& map, Index node) {
    if constexpr (requires { map.is_wall(node); }) {
        return map.is_wall(node);
    } else {
        return false;
    }
}

namespace detail {

/// The place as an error message can show it.
template <class Place>
auto described(const Place& place) {
    if constexpr (Describable<Place>) {
        return place;
    } else {
        return std::string_view{"given"};
    }
}

template <class T>
Result<void> require_valid_size(const T& sized) {
    if constexpr (requires { sized.validate_size(); }) {
        return sized.validate_size();
    } else {
        return {};
    }
}

/// Two nodes, in that order, as the key of a SparseGrid.
constexpr Point step_key(Index from, Index to) {
    return {static_cast<std::int32_t>(from), static_cast<std::int32_t>(to)};
}

/// Two nodes, in either order, as such a key.
constexpr Point pair_key(Index a, Index b) { return step_key(smaller(a, b), larger(a, b)); }

/// The number of a place that can be stood on. `subject` starts the error: "the start".
template <Graph Map>
Result<Index> require_place(const Map& map, const PlaceOf<Map>& place, std::string_view subject) {
    const Index node = map.numbering().index_of(place);
    if (node == no_index) {
        return make_error(ErrorCode::invalid_argument, subject, " ", described(place), " is outside the map");
    }
    if (warren::is_wall(map, node)) {
        return make_error(ErrorCode::invalid_argument, subject, " ", described(place), " is in a wall");
    }
    return node;
}

/// Like require_place, on a map whose size is yet to be tested.
template <Graph Map>
Result<Index> require_node(const Map& map, const PlaceOf<Map>& place, std::string_view subject) {
    WARREN_TRY(require_valid_size(map));
    return require_place(map, place, subject);
}

/// The numbers of the two ends of a route.
template <Graph Map>
Result<Passage> require_ends(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal) {
    const Result<Index> from = require_node(map, start, "the start");
    WARREN_TRY(from);
    const Result<Index> to = require_place(map, goal, "the goal");
    WARREN_TRY(to);
    return Passage{*from, *to};
}

}  // namespace detail
}  // namespace warren
