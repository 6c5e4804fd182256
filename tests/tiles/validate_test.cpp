#include "tile_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/validate.hpp>

namespace tile_validate_test {
using namespace warren;
using namespace tile_oracle;

TileMapParts two_rooms() {
    TileMapParts parts = parts_of({"###########",  //
                                   "#S.#####..#",  //
                                   "#..+...+.G#",  //
                                   "#0.#####..#",  //
                                   "###########"});
    parts.rooms = {{.area = {1, 1, 2, 3}}, {.area = {8, 1, 2, 3}}};
    parts.doors[1].lock = 0;
    return parts;
}

TEST_CASE("assemble works out what the doors join and what the locks shut") {
    const TileMap map = must(assemble(two_rooms()));
    CHECK(map.doors()[0] == TileDoor{{3, 2}, Direction::east, 0, 2});
    CHECK(map.doors()[1] == TileDoor{{7, 2}, Direction::west, 1, 2, 0});
    CHECK(map.locks()[0] == Lock{{{28, 29}}, 34});

    const RoomGraph graph = map.room_graph();
    REQUIRE(graph.node_count() == 3);
    CHECK(graph.node(1) == Area{{9, 2}, true});
    CHECK(graph.node(2) == Area{{4, 2}, false});
    CHECK(graph.ends(1) == Passage{1, 2});

    TileMapParts least = parts_of({"#####", "#S+G#", "#####"});
    least.rooms = {{.area = {1, 1, 1, 1}}, {.area = {3, 1, 1, 1}}};
    least.doors[0].lock = 0;
    least.keys = {{1, 1}};
    CHECK(any_fault(assemble(least)) == no_fault);
    least.doors.clear();
    CHECK(fails_with(assemble(least), ErrorCode::invalid_map, "2,1 is missing from the door list"));
    CHECK(fails_with(assemble({}), ErrorCode::invalid_map, "the start at 0,0 is outside"));
}

TEST_CASE("validate says what is wrong with a tile map, and where") {
    const auto says = [](const char* words, void (*edit)(TileMap&)) {
        TileMap map = must(assemble(two_rooms()));
        edit(map);
        CHECK(fails_with(validate(map), ErrorCode::invalid_map, words));
    };
    says("the border is open at 10,0", [](TileMap& map) { map[{10, 0}] = Tile::floor; });
    says("the tile at 5,1 is not wall", [](TileMap& map) { map[{5, 1}] = Tile{9}; });
    says("the start at 3,2 is not on floor", [](TileMap& map) { map.set_ends({3, 2}, map.goal()); });
    says("has been moved from", [](TileMap& map) { const TileMap taken = std::move(map); });
    says("door at 3,2 must have wall on two opposite", [](TileMap& map) { map[{4, 2}] = Tile::wall; });
    says("door at 5,2 is missing", [](TileMap& map) { map[{5, 2}] = Tile::door; });
    says("listed at 3,2, where there is none", [](TileMap& map) { map[{3, 2}] = Tile::floor; });
    says("listed twice", [](TileMap& map) { map.doors().push_back(map.doors()[0]); });
    says("faces east from area 0 to area 2", [](TileMap& map) { map.doors()[0].to = 1; });
    says("opening at 3,1", [](TileMap& map) {
        map.doors().erase(map.doors().begin());
        map.fill({3, 1, 1, 2}, Tile::floor);
    });
    says("is not floor at 2,1", [](TileMap& map) { map[{2, 1}] = Tile::wall; });
    says("overlaps a room at 1,1", [](TileMap& map) { map.rooms()[1].area = {1, 1, 2, 3}; });
    says("reaches outside", [](TileMap& map) { map.rooms()[1].area.width = INT32_MAX; });
    says("has no floor", [](TileMap& map) {
        map.rooms().push_back({.area = {4, 3, 1, 1}});
        link_doors(map).value();
    });
    says("disagree on its lock", [](TileMap& map) { map.doors()[0].lock = 0; });
    says("has lock 4, which has no key", [](TileMap& map) { map.doors()[0].lock = 4; });
    says("without a secret door", [](TileMap& map) { map.doors()[0].secret = true; });
    says("cannot be reached before its lock", [](TileMap& map) { map.set_locks({{{{28, 29}}, 19}}); });
    says("key 0 at 7,2 is not on floor", [](TileMap& map) { map.set_locks({{{{28, 29}}, 29}}); });
}

TEST_CASE("validate asks as much of a tile map as it is told to") {
    const TileMapParts island = parts_of({"######", "#SG#.#", "######"});
    CHECK(fails_with(assemble(island), ErrorCode::invalid_map, "the floor at 4,1 cannot be reached"));
    CHECK(assemble(island, Soundness::winnable).has_value());
    const TileMapParts cut_off = parts_of({"S#G"});
    CHECK(fails_with(assemble(cut_off, Soundness::winnable), ErrorCode::invalid_map, "the goal at 2,0 cannot"));
    CHECK(assemble(cut_off, Soundness::consistent).has_value());
}

TEST_CASE("link_doors follows edits, and leaves the map alone when it cannot") {
    TileMap map = must(assemble(two_rooms()));
    map[{5, 2}] = Tile::door;
    REQUIRE(link_doors(map).has_value());
    CHECK(any_fault(map) == no_fault);
    CHECK(map.doors()[2] == TileDoor{{5, 2}, Direction::east, 2, 3});
    map[{5, 2}] = Tile::floor;
    REQUIRE(link_doors(map).has_value());
    CHECK(map == must(assemble(two_rooms())));

    map[{4, 2}] = Tile::door;
    map.rooms()[1].area.x = 2;
    const TileMap before = map;
    CHECK(fails_with(link_doors(map), ErrorCode::invalid_map, "overlaps a room at 2,1"));
    CHECK(map == before);
}

void corrupt(TileMap& map, Rng& rng) {
    const auto number = [&] {
        const std::array<int, 4> wild{INT32_MIN, -1, 1 << 28, INT32_MAX};
        return rng.chance(20) ? rng.pick(wild) : rng.between(0, 30);
    };
    const auto point = [&] { return Point{number(), number()}; };
    const auto tile = [&] { return rng.chance(20) ? static_cast<Index>(number()) : rng.below(node_count(map)); };
    TileDoor& door = rng.pick(map.doors());
    TileRoom& room = rng.pick(map.rooms());
    Vector<Lock> locks{map.locks().begin(), map.locks().end()};
    const Index spot = rng.below(node_count(map));
    switch (rng.below(14)) {
        case 0: door.position = point(); break;
        case 1: door.facing = static_cast<Direction>(rng.below(256)); break;
        case 2: door.from = static_cast<Index>(number()); break;
        case 3: door.lock = static_cast<Index>(number()) / 16; break;
        case 4: room.area = {number(), number(), number(), number()}; break;
        case 5: room.annexes.push_back({number(), number(), number(), number()}); break;
        case 6: room.shaped = true; break;
        case 7: map.set_ends(point(), map.goal()); break;
        case 11: door.width = number(); break;
        case 8: locks[0].key = tile(); break;
        case 9: locks[0].passages.push_back({tile(), tile()}); break;
        case 10: locks[0].passages[0].from = tile(); break;
        default: map.tiles()[spot] = static_cast<Tile>(rng.below(4));
    }
    map.set_locks(locks);
}

TEST_CASE("validate is safe on corrupted tile maps, and passes only those that the oracle does") {
    TileMap sound = must(generate(Bsp{.size = {30, 20}, .rooms = 6}, Seed{1}));
    REQUIRE(add_locks(sound, {.count = 1}, Seed{1}).has_value());
    Rng rng{Seed{9}};
    int passed = 0;
    for (int round = 0; round < 3000; ++round) {
        TileMap map = sound;
        for (int edits = 1 + round % 3; edits > 0; --edits) corrupt(map, rng);
        if (round % 2 == 0) static_cast<void>(link_doors(map));
        if (!validate(map)) continue;
        ++passed;
        if (!map.arches().empty()) continue;  // The oracle knows only doors.
        if (!any_fault(map).empty()) FAIL(round << ": " << any_fault(map));
    }
    CHECK(passed > 100);
    CHECK(passed < 1500);
}

}  // namespace tile_validate_test
