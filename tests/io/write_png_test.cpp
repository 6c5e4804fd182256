#include "documents.hpp"

#include <warren/io/read_mask.hpp>
#include <warren/io/write_png.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/tiles/caves.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <sstream>
#include <string>

namespace write_png_test {
using namespace warren;
using namespace documents;
namespace colours = detail::picture::colours;

/// By stb_image, which shares no code with the encoder.
Image decoded(const std::string& png) {
    Size size;
    const std::unique_ptr<unsigned char, void (*)(void*)> pixels{
        detail::stb::stbi_load_from_memory(reinterpret_cast<const unsigned char*>(png.data()),
                                           static_cast<int>(png.size()), &size.width, &size.height, nullptr, 3),
        detail::stb::stbi_image_free};
    REQUIRE(pixels != nullptr);
    Image image{size};
    std::memcpy(static_cast<void*>(image.cells().data()), pixels.get(), image.cells().size_bytes());
    return image;
}

TEST_CASE("each tile's middle pixel tells wall from floor, at any scale") {
    const TileMap map = must(generate(Caves{.size = {37, 23}}, Seed{2}));
    for (const std::int32_t scale : {1, 2, 3, 5, 8}) {
        CAPTURE(scale);
        const Image image = must(rasterise(map, {.ends = false, .scale = scale, .margin = false}));
        REQUIRE(image.size() == Size{37 * scale, 23 * scale});
        std::int32_t wrong = 0;
        for_each_point(map.size(), [&](Point at) {
            wrong += (image[at * scale + Point{scale / 2, scale / 2}] == colours::room) != map.is_open(at) ? 1 : 0;
        });
        CHECK(wrong == 0);
    }
}

TEST_CASE("a room map's pixels show its ends, doors and walls") {
    const Image image = must(rasterise(sample_map<RoomMap>("rooms"), {.scale = 100, .margin = false}));
    REQUIRE(image.size() == Size{400, 200});
    CHECK(image[{125, 25}] == colours::start);
    CHECK(image[{325, 25}] == colours::goal);
    CHECK(image[{200, 50}] == colours::room);   // A door.
    CHECK(image[{200, 38}] == colours::rock);   // Its wall.
    CHECK(image[{225, 100}] == colours::room);  // Between the cells of a large room.
    CHECK(image[{100, 150}] == colours::secret);
    CHECK(image[{50, 50}] == colours::white);
}

/// The least rectangle that holds every pixel in which they differ.
Rect difference(const Image& a, const Image& b) {
    REQUIRE(a.size() == b.size());
    Rect around;
    for_each_point(a.size(), [&](Point at) {
        if (a[at] != b[at]) around = around.united(Rect::at(at, {1, 1}));
    });
    return around;
}

TEST_CASE("a room's name is there, and inside its walls, however long it is") {
    const auto map = sample_map<RoomMap>("minimal-rooms");
    const auto named = [&](const std::string& name) {
        return must(rasterise(map, {.distances = false, .role_names = {name}, .margin = false}));
    };
    for (const std::string name : {"shop", "blacksmith", "laboratory1", "treasure-room", "WWWWWWWWWWWWWWWWWWWWWWWW"}) {
        CAPTURE(name);
        const Rect ink = difference(named(name), named(" "));
        CHECK(ink.width > 15);
        CHECK(Rect{12, 12, 48, 48}.contains(ink));
    }
}

TEST_CASE("a small picture is widened for its title") {
    const auto maze = must(generate(Kruskal{}, SquareCells{3, 3}, Seed{1}));
    const std::string title = "The Crypt of the Lich King";
    const Image image = must(rasterise(maze, {.title = title}));
    CHECK(image.size() == Size{182, 126});
    CHECK(difference(image, must(rasterise(maze, {.title = std::string(title.size(), ' ')}))).width > 120);
}

TEST_CASE("stairs leave a door mask clear") {
    const auto maze = must(generate(Kruskal{}, Layered{SquareCells{1, 1}, 3}, Seed{1}));
    const Image image = must(rasterise(maze, {.door_masks = true, .scale = 100, .margin = false}));
    const Colour stairs = detail::picture::mix(colours::white, colours::rock, 230);
    const auto view = detail::picture::subject_of(maze);
    const auto centre = (view.centre(1) - view.box().least) * 100;
    const auto count = [&](std::int32_t reach) {
        const Point at{static_cast<std::int32_t>(centre.x), static_cast<std::int32_t>(centre.y)};
        std::int32_t found = 0;
        for_each_point(Rect{at.x - 15, at.y - reach, 30, 2 * reach},
                       [&](Point pixel) { found += image[pixel] == stairs ? 1 : 0; });
        return found;
    };
    CHECK(count(18) == 0);
    CHECK(count(42) > 100);
}

TEST_CASE("a PNG holds the very pixels that were drawn") {
    const auto map = sample_map<RoomMap>("rooms");
    const PictureOptions options{
        .heat_map = true, .title = markup + controls + "\xFF", .role_names = {controls}, .dark = true};
    std::ostringstream png;
    REQUIRE(write_png(png, map, options));
    CHECK((decoded(png.str()) == must(rasterise(map, options))));

    Rng rng{Seed{3}};
    for (const Size size : {Size{1, 1}, Size{1, 9}, Size{9, 1}, Size{301, 7}}) {
        Image noise{size};
        for (Colour& pixel : noise.cells()) pixel = Colour::hex(rng.chance(50) ? 0 : rng.below(1U << 24U));
        CHECK((decoded(must(encode_png(noise))) == noise));
    }
}

TEST_CASE("an image past the limits is refused before its first byte") {
    std::ostringstream out;
    CHECK(fails_with(write_png(out, sample_map<TileMap>("tiles"), {.scale = 1024}), ErrorCode::too_large, "pixels"));
    CHECK(
        fails_with(write_png(out, sample_map<TileMap>("tiles"), {.scale = -1}), ErrorCode::invalid_argument, "scale"));
    CHECK(fails_with(encode_png(Image{}), ErrorCode::invalid_argument, "no pixels"));
    CHECK(out.str().empty());
}

}  // namespace write_png_test
