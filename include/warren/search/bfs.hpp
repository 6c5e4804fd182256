// Breadth-first search: the fewest steps to every place.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/search/detail/frontier.hpp>
#include <warren/search/distances.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace warren {
namespace detail {

/// The one breadth-first loop. Calls `visit(node, steps)` nearest first, and stops with false if that returns false.
template <class Frontier, TestOf<Index, std::uint32_t> Visit>
WARREN_INLINE bool spread(const Frontier& frontier, std::span<const Index> sources, Visit&& visit) {
    using Entry = typename Frontier::Entry;
    typename Queue<Entry>::Store store;
    Queue<Entry> queue{store};
    for (const Index source : sources) frontier.start(source, queue);
    while (!queue.empty()) {
        const Entry entry = queue.pop();
        const Reached reached = frontier.settle(entry);
        if (!reached.is_first) continue;
        if (!visit(reached.node, reached.steps)) return false;
        frontier.expand(entry, reached.steps, queue);
    }
    return true;
}

/// Breadth-first search by a rule of the caller's, who keeps its own marks. `expand(node, reach)` is called nearest
/// first, calls `reach(next)` for each neighbour that is new, and returns false to stop.
template <class Expand>
bool spread_from(std::span<const Index> sources, Expand&& expand) {
    bool going = true;
    const auto by_rule = [&](Index node, Queue<Index>& queue) {
        going = expand(node, [&](Index next) { queue.push(next); });
    };
    spread(RuleFrontier<decltype(by_rule)>{by_rule}, sources,
           [&](Index /*node*/, std::uint32_t /*steps*/) { return going; });
    return going;
}

/// The steps from nodes that can be stood on, as far as the search got before `visit` returned false.
template <Graph Map, TestOf<Index, std::uint32_t> Visit>
DistancesOn<Map> breadth_first(const Map& map, std::span<const Index> sources, Visit&& visit) {
    const std::size_t margin = FrontierFor<Map>::margin(map);
    Buffer<std::uint32_t> steps(node_count(map) + 2 * margin);
    const FrontierFor<Map> frontier{map, steps.data() + margin};
    frontier.clear();
    spread(frontier, sources, visit);
    return {map.numbering(), std::move(steps), margin};
}

/// Like breadth_first, shown to an observer. It stops at the first node that `is_target`.
template <Graph Map, Observer Watcher>
Result<DistancesOn<Map>> watched_breadth_first(const Map& map, std::span<const Index> sources, Watcher& observer,
                                               auto is_target) {
    bool going = true;
    DistancesOn<Map> distances = breadth_first(map, sources, [&](Index node, std::uint32_t steps) {
        if (notify(observer, {.kind = StepKind::reach, .index = node, .value = steps})) return !is_target(node);
        return going = false;
    });
    if (!going) return cancelled();
    return distances;
}

inline constexpr auto no_target = [](Index /*node*/) { return false; };

}  // namespace detail

/// The fewest steps from `start` to every place. O(n) time, 4 bytes a node.
template <Graph Map, Observer Watcher = NoObserver>
[[nodiscard]] Result<DistancesOn<Map>> bfs_distances(const Map& map, const PlaceOf<Map>& start,
                                                     Watcher&& observer = {}) {
    const Result<Index> source = detail::require_node(map, start, "the start");
    WARREN_TRY(source);
    return detail::watched_breadth_first(map, std::array{*source}, observer, detail::no_target);
}

/// The fewest steps from the nearest of several starts, each of which is at 0.
template <Graph Map, Observer Watcher = NoObserver>
[[nodiscard]] Result<DistancesOn<Map>> bfs_distances(const Map& map, std::span<const PlaceOf<Map>> starts,
                                                     Watcher&& observer = {}) {
    if (starts.empty()) return make_error(ErrorCode::invalid_argument, "a search needs at least one start");
    WARREN_TRY(detail::require_valid_size(map));
    Vector<Index> sources;
    sources.reserve(starts.size());
    for (const PlaceOf<Map>& start : starts) {
        const Result<Index> source = detail::require_place(map, start, "the start");
        WARREN_TRY(source);
        sources.push_back(*source);
    }
    return detail::watched_breadth_first(map, sources, observer, detail::no_target);
}

}  // namespace warren
