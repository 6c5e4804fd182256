// Flows: exact joins, the designer's rules, and errors that say why.
#include "flow_oracles.hpp"

#include <support/flows.hpp>
#include <support/test.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/loops.hpp>
#include <warren/tiles/paste.hpp>
#include <warren/tiles/props.hpp>
#include <warren/tiles/validate.hpp>

#include <set>
#include <string>
#include <tuple>

namespace flow_test {
using namespace warren;
using namespace flows;
using flow_oracle::fault_in;
using flow_oracle::pair_of;

void check_seeds(const Flow& flow, std::uint64_t seeds) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed, flow.rooms.size(), flow.links.size());
        const Result<TileMap> map = generate(flow, Seed{seed});
        REQUIRE(fault_in(flow, map).empty());
        REQUIRE(message_of(validate(*map)) == "no error");
    }
}

bool is_refused(const Flow& flow, std::string_view words, ErrorCode code = ErrorCode::impossible) {
    return fails_with(generate(flow, Seed{1}), code, words);
}

const TextPrefab crossing{.name = "crossing", .rows = {"##?##", "#...#", "?...?", "#...#", "##?##"}};
const TextPrefab closet{.name = "closet", .rows = {"###", "#.+", "###"}};

Flow made_of(Flow flow, const Vector<TextPrefab>& prefabs, Join by = Join::door) {
    flow.prefabs = prefabs;
    for (FlowRoom& room : flow.rooms) {
        for (const TextPrefab& prefab : prefabs) room.prefabs.push_back(prefab.name);
    }
    for (FlowLink& link : flow.links) link.by = by;
    return flow;
}

TextPrefab renamed(TextPrefab prefab, String name, std::int32_t weight = 1) {
    prefab.name = std::move(name);
    prefab.weight = weight;
    return prefab;
}

TEST_CASE("a flow's rooms are joined exactly as linked, in every manner") {
    for (const Flow& graph : {chain(1), chain(2), ring(4), ring(7), forks(10), grid(3, 2), sprawl(14, 14, Seed{3})}) {
        check_seeds(graph, 2);
        check_seeds(drawn(graph, Join::door), 2);
        check_seeds(drawn(graph, Join::corridor, true), 2);
    }
    Flow mixed = drawn(sprawl(12, 6, Seed{4}), Join::corridor, true);
    for (Index link = 0; link < mixed.links.size(); ++link) {
        if (link % 3 != 0) mixed.links[link].prefabs.clear();
        if (link % 3 == 1) mixed.links[link].by = Join::door;
    }
    for (Index room = 0; room < mixed.rooms.size(); room += 2) mixed.rooms[room].prefabs.clear();
    check_seeds(mixed, 4);
}

TEST_CASE("dug corridors make any flat graph, at any door size") {
    for (const Flow& graph : {ring(3), all_linked(4), wheel(7), star(10), grid(3, 3)}) check_seeds(graph, 2);
    Flow wide = necklace(8, 4);
    for (const Size doors : {Size{2, 2}, Size{1, 3}, Size{5, 2}}) {
        wide.door_size = doors;
        check_seeds(wide, 2);
    }
}

TEST_CASE("a flow of a thousand rooms is laid out tightly") {
    Flow flow = made_of(necklace(1000, 5), {box("cell", {4, 4})}, Join::corridor);
    const TileMap map = must(generate(flow, Seed{1}));
    CHECK(map.rooms().size() == 1000);
    CHECK(map.doors().size() == 2 * flow.links.size());
    CHECK(map.size().area() < 600'000);
}

TEST_CASE("a flow's loops close where the nearest place is always the wrong one") {
    check_seeds(made_of(necklace(12, 4), {crossing}), 3);
}

TEST_CASE("a flow's layouts differ from seed to seed, and from nothing else") {
    const Flow flow = drawn(ring(4), Join::door);
    std::set<std::uint64_t> seen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) seen.insert(fingerprint(must(generate(flow, Seed{seed}))));
    CHECK(seen.size() == 20);
    CHECK(must(generate(flow, Seed{3})) == must(generate(flow, Seed{3})));
}

