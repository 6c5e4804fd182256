// Routes where steps differ in cost.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/search/detail/queue.hpp>
#include <warren/search/detail/radix_heap.hpp>
#include <warren/search/distances.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace warren {

template <class Place>
struct WeightedRoute {
    /// Both ends included.
    Vector<Place> path;
    std::uint64_t cost = 0;
};

namespace detail {

template <class T, class Map>
concept EdgeWeight = requires(const T& weight, const Map& map, Index node) {
    { weight(map.edge(map.links(node)[0].edge)) } -> std::integral;
};

template <class T, class Map>
concept PlaceWeight = requires(const T& weight, const PlaceOf<Map>& place) {
    { weight(place, place) } -> std::integral;
};

struct NoEstimate {
    constexpr std::uint32_t operator()(const auto& /*place*/) const { return 0; }
};

}  // namespace detail

/// Gives the cost of a step, a whole number from 0 to 2^32 - 1, as `weight(from, to)`. On an AdjacencyGraph it can
/// be `weight(edge)`.
template <class T, class Map>
concept StepWeight = detail::PlaceWeight<T, Map> || detail::EdgeWeight<T, Map>;

/// Gives a whole number that is never more than the cost from a place to the goal.
template <class T, class Map>
concept CostEstimate = requires(const T& estimate, const PlaceOf<Map>& place) {
    { estimate(place) } -> std::integral;
};

namespace detail {

template <Graph Map>
WARREN_NOINLINE Error bad_weight(const Map& map, Passage step, std::integral auto weight) {
    return make_error(ErrorCode::invalid_argument, "the step from ", described(map.numbering().place_of(step.from)),
                      " to ", described(map.numbering().place_of(step.to)), " costs ", weight,
                      " but must cost from 0 to ", UINT32_MAX);
}

/// Calls `visit(next, weight)` for each step from a node. A weight that is out of range goes to `outcome` instead.
template <Graph Map, StepWeight<Map> Weight, class Visit>
WARREN_INLINE void for_each_step(const Map& map, const Weight& weight, Index node, Result<void>& outcome, Visit visit) {
    const auto step = [&](Index next, auto asked) WARREN_INLINE_LAMBDA {
        if (std::in_range<std::uint32_t>(asked)) [[likely]] {
            visit(next, static_cast<std::uint64_t>(asked));
        } else {
            outcome = bad_weight(map, {node, next}, asked);
        }
    };
    if constexpr (PlaceWeight<Weight, Map>) {
        const PlaceOf<Map> here = map.numbering().place_of(node);
        map.for_each_neighbour(
            node, [&](Index next) WARREN_INLINE_LAMBDA { step(next, +weight(here, map.numbering().place_of(next))); });
    } else {
        for (const auto& link : map.links(node)) step(link.to, +weight(map.edge(link.edge)));
    }
}

template <Observer Watcher>
bool notify_cost(Watcher& observer, Index node, std::uint64_t cost) {
    const auto shown = static_cast<std::uint32_t>(smaller<std::uint64_t>(cost, UINT32_MAX));
    return notify(observer, {.kind = StepKind::reach, .index = node, .value = shown});
}

/// A node in the heap of `cheapest_path`. A RadixHeap will not do there: an estimate may fall from one node to the
/// next, and the order of equal nodes decides the route.
struct Promising {
    std::uint64_t promise;
    Index node;

    /// The heap's top is the least promise, and of several the lowest node.
    friend bool operator<(Promising a, Promising b) {
        return a.promise != b.promise ? a.promise > b.promise : a.node > b.node;
    }
};

}  // namespace detail

