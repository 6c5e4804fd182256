#include <support/test.hpp>

#include <warren/rooms/assign_roles.hpp>
#include <warren/rooms/growth.hpp>
#include <warren/rooms/random_walk.hpp>
#include <warren/rooms/validate.hpp>

namespace room_validate_test {
using namespace warren;

/// Start 0 - 1 - boss 2 in a row, with 3 south of 1.
RoomMap tee() {
    RoomMap map;
    for (const Point at : {Point{0, 0}, Point{1, 0}, Point{2, 0}, Point{1, 1}}) map.add_room(at);
    map.connect(0, {0, 0}, Direction::east, 1);
    map.connect(1, {1, 0}, Direction::east, 2);
    map.connect(1, {1, 0}, Direction::south, 3);
    choose_ends(map).value();
    return map;
}

bool refuses(void (*edit)(RoomMap&), std::string_view words, Soundness soundness = Soundness::consistent) {
    RoomMap map = tee();
    edit(map);
    return fails_with(validate(map, soundness), ErrorCode::invalid_map, words);
}

TEST_CASE("validate accepts room maps under every distance and boss rule") {
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        const RandomWalk walk{.rooms = 1 + static_cast<int>(seed),
                              .distance = static_cast<DistanceRule>(seed % 4),
                              .boss = seed % 3 == 0 ? BossRule::append : BossRule::farthest};
        REQUIRE(message_of(validate(must(generate(walk, Seed{seed})))) == "no error");
    }
}

TEST_CASE("validate says what contradicts itself in a room map, and where") {
    using enum Direction;
    CHECK(validate(tee()));
    CHECK(refuses([](RoomMap& map) { map = {}; }, "no room"));
    CHECK(refuses([](RoomMap& map) { map.add_room({1, 1}); }, "room 4 at 1,1 overlaps room 3"));
    CHECK(refuses([](RoomMap& map) { map.add_room({INT32_MAX, 0}); }, "past the limit"));
    CHECK(refuses([](RoomMap& map) { map.add_annex(3, {5, 5}); }, "room 3 at 1,1 is in pieces"));
    CHECK(refuses([](RoomMap& map) { map.room(3).role = Role::boss; }, "belongs to another room"));
    CHECK(refuses([](RoomMap& map) { map.room(0).role = Role::secret; }, "is the start but has the role secret"));
    CHECK(refuses([](RoomMap& map) { map.room(3).role = Role{9}; }, "unknown role"));
    CHECK(refuses([](RoomMap& map) { map.room(3).doors = DoorMask::all; }, "east door of room 3 at 1,1 leads to no"));
    CHECK(refuses([](RoomMap& map) { map.room(0).doors = {}; }, "missing from its mask"));
    CHECK(refuses([](RoomMap& map) { map.room(3).set_door(west, 77); }, "room 77, which is not there"));
    CHECK(refuses([](RoomMap& map) { map.room(3).set_door(west, 3); }, "the same room"));
    CHECK(refuses([](RoomMap& map) { map.room(3).set_door(north, no_index); }, "is a wall in room 3"));
    CHECK(refuses([](RoomMap& map) { map.room(3).distance = 7; }, "has the distance 7 but is 2 doors"));
    CHECK(refuses([](RoomMap& map) { map.set_locks({{{{0, 2}}, 0}}); }, "where there is no door"));
}

TEST_CASE("each soundness asks more of a room map") {
    RoomMap map = tee();
    map.add_room({7, 7});
    measure_distances(map, 0).value();
    CHECK(validate(map, Soundness::winnable));
    CHECK(fails_with(validate(map), ErrorCode::invalid_map, "room 4 at 7,7 cannot be reached"));
    map.set_ends(0, 4);
    CHECK(validate(map, Soundness::consistent));
    CHECK(!validate(map, Soundness::winnable));

    CHECK(refuses([](RoomMap& edited) { edited.room(1).role = Role::secret; }, "only through a secret room",
                  Soundness::winnable));
    CHECK(refuses(
        [](RoomMap& edited) {
            edited.room(3).role = Role::secret;
            edited.set_locks({{{{1, 2}}, 3}});
        },
        "key 0, at 3, cannot be reached", Soundness::winnable));
}

