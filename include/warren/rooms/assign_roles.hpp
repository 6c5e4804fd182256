// Giving rooms your own roles, by rules.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/seed.hpp>
#include <warren/rooms/role_rule.hpp>
#include <warren/search/bfs.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace warren {

/// The most rules in one call of `assign_roles`.
inline constexpr std::int32_t max_role_rules = 256;

namespace detail {

/// Matches rooms to rules. A rule with no free room left takes one from another rule that can find a new one, through
/// any number of such moves, so it fails only where no assignment exists.
class RoleMatcher {
public:
    RoleMatcher(Index rooms, Index rules) : owners_(rooms, no_index), claims_(rules) {}

    /// `rooms` are those that the rule allows, each below a rank: the lowest is the best.
    void set_candidates(Index rule, Vector<std::uint64_t> rooms) {
        Claim& claim = claims_[rule];
        claim.allows.assign(owners_.size(), false);
        for (const std::uint64_t room : rooms) claim.allows[static_cast<Index>(room)] = true;
        claim.untried = std::move(rooms);
        std::make_heap(claim.untried.begin(), claim.untried.end(), is_worse);
    }

    /// `no_index` for a room that no rule has.
    [[nodiscard]] Index owner(Index room) const { return owners_[room]; }

    bool take_free_room(Index rule) {
        auto& untried = claims_[rule].untried;
        while (!untried.empty()) {
            std::pop_heap(untried.begin(), untried.end(), is_worse);
            const auto room = static_cast<Index>(untried.back());
            untried.pop_back();
            if (owners_[room] != no_index) continue;
            give(room, rule);
            return true;
        }
        return false;
    }

    bool take_any_room(Index rule) { return take_free_room(rule) || take_from_others(rule); }

private:
    struct Claim {
        Vector<bool> allows;
        Vector<std::uint64_t> untried;  // A heap.
        // By other rule: rooms that this one allows, and that one has or had.
        Vector<Vector<Index>> held_by;
    };

    static bool is_worse(std::uint64_t a, std::uint64_t b) { return a > b; }

    void give(Index room, Index rule) {
        owners_[room] = rule;
        if (!is_contested_) return;
        for (Claim& claim : claims_) {
            if (claim.allows[room]) claim.held_by[rule].push_back(room);
        }
    }

    /// Begins to keep `held_by`, which most calls never need.
    void begin_contest() {
        is_contested_ = true;
        for (Claim& claim : claims_) claim.held_by.resize(claims_.size());
        for (Index room = 0; room < owners_.size(); ++room) {
            if (owners_[room] != no_index) give(room, owners_[room]);
        }
    }

    /// A room of `holder`'s that `taker` allows, or `no_index`.
    Index takeable(Index taker, Index holder) {
        Vector<Index>& held = claims_[taker].held_by[holder];
        while (!held.empty() && owners_[held.back()] != holder) held.pop_back();
        return held.empty() ? no_index : held.back();
    }

    bool take_from_others(Index rule) {
        if (!is_contested_) begin_contest();
        struct Move {
            Index room = no_index;
            Index taker = no_index;
        };
        Vector<Move> losses(claims_.size());  // By rule: what it gives up.
        Vector<Index> seeking{rule};
        for (std::size_t head = 0; head < seeking.size(); ++head) {
            for (Index holder = 0; holder < claims_.size(); ++holder) {
                if (holder == rule || losses[holder].room != no_index) continue;
                losses[holder] = {takeable(seeking[head], holder), seeking[head]};
                if (losses[holder].room == no_index) continue;
                seeking.push_back(holder);
                if (!take_free_room(holder)) continue;
                for (Index loser = holder; loser != rule; loser = losses[loser].taker) {
                    give(losses[loser].room, losses[loser].taker);
                }
                return true;
            }
        }
        return false;
    }

