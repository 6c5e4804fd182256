#include <warren/tiles/bsp.hpp>
#include <warren/tiles/carve_room.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/connect.hpp>
#include <warren/tiles/dead_ends.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/loops.hpp>
#include <warren/tiles/paste.hpp>
#include <warren/tiles/rooms_and_mazes.hpp>
#include <warren/tiles/stamp.hpp>

#include "tile_oracles.hpp"

#include <set>

namespace digging_test {
using namespace tile_oracle;

const std::string sound = "no error";

TileMap blank(Size size) { return TileMap{Grid<Tile>{size}}; }

/// `~` is lava. The map may be in pieces.
TileMap drawn(const Text& rows) {
    TileMapParts parts = parts_of(rows);
    TileMap map{std::move(parts.tiles)};
    map.set_ends(parts.start, parts.goal);
    for_each_point(map.size(), [&](Point at) {
        if (rows[static_cast<Index>(at.y)][static_cast<Index>(at.x)] != '~') return;
        map.set_terrain(at, must(map.add_terrain_kind({"lava", true})));
    });
    REQUIRE(link_doors(map));
    return map;
}

TileMap locked_bsp(std::uint64_t seed, Size size = {48, 30}) {
    TileMap map = must(generate(Bsp{.size = size, .rooms = 7}, Seed{seed}));
    REQUIRE(add_locks(map, {.count = 2}, Seed{seed}));
    return map;
}

int walk(const TileMap& map, Point from, Point to) { return steps_from(map, from)[map.numbering().index_of(to)]; }

const TextPrefab shrine{.name = "shrine",
                        .rows = {"#######",  //
                                 "#~.a.~#",  //
                                 "?.....?",  //
                                 "####..#",  //
                                 "#.##..#",  //
                                 "####??#"},
                        .turns = Turns::quarter,
                        .role_name = "shrine",
                        .legend = {{.letter = '~', .terrain = {"lava", true}}, {.letter = 'a', .thing = "altar"}}};

const TextPrefab gatehouse{.name = "gatehouse", .rows = {"##++##", "#....#", "#....#", "###+##"}};

TEST_CASE("connect digs the fewest tiles between pieces, and nothing in a whole map") {
    TileMap map = drawn({"############",  //
                         "#S.###..#.G#",  //
                         "#...##..####",  //
                         "############"});
    CHECK(must(connect(map, {}, Seed{1})) == 3);
    CHECK(text_of(map) == Text{"############", "#..###.....#", "#.......####", "############"});
    CHECK(must(connect(map, {}, Seed{2})) == 0);

    TileMap nothing = blank({5, 4});
    CHECK(must(connect(nothing, {}, Seed{1})) == 0);
}

TEST_CASE("connect bridges lava, fills in scraps if asked, and goes round a solid thing") {
    TileMap map = drawn({"##########",  //
                         "#S.~..G#.#",  //
                         "##########"});
    CHECK(must(connect(map, {.smallest_piece = 2}, Seed{1})) == 1);
    CHECK(map.terrain_kinds()[map.terrain_at({3, 1})].name == "bridge");
    CHECK(map[{8, 1}] == Tile::wall);

    REQUIRE(map.add_thing({.name = "boulder", .position = {4, 1}, .solid = true}));
    const TileMap before = map;
    CHECK(fails_with(connect(map, {}, Seed{1}), ErrorCode::impossible, "the floor at 1,1 to that at 5,1"));
    CHECK(map == before);
}

TEST_CASE("connect joins noise of any density, and keeps the border") {
    Rng rng{Seed{1}};
    for (int percent = 5; percent < 90; percent += 7) {
        TileMap map = blank({31, 19});
        for_each_point(Rect{1, 1, 29, 17}, [&](Point at) { map[at] = rng.chance(percent) ? Tile::floor : Tile::wall; });
        REQUIRE(connect(map, {}, Seed{1}));
        CHECK(any_fault(map) == no_fault);
    }
}

/// The most steps that digging one wall would save, among those that pass the test.
template <class Test>
int most_saved(const TileMap& map, Test test) {
    int most = 0;
    for_each_point(Rect::at({}, map.size()).grown(-1), [&](Point at) {
        for (const Direction way : {Direction::east, Direction::south}) {
            if (map[at] != Tile::wall || !detail::is_framed(map, {.position = at, .facing = way}) || !test(at))
                continue;
            most = std::max(most, walk(map, at + opposite(way), at + way) - 2);
        }
    });
    return most;
}

TEST_CASE("add_loops digs where a plain search finds the longest detour") {
    int dug = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        TileMap map = must(generate(RoomsAndMazes{.size = {25, 17}}, Seed{seed}));
        for (int loop = 0; loop < 2; ++loop) {
            const TileMap before = map;
            const BitGrid kept = detail::kept_walls(before);
            dug += must(add_loops(map, {.count = 1, .least_detour = 2, .longest_tunnel = 1}, Seed{seed}));
            const int saved = most_saved(before, [&](Point at) { return map[at] != Tile::wall; });
            // It takes the middle of a straight wall, which is at most three tiles from either end.
            CHECK(saved >= most_saved(before, [&](Point at) { return !kept[at]; }) - 6);
            CHECK(message_of(validate(map)) == sound);
        }
    }
    CHECK(dug >= 6);
}

