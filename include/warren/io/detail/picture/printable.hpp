// A user's words, made safe to show.
#pragma once

#include <utf8.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace warren::detail::picture {

/// With `?` for broken bytes.
inline std::u32string code_points(std::string_view text) { return utf8::utf8to32(utf8::replace_invalid(text, '?')); }

/// False for what could steer a terminal, or is barred from XML.
constexpr bool is_printable(char32_t code) {
    const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
    return !is_control && code != 0xfffe && code != 0xffff;
}

enum class Alphabet : std::uint8_t { unicode, ascii };

/// The text with `?` for whatever is not printable, or not in the alphabet.
inline std::string printable(std::string_view text, Alphabet alphabet = Alphabet::unicode) {
    std::u32string codes = code_points(text);
    for (char32_t& code : codes) {
        if (!is_printable(code) || (alphabet == Alphabet::ascii && code > '~')) code = '?';
    }
    return utf8::utf32to8(codes);
}

/// The printable words as XML's text, or an attribute's.
inline std::string escaped(std::string_view words) {
    std::string text;
    for (const char letter : printable(words)) {
        const bool is_markup = std::string_view{"<>&\"'"}.find(letter) != std::string_view::npos;
        text += is_markup ? "&#" + std::to_string(int{letter}) + ';' : std::string{letter};
    }
    return text;
}

/// About how wide the words are, in units of the font's size.
inline double usual_width(std::string_view words) {
    return 0.6 * static_cast<double>(printable(words, Alphabet::ascii).size());
}

/// More than `longest` bytes are broken at the space, hyphen or underscore nearest to their middle, if they have one.
inline std::array<std::string_view, 2> in_two_lines(std::string_view words, std::size_t longest) {
    const std::size_t middle = words.size() / 2;
    constexpr std::string_view breaks = " -_";
    const std::size_t before = words.find_last_of(breaks, middle);
    const std::size_t after = words.find_first_of(breaks, middle);
    const std::size_t at = before != std::string_view::npos && middle - before < after - middle ? before : after;
    if (words.size() <= longest || at == std::string_view::npos) return {words, {}};
    return {words.substr(0, words[at] == ' ' ? at : at + 1), words.substr(at + 1)};
}

}  // namespace warren::detail::picture
