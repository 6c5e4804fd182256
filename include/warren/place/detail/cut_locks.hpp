// Spreading locks along the way from the start to the goal.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/rng.hpp>
#include <warren/graph/lock.hpp>
#include <warren/place/detail/narrow_cut.hpp>
#include <warren/place/detail/stages.hpp>
#include <warren/search/bfs.hpp>
#include <warren/search/path.hpp>

#include <cstdint>
#include <utility>

namespace warren::detail {

/// The best place for a key that a node has.
enum class Hideout : std::uint8_t { nowhere, on_route, off_route };

template <Graph Map>
struct RouteDetours {
    /// A shortest route between the two ends.
    PathOn<Map> route;
    DistancesOn<Map> from_route;

    /// The steps from a node to the route. 0 where there is no way.
    [[nodiscard]] Index of(Index node) const { return from_route.of(node).value_or(0); }
    [[nodiscard]] Hideout hideout(Index node) const { return of(node) > 0 ? Hideout::off_route : Hideout::on_route; }
};

template <Graph Map>
Result<RouteDetours<Map>> measure_detours(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal) {
    Result<PathOn<Map>> route = shortest_path(map, start, goal);
    WARREN_TRY(route);
    DistancesOn<Map> from_route = *bfs_distances(map, Slice<const PlaceOf<Map>>{*route});
    return RouteDetours<Map>{std::move(*route), std::move(from_route)};
}

/// Where the first stretch begins: some way from the start, and past a side branch unless that crowds the locks.
template <CallableWith<Index> HideoutOf>
Index first_stage(const Stages& stages, Index nodes, Index count, const HideoutOf& hideout_of) {
    Index first_place = no_index;
    Index first_branch = no_index;
    for (Index node = 0; node < nodes; ++node) {
        if (stages.of(node) >= first_branch) continue;
        const Hideout hideout = hideout_of(node);
        if (hideout != Hideout::nowhere) first_place = smaller(first_place, stages.of(node));
        if (hideout == Hideout::off_route) first_branch = stages.of(node);
    }
    const Index last = stages.last();
    const Index wanted = first_branch < last && first_branch <= 2 * last / (count + 1) ? first_branch : first_place;
    return smaller(larger(wanted < last ? wanted : 0, last / (2 * count + 2)), last - count);
}

inline Result<void> require_locks_fit(Index count, Index most) {
    if (count <= most) return {};
    return make_error(ErrorCode::impossible, "locks: ", count, count == 1 ? " lock does" : " locks do",
                      " not fit between the start and the goal (at most ", most, " do)");
}

/// Locks with no keys yet, in the order in which a player meets them. A route joins the ends.
template <Graph Map, LockSites Sites, CallableWith<Index> HideoutOf>
Result<Vector<Lock>> cut_locks(const Map& map, Passage ends, const Sites& sites, Index count,
                               const HideoutOf& hideout_of, Seed seed) {
    if (count == 0) return Vector<Lock>{};
    const Stages stages{map, ends, sites};
    WARREN_TRY(require_locks_fit(count, stages.last()));
    const Index first = first_stage(stages, node_count(map), count, hideout_of);
    const auto boundary = [&](Index lock) {
        return first + static_cast<Index>(std::uint64_t{stages.last() - first} * lock / count);
    };
    Rng rng{seed.child("locks")};
    NarrowCuts<Map, Sites> cuts{map, stages, sites};
    Vector<Lock> locks(count);
    for (Index lock = 0; lock < count; ++lock) {
        const Index length = boundary(lock + 1) - boundary(lock);
        const Index aim = boundary(lock) + length / 3 + rng.below(length - 2 * (length / 3));
        locks[lock].passages = cuts.find({boundary(lock), boundary(lock + 1), aim});
    }
    return locks;
}

}  // namespace warren::detail
