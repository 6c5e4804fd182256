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
    CHECK(text.str() == " Zg== Zm8= Zm9v Zm9vYmFy /+8= ");
}

TEST_CASE("a VTT file has walls around the floor, and a portal across each door") {
    Document document = sample("minimal-tiles");
    document.metadata.seed = markup;
    const json vtt = vtt_of(document, {});
    CHECK(vtt["resolution"] == R"({"map_origin":{"x":0,"y":0},"map_size":{"x":5,"y":3},"pixels_per_grid":50})"_json);
    CHECK(vtt["line_of_sight"] == R"([[{"x":1,"y":1},{"x":4,"y":1}],[{"x":1,"y":1},{"x":1,"y":2}],
                                     [{"x":4,"y":1},{"x":4,"y":2}],[{"x":1,"y":2},{"x":4,"y":2}]])"_json);
    CHECK(vtt["portals"][0]["bounds"] == R"([{"x":2.5,"y":1},{"x":2.5,"y":2}])"_json);
    CHECK(vtt["warren"]["seed"] == markup);
    CHECK(vtt["image"].get<std::string>().starts_with("iVBORw0KGgo"));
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
    CHECK(detail::vtt_scale({1024, 1024}, {}) == 8);
    std::ostringstream out;
    CHECK(fails_with(write_vtt(out, sample("tiles"), {.scale = 1024}), ErrorCode::too_large, "pixels"));
    CHECK(out.str().empty());
}

}  // namespace write_vtt_test
