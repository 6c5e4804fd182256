#include "documents.hpp"

#include <warren/io/read_text_map.hpp>
#include <warren/io/write_text.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/maze/braid.hpp>
#include <warren/maze/entrances.hpp>
#include <warren/maze/locks.hpp>
#include <warren/search/path.hpp>
#include <warren/tiles/bsp.hpp>
#include <warren/tiles/locks.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace read_text_map_test {
using namespace warren;
using namespace documents;

template <class Map>
std::string text_of(const Map& map, const PictureOptions& options = {}) {
    std::ostringstream text;
    REQUIRE(message_of(write_text(text, map, options)) == "no error");
    return text.str();
}

std::string drawn(std::string_view text, const ReadOptions& options = {}) {
    return text_of(must(read_text_file(text, options)).document);
}

/// From the start to the goal, both of which the file must give.
std::size_t steps(std::string_view text, const ReadOptions& options = {}) {
    const MapFile file = must(read_text_file(text, options));
    REQUIRE((file.has_start && file.has_goal));
    const auto length = [](const auto& map) { return must(shortest_path(map, map.start(), map.goal())).size() - 1; };
    if (const auto* tiles = std::get_if<TileMap>(&file.document.map)) return length(*tiles);
    return length(std::get<Maze<SquareCells>>(file.document.map));
}

std::string text_case(std::string_view name) { return file_bytes(fmt::format("io/cases/{}", name)); }

bool refuses(std::string_view text, std::string_view words, const ReadOptions& options = {}) {
    return is_refused(read_text_file(text, options), words);
}

const std::string bend = "#####\n#S#G#\n#...#\n#####\n";

TEST_CASE("plain text maps need no option, however they were saved") {
    for (const auto& [name, length] : {std::pair{"goal-e", 4U},
                                       {"space-floor", 4U},
                                       {"own-solved", 4U},
                                       {"own-maze", 7U},
                                       {"plus-dash", 3U},
                                       {"posts-two-goals", 3U},
                                       {"two-goals", 2U}}) {
        CAPTURE(name);
        const std::string text = text_case(fmt::format("{}.txt", name));
        CHECK(steps(text) == length);
        CHECK(steps("\xEF\xBB\xBFLevel #1\r\n\r\n" + replaced(text, "\n", " \r\n")) == length);
    }
    for (const std::string& bytes : saved_otherwise(bend)) CHECK(drawn(bytes) == bend);
    for (const char* heading : {"5 4\n", "4x5\n", "4,5,,,\n", "Crypt\n", "# the crypt\n5 4\n", "7\n", "地下\n"}) {
        CHECK(drawn(heading + bend) == bend);
    }
    CHECK(drawn("  #####\n\n  #s#g#\n\n  #   #\n\n  #####\n\x1a") == bend);
    CHECK(drawn(replaced(bend, "#", "█")) == bend);
    CHECK(drawn("# # # # #\n# S # G #\n# . . . #\n# # # # #\n") == bend);
    CHECK(drawn("#;#;#;#;#\n#;S;#;G;#\n#;;;;#\n#;#;#;#;#\n;;;;\n") == bend);
    CHECK(must(read_text_file("Crypt\n" + bend)).title == "Crypt");
}

TEST_CASE("a text map's ends are its marks, or the gaps in its border, or its first and last floor") {
    CHECK(drawn("#####\n# #\n    #\n#####\n") == "#####\n#.#.S\nG...#\n#####\n");
    const MapFile bare = must(read_text_file("####\n#..#\n####"));
    CHECK((!bare.has_start && !bare.has_goal));
    CHECK(text_of(bare.document) == "####\n#SG#\n####\n");
    CHECK(must(read_text_file("G..S.G")).other_goals == std::vector<Point>{{0, 0}});
    CHECK(fails_with(read_text_file("S" + std::string(257, 'G')), ErrorCode::too_large, "the limit is 256"));
}

