// Options whose value changes from floor to floor: {"first": 2, "last": 12}, or {"by-floor": [2, 3, 5]}.
#pragma once

#include "settings.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace catalog {

/// The most floors of a recipe in which an option changes.
inline constexpr std::int32_t max_changing_floors = 100;

/// The options as they are on each of that many floors, from the top. Only one record if none changes.
[[nodiscard]] Result<std::vector<Record>> on_each_floor(const Record& given, std::int32_t floors, const Caller& caller);

/// The way back, as a document has it. Defaults are written too, so that it does not depend on them; what is off or
/// empty is left out.
[[nodiscard]] Record written(std::span<const Settings> on_each);

}  // namespace catalog
