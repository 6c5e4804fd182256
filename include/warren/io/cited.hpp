// Someone else's text in an error message.
#pragma once

#include <fmt/format.h>
#include <utf8.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace warren {

/// The text as warren's errors show it: in quotes, short, and with nothing that a terminal would obey.
[[nodiscard]] inline std::string cited(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::size_t most_bytes = 4;  // Of a character.
    const std::string valid = utf8::replace_invalid(text.substr(0, (longest + 1) * most_bytes));
    auto end = valid.begin();
    for (std::size_t count = 0; count < longest && end != valid.end(); ++count) utf8::unchecked::next(end);
    return fmt::format("{:?}{}", std::string{valid.begin(), end}, end != valid.end() ? "..." : "");
}

}  // namespace warren
