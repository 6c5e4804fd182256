#include "level_oracles.hpp"

#include <warren/tiles/assign_roles.hpp>
#include <warren/tiles/ends.hpp>
#include <warren/tiles/locks.hpp>

namespace tile_roles_test {
using namespace warren;
using namespace level_oracle;

/// Rooms 0 to 3 lie along the route. Room 4 hangs off room 1 by an arch, and room 5 off room 2 by a door.
TileMap keep() {
    return drawn({"#######################",  //
                  "#...#.....#.....#.....#",  //
                  "#.S.+.....+.....+..G..#",  //
                  "#...#.....#.....#.....#",  //
                  "######..#####+#########",  //
                  "#####...###.....#######",  //
                  "#####...###.....#######",  //
                  "#####...###.....#######",  //
                  "###########.....#######",  //
                  "#######################"},
                 {{1, 1, 3, 3}, {5, 1, 5, 3}, {11, 1, 5, 3}, {17, 1, 5, 3}, {5, 5, 3, 3}, {11, 5, 5, 4}});
}

/// The ids of the rooms that a rule would take if it could take all.
std::string rooms_for(TileMap map, TileRoleRule rule, int count = 9) {
    rule.role = "x";
    rule.count = count;
    rule.optional = true;
    REQUIRE(message_of(assign_roles(map, {rule}, Seed{})) == "no error");
    std::string ids;
    for (Index id = 0; id < map.rooms().size(); ++id) ids += map.rooms()[id].role_name == "x" ? std::to_string(id) : "";
    return ids;
}

TEST_CASE("a room behind one wide door is a dead end, though the door opens on two areas") {
    TileMap map = drawn({"#########",  //
                         "#S.....G#",  //
                         "#.......#",  //
                         "###++####",  //
                         "##....###",  //
                         "#########"},
                        {{1, 1, 3, 2}, {4, 1, 4, 2}, {2, 4, 4, 1}});
    map.doors() = {{.position = {3, 3}, .facing = Direction::south, .width = 2}};
    REQUIRE(link_doors(map));
    REQUIRE(add_locks(map, {.count = 0, .side_count = 1}, Seed{}));
    CHECK(rooms_for(map, {.where = Where::locked_away}) == "2");
}

TEST_CASE("a rule for dead ends first takes those that can be locked") {
    TileMap map = keep();
    REQUIRE(map.add_thing({.name = "rug", .position = {6, 4}}));  // In the arch of room 4, where no door can now hang.
    REQUIRE(choose_ends(map, {.start_room = 0, .goal_room = 3}, Seed{}));
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        TileMap tried = map;
        REQUIRE(assign_roles(tried, {{.role = "treasure", .where = Where::dead_end}}, Seed{seed}));
        CHECK(tried.rooms()[5].role_name == "treasure");
    }
}

TEST_CASE("each condition of a role rule picks the right rooms of a tile map") {
    TileMap map = keep();
    REQUIRE(choose_ends(map, {.start_room = 0, .goal_room = 3}, Seed{}));
    CHECK(rooms_for(map, {}) == "1245");
    CHECK(rooms_for(map, {.among = Role::boss}) == "3");
    CHECK(rooms_for(map, {.where = Where::dead_end}) == "45");
    CHECK(rooms_for(map, {.where = Where::on_main_path}) == "12");
    CHECK(rooms_for(map, {.where = Where::off_main_path}) == "45");
    CHECK(rooms_for(map, {.least_distance = 2, .most_distance = 2}) == "24");
    CHECK(rooms_for(map, {.prefer = Prefer::farthest}, 1) == "5");
    CHECK(rooms_for(map, {.prefer = Prefer::smallest}, 1) == "4");
    CHECK(rooms_for(map, {.prefer = Prefer::largest}, 1) == "5");
    CHECK(rooms_for(map, {.least_size = 10, .most_size = 15}) == "12");
    CHECK(rooms_for(map, {.accepts = [](const TileMap& all, Index id) { return all.rooms()[id].area.x == 5; }}) ==
          "14");

    map.rooms()[5].role_name = "vault";
    CHECK(rooms_for(map, {}) == "124");
    REQUIRE(add_locks(map, {.count = 0, .side_count = 1}, Seed{}));
    map.rooms()[5].role_name = {};
    CHECK(rooms_for(map, {.where = Where::locked_away}) == "5");
    CHECK(map.room_at(map.position(map.locks()[0].key)) == 4);
    CHECK(rooms_for(map, {.keyless = true}) == "125");
    CHECK(rooms_for(map, {}, 3) == "125");
}

