// Giving a tile map's rooms your own roles, by rules.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/rooms/detail/match_roles.hpp>
#include <warren/search/path.hpp>
#include <warren/tiles/detail/side_rooms.hpp>
#include <warren/tiles/detail/stairs.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren {

/// A room's distance is the fewest rooms entered on the way to it, and its size is in tiles. The main path is the
/// rooms that one shortest walk from the start to the goal passes.
using TileRoleRule = RoleRule<String, TileMap>;

namespace detail {

inline Result<void> require_tile_role(const TileRoleRule& rule, Index number) {
    const auto refusal = [&](std::string_view cause) {
        return make_error(ErrorCode::invalid_argument, role_subject(rule.role, number), cause);
    };
    if (rule.role.empty()) return refusal(" needs a name");
    for (const Role role : {Role::normal, Role::start, Role::boss, Role::secret}) {
        if (rule.role == name(role)) return refusal(" is one of warren's own: choose another name");
    }
    return rule.shape ? refusal(" has a shape, which only the rooms of a room map have") : Result<void>{};
}

/// The map's doors are linked, and its ends are on open floor.
inline Buffer<RoomFacts> room_facts(const TileMap& map, Slice<const TileRoleRule> rules) {
    const RoomWays ways{map};
    const Vector<Index> distances = ways.distances();
    const auto is_locked = [&](RoomWays::Way way) { return way.is_door && map.doors()[way.number].lock != no_index; };
    const BitGrid vacant = vacant_floor(map);
    Buffer<RoomFacts> facts;
    for (Index id = 0; id < map.rooms().size(); ++id) {
        const TileRoom& room = map.rooms()[id];
        const bool is_dead_end = room.role != Role::start && room.role != Role::secret && ways.is_dead_end(id);
        const Buffer<RoomWays::Way> out = is_dead_end ? ways.ways_out(id) : Buffer<RoomWays::Way>{};
        facts.push_back({.role = room.role,
                         .is_free = room.role_name.empty() && distances[id] != no_index,
                         .is_dead_end = is_dead_end,
                         .is_locked_away = std::any_of(out.begin(), out.end(), is_locked),
                         .is_hard_to_lock = is_dead_end && !only_door(map, ways, vacant, id),
                         .distance = distances[id],
                         .size = static_cast<std::uint32_t>(tile_count(room))});
    }
    for (const Lock& lock : map.locks()) {
        const Index room = lock.key < node_count(map) ? ways.rooms().at(map.position(lock.key)) : no_index;
        if (room != no_index) facts[room].has_key = true;
    }
    if (!any_asks_main_path(rules)) return facts;
    const Result<Vector<Point>> route = path_back(map, steps_without_secrets(map, map.start(), true), map.goal());
    const Buffer<bool> is_passed = rooms_passed(ways.rooms(), count_of(facts), route.value_or({}));
    for (Index id = 0; id < facts.size(); ++id) facts[id].is_on_main_path = is_passed[id];
    return facts;
}

}  // namespace detail

/// Sets the `role_name` of rooms that have none, as `assign_roles` chooses them on a room map, except that a room with
/// a key is each rule's last choice. A cave has rooms after `find_chambers`. An error leaves the map as it was.
WARREN_LAZY Result<void> assign_roles(TileMap& map, const Vector<TileRoleRule>& rules, Seed seed) {
    for (Index number = 0; number < rules.size(); ++number)
        WARREN_TRY(detail::require_tile_role(rules[number], number));
    WARREN_TRY(detail::require_open_ends(map));
    Result<TileMap> work = detail::working_copy(map);
    WARREN_TRY(work);
    const Result<detail::RoleMatcher> matcher = detail::match_roles<String, TileMap>(
        *work, detail::room_facts(*work, rules), rules, [](Index, RoomShape) { return false; }, true, seed);
    if (!matcher && matcher.error().code() == ErrorCode::impossible && map.rooms().empty()) {
        return make_error(ErrorCode::impossible, matcher.error().message(),
                          ": a cave has none until its chambers are found");
    }
    WARREN_TRY(matcher);
    for (Index id = 0; id < map.rooms().size(); ++id) {
        if (matcher->owner(id) != no_index) work->rooms()[id].role_name = rules[matcher->owner(id)].role;
    }
    map = std::move(*work);
    return {};
}

}  // namespace warren
