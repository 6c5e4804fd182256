// Pieces of C++ source.
#pragma once

#include "settings.hpp"

#include <string>
#include <string_view>

namespace catalog {

/// Whole lines, one level further in.
[[nodiscard]] std::string indented(const std::string& lines);

/// The text with each `$name` replaced. What is put in is not read again, since it may hold a user's own `$`.
[[nodiscard]] std::string filled(std::string_view text, const Request& words);

/// The lines with `prefix` before each of those `variables`, and before each that has a prefix already. In a lambda
/// they then hide none outside it.
[[nodiscard]] std::string prefixed(std::string_view lines, std::string_view prefix, const Names& variables);

/// The text of a `file` option's value, as a literal a line.
[[nodiscard]] std::string file_cpp(const Value& file);

}  // namespace catalog
