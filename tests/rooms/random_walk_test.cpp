#include <support/oracles.hpp>
#include <support/test.hpp>

#include <warren/rooms/random_walk.hpp>

#include <algorithm>
#include <set>
#include <vector>

namespace random_walk_test {
using namespace warren;

std::vector<Point> plain_walk(std::size_t count, Seed seed) {
    Rng rng{seed};
    std::vector<Point> rooms{{0, 0}};
    std::set<std::pair<int, int>> taken{{0, 0}};
    for (Point at; rooms.size() < count;) {
        const std::uint64_t steps = rng.next();
        for (unsigned step = 0; step < 32 && rooms.size() < count; ++step) {
            at = at + directions[steps >> (2 * step) & 3U];
            if (taken.emplace(at.x, at.y).second) rooms.push_back(at);
        }
    }
    return rooms;
}

std::vector<Point> positions(const RoomMap& map) {
    std::vector<Point> found;
    for (const Room& room : map.rooms()) found.push_back(room.position);
    return found;
}

bool adjacent_rooms_share_doors(const RoomMap& map) {
    const SparseGrid<Index> ids = map.ids_by_position();
    return std::all_of(map.rooms().begin(), map.rooms().end(), [&](const Room& room) {
        return std::all_of(directions.begin(), directions.end(), [&](Direction side) {
            const Index beside = ids.value_or(room.position + side, no_index);
            return room.through(side) == beside && room.doors.has(side) == (beside != no_index);
        });
    });
}

bool distances_are_fewest_doors(const RoomMap& map) {
    const std::vector<int> steps = oracle::steps_from(map, map.start_id());
    return std::equal(steps.begin(), steps.end(), map.rooms().begin(), [](int expected, const Room& room) {
        return expected >= 0 && expected == static_cast<int>(room.distance);
    });
}

TEST_CASE("RandomWalk follows its rule, and the boss is the most remote room") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const auto count = static_cast<std::int32_t>(seed < 197 ? seed + 1 : 5000);
        CAPTURE(seed);
        const RoomMap map = must(generate(RandomWalk{.rooms = count}, Seed{seed}));
        REQUIRE((positions(map) == plain_walk(static_cast<std::size_t>(count), Seed{seed})));
        REQUIRE(adjacent_rooms_share_doors(map));
        REQUIRE(distances_are_fewest_doors(map));
        const auto remoteness = [](const Room& room) {
            return std::pair{room.distance, squared_distance(room.position, {})};
        };
        const auto boss = std::max_element(map.rooms().begin(), map.rooms().end(),
                                           [&](const Room& a, const Room& b) { return remoteness(a) < remoteness(b); });
        REQUIRE(&map.boss() == &*boss);
        REQUIRE((map.start_id() == 0 && map.start().role == Role::start));
        REQUIRE(map.boss().role == (count == 1 ? Role::start : Role::boss));
    }
}

TEST_CASE("distances are the fewest doors from any room, and a room apart has none") {
    for (const std::int32_t count : {2, 65}) {
        RoomMap map = must(generate(RandomWalk{.rooms = count - 1}, Seed{4}));
        const Index apart = map.add_room({999, 999});
        for (Index start = 0; start <= apart; ++start) {
            REQUIRE(measure_distances(map, start));
            const std::vector<int> steps = oracle::steps_from(map, start);
            for (Index id = 0; id <= apart; ++id) REQUIRE(static_cast<int>(map.room(id).distance) == steps[id]);
        }
    }
}

