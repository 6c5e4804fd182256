// Plain rooms and text prefabs.
#include "tile_oracles.hpp"

#include <warren/rooms/growth.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/random_walk.hpp>
#include <warren/tiles/from_prefabs.hpp>

#include <set>

namespace from_rooms_test {
using namespace warren;
using namespace tile_oracle;

RoomMap busy_floor(std::uint64_t seed) {
    RoomMap rooms = must(generate(Growth{.rooms = 18, .large_percent = 40, .loops = 1, .secret_rooms = 1}, Seed{seed}));
    REQUIRE(add_locks(rooms, {.count = 2}, Seed{seed}).has_value());
    return rooms;
}

bool is_in_room(const TileMap& map, Index id, Point at) {
    bool found = false;
    detail::for_each_part(map.rooms()[id], [&](Rect part) { found |= part.contains(at); });
    return found;
}

/// For maps whose rooms share their doors.
void check_carried_over(const RoomMap& rooms, const TileMap& map) {
    const auto listed = [](const auto& doors) {
        std::multiset<std::tuple<Index, Index, Direction, Index, bool>> all;
        for (const auto& door : doors) all.emplace(door.from, door.to, door.facing, door.lock, door.secret);
        return all;
    };
    CHECK((listed(map.doors()) == listed(rooms.doors())));
    CHECK(is_in_room(map, rooms.start_id(), map.start()));
    CHECK(is_in_room(map, rooms.boss_id(), map.goal()));
    CHECK(map.rooms()[rooms.boss_id()].role == Role::boss);
    for (Index lock = 0; lock < rooms.locks().size(); ++lock) {
        CHECK(is_in_room(map, rooms.locks()[lock].key, map.position(map.locks()[lock].key)));
    }
}

RoomMap two_rooms() {
    RoomMap rooms;
    rooms.add_room({-4, 7});
    rooms.add_room({-3, 7});
    rooms.connect(0, {-4, 7}, Direction::east, 1);
    rooms.set_ends(0, 1);
    return rooms;
}

TEST_CASE("plain rooms have the size and corridors asked for") {
    CHECK(text_of(must(to_tiles(two_rooms(), {.room_size = {3, 1}}))) == Text{"#########", "#...+...#", "#########"});
    CHECK(text_of(must(to_tiles(two_rooms(), {{1, 2}, 2}))) == Text{"########", "#.####.#", "#.+..+.#", "########"});
    CHECK(fails_with(to_tiles(two_rooms(), {.room_size = {0, 3}}), ErrorCode::invalid_argument, "room_size 0x3"));
    CHECK(fails_with(to_tiles(two_rooms(), {.room_size = {16000, 16000}}), ErrorCode::too_large, "32003x16002"));
    CHECK(fails_with(to_tiles(RoomMap{}), ErrorCode::invalid_map, "no room"));
    CHECK(any_fault(to_tiles(must(generate(RandomWalk{.rooms = 1}, Seed{})))) == no_fault);
}

TEST_CASE("large rooms, locks and secret doors carry over to tiles") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        const RoomMap rooms = busy_floor(seed);
        const Size size{1 + static_cast<int>(seed % 5), 1 + static_cast<int>(seed % 4)};
        const Result<TileMap> map = to_tiles(rooms, {.room_size = size});
        REQUIRE(any_fault(map) == no_fault);
        check_carried_over(rooms, *map);
        const Result<TileMap> spaced = to_tiles(rooms, {size, 1 + static_cast<int>(seed % 3)});
        REQUIRE(any_fault(spaced) == no_fault);
        CHECK(spaced->doors().size() == 2 * map->doors().size());
    }
}

const Vector<TextPrefab> every_shape{
    {.name = "hall",
     .rows = {"##?##", "#M..#", "?.#.?", "#...#", "##?##"},
     .turns = Turns::quarter,
     .mirrors = Mirrors::east_west},
    {.name = "lair",
     .rows = {"##+##", "#...#", "#.B.#", "##.##", "#####"},
     .role = Role::boss,
     .turns = Turns::quarter},
    {.name = "wide",
     .rows = {"##?###?##", "#M......#", "?...#...?", "#.......#", "##?###?##"},
     .turns = Turns::quarter},
    {.name = "ell",
     .rows = {"##?###?##", "#M......#", "?.......?", "#.......#", "#...##?##", "#...#", "?...?", "#...#", "##?##"},
     .turns = Turns::quarter},
    {.name = "square",
     .rows = {"##?###?##", "#M......#", "?.......?", "#..###..#", "#..# #..#", "#..###..#", "?.......?", "#.......#",
              "##?###?##"}}};

