// Locks and keys in a tile map.
#pragma once

#include <warren/place/locks.hpp>
#include <warren/tiles/detail/gates.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/validate.hpp>
#include <warren/tiles/walkable_route.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace warren {
namespace detail {

/// Whether the doors leave `count` locks a choice of places, so that none has to stand right by the start.
inline bool has_doors_to_spare(const TileMap& map, std::int32_t count) {
    const Passage ends{map.numbering().index_of(map.start()), map.numbering().index_of(map.goal())};
    return Stages{map, ends, TileLockSites{map}}.last() > 2 * std::int64_t{count};
}

/// Builds gates in the map, as narrow as will leave doors to spare, and returns them. None if it has the doors already.
inline auto build_gates(TileMap& map, std::int32_t count) {
    struct Round {
        std::int32_t widest;
        std::int32_t spacing;
    };
    Vector<typename GateFinder::Gate> gates;
    if (count == 0 || has_doors_to_spare(map, count)) return gates;
    const TileMap bare = map;
    const GateFinder finder{bare};
    for (const Round round : {Round{8, 4}, Round{16, 3}, Round{max_cells, 2}, Round{max_cells, 1}}) {
        gates = finder.choose(round.widest, round.spacing);
        map = bare;
        for (const auto& gate : gates) gate.build(map);
        if (has_doors_to_spare(map, count)) break;
    }
    return gates;
}

}  // namespace detail

/// Replaces the map's locks with those of `place_locks`, between its start and goal. An error leaves it as it was.
///
/// It locks the doors that the map has, if every route passes more than two for each lock. Otherwise, as in a cave, it
/// walls narrow places outside the rooms up to one tile and puts the locked doors there; all other floor stays
/// connected as before, and these doors stay if the locks are replaced. No key lies behind a secret door. O(tiles log
/// tiles) time at worst.
inline Result<void> add_locks(TileMap& map, LockOptions options, Seed seed) {
    WARREN_TRY(detail::require_lock_options(options));
    TileMap locked = map;
    locked.set_locks({});
    for (TileDoor& door : locked.doors()) door.lock = no_index;
    WARREN_TRY(validate(locked, Soundness::winnable));

    // Every gate is built in a trial map, and only those that get a lock in the real one.
    TileMap trial = locked;
    const auto gates = detail::build_gates(trial, options.count);
    Result<Vector<Lock>> locks =
        place_locks(trial, map.start(), map.goal(), detail::TileLockSites{trial}, options, seed);
    WARREN_TRY(locks);

    SparseGrid<Index> lock_at;
    for (Index lock = 0; lock < locks->size(); ++lock) {
        for (const Passage step : (*locks)[lock].passages) lock_at.insert(map.position(step.to), lock);
    }
    for (const auto& gate : gates) {
        if (!lock_at.contains(gate.door)) continue;
        gate.build(locked);
        locked.doors().push_back({.position = gate.door});
    }
    for (TileDoor& door : locked.doors()) door.lock = lock_at.value_or(door.position, no_index);
    locked.set_locks(std::move(*locks));
    WARREN_TRY(link_doors(locked));
    map = std::move(locked);
    return {};
}

}  // namespace warren