/// The least cost from `start` to every place. O(n) time, 8 bytes a node.
template <Graph Map, StepWeight<Map> Weight, Observer Watcher = NoObserver>
[[nodiscard]] Result<DistancesOn<Map, std::uint64_t>> dijkstra_distances(const Map& map, const PlaceOf<Map>& start,
                                                                         const Weight& weight,
                                                                         Watcher&& observer = {}) {
    const Result<Index> source = detail::require_node(map, start, "the start");
    WARREN_TRY(source);
    detail::Buffer<std::uint64_t> costs(node_count(map), detail::unreached<std::uint64_t>);
    costs[*source] = 0;
    detail::RadixHeap heap;
    // Each step is offered, better or not, so there is no branch to mispredict. Those that are kept go to the heap.
    detail::Queue<detail::Promising>::Store store;
    detail::Queue<detail::Promising> offers{store};
    Result<void> outcome;
    heap.add(0, *source);
    for (std::uint64_t cost = heap.least(); cost != detail::RadixHeap::nothing && outcome; cost = heap.least()) {
        heap.take_least([&](Index node) WARREN_INLINE_LAMBDA {
            if (cost != costs[node] || !outcome) return;  // A cheaper way came here first.
            if (!detail::notify_cost(observer, node, cost)) outcome = cancelled();
            detail::for_each_step(map, weight, node, outcome, [&](Index next, std::uint64_t step) WARREN_INLINE_LAMBDA {
                const std::uint64_t before = costs[next];
                costs[next] = detail::smaller(before, cost + step);
                offers.make_room();
                offers.offer({cost + step, next}, cost + step < before);
            });
        });
        while (!offers.empty()) {
            const detail::Promising kept = offers.pop();
            heap.add(kept.promise, kept.node);
        }
    }
    WARREN_TRY(outcome);
    return DistancesOn<Map, std::uint64_t>{map.numbering(), std::move(costs)};
}

/// A route of the least cost. With an `estimate` the search is A*, and looks at fewer places.
/// O(n log n) time, 12 bytes a node.
template <Graph Map, StepWeight<Map> Weight, CostEstimate<Map> Estimate = detail::NoEstimate,
          Observer Watcher = NoObserver>
[[nodiscard]] Result<WeightedRoute<PlaceOf<Map>>> cheapest_path(const Map& map, const PlaceOf<Map>& start,
                                                                const PlaceOf<Map>& goal, const Weight& weight,
                                                                const Estimate& estimate = {},
                                                                Watcher&& observer = {}) {
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    detail::Buffer<std::uint64_t> costs(node_count(map), detail::unreached<std::uint64_t>);
    detail::Buffer<Index> parents(node_count(map));
    detail::Buffer<detail::Promising> heap;
    const auto promise = [&](Index node) {
        const auto left = estimate(map.numbering().place_of(node));
        return costs[node] + (left > 0 ? static_cast<std::uint64_t>(left) : 0);
    };
    const auto offer = [&](Passage step, std::uint64_t cost) {
        if (cost >= costs[step.to]) return;
        costs[step.to] = cost;
        parents[step.to] = step.from;
        heap.push_back({promise(step.to), step.to});
        std::push_heap(heap.begin(), heap.end());
    };
    Result<void> outcome;
    for (offer({no_index, ends->from}, 0); !heap.empty() && outcome;) {
        std::pop_heap(heap.begin(), heap.end());
        const detail::Promising best = heap.back();
        heap.pop_back();
        if (best.promise != promise(best.node)) continue;
        if (!detail::notify_cost(observer, best.node, costs[best.node])) return cancelled();
        if (best.node == ends->to) break;
        detail::for_each_step(map, weight, best.node, outcome, [&](Index next, std::uint64_t step) {
            offer({best.node, next}, costs[best.node] + step);
        });
    }
    WARREN_TRY(outcome);
    if (costs[ends->to] == detail::unreached<std::uint64_t>) return detail::no_route(start, goal);
    WeightedRoute<PlaceOf<Map>> found{{}, costs[ends->to]};
    for (Index node = ends->to; node != no_index; node = parents[node]) {
        found.path.push_back(map.numbering().place_of(node));
    }
    std::reverse(found.path.begin(), found.path.end());
    return found;
}

}  // namespace warren
