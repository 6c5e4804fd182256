// The controls that the page is to show.
#pragma once

#include "order.hpp"

#include <nlohmann/json.hpp>

namespace bridge {

/// A `Form` of page/types.d.ts. It never fails, so that a wrong value can be mended in its control.
[[nodiscard]] nlohmann::json form_for(const Query& query);

}  // namespace bridge
