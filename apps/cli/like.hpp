// `--like`: the options and steps that a document was made with.
#pragma once

#include <catalog/recipe.hpp>

namespace cli {

/// The `given` options, those of the model that still apply beside them and mean the same, and the model's steps.
[[nodiscard]] warren::Result<catalog::Recipe> inherit(const catalog::Recipe& model, const catalog::Recipe& given);

}  // namespace cli
