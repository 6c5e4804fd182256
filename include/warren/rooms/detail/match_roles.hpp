// Following role rules, on a room map or a tile map.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/detail/slice.hpp>
#include <warren/core/seed.hpp>
#include <warren/rooms/detail/role_matcher.hpp>
#include <warren/rooms/role_rule.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren::detail {

/// What the rules ask about a room. `is_dead_end`, `is_on_main_path` and `is_locked_away` are set only where some rule
/// asks.
struct RoomFacts {
    Role role = Role::normal;
    /// False for one that has a role of the game's already, or cannot be reached.
    bool is_free = true;
    bool is_dead_end = false;
    bool is_on_main_path = false;
    bool is_locked_away = false;
    bool has_key = false;
    /// For a dead end of a tile map whose way in cannot take a side lock.
    bool is_hard_to_lock = false;
    std::uint32_t distance = 0;
    std::uint32_t size = 1;
};

template <class Rule>
bool any_asks(Slice<const Rule> rules, Where where) {
    return std::any_of(rules.begin(), rules.end(), [where](const Rule& rule) { return rule.where == where; });
}

template <class Rule>
bool any_asks_main_path(Slice<const Rule> rules) {
    return any_asks(rules, Where::on_main_path) || any_asks(rules, Where::off_main_path);
}

constexpr bool lies(const RoomFacts& room, Where where) {
    switch (where) {
        case Where::dead_end: return room.is_dead_end;
        case Where::on_main_path: return room.is_on_main_path;
        case Where::off_main_path: return !room.is_on_main_path;
        case Where::locked_away: return room.is_locked_away;
        default: return true;
    }
}

template <RoleType YourRole, class Map>
bool allows(const RoleRule<YourRole, Map>& rule, const RoomFacts& room) {
    const std::int64_t distance = room.distance;
    const std::int64_t size = room.size;
    return room.is_free && room.role == rule.among && distance >= rule.least_distance &&
           distance <= rule.most_distance && size >= rule.least_size && size <= rule.most_size &&
           !(rule.keyless && room.has_key) && lies(room, rule.where);
}

/// The room's id below its rank, which is its distance or size if that counts, and then a random number.
constexpr std::uint64_t ranked_room(Index id, const RoomFacts& room, Prefer prefer, Seed seed) {
    const std::uint64_t luck = seed.draw(id) >> 32U;
    if (prefer == Prefer::random) return luck << 32U | id;
    constexpr std::uint32_t most = (1U << 22U) - 1;
    const bool is_by_size = prefer == Prefer::smallest || prefer == Prefer::largest;
    const std::uint64_t measure = smaller(is_by_size ? room.size : room.distance, most);
    const bool least_first = prefer == Prefer::nearest || prefer == Prefer::smallest;
    return (least_first ? measure : most - measure) << 42U | luck >> 22U << 32U | id;
}

/// The same order among themselves, but after all that are not `put_off`, to within the rank's last bit.
constexpr std::uint64_t put_off_if(bool put_off, std::uint64_t ranked) {
    constexpr std::uint64_t id_bits = UINT32_MAX;
    return std::uint64_t{put_off} << 63U | (ranked >> 1U & ~id_bits) | (ranked & id_bits);
}

/// How an error begins: with the role where that is text, and otherwise with the rule's place in the list.
template <RoleType YourRole>
String role_subject(const YourRole& role, Index number) {
    if constexpr (std::convertible_to<const YourRole&, std::string_view> && !std::is_pointer_v<YourRole>) {
        const std::string_view text = role;
        if (!text.empty()) return "roles: \"" + String{text} + '"';
    }
    return make_error(ErrorCode::invalid_argument, "roles: rule ", number).message();
}

template <RoleType YourRole, class Map>
Result<void> require_role_rule(const RoleRule<YourRole, Map>& rule, Index number) {
    const bool has_ranges = rule.least_distance <= rule.most_distance && rule.least_size <= rule.most_size;
    if (rule.count >= 0 && rule.count <= max_rooms && has_ranges) return {};
    const String subject = role_subject(rule.role, number);
    WARREN_TRY(require_count(subject + "'s count", rule.count, 0, max_rooms));
    WARREN_TRY(require_range(subject + "'s most_distance", rule.most_distance, rule.least_distance, INT32_MAX));
    return require_range(subject + "'s most_size", rule.most_size, rule.least_size, INT32_MAX);
}

template <RoleType YourRole, class Map>
Result<void> take_rooms(RoleMatcher& matcher, Slice<const RoleRule<YourRole, Map>> rules) {
    for (Index rule = 0; rule < rules.size(); ++rule) {
        for (std::int32_t taken = 0; !rules[rule].optional && taken < rules[rule].count; ++taken) {
            if (matcher.take_any_room(rule)) continue;
            return make_error(ErrorCode::impossible, role_subject(rules[rule].role, rule), " finds only ", taken,
                              " of its ", rules[rule].count, " rooms", rule > 0 ? " beside the rules before it" : "");
        }
    }
    for (Index rule = 0; rule < rules.size(); ++rule) {
        for (std::int32_t left = rules[rule].optional ? rules[rule].count : 0; left > 0; --left) {
            if (!matcher.take_free_room(rule)) break;
        }
    }
    return {};
}

/// `has_shape(id, shape)` tests a room's outline. If it `shuns_keys`, each rule takes the rooms with a key last, and
/// before them any dead end that is hard to lock.
template <RoleType YourRole, class Map, TestOf<Index, RoomShape> HasShape>
Result<RoleMatcher> match_roles(const Map& map, Slice<const RoomFacts> facts,
                                Slice<const RoleRule<YourRole, Map>> rules, const HasShape& has_shape, bool shuns_keys,
                                Seed seed) {
    WARREN_TRY(require_count("roles: the number of rules", std::ssize(rules), 0, max_role_rules));
    RoleMatcher matcher{count_of(facts), count_of(rules)};
    for (Index number = 0; number < rules.size(); ++number) {
        const RoleRule<YourRole, Map>& rule = rules[number];
        WARREN_TRY(require_role_rule(rule, number));
        const Seed luck = seed.child("roles").child(number);
        Buffer<std::uint64_t> rooms;
        for (Index id = 0; id < facts.size(); ++id) {
            if (!allows(rule, facts[id]) || (rule.shape && !has_shape(id, *rule.shape))) continue;
            if (rule.accepts != nullptr && !rule.accepts(map, id)) continue;
            std::uint64_t ranked = ranked_room(id, facts[id], rule.prefer, luck);
            if (shuns_keys && rule.where == Where::dead_end && rule.prefer == Prefer::random) {
                ranked = put_off_if(facts[id].is_hard_to_lock, ranked);
            }
            rooms.push_back(shuns_keys ? put_off_if(facts[id].has_key, ranked) : ranked);
        }
        matcher.set_candidates(number, std::move(rooms));
    }
    WARREN_TRY(take_rooms(matcher, rules));
    return matcher;
}

}  // namespace warren::detail
