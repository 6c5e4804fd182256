// The words of --help.
#pragma once

#include <catalog/option.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace cli {

/// Where the help's second column begins.
inline constexpr std::size_t help_column = 30;

/// One line for each meaning that the name has among the options, with the algorithms that give it that meaning.
[[nodiscard]] std::string help_for(std::string_view name, std::span<const catalog::Option> options);

}  // namespace cli
