#include "documents.hpp"

#include <warren/io/write_vtt.hpp>

#include <sstream>

namespace write_vtt_test {
using namespace warren;
using namespace documents;
using nlohmann::json;

json vtt_of(const Document& document, VttOptions options) {
    std::ostringstream text;
    REQUIRE(message_of(write_vtt(text, document, options)) == "no error");
    return json::parse(text.str());
}

TEST_CASE("base64 matches the examples of RFC 4648") {
    std::ostringstream text;
    detail::Output out{text};
    for (const char* bytes : {"", "f", "fo", "foo", "foobar", "\xFF\xEF"}) {
        detail::put_base64(out, bytes);
        out.put(' ');
    }
    REQUIRE(out.finish());
    CHECK(detail::from_base64(" Zm9v\nYmE= ") == "fooba");
    CHECK(!detail::from_base64("Zm9v!"));
    CHECK(text.str() == " Zg== Zm8= Zm9v Zm9vYmFy /+8= ");
}

TEST_CASE("a VTT file has walls around the floor, and a portal across each door") {
    Document document = sample("minimal-tiles");
    document.metadata.seed = markup;
    const json vtt = vtt_of(document, {});
    CHECK(vtt["resolution"] == R"({"map_origin":{"x":0,"y":0},"map_size":{"x":5,"y":3},"pixels_per_grid":50})"_json);
    CHECK(vtt["line_of_sight"] == R"([[{"x":1,"y":1},{"x":4,"y":1},{"x":4,"y":2},{"x":1,"y":2},{"x":1,"y":1}]])"_json);
    CHECK(vtt["portals"][0]["bounds"] == R"([{"x":2.5,"y":1},{"x":2.5,"y":2}])"_json);
    CHECK(vtt["warren"]["seed"] == markup);
    CHECK(vtt["image"].get<std::string>().starts_with("iVBORw0KGgo"));
}

TEST_CASE("outlines that touch at a corner are still closed, and each wall is in just one") {
    TileMap map{Grid<Tile>{{4, 4}, Tile::floor}};
    map[{1, 1}] = map[{2, 2}] = Tile::wall;
    const json vtt = vtt_of({map}, {.scale = 1});
    int length = 0;
    for (const json& loop : vtt["line_of_sight"]) {
        CHECK(loop.front() == loop.back());
        for (std::size_t at = 1; at < loop.size(); ++at) {
            length += static_cast<int>(
                manhattan_distance({loop[at]["x"], loop[at]["y"]}, {loop[at - 1]["x"], loop[at - 1]["y"]}));
        }
    }
    CHECK(length == 16 + 8);
}

TEST_CASE("a VTT file has wide portals, lights and terrain, and only the game master sees monsters") {
    auto map = sample_map<TileMap>("level");
    const json before = vtt_of({map}, {.scale = 8});
    CHECK(before["portals"][0]["bounds"] == R"([{"x":4.5,"y":1},{"x":4.5,"y":3}])"_json);
    const auto secrets = [&] {
        std::ostringstream png;
        REQUIRE(write_game_master_png(png, map, {}, {.scale = 16}));
        return png.str();
    };
    const std::string unhaunted = secrets();
    REQUIRE(map.add_thing({.name = "ghost", .position = {7, 3}}));
    CHECK(vtt_of({map}, {.scale = 8}) == before);
    CHECK(secrets() != unhaunted);

    map.set_terrain({3, 5}, must(map.add_terrain_kind({"tree", true, true})));
    CHECK(vtt_of({map}, {.scale = 8})["image"] != before["image"]);
    REQUIRE(map.add_thing({.name = "Torch", .position = {2, 0}}));
    REQUIRE(map.add_thing({.name = "orb", .position = {3, 3}, .properties = {{"light", 2.5}}}));
    const json lit = vtt_of({map}, {.scale = 8});
    CHECK(lit["objects_line_of_sight"].size() == 1);
    REQUIRE(lit["lights"].size() == 2);
    CHECK(lit["lights"][0]["position"] == R"({"x":2.5,"y":1.5})"_json);
    CHECK(lit["lights"][1]["range"] == 2.5);
}

TEST_CASE("a VTT image gives no secret door away") {
    const Document secret = sample("tiles");
    Document walled = secret;
    auto& map = std::get<TileMap>(walled.map);
    map[map.doors().back().position] = Tile::wall;
    map.doors().pop_back();
    const json vtt = vtt_of(secret, {.scale = 4});
    CHECK(vtt["image"] == vtt_of(walled, {.scale = 4})["image"]);
    CHECK(vtt["portals"][2]["bounds"] == R"([{"x":2,"y":4.5},{"x":3,"y":4.5}])"_json);
}

TEST_CASE("a VTT image keeps within the limits, or is refused") {
    std::ostringstream out;
    CHECK(fails_with(write_vtt(out, TileMap{Grid<Tile>{{200, 200}, Tile::floor}}), ErrorCode::too_large,
                     "a scale of 40 fits"));
    CHECK(fails_with(write_vtt(out, sample("tiles"), {.scale = 1024}), ErrorCode::too_large, "pixels"));
    CHECK(out.str().empty());
}

}  // namespace write_vtt_test
