#include "documents.hpp"

#include <warren/tiles/edit.hpp>

#include <cmath>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

namespace saving_test {
using namespace warren;
using namespace documents;

/// What `write_json` makes of the map. A refusal must have written nothing, and all else must open.
template <class Map>
Result<Map> saved(const Map& map, const Metadata& metadata = {}) {
    std::ostringstream out;
    const Result<void> written = write_json(out, map, metadata);
    if (written) return std::get<Map>(must(read_json(out.str())).map);
    CHECK(out.str().empty());
    return written.error();
}

TEST_CASE("a level of version 1 keeps its terrain, things, names and wide doors") {
    const Document document = sample("level");
    const auto& map = std::get<TileMap>(document.map);
    CHECK(message_of(validate(map)) == "no error");
    CHECK(map.terrain_kinds()[map.terrain_at({6, 1})] == Terrain{"lava", true});
    CHECK((map.is_open({2, 2}) && !map.is_transparent({2, 2}) && !map.is_open({1, 3})));
    CHECK(map.doors()[0].area() == Rect{4, 1, 1, 2});
    CHECK(map.arches().size() == 2);
    CHECK(map.rooms()[0].name == "gate");
    CHECK(map.rooms()[1].role == Role::boss);
    CHECK(map.rooms()[1].role_name == "lair");
    CHECK(map.rooms()[1].prefab == PrefabPlacement{"crypt", {4, 0}, 1, true});
    CHECK(map.things()[0].properties == Properties{{"health", 7}, {"speed", 2.0}, {"asleep", true}, {"says", "boo"}});
    CHECK(document.metadata.role_names.empty());
    CHECK(document.metadata.steps == R"([{"step":"things","name":"goblin","count":1}])");
    CHECK(document.metadata.own_fields.at("rooms[2]").at("loot").text == R"(["rope",3])");
    CHECK(nlohmann::json::parse(json_of(document)) == nlohmann::json::parse(sample_text("level")));
    CHECK(must(read_json(replaced(sample_text("level"), R"("facing": "east", )", ""))) == document);
    CHECK(ends_of(document.map) == Passage{12, 41});
}

TEST_CASE("faulty terrain and things are refused with their field") {
    const auto says = [](std::string_view old, std::string_view with, std::string_view cause) {
        CHECK(is_refused(read_json(replaced(sample_text("level"), old, with)), cause));
    };
    says("0,0,0,0,0,0,1", "0,0,0,0,0,0,3", "terrain.cells[17] is 3, but the number of kinds is 3");
    says("0,0,0,0,0,0,1", "0,0,0,0,0,0,-1", "terrain.cells[17] is not the number of a kind");
    says("0,0,0,0,0,0,1", "1", "terrain.cells has 71 numbers, but the map has 77 tiles");
    says(R"("none")", R"("none", "blocks": true)", "terrain.kinds[0] must be");
    says(R"("fog")", R"("lava")", "terrain.kinds[2] has the name of kind 1");
    says(R"("x": 3, "y": 3)", R"("x": 2147483647, "y": 3)", "things[0] cannot be added");
    says(R"("room": 0)", R"("room": 3)", "things[1].room is 3");
    says(R"({"holds": ["book"]})", "3", "things[1].properties is 3 but must be an object");
    says(R"("turns": 1)", R"("turns": 4)", "rooms[1].turns is 4");
    says(R"("width": 2, "from")", R"("width": 3, "from")", "listed at 4,3, where there is none");
}

TEST_CASE("a field of the user's is kept in every object of every sample") {
    for (const std::string& name : sample_names()) {
        CAPTURE(name);
        nlohmann::json tree = nlohmann::json::parse(json_of(sample(name)));
        const nlohmann::json leaves = tree.flatten();
        for (const auto& leaf : leaves.items()) {
            const auto holder = nlohmann::json::json_pointer{leaf.key()}.parent_pointer();
            if (tree[holder].is_object()) tree[holder][markup] = {holder.to_string(), 0.5, {{"doors", {1, 2}}}};
        }
        const Document document = must(read_json(tree.dump(1)));
        CHECK(nlohmann::json::parse(json_of(document)) == tree);
        CHECK(must(read_json(json_of(document))) == document);
    }
    const std::string own = R"("id":123456789012345678901234567890,"terrain":{"cells":[1,2,"x"],"a":2.0})";
    const std::string maze = replaced(sample_text("minimal-maze"), R"("kind")", own + R"(,"kind")");
    CHECK(occurrences(json_of(must(read_json(maze))), own) == 1);
}

TEST_CASE("own fields stay with their door or thing when others go") {
    Document document = sample("level");
    document.metadata.own_fields["doors[6,3]"]["creaks"] = {"true"};
    auto& map = std::get<TileMap>(document.map);
    map.fill({4, 1, 1, 2}, Tile::floor);
    map.remove_thing(0);
    const nlohmann::json tree = nlohmann::json::parse(json_of(document));
    CHECK(tree["doors"][0].contains("creaks"));
    CHECK(tree["things"][0].contains("note"));
}

TEST_CASE("a level saves and loads with any one tile dug, built or made a door") {
    const auto level = sample_map<TileMap>("level");
    for_each_point(level.size(), [&](Point at) {
        for (const Tile tile : {Tile::wall, Tile::floor, Tile::door}) {
            if (level[at] == tile) continue;
            CAPTURE(at.x, at.y, symbol(tile));
            TileMap plain = level;
            plain[at] = tile;
            TileMap edited = level;
            REQUIRE(set_tile(edited, at, tile));
            CHECK(must(saved(plain)) == edited);
        }
    });
}

TEST_CASE("a level whose start is under a solid thing comes back as it was") {
    auto map = sample_map<TileMap>("level");
    REQUIRE(map.add_thing({.name = "hero", .position = map.start(), .size = {3, 1}, .solid = true}));
    CHECK(must(saved(map)) == map);
}

TEST_CASE("a room map saves with its distances measured anew, and none where no way leads") {
    auto map = sample_map<RoomMap>("minimal-rooms");
    map.set_ends(map.boss_id(), map.start_id());
    map.add_room({50, 50});
    const RoomMap loaded = must(saved(map));
    CHECK((start_of(loaded) == 1 && goal_of(loaded) == 0));
    CHECK((loaded.start().distance == 0 && loaded.boss().distance == 1 && !loaded.room(2).has_distance()));
    CHECK(occurrences(json_of({map}), "distance") == 2);
    CHECK(!sample_map<RoomMap>("island-rooms").room(2).has_distance());
    CHECK(fails_with(map.set_ends(0, 3), ErrorCode::invalid_argument, "rooms: the goal 3 is outside the map"));
}

template <class Map>
void refuses(std::string_view name, std::string_view cause, const std::function<void(Map&)>& edit) {
    auto map = sample_map<Map>(name);
    edit(map);
    CAPTURE(cause);
    CHECK(message_of(saved(map)).find(cause) != std::string::npos);
}

TEST_CASE("a map that would not open again is not written") {
    const auto move_from = [](auto& map) { const auto taken = std::move(map); };
    refuses<TileMap>("level", "moved from", move_from);
    refuses<TileMap>("level", "is not on floor", [](TileMap& map) { map.fill({0, 0, 11, 7}, Tile::wall); });
    refuses<TileMap>("level", "overlaps", [](TileMap& map) { map.rooms().push_back(map.rooms()[0]); });
    refuses<TileMap>("level", "not wall, floor or door", [](TileMap& map) { map[{0, 0}] = Tile{200}; });
    refuses<TileMap>("level", "which has no key", [](TileMap& map) { map.set_locks({}); });
    refuses<TileMap>("level", "names room 0", [](TileMap& map) { map.rooms().clear(); });
    refuses<TileMap>("level", "not UTF-8", [](TileMap& map) { map.rooms()[0].name = "caf\xE9"; });
    refuses<TileMap>("level", "finite", [](TileMap& map) { map.thing_properties(0).set("speed", std::nan("")); });
    refuses<TileMap>("level", "uses that name",
                     [](TileMap& map) { must(map.add_thing({.own_fields = R"({"x":1})"})); });

    refuses<RoomMap>("rooms", "has no room", move_from);
    refuses<RoomMap>("rooms", "overlaps", [](RoomMap& map) { map.add_room({0, 0}); });
    refuses<RoomMap>("rooms", "is in pieces", [](RoomMap& map) { map.add_annex(0, {50, 50}); });
    refuses<RoomMap>("rooms", "is not there", [](RoomMap& map) { map.room(0).set_door(Direction::north, 99); });
    refuses<RoomMap>("minimal-rooms", "1023 annexes", [](RoomMap& map) {
        for (int y = 1; y <= 1024; ++y) map.add_annex(0, {0, y});
    });

    using Squares = Maze<SquareCells>;
    refuses<Squares>("maze", "moved from", move_from);
    refuses<Squares>("maze", "there is no door", [](Squares& maze) { maze.close({1, 0}, Direction::east); });
    refuses<Squares>("maze", "walled up from the other side", [](Squares& maze) { maze.masks()[0] = 0; });
    refuses<Maze<AdaptedCells>>("masked-maze", "moved from", move_from);
}

TEST_CASE("metadata that would not open again is not written") {
    const auto map = sample_map<TileMap>("level");
    const auto with_field = [&](const std::string& path, const std::string& name, const std::string& text) {
        Metadata metadata;
        metadata.own_fields[path][name].text = text;
        return message_of(saved(map, metadata));
    };
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK(with_field("rooms[0]", "a", nested(29)) == "no error");
    CHECK(occurrences(with_field("rooms[0]", "a", nested(30)), "32 levels") == 1);
    CHECK(with_field("terrain.kinds[1]", "a", nested(28)) == "no error");
    CHECK(occurrences(with_field("terrain.kinds[1]", "a", nested(29)), "32 levels") == 1);
    CHECK(occurrences(with_field("rooms[0]", "shaped", "1"), "uses that name") == 1);
    CHECK(occurrences(with_field("", "a", "1,\"b\":2"), "is not JSON") == 1);
    CHECK(!saved(map, {.options = {{"deep", JsonText{nested(31)}}}}));
    CHECK(!saved(map, {.options = {{"\xFE", 1}, {"\xFF", 2}}}));
    CHECK(!saved(map, {.steps = "{}"}));
}

TEST_CASE("floors are saved whole, one a line") {
    Vector<TileMap> floors{sample_map<TileMap>("level"), sample_map<TileMap>("tiles")};
    std::ostringstream out;
    REQUIRE(write_floors(out, floors, {.steps = "[\n]"}));
    CHECK(occurrences(out.str(), "\n") == 2);
    for (const std::string& bytes : saved_otherwise(out.str())) CHECK(must(read_floors(bytes)) == floors);
    CHECK(is_refused(read_floors(out.str() + "\n" + sample_text("maze")), "line 4: it is not of the kind tiles"));
    CHECK(is_refused(read_floors(out.str().substr(0, out.str().size() - 9)), "line 2: the document is cut off"));
    CHECK(is_refused(read_floors("\n"), "empty"));

    out.str("");
    floors.emplace_back();
    CHECK(fails_with(write_floors(out, floors), ErrorCode::invalid_map, "floor 2: "));
    CHECK(out.str().empty());

    const std::vector<Document> mixed{sample("maze"), sample("rooms")};
    REQUIRE(write_documents(out, mixed));
    CHECK(must(read_documents(out.str())) == mixed);
    CHECK(must(read_documents(sample_text("maze") + sample_text("rooms"))) == mixed);
}

TEST_CASE("a game's own values under names that 1.0.0 skipped are kept") {
    const std::string stored = R"({"format":"warren","version":1,"kind":"tiles","width":5,"height":3,
        "tiles":["#####","#.+.#","#####"],"start":[1,1],"goal":[3,1],"steps":42,"terrain":{"cells":[1,2]},
        "things":[{"id":"rope"}],"doors":[{"x":2,"y":1,"width":1.5}],
        "rooms":[{"x":1,"y":1,"width":1,"height":1,"name":{"en":"Hall"},"prefab":"hall_a","turns":"any"}]})";
    Document document = must(read_json(stored));
    std::ostringstream again;
    REQUIRE(write_json(again, document));
    const auto written = nlohmann::json::parse(again.str());
    for (const char* path :
         {"/steps", "/terrain", "/things", "/doors/0/width", "/rooms/0/name", "/rooms/0/prefab", "/rooms/0/turns"}) {
        const nlohmann::json::json_pointer field{path};
        CHECK(written.at(field) == nlohmann::json::parse(stored).at(field));
    }
    REQUIRE(std::get<TileMap>(document.map).add_thing({.name = "coin", .position = {1, 1}}));
    CHECK(fails_with(write_json(again, document), ErrorCode::invalid_argument, "things"));
}

}  // namespace saving_test
