// A maze on whichever cells.
#pragma once

#include "words.hpp"

#include <variant>

namespace catalog {

/// Calls `use` with the maze that the map holds, on whichever cells.
template <class Outcome = Result<void>, class Map, class Use>
Outcome with_maze(Map& map, Use use) {
    return std::visit(
        [&](auto& held) -> Outcome {
            if constexpr (requires { held.topology(); })
                return use(held);
            else
                return usage_error("the map is no maze");
        },
        map);
}

}  // namespace catalog