TEST_CASE("a legend of the user's letters is followed") {
    CHECK(steps(text_case("star-walls.txt"), {.wall_letters = "*"}) == 8);
    const std::string fork = "S#.\n.#.\n..G\n";
    for (const char* grid :
         {"0,1,0\n0,1,0\n0,0,0", "010\n010\n000", "3 3\n0 1 0\n0 1 0\n0 0 0", "0\t1\t0\n0\t1\t0\n0\t0\t0",
          "0  1  0\n0  1  0\n0  0  0", "0.0,1.0,0.0\n0.0,1.0,0.0\n0.0,0.0,0.0",
          "0.0e+00 1.0e+00 0.0e+00\n0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 0.0e+00", "Level 1,,\n0,1,0\n0,1,0\n0,0,0",
          "[[0, 1, 0],\n [0, 1, 0],\n [0, 0, 0]]", "a,b,c\n0,1,0\n0,1,0\n0,0,0"}) {
        CAPTURE(grid);
        CHECK(drawn(grid, {.wall_letters = "1"}) == fork);
        CHECK(refuses(grid, "wall_letters"));
    }
    CHECK(drawn("1 0 1\n1 0 1\n1 1 1", {.wall_letters = "0"}) == fork);
    const std::string nethack = "----\n|@.+###\n----  >\n";
    const ReadOptions legend{.wall_letters = "-| ", .floor_letters = "#", .start_letter = "@", .goal_letter = ">"};
    CHECK(drawn(nethack, legend) == "#######\n#S.+...\n######G\n");
    CHECK(refuses(nethack, "put a space in", {"-|", "#", "@", ">"}));
    CHECK(refuses(nethack, R"(line 2, column 5: "#" means nothing)", {"-| ", "", "@", ">"}));
    CHECK(drawn("⬛⬛⬛⬛\n⬛🐭🧀⬛", {"⬛", "", "🐭", "🧀"}) == "####\n#SG#\n");
    CHECK(drawn("  ###\n###S#\n#G..#\n#####") == "#####\n###S#\n#G..#\n#####\n");
}

TEST_CASE("an unclear text map is refused with its place, and the option that settles it") {
    CHECK(refuses(text_case("star-walls.txt"), R"(line 1, column 3: "*" may be wall or floor)"));
    CHECK(refuses("S.+.G", "wall_letters"));
    CHECK(refuses("#######\n#S.*.G#\n#..*..#\n#.....#\n#######", "is not on a route"));
    CHECK(refuses("###\n#.\n###", "line 2, column 3"));
    CHECK(refuses("##X##\n#S.G#\n#####", "line 1, column 3"));
    CHECK(refuses("TTTTT\n#S.G#\n#####", "line 1, column 1"));
    CHECK(refuses("0,x,y,0,0\n0,1,1,0,0\n0,0,0,0,0", "line 1, field 2", {.wall_letters = "1"}));
    CHECK(refuses("unknown,1,0\n0,1,0\n0,0,0", "line 1, column 1", {.wall_letters = "1"}));
    CHECK(refuses("##oops#\n#S.G#\n#####", "line 1, column 3"));
    CHECK(refuses("###\n#…#", "line 2, column 2: \"…\""));
    CHECK(refuses("#\x1b[2J", R"("\x1b")"));
    CHECK(refuses("#.#\n#.#\n\n#.#", "line 4: blank lines"));
    CHECK(refuses("9 9\n" + bend, "is not the size of the map, which is 5x4"));
    CHECK(refuses("011\n0100\n0000", "is not the size", {.wall_letters = "1"}));
    CHECK(refuses("0,1\n0,10", "more than the one letter", {.wall_letters = "1"}));
    CHECK(refuses("#####\n#A B#\n#####", "start_letter"));
    CHECK(refuses(" S.G\n ..S", R"(line 2, column 4: "S" is given twice)"));
    CHECK(refuses(bend, "not on the map", {.start_letter = "@"}));
    CHECK(refuses(bend, "in both", {.wall_letters = "#", .floor_letters = "#"}));
    CHECK(refuses("###\n###\n", "no floor"));
    CHECK(refuses("\n", "no rows"));
    CHECK(refuses(utf16(bend).substr(2), "save it as UTF-8"));
    CHECK(refuses(text_case("maze-picture.png"), "a PNG picture, not text"));
    CHECK(is_refused(read_text_map(text_case("plus-dash.txt")), "thin walls"));
}

TEST_CASE("a message cuts no character in half") {
    std::string accents;
    for (int count = 0; count < 40; ++count) accents += "é";
    CHECK(cited("x" + accents) == "\"x" + accents.substr(2) + "\"...");
    CHECK(cited(accents) == '"' + accents + '"');
}

TEST_CASE("a level's text comes back with its locks, keys, terrain and things") {
    const std::string level =
        "########\n#Sa.A~G#\n#g&.A^.#\n#+######\n\n~ deep water (terrain)\n"
        "^ lava (terrain, blocks, opaque)\ng goblin (thing)\n& & co (thing, solid)\n";
    CHECK(drawn(level) == level);
    const TileMap map = must(read_text_map(level));
    CHECK((map.doors()[0].width == 2 && map.doors()[0].lock == 0 && map.position(map.locks()[0].key) == Point{2, 1}));
    CHECK((!map.is_open({5, 2}) && !map.is_open({2, 2}) && map.things()[0].name == "goblin"));
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        TileMap made = must(generate(Bsp{.size = {48, 30}}, Seed{seed}));
        REQUIRE(add_locks(made, {.count = 2}, Seed{seed}));
        const TileMap again =
            must(read_text_map(text_of(made, {.solution = true, .heat_map = true, .title = "Floor 2"})));
        CHECK(text_of(again) == text_of(made));
        CHECK(std::equal(again.locks().begin(), again.locks().end(), made.locks().begin(), made.locks().end()));
    }
}

TEST_CASE("mazes with thin walls are read in each of their forms") {
    const std::string boxed = "┌───┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘\n";
    for (const char* maze :
         {"+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+", "o---o---o\n| s | e |\no       o\n| .   . |\no---o---o",
          "2 2\n+---+---+\n|   |   |\n| S | G |\n+   +   +\n|       |\n|       |\n+---+---+",
          "╔══╦══╗\n║S ║G ║\n║  ║  ║\n║     ║\n╚═════╝", ".--.--.\n|S |G |\n.  .  .\n|     |\n.--.--."}) {
        CAPTURE(maze);
        CHECK(drawn(maze) == boxed);
    }
    CHECK(steps("+  +--+\n|  |\n+  +  +\n|     |\n+--+--+") == 3);
    CHECK(steps("+ S +---+\n|   |   E\n+   +   +\n|       |\n+---+---+") == 3);
    CHECK(steps("   _\n| |  \n|___|") == 3);
    CHECK(refuses("+---+\n|S.G|\n+---+", "wall_letters"));
    CHECK(refuses("+--+--+\n|S |G |\n+- +  +\n|     |\n+--+--+", "line 3, column 3"));
    CHECK(refuses("+--+--+\n|S |G |\n+  +  +\n|     |", "does not end with a row of walls"));
    CHECK(refuses("+--+--+\n|S  |G|\n+--+--+", "even grid"));
    CHECK(refuses(text_of(sample("rooms")), "cannot be read back"));
}

TEST_CASE("a square maze's text comes back equal") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Size size{1 + static_cast<std::int32_t>(seed % 9), 2 + static_cast<std::int32_t>(seed % 7)};
        auto maze = must(generate(Backtracker{}, SquareCells{size}, Seed{seed}));
        if (seed % 3 == 0) REQUIRE(braid(maze, {.percent = 50}, Seed{seed}));
        if (seed % 2 == 0) REQUIRE(add_entrances(maze));
        if (size.area() > 30) static_cast<void>(add_locks(maze, {.count = 2}, Seed{seed}));
        const std::string text =
            text_of(maze, {.solution = seed % 5 == 0, .heat_map = seed % 4 == 0, .columns = seed % 4 == 1 ? 0 : 160});
        CAPTURE(text);
        CHECK(must(read_text_file(text)).document == Document{maze});
    }
    for (const char* text :
         {"    ┌───┐\n    │ S │\n┌───┘   └───┐\n│           │\n│   ┌───┐   │\n│   │   │ G │\n└───┘   └───┘\n",
          "╶───────┬───╴\nA a   S │ G\n╶───────┴───╴\n",
          "┌───────┬───┐\n│ S     │   │\n├───┐   │   │\n│   ║   ║   │\n│   ╵   └───┤\n│         G "
          "│\n└───────────┘\n"}) {
        CHECK(drawn(text) == text);
    }
    const auto cells_of = [](std::string_view text) {
        return spec_of(std::get<Maze<AdaptedCells>>(must(read_text_file(text)).document.map).topology());
    };
    CHECK(cells_of("╶───┬───────╴\n  S │ G\n╶───┴───────╴\n").wrap == Wrap::across);
    CHECK(cells_of("┌───┐\n│ S │\n│   └───┐\n│     G │\n└───────┘\n").mask->count() == 3);
}

}  // namespace read_text_map_test
