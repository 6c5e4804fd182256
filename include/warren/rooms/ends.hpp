// Choosing the start and the boss, and giving each room its distance.
#pragma once

#include <warren/rooms/detail/room_steps.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/search/dfs.hpp>
#include <warren/search/farthest_pair.hpp>
#include <warren/search/manhattan.hpp>

#include <cstdint>

namespace warren {

/// How a room's distance from the start is measured.
enum class DistanceRule : std::uint8_t {
    bfs,         ///< The fewest doors. No room lies behind the farthest one.
    dfs,         ///< `dfs_distances`. The farthest room can be beside the start.
    guided_dfs,  ///< `guided_dfs_distances`, for up to `max_guided_nodes` rooms.
    manhattan,   ///< Along the axes, through walls. Rooms can lie behind the farthest one.
};

enum class StartRule : std::uint8_t {
    first,          ///< Room 0.
    farthest_pair,  ///< The lower id of the two rooms that are the most doors apart.
};

enum class BossRule : std::uint8_t {
    farthest,  ///< The room with the greatest distance.
    append,    ///< The last room: it has a single door, and is attached as far out as one can be.
};

namespace detail {

WARREN_LAZY Result<void> store_distances(RoomMap& map, const Result<DistancesOn<RoomMap>>& distances) {
    WARREN_TRY(distances);
    for (Index id = 0; id < node_count(map); ++id) {
        map.room(id).distance = distances->of(id).value_or(unreached<std::uint32_t>);
    }
    return {};
}

/// For a start that exists, on a map whose doors all lead to rooms.
WARREN_LAZY WARREN_INLINE Result<void> measure_rooms(RoomMap& map, Index start, DistanceRule distance) {
    switch (distance) {
        case DistanceRule::dfs: return store_distances(map, dfs_distances(map, start));
        case DistanceRule::guided_dfs: return store_distances(map, guided_dfs_distances(map, start));
        case DistanceRule::manhattan: return store_distances(map, manhattan_distances(map, start));
        case DistanceRule::bfs: break;
    }
    if (map.has_large_rooms()) return store_distances(map, bfs_distances(map, start));
    measure_breadth_first(map.rooms(), start);
    return {};
}

/// Of the rooms that `may_be` the boss, the one with the greatest distance, then the longest straight line from the
/// start, then the lowest id. The start if there is none.
template <TestOf<Index> MayBe>
WARREN_INLINE Index most_remote_room(const RoomMap& map, Index start, MayBe&& may_be) {
    const std::span<const Room> rooms = map.rooms();
    const Index count = count_of(rooms);
    std::uint32_t greatest = 0;
    for (Index id = 0; id < count; ++id) greatest = larger(greatest, blend(may_be(id), rooms[id].distance, 0U));
    Index best = start;
    std::uint64_t longest = 0;
    for (Index id = 0; id < count; ++id) {
        if (rooms[id].distance != greatest || !may_be(id)) continue;
        const auto line = static_cast<std::uint64_t>(squared_distance(rooms[id].position, rooms[start].position));
        best = blend(line > longest, id, best);
        longest = larger(longest, line);
    }
    return greatest == 0 ? start : best;
}

/// `choose_ends` for a map that is known to be sound.
WARREN_LAZY WARREN_INLINE Result<void> put_ends(RoomMap& map, StartRule start_rule, DistanceRule distance) {
    Index start = 0;
    if (start_rule == StartRule::farthest_pair) {
        const auto pair = farthest_pair(map);
        WARREN_TRY(pair);
        start = pair->first;
    }
    WARREN_TRY(measure_rooms(map, start, distance));
    map.set_ends(start, most_remote_room(map, start, [&](Index id) { return map.room(id).role != Role::secret; }));
    return {};
}

inline Result<void> require_no_locks(const RoomMap& map) {
    if (map.locks().empty()) return {};
    return make_error(ErrorCode::invalid_argument, "rooms: the start or boss may move, so add the locks afterwards");
}

}  // namespace detail

/// Sets each room's `distance` from room `start`. One that cannot be reached gets `UINT32_MAX`, except by Manhattan.
WARREN_LAZY Result<void> measure_distances(RoomMap& map, Index start, DistanceRule distance = DistanceRule::bfs) {
    WARREN_TRY(detail::require_node(map, start, "rooms: the start"));
    return detail::measure_rooms(map, start, distance);
}

/// Picks the start of a connected map with no locks, measures each room from it, and makes the farthest the boss.
/// Ties go to the longer straight line from the start, then to the lower id. With one room, start and boss are the
/// same.
WARREN_LAZY Result<void> choose_ends(RoomMap& map, StartRule start = StartRule::first,
                                     DistanceRule distance = DistanceRule::bfs) {
    WARREN_TRY(detail::require_no_locks(map));
    const auto steps = bfs_distances(map, 0);
    WARREN_TRY(steps);
    for (Index id = 0; id < node_count(map); ++id) {
        if (steps->of(id)) continue;
        return make_error(ErrorCode::invalid_map, "rooms: room ", id, " cannot be reached from room 0");
    }
    return detail::put_ends(map, start, distance);
}

}  // namespace warren
