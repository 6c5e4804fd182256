#include "documents.hpp"

#include <warren/io/write_svg.hpp>
#include <warren/tiles/caves.hpp>

#include <sstream>
#include <string>

namespace write_svg_test {
using namespace warren;
using namespace documents;

template <class Map>
std::string svg_of(const Map& map, const PictureOptions& options = {}) {
    std::ostringstream text;
    REQUIRE(message_of(write_svg(text, map, options)) == "no error");
    return text.str();
}

/// What each `text` element says, with a bar after it.
std::string words_of(const std::string& svg) {
    std::string words;
    for (std::size_t end = 0; (end = svg.find("</text>", end + 1)) != std::string::npos;) {
        const std::size_t begin = svg.rfind('>', end) + 1;
        words += svg.substr(begin, end - begin) + '|';
    }
    return words;
}

bool has_class(const std::string& svg, std::string_view name) {
    return occurrences(svg, fmt::format("class=\"{}\"", name)) > 0;
}

TEST_CASE("a room map's SVG has what the options ask for") {
    const auto map = sample_map<RoomMap>("rooms");
    const std::string usual = svg_of(map, {.role_names = {"", "", "hall of mirrors"}});
    CHECK(words_of(usual) == "0|start|1|1|hall of|mirrors|2|boss|2|secret|A|a|");
    CHECK(occurrences(usual, R"(class="start" fill="#1f9d55")") == 1);
    CHECK(occurrences(usual, R"(class="boss" fill="#dc3545")") == 1);
    for (const char* name : {"doors", "secret-doors", "lock", "key", "role"}) CHECK(has_class(usual, name));

    const std::string other = svg_of(map, {.solution = true,
                                           .heat_map = true,
                                           .door_masks = true,
                                           .distances = false,
                                           .ends = false,
                                           .labels = false,
                                           .keys = false});
    CHECK(words_of(other) == "6|10|8|11|8|2|");
    for (const char* name : {"route", "heat"}) CHECK((has_class(other, name) && !has_class(usual, name)));
    for (const char* name : {"start", "boss", "lock", "key", "role"}) CHECK(!has_class(other, name));
}

TEST_CASE("a document's picture has its role names, unless others are given") {
    const Document document = sample("rooms");
    const auto& map = std::get<RoomMap>(document.map);
    CHECK(svg_of(document) == svg_of(map, {.role_names = document.metadata.role_names}));
    CHECK(occurrences(svg_of(document), ">dragon<") == 1);
    CHECK(words_of(svg_of(document, {.distances = false, .keys = false, .role_names = {"", "treasure-room"}})) ==
          "start|treasure-|room|boss|secret|");
}

TEST_CASE("without a margin an SVG is exactly the map") {
    CHECK(occurrences(svg_of(sample_map<RoomMap>("rooms"), {.scale = 10, .margin = false}),
                      R"(width="40" height="20" viewBox="-100 0 400 200")") == 1);
    const std::string tiles = svg_of(sample_map<TileMap>("minimal-tiles"), {.scale = 7, .margin = false});
    CHECK(occurrences(tiles, R"(width="35" height="21" viewBox="0 0 500 300")") == 1);
    CHECK(occurrences(tiles,
                      R"(class="floor" fill="#d5cab0" shape-rendering="crispEdges" d="m100 100h300v100h-300z")") == 1);
}

TEST_CASE("a title and a label stay text in SVG") {
    const std::string words = "<a>&\"'" + controls + "\xFF\xC3\xA9";
    const std::string escaped = "&#60;a&#62;&#38;&#34;&#39;?????[2J????\xC3\xA9<";
    const PictureOptions options{.title = words, .role_names = {words}};
    CHECK(occurrences(svg_of(sample_map<RoomMap>("rooms"), options), '>' + escaped) == 3);
    CHECK(occurrences(svg_of(sample_map<TileMap>("tiles"), options), '>' + escaped) == 3);
}

TEST_CASE("a large map's paths stay short enough for any XML parser") {
    std::istringstream svg{svg_of(must(generate(Caves{.size = {400, 300}}, Seed{1})), {.solution = true})};
    std::size_t longest = 0;
    for (std::string line; std::getline(svg, line);) longest = std::max(longest, line.size());
    CHECK(longest < 100'000);
}

}  // namespace write_svg_test
