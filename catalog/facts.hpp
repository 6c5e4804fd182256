// A map in a few numbers.
#pragma once

#include "plan.hpp"

#include <warren/io/document.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace catalog {

struct Fact {
    std::string_view name;
    std::int64_t value = 0;
};

/// Rooms or cells, dead ends, loops and the route's length, which is left out where there is no route.
[[nodiscard]] std::vector<Fact> facts_of(const warren::AnyMap& map);

/// The library's `validate`, asking as much as a map of that plan promises, and that its ends are two places.
[[nodiscard]] Result<void> validate(const warren::AnyMap& map, const Plan& plan);

}  // namespace catalog
