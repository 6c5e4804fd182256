// A generator and its steps as they were asked for, before any of it is understood.
#pragma once

#include "value.hpp"

#include <warren/io/metadata.hpp>

#include <string>
#include <string_view>

namespace catalog {

struct Recipe {
    /// It may be empty where the algorithm is named.
    std::string kind = {};
    /// With `algorithm` among them.
    Record options = {};
    /// Each is a Record, whose `step` names it.
    List steps = {};
    /// Empty where it names none.
    std::string seed = {};
};

/// A recipe in JSON, or the one at the head of a document. An error names the line or the field.
[[nodiscard]] Result<Recipe> read_recipe(std::string_view bytes);

/// The recipe whose JSON has those members, which may be a flow's. `prefix` is their path, for errors.
[[nodiscard]] Result<Recipe> recipe_in(const Record& members, const std::string& prefix = {});
[[nodiscard]] Record record_of(const Recipe& recipe);

/// How a document says that it was made.
[[nodiscard]] Result<Recipe> recipe_of(const warren::Metadata& metadata);
[[nodiscard]] warren::Metadata metadata_of(const Recipe& recipe);

}  // namespace catalog
