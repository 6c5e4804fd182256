// Values as JSON, and files as text.
#pragma once

#include "value.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace catalog {

/// The most bytes in a recipe, or in a file that one names.
inline constexpr std::size_t max_file_bytes = std::size_t{16} << 20U;

/// Whether it is a whole number that no other would be rounded to.
[[nodiscard]] bool is_exact_integer(double number);

/// One JSON object. A member that is null is left out, and an integer too long for a double is kept as text. Of a
/// warren document, only the members that say how it was made are read.
[[nodiscard]] Result<Record> read_record(std::string_view bytes);

/// On one line. Sizes, points and rectangles are written as text.
[[nodiscard]] std::string to_json(const Value& value);

/// The lines of a text file, whatever its encoding and line endings.
[[nodiscard]] Result<List> lines_in(std::string_view bytes);
/// The text of a `file` option's value.
[[nodiscard]] std::string text_in(const Value& file);

}  // namespace catalog
