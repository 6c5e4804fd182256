#include "documents.hpp"

#include <warren/io/read_mask.hpp>
#include <warren/io/write_tiled.hpp>

#include <sstream>

namespace write_tiled_test {
using namespace warren;
using namespace documents;
using nlohmann::json;

json tiled_of(const Document& document, const TiledOptions& options = {}) {
    std::ostringstream map;
    std::ostringstream tileset;
    REQUIRE(message_of(write_tiled(map, tileset, document, options)) == "no error");
    json tree = json::parse(map.str());
    const json& set = tree["tilesets"][0];
    CHECK(must(read_mask(tileset.str())).size() == Size{set["imagewidth"], set["imageheight"]});
    return tree;
}

Rect area_of(const json& object) { return {object["x"], object["y"], object["width"], object["height"]}; }

TEST_CASE("a Tiled map has the tiles, and a visible layer for each kind of object") {
    const auto map = sample_map<TileMap>("tiles");
    const json tiled = tiled_of({map}, {.tileset = "a \"b\".png", .scale = 10});
    CHECK(tiled["tilesets"][0]["image"] == "a \"b\".png");
    std::string names;
    for (const json& layer : tiled["layers"]) {
        names += layer["name"].get<std::string>() + " ";
        CHECK((layer["visible"] == true && layer["opacity"] == 1));
    }
    REQUIRE(names == "tiles rooms doors keys start goal ");
    std::vector<Tile> tiles;
    for (const int id : tiled["layers"][0]["data"]) tiles.push_back(static_cast<Tile>(id - 1));
    CHECK(tiles == std::vector(map.tiles().begin(), map.tiles().end()));

    const auto object = [&](std::size_t layer, std::size_t number) {
        return tiled["layers"][layer]["objects"][number];
    };
    CHECK(area_of(object(1, 1)) == Rect{80, 10, 20, 20});
    CHECK(object(1, 2)["type"] == "annex");
    CHECK(area_of(object(2, 1)) == Rect{70, 10, 10, 10});
    CHECK(object(2, 1)["properties"][3] == json{{"name", "lock"}, {"type", "int"}, {"value", 0}});
    CHECK(object(2, 1)["properties"].back() ==
          json{{"name", "godot_node_type"}, {"type", "string"}, {"value", "area"}});
    CHECK(tiled["tiledversion"] == "1.8.2");
    CHECK(area_of(object(3, 0)) == Rect{15, 35, 0, 0});
    CHECK(area_of(object(5, 0)) == Rect{95, 35, 0, 0});
    CHECK(tiled["nextobjectid"] == object(5, 0)["id"].get<int>() + 1);
}

TEST_CASE("mazes and room maps reach Tiled as tiles") {
    const json maze = tiled_of(sample("maze"));
    CHECK(Size{maze["width"], maze["height"]} == Size{7, 5});
    CHECK(maze["layers"][0]["data"][1] == 2);  // The entrance.

    Document rooms = sample("rooms");
    rooms.metadata = {.seed = markup, .role_names = {markup}};
    const json tiled = tiled_of(rooms);
    CHECK(tiled["properties"][0]["value"] == markup);
    CHECK(tiled["layers"][1]["objects"][0]["name"] == markup);
}

TEST_CASE("what Tiled cannot hold is refused before anything is written") {
    std::ostringstream out;
    CHECK(fails_with(write_tiled(out, out, sample("tiles"), {.scale = 0}), ErrorCode::invalid_argument, "scale"));
    CHECK(
        fails_with(write_tiled(out, out, sample("tiles"), {.tileset = "\xFF"}), ErrorCode::invalid_argument, "UTF-8"));
    CHECK(out.str().empty());
}

}  // namespace write_tiled_test
