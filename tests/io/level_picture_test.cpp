#include <support/test.hpp>

#include <warren/io/write_png.hpp>
#include <warren/io/write_svg.hpp>
#include <warren/io/write_text.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/tiles/assemble.hpp>

#include <sstream>
#include <string>

namespace level_picture_test {
using namespace warren;

TileMap furnished() {
    TileMap map{Grid<Tile>{Size{9, 4}}};
    map.fill({1, 1, 7, 2}, Tile::floor);
    static_cast<void>(map.set_ends({1, 1}, {7, 1}));
    static_cast<void>(must(map.add_terrain_kind({"unused"})));
    map.set_terrain({3, 1}, must(map.add_terrain_kind({.name = "Hot Lava", .blocks = true})));
    map.set_terrain({1, 2}, must(map.add_terrain_kind({.name = "<fog>", .opaque = true})));
    static_cast<void>(must(map.add_thing({.name = "Ghoul", .position = {5, 1}})));
    static_cast<void>(must(map.add_thing({.name = "gate", .position = {6, 2}, .size = {2, 1}, .solid = true})));
    return map;
}

TEST_CASE("text gives each terrain and thing a symbol of its own, and a key") {
    std::ostringstream text;
    REQUIRE(write_text(text, furnished()));
    CHECK(text.str() ==
          "#########\n#S.^.g.G#\n#%....aa#\n#########\n\n"
          "^ Hot Lava (terrain, blocks)\n% <fog> (terrain, opaque)\ng Ghoul (thing)\na gate (thing, solid)\n");
}

TEST_CASE("a picture shows terrain, and has a legend unless it is exactly the map") {
    const Image bare = must(rasterise(furnished(), {.ends = false, .scale = 10, .margin = false}));
    REQUIRE(bare.size() == Size{90, 40});
    CHECK(bare[{35, 15}] == Colour::hex(0xf0591e));
    CHECK(bare[{45, 15}] == detail::picture::colours::room);
    CHECK(bare[{52, 15}] != detail::picture::colours::room);

    std::ostringstream svg;
    REQUIRE(write_svg(svg, furnished()));
    for (const char* words : {">Hot Lava (blocks)<", ">&#60;fog&#62;<", ">Ghoul<", ">gate<"}) {
        CHECK(svg.str().find(words) != std::string::npos);
    }
    CHECK(svg.str().find("unused") == std::string::npos);
}

TEST_CASE("a legend leaves out the things that an end hides") {
    TileMap map = furnished();
    for (const Thing& thing :
         {Thing{.name = "mat", .position = map.start()}, Thing{.name = "Ghoul", .position = map.goal()}}) {
        static_cast<void>(must(map.add_thing(thing)));
    }
    for (const bool ends : {false, true}) {
        std::ostringstream svg;
        std::ostringstream text;
        REQUIRE((write_svg(svg, map, {.ends = ends}) && write_text(text, map, {.ends = ends})));
        CHECK((svg.str().find(">mat<") == std::string::npos) == ends);
        CHECK((text.str().find("mat (thing)") == std::string::npos) == ends);
        CHECK(text.str().find("Ghoul (thing)") != std::string::npos);
    }
}

TEST_CASE("a maze's walls lie on whole pixels at every scale") {
    const auto maze = must(generate(Kruskal{}, SquareCells{7, 5}, Seed{1}));
    for (const std::int32_t scale : {2, 3, 4, 5, 9, 10, 15, 31}) {
        for (const bool margin : {false, true}) {
            CAPTURE(scale, margin);
            const Image image = must(rasterise(maze, {.ends = false, .scale = scale, .margin = margin}));
            const Point corner{(image.size().width - 7 * scale) / 2, (image.size().height - 5 * scale) / 2};
            std::int32_t wrong = 0;
            for (const Colour pixel : image.cells()) {
                wrong += pixel == detail::picture::colours::white || pixel == detail::picture::colours::rock ? 0 : 1;
            }
            for_each_point(Size{7, 5}, [&](Point cell) {
                const bool is_dark =
                    image[corner + cell * scale + Point{0, scale / 2}] == detail::picture::colours::rock;
                wrong += is_dark == maze.doors(cell).has(Direction::west) ? 1 : 0;
            });
            CHECK(wrong == 0);
        }
    }
    CHECK(fails_with(rasterise(maze, {.scale = 1}), ErrorCode::invalid_argument, "2 or more"));
}

TEST_CASE("the solution fetches each key before its lock") {
    TileMapParts parts{.tiles = Grid<Tile>{Size{9, 3}}, .start = {3, 1}, .goal = {7, 1}, .keys = {{1, 1}}};
    parts.tiles.fill({1, 1, 7, 1}, Tile::floor);
    parts.tiles[{5, 1}] = Tile::door;
    parts.doors = {{.position = {5, 1}, .lock = 0}};
    const TileMap map = must(assemble(parts));
    for (const bool ignore_locks : {false, true}) {
        std::ostringstream text;
        REQUIRE(write_text(text, map, {.solution = true, .ignore_locks = ignore_locks}));
        CHECK(text.str().substr(10, 9) == (ignore_locks ? "#a.S*A*G#" : "#a*S*A*G#"));
    }
}

TEST_CASE("a room that cannot be reached shows no distance") {
    RoomMap map{Vector<Room>(2)};
    map.room(1).position = {2, 0};
    map.room(1).distance = no_distance;
    std::ostringstream pictures;
    REQUIRE(write_text(pictures, map));
    REQUIRE(write_svg(pictures, map));
    CHECK(pictures.str().find("4294967295") == std::string::npos);
}

TEST_CASE("a size alone shows that an image would be too large") {
    CHECK(require_picture_fits({8000, 8000}));
    CHECK(fails_with(require_picture_fits({16384, 16384}), ErrorCode::too_large, "16386x16386 pixels"));
    CHECK(fails_with(require_picture_fits({4000, 4000}, {}, true), ErrorCode::too_large, "pixels"));
}

}  // namespace level_picture_test