TEST_CASE("bounds hold a flow, and its corridors keep to their length") {
    Flow flow = sprawl(10, 10, Seed{2});
    flow.longest_corridor = 8;
    for (const Size bounds : {Size{64, 44}, Size{0, 30}}) {
        flow.bounds = bounds;
        const Result<TileMap> map = generate(flow, Seed{1});
        REQUIRE(fault_in(flow, map).empty());
        CHECK((bounds.width == 0 || map->size().width <= bounds.width));
        CHECK(map->size().height <= bounds.height);
        for_each_point(map->size(), [&](Point at) {
            for (const Point way : {Point{1, 0}, Point{0, 1}}) {
                int length = 0;
                while ((*map)[at + way * length] == Tile::floor && map->room_at(at + way * length) == no_index)
                    ++length;
                if (length > 8) FAIL("a corridor runs on from " << flow_oracle::shown(at));
            }
        });
    }
}

TEST_CASE("a flow's prefabs keep their weights, turns and mirrors") {
    TextPrefab rare = renamed(box("", {8, 3}), "rare");
    rare.turns = Turns::none;
    rare.mirrors = Mirrors::north_south;
    const Flow flow = made_of(chain(20), {renamed(box("", {4, 4}), "common", 3), rare});
    std::set<std::tuple<String, int, bool>> laid;
    int rare_rooms = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const TileMap map = must(generate(flow, Seed{seed}));
        for (const TileRoom& room : map.rooms()) {
            laid.emplace(room.prefab->name, room.prefab->turns, room.prefab->mirrored);
            rare_rooms += room.prefab->name == "rare" ? 1 : 0;
        }
    }
    CHECK((rare_rooms > 75 && rare_rooms < 125));
    const decltype(laid) allowed{{"common", 0, false}, {"common", 1, false}, {"common", 2, false},
                                 {"common", 3, false}, {"rare", 0, false},   {"rare", 2, true}};
    CHECK((laid == allowed));
}

TEST_CASE("a flow fills every required door") {
    TextPrefab gate{.name = "gate", .rows = {"#???#", "?...?", "?...+", "?...?", "#???#"}, .turns = Turns::quarter};
    TextPrefab end = closet;
    end.turns = Turns::quarter;
    check_seeds(made_of(forks(9), {gate, end}), 6);
    check_seeds(made_of(ring(5), {gate, end}, Join::corridor), 4);
}

TEST_CASE("a flow keeps its rule on repeats") {
    Flow flow = made_of(
        chain(4), {renamed(crossing, "a", 50), renamed(crossing, "b"), renamed(crossing, "c"), renamed(crossing, "d")});
    flow.rooms[3].prefabs = {"a"};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        flow.repeats = Repeats::not_beside;
        const TileMap apart = must(generate(flow, Seed{seed}));
        for (const TileDoor& door : apart.doors()) {
            CHECK(apart.rooms()[door.from].prefab->name != apart.rooms()[door.to].prefab->name);
        }
        flow.repeats = Repeats::last_resort;
        const TileMap varied = must(generate(flow, Seed{seed}));
        std::set<String> used;
        for (const TileRoom& room : varied.rooms()) used.insert(room.prefab->name);
        CHECK(used.size() == 4);
    }
}

