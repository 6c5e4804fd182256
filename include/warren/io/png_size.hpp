// The size of a PNG, without decoding it.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/stb/image.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace warren {

/// Whether the bytes begin as every PNG does.
[[nodiscard]] constexpr bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG\r\n\x1a\n"); }

namespace detail {

inline Error damaged_png() { return invalid_file("the PNG is damaged, or too large to decode"); }

/// stb allocates whatever a chunk's length says, so each must lie within the file.
inline Result<void> require_whole_chunks(std::string_view png) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t frame = 12;  // A chunk's length, type and checksum.
    for (png.remove_prefix(signature); png.size() >= frame;) {
        if (png.substr(4, 4) == "IEND") return {};
        std::size_t length = 0;
        for (const char byte : png.substr(0, 4)) length = length << 8U | static_cast<unsigned char>(byte);
        if (length > png.size() - frame) break;
        png.remove_prefix(frame + length);
    }
    return invalid_file("the PNG is cut off");
}

}  // namespace detail

/// In pixels. The file may have up to 268,435,456 bytes.
[[nodiscard]] inline Result<Size> png_size(std::string_view bytes) {
    if (!is_png(bytes)) return detail::invalid_file("this is not a PNG");
    WARREN_TRY(detail::require_count("the PNG's size in bytes", static_cast<std::int64_t>(bytes.size()), 0, max_cells));
    WARREN_TRY(detail::require_whole_chunks(bytes));
    Size size;
    if (detail::stb::stbi_info_from_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                           static_cast<int>(bytes.size()), &size.width, &size.height, nullptr) == 0) {
        return detail::damaged_png();
    }
    return size;
}

}  // namespace warren
