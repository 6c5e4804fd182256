// Depth-first distances: how far a player goes who follows each corridor to its end.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/observer.hpp>
#include <warren/search/distances.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace warren {
namespace detail {

/// North 0, south 1, west 2, east 3. A diagonal counts as north or south.
constexpr std::uint32_t compass_rank(Point from, Point to) {
    if (to.y != from.y) return to.y < from.y ? 0 : 1;
    return to.x < from.x ? 2 : 3;
}

/// A depth-first search with its own stack, which can be run again at the cost of the nodes that it reached.
template <Graph Map>
class DepthFirst {
public:
    explicit DepthFirst(const Map& map) : map_(map), depths_(node_count(map), unreached<std::uint32_t>) {}

    /// Tries neighbours by rising `rank(node, neighbour)`, then by number. False if `visit(node, depth)` stopped it.
    template <class Rank, class Visit>
    bool run(Index source, Rank&& rank, Visit&& visit) {
        for (const Index node : reached_) depths_[node] = unreached<std::uint32_t>;
        reached_.clear();
        waiting_.clear();
        waiting_.push_back({source, 0});
        while (!waiting_.empty()) {
            const auto node = static_cast<Index>(waiting_.back().turn);
            const std::uint32_t depth = waiting_.back().depth;
            waiting_.pop_back();
            if (depths_[node] != unreached<std::uint32_t>) continue;
            depths_[node] = depth;
            reached_.push_back(node);
            if (!visit(node, depth)) return false;

            const auto older = static_cast<std::ptrdiff_t>(waiting_.size());
            map_.for_each_neighbour(node, [&](Index next) {
                if (depths_[next] != unreached<std::uint32_t>) return;
                waiting_.push_back({std::uint64_t{rank(node, next)} << 32U | next, depth + 1});
            });
            std::sort(waiting_.begin() + older, waiting_.end(), [](Waiting a, Waiting b) { return a.turn > b.turn; });
        }
        return true;
    }

    [[nodiscard]] DistancesOn<Map> depths() && { return {map_.numbering(), std::move(depths_)}; }

private:
    struct Waiting {
        std::uint64_t turn;  // The rank above the node's number.
        std::uint32_t depth;
    };

    const Map& map_;
    Buffer<std::uint32_t> depths_;
    Vector<Index> reached_;
    Buffer<Waiting> waiting_;
};

/// The depth at which a guided search finds `target`, or `unreached`.
template <LocatedGraph Map>
std::uint32_t guided_depth(DepthFirst<Map>& search, const Map& map, Index source, Index target) {
    const Point aim = map.position(target);
    const auto toward_first = [&](Index node, Index next) {
        const Point from = map.position(node);
        const Point to = map.position(next);
        return compass_rank(from, to) + (manhattan_distance(to, aim) < manhattan_distance(from, aim) ? 0U : 4U);
    };
    std::uint32_t found = unreached<std::uint32_t>;
    search.run(source, toward_first, [&](Index node, std::uint32_t depth) {
        if (node == target) found = depth;
        return node != target;
    });
    return found;
}

}  // namespace detail

/// Each place's depth in the search from `start` that tries north, south, west, east; on a graph without positions,
/// the lowest number first. Without loops it equals the fewest steps. O(n) time.
template <Graph Map, Observer Watcher = NoObserver>
[[nodiscard]] Result<DistancesOn<Map>> dfs_distances(const Map& map, const PlaceOf<Map>& start,
                                                     Watcher&& observer = {}) {
    const Result<Index> source = detail::require_node(map, start, "the start");
    WARREN_TRY(source);
    const auto by_compass = [&]([[maybe_unused]] Index node, [[maybe_unused]] Index next) -> std::uint32_t {
        if constexpr (LocatedGraph<Map>) {
            return detail::compass_rank(map.position(node), map.position(next));
        } else {
            return 0;
        }
    };
    detail::DepthFirst<Map> search{map};
    const bool finished = search.run(*source, by_compass, [&](Index node, std::uint32_t depth) {
        return notify(observer, {.kind = StepKind::reach, .index = node, .value = depth});
    });
    if (!finished) return cancelled();
    return std::move(search).depths();
}

/// The steps on the way by which a depth-first search reaches `goal` when it tries the directions toward it first,
/// and otherwise north, south, west, east. Steps into dead ends that it backs out of do not count. O(n) time.
template <LocatedGraph Map>
[[nodiscard]] Result<std::uint32_t> guided_dfs_distance(const Map& map, const PlaceOf<Map>& start,
                                                        const PlaceOf<Map>& goal) {
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    detail::DepthFirst<Map> search{map};
    const std::uint32_t depth = detail::guided_depth(search, map, ends->from, ends->to);
    if (depth == detail::unreached<std::uint32_t>) return detail::no_route(start, goal);
    return depth;
}

/// The most nodes for `guided_dfs_distances`.
inline constexpr std::int32_t max_guided_nodes = 20'000;

/// The `guided_dfs_distance` to every place. That is one search for each, so up to O(n^2) time.
template <LocatedGraph Map>
[[nodiscard]] Result<DistancesOn<Map>> guided_dfs_distances(const Map& map, const PlaceOf<Map>& start) {
    const Result<Index> source = detail::require_node(map, start, "the start");
    WARREN_TRY(source);
    WARREN_TRY(detail::require_count("guided DFS: the number of places", node_count(map), 1, max_guided_nodes));
    detail::DepthFirst<Map> search{map};
    detail::Buffer<std::uint32_t> depths(node_count(map));
    for (Index node = 0; node < node_count(map); ++node) {
        depths[node] = warren::is_wall(map, node) ? detail::unreached<std::uint32_t>
                                                  : detail::guided_depth(search, map, *source, node);
    }
    return DistancesOn<Map>{map.numbering(), std::move(depths)};
}

}  // namespace warren
