// The slips in a command line that the parser would take for something else.
#pragma once

#include <catalog/words.hpp>

#include <span>

namespace cli {

/// The options' names, without their dashes.
struct KnownOptions {
    catalog::Names with_value;
    catalog::Names flags;
};

/// The words as the parser is to get them. Refuses an option that is not known, one whose value is missing or is
/// another option, and one that is given twice with different values.
[[nodiscard]] warren::Result<catalog::Names> checked_words(std::span<const std::string> words,
                                                           const KnownOptions& known);

}  // namespace cli
