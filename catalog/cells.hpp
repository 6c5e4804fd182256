// The options that choose a maze's cells.
#pragma once

#include "option.hpp"

#include <warren/io/any_cells.hpp>

#include <string>
#include <vector>

namespace catalog {

/// The algorithms in `square_only` take no option but the size.
[[nodiscard]] std::vector<Option> cell_options(const std::vector<std::string>& square_only);

[[nodiscard]] Result<warren::AnyCells> cells_of(const Settings& settings);
/// The same cells as an expression.
[[nodiscard]] std::string cells_cpp(const Settings& settings);

/// Objects unless the cells are squares in one plane, masked or not.
[[nodiscard]] std::string unless_flat_squares(const Settings& settings);

}  // namespace catalog
