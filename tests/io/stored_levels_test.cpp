// What release 1.1.0 wrote with each generator and step that it added. tests/cli makes the same files again.
#include "documents.hpp"

#include <warren/io/read_flow.hpp>
#include <warren/maze/fingerprint.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/validate.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace stored_levels_test {
using namespace warren;
using namespace documents;

std::string stored(const std::string& name) { return file_bytes("io/documents/1.1.0/" + name); }

/// It has to be written again with every field that it had.
template <class Map = TileMap>
Map opened(const std::string& name) {
    const std::string text = stored(name);
    const Document document = must(read_json(text));
    CHECK(nlohmann::json::parse(json_of(document)) == nlohmann::json::parse(text));
    CHECK(document.metadata.seed == "7");
    CHECK(message_of(validate(std::get<Map>(document.map))) == "no error");
    return std::get<Map>(document.map);
}

const Terrain& terrain_at(const TileMap& map, Point at) { return map.terrain_kinds()[map.terrain_at(at)]; }

std::ptrdiff_t secret_doors(const TileMap& map) {
    return std::count_if(map.doors().begin(), map.doors().end(), [](const TileDoor& door) { return door.secret; });
}

TEST_CASE("a stored dungeon keeps its lake, vault, lock and secret door") {
    const TileMap map = opened("dungeon.json");
    CHECK((map.start() == Point{5, 18} && map.goal() == Point{22, 8}));
    CHECK((map.rooms()[3].name == "chapel" && map.rooms()[3].role == Role::boss));
    CHECK(map.rooms()[4].prefab == PrefabPlacement{"shrine", {2, 11}});
    CHECK(map.things()[0] == Thing{.name = "relic", .position = {4, 12}, .room = 4});
    CHECK((terrain_at(map, {19, 13}) == Terrain{"chasm", true} && terrain_at(map, {23, 14}).name == "bridge"));
    CHECK((map.position(map.locks()[0].key) == Point{11, 10} && secret_doors(map) == 1));
    CHECK(fingerprint(map) == 898186287406891499U);
}

TEST_CASE("a stored level that was dug in steps keeps its rooms and tunnels") {
    const TileMap map = opened("dug.json");
    REQUIRE(map.rooms().size() == 3);
    CHECK((map.rooms()[0].name == "nave" && map.rooms()[0].role_name == "chapel"));
    CHECK(map.rooms()[1].prefab == PrefabPlacement{"hoard", {6, 10}});
    CHECK(map.rooms()[2].prefab == PrefabPlacement{"pen", {6, 14}});
    CHECK((map.start() == Point{29, 3} && map.goal() == Point{8, 16} && map.doors().size() == 4));
    CHECK(fingerprint(map) == 4281547619836811035U);
}

TEST_CASE("a stored cave keeps all that it was furnished with") {
    const TileMap map = opened("furnished.json");
    CHECK((map.rooms()[0].name == "chamber" && map.start() == Point{33, 4} && map.goal() == Point{8, 10}));
    CHECK((terrain_at(map, {35, 17}) == Terrain{"tar", true} && terrain_at(map, {32, 18}).name == "mud"));
    CHECK(terrain_at(map, {8, 8}).name == "moss");
    CHECK((map.position(map.locks()[0].key) == Point{31, 18} && secret_doors(map) == 1));
    REQUIRE(map.things().size() == 2);
    for (const Thing& troll : map.things()) {
        CHECK((troll.name == "troll" && troll.properties == Properties{{"health", 30}}));
        CHECK(map.rooms()[troll.room].role_name == "den");
    }
    CHECK(fingerprint(map) == 13753262160598806229U);
}

TEST_CASE("a stored map from a sample keeps its terrain") {
    const TileMap map = opened("sampled.json");
    CHECK((map.size() == Size{20, 12} && map.rooms().empty() && terrain_at(map, {6, 1}).name == "water"));
    CHECK(fingerprint(map) == 11185892811989768222U);
}

TEST_CASE("a stored flow gives its stored map, with wide doors and named keys") {
    const TileMap map = opened("flow.json");
    CHECK((map.rooms()[1].name == "well" && map.rooms()[3].role == Role::secret));
    CHECK(map.rooms()[5].prefab == PrefabPlacement{"lane", {11, 15}, 1});
    CHECK(std::all_of(map.doors().begin(), map.doors().end(), [](const TileDoor& door) { return door.width == 2; }));
    CHECK(map.things()[0].properties == Properties{{"name", "red"}, {"lock", 0}, {"shortcut", true}});
    CHECK(fingerprint(map) == 3572704700743095147U);
    CHECK(must(generate(must(read_flow(stored("inputs/flow.json"))), Seed{7})) == map);
}

TEST_CASE("stored side locks keep their keys, in a maze and among prefabs") {
    const auto maze = opened<Maze<SquareCells>>("maze.json");
    CHECK((maze.start() == Point{3, 2} && maze.openings().size() == 1));
    CHECK(maze.locks()[1] == Lock{{{13, 6}}, 11});
    CHECK(fingerprint(maze) == 2384327632600541777U);

    const TileMap map = opened("lattice.json");
    CHECK((map.rooms()[1].role_name == "shop" && map.rooms()[1].prefab == PrefabPlacement{"stall", {16, 4}}));
    CHECK(map.things()[0] == Thing{.name = "keeper", .position = {17, 5}, .solid = true, .room = 1});
    CHECK(map.position(map.locks()[0].key) == Point{10, 2});
    CHECK(fingerprint(map) == 2691157946270196074U);
}

TEST_CASE("stored floors keep their stairs") {
    const Vector<TileMap> floors = must(read_floors(stored("floors.jsonl")));
    REQUIRE(floors.size() == 3);
    CHECK((floors[0].goal() == Point{12, 8} && floors[1].start() == Point{12, 8}));
    CHECK((floors[1].goal() == Point{20, 13} && floors[2].start() == Point{20, 13}));
    Fingerprint all;
    for (std::size_t rats = 1; const TileMap& floor : floors) {
        CHECK(floor.things().size() == rats++);
        all.add(fingerprint(floor));
    }
    CHECK(all.value() == 738071444719122745U);
}

}  // namespace stored_levels_test
