// Bytes as the text of RFC 4648, and back.
#pragma once

#include <warren/io/detail/output.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace warren::detail {

inline constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// With padding.
inline void put_base64(Output& out, std::string_view bytes) {
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        unsigned bits = 0;
        for (std::size_t each = 0; each < 3; ++each) {
            bits = bits << 8U | (each < group.size() ? static_cast<unsigned char>(group[each]) : 0U);
        }
        for (std::size_t each = 0; each < 4; ++each) {
            out.put(each <= group.size() ? base64_digits[bits >> (18 - 6 * each) & 63U] : '=');
        }
    }
}

/// It passes over white space and padding. Nothing if there is any other letter.
inline std::optional<std::string> from_base64(std::string_view text) {
    std::array<unsigned, 256> successors{};  // Each digit's value plus 1.
    for (unsigned count = 0; const char digit : base64_digits) successors[static_cast<unsigned char>(digit)] = ++count;
    std::string bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        const unsigned successor = successors[static_cast<unsigned char>(letter)];
        if (successor == 0 && std::string_view{"= \t\r\n"}.find(letter) == std::string_view::npos) return std::nullopt;
        if (successor == 0) continue;
        bits = bits << 6U | (successor - 1);
        held += 6;
        if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
    }
    return bytes;
}

}  // namespace warren::detail
