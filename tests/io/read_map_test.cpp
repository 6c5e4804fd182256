#include "documents.hpp"

#include <warren/io/read_map.hpp>

#include <string>

namespace read_map_test {
using namespace warren;
using namespace documents;

const std::string text_map = "#.##\n#..#\n##.#\n";
const std::string moving_ai_map = "type octile\nheight 3\nwidth 4\nmap\n@.OT\nWGS@\n@@.@\n";
const std::string scenarios = "version 1\n3\tmy maps/a b.map\t4\t3\t1\t0\t2\t2\t3\n0 b.map 4 3 1 1 1 1 1.41421356\n";

std::string drawn(const TileMap& map) {
    std::string text;
    for (std::int32_t y = 0; y < map.size().height; ++y, text += '\n') {
        for (const Tile tile : map.row(y)) text += symbol(tile);
    }
    return text;
}

TEST_CASE("a text map is read however it was saved") {
    const TileMap map = must(read_text_map(text_map));
    CHECK(drawn(map) == text_map);
    CHECK(map.start() == Point{1, 0});
    CHECK(map.goal() == Point{2, 2});
    for (const std::string& bytes : saved_otherwise(text_map)) CHECK(must(read_text_map(bytes)) == map);
    CHECK(must(read_text_map("\n\n  #.##\n\n  #+.#\n\n  ##.#\n\x1a")) == map);
    CHECK(must(read_text_map(".")).size() == Size{1, 1});
}

TEST_CASE("a text map's + is a door where it stands in a doorway") {
    const TileMap map = must(read_text_map("#####\n#.+.#\n#####"));
    CHECK(map.doors() == Vector<TileDoor>{{.position = {2, 1}, .facing = Direction::east, .from = 0, .to = 1}});
    CHECK(must(read_json(json_of({map}))) == Document{map});
    CHECK(drawn(must(read_text_map("######\n+.++.#\n######"))) == "######\n.....#\n######\n");
}

TEST_CASE("a text map may have the marks of a picture, and no other letter") {
    const TileMap map = must(read_text_map("#########\n#G1B*AaS#\n#########"));
    CHECK(drawn(map) == "#########\n#..+.+..#\n#########\n");
    CHECK(map.start() == Point{7, 1});
    CHECK(map.goal() == Point{1, 1});
    for (const char* letter : {"W", "X", "@", "B", "a", "s"}) {
        CHECK(is_refused(read_text_map(fmt::format("#####\n#S{}G#\n#####", letter)), "line 2, column 3"));
    }
    CHECK(is_refused(read_text_map("SA.G"), R"(line 1, column 2: "A" would be a lock)"));
    CHECK(is_refused(read_text_map(" S.G\n ..S"), R"(line 2, column 4: "S" is given twice)"));
    CHECK(is_refused(read_text_map("SGG"), R"(line 1, column 3: "G" is given twice)"));
}

TEST_CASE("a map with no floor is refused, since it can have no start") {
    CHECK(is_refused(read_text_map("###\n###\n"), "no floor"));
    CHECK(is_refused(read_moving_ai_map("height 1\nwidth 2\nmap\n@T\n"), "no floor"));
}

TEST_CASE("an unclear text map is refused with its line and column") {
    CHECK(is_refused(read_text_map("###\n#.\n###"), "line 2, column 3: the row is 2 wide, but the first is 3"));
    CHECK(is_refused(read_text_map("###\r# #\r###"), R"(line 2, column 2: " " means nothing)"));
    CHECK(is_refused(read_text_map("###\n#\xE2\x80\xA6#"), "line 2, column 2: \"\xE2\x80\xA6\""));
    CHECK(is_refused(read_text_map("#\x1b[2J"), R"("\x1b")"));
    CHECK(is_refused(read_text_map("###\n ###"), "line 2, column 2: the row is not indented"));
    CHECK(is_refused(read_text_map("#.#\n#.#\n\n#.#"), "line 4: blank lines"));
    CHECK(is_refused(read_text_map(utf16(text_map).substr(2)), "save it as UTF-8"));
    CHECK(is_refused(read_text_map("\n"), "no rows"));
}

TEST_CASE("a Moving AI map has ground and swamp open") {
    const TileMap map = must(read_moving_ai_map(moving_ai_map));
    CHECK(drawn(map) == text_map);
    for (const std::string& bytes : saved_otherwise(moving_ai_map)) CHECK(must(read_moving_ai_map(bytes)) == map);
    CHECK(must(read_moving_ai_map("Type  Octile\n\nWIDTH\t4\nheight 3\nMap\n\n@.ot\nwgs@\n\n@@.@")) == map);
}

TEST_CASE("a Moving AI map must match its header") {
    const auto edited = [](std::string_view old, std::string_view with) {
        return read_moving_ai_map(replaced(moving_ai_map, old, with));
    };
    CHECK(is_refused(edited("@@.@\n", ""), "2 rows, but the header says 3"));
    CHECK(is_refused(edited("height 3", "height 2"), "3 rows, but the header says 2"));
    CHECK(is_refused(edited("width 4", "width 80000000"), "line 5, column 5"));
    CHECK(fails_with(edited("width 4", "width 100000000"), ErrorCode::too_large, "the limit is"));
    CHECK(is_refused(edited("width 4", "width -4"), "line 3, column 7"));
    CHECK(is_refused(edited("width 4", "height 4"), "given twice"));
    CHECK(is_refused(edited("width 4\n", ""), "lacks the width"));
    CHECK(is_refused(edited("octile", "hex"), "must be octile"));
    CHECK(is_refused(edited("G", "Z"), "line 6, column 2"));
    CHECK(is_refused(read_moving_ai_map("type octile\nheight 3"), "cut off"));
}

TEST_CASE("scenarios are read with tabs or spaces") {
    const std::vector<Scenario> expected{{3, "my maps/a b.map", {4, 3}, {1, 0}, {2, 2}, 3, 2},
                                         {0, "b.map", {4, 3}, {1, 1}, {1, 1}, 1.41421356, 3}};
    CHECK(must(read_scenarios(scenarios)) == expected);
    for (const std::string& bytes : saved_otherwise(scenarios)) CHECK(must(read_scenarios(bytes)) == expected);
    CHECK(must(read_scenarios("Version 1.0\n")).empty());
    CHECK(is_refused(read_scenarios("version 2\n"), "must be 1"));
    CHECK(is_refused(read_scenarios("version 1\n0 a.map 4 3 1 1 1"), "line 2: a scenario needs 9 fields"));
    CHECK(is_refused(read_scenarios("0 a.map 4 3 4 1 1 1 3"), "line 1, column 13: the start's x"));
    CHECK(is_refused(read_scenarios("0 a.map 4 3 1 1 2 2 1,41"), "line 1, column 21: the length"));
}

TEST_CASE("a map's format is told from its bytes") {
    CHECK(must(detect_map_format("\xEF\xBB\xBF\n {")) == MapFormat::document);
    CHECK(must(detect_map_format(utf16(moving_ai_map))) == MapFormat::moving_ai_map);
    CHECK(must(detect_map_format(text_map)) == MapFormat::text_map);
    CHECK(is_refused(detect_map_format(scenarios), "line 1, column 1: \"version\" begins no"));
    CHECK(is_refused(read_map(""), "empty"));
    CHECK(must(read_map(sample_text("rooms"))) == sample("rooms"));
    CHECK(must(read_map(text_map)) == must(read_map(moving_ai_map)));
}

}  // namespace read_map_test
