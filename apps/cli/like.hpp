// `--like`: the options that a document was made with.
#pragma once

#include <catalog/registry.hpp>

namespace cli {

/// The `given` options, and those of the model that still apply beside them and mean the same.
[[nodiscard]] warren::Result<catalog::Request> inherit(const catalog::Kind& kind, const warren::Metadata& model,
                                                       const catalog::Request& given);

}  // namespace cli
