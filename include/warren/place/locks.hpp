// Locks and keys on any graph.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/rng.hpp>
#include <warren/graph/lock.hpp>
#include <warren/place/detail/locked_walk.hpp>
#include <warren/place/detail/narrow_cut.hpp>
#include <warren/place/detail/stages.hpp>
#include <warren/place/lock_sites.hpp>
#include <warren/search/bfs.hpp>
#include <warren/search/path.hpp>

#include <algorithm>
#include <cstdint>
#include <span>

namespace warren {

struct LockOptions {
    /// Exactly this many, from 0 to the fewest lockable doors on any way from the start to the goal.
    std::int32_t count = 1;
};

namespace detail {

inline Result<void> require_lock_options(LockOptions options) {
    return require_count("locks: the count", options.count, 0, max_cells);
}

template <Graph Map, LockSites Sites>
class Locksmith {
public:
    /// `detours` are the steps from a shortest route.
    Locksmith(const Map& map, Passage ends, const DistancesOn<Map>& detours, const Sites& sites)
        : map_(map), start_(ends.from), detours_(detours), sites_(sites), stages_(map, ends, sites) {}

    [[nodiscard]] Index most_locks() const { return stages_.last(); }

    [[nodiscard]] Vector<Lock> cut_locks(Index count, Rng rng) const {
        const Index first = first_stage(count);
        const auto boundary = [&](Index lock) {
            return first + static_cast<Index>(std::uint64_t{stages_.last() - first} * lock / count);
        };
        NarrowCuts<Map, Sites> cuts{map_, stages_, sites_};
        Vector<Lock> locks(count);
        for (Index lock = 0; lock < count; ++lock) {
            const Index length = boundary(lock + 1) - boundary(lock);
            const Index aim = boundary(lock) + length / 3 + rng.below(length - 2 * (length / 3));
            locks[lock].passages = cuts.find({boundary(lock), boundary(lock + 1), aim});
        }
        return locks;
    }

    void hide_keys(std::span<Lock> locks, Seed seed) const {
        LockedWalk<Map, Sites> walk{map_, start_, locks, sites_};
        Vector<Spot> fresh;
        Vector<Spot> spare;  // A heap of those that no key took yet, the best on top.
        for (Index lock = 0; lock < locks.size(); ++lock) {
            walk.explore([&](Index node) {
                if (can_hold_key(node)) keep_best(fresh, count_of(locks) - lock, rate(node, lock, seed));
            });
            for (; !fresh.empty(); fresh.pop_back()) {
                spare.push_back(fresh.back());
                std::push_heap(spare.begin(), spare.end());
            }
            locks[lock].key = spare.empty() ? start_ : spare.front().node;
            if (!spare.empty()) {
                std::pop_heap(spare.begin(), spare.end());
                spare.pop_back();
            }
            walk.open(lock);
        }
    }

private:
    /// A place for a key. The greater is the better, and no two are equal.
    struct Spot {
        bool is_off_route;
        Index zone;  // The locks that stand before it.
        bool is_tip;
        std::uint64_t remoteness;
        Index node;

        friend constexpr auto operator<=>(const Spot&, const Spot&) = default;
    };

    [[nodiscard]] Index detour(Index node) const { return detours_.of(node).value_or(0); }
    [[nodiscard]] bool can_hold_key(Index node) const {
        return node != start_ && !sites_.is_secret(node) && sites_.can_hold_key(node);
    }

    /// As if it were the tip of a branch.
    [[nodiscard]] Spot rate(Index node, Index zone, Seed seed) const {
        const std::uint64_t luck = 256 + (seed.draw(node) >> 56U);
        return {detour(node) > 0, zone, true, (detour(node) + 1) * luck, node};
    }

    /// `best` is a heap of up to `most` spots, the worst on top. Few get as far as the look at their neighbours.
    void keep_best(Vector<Spot>& best, Index most, Spot spot) const {
        if (best.size() == most && spot < best.front()) return;
        map_.for_each_neighbour(
            spot.node, [&](Index next) { spot.is_tip &= detour(next) <= detour(spot.node) || sites_.is_secret(next); });
        const auto is_better = [](const Spot& a, const Spot& b) { return a > b; };
        best.push_back(spot);
        std::push_heap(best.begin(), best.end(), is_better);
        if (best.size() <= most) return;
        std::pop_heap(best.begin(), best.end(), is_better);
        best.pop_back();
    }

    /// Where the first stretch begins: some way from the start, and past a side branch unless that crowds the locks.
    [[nodiscard]] Index first_stage(Index count) const {
        Index first_place = no_index;
        Index first_branch = no_index;
        for (Index node = 0; node < node_count(map_); ++node) {
            if (stages_.of(node) >= first_branch || !can_hold_key(node)) continue;
            first_place = smaller(first_place, stages_.of(node));
            if (detour(node) > 0) first_branch = stages_.of(node);
        }
        const Index last = stages_.last();
        const Index wanted = first_branch < last && first_branch <= 2 * last / (count + 1) ? first_branch : first_place;
        return smaller(larger(wanted < last ? wanted : 0, last / (2 * count + 2)), last - count);
    }

    const Map& map_;
    Index start_;
    const DistancesOn<Map>& detours_;
    const Sites& sites_;
    Stages stages_;
};

/// The steps from each node to a shortest route between the two ends.
template <Graph Map>
Result<DistancesOn<Map>> measure_detours(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal) {
    const Result<PathOn<Map>> route = shortest_path(map, start, goal);
    WARREN_TRY(route);
    return bfs_distances(map, std::span<const PlaceOf<Map>>{*route});
}

}  // namespace detail

/// Locks in the order in which a player meets them. Each parts the start from the goal, and its key can be reached
/// with the keys before it, so no order of play gets stuck. O(n log count) time, 12 to 80 bytes a node.
///
/// The rule: the route is divided into `count` equal stretches, and each gets its narrowest cut, as near its middle as
/// can be. A key goes, by preference: off the shortest route; behind the lock before its own; at the end of a branch;
/// far from the route, that distance being multiplied by 1 to 2 at random. Only the start can hold several keys.
template <Graph Map, LockSites Sites>
[[nodiscard]] Result<Vector<Lock>> place_locks(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal,
                                               const Sites& sites, LockOptions options, Seed seed) {
    WARREN_TRY(detail::require_lock_options(options));
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    if (options.count == 0) return Vector<Lock>{};
    const auto detours = detail::measure_detours(map, start, goal);
    WARREN_TRY(detours);

    const detail::Locksmith<Map, Sites> smith{map, *ends, *detours, sites};
    const auto count = static_cast<Index>(options.count);
    if (count > smith.most_locks()) {
        return make_error(ErrorCode::impossible, "locks: ", count, count == 1 ? " lock does" : " locks do",
                          " not fit between the start and the goal (at most ", smith.most_locks(), " do)");
    }
    Vector<Lock> locks = smith.cut_locks(count, Rng{seed.child("locks")});
    smith.hide_keys(locks, seed.child("keys"));
    return locks;
}

/// With locks and keys allowed anywhere.
template <Graph Map>
[[nodiscard]] Result<Vector<Lock>> place_locks(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal,
                                               LockOptions options, Seed seed) {
    return place_locks(map, start, goal, AnyLockSite{}, options, seed);
}

}  // namespace warren
