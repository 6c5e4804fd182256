// A decoded PNG.
#pragma once

#include <warren/io/png_size.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

namespace warren::detail {

struct Pixel {
    static constexpr int half = 128;

    int red = 0;
    int green = 0;
    int blue = 0;
    int alpha = 255;

    [[nodiscard]] constexpr bool is_opaque() const { return alpha >= half; }
    /// As the eye sees it, by the weights of ITU-R BT.601 in 256ths.
    [[nodiscard]] constexpr bool is_light() const { return 77 * red + 150 * green + 29 * blue >= 256 * half; }
};

/// It keeps the file's own channels, 1 to 4 bytes a pixel, since converting a huge picture would double its memory.
class Pixels {
public:
    /// stb does not test checksums, and unpacks up to 1,032 times the file's length before it finds it too long.
    static Result<Pixels> decode(std::string_view png, std::int32_t most_pixels) {
        const Result<Size> size = png_size(png);
        WARREN_TRY(size);
        WARREN_TRY(require_count("the PNG's pixel count", size->area(), 1, most_pixels));
        Pixels pixels;
        pixels.bytes_.reset(stb::stbi_load_from_memory(reinterpret_cast<const unsigned char*>(png.data()),
                                                       static_cast<int>(png.size()), &pixels.size_.width,
                                                       &pixels.size_.height, &pixels.channels_, 0));
        if (pixels.bytes_ == nullptr) return damaged_png();
        return pixels;
    }

    [[nodiscard]] Size size() const { return size_; }

    Pixel operator[](Point at) const {
        const unsigned char* first = bytes_.get() + (std::ptrdiff_t{at.y} * size_.width + at.x) * channels_;
        const int alpha = channels_ % 2 == 0 ? first[channels_ - 1] : 255;
        return channels_ < 3 ? Pixel{first[0], first[0], first[0], alpha} : Pixel{first[0], first[1], first[2], alpha};
    }

private:
    Pixels() = default;

    std::unique_ptr<unsigned char, void (*)(void*)> bytes_{nullptr, stb::stbi_image_free};
    Size size_;
    int channels_ = 0;
};

}  // namespace warren::detail
