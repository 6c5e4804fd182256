// stb_image, for PNG and zlib alone, as `detail::stb`.
#pragma once

#include <warren/io/detail/stb/macros.hpp>

// clang-format off
#define WARREN_STB_MACROS(EACH) \
    EACH("STBI_INCLUDE_STB_IMAGE_H") EACH("STB_IMAGE_IMPLEMENTATION") EACH("STBIDEF") EACH("STBI_ASSERT") \
    EACH("STBI_MALLOC") EACH("STBI_REALLOC") EACH("STBI_REALLOC_SIZED") EACH("STBI_FREE") EACH("STBI_MAX_DIMENSIONS") \
    EACH("STBI_ONLY_PNG") EACH("STBI_NO_PNG") EACH("STBI_NO_ZLIB") EACH("STBI_NO_JPEG") EACH("STBI_NO_BMP") \
    EACH("STBI_NO_PSD") EACH("STBI_NO_TGA") EACH("STBI_NO_GIF") EACH("STBI_NO_HDR") EACH("STBI_NO_PIC") \
    EACH("STBI_NO_PNM") EACH("STBI_NO_LINEAR") EACH("STBI_NO_STDIO") EACH("STBI_NO_SIMD") EACH("STBI_SIMD_ALIGN") \
    EACH("STBI_SSE2") EACH("STBI_NEON") EACH("stbi__err") EACH("stbi__vertically_flip_on_load") \
    EACH("stbi__unpremultiply_on_load") EACH("stbi__de_iphone_flag")
// clang-format on
WARREN_STB_MACROS(WARREN_SET_ASIDE)

// NOLINTBEGIN
#undef STBI_INCLUDE_STB_IMAGE_H
#undef STB_IMAGE_IMPLEMENTATION
#undef STBIDEF
#undef STBI_ASSERT
#undef STBI_MALLOC
#undef STBI_REALLOC
#undef STBI_REALLOC_SIZED
#undef STBI_FREE
#undef STBI_MAX_DIMENSIONS
#undef STBI_ONLY_PNG
#undef STBI_NO_PNG
#undef STBI_NO_ZLIB
#undef STBI_NO_LINEAR
#undef STBI_NO_STDIO
#undef STBI_NO_SIMD
#undef STBI_SIMD_ALIGN
#undef STBI_SSE2
#undef STBI_NEON
#undef stbi__err
#undef stbi__vertically_flip_on_load
#undef stbi__unpremultiply_on_load
#undef stbi__de_iphone_flag

#define STB_IMAGE_IMPLEMENTATION
// Within stb's `extern "C"`, a name would be the program's own despite the namespace.
#define STBIDEF extern "C++" inline
#define STBI_ASSERT(condition) assert(condition)
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_NO_SIMD

// Once stb is inlined, GCC cannot see that it refuses any chunk that comes before the PNG's header.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
namespace warren::detail::stb {
namespace {
#include <stb/stb_image.h>
}  // namespace
}  // namespace warren::detail::stb
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
// NOLINTEND

WARREN_STB_MACROS(WARREN_PUT_BACK)
#undef WARREN_STB_MACROS
