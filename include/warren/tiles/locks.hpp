// Locks and keys in a tile map.
#pragma once

#include <warren/place/locks.hpp>
#include <warren/tiles/detail/tile_locksmith.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/validate.hpp>
#include <warren/tiles/walkable_route.hpp>

#include <cstddef>
#include <utility>

namespace warren {
namespace detail {

/// The map is consistent, with its ends on open floor.
inline Result<void> lock_in_place(TileMap& map, const LockOptions& options, Seed seed) {
    const std::size_t old_doors = map.doors().size();
    Result<Vector<Lock>> locks = TileLocksmith{map, options, seed}.run();
    WARREN_TRY(locks);
    map.set_locks(std::move(*locks));
    map.remove_things([](const Thing& thing) { return lock_opened_by(thing) != no_index; });
    if (map.doors().size() > old_doors) return link_doors(map);
    gather_passages(map);
    return {};
}

}  // namespace detail

/// Replaces the map's locks with those of `place_locks`, between its start and goal. An error leaves it as it was.
/// The things that were a flow's keys go with its locks. O(tiles) time, and 8 to 12 bytes a tile.
///
/// It locks the doors that the map has, if every route passes more than two for each lock. Otherwise, as in a cave, it
/// walls arches and other narrow places up to one tile and puts the locked doors there; all other floor stays connected
/// as before, and these doors stay if the locks are replaced. No key lies behind a secret door or a side lock, and none
/// on terrain, on a thing or before a door where there is other floor.
inline Result<void> add_locks(TileMap& map, const LockOptions& options, Seed seed) {
    WARREN_TRY(detail::require_lock_options(options, detail::count_of(map.rooms())));
    WARREN_TRY(detail::require_open_ends(map));
    if (validate(map, Soundness::consistent)) return detail::lock_in_place(map, options, seed);

    TileMap mended = map;
    mended.set_locks({});
    for (TileDoor& door : mended.doors()) door.lock = no_index;
    WARREN_TRY(link_doors(mended));
    WARREN_TRY(validate(mended, Soundness::consistent));
    WARREN_TRY(detail::lock_in_place(mended, options, seed));
    map = std::move(mended);
    return {};
}

}  // namespace warren
