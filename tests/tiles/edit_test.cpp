#include "tile_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/edit.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/locks.hpp>

#include <set>

namespace edit_test {
using namespace warren;
using namespace tile_oracle;

inline TileMap drawn(const Text& rows, Vector<TileRoom> rooms = {}) {
    TileMapParts parts = parts_of(rows);
    TileMap map{std::move(parts.tiles)};
    map.set_ends(parts.start, parts.goal);
    map.rooms() = std::move(rooms);
    REQUIRE(link_doors(map));
    return map;
}

/// A locked door of three tiles, with its key on the start.
inline TileMap gate() {
    TileMap map = drawn({"#######", "#S....#", "##+++##", "#....G#", "#######"},
                        {{.area = {1, 1, 5, 1}}, {.area = {1, 3, 5, 1}}});
    map.doors()[0].lock = 0;
    map.set_locks({{.passages = {}, .key = 8}});
    REQUIRE(link_doors(map));
    return map;
}

TEST_CASE("door tiles side by side are one door, with a passage for each") {
    TileMap map = gate();
    CHECK(map.doors() == Vector<TileDoor>{{{2, 2}, Direction::south, 0, 1, 0, false, 3}});
    CHECK(map.locks()[0].passages == Vector<Passage>{{9, 16}, {10, 17}, {11, 18}});
    CHECK(message_of(validate(map)) == message_of(Result<void>{}));

    REQUIRE(set_tile(map, {3, 2}, Tile::wall));
    CHECK(map.doors() == Vector<TileDoor>{{{2, 2}, Direction::south, 0, 1, 0}, {{4, 2}, Direction::south, 0, 1, 0}});
    CHECK(validate(map));
}

TEST_CASE("a door that has been dug round stays, and its lock shuts the new way onto it") {
    TileMap map = gate();
    REQUIRE(set_tile(map, {1, 2}, Tile::floor));
    CHECK(map.locks()[0].passages == Vector<Passage>{{9, 16}, {10, 17}, {11, 18}, {15, 16}});
    CHECK(map.arches() == Vector<TileArch>{{{1, 2}, Direction::south, 0, 2}, {{1, 2}, Direction::north, 1, 2}});
    CHECK(map.room_graph().edge_count() == 3);
    CHECK(validate(map, Soundness::consistent));
    CHECK(fails_with(validate(map), ErrorCode::invalid_map, "must have wall on two opposite sides"));
    REQUIRE(set_tile(map, {1, 2}, Tile::wall));
    CHECK(map == gate());
}

TEST_CASE("rooms that touch have one arch, however they are cut up") {
    const Text rows{"######", "#S...#", "#...G#", "######"};
    const TileMap map = drawn(rows, {{.area = {1, 2, 2, 1}, .annexes = {{1, 1, 2, 1}}}, {.area = {3, 1, 2, 2}}});
    CHECK(map.arches() == Vector<TileArch>{{{3, 1}, Direction::east, 0, 1, 2}});
    CHECK(validate(map));
}

TEST_CASE("only a prefab may have a sealed alcove, and no end lies in it") {
    TileMap map = drawn({"#########", "#S.+.G#.#", "#########"}, {{.area = {1, 1, 7, 1}}});
    CHECK(map.rooms()[0].shaped);
    CHECK(map.doors()[0] == TileDoor{{3, 1}, Direction::east, 0, 0});
    CHECK(fails_with(validate(map), ErrorCode::invalid_map, "the floor at 7,1 cannot be reached"));
    map.rooms()[0].prefab = PrefabPlacement{"cell"};
    CHECK(validate(map));
    map.set_ends(map.start(), {7, 1});
    CHECK(fails_with(validate(map), ErrorCode::invalid_map, "the goal at 7,1 cannot be reached"));
}

TEST_CASE("validate counts blocking terrain and solid things as wall") {
    TileMap map = drawn({"#######", "#S.G..#", "#######"});
    const TerrainId lava = must(map.add_terrain_kind({"lava", true}));
    map.set_terrain({4, 1}, lava);
    CHECK(fails_with(validate(map), ErrorCode::invalid_map, "the floor at 5,1 cannot be reached"));
    map.set_terrain({5, 1}, lava);
    CHECK(validate(map));
    REQUIRE(map.add_thing({.name = "boulder", .position = {2, 1}, .solid = true}));
    CHECK(fails_with(validate(map, Soundness::winnable), ErrorCode::invalid_map, "the goal at 3,1 cannot be"));
    map.set_terrain({3, 1}, lava);
    CHECK(fails_with(validate(map), ErrorCode::invalid_map, "the goal at 3,1 is blocked by lava"));
    CHECK(validate(map, Soundness::consistent));
}

TEST_CASE("an end or key that is built over moves aside, and a refused edit changes nothing") {
    TileMap map = gate();
    CHECK(fails_with(set_tile(map, {7, 0}, Tile::floor), ErrorCode::invalid_argument, "not inside the map"));
    CHECK(fails_with(map.set_ends({1, 1}, {-1, 2}), ErrorCode::invalid_argument, "the goal -1,2 is outside"));
    CHECK(map == gate());
    REQUIRE(set_tile(map, {1, 1}, Tile::wall));
    CHECK(start_of(map) == Point{2, 1});
    CHECK(map.position(map.locks()[0].key) == Point{2, 1});
    CHECK(validate(map));

    map.rooms().push_back(map.rooms()[0]);
    const TileMap before = map;
    CHECK(!set_tiles(map, {0, 0, 3, 3}, Tile::floor));
    CHECK(map == before);
}

TEST_CASE("a map stays consistent through any edits, and its graph joins what its floor does") {
    Rng rng{Seed{4}};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        TileMap map = must(generate(Bsp{.size = {70, 14}, .rooms = 6}, Seed{seed}));
        REQUIRE(add_locks(map, {.count = 1}, Seed{seed}));
        for (int round = 0; round < 100; ++round) {
            const Point door = map.doors().empty() ? map.start() : rng.pick(map.doors()).position;
            const Point at = rng.chance(50) ? door - Point{1, 1} : map.position(rng.below(node_count(map)));
            const Rect area = Rect{at.x, at.y, rng.between(1, 3), rng.between(1, 3)}.clipped({0, 0, 70, 14});
            REQUIRE(set_tiles(map, area, static_cast<Tile>(rng.below(3))));
            if (const auto sound = validate(map, Soundness::consistent); !sound) FAIL(message_of(sound));
            TileMap again = map;
            REQUIRE((mend(again) && again == map));
            static_cast<void>(validate(map, Soundness::winnable));
        }
        const detail::RoomFinder finder{map};
        const RoomGraph graph = map.room_graph();
        for_each_point(Rect{0, 0, 69, 14}, [&](Point at) {
            const Index room = map.room_at(at);
            REQUIRE(finder.at(at) == room);
            const Point next = at + Direction::east;
            if (room == no_index || map.room_at(next) == room || map[at] != Tile::floor) return;
            if (map[next] == Tile::floor) CHECK(!graph.links(room).empty());
        });
    }
}

TEST_CASE("the fingerprint sees terrain, things and names, but not a prefab's bare markers") {
    TileMap map = gate();
    std::set<std::uint64_t> seen{fingerprint(map)};
    map.rooms()[0].prefab = PrefabPlacement{"hall"};
    REQUIRE(map.add_thing({.name = "M", .position = {2, 1}, .room = 0}));
    const auto is_new = [&] { return seen.insert(fingerprint(map)).second; };
    CHECK(!is_new());
    map.thing_properties(0).set("health", 1);
    CHECK(is_new());
    map.thing_properties(0).set("health", 1.0);
    CHECK(is_new());
    REQUIRE(map.move_thing(0, {3, 1}));
    CHECK(is_new());
    map.rooms()[1].name = "shop";
    CHECK(is_new());
    std::swap(map.rooms()[1].name, map.rooms()[1].role_name);
    CHECK(is_new());
    const TerrainId grass = must(map.add_terrain_kind({"grass"}));
    CHECK(is_new());
    map.set_terrain({1, 1}, grass);
    CHECK(is_new());
}

}  // namespace edit_test
