// Locks and keys in a room map.
#pragma once

#include <warren/place/locks.hpp>
#include <warren/rooms/room_map.hpp>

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
inline Result<void> add_locks(RoomMap& map, LockOptions options, Seed seed) {
    Result<Vector<Lock>> locks =
        place_locks(map, map.start_id(), map.boss_id(), detail::RoomLockSites{map}, options, seed);
    WARREN_TRY(locks);
    map.set_locks(std::move(*locks));
    return {};
}

}  // namespace warren