TEST_CASE("a flow's ends are its roles, or the first room and the farthest") {
    Flow flow = forks(4);
    flow.rooms[2] = {.name = "r2", .role = "shop", .shapes = {Shape::round}, .size = {9, 7}};
    TileMap map = must(generate(flow, Seed{1}));
    CHECK(map.room_at(map.start()) == 0);
    CHECK(map.room_at(map.goal()) == 3);
    CHECK(map.rooms()[3].role == Role::boss);
    CHECK(map.rooms()[2].role_name == "shop");
    CHECK(map.rooms()[2].bounds().size() == Size{9, 7});
    CHECK(map[map.rooms()[2].bounds().origin()] == Tile::wall);

    flow.rooms[3].role = "start";
    flow.rooms[1] = {.name = "r1", .role = "boss", .prefabs = {"lair"}};
    flow.prefabs = {
        {.name = "lair", .rows = {"#????#", "?....?", "?...>?", "#????#"}, .legend = {{'>', '.', {}, "goal"}}}};
    map = must(generate(flow, Seed{1}));
    CHECK(map.room_at(map.start()) == 3);
    CHECK(map.goal() == map.rooms()[1].prefab->origin + Point{4, 2});
}

/// r0 to r3 are a ring, with r4 off r0 and r5 off r2.
Flow adventure() {
    Flow flow = unlinked(6);
    flow.links = {{"r0", "r1"}, {"r1", "r2"}, {"r2", "r3"}, {"r3", "r0"}, {"r4", "r0"}, {"r2", "r5"}};
    flow.rooms[4].role = "boss";
    flow.rooms[2].keys = {"red", "blue"};
    flow.links[4].lock = "red";
    flow.links[3].lock = "blue";
    flow.links[5].secret = true;
    return flow;
}

TEST_CASE("a flow's locks, keys and secrets are on the map") {
    Flow flow = adventure();
    flow.door_size = {2, 2};
    check_seeds(flow, 2);
    const TileMap map = must(generate(flow, Seed{1}));
    REQUIRE(map.locks().size() == 2);
    CHECK(map.locks()[0].key != map.locks()[1].key);
    for (const Thing& key : map.things()) {
        const auto lock = static_cast<Index>(key.properties.integer("lock"));
        CHECK(key.properties.text("name") == (lock == 0 ? "red" : "blue"));
        CHECK(map.position(map.locks()[lock].key) == key.position);
        CHECK(map.room_at(key.position) == 2);
    }
    std::multiset<Index> locked;
    std::multiset<Index> hidden;
    for (const TileDoor& door : map.doors()) {
        if (door.lock != no_index) locked.insert(door.from);
        if (door.secret) hidden.insert(door.from);
    }
    CHECK(locked == std::multiset<Index>{0, 0});
    CHECK(hidden == std::multiset<Index>{2, 5});
    CHECK(map.rooms()[5].role == Role::secret);
}

TEST_CASE("only a lock that the flow puts on a loop may have a way round it") {
    Flow flow = adventure();
    flow.links[1].lock = "green";
    flow.rooms[0].keys = {"green"};
    flow.links[3].lock = "";
    flow.rooms[2].keys = {"red"};
    const TileMap map = must(generate(flow, Seed{1}));
    CHECK(message_of(validate(map)) == "no error");
    REQUIRE(map.things().size() == 2);
    CHECK(map.things()[0].properties == Properties{{"name", "green"}, {"lock", 0}, {"shortcut", true}});
    CHECK(map.things()[1].properties == Properties{{"name", "red"}, {"lock", 1}});

    // The red lock moves from the boss's door to the loop, and the green one the other way.
    TileMap swapped = map;
    for (TileDoor& door : swapped.doors()) {
        if (door.lock != no_index) door.lock = 1 - door.lock;
    }
    REQUIRE(link_doors(swapped));
    CHECK(message_of(validate(swapped, Soundness::winnable)) == "no error");
    CHECK(fails_with(validate(swapped), ErrorCode::invalid_map, "lock 1, between"));
}

