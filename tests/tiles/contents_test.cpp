#include <warren/search/bfs.hpp>
#include <warren/tiles/tile_map.hpp>

#include "support/test.hpp"

#include <string>

namespace contents_test {
using namespace warren;

/// Floor from 1,1 to 5,1.
inline TileMap hall() {
    TileMap map{Grid<Tile>{{7, 3}}};
    map.fill({1, 1, 5, 1}, Tile::floor);
    return map;
}

TEST_CASE("terrain kinds are numbered by name") {
    TileMap map = hall();
    CHECK(map.terrain_kinds()[map.terrain_at({1, 1})].name == "none");
    CHECK(map.terrain_cells().empty());
    CHECK(*map.add_terrain_kind({"lava", true}) == 1);
    CHECK(*map.add_terrain_kind({"fog", false, true}) == 2);
    CHECK(*map.add_terrain_kind({"lava", true}) == 1);
    CHECK(!map.add_terrain_kind({"lava", false}));
    CHECK(!map.add_terrain_kind({}));
    for (int kind = 3; kind < 256; ++kind) CHECK(*map.add_terrain_kind({std::to_string(kind)}) == kind);
    CHECK(map.add_terrain_kind({"one more"}).error().code() == ErrorCode::too_large);
}

TEST_CASE("terrain blocks walking or sight") {
    TileMap map = hall();
    map.set_terrain({2, 1}, *map.add_terrain_kind({"fog", false, true}));
    map.set_terrain({3, 1}, *map.add_terrain_kind({"lava", true}));
    CHECK((map.is_open({2, 1}) && !map.is_transparent({2, 1})));
    CHECK((!map.is_open({3, 1}) && map.is_transparent({3, 1})));
    CHECK(!map.with_open_test([](const auto& is_open) { return is_open(Point{3, 1}); }));
    CHECK(!bfs_distances(map, {1, 1})->to({5, 1}));
    map.set_terrain({3, 1}, no_terrain);
    CHECK(bfs_distances(map, {1, 1})->to({5, 1}) == 4U);
}

TEST_CASE("a tile is blocked while any solid thing stands on it") {
    TileMap map = hall();
    REQUIRE(map.add_thing({.name = "table", .position = {2, 1}, .size = {2, 1}, .solid = true}));
    REQUIRE(map.add_thing({.name = "vase", .position = {3, 1}, .solid = true}));
    CHECK(map.thing_at({3, 1}) == 1);
    CHECK(!map.move_thing(0, {6, 1}));
    REQUIRE(map.move_thing(0, {4, 1}));
    CHECK((map.is_open({2, 1}) && !map.is_open({3, 1}) && !map.is_open({5, 1})));
    CHECK(map.remove_thing(1).name == "vase");
    CHECK(map.is_open({3, 1}));
    map.remove_things([](const Thing& thing) { return thing.solid; });
    CHECK(map.is_open({5, 1}));
    CHECK(map == hall());
    CHECK(map.add_thing({.name = "bat", .position = {7, 0}}).error().message() ==
          "things: \"bat\", 1x1 at 7,0, is not inside the map");
}

TEST_CASE("properties keep their types") {
    Properties own{{"health", 12}, {"asleep", true}, {"drops", "gold"}, {"speed", 1.5}};
    CHECK(own.integer("health") == 12);
    CHECK(own.number("health") == 12.0);
    CHECK(own.number("speed") == 1.5);
    CHECK(own.flag("asleep"));
    CHECK(own.text("drops") == "gold");
    CHECK(own.integer("drops", -1) == -1);
    own.set("health", 3);
    own.erase("speed");
    CHECK(own == Properties{{"asleep", true}, {"drops", "gold"}, {"health", 3}});
}

TEST_CASE("room_at knows a room's annexes") {
    TileMap map = hall();
    map.rooms().push_back({.area = {1, 1, 2, 1}, .annexes = {{5, 1, 1, 1}}});
    CHECK(map.rooms()[0].bounds() == Rect{1, 1, 5, 1});
    CHECK(map.room_at({2, 1}) == 0);
    CHECK(map.room_at({5, 1}) == 0);
    CHECK(map.room_at({3, 1}) == no_index);
    CHECK(map.room_at({-1, 9}) == no_index);
}

}  // namespace contents_test
