// The options that choose a maze's cells.
#pragma once

#include "settings.hpp"

#include <warren/io/any_cells.hpp>

#include <string>
#include <vector>

namespace catalog {

/// The algorithms in `square_only` take no option but the size.
[[nodiscard]] std::vector<Option> cell_options(const Names& square_only);

/// Of settings that have `mask-rows`: the mask, scaled and edited as they say.
[[nodiscard]] Result<warren::BitGrid> mask_of(const Settings& settings);
/// The value of `mask-rows` for a mask.
[[nodiscard]] std::string rows_of(const warren::BitGrid& mask);

[[nodiscard]] Result<warren::AnyCells> cells_of(const Settings& settings);
/// The same cells as an expression.
[[nodiscard]] std::string cells_cpp(const Settings& settings);

/// The cells are squares in one plane, masked or not.
[[nodiscard]] Conditions flat_squares();

}  // namespace catalog