TEST_CASE("a flow's keys name their locks after pasting, and go when the locks are replaced") {
    const Seed seed{1};
    TileMap part = must(generate(adventure(), seed));
    TileMap map{Grid<Tile>{{2 * part.size().width + 8, part.size().height + 4}}};
    must(paste(map, part, {.at = Point{1, 1}}, seed));
    must(paste(map, part, {.at = Point{part.size().width + 4, 1}}, seed));
    CHECK(message_of(validate(map)) == "no error");
    REQUIRE(map.things().size() == 4);
    for (Index lock = 0; lock < 4; ++lock) {
        CHECK(map.things()[lock].properties.integer("lock") == lock);
        CHECK(map.things()[lock].position == map.position(map.locks()[lock].key));
    }
    REQUIRE(add_locks(part, {.count = 1}, seed));
    CHECK((part.locks().size() == 1 && part.things().empty()));
}

TEST_CASE("the steps work on a flow's map") {
    Flow flow = drawn(sprawl(10, 10, Seed{1}), Join::corridor, true);
    flow.rooms[3].prefabs.clear();
    for (Index link = 0; link < flow.links.size(); link += 2) flow.links[link].prefabs.clear();
    const Seed seed{1};
    TileMap map = must(generate(flow, seed));
    CHECK(message_of(add_loops(map, {}, seed)) == "no error");
    CHECK(message_of(add_lakes(map, {}, seed)) == "no error");
    CHECK(message_of(add_locks(map, {.count = 1}, seed)) == "no error");
    CHECK(message_of(add_things(map, {{.name = "rat", .count = 5}}, seed)) == "no error");
    CHECK(message_of(validate(map)) == "no error");
}

TEST_CASE("a flow that cannot be won is refused") {
    Flow flow = adventure();
    flow.links[0].lock = "blue";
    CHECK(is_refused(flow, R"(the key "blue" cannot be reached before its lock between "r0" and "r1")"));
    flow = adventure();
    flow.links[0].secret = true;
    CHECK(is_refused(flow, R"("r2", which has a key, can only be reached by a secret link)"));
    flow = adventure();
    flow.links[4].secret = true;
    CHECK(is_refused(flow, R"("r4", which has the boss)"));
    flow = adventure();
    flow.rooms[1].chance = 99;
    CHECK(is_refused(flow, "appears only by chance"));
}

TEST_CASE("chains and chance give one flow many graphs") {
    Flow flow = chain(3);
    flow.rooms[1].chain = {2, 4};
    flow.rooms[2].role = "boss";
    flow.rooms.push_back({.name = "shrine", .keys = {"gold"}, .chance = 50});
    flow.rooms.push_back({.name = "vault"});
    flow.links.push_back({"r0", "shrine"});
    flow.links.push_back({.from = "r2", .to = "vault", .lock = "gold"});
    flow = made_of(flow, {crossing});
    std::set<std::pair<std::size_t, bool>> graphs;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const TileMap map = must(generate(flow, Seed{seed}));
        const bool has_shrine = map.rooms()[3].name == "shrine";
        flow_oracle::Joins wanted{pair_of("r0", "r1")};
        if (has_shrine) wanted.insert({pair_of("r0", "shrine"), pair_of("r2", "vault")});
        const std::size_t length = map.rooms().size() - (has_shrine ? 4 : 2);
        std::string last = "r1";
        for (std::size_t nth = 2; nth <= length; ++nth) {
            const std::string next = "r1 " + std::to_string(nth);
            wanted.insert(pair_of(std::exchange(last, next), next));
        }
        wanted.insert(pair_of(last, "r2"));
        REQUIRE(fault_in(flow, map, wanted).empty());
        REQUIRE(validate(map).has_value());
        CHECK(map.locks().size() == (has_shrine ? 1 : 0));
        graphs.emplace(length, has_shrine);
    }
    CHECK((graphs == decltype(graphs){{2, false}, {2, true}, {3, false}, {3, true}, {4, false}, {4, true}}));
}

