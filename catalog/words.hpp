// Small things done to names and messages.
#pragma once

#include <warren/core/result.hpp>
#include <warren/io/cited.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

using warren::cited;
using warren::Result;
using Names = std::vector<std::string>;

/// An error in what was asked for.
[[nodiscard]] warren::Error usage_error(std::string_view message);
/// The same error, with `context` and a colon before its message. An empty context adds nothing.
[[nodiscard]] warren::Error within(std::string_view context, const warren::Error& error);

/// The pieces between the separators, empty ones too.
[[nodiscard]] Names split(std::string_view text, char separator);
/// The same, without the spaces round each. Blank text has none.
[[nodiscard]] Names items_in(std::string_view text, char separator);
[[nodiscard]] std::string joined(std::span<const std::string> words, std::string_view separator);
/// "a, b or c".
[[nodiscard]] std::string listed(std::span<const std::string> words, std::string_view last_joint = "or");
[[nodiscard]] bool is_among(std::string_view word, std::span<const std::string> words);
[[nodiscard]] std::string replaced(std::string text, std::string_view mark, std::string_view by);

/// "guided-dfs" as "guided_dfs", and back.
[[nodiscard]] std::string identifier(std::string_view name);
[[nodiscard]] std::string dashed(std::string_view name);

/// The end of a message about a misspelt word: `; the nearest is "count"`. Empty if there are no `names`.
[[nodiscard]] std::string nearest_hint(std::string_view word, std::span<const std::string> names);

}  // namespace catalog