TEST_CASE("text prefabs are stamped in every shape and orientation") {
    Vector<TextPrefab> texts = every_shape;
    texts[1].role = Role::normal;
    const TextPrefabSet prefabs = must(TextPrefabSet::make(texts));
    CHECK(prefabs.tile_options().room_size == Size{3, 3});
    CHECK(prefabs.set().uncovered().empty());
    std::set<std::pair<Index, int>> seen;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        const RoomMap rooms = busy_floor(seed);
        const PrefabLevel level = must(to_tiles(rooms, prefabs, {}, Seed{seed}));
        REQUIRE(any_fault(level.map) == no_fault);
        check_carried_over(rooms, level.map);
        REQUIRE(level.markers.size() == rooms.rooms().size());
        CHECK(std::all_of(level.markers.begin(), level.markers.end(), [&](const Marker& marker) {
            return is_in_room(level.map, marker.room, marker.position) && level.map[marker.position] == Tile::floor &&
                   marker.position != level.map.goal();
        }));
        for (const PlacedPrefab& room : level.prefabs) seen.emplace(room.prefab, room.orientation.quarter_turns);
    }
    CHECK(seen.size() == 4 * 4 + 1);
}

TEST_CASE("a text prefab is turned toward its door, and unused doors are sealed") {
    const TextPrefabSet prefabs = must(TextPrefabSet::make(every_shape));
    PrefabLevel level = must(to_tiles(two_rooms(), prefabs, {}, Seed{1}));
    CHECK(text_of(level.map) == Text{"#########", "#...#..##", "#.#.+...#", "#...#..##", "#########"});
    CHECK(level.markers[1] == Marker{'B', {6, 2}, 1});
    CHECK(must(to_tiles(two_rooms(), prefabs, level.prefabs)) == level);

    level.prefabs[1].orientation.quarter_turns = 0;
    CHECK(fails_with(to_tiles(two_rooms(), prefabs, level.prefabs), ErrorCode::invalid_argument, "not suit room 1"));
    level.prefabs.pop_back();
    CHECK(fails_with(to_tiles(two_rooms(), prefabs, level.prefabs), ErrorCode::invalid_argument, "for 2 rooms"));

    const TextPrefabSet one_way = must(TextPrefabSet::make({{.rows = {"#+#", "#.#", "###"}}}));
    CHECK(one_way.set().uncovered()[0].masks.size() == 14);
    CHECK(fails_with(to_tiles(two_rooms(), one_way, {}, Seed{}), ErrorCode::impossible, "room 0"));
}

TEST_CASE("a faulty text prefab is named, with the place") {
    const auto says = [](const char* words, Vector<String> rows) {
        return fails_with(TextPrefabSet::make({every_shape[0], {.name = "odd", .rows = std::move(rows)}}),
                          ErrorCode::invalid_argument, words);
    };
    CHECK(says("\"odd\", 0x0 must be at least 3x3", {}));
    CHECK(says("\"odd\" is 6x5, but one cell is 5x5", {"######", "#....#", "#....#", "#....#", "######"}));
    CHECK(says("door at 1,0, which is not the middle", {"#+###", "#...#", "#...#", "#...#", "#####"}));
    CHECK(says("no floor inside the door at 2,0", {"##+##", "#.#.#", "#...#", "#...#", "#####"}));
    CHECK(says("floor in its outer wall at 4,1", {"##+##", "#....", "#...#", "#...#", "#####"}));
    CHECK(says("no floor inside the door at 2,4", {"##+##", "#...#", "#####", "#...#", "##+##"}));
    CHECK(says("has no floor", {"#####", "#####", "#####", "#####", "#####"}));
    CHECK(says("more than one of its four cells", {"#########", "#.#", "#.#", "#", "#", "#", "#", "#", "#"}));
    CHECK(fails_with(TextPrefabSet::make({{.rows = {"####", "#..#", "####"}, .mirrors = Mirrors::east_west}}),
                     ErrorCode::invalid_argument, "2x1 is even"));
    const Vector<String> low{"####", "#..#", "####"};
    CHECK(must(TextPrefabSet::make({{.rows = low, .mirrors = Mirrors::north_south}})).tile_options().room_size ==
          Size{2, 1});
    const Vector<String> wide{"#####", "#...#", "#####"};
    CHECK(TextPrefabSet::make({{.rows = wide, .turns = Turns::half, .mirrors = Mirrors::both}}).has_value());
    CHECK(fails_with(TextPrefabSet::make({{.rows = wide, .turns = Turns::quarter}}), ErrorCode::invalid_argument,
                     "3x1 is not square"));
    CHECK(fails_with(TextPrefabSet::make({}), ErrorCode::invalid_argument, "count is 0"));
}

}  // namespace from_rooms_test