    Vector<Index> owners_;  // By room.
    Vector<Claim> claims_;  // By rule.
    bool is_contested_ = false;
};

/// By room id: whether it is on the main path.
inline Vector<bool> mark_main_path(const RoomMap& map) {
    const auto from_start = bfs_distances(map, map.start_id());
    const auto from_boss = bfs_distances(map, map.boss_id());
    const std::optional<std::uint32_t> length = from_start->of(map.boss_id());
    Vector<bool> on_path(node_count(map), false);
    for (Index id = 0; length && id < node_count(map); ++id) {
        on_path[id] = from_start->of(id) && map.room(id).role != Role::secret &&
                      *from_start->of(id) + *from_boss->of(id) == *length;
    }
    return on_path;
}

template <RoleType YourRole>
bool allows(const RoleRule<YourRole>& rule, const RoomMap& map, Index id, const Vector<bool>& main_path) {
    const Room& room = map.room(id);
    const std::int64_t distance = room.distance;
    if (room.role != rule.among || distance < rule.least_distance || distance > rule.most_distance) return false;
    if (rule.where == Where::dead_end && !is_dead_end(map, id)) return false;
    if (rule.where >= Where::on_main_path && main_path[id] != (rule.where == Where::on_main_path)) return false;
    if (rule.shape) {
        const auto outline = outline_of(map, id);
        if (!outline || outline->shape != *rule.shape) return false;
    }
    return rule.accepts == nullptr || rule.accepts(map, id);
}

/// The room's id below its rank, which is its distance if that counts, and then a random number.
constexpr std::uint64_t ranked_room(Index id, std::uint32_t distance, Prefer prefer, Seed seed) {
    const std::uint64_t luck = seed.draw(id) >> 32U;
    if (prefer == Prefer::random) return luck << 32U | id;
    constexpr std::uint32_t longest = (1U << 22U) - 1;
    const std::uint64_t steps = smaller(distance, longest);
    return (prefer == Prefer::nearest ? steps : longest - steps) << 42U | luck >> 22U << 32U | id;
}

template <RoleType YourRole>
Result<RoleMatcher> list_candidates(const RoomMap& map, std::span<const RoleRule<YourRole>> rules, Seed seed) {
    RoleMatcher matcher{node_count(map), count_of(rules)};
    Vector<bool> main_path;
    for (Index number = 0; number < rules.size(); ++number) {
        const RoleRule<YourRole>& rule = rules[number];
        if (rule.count < 0 || rule.count > max_rooms || rule.least_distance > rule.most_distance) {
            const String subject = make_error(ErrorCode::invalid_argument, "roles: rule ", number).message();
            WARREN_TRY(require_count(subject + "'s count", rule.count, 0, max_rooms));
            WARREN_TRY(require_range(subject + "'s most_distance", rule.most_distance, rule.least_distance, INT32_MAX));
        }
        if (rule.where >= Where::on_main_path && main_path.empty()) main_path = mark_main_path(map);
        const Seed luck = seed.child(number);
        Vector<std::uint64_t> rooms;
        for (Index id = 0; id < node_count(map); ++id) {
            if (!allows(rule, map, id, main_path)) continue;
            rooms.push_back(ranked_room(id, map.room(id).distance, rule.prefer, luck));
        }
        matcher.set_candidates(number, std::move(rooms));
    }
    return matcher;
}

}  // namespace detail

/// Your role for each room, by room id; `YourRole{}` for a room that no rule takes. O(rooms x rules) time, and
/// O(log rooms) more for each room that is taken.
///
/// The rule: in order, each rule takes the rooms that it prefers of those still free, the optional rules last. An
/// earlier rule gives a room up only if a later one cannot be met otherwise, so the error, which names a rule by its
/// place in the list, means that no assignment exists.
template <RoleType YourRole>
[[nodiscard]] Result<Vector<YourRole>> assign_roles(const RoomMap& map, const Vector<RoleRule<YourRole>>& rules,
                                                    Seed seed) {
    WARREN_TRY(detail::require_count("roles: the room count", std::ssize(map.rooms()), 1, max_rooms));
    WARREN_TRY(map.validate_size());
    WARREN_TRY(detail::require_count("roles: the number of rules", std::ssize(rules), 0, max_role_rules));
    auto listed = detail::list_candidates<YourRole>(map, rules, seed.child("roles"));
    WARREN_TRY(listed);
    auto& matcher = *listed;
    for (Index rule = 0; rule < rules.size(); ++rule) {
        for (std::int32_t taken = 0; !rules[rule].optional && taken < rules[rule].count; ++taken) {
            if (matcher.take_any_room(rule)) continue;
            return make_error(ErrorCode::impossible, "roles: rule ", rule, " finds only ", taken, " of its ",
                              rules[rule].count, " rooms", rule > 0 ? " beside the rules before it" : "");
        }
    }
    for (Index rule = 0; rule < rules.size(); ++rule) {
        for (std::int32_t left = rules[rule].optional ? rules[rule].count : 0; left > 0; --left) {
            if (!matcher.take_free_room(rule)) break;
        }
    }
    Vector<YourRole> roles(node_count(map));
    for (Index id = 0; id < node_count(map); ++id) {
        if (matcher.owner(id) != no_index) roles[id] = rules[matcher.owner(id)].role;
    }
    return roles;
}

}  // namespace warren
