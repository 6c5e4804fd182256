// Someone else's text in an error message.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace warren {

/// The text as warren's errors show it: in quotes, short, and with nothing that a terminal would obey.
[[nodiscard]] inline std::string cited(std::string_view text) {
    constexpr std::size_t longest = 40;
    return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

}  // namespace warren
