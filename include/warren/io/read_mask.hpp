// Reads the shape of a maze from a drawing in text or a PNG.
#pragma once

#include <warren/grid/bit_grid.hpp>
#include <warren/io/detail/text/letter_rows.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

// Static, so that any number of translation units can include this, beside a program's own copy of stb.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb/stb_image.h>
#undef STBI_NO_LINEAR
#undef STBI_NO_STDIO
#undef STBI_ONLY_PNG
#undef STB_IMAGE_IMPLEMENTATION
#undef STB_IMAGE_STATIC

namespace warren {

/// The most pixels in a PNG mask: 4096 x 4096.
inline constexpr std::int32_t max_mask_pixels = 1 << 24;

namespace detail {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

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

/// stb allocates whatever a chunk's length says, so each must lie within the file.
inline Result<void> require_whole_chunks(std::string_view png) {
    constexpr std::size_t frame = 12;  // A chunk's length, type and checksum.
    for (png.remove_prefix(png_signature.size()); png.size() >= frame;) {
        if (png.substr(4, 4) == "IEND") return {};
        std::size_t length = 0;
        for (const char byte : png.substr(0, 4)) length = length << 8U | static_cast<unsigned char>(byte);
        if (length > png.size() - frame) break;
        png.remove_prefix(frame + length);
    }
    return invalid_file("mask: the PNG is cut off");
}

inline Result<BitGrid> mask_in_png(std::string_view png) {
    WARREN_TRY(require_count("mask: the PNG's size in bytes", static_cast<std::int64_t>(png.size()), 0, max_cells));
    WARREN_TRY(require_whole_chunks(png));
    const auto* bytes = reinterpret_cast<const stbi_uc*>(png.data());
    const auto length = static_cast<int>(png.size());
    const auto damaged = [] { return invalid_file("mask: the PNG is damaged, or too large to decode"); };
    Size size;
    if (stbi_info_from_memory(bytes, length, &size.width, &size.height, nullptr) == 0) return damaged();
    WARREN_TRY(require_count("mask: the PNG's pixel count", size.area(), 1, max_mask_pixels));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(bytes, length, &size.width, &size.height, nullptr, STBI_grey_alpha), stbi_image_free};
    if (pixels == nullptr) return damaged();

    BitGrid light{size};
    BitGrid opaque{size};
    const stbi_uc* pixel = pixels.get();
    for_each_point(size, [&](Point at) {
        opaque.set(at, pixel[1] >= 128);
        light.set(at, pixel[1] >= 128 && pixel[0] >= 128);
        pixel += 2;
    });
    const bool is_silhouette = light.count() == 0 && opaque.count() < size.area();
    return is_silhouette ? opaque : light;
}

}  // namespace detail

/// Reads which places have a cell. In text, rows of equal length have `.` for a cell, and `#` or `X` for none. In a PNG
/// a light pixel is a cell, and a dark or transparent one is none; but a shape that is all dark, on a transparent
/// ground, is the cells. A mask with no cell is an error.
///
/// Up to `max_cells` letters or `max_mask_pixels` pixels, in O(n) time. stb_image decodes the PNG. It does not test
/// checksums, and will unpack up to 1,032 times the file's length before it finds that the data is too long.
[[nodiscard]] inline Result<BitGrid> read_mask(std::string_view bytes) {
    Result<BitGrid> mask = bytes.starts_with(detail::png_signature)
                               ? detail::guarded("mask", [&] { return detail::mask_in_png(bytes); })
                               : detail::read_as_text("mask", bytes, detail::mask_in_text);
    if (mask && mask->count() == 0) return detail::invalid_file("mask: it has no cell; draw cells as . or in white");
    return mask;
}

}  // namespace warren