TEST_CASE("a secret door round a lock is a bypass, and add_locks shuts it too") {
    RoomMap map = tee();
    const Index secret = map.add_room({0, 1});
    map.room(secret).role = Role::secret;
    map.connect(0, {0, 0}, Direction::south, secret);
    map.connect(3, {1, 1}, Direction::west, secret);
    measure_distances(map, 0).value();
    map.set_locks({{{{0, 1}}, 0}});
    CHECK(fails_with(validate(map), ErrorCode::invalid_map, "lock 0, between 0 and 1, can be bypassed"));

    REQUIRE(add_locks(map, {.count = 2}, Seed{1}));
    CHECK(validate(map));
    CHECK(map.locks()[0].passages.size() == 2);
    CHECK(map.locks()[1].key == 3);
    const RoomMap locked = map;
    CHECK(fails_with(add_locks(map, {.count = 3}, Seed{1}), ErrorCode::impossible, "at most 2"));
    CHECK(map == locked);
}

void corrupt(RoomMap& map, Rng& rng) {
    const auto wild = [&] { return rng.chance(70) ? rng.below(node_count(map)) : static_cast<Index>(rng.next()); };
    const Index id = rng.below(node_count(map));
    Room& room = map.room(id);
    const Direction side = directions[rng.below(4)];
    const Index value = wild();
    switch (rng.below(6)) {
        case 0: room.position.x += 1 + static_cast<std::int32_t>(value / 4); break;
        case 1: room.doors = room.doors.has(side) ? room.doors.without(side) : room.doors.with(side); break;
        case 2: room.set_door(side, room.through(side) == value ? no_index : value); break;
        case 3: room.distance += 100 + value / 4; break;
        case 4: map.add_annex(id, {INT32_MIN, static_cast<std::int32_t>(value)}); break;
        default: map.set_locks({{{{value, value}}, wild()}});
    }
}

TEST_CASE("validate refuses room maps that were corrupted at random") {
    Rng rng{Seed{5}};
    const RoomMap sound = must(generate(Growth{.large_percent = 40, .loops = 1, .secret_rooms = 1}, Seed{5}));
    for (int round = 0; round < 2000; ++round) {
        RoomMap map = sound;
        corrupt(map, rng);
        REQUIRE(!validate(map, Soundness::consistent));
    }
}

TEST_CASE("a door that leads past the last room is an error in whatever searches the map") {
    RoomMap map = tee();
    map.room(0).set_door(Direction::north, 1'000'000'000);
    const auto is_refused = [](const auto& result) {
        return fails_with(result, ErrorCode::invalid_map, "a door of room 0 leads to no room");
    };
    CHECK(is_refused(measure_distances(map, 0)));
    CHECK(is_refused(choose_ends(map)));
    CHECK(is_refused(append_boss(map)));
    CHECK(is_refused(add_locks(map, {.count = 1}, Seed{1})));
    CHECK(is_refused(farthest_pair(map)));
    CHECK(is_refused(assign_roles<int>(map, {}, Seed{1})));
}

TEST_CASE("the ends of a locked or broken map do not move") {
    RoomMap locked = tee();
    REQUIRE(add_locks(locked, {.count = 1}, Seed{1}));
    CHECK(fails_with(choose_ends(locked), ErrorCode::invalid_argument, "add the locks afterwards"));
    CHECK(fails_with(append_boss(locked), ErrorCode::invalid_argument, "add the locks afterwards"));
    CHECK(validate(locked));

    RoomMap broken = tee();
    broken.add_room({9, 9});
    CHECK(fails_with(choose_ends(broken, StartRule::first, DistanceRule::manhattan), ErrorCode::invalid_map,
                     "room 4 cannot be reached"));
    CHECK(broken.boss_id() == 2);
}

}  // namespace room_validate_test
