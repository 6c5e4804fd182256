#include "level_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/drunkard.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/rooms_and_mazes.hpp>
#include <warren/tiles/scattered_rooms.hpp>

namespace tile_locks_test {
using namespace warren;
using namespace level_oracle;

TEST_CASE("every tile generator's maps take locks that can be won and not bypassed") {
    for (std::uint64_t number = 0; number < 8; ++number) {
        const Seed seed{number};
        const int width = 1 + static_cast<int>(number % 2);
        const int count = 1 + static_cast<int>(number % 4);
        for (TileMap map : {must(generate(Bsp{.corridor_width = width}, seed)), must(generate(ScatteredRooms{}, seed)),
                            must(generate(RoomsAndMazes{.corridor_width = width}, seed)), must(generate(Caves{}, seed)),
                            must(generate(Drunkard{}, seed))}) {
            CAPTURE(number, map.rooms().size());
            const TileMap before = map;
            REQUIRE(message_of(add_locks(map, {.count = count}, seed)) == "no error");
            CHECK(map.locks().size() == static_cast<std::size_t>(count));
            CHECK(any_fault(map) == no_fault);
            CHECK(must(assemble(parts_of(map))) == map);
            CHECK(map.rooms() == before.rooms());
            CHECK(std::all_of(map.doors().begin() + std::ssize(before.doors()), map.doors().end(),
                              [](const TileDoor& added) { return added.lock != no_index; }));
        }
    }
}

TEST_CASE("locks move no wall of a map with doors to spare, and replace the locks before them") {
    const TileMap bare = must(generate(Bsp{}, Seed{7}));
    TileMap map = bare;
    REQUIRE(add_locks(map, {.count = 2}, Seed{1}).has_value());
    CHECK(text_of(map) == text_of(bare));
    REQUIRE(add_locks(map, {.count = 0}, Seed{1}).has_value());
    CHECK(map == bare);
}

TEST_CASE("one lock covers both ways round a loop") {
    TileMap map = must(assemble(parts_of({"###############",  //
                                          "#.............#",  //
                                          "#S###########G#",  //
                                          "#.............#",  //
                                          "###############"})));
    REQUIRE(add_locks(map, {.count = 1}, Seed{1}).has_value());
    CHECK(any_fault(map) == no_fault);
    CHECK(map.doors().size() == 2);
}

TEST_CASE("a key lies in the side branch, unless a secret door hides that") {
    TileMapParts parts = parts_of({"#################",  //
                                   "#..S....+.+.+..G#",  //
                                   "####+############",  //
                                   "####.....########",  //
                                   "#################"});
    for (const bool secret : {false, true}) {
        parts.doors.back().secret = secret;
        TileMap map = must(assemble(parts));
        REQUIRE(add_locks(map, {.count = 1}, Seed{1}).has_value());
        CHECK(map.position(map.locks()[0].key) == (secret ? Point{1, 1} : Point{8, 3}));
    }
}

TEST_CASE("locks that do not fit leave the tile map as it was") {
    const TileMap cave = must(generate(Caves{.size = {30, 20}}, Seed{1}));
    TileMap map = cave;
    CHECK(fails_with(add_locks(map, {.count = 500}, Seed{}), ErrorCode::impossible, "500 locks do not fit"));
    CHECK(fails_with(add_locks(map, {.count = -1}, Seed{}), ErrorCode::invalid_argument, "count is -1"));
    CHECK(map == cave);
    TileMap one_room = must(generate(Bsp{.rooms = 1}, Seed{1}));
    CHECK(fails_with(add_locks(one_room, {.count = 1}, Seed{}), ErrorCode::impossible, "at most 0"));
    TileMap blank;
    CHECK(fails_with(add_locks(blank, {.count = 1}, Seed{}), ErrorCode::invalid_map, "the start"));
}

TEST_CASE("no key lies on the start while the finished map has other floor for it") {
    for (std::uint64_t number = 380; number < 440; ++number) {
        CAPTURE(number);
        TileMap map = must(generate(Drunkard{.size = {30, 3}, .floor_percent = 70, .straightness = 0}, Seed{number}));
        REQUIRE(add_locks(map, {.count = 3}, Seed{number}));
        CHECK(level_fault(map, 3) == no_fault);
        std::set<Index> places{map.numbering().index_of(map.start())};
        for (const Lock& lock : map.locks()) CHECK(places.insert(lock.key).second);
    }
    TileMap tight = drawn({"##########", "#S.+.+.+G#", "##########"});
    REQUIRE(add_locks(tight, {.count = 3}, Seed{}));
    CHECK(tight.position(tight.locks()[0].key) == Point{2, 1});
}

TEST_CASE("locks respect lakes, arches and chambers, and their keys lie in the open") {
    int in_the_open = 0;
    for (std::uint64_t number = 0; number < 18; ++number) {
        CAPTURE(number);
        TileMap map = some_map(number);
        REQUIRE(add_lakes(map, {.percent = 12}, Seed{number}));
        const TileMap before = map;
        REQUIRE(message_of(add_locks(map, {.count = 2}, Seed{number})) == "no error");
        CHECK(level_fault(map, 2) == no_fault);
        CHECK(std::equal(map.terrain_cells().begin(), map.terrain_cells().end(), before.terrain_cells().begin()));
        for (const Lock& lock : map.locks()) {
            CHECK(map.terrain_at(map.position(lock.key)) == no_terrain);
            in_the_open += open_around(map, map.position(lock.key)) == 8 ? 1 : 0;
        }
    }
    CHECK(in_the_open >= 33);
}

/// Wide doors lead east to the goal. Rooms 1 and 2 hang off room 0, by an arch and by a door.
TileMap wide_keep() {
    TileMap map = drawn({"#####################",  //
                         "#.........#..#..#...#",  //
                         "#.S.......+..+..+.G.#",  //
                         "#.........+..+..+...#",  //
                         "##..###+#############",  //
                         "#...##...############",  //
                         "#...##...############",  //
                         "#...##...############",  //
                         "#####################"},
                        {{1, 1, 9, 3}, {1, 5, 3, 3}, {6, 5, 3, 3}});
    map.doors().clear();
    REQUIRE(link_doors(map));
    map.rooms()[0].role = Role::start;
    return map;
}

Point key_of(TileMap map, const LockOptions& options) {
    REQUIRE(message_of(add_locks(map, options, Seed{})) == "no error");
    CHECK(level_fault(map, static_cast<Index>(options.count)) == no_fault);
    return map.position(map.locks()[0].key);
}

TEST_CASE("a key goes on a marker, or else to a plain room, and stays out of the roles that are named") {
    TileMap map = wide_keep();
    CHECK(open_around(map, key_of(map, {})) < 8);
    map.rooms()[1].role_name = "shop";
    CHECK(key_of(map, {}) == Point{7, 6});
    CHECK(open_around(map, key_of(map, {.key_place = KeyPlace::corner})) < 8);
    CHECK(key_of(map, {.keyless_rooms = {2}}) == Point{2, 6});
    CHECK(map.room_at(key_of(map, {.keyless_roles = {"shop", "normal"}})) == 0);
    must(map.add_thing({.name = "key", .position = {1, 7}}));
    CHECK(key_of(map, {}) == Point{1, 7});
    CHECK(key_of(map, {.keyless_roles = {"shop"}}) == Point{7, 6});
    CHECK(
        fails_with(add_locks(map, {.keyless_rooms = {3}}, Seed{}), ErrorCode::invalid_argument, "keyless_rooms has 3"));
}

TEST_CASE("a side lock shuts a room that no win needs, and hangs a door in its arch") {
    TileMap map = wide_keep();
    map.rooms()[1].role_name = "treasure";
    const TileMap before = map;
    CHECK(fails_with(add_locks(map, {.side_count = 3}, Seed{}), ErrorCode::impossible, "only 2 dead ends can be"));
    CHECK(
        fails_with(add_locks(map, {.count = 9, .side_count = 2}, Seed{}), ErrorCode::impossible, "9 locks do not fit"));
    CHECK(
        fails_with(add_locks(map, {.side_count = 1, .side_roles = {"shop"}}, Seed{}), ErrorCode::impossible, "only 0"));
    CHECK(map == before);
    for (const int sides : {1, 2}) {
        map = before;
        REQUIRE(message_of(add_locks(map, {.count = 1, .side_count = sides}, Seed{})) == "no error");
        CHECK(level_fault(map, 1) == no_fault);
        CHECK(text_of(map)[4] == "##++###+#############");
        CHECK(map.locks()[0].passages.size() == 2);
        CHECK(steps_with(map, {0, 2})[map.numbering().index_of({2, 6})] < 0);
        CHECK(steps_with(map, {1})[map.numbering().index_of({2, 6})] > 0);
    }
}

}  // namespace tile_locks_test
