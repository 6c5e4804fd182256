#include "documents.hpp"

#include <warren/io/image.hpp>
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

TEST_CASE("a picture is a tile a pixel, between the gaps in its border") {
    const MapFile file = must(read_map_file(file_bytes("io/cases/maze-picture.png")));
    const auto& map = std::get<TileMap>(file.document.map);
    CHECK(drawn(map) == "#.###\n#...#\n###.#\n#...#\n#.###\n");
    CHECK((file.has_start && map.start() == Point{1, 0} && map.goal() == Point{1, 4}));

    Image image{{9, 7}, Colour::hex(0xffffff)};
    CHECK(is_refused(read_map(must(encode_png(image))), "no pixel is dark"));
    image.fill({1, 1, 7, 5}, Colour::hex(0x102040));
    CHECK(!must(read_map_file(must(encode_png(image)))).has_start);
    image.fill({1, 2, 7, 3}, Colour::hex(0xff0000));
    image.fill({1, 2, 1, 2}, Colour{});
    const auto framed = std::get<TileMap>(must(read_map(must(encode_png(image)))).map);
    CHECK((framed.start() == Point{7, 3} && framed.goal() == Point{1, 4} && !framed.is_open({0, 0})));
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
    CHECK(is_refused(read_moving_ai_map("height 1\nwidth 2\nmap\n@T\n"), "no floor"));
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
    CHECK(must(detect_map_format(R"({"tilewidth" : 8})")) == MapFormat::tiled);
    CHECK(must(detect_map_format(R"({"kind": "tiles", "tilewidth": 8})")) == MapFormat::document);
    CHECK(is_refused(read_map("<?xml version='1.0'?>"), "read_tmx"));
    CHECK(is_refused(read_map(moving_ai_map, {.wall_letters = "T"}), "only for a text map"));
    CHECK(is_refused(read_map(text_map, {.wall_layer = "walls"}), "only for a Tiled map"));
    CHECK(is_refused(read_map(""), "empty"));
    CHECK(must(read_map(sample_text("rooms"))) == sample("rooms"));
    CHECK(must(read_map(text_map)) == must(read_map(moving_ai_map)));
}

}  // namespace read_map_test
