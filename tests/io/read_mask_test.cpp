#include "documents.hpp"

#include <warren/io/edit_mask.hpp>
#include <warren/io/image.hpp>
#include <warren/io/read_mask.hpp>

#include <string>

namespace read_mask_test {
using namespace warren;
using namespace documents;

const std::string text = "######\nX....X\nx....x\n######\n";

/// The fuzzer's seeds all show the same shape as `text`.
std::string png(std::string_view name) { return file_bytes(fmt::format("fuzz/corpus/png_mask/{}.png", name)); }

TEST_CASE("a text mask has a cell at each dot") {
    const BitGrid mask = must(read_mask(text));
    CHECK(mask.size() == Size{6, 4});
    for_each_point(mask.size(), [&](Point at) { CHECK(mask[at] == Rect{1, 1, 4, 2}.contains(at)); });
    for (const std::string& bytes : saved_otherwise(text)) CHECK(must(read_mask(bytes)) == mask);
    CHECK(is_refused(read_mask("## ##"), "line 1, column 3"));
    CHECK(is_refused(read_mask("##\n##"), "no cell"));
}

TEST_CASE("every kind of PNG gives the same mask") {
    for (const char* name : {"one-bit", "interlaced", "sixteen-bit", "palette", "silhouette"}) {
        CAPTURE(name);
        CHECK(must(read_mask(png(name))) == must(read_mask(text)));
    }
}

BitGrid case_mask(std::string_view name) { return must(read_mask(file_bytes(fmt::format("io/cases/{}.png", name)))); }

TEST_CASE("a shape is the cells whatever its colour, and a highlight or speck does not change that") {
    CHECK(case_mask("mask-highlight").count() == 11);
    const auto cells = [](std::uint32_t ground, std::uint32_t shape, std::uint32_t speck) {
        Image image{{8, 6}, Colour::hex(ground)};
        image.fill({1, 1, 4, 3}, Colour::hex(shape));
        image[{2, 2}] = Colour::hex(speck);
        return must(read_mask(must(encode_png(image)))).count();
    };
    CHECK(cells(0xffffff, 0xffff00, 0xffff00) == 12);
    CHECK(cells(0xffffff, 0xb0b0b0, 0x000000) == 12);
    CHECK(cells(0x000000, 0xc00000, 0xffffff) == 12);
    CHECK(cells(0x000000, 0xffffff, 0x000000) == 11);
    CHECK(cells(0xffffff, 0x000000, 0x000000) == 36);
}

TEST_CASE("a mask is inverted, filled, scaled and cut to its largest piece") {
    const auto edited = [](std::string_view name, MaskEdits edits) { return must(edit_mask(case_mask(name), edits)); };
    const auto is_just = [](const BitGrid& mask, Rect cells) {
        bool same = true;
        for_each_point(mask.size(), [&](Point at) { same &= mask[at] == cells.contains(at); });
        return same;
    };
    CHECK(is_just(edited("mask-speck", {.largest_only = true}), {1, 1, 3, 3}));
    CHECK(is_just(edited("mask-outline", {.fill = true}), {3, 3, 3, 3}));
    CHECK(is_just(edited("mask-outline", {.invert = true, .fill = true}), {3, 3, 3, 3}));
    CHECK(edited("mask-outline", {.invert = true}).count() == 16);
    CHECK(is_just(edited("mask-big", {.size = {20, 4}}), {5, 1, 10, 2}));
    CHECK(is_just(edited("mask-big", {.size = {80, 80}}), {20, 20, 40, 40}));
    CHECK(is_just(must(edit_mask(must(read_mask("###\n#.#\n###")), {.fill = true})), {1, 1, 1, 1}));
    CHECK(fails_with(edit_mask(must(read_mask(".#.\n.#.")), {.fill = true}), ErrorCode::impossible, "encloses"));
    CHECK(fails_with(edit_mask(must(read_mask("..")), {.invert = true}), ErrorCode::impossible, "no cell"));
    CHECK(fails_with(edit_mask(must(read_mask("..")), {.size = {0, 3}}), ErrorCode::invalid_argument, "0x3"));
}

TEST_CASE("a broken or huge PNG is refused") {
    const std::string whole = png("one-bit");
    for (std::size_t length = 8; length < whole.size(); ++length) {
        REQUIRE(is_refused(read_mask(whole.substr(0, length)), "cut off"));
    }
    CHECK(is_refused(read_mask(replaced(whole, "IDAT", "IDAX")), "damaged"));
    std::string huge = whole;
    huge[18] = huge[22] = '\x40';  // The second lowest bytes of the width and height.
    CHECK(fails_with(read_mask(huge), ErrorCode::too_large, "the limit is 16777216"));
}

}  // namespace read_mask_test