TEST_CASE("what counting shows of a flow is refused by name") {
    CHECK(is_refused(made_of(star(6), {crossing}), R"(room "r0" has 5 links, but its prefabs have at most 4 doors)"));
    CHECK(is_refused(made_of(chain(2), {closet}), R"(the doors of "r0" (east) and "r1" (east) can never meet)"));
    CHECK(is_refused(made_of(chain(2), {{.name = "pass", .rows = {"###", "+.+", "###"}}}),
                     R"(room "r0" has 1 link, but its prefabs require at least 2 doors)"));
    CHECK(is_refused(unlinked(2), R"(room "r1" is joined to nothing)"));
    CHECK(is_refused(all_linked(5), R"(the loops among the rooms "r0", "r1", "r2", "r3", "r4" cannot all close)"));

    Flow flow = unlinked(4);
    flow.links = {{"r0", "r1"}, {"r2", "r3"}};
    CHECK(is_refused(flow, R"(no links lead from the start "r0" to room "r2")"));
    flow = made_of(chain(9), {crossing});
    flow.bounds = {10, 10};
    CHECK(is_refused(flow, "at least 81 tiles, which do not fit in the bounds of 10x10"));
    flow.bounds = {4, 0};
    CHECK(is_refused(flow, "no prefab for that many fits in the bounds"));
    flow = made_of(star(6), {crossing});
    flow.rooms[5].chance = 1;
    CHECK(is_refused(flow, "has 5 links"));
    flow = made_of(chain(2), {crossing});
    flow.prefabs.push_back(closet);
    flow.links[0] = {.from = "r0", .to = "r1", .prefabs = {"closet"}};
    CHECK(is_refused(flow, R"(the corridor "closet" needs two runs of door places)"));
}

TEST_CASE("a flow's faulty names and numbers are refused") {
    const auto says = [](std::string_view words, void (*edit)(Flow&)) {
        Flow flow = chain(3);
        edit(flow);
        return is_refused(flow, words, ErrorCode::invalid_argument);
    };
    CHECK(says(R"(to "r9" names the unknown room "r9")", [](Flow& flow) { flow.links[1].to = "r9"; }));
    CHECK(says(R"("r1" names the unknown prefab "hall")", [](Flow& flow) { flow.rooms[1].prefabs = {"hall"}; }));
    CHECK(says(R"(two rooms are named "r0")", [](Flow& flow) { flow.rooms[2].name = "r0"; }));
    CHECK(says("joins a room to itself", [](Flow& flow) { join(flow, 1, 1); }));
    CHECK(says("are linked twice", [](Flow& flow) { join(flow, 1, 0); }));
    CHECK(says("no room has that key", [](Flow& flow) { flow.links[0].lock = "red"; }));
    CHECK(says(R"(no link has a lock for the key "red")", [](Flow& flow) { flow.rooms[0].keys = {"red"}; }));
    CHECK(says("both have the role boss", [](Flow& flow) { flow.rooms[1].role = flow.rooms[2].role = "boss"; }));
    CHECK(says("is the start, so it cannot have a chance", [](Flow& flow) { flow.rooms[0].chance = 50; }));
    CHECK(says("a chain of 3 to 1", [](Flow& flow) { flow.rooms[0].chain.least = 3; }));
    CHECK(says("door_size's width is 0", [](Flow& flow) { flow.door_size.width = 0; }));
    CHECK(says("count of rooms is 0", [](Flow& flow) { flow = {}; }));
    CHECK(says("narrower than the flow's door_size", [](Flow& flow) {
        flow = made_of(flow, {closet});
        flow.door_size = {2, 2};
    }));
    Flow huge = chain(2);
    huge.rooms[1].chain.most = INT32_MAX;
    CHECK(is_refused(huge, "the limit is 10000", ErrorCode::too_large));
}

TEST_CASE("a flow's loop that will not close is named") {
    // Equal squares that meet at their middles lie on a chessboard, where every loop is even.
    CHECK(is_refused(made_of(ring(3), {crossing}), R"(the loop "r2", "r0", "r1" would not close)"));
}

}  // namespace flow_test
