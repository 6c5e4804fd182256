// Locks and keys in a room map.
#pragma once

#include <warren/place/locks.hpp>
#include <warren/place/walkable_route.hpp>
#include <warren/rooms/room_map.hpp>

#include <algorithm>
#include <utility>

namespace warren {
namespace detail {

class RoomLockSites : public AnyLockSite {
public:
    explicit RoomLockSites(const RoomMap& map) : map_(&map) {}

    [[nodiscard]] bool is_secret(Index id) const { return map_->room(id).role == Role::secret; }

private:
    const RoomMap* map_;
};

}  // namespace detail

/// Replaces the map's locks with those of `place_locks`, between its start and boss. An error leaves it as it was.
/// No key lies in or behind a secret room, and a secret door that would lead round a lock is shut by it too.
WARREN_LAZY Result<void> add_locks(RoomMap& map, const LockOptions& options, Seed seed) {
    Result<Vector<Lock>> locks =
        place_locks(map, map.start_id(), map.boss_id(), detail::RoomLockSites{map}, options, seed);
    WARREN_TRY(locks);
    map.set_locks(std::move(*locks));
    return {};
}

/// As for any graph, with the map's own locks and secret rooms. With neither, it is `a_star`.
template <Observer Watcher = NoObserver>
[[nodiscard]] Result<Route<Index>> walkable_route(const RoomMap& map, Index start, Index goal,
                                                  RouteOptions options = {}, Watcher&& observer = {}) {
    const auto is_secret = [](const Room& room) { return room.role == Role::secret; };
    const bool is_plain = map.locks().empty() && std::none_of(map.rooms().begin(), map.rooms().end(), is_secret);
    if (is_plain || options.neighbours != Neighbours::four) return a_star(map, start, goal, options, observer);
    return walkable_route(map, start, goal, map.locks(), detail::RoomLockSites{map}, observer);
}

/// From the map's start to its boss.
WARREN_LAZY [[nodiscard]] Result<Route<Index>> walkable_route(const RoomMap& map, RouteOptions options = {}) {
    return walkable_route(map, map.start_id(), map.boss_id(), options);
}

}  // namespace warren
