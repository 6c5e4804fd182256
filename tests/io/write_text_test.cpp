#include "documents.hpp"

#include <warren/io/read_text_map.hpp>
#include <warren/io/write_text.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/rooms/random_walk.hpp>

#include <algorithm>
#include <sstream>
#include <string>

namespace write_text_test {
using namespace warren;
using namespace documents;

/// It starts with a line break, as the expected pictures do.
template <class Map>
std::string text_of(const Map& map, const PictureOptions& options = {}) {
    std::ostringstream text;
    REQUIRE(message_of(write_text(text, map, options)) == "no error");
    return '\n' + text.str();
}

TEST_CASE("a room map's text has doors, step counts, ends, a lock and its key, and large and secret rooms") {
    CHECK(text_of(sample_map<RoomMap>("rooms")) == R"(
        ┌─────┐ ┌─────┐ ┌─────┐
        │ S 0 ╞═╡  1  ╞A╡ B 2 │
        └──╥──┘ │     │ └─────┘
           ║    │     │
┌─────┐ ┌──╨──┐ │     │
│ ? 2 │╌│ 1 a ╞═╡     │
└─────┘ └─────┘ └─────┘
)");
}

TEST_CASE("the boxes grow to hold labels and masks") {
    const PictureOptions options{
        .solution = true, .door_masks = true, .keys = false, .title = "Two", .role_names = {"", "dragon's lair"}};
    CHECK(text_of(sample_map<RoomMap>("minimal-rooms"), options) == R"(
Two
┌─────────┐ ┌─────────┐
│   S 0   │ │   B 1   │
│         ╞•╡dragon's │
│         │ │  lair   │
│   m2    │ │   m8    │
└─────────┘ └─────────┘
)");
}

TEST_CASE("without colour a room's heat is a digit") {
    CHECK(occurrences(text_of(sample_map<RoomMap>("minimal-rooms"), {.heat_map = true}), "│S 0 h0 a ╞A╡ B 1 h5  │") ==
          1);
}

TEST_CASE("nothing covers part of a door mask") {
    const auto maze = must(generate(Kruskal{}, Layered{SquareCells{1, 1}, 3}, Seed{1}));
    const std::string text = text_of(maze, {.door_masks = true});
    for (const char* cell : {"│ S │", "│192│", "│ G │"}) CHECK(occurrences(text, cell) == 1);
}

TEST_CASE("a tile map's text has a letter a tile") {
    const auto map = sample_map<TileMap>("tiles");
    CHECK(text_of(map, {.solution = true, .marks = {56}, .tokens = {{58, 'M'}}}) == R"(
###########
#S**+**A**#
#*#.####.*#
#a..#####G#
##+########
#@.M#######
###########
)");
    CHECK(text_of(must(read_text_map("..........")), {.heat_map = true, .ends = false}) == "\n0123456789\n");
    CHECK(must(read_text_map(text_of(map))).goal() == map.goal());
    CHECK(is_refused(read_text_map("XXXX\nXSGX\nXXXX"), "name it in wall_letters"));
}

TEST_CASE("colour adds only escape codes: a green start and a red boss") {
    const auto map = sample_map<RoomMap>("rooms");
    std::string text = text_of(map, {.colour = true});
    CHECK(text.find("\x1b[38;5;35m│ S 0 ╞") != std::string::npos);
    CHECK(text.find("\x1b[38;5;167m╡ B 2 │") != std::string::npos);
    for (std::size_t at = 0; (at = text.find('\x1b')) != std::string::npos;)
        text.erase(at, text.find('m', at) + 1 - at);
    CHECK(text == text_of(map));
}

TEST_CASE("a room map of several bands has every room and door once") {
    const RoomMap map = must(generate(RandomWalk{.rooms = 9000}, Seed{1}));
    const std::string text = text_of(map);
    REQUIRE(std::int64_t{map.bounds().size().area()} * 8 * 4 > 1 << 19);
    CHECK(occurrences(text, "┌") == 9000);
    CHECK(occurrences(text, "┘") == 9000);
    CHECK(occurrences(text, "═") + occurrences(text, "║") == map.doors().size());
}

TEST_CASE("a title and a label cannot steer the terminal") {
    const std::string words = controls + "\xFF\n\xC3\xA9";
    const std::string text = text_of(sample_map<RoomMap>("minimal-rooms"), {.title = words, .role_names = {words}});
    CHECK(text.starts_with("\n?????[2J?????\xC3\xA9\n"));
    CHECK(text.find("?????[2J??????") != std::string::npos);
}

TEST_CASE("a picture that cannot be drawn is refused before its first byte") {
    const auto map = sample_map<TileMap>("tiles");
    std::ostringstream out;
    CHECK(fails_with(write_text(out, map, {.route = {77}}), ErrorCode::invalid_argument, "a place on the route"));
    CHECK(fails_with(write_text(out, map, {.marks = {no_index}}), ErrorCode::invalid_argument, "a marked place"));
    CHECK(fails_with(write_text(out, map, {.tokens = {{12, '\n'}}}), ErrorCode::invalid_argument, "token's letter"));
    CHECK(fails_with(write_text(out, must(read_text_map(".#.")), {.solution = true}), ErrorCode::no_route, "no route"));
    CHECK(fails_with(write_text(out, RoomMap{}), ErrorCode::invalid_map, "empty"));
    const RoomMap apart{Vector<Room>{Room{}, Room{{.position = {1'000'000, 1'000'000}}}}};
    CHECK(fails_with(write_text(out, apart), ErrorCode::too_large, "characters"));
    CHECK(out.str().empty());
}

}  // namespace write_text_test
