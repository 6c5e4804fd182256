// A user's words, made safe to show.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace warren::detail::picture {

/// The length of the UTF-8 sequence that starts `text`, or 0 if that is broken, a control character or barred from XML.
inline std::size_t printable_length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<std::uint8_t>(text[at]) : 0U; };
    if (byte(0) < 0x80) return byte(0) >= ' ' && byte(0) != 0x7f ? 1 : 0;
    const auto length = static_cast<unsigned>(std::countl_one(static_cast<std::uint8_t>(byte(0))));
    if (length < 2 || length > 4) return 0;
    std::uint32_t code = byte(0) & 0x7fU >> length;
    for (std::size_t at = 1; at < length; ++at) {
        if (byte(at) >> 6U != 2) return 0;
        code = code << 6U | (byte(at) & 0x3fU);
    }
    const std::uint32_t least = std::array{0xa0U, 0x800U, 0x10000U}[length - 2];
    const bool barred = (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff || code > 0x10ffff;
    return code < least || barred ? 0 : length;
}

enum class Alphabet : std::uint8_t { unicode, ascii };

/// The text with `?` for whatever could steer a terminal, spoil an XML file, or is not in the alphabet.
inline std::string printable(std::string_view text, Alphabet alphabet = Alphabet::unicode) {
    std::string safe;
    while (!text.empty()) {
        const std::size_t length = printable_length(text);
        const bool kept = length == 1 || (length > 1 && alphabet == Alphabet::unicode);
        safe += kept ? text.substr(0, length) : "?";
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return safe;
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