TEST_CASE("bounds can be filled to their last place, long thin ones too") {
    for (const Rect bounds :
         {Rect{0, 0, 1, 1}, Rect{-1, -6, 3, 7}, Rect{-6, 0, 7, 3}, Rect{-20, -20, 41, 40}, Rect{0, -9, 1, 20'000}}) {
        CAPTURE(bounds);
        const auto count = static_cast<std::int32_t>(bounds.size().area());
        const RoomMap map = must(generate(RandomWalk{.rooms = count, .bounds = bounds}, Seed{5}));
        CHECK(map.bounds() == bounds);
        CHECK(map.ids_by_position().count() == count);
        CHECK(adjacent_rooms_share_doors(map));
        const RoomMap appended =
            must(generate(RandomWalk{.rooms = count, .bounds = bounds, .boss = BossRule::append}, Seed{5}));
        CHECK(appended.ids_by_position().count() == count);
        CHECK(appended.bounds() == bounds);
    }
}

TEST_CASE("an appended boss is the last room, has one door, and no room lies behind it") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const auto count = static_cast<std::int32_t>(2 + seed % 60);
        const StartRule start = seed % 2 == 0 ? StartRule::first : StartRule::farthest_pair;
        const RoomMap map =
            must(generate(RandomWalk{.rooms = count, .start = start, .boss = BossRule::append}, Seed{seed}));
        REQUIRE((map.boss_id() == static_cast<Index>(count - 1) && node_count(map) == static_cast<Index>(count)));
        REQUIRE(map.boss().doors.count() == 1);
        REQUIRE(adjacent_rooms_share_doors(map));
        REQUIRE(distances_are_fewest_doors(map));
        REQUIRE(std::count_if(map.rooms().begin(), map.rooms().end(),
                              [](const Room& room) { return room.role == Role::boss; }) == 1);
    }
}

TEST_CASE("the farthest pair becomes start and boss") {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const RoomMap map = must(generate(RandomWalk{.rooms = 30, .start = StartRule::farthest_pair}, Seed{seed}));
        int longest = 0;
        for (Index id = 0; id < 30; ++id) {
            for (const int steps : oracle::steps_from(map, id)) longest = std::max(longest, steps);
        }
        REQUIRE(static_cast<int>(map.boss().distance) == longest);
    }
}

TEST_CASE("each distance rule gives the rooms its own solver's distances") {
    const auto compare = [](DistanceRule rule, auto solve) {
        const RoomMap map = must(generate(RandomWalk{.rooms = 40, .distance = rule}, Seed{9}));
        const auto expected = must(solve(map));
        for (Index id = 0; id < 40; ++id) REQUIRE(map.room(id).distance == *expected.to(id));
        CHECK(map.boss().distance == expected.greatest());
    };
    compare(DistanceRule::dfs, [](const RoomMap& map) { return dfs_distances(map, 0); });
    compare(DistanceRule::guided_dfs, [](const RoomMap& map) { return guided_dfs_distances(map, 0); });
    compare(DistanceRule::manhattan, [](const RoomMap& map) { return manhattan_distances(map, 0); });
}

TEST_CASE("the door list equals the masks") {
    const RoomMap map = must(generate(RandomWalk{.rooms = 60}, Seed{1}));
    std::vector<DoorMask> masks(60);
    int sides = 0;
    for (const Door& door : map.doors()) {
        masks[door.from] = masks[door.from].with(door.facing);
        masks[door.to] = masks[door.to].with(opposite(door.facing));
        sides += 2;
    }
    for (Index id = 0; id < 60; ++id) {
        CHECK(masks[id] == map.room(id).doors);
        sides -= masks[id].count();
    }
    CHECK(sides == 0);
}

TEST_CASE("RandomWalk names the option that cannot be met") {
    const auto walk = [](const RandomWalk& options) { return generate(options, Seed{}); };
    CHECK(fails_with(walk({.rooms = 0}), ErrorCode::invalid_argument, "room count is 0"));
    CHECK(fails_with(walk({.rooms = INT32_MAX}), ErrorCode::too_large, "4000000"));
    CHECK(fails_with(walk({.rooms = 10, .bounds = Rect{-1, -1, 3, 3}}), ErrorCode::impossible, "at most 9"));
    CHECK(fails_with(walk({.rooms = 2, .bounds = Rect{1, 1, 3, 3}}), ErrorCode::invalid_argument, "0,0"));
    CHECK(fails_with(walk({.rooms = 20'001, .distance = DistanceRule::guided_dfs}), ErrorCode::too_large, "guided"));
}

TEST_CASE("an observer sees each room in order, and can cancel") {
    std::vector<Point> seen;
    const RoomMap map = must(generate(RandomWalk{}, Seed{3}, [&](const Step& step) { seen.push_back(step.position); }));
    CHECK(seen == positions(map));
    CHECK(fails_with(generate(RandomWalk{}, Seed{3}, [](const Step&) { return false; }), ErrorCode::cancelled, ""));
}

}  // namespace random_walk_test
