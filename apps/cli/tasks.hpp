// The things that the command does.
#pragma once

#include "arguments.hpp"

#include <catalog/plan.hpp>

#include <string_view>

namespace cli {

using warren::Result;

// An error with the code `invalid_argument` is wrong usage. Any other is something that cannot be done.
Result<void> make(Arguments arguments);
Result<void> sweep(Arguments arguments);
Result<void> solve(Arguments arguments);
Result<void> check_map(Arguments arguments);
Result<void> convert(Arguments arguments);

/// The plan in what is left of the arguments, with the files that they name read. The seed of a document or a
/// recipe is put in `seed` unless that has one.
[[nodiscard]] Result<catalog::Plan> read_plan(Arguments& arguments, std::optional<std::string>& seed);

/// Takes an option that is a number from 1 to `most`, or gives 0 without it.
[[nodiscard]] Result<std::int32_t> take_count(Arguments& arguments, const std::string& name, std::int32_t most);

[[nodiscard]] inline std::string shown_name(const std::string& file) { return file == "-" ? "standard input" : file; }

/// The same error, as something that cannot be done, with `context` before its message.
[[nodiscard]] inline warren::Error cannot(const warren::Error& error, std::string_view context = {}) {
    return warren::make_error(warren::ErrorCode::impossible, context, context.empty() ? "" : ": ", error.message());
}

}  // namespace cli
