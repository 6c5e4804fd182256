// What can be refused before any map is made.
#pragma once

#include "plan.hpp"
#include "style.hpp"

namespace catalog {

/// Refuses tiles past the library's limits, which a large maze or many floors would meet only after much work.
/// `Plan::read` calls it.
[[nodiscard]] Result<void> require_tiles_fit(const Plan& plan);

/// Refuses a picture of the plan's maps that would be too large, or would show what is not true.
[[nodiscard]] Result<void> require_drawable(const Plan& plan, const Style& style);

}  // namespace catalog
