// Testing a map's locks and keys, whoever placed them.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/graph/detail/undoable_sets.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/graph/lock.hpp>
#include <warren/graph/passable.hpp>
#include <warren/place/detail/locked_walk.hpp>
#include <warren/place/lock_sites.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace warren {

/// How much `validate` asks of a map. Each includes those before it.
enum class Soundness : std::uint8_t {
    consistent,  ///< Its parts agree, so every solver and writer can take it. Enough for a window on an endless maze.
    winnable,    ///< The goal and every key can be reached. Enough for a part-carved maze.
    complete,    ///< Every other place can be reached too, and no lock can be bypassed.
};

namespace detail {

template <Describable... Parts>
[[nodiscard]] Error invalid_map(const Parts&... parts) {
    return make_error(ErrorCode::invalid_map, parts...);
}

/// A node as an error names it: by its place, or else by its number.
template <Graph Map>
auto node_name(const Map& map, Index node) {
    if constexpr (Describable<PlaceOf<Map>>) {
        return map.numbering().place_of(node);
    } else {
        return node;
    }
}

template <Graph Map>
Result<void> require_keys_on_map(const Map& map, Slice<const Lock> locks) {
    for (Index lock = 0; lock < locks.size(); ++lock) {
        if (locks[lock].key < node_count(map) && !warren::is_wall(map, locks[lock].key)) continue;
        return invalid_map("locks: key ", lock, " is outside the map or in a wall");
    }
    return {};
}

/// Only on tiles, where a player may have dug its door away, can a lock have none.
template <Graph Map>
Result<void> require_locks_on_map(const Map& map, Slice<const Lock> locks) {
    WARREN_TRY(require_keys_on_map(map, locks));
    const auto is_place = [&](Index node) { return node < node_count(map) && !warren::is_wall(map, node); };
    // Those of each listed node, so that one with many doors is gone through only once.
    SparseGrid<bool> doors;
    Buffer<bool> is_listed(node_count(map), false);
    for (Index lock = 0; lock < locks.size(); ++lock) {
        if (locks[lock].passages.empty() && !TileGraph<Map>) return invalid_map("locks: lock ", lock, " shuts no door");
        for (const Passage step : locks[lock].passages) {
            if (!is_place(step.from) || !is_place(step.to)) {
                return invalid_map("locks: lock ", lock, " has a door outside the map or in a wall");
            }
            if (!std::exchange(is_listed[step.from], true)) {
                map.for_each_neighbour(step.from, [&](Index next) { doors.insert(step_key(step.from, next), true); });
            }
            if (doors.contains(step_key(step.from, step.to))) continue;
            return invalid_map("locks: lock ", lock, " stands between ", node_name(map, step.from), " and ",
                               node_name(map, step.to), ", where there is no door");
        }
    }
    return {};
}

template <Graph Map>
Result<void> require_one_lock_a_door(const Map& map, Slice<const Lock> locks, const LockedSteps& steps) {
    for (Index lock = 0; lock < locks.size(); ++lock) {
        for (const Passage step : locks[lock].passages) {
            if (steps.lock_on(step.from, step.to) == lock) continue;
            return invalid_map("locks: locks ", steps.lock_on(step.from, step.to), " and ", lock,
                               " both shut the door between ", node_name(map, step.from), " and ",
                               node_name(map, step.to));
        }
    }
    return {};
}

/// A key is never used up on another lock, so opening one can only help: if one order of play wins, all do.
template <Graph Map, LockSites Sites>
Result<void> require_winnable(const Map& map, Passage ends, Slice<const Lock> locks, const Sites& sites) {
    const KeysByNode keys{node_count(map), locks};
    LockedWalk<Map, Sites> walk{map, ends.from, locks, sites};
    walk.explore([&](Index node) { keys.for_each_at(node, [&](Index lock) { walk.open(lock); }); });
    for (Index lock = 0; lock < locks.size(); ++lock) {
        if (walk.has_reached(locks[lock].key)) continue;
        return invalid_map("locks: key ", lock, ", at ", node_name(map, locks[lock].key),
                           ", cannot be reached before its lock");
    }
    if (walk.has_reached(ends.to)) return {};
    return invalid_map("locks: the goal ", node_name(map, ends.to), " cannot be reached, even with every key");
}

/// A lock that is not one of the `shortcuts` has to part the start from the goal, or else, as on a side room, the two
/// sides of each of its doors.
///
/// Opens all locks but one, for each lock in turn. All but one are a block of each power of two, and from one lock to
/// the next only the small blocks change, so each is opened O(log count) times.
template <Graph Map>
Result<void> require_no_bypass(const Map& map, Passage ends, Slice<const Lock> locks, const LockedSteps& steps,
                               Slice<const Index> shortcuts) {
    DisjointSets zones{node_count(map)};
    for (Index node = 0; node < node_count(map); ++node) {
        map.for_each_neighbour(node, [&](Index next) {
            if (next < node && steps.lock_on(node, next) == no_index) zones.join(node, next);
        });
    }
    UndoableSets opened{node_count(map)};
    std::array<Index, 33> joins_before{};  // By the block's power of two.
    const Index count = count_of(locks);
    for (Index shut = 0; shut < count; ++shut) {
        unsigned power = shut == 0 ? static_cast<unsigned>(std::bit_width(count)) : lowest_bit(shut) + 1;
        opened.undo_to(joins_before[power - 1]);
        while (power-- > 0) {
            joins_before[power] = opened.joins();
            const Index first = (shut >> power ^ 1U) << power;
            for (Index lock = first; lock < smaller(first + (1U << power), count); ++lock) {
                for (const Passage step : locks[lock].passages) opened.join(zones.find(step.from), zones.find(step.to));
            }
        }
        const auto has_way_round = [&](Passage step) {
            return opened.find(zones.find(step.from)) == opened.find(zones.find(step.to));
        };
        if (!has_way_round(ends) || std::find(shortcuts.begin(), shortcuts.end(), shut) != shortcuts.end()) continue;
        const Vector<Passage>& doors = locks[shut].passages;
        if (doors.empty()) return invalid_map("locks: lock ", shut, " shuts no door");
        const auto door = std::find_if(doors.begin(), doors.end(), has_way_round);
        if (door == doors.end()) continue;
        return invalid_map("locks: lock ", shut, ", between ", node_name(map, door->from), " and ",
                           node_name(map, door->to), ", can be bypassed on the way to the goal");
    }
    return {};
}

template <Graph Map, LockSites Sites>
Result<void> require_sound_locks(const Map& map, Passage ends, Slice<const Lock> locks, Soundness soundness,
                                 const Sites& sites, Slice<const Index> shortcuts = {}) {
    if (locks.empty()) return {};
    WARREN_TRY(require_locks_on_map(map, locks));
    const LockedSteps steps{node_count(map), locks};
    WARREN_TRY(require_one_lock_a_door(map, locks, steps));
    if (soundness == Soundness::consistent) return {};
    WARREN_TRY(require_winnable(map, ends, locks, sites));
    if (soundness == Soundness::winnable) return {};
    return require_no_bypass(map, ends, locks, steps, shortcuts);
}

}  // namespace detail

/// Tests that each lock shuts doors of its own and has its key on the map; from `winnable` up, that every key and the
/// goal can be reached without a secret place; and if `complete`, that no way leads round a lock. The locks may be in
/// any order and hold any numbers, but the graph itself must be sound. With no locks, it tests only that the start and
/// goal are on the map. O(n + doors log^2 locks) time.
template <Graph Map, LockSites Sites = AnyLockSite>
Result<void> validate_locks(const Map& map, const PlaceOf<Map>& start, const PlaceOf<Map>& goal,
                            std::span<const Lock> locks, Soundness soundness = Soundness::complete,
                            const Sites& sites = {}) {
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    return detail::require_sound_locks(map, *ends, locks, soundness, sites);
}

}  // namespace warren
