// Giving rooms your own roles, by rules.
#pragma once

#include <warren/rooms/detail/match_roles.hpp>
#include <warren/rooms/role_rule.hpp>
#include <warren/search/bfs.hpp>

#include <cstdint>
#include <optional>

namespace warren {
namespace detail {

WARREN_LAZY void mark_main_path(const RoomMap& map, Slice<RoomFacts> facts) {
    const auto from_start = bfs_distances(map, map.start_id());
    const auto from_boss = bfs_distances(map, map.boss_id());
    const std::optional<std::uint32_t> length = from_start->of(map.boss_id());
    for (Index id = 0; length && id < node_count(map); ++id) {
        facts[id].is_on_main_path = from_start->of(id) && map.room(id).role != Role::secret &&
                                    *from_start->of(id) + *from_boss->of(id) == *length;
    }
}

template <RoleType YourRole>
Buffer<RoomFacts> room_facts(const RoomMap& map, Slice<const RoleRule<YourRole>> rules) {
    Buffer<RoomFacts> facts(node_count(map));
    const bool asks_dead_ends = any_asks(rules, Where::dead_end) || any_asks(rules, Where::locked_away);
    for (Index id = 0; id < facts.size(); ++id) {
        facts[id] = {.role = map.room(id).role,
                     .is_dead_end = asks_dead_ends && is_dead_end(map, id),
                     .distance = map.room(id).distance,
                     .size = 1 + count_of(map.annexes(id))};
    }
    for (const Lock& lock : map.locks()) {
        if (lock.key < facts.size()) facts[lock.key].has_key = true;
        for (const Passage door : lock.passages) {
            if (door.to < facts.size()) facts[door.to].is_locked_away = facts[door.to].is_dead_end;
        }
    }
    if (any_asks_main_path(rules)) mark_main_path(map, facts);
    return facts;
}

}  // namespace detail

/// Your role for each room, by room id; `YourRole{}` for a room that no rule takes. O(rooms x rules) time, and
/// O(log rooms) more for each room that is taken.
///
/// The rule: in order, each rule takes the rooms that it prefers of those still free, the optional rules last. An
/// earlier rule gives a room up only if a later one cannot be met otherwise, so an error means that no assignment
/// exists. It names the role where that is text, and otherwise the rule's place in the list.
template <RoleType YourRole>
[[nodiscard]] Result<Vector<YourRole>> assign_roles(const RoomMap& map, const Vector<RoleRule<YourRole>>& rules,
                                                    Seed seed) {
    WARREN_TRY(detail::require_count("roles: the room count", std::ssize(map.rooms()), 1, max_rooms));
    WARREN_TRY(map.validate_size());
    const auto has_shape = [&](Index id, RoomShape shape) {
        const auto outline = outline_of(map, id);
        return outline && outline->shape == shape;
    };
    const Result<detail::RoleMatcher> matcher = detail::match_roles<YourRole, RoomMap>(
        map, detail::room_facts<YourRole>(map, rules), rules, has_shape, false, seed);
    WARREN_TRY(matcher);
    Vector<YourRole> roles(node_count(map));
    for (Index id = 0; id < node_count(map); ++id) {
        if (matcher->owner(id) != no_index) roles[id] = rules[matcher->owner(id)].role;
    }
    return roles;
}

}  // namespace warren
