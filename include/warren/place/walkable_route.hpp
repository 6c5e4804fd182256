// The route that a player can walk: each key before its lock.
#pragma once

#include <warren/place/detail/key_tour.hpp>

#include <span>

namespace warren {

/// A route for a player who sets out with no key, and picks one up by stepping on it. It may pass a place several
/// times. It enters a secret place only where there is no other way, and its error says which lock and key are at
/// fault. Mazes, room maps and tile maps have shorter forms, in their `locks.hpp`.
///
/// With up to five locks, it is a shortest such route. With up to 32 it is too, unless comparing the orders of the
/// keys takes more searches than are allowed: 81 on a large map, 2048 on a small one. It is never longer than the
/// route that goes each time to the nearest new key, or to the goal if that is nearer, which is what more locks get.
template <Graph Map, LockSites Sites = AnyLockSite, Observer Watcher = NoObserver>
[[nodiscard]] Result<Route<PlaceOf<Map>>> walkable_route(const Map& map, const PlaceOf<Map>& start,
                                                         const PlaceOf<Map>& goal, std::span<const Lock> locks,
                                                         const Sites& sites = {}, Watcher&& observer = {}) {
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    WARREN_TRY(detail::require_locks_on_map(map, locks));
    const detail::GraphWays<Map, Sites> ways{map, locks, sites};
    return detail::KeyTour{map, ways, locks, *ends}.route(observer);
}

}  // namespace warren
