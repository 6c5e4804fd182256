// Locks and keys on any graph.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/graph/lock.hpp>
#include <warren/place/detail/cut_locks.hpp>
#include <warren/place/detail/key_hider.hpp>
#include <warren/place/lock_options.hpp>
#include <warren/place/lock_sites.hpp>

#include <cstdint>

namespace warren {
namespace detail {

/// Appends locks on `side_count` random nodes that have one neighbour, and are neither an end nor secret.
template <Graph Map, LockSites Sites>
Result<void> lock_dead_ends(const Map& map, Passage ends, const Sites& sites, const LockOptions& options, Seed seed,
                            Vector<Lock>& locks) {
    if (options.side_count == 0) return {};
    const Buffer<Index> zones = zones_of(map, ends.from, {}, 0, sites);
    Vector<Passage> doors;
    for (Index node = 0; node < node_count(map); ++node) {
        if (zones[node] == no_index || node == ends.from || node == ends.to) continue;
        Index ways = 0;
        Index before = no_index;
        map.for_each_neighbour(node, [&](Index next) {
            ++ways;
            before = next;
        });
        if (ways == 1 && sites.can_lock(before, node)) doors.push_back({before, node});
    }
    if (std::ssize(doors) < options.side_count) return too_few_side_rooms(options, doors.size());
    Rng{seed.child("side locks")}.shuffle(doors);
    doors.resize(static_cast<Index>(options.side_count));
    for (const Passage door : doors) locks.push_back({.passages = {door}});
    return {};
}

}  // namespace detail

/// Locks in the order in which a player meets them, and then the side locks. Each of the former parts the start from
/// the goal, and its key can be reached with the keys before it, so no order of play gets stuck. O(n log count) time,
/// 12 to 80 bytes a node.
///
/// The rule: the route is divided into `count` equal stretches, and each gets its narrowest cut, as near its middle as
/// can be. A key goes, by preference: off the shortest route; behind the lock before its own; at the end of a branch;
/// far from the route, that distance being multiplied by 1 to 2 at random. Only the start can hold several keys.
template <Graph Map, LockSites Sites>
[[nodiscard]] Result<Vector<Lock>> place_locks(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal,
                                               const Sites& sites, const LockOptions& options, Seed seed) {
    WARREN_TRY(detail::require_lock_options(options, node_count(map)));
    if (!options.side_roles.empty() || !options.keyless_roles.empty()) {
        return make_error(ErrorCode::invalid_argument,
                          "locks: side_roles and keyless_roles need a tile map, whose rooms hold their roles");
    }
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    if (options.count == 0 && options.side_count == 0) return Vector<Lock>{};
    const auto detours = detail::measure_detours(map, start, goal);
    WARREN_TRY(detours);

    detail::Buffer<bool> is_keyless(node_count(map), false);
    for (const Index node : options.keyless_rooms) is_keyless[node] = true;
    is_keyless[ends->from] = true;
    const auto is_known = [&](Index node) { return !sites.is_secret(node); };
    const auto can_hold_key = [&](Index node) {
        return !is_keyless[node] && is_known(node) && sites.can_hold_key(node);
    };
    const auto hideout_of = [&](Index node) {
        return can_hold_key(node) ? detours->hideout(node) : detail::Hideout::nowhere;
    };
    const auto count = static_cast<Index>(options.count);
    Result<Vector<Lock>> locks = detail::cut_locks(map, *ends, sites, count, hideout_of, seed);
    WARREN_TRY(locks);
    WARREN_TRY(detail::lock_dead_ends(map, *ends, sites, options, seed, *locks));

    const detail::Buffer<Index> zones = detail::zones_of(map, ends->from, *locks, count, sites);
    detail::KeyHider hider{*locks, zones, count, seed};
    for (Index node = 0; node < node_count(map); ++node) {
        if (!hider.has_keys_for(zones[node]) || node == ends->to || !can_hold_key(node)) continue;
        hider.offer_node(map, *detours, node, zones[node], is_known);
    }
    hider.hide(*locks);
    detail::leave_other_keys_at(*locks, ends->from);
    return locks;
}

/// With locks and keys allowed anywhere.
template <Graph Map>
[[nodiscard]] Result<Vector<Lock>> place_locks(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal,
                                               const LockOptions& options, Seed seed) {
    return place_locks(map, start, goal, AnyLockSite{}, options, seed);
}

}  // namespace warren