TEST_CASE("add_loops stops at the least detour") {
    const Text hairpin{"#########",  //
                       "#S......#",  //
                       "#.#####.#",  //
                       "#######.#",  //
                       "#G......#",  //
                       "#########"};
    TileMap map = drawn(hairpin);
    CHECK(must(add_loops(map, {.least_detour = 15}, Seed{1})) == 0);
    CHECK(must(add_loops(map, {.least_detour = 14}, Seed{1})) == 1);
    CHECK(walk(map, map.start(), map.goal()) == 3);
}

TEST_CASE("remove_dead_ends fills corridors back to the fork, and stops at what matters") {
    TileMap map = drawn({"###########",  //
                         "#S......G.#",  //
                         "##.###+####",  //
                         "#...##...##",  //
                         "###########"});
    REQUIRE(map.add_thing({.name = "coin", .position = {1, 3}}));
    TileMap spared = map;
    CHECK(must(remove_dead_ends(spared, {.percent = 0}, Seed{1})) == 0);
    CHECK(must(remove_dead_ends(map, {}, Seed{1})) == 6);
    CHECK(text_of(map) == Text{"###########", "#........##", "##.########", "#..########", "###########"});
    CHECK(map.doors().empty());

    TileMap wide = drawn({"#########",  //
                          "#S.....G#",  //
                          "###..####",  //
                          "###.....#",  //
                          "###.....#",  //
                          "#########"});
    CHECK(must(remove_dead_ends(wide, {}, Seed{1})) == 0);
    CHECK(must(remove_dead_ends(wide, {.corridor_width = 2}, Seed{1})) == 12);
}

TEST_CASE("rooms of every shape carved into a blank map make a sound level") {
    TileMap map = blank({64, 44});
    for (const Shape shape : all_shapes) {
        const Index id = must(carve_room(map, {.shape = shape, .size = {10, 9}}, Seed{1}.child(name(shape))));
        CHECK(id == static_cast<Index>(shape));
        CHECK(map.rooms()[id].name == name(shape));
        CHECK(message_of(validate(map)) == sound);
    }
    CHECK(is_connected(map));
    CHECK(map.doors().size() >= 8);
}

TEST_CASE("a room carved at a place takes its tiles from what was there") {
    TileMap map = blank({20, 12});
    REQUIRE(carve_room(map, {.size = {3, 3}, .at = Point{2, 2}}, Seed{1}));
    REQUIRE(carve_room(map, {.size = {8, 4}, .at = Point{10, 2}}, Seed{1}));
    REQUIRE(map.add_thing({.name = "bed", .position = {17, 2}, .room = 1}));
    REQUIRE(map.add_thing({.name = "rug", .position = {3, 3}, .room = 0}));
    CHECK(must(carve_room(map, {.size = {12, 6}, .at = Point{1, 1}, .walls = true}, Seed{1})) == 1);
    CHECK(map.rooms()[0].area == Rect{14, 2, 4, 4});
    REQUIRE(map.things().size() == 1);
    CHECK(map.things()[0].room == 0);
    CHECK(map.doors().size() == 1);
    CHECK(message_of(validate(map)) == sound);
}

TEST_CASE("a stamped prefab lies as asked, with its doors, terrain and things") {
    TileMap map = blank({24, 16});
    REQUIRE(stamp(map, gatehouse, {.at = Point{2, 3}}, Seed{1}));
    REQUIRE(map.doors().size() == 2);
    CHECK(map.doors()[0].area() == Rect{4, 3, 2, 1});
    CHECK(map.doors()[1].area() == Rect{5, 6, 1, 1});

    const Index id = must(stamp(map, shrine, {.at = Point{15, 4}, .orientation = Orientation{2}}, Seed{1}));
    CHECK(map.rooms()[id].prefab == PrefabPlacement{"shrine", {15, 4}, 2, false});
    CHECK(map.things()[0].position == Point{18, 8});
    CHECK(map.is_blocked({16, 8}));
    CHECK(map.doors().size() == 3);
    CHECK(walk(map, map.start(), {18, 8}) > 0);
    CHECK(walk(map, map.start(), {20, 5}) == -1);
    CHECK(message_of(validate(map)) == sound);
    CHECK(must(connect(map, {}, Seed{1})) == 0);
}

TEST_CASE("vaults go into caves and into locked maps, none twice before all have come") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        TileMap map = seed % 2 == 0 ? must(generate(Caves{.size = {44, 30}}, Seed{seed})) : locked_bsp(seed);
        CHECK(message_of(add_vaults(map, {.prefabs = {shrine, gatehouse}, .count = 2}, Seed{seed})) == sound);
        std::set<String> names;
        for (const TileRoom& room : map.rooms()) {
            if (room.prefab) names.insert(room.prefab->name);
        }
        CHECK(names.size() == 2);
        CHECK(lock_fault(map) == no_fault);
        CHECK(message_of(validate(map)) == sound);
    }
}

