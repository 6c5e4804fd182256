#include "level_oracles.hpp"

#include <warren/tiles/caves.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/patches.hpp>

#include <cmath>
#include <map>

namespace lakes_test {
using namespace warren;
using namespace level_oracle;

/// By terrain, the percentage of the floor that has it.
std::map<std::string, double> shares_of(const TileMap& map) {
    const auto floor = static_cast<double>(std::count(map.tiles().begin(), map.tiles().end(), Tile::floor));
    std::map<std::string, double> shares;
    for_each_point(map.size(), [&](Point at) {
        if (map[at] == Tile::floor) shares[terrain_name(map, at)] += 100 / floor;
    });
    return shares;
}

std::string flooding_fault(const TileMap& before, const TileMap& after) {
    std::string found;
    for_each_point(before.size(), [&](Point at) {
        if (after.is_open(at) && !before.is_open(at)) found = "a new way was opened";
        if (after[at] != before[at] && !after.is_blocked(at)) found = "a tile changed outside a lake";
        if (after[at] != Tile::floor && after.terrain_at(at) != no_terrain) found = "terrain is not on floor";
        const Index room = after.room_at(at);
        if (room != no_index && after.rooms()[room].role != Role::normal && after.is_blocked(at))
            found = "a lair is blocked";
    });
    for (const Lock& lock : after.locks()) {
        if (after.terrain_at(after.position(lock.key)) != no_terrain) found = "a key is under terrain";
    }
    return found;
}

TEST_CASE("lakes cover their share, cut off no floor, and lead round no lock") {
    int bridged = 0;
    int dug = 0;
    for (std::uint64_t number = 0; number < 18; ++number) {
        CAPTURE(number);
        const Seed seed{number};
        const auto locks = static_cast<Index>(number % 2);
        const int percent = 5 + 3 * static_cast<int>(number);
        TileMap map = some_map(number);
        REQUIRE(message_of(add_locks(map, {.count = static_cast<int>(locks)}, seed)) == "no error");
        const TileMap before = map;
        REQUIRE(message_of(add_lakes(map, {.percent = percent}, seed)) == "no error");
        CHECK(level_fault(map, locks) + flooding_fault(before, map) == no_fault);
        std::map<std::string, double> shares = shares_of(map);
        CHECK(std::abs(100 - shares["none"] - percent) < 2.5);
        CHECK(shares["deep water"] + shares["lava"] + shares["chasm"] > 0);
        bridged += shares["bridge"] > 0 ? 1 : 0;
        dug += text_of(map) != text_of(before) ? 1 : 0;
    }
    CHECK(bridged > 5);
    CHECK(dug > 5);
}

TEST_CASE("on a small map, lakes and their shores are within four tiles of their share") {
    for (std::uint64_t number = 0; number < 60; ++number) {
        CAPTURE(number);
        TileMap map = must(generate(Caves{.size = {24, 16}}, Seed{number}));
        const int percent = 1 + static_cast<int>(number % 30);
        REQUIRE(message_of(add_lakes(map, {.percent = percent}, Seed{number})) == "no error");
        const auto floor = std::count(map.tiles().begin(), map.tiles().end(), Tile::floor);
        const auto dry = std::count(map.terrain_cells().begin(), map.terrain_cells().end(), no_terrain);
        CHECK(std::abs(map.size().area() - dry - (floor * percent + 50) / 100) <= 4);
        CHECK(level_fault(map, 0) == no_fault);
    }
}

TEST_CASE("a lake across a hall gets one straight bridge, or is left out") {
    TileMap hall{Grid<Tile>{{40, 7}}};
    hall.fill({1, 1, 38, 5}, Tile::floor);
    hall.set_ends({1, 3}, {38, 3});
    const LakeOptions chasm{
        .percent = 30, .kinds = {{{"chasm", true}}}, .smallest = 57, .largest = 57, .breaks_walls = false};
    for (std::uint64_t number = 0; number < 5; ++number) {
        TileMap map = hall;
        REQUIRE(message_of(add_lakes(map, chasm, Seed{number})) == "no error");
        CHECK(level_fault(map, 0) == no_fault);
        CHECK(text_of(map) == text_of(hall));
        CHECK(shares_of(map)["bridge"] > 0);

        map = hall;
        LakeOptions unbridged = chasm;
        unbridged.smallest = 4;
        unbridged.bridge = {};
        REQUIRE(message_of(add_lakes(map, unbridged, Seed{number})) == "no error");
        CHECK(level_fault(map, 0) == no_fault);
        CHECK(shares_of(map).size() == 2);
    }
}

TEST_CASE("patches change no tile, and keep off other terrain and things") {
    for (std::uint64_t number = 0; number < 6; ++number) {
        CAPTURE(number);
        const Seed seed{number};
        TileMap map = some_map(number);
        const Point altar = map.start() + Direction::north;
        must(map.add_thing({.name = "altar", .position = altar}));
        const TileMap before = map;
        REQUIRE(message_of(add_patches(map, {.percent = 40}, seed)) == "no error");
        const double grass = shares_of(map)["grass"];
        CHECK(std::abs(grass - 40) < 1);
        REQUIRE(message_of(add_patches(map, {.terrain = {"boulders", true}, .percent = 5}, seed)) == "no error");
        CHECK(shares_of(map)["grass"] == grass);
        CHECK(text_of(map) == text_of(before));
        CHECK(map.terrain_at(altar) == no_terrain);
        CHECK(level_fault(map, 0) + flooding_fault(before, map) == no_fault);
    }
}

TEST_CASE("lakes and patches that cannot be made say why, and leave the map as it was") {
    const TileMap before = drawn({"#########", "#S.....G#", "#########"});
    TileMap map = before;
    const auto refuses = [&](const LakeOptions& options, ErrorCode code, std::string_view words) {
        return fails_with(add_lakes(map, options, Seed{}), code, words);
    };
    CHECK(refuses({.percent = 100, .smallest = 1}, ErrorCode::impossible,
                  "100 percent of the floor is asked for, but only 71"));
    CHECK(refuses({.percent = 101}, ErrorCode::invalid_argument, "lakes: percent is 101"));
    CHECK(refuses({.kinds = {{}}}, ErrorCode::invalid_argument, "needs a name"));
    CHECK(refuses({.kinds = {{{"tar"}, {"ice", true}}}}, ErrorCode::invalid_argument,
                  "the shore, \"ice\", must not block"));
    CHECK(refuses({.smallest = 9, .largest = 8}, ErrorCode::invalid_argument, "largest is 8"));
    CHECK(fails_with(add_patches(map, {.terrain = {"rock", true}, .percent = 50}, Seed{}), ErrorCode::impossible,
                     "patches of \"rock\": 50 percent"));
    CHECK(map == before);
    TileMap blank{Grid<Tile>{{9, 9}}};
    CHECK(add_lakes(blank, {}, Seed{}));
    CHECK_FALSE(blank.has_terrain());
}

}  // namespace lakes_test
