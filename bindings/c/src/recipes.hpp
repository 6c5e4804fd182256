// From a recipe's text to its maps.
#pragma once

#include "level.hpp"

#include <catalog/option.hpp>

#include <string_view>

namespace binding {

/// `load` gives the files that the recipe names. A null seed is the recipe's own.
Result<Documents> make_documents(std::string_view recipe, const char* seed, const catalog::Loader& load);

}  // namespace binding
