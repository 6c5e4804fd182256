// What each task writes, and so which formats and endings it takes.
#pragma once

#include <catalog/settings.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

enum class Product : std::uint8_t {
    map,
    route,
    figures,  ///< Of a sweep or of scenarios.
    cpp,
};

/// In small letters, with its dot. Empty if the name has none.
[[nodiscard]] std::string ending_of(std::string_view file);

/// `--format`, with the choices that suit. C++ has none.
[[nodiscard]] catalog::Option format_option(Product product);

/// The format that was `asked` for, or else the one that the file's ending stands for. Empty with neither, and for C++.
/// Refuses a format or an ending that does not suit.
[[nodiscard]] warren::Result<std::optional<std::string>> choose_format(Product product,
                                                                       const std::optional<std::string>& asked,
                                                                       std::string_view file);

}  // namespace cli
