// stb_truetype, for its rasteriser, and stb_easy_font, as `detail::stb`.
#pragma once
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC system_header  // GCC 16 warns where `__cplusplus` is set aside.
#endif

#include <warren/io/detail/stb/macros.hpp>

// clang-format off
#define WARREN_STB_MACROS(EACH) \
    EACH("__STB_INCLUDE_STB_TRUETYPE_H__") EACH("INCLUDE_STB_EASY_FONT_H") EACH("STB_TRUETYPE_IMPLEMENTATION") \
    EACH("STBTT_STATIC") EACH("STBTT_DEF") EACH("STBTT_assert") EACH("STBTT_malloc") EACH("STBTT_free") \
    EACH("STB_RECT_PACK_VERSION") EACH("__cplusplus")
// clang-format on
WARREN_STB_MACROS(WARREN_SET_ASIDE)

// NOLINTBEGIN
#undef __STB_INCLUDE_STB_TRUETYPE_H__
#undef INCLUDE_STB_EASY_FONT_H
#undef STB_TRUETYPE_IMPLEMENTATION
#undef STBTT_STATIC
#undef STBTT_DEF
#undef STBTT_assert
#undef STBTT_malloc
#undef STBTT_free
#undef STB_RECT_PACK_VERSION

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#define STBTT_assert(condition) assert(condition)

namespace warren::detail::stb {
// Otherwise stb's `typedef struct` would find the program's own.
struct stbtt_pack_context;
struct stbtt_fontinfo;
struct stbrp_rect;

// Within stb's `extern "C"`, GCC gives even a static function the same symbol as the program's own.
#if defined(__GNUC__) && !defined(__clang__)
#undef __cplusplus
#endif
#include <stb/stb_easy_font.h>
#include <stb/stb_truetype.h>
}  // namespace warren::detail::stb
// NOLINTEND

WARREN_STB_MACROS(WARREN_PUT_BACK)
#undef WARREN_STB_MACROS