TEST_CASE("a locked building pasted into a cave keeps all that it holds, and is entered in front of its locks") {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        TileMap fort = locked_bsp(seed, {36, 24});
        fort.set_terrain(fort.goal(), must(fort.add_terrain_kind({"rug"})));
        REQUIRE(fort.add_thing({.name = "crown", .position = fort.goal(), .room = fort.room_at(fort.goal())}));
        TileMap map = must(generate(Caves{.size = {64, 44}}, Seed{seed}));
        REQUIRE(map.add_terrain_kind({"moss"}));
        const Point start = map.start();

        const Point origin = must(paste(map, fort, {}, Seed{seed}));
        const Point crown = origin + fort.goal();
        CHECK(map.start() == start);
        CHECK(map.rooms().size() == fort.rooms().size());
        CHECK(map.terrain_kinds()[map.terrain_at(crown)].name == "rug");
        CHECK(map.things()[0].room == map.room_at(crown));
        CHECK(message_of(validate(map)) == sound);
        map.set_ends(start, crown);
        CHECK(lock_fault(map) == no_fault);
    }
}

TEST_CASE("a map pasted into a blank one of its size is that map") {
    const TileMap fort = locked_bsp(3);
    TileMap map = blank(fort.size());
    CHECK(must(paste(map, fort, {}, Seed{1})) == Point{});
    CHECK(map == fort);
}

TEST_CASE("no step leads round a lock") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        TileMap map = locked_bsp(seed);
        CHECK(message_of(add_loops(map, {.least_detour = 2, .longest_tunnel = 12}, Seed{seed})) == sound);
        CHECK(message_of(carve_room(map, {.shape = Shape::round, .size = {6, 6}}, Seed{seed})) == sound);
        CHECK(message_of(remove_dead_ends(map, {}, Seed{seed})) == sound);
        CHECK(lock_fault(map) == no_fault);
        CHECK(message_of(validate(map)) == sound);
    }
}

TEST_CASE("a room that would join the floor before one lock to that behind the next is refused") {
    TileMapParts parts = parts_of({"#########",  //
                                   "#S0.+.1.#",  //
                                   "#.#####.#",  //
                                   "#######.#",  //
                                   "#.#####.#",  //
                                   "#G..+...#",  //
                                   "#########"});
    parts.doors[0].lock = 0;
    parts.doors[1].lock = 1;
    TileMap map = must(assemble(parts));
    CHECK(fails_with(carve_room(map, {.size = {1, 1}, .at = Point{1, 3}}, Seed{1}), ErrorCode::impossible,
                     "round the locked door"));
}

TEST_CASE("a door goes when the only way to join a piece is through its frame") {
    TileMap map = drawn({"#####",  //
                         "#S###",  //
                         "#+#.#",  //
                         "#G###",  //
                         "#####"});
    for (const int y : {1, 3}) REQUIRE(map.add_thing({.name = "statue", .position = {2, y}, .solid = true}));
    CHECK(must(connect(map, {}, Seed{1})) == 1);
    CHECK(map.doors().empty());
    CHECK(message_of(validate(map)) == sound);
}

TEST_CASE("a step that cannot be done says why, and changes nothing") {
    TileMap map = blank({16, 12});
    REQUIRE(stamp(map, shrine, {.at = Point{4, 3}}, Seed{1}));
    const TileMap before = map;
    const Seed seed{1};
    constexpr ErrorCode invalid = ErrorCode::invalid_argument;
    CHECK(fails_with(carve_room(map, {.shape = Shape::ring, .size = {8, 8}}, seed), invalid, "needs 9x9"));
    CHECK(fails_with(carve_room(map, {.size = {3, 3}, .at = Point{0, 1}}, seed), invalid, "not inside the border"));
    CHECK(fails_with(carve_room(map, {.size = {3, 3}, .at = Point{5, 5}}, seed), invalid, "would cover"));
    CHECK(fails_with(carve_room(map, {.size = {9, 9}}, seed), ErrorCode::impossible, "fits nowhere"));
    CHECK(fails_with(stamp(map, gatehouse, {.at = Point{0, 0}}, seed), invalid, "\"gatehouse\", 6x4 at 0,0"));
    CHECK(fails_with(stamp(map, {.name = "cell", .rows = {"###", "#.#", "###"}}, {}, seed), invalid, "no ? or +"));
    CHECK(fails_with(add_vaults(map, {.prefabs = {shrine}, .count = 9}, seed), ErrorCode::impossible, "0 of 9"));
    CHECK(fails_with(add_vaults(map, {}, seed), invalid, "no prefab"));
    CHECK(fails_with(paste(map, before, {.at = Point{1, 0}}, seed), invalid, "outside the map"));
    CHECK(fails_with(add_loops(map, {.longest_tunnel = 0}, seed), invalid, "longest_tunnel"));
    CHECK(fails_with(remove_dead_ends(map, {.percent = 101}, seed), invalid, "percent"));
    CHECK(map == before);
}

}  // namespace digging_test
