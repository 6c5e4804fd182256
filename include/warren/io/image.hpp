// Pixels, and their encoding as PNG.
#pragma once

#include <warren/grid/grid.hpp>
#include <warren/io/colour.hpp>
#include <warren/io/detail/stb/write.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace warren {

using Image = Grid<Colour>;

/// The most pixels in an image: 8192 x 8192.
inline constexpr std::int64_t max_pixels = std::int64_t{1} << 26U;

/// The most pixels along one side of an image.
inline constexpr std::int64_t max_image_side = 32'000;

namespace detail {

/// On flat colours, no row filter and a short search are three to four times as fast as stb's defaults, for a file of
/// about the same size. Each translation unit has its own copy of these settings.
[[maybe_unused]] static const bool png_is_tuned =
    (stb::stbi_write_force_png_filter = 0, stb::stbi_write_png_compression_level = 5, true);

inline Result<void> require_image_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) return make_error(ErrorCode::invalid_argument, "picture: the image has no pixels");
    if (width <= max_image_side && height <= max_image_side && width * height <= max_pixels) return {};
    return make_error(ErrorCode::too_large, "picture: the image would be ", width, "x", height,
                      " pixels; the limit is ", max_pixels, " in all and ", max_image_side, " a side");
}

}  // namespace detail

/// The bytes of a PNG file.
[[nodiscard]] inline Result<std::string> encode_png(const Image& image) {
    static_assert(sizeof(Colour) == 3);
    const auto [width, height] = image.size();
    WARREN_TRY(detail::require_image_size(width, height));
    std::string bytes;
    const auto append = [](void* text, void* data, int length) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), static_cast<std::size_t>(length));
    };
    if (detail::stb::stbi_write_png_to_func(append, &bytes, width, height, 3, image.cells().data(), 0) == 0) {
        return make_error(ErrorCode::too_large, "picture: no memory to encode ", image.size(), " pixels");
    }
    return bytes;
}

}  // namespace warren
