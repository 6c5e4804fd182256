// Reads the shape of a maze from a drawing in text or a PNG.
#pragma once

#include <warren/grid/bit_grid.hpp>
#include <warren/io/detail/pixels.hpp>
#include <warren/io/detail/text/letter_rows.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace warren {

/// The most pixels in a PNG mask: 4096 x 4096.
inline constexpr std::int32_t max_mask_pixels = 1 << 24;

namespace detail {

inline Result<BitGrid> mask_in_text(std::string_view text) {
    const Legend legend{".", "#x", "use . for a cell, and # or X for none"};
    const Result<Size> size = measure_rows(Lines{text}, legend);
    WARREN_TRY(size);
    BitGrid mask{*size};
    for_each_row(Lines{text}, [&](std::int32_t y, std::string_view letters) {
        for (Point at{0, y}; const char letter : letters) {
            mask.set(at, legend.is_open(letter));
            ++at.x;
        }
    });
    return mask;
}

/// Whether two colours are further apart than the noise of a scan or of compression.
constexpr bool differ(Pixel a, Pixel b) {
    constexpr int noise = 24;
    return larger(magnitude(a.red - b.red), larger(magnitude(a.green - b.green), magnitude(a.blue - b.blue))) > noise;
}

/// The colour that most of the corners have.
inline Pixel ground_of(const Pixels& pixels) {
    const Point last{pixels.size().width - 1, pixels.size().height - 1};
    const std::array corners{pixels[{0, 0}], pixels[{last.x, 0}], pixels[{0, last.y}], pixels[last]};
    const auto others = [&](Pixel corner) {
        return std::count_if(corners.begin(), corners.end(), [&](Pixel other) { return differ(corner, other); });
    };
    return *std::min_element(corners.begin(), corners.end(), [&](Pixel a, Pixel b) { return others(a) < others(b); });
}

/// Light and dark decide, unless most of the shape does not differ from its ground in that way. Counting keeps a
/// highlight or a speck from changing the rule.
inline Result<BitGrid> mask_in_png(std::string_view png) {
    const Result<Pixels> pixels = Pixels::decode(png, max_mask_pixels);
    WARREN_TRY(pixels);
    const Size size = pixels->size();
    const Pixel ground = ground_of(*pixels);
    BitGrid opaque{size};
    BitGrid light{size};
    BitGrid shape{size};
    std::int64_t contrasting = 0;
    for_each_point(size, [&](Point at) {
        const Pixel pixel = (*pixels)[at];
        if (!pixel.is_opaque()) return;
        opaque.set(at);
        light.set(at, pixel.is_light());
        shape.set(at, differ(pixel, ground));
        contrasting += pixel.is_light() != ground.is_light();
    });
    // A few transparent pixels, as at rounded corners, are not a ground.
    constexpr std::int64_t least_ground = 16;
    if ((size.area() - opaque.count()) * least_ground >= size.area()) {
        return 2 * light.count() > opaque.count() ? light : opaque;
    }
    return shape.count() > 3 * contrasting ? shape : light;
}

}  // namespace detail

/// Reads which places have a cell. In text, rows of equal length have `.` for a cell, and `#` or `X` for none. In a PNG
/// a light pixel is a cell, and a dark or transparent one is none. But the shape itself is the cells where it is mostly
/// dark on a transparent ground, pale on white or dim on black. A mask with no cell is an error. `edit_mask` inverts,
/// fills and scales the result.
///
/// Up to `max_cells` letters or `max_mask_pixels` pixels, in O(n) time. stb_image decodes the PNG. It does not test
/// checksums, and will unpack up to 1,032 times the file's length before it finds that the data is too long.
[[nodiscard]] inline Result<BitGrid> read_mask(std::string_view bytes) {
    Result<BitGrid> mask = is_png(bytes) ? detail::reading("mask", [&] { return detail::mask_in_png(bytes); })
                                         : detail::read_as_text("mask", bytes, detail::mask_in_text);
    if (mask && mask->count() == 0) return detail::invalid_file("mask: it has no cell; draw cells as . or in white");
    return mask;
}

}  // namespace warren