TEST_CASE("a role that cannot be given is named, and the map stays as it was") {
    const TileMap before = keep();
    TileMap map = before;
    const auto refusal = [&](const TileRoleRule& rule) { return message_of(assign_roles(map, {rule}, Seed{})); };
    CHECK(refusal({.role = "shop", .count = 7}) == "roles: \"shop\" finds only 6 of its 7 rooms");
    CHECK(refusal({}) == "roles: rule 0 needs a name");
    CHECK(refusal({.role = "boss"}) == "roles: \"boss\" is one of warren's own: choose another name");
    CHECK(map == before);
    map.rooms().clear();
    CHECK(refusal({.role = "shop"}).ends_with("until its chambers are found"));
}

TEST_CASE("two caverns with a passage between them are two chambers") {
    TileMap cave{Grid<Tile>{{30, 13}}};
    for (const Rect part : {Rect{1, 1, 9, 9}, Rect{10, 4, 9, 2}, Rect{19, 1, 10, 11}}) cave.fill(part, Tile::floor);
    cave.set_ends({1, 1}, {24, 6});
    TileMap map = cave;
    REQUIRE(find_chambers(map));
    REQUIRE(map.rooms().size() == 2);
    CHECK(map.rooms()[0].area == Rect{1, 1, 9, 9});
    CHECK(map.rooms()[1].area == Rect{19, 1, 10, 11});
    CHECK((map.rooms()[0].role == Role::start && map.rooms()[1].role == Role::boss));
    CHECK(map.room_at({14, 4}) == no_index);
    CHECK(text_of(map) == text_of(cave));
    CHECK(message_of(validate(map)) == "no error");

    const TileMap once = map;
    REQUIRE(find_chambers(map));
    CHECK(map == once);
    REQUIRE(find_chambers(cave, {.smallest = 100}));
    CHECK(cave.rooms().size() == 1);
    CHECK(fails_with(find_chambers(cave, {.neck_percent = 101}), ErrorCode::invalid_argument, "neck_percent is 101"));
}

TEST_CASE("chosen ends lie far apart and in the open, with their roles") {
    for (std::uint64_t number = 0; number < 18; ++number) {
        CAPTURE(number);
        TileMap map = some_map(number);
        const std::vector<int> old_steps = steps_from(map, map.start());
        map.set_ends({0, 0}, {0, 0});
        REQUIRE(message_of(choose_ends(map, {}, Seed{number})) == "no error");
        CHECK(level_fault(map, 0) == no_fault);
        const int walk = steps_from(map, map.start())[map.numbering().index_of(map.goal())];
        CHECK(2 * walk > *std::max_element(old_steps.begin(), old_steps.end()));
        CHECK(open_around(map, map.start()) + open_around(map, map.goal()) == 16);
        for (const TileRoom& room : map.rooms()) {
            CHECK((room.role == Role::boss) == room.contains(map.goal()));
            CHECK((room.role == Role::start) == room.contains(map.start()));
        }
    }
}

TEST_CASE("the ends go on markers, in the largest piece, and never behind a secret door") {
    TileMap map = drawn({"#################",  //
                         "#SG#........+...#",  //
                         "#################"});
    map.doors()[0].secret = true;
    REQUIRE(choose_ends(map, {}, Seed{}));
    CHECK(std::set{map.start().x, map.goal().x} == std::set{4, 10});

    must(map.add_thing({.name = "goal", .position = {9, 1}}));
    REQUIRE(choose_ends(map, {}, Seed{}));
    CHECK((map.start() == Point{4, 1} && map.goal() == Point{9, 1}));
    map.set_ends({7, 1}, {7, 1});
    REQUIRE(choose_ends(map, {.keep_start = true, .goal_marker = "stairs"}, Seed{}));
    CHECK((map.start() == Point{7, 1} && map.goal().x != 9));

    CHECK(fails_with(choose_ends(map, {.goal_room = 0}, Seed{}), ErrorCode::invalid_argument, "has no room 0"));
    TileMap blank{Grid<Tile>{{9, 9}}};
    CHECK(fails_with(choose_ends(blank, {}, Seed{}), ErrorCode::impossible, "no open floor"));
    blank[{4, 4}] = Tile::floor;
    CHECK(fails_with(choose_ends(blank, {}, Seed{}), ErrorCode::impossible, "another for the goal"));
}

}  // namespace tile_roles_test
