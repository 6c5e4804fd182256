// The way with the fewest steps between two places.
#pragma once

#include <warren/search/bfs.hpp>

#include <algorithm>
#include <array>

namespace warren {
namespace detail {

/// For each node, the lowest of the nodes that are one step nearer to the start and lead to it; else `no_index`.
template <Graph Map>
Buffer<Index> ways_in(const Map& map, const DistancesOn<Map>& distances) {
    Buffer<Index> from(node_count(map), no_index);
    for (Index node = 0; node < node_count(map); ++node) {
        const auto steps = distances.of(node);
        if (!steps) continue;
        map.for_each_neighbour(node, [&](Index next) {
            if (distances.of(next) == *steps + 1) from[next] = smaller(from[next], node);
        });
    }
    return from;
}

}  // namespace detail

/// The way from `place` back to the nearest start of the search that gave these `bfs_distances`. Where several are as
/// short, each step goes to the first neighbour that the map lists. Where steps are one-way, it is the way from
/// the start to `place`, last place first.
template <Graph Map>
[[nodiscard]] Result<PathOn<Map>> path_back(const Map& map, const DistancesOn<Map>& distances,
                                            const PlaceOf<Map>& place) {
    const Result<Index> first = detail::require_node(map, place, "the place");
    WARREN_TRY(first);
    const auto length = distances.of(*first);
    if (!length) return make_error(ErrorCode::no_route, "no route leads back from ", detail::described(place));

    PathOn<Map> path;
    path.reserve(std::size_t{*length} + 1);
    path.push_back(place);
    detail::Buffer<Index> ways_in;  // Only a one-way step needs these.
    Index node = *first;
    for (std::uint32_t left = *length; left > 0; --left) {
        Index nearer = no_index;
        map.for_each_neighbour(node, [&](Index next) {
            if (nearer == no_index && distances.of(next) == left - 1 && detail::leads_back(map, {node, next}))
                nearer = next;
        });
        if (nearer == no_index) {
            if (ways_in.empty()) ways_in = detail::ways_in(map, distances);
            nearer = ways_in[node];
        }
        if (nearer == no_index) return make_error(ErrorCode::invalid_argument, "the distances do not fit this map");
        node = nearer;
        path.push_back(map.numbering().place_of(node));
    }
    return path;
}

/// A way with the fewest steps, by a breadth-first search that stops at `goal`. Across open tiles `a_star` is faster.
template <Graph Map, Observer Watcher = NoObserver>
[[nodiscard]] Result<PathOn<Map>> shortest_path(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal,
                                                Watcher&& observer = {}) {
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    const auto distances = detail::watched_breadth_first(map, std::array{ends->from}, observer,
                                                         [target = ends->to](Index node) { return node == target; });
    WARREN_TRY(distances);
    if (!distances->of(ends->to)) return detail::no_route(start, goal);
    Result<PathOn<Map>> path = path_back(map, *distances, goal);
    if (path) std::reverse(path->begin(), path->end());
    return path;
}

}  // namespace warren
