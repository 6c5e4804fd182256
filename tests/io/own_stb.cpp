// A program with its own copies of stb, before or after warren's headers. .ci/checks/formats builds it both ways.
#ifdef WARREN_FIRST
#include <warren/io/read_mask.hpp>
#include <warren/io/write_png.hpp>
#endif

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_easy_font.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stb/stb_truetype.h>

#ifndef WARREN_FIRST
#include <warren/io/read_mask.hpp>
#include <warren/io/write_png.hpp>
#endif

#include <array>

int main() {
    // The program's settings are its own, and so are the formats that warren leaves out.
    stbi_set_flip_vertically_on_load(1);
    warren::Image image{{1, 2}};
    image[{0, 0}] = warren::Colour::hex(0xffffff);
    const bool is_upright = warren::read_mask(warren::encode_png(image).value()).value()[{0, 0}];

    const std::array<stbi_uc, 12> grey_pixel{'P', '5', ' ', '1', ' ', '1', ' ', '2', '5', '5', ' ', 7};
    int width = 0;
    const bool reads_others =
        stbi_info_from_memory(grey_pixel.data(), static_cast<int>(grey_pixel.size()), &width, nullptr, nullptr) != 0;
    const bool draws =
        warren::rasterise(warren::TileMap{warren::Grid<warren::Tile>{{2, 2}, warren::Tile::floor}}).has_value();
    return is_upright && reads_others && draws ? 0 : 1;
}
