#include "documents.hpp"

#include <warren/search/path.hpp>

#include <string>

namespace read_json_test {
using namespace warren;
using namespace documents;

/// The sample with one change.
Result<Document> edited(std::string_view name, std::string_view old, std::string_view with) {
    return read_json(replaced(sample_text(name), old, with));
}

TEST_CASE("the minimal documents open") {
    const auto maze = sample_map<Maze<SquareCells>>("minimal-maze");
    CHECK(maze.doors({0, 0}) == DoorMask::east_south);
    CHECK(maze.goal() == Point{1, 1});

    const auto rooms = sample_map<RoomMap>("minimal-rooms");
    CHECK(rooms.doors() == Vector<Door>{{.facing = Direction::east, .from = 0, .to = 1, .lock = 0}});
    CHECK(rooms.locks()[0] == Lock{{{0, 1}}, 0});

    const auto tiles = sample_map<TileMap>("minimal-tiles");
    CHECK(tiles.doors() == Vector<TileDoor>{{{2, 1}, Direction::east, 0, 1, 0, false}});
    CHECK(tiles.locks()[0] == Lock{{{6, 7}}, 6});
    CHECK(message_of(validate(tiles)) == "no error");
}

TEST_CASE("a maze of version 1 keeps its openings, lock and options") {
    const Document document = sample("maze");
    const auto& maze = std::get<Maze<SquareCells>>(document.map);
    CHECK(std::vector(maze.openings().begin(), maze.openings().end()) == std::vector<Opening>{{0, 0}, {5, 2}});
    CHECK(maze.locks()[0] == Lock{{{1, 2}}, 4});
    CHECK(document.metadata.seed == "18446744073709551615");
    const Metadata expected{.options = {{"braid", 0},
                                        {"mask", JsonText{"null"}},
                                        {"share", JsonText{"0.25"}},
                                        {"size", "3x2"},
                                        {"window", JsonText{"[-5,7]"}},
                                        {"wrap", false}}};
    CHECK(document.metadata.options == expected.options);
}

TEST_CASE("a room map of version 1 keeps its large and secret rooms and its role names") {
    const Document document = sample("rooms");
    const auto& map = std::get<RoomMap>(document.map);
    CHECK(map.annexes(1)[0].through(Direction::west) == 2);
    CHECK(map.room(2).role == Role::normal);
    CHECK(map.room(3).role == Role::boss);
    CHECK(map.room(4).role == Role::secret);
    CHECK(document.metadata.role_names == std::vector<std::string>{"", "", "<shop> \"x\"", "dragon", ""});
    CHECK(document.metadata.seed == "\"caf\xC3\xA9\" <b>&");
    CHECK(message_of(validate(map)) == "no error");
}

TEST_CASE("a tile map of version 1 keeps its rooms and doors") {
    const auto map = sample_map<TileMap>("tiles");
    CHECK(map.rooms()[0].shaped);
    CHECK(map.rooms()[1] == TileRoom{{8, 1, 2, 2}, {{9, 3, 1, 1}}, Role::boss, false});
    CHECK(map.doors()[2].secret);
    CHECK(message_of(validate(map)) == "no error");
}

TEST_CASE("mazes of version 1 keep their cells") {
    CHECK(sample_map<Maze<HexCells>>("hex-maze").topology().size() == Size{4, 3});
    CHECK(sample_map<Maze<TriangleCells>>("triangle-maze").goal() == Point{4, 1});
    CHECK(sample_map<Maze<PolarCells>>("polar-maze").cell_count() == 1 + 6 + 12);

    const auto adapted = [](std::string_view name) { return sample_map<Maze<AdaptedCells>>(name); };
    CHECK(spec_of(adapted("wrapped-maze").topology()) ==
          CellsSpec{.shape = CellShape::hex, .size = {4, 3}, .wrap = Wrap::both});
    CHECK(adapted("layered-maze").locks()[0] == Lock{{{4, 10}}, 4});
    CHECK(spec_of(adapted("masked-maze").topology()).maze_per_piece);
    CHECK(adapted("masked-polar-maze").cell_count() == 1 + 5 + 6);
}

TEST_CASE("what follows from the rest of a document may be left out") {
    const auto without = [](std::string_view name, std::initializer_list<const char*> fields) {
        nlohmann::json tree = nlohmann::json::parse(sample_text(name));
        tree.erase("locks");
        for (const char* list : {"rooms", "doors"}) {
            for (nlohmann::json& item : tree[list]) {
                for (const char* field : fields) item.erase(field);
            }
        }
        return must(read_json(tree.dump()));
    };
    CHECK(without("rooms", {"id", "distance", "facing", "secret"}) == sample("rooms"));
    CHECK(without("tiles", {"id", "facing", "from", "to"}) == sample("tiles"));
}

TEST_CASE("a document opens however it was saved") {
    const std::string text = sample_text("tiles");
    for (const std::string& bytes : saved_otherwise(text)) CHECK(must(read_json(bytes)) == sample("tiles"));
    CHECK(must(edited("tiles", R"("width": 11)", R"("later": {"doors": [1, [2]]}, "width": 11.0)")).map ==
          sample("tiles").map);
    CHECK(must(read_json(utf16(replaced(text, "by hand", "caf\xE9")))).metadata.algorithm == "caf\xC3\xA9");
}

TEST_CASE("a document that is cut off anywhere says so") {
    for (const char* name : {"maze", "minimal-tiles"}) {
        const std::string text = sample_text(name);
        for (std::size_t length = 1; length + 1 < text.size(); ++length) {
            CAPTURE(length);
            REQUIRE(is_refused(read_json(text.substr(0, length)), "cut off"));
        }
    }
}

TEST_CASE("what is no document is refused") {
    CHECK(is_refused(read_json(" \n"), "empty"));
    CHECK(is_refused(read_json("[1]"), "not a warren document"));
    CHECK(is_refused(read_json("{\n\"a\": x}"), "line 2, column 6"));
    CHECK(is_refused(read_json(sample_text("maze") + sample_text("maze")), "only one"));
    CHECK(is_refused(edited("maze", "by hand", "caf\xE9"), "UTF-8"));
    CHECK(is_refused(read_json(utf16("{}") + "x"), "cut off"));
    CHECK(is_refused(read_json("\xFF\xFE\x01\xD8" + utf16("{}").substr(2)), "json: "));
    CHECK(fails_with(read_json(std::string(1'000'000, '[')), ErrorCode::too_large, "32 levels"));
}

TEST_CASE("a map that was written by hand may leave out both its format and its version") {
    const std::string heading = R"("format":"warren","version":1,)";
    for (const char* name : {"maze", "rooms", "level"}) {
        const std::string text = json_of(sample(name));
        CHECK(must(read_json(replaced(text, heading, ""))) == sample(name));
        CHECK(is_refused(read_json(replaced(text, heading, R"("version":1,)")), R"(it lacks "format": "warren")"));
        CHECK(is_refused(read_json(replaced(text, heading, R"("format":"warren",)")), "version is missing"));
    }
    CHECK(is_refused(read_json(R"({"kind": "tiles", "algorithm": "caves"})"), "not a warren document"));
}

TEST_CASE("a newer version is refused as that, whatever else it holds") {
    CHECK(is_refused(read_json(R"({"doors": [-1], "format": "warren", "kind": "new", "version": 2})"),
                     "version 2, which is newer"));
    CHECK(is_refused(edited("maze", R"("version": 1)", R"("version": "1")"), "version is \"1\""));
}

TEST_CASE("a declared size claims no memory") {
    const std::string_view small = R"("width": 2, "height": 2)";
    CHECK(is_refused(edited("minimal-maze", small, R"("width": 16384, "height": 16384)"), "4 masks, but"));
    CHECK(
        fails_with(edited("minimal-maze", small, R"("width": 65536, "height": 65536)"), ErrorCode::too_large, "limit"));
    CHECK(is_refused(edited("minimal-maze", small, R"("width": -2, "height": -2)"), "at least 1x1"));
    CHECK(is_refused(edited("minimal-maze", small, R"("width": 4294967298, "height": 2)"), "width is 4294967298"));
    CHECK(is_refused(edited("minimal-tiles", R"("width": 5)", R"("width": 80000000)"), "tiles[0] is 5 wide"));
}

TEST_CASE("a document that contradicts itself is refused with the cause") {
    struct Fault {
        std::string_view sample, old, with, cause;
    };
    constexpr auto faults = std::to_array<Fault>({
        {"maze", "3, 8, 5]", "3, 0, 5]", "from 0,1 to 1,1 is walled up"},
        {"maze", "3, 8, 5]", "3, 8, 21]", "doors[5] is 21"},
        {"maze", "3, 8, 5]", "3, -8, 5]", "doors[4] is not a door mask"},
        {"maze", R"("height": 2)", R"("height": 2, "height": 2)", "given twice"},
        {"maze", R"(, "height": 2)", "", "height is missing"},
        {"maze", R"("goal": [2, 1])", R"("goal": [3, 1])", "goal is 3,1, which is outside"},
        {"maze", R"("goal": [2, 1])", R"("goal": [2, 1, 0])", "array of 2 numbers"},
        {"maze", R"("to": [2, 0])", R"("to": [1, 1])", "where there is no door"},
        {"maze", R"("kind": "maze")", R"("kind": "city")", "kind is \"city\""},
        {"maze", R"("square")", R"("round")", "cells is \"round\""},
        {"rooms", R"("boss": 3)", R"("boss": 5)", "boss is 5, but the number of rooms is 5"},
        {"rooms", R"("boss": 3)", R"("boss": 2)", "has the role boss"},
        {"rooms", R"("id": 2)", R"("id": 7)", "rooms[2].id is 7"},
        {"rooms", R"("x": -1)", R"("x": 0)", "rooms[4] overlaps room 2"},
        {"rooms", R"("x": -1)", R"("x": 2147483647)", "rooms[4].x is 2147483647"},
        {"rooms", R"("doors": 6)", R"("doors": 7)", "north door of room 0 at 0,0 leads to no other room"},
        {"rooms", R"("doors": 6)", R"("doors": 2)", "is a wall from the other side"},
        {"rooms", R"("doors": 2, "distance": 2)", R"("doors": 2, "distance": 9)", "has the distance 9"},
        {"rooms", R"( {"from": 0, "to": 2},)", "", "south door of room 0 at 0,0 is missing from doors"},
        {"rooms", R"({"from": 0, "to": 2})", R"({"from": 1, "to": 0})", "listed twice"},
        {"rooms", R"({"from": 0, "to": 2})", R"({"from": 0, "to": 2, "secret": true})", "neither room is"},
        {"rooms", R"({"from": 0, "to": 2})", R"({"from": 0, "to": 2, "lock": 0})", "lock between rooms 0 and 2"},
        {"minimal-rooms", R"({"lock": 0, "room": 0})", "", "doors[0].lock is 0, but the number of keys is 0"},
        {"minimal-rooms", R"(, "lock": 0})", "}", "lock 0 shuts no door"},
        {"minimal-rooms", R"("doors": [{)", R"("doors": [2, {)", "must hold objects"},
        {"tiles", R"("height": 7)", R"("height": 6)", "7 rows, but the height is 6"},
        {"tiles", "#...#######", "#...######", "tiles[5] is 10 wide"},
        {"tiles", "#...#######", "#.?.#######", R"(tiles[5] has "?" at x = 2)"},
        {"tiles", R"("start": [1, 1])", R"("start": [2, 2])", "start is 2,2, which is in a wall"},
        {"tiles", R"(, "shaped": true)", "", "is not floor at 2,2"},
        {"tiles", R"("south")", R"("north")", "faces south"},
        {"tiles", R"("to": 3, "lock": 0)", R"("to": 3)", "disagree"},
        {"minimal-tiles", R"({"x": 2, "y": 1, "lock": 0})", "", "missing from the door list"},
        {"minimal-tiles", R"({"x": 2, "y": 1,)", R"({"x": 9, "y": 1,)", "where there is none"},
        {"minimal-tiles", R"({"x": 2, "y": 1,)", R"({"x": 2, "y": 1, "from": 1,)", "which its entry does not say"},
    });
    for (const Fault& fault : faults) {
        CAPTURE(fault.with);
        CHECK(is_refused(edited(fault.sample, fault.old, fault.with), fault.cause));
    }
}

}  // namespace read_json_test
