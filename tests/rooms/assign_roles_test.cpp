#include <support/oracles.hpp>
#include <support/test.hpp>

#include <warren/rooms/assign_roles.hpp>
#include <warren/rooms/growth.hpp>
#include <warren/rooms/locks.hpp>

#include <algorithm>
#include <set>
#include <string>

namespace assign_roles_test {
using namespace warren;

bool is_allowed(const RoleRule<int>& rule, const RoomMap& map, Index id) {
    const int out = oracle::steps_from(map, map.start_id())[id];
    const int back = oracle::steps_from(map, map.boss_id())[id];
    const bool on_path = out + back == static_cast<int>(map.boss().distance);
    if (rule.where == Where::dead_end && oracle::degree(map, id) != 1) return false;
    if (rule.where == (on_path ? Where::off_main_path : Where::on_main_path)) return false;
    return map.room(id).role == rule.among && out >= rule.least_distance && out <= rule.most_distance;
}

/// Hall's theorem: every set of rules allows, between them, as many rooms as they want.
bool can_be_met(const Vector<RoleRule<int>>& rules, const RoomMap& map) {
    std::vector<unsigned> wanted_by(node_count(map));
    for (Index id = 0; id < node_count(map); ++id) {
        for (Index rule = 0; rule < rules.size(); ++rule)
            wanted_by[id] |= is_allowed(rules[rule], map, id) ? 1U << rule : 0;
    }
    for (unsigned set = 1; set < 1U << rules.size(); ++set) {
        int wanted = 0;
        detail::for_each_bit(set, [&](unsigned rule) { wanted += rules[rule].count; });
        const auto rooms =
            std::count_if(wanted_by.begin(), wanted_by.end(), [&](unsigned by) { return (by & set) != 0; });
        if (rooms < wanted) return false;
    }
    return true;
}

TEST_CASE("roles are assigned whenever the rules can all be met, in whatever order they stand") {
    Rng rng{Seed{7}};
    int met = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        const RoomMap map = must(generate(Growth{.rooms = 16, .loops = static_cast<int>(seed % 2) * 2}, Seed{seed}));
        Vector<RoleRule<int>> rules;
        for (int role = 1; role <= 5; ++role) {
            RoleRule<int>& rule = rules.emplace_back(RoleRule<int>{.role = role, .count = rng.between(1, 3)});
            rule.where = static_cast<Where>(rng.below(4));
            rule.prefer = static_cast<Prefer>(rng.below(3));
            rule.least_distance = rng.between(0, 2);
            rule.most_distance = rng.between(3, 8);
        }
        const auto roles = assign_roles(map, rules, Seed{seed});
        REQUIRE(roles.has_value() == can_be_met(rules, map));
        if (!roles) continue;
        ++met;
        for (const RoleRule<int>& rule : rules) {
            REQUIRE(std::count(roles->begin(), roles->end(), rule.role) == rule.count);
            for (Index id = 0; id < node_count(map); ++id)
                REQUIRE(((*roles)[id] != rule.role || is_allowed(rule, map, id)));
        }
    }
    CHECK(met > 80);
    CHECK(met < 320);
}

TEST_CASE("a rule takes the rooms that it prefers, and chance decides the rest") {
    const RoomMap map = must(generate(Growth{.rooms = 30, .large_percent = 50, .secret_rooms = 1}, Seed{3}));
    const Vector<RoleRule<std::string>> rules{
        {.role = "rest", .count = 99, .shape = RoomShape::single, .optional = true},
        {.role = "lair", .among = Role::boss},
        {.role = "cache", .among = Role::secret},
        {.role = "hoard", .where = Where::dead_end, .prefer = Prefer::farthest},
        {.role = "guard", .prefer = Prefer::nearest},
        {.role = "odd", .accepts = [](const RoomMap& /*map*/, Index id) { return id % 2 == 1; }}};
    std::set<Index> odd_rooms;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const auto roles = must(assign_roles(map, rules, Seed{seed}));
        const auto room_of = [&](const char* role) {
            return static_cast<Index>(std::find(roles.begin(), roles.end(), role) - roles.begin());
        };
        REQUIRE(room_of("lair") == map.boss_id());
        REQUIRE(map.room(room_of("cache")).role == Role::secret);
        REQUIRE(map.room(room_of("guard")).distance == 1);
        REQUIRE(room_of("odd") % 2 == 1);
        odd_rooms.insert(room_of("odd"));
        for (Index id = 0; id < node_count(map); ++id) {
            if (roles[id].empty()) REQUIRE((id == map.start_id() || !map.annexes(id).empty()));
            if (roles[id] != "rest") continue;
            REQUIRE(map.annexes(id).empty());
            REQUIRE((!is_dead_end(map, id) || map.room(id).distance <= map.room(room_of("hoard")).distance));
        }
    }
    CHECK(odd_rooms.size() >= 10);
}

TEST_CASE("roles go by size, keep away from keys, and find the rooms behind side locks") {
    for (std::uint64_t number = 0; number < 10; ++number) {
        const Seed seed{number};
        RoomMap map = must(generate(Growth{.rooms = 30, .large_percent = 30}, seed));
        REQUIRE(add_locks(map, {.count = 1, .side_count = 1}, seed));
        const auto taken_by = [&](RoleRule<int> rule) {
            rule.role = 1;
            rule.optional = true;
            return must(assign_roles<int>(map, {rule}, seed));
        };
        const auto locked = taken_by({.count = 30, .where = Where::locked_away});
        const auto keyless = taken_by({.count = 30, .keyless = true});
        const auto large = taken_by({.count = 30, .least_size = 2});
        CHECK(locked[map.locks()[1].passages[0].to] == 1);
        for (Index id = 0; id < node_count(map); ++id) {
            const bool is_normal = map.room(id).role == Role::normal;
            CHECK(keyless[id] == (is_normal && id != map.locks()[0].key && id != map.locks()[1].key));
            CHECK(large[id] == (is_normal && !map.annexes(id).empty()));
        }
    }
    const RoomMap map = must(generate(Growth{.rooms = 5}, Seed{}));
    CHECK(message_of(assign_roles<std::string>(map, {{.role = "shop", .count = 4}}, Seed{})) ==
          "roles: \"shop\" finds only 3 of its 4 rooms");
}

TEST_CASE("assign_roles names the rule that it cannot meet") {
    const RoomMap map = must(generate(Growth{.rooms = 8, .dead_ends = 5}, Seed{1}));
    const auto refuses = [&](const Vector<RoleRule<int>>& rules, ErrorCode code, std::string_view words) {
        return fails_with(assign_roles(map, rules, Seed{}), code, words);
    };
    CHECK(refuses({{}, {.count = 5, .where = Where::dead_end}}, ErrorCode::impossible, "rule 1 finds only 4 of its 5"));
    CHECK(refuses({{.count = -1}}, ErrorCode::invalid_argument, "rule 0's count"));
    CHECK(refuses({{.least_distance = 3, .most_distance = 2}}, ErrorCode::invalid_argument, "most_distance"));
    CHECK(refuses(Vector<RoleRule<int>>(257), ErrorCode::too_large, "the number of rules"));
    CHECK(fails_with(assign_roles<int>(RoomMap{}, {}, Seed{}), ErrorCode::invalid_argument, "the room count"));
}

}  // namespace assign_roles_test
