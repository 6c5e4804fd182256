// Choosing among seeds.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/maze/measures.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace warren {

struct HardestOptions {
    /// How many seeds to try, 1 to 1,000,000.
    std::int32_t seeds = 100;
};

template <class Map>
struct Hardest {
    Map maze;
    /// Makes this maze again.
    Seed seed;
    std::int64_t score = 0;
};

/// The solution's `difficulty()`, or -1 for a maze that has none.
struct Difficulty {
    template <Topology Cells>
    std::int64_t operator()(const Maze<Cells>& maze) const {
        const auto solution = measure_solution(maze);
        return solution ? solution->difficulty() : -1;
    }
};

/// Calls `make(Seed)`, which returns a Result of a maze, with `first` and then `first.child("hardest").child(n)` for
/// n from 1, so that no two seeds share candidates. It keeps the earliest maze with the highest score. The first error
/// ends the search. Two mazes are in memory at a time.
template <CallableWith<Seed> Make, class Score = Difficulty,
          class Map = typename std::invoke_result_t<Make&, Seed>::value_type>
    requires std::is_invocable_r_v<std::int64_t, Score&, const Map&>
[[nodiscard]] Result<Hardest<Map>> hardest(Make&& make, HardestOptions options, Seed first, Score score = {}) {
    WARREN_TRY(detail::require_count("hardest: the number of seeds", options.seeds, 1, 1'000'000));
    std::optional<Hardest<Map>> best;
    for (std::int32_t tried = 0;;) {
        const Seed seed = tried == 0 ? first : first.child("hardest").child(static_cast<std::uint64_t>(tried));
        Result<Map> maze = make(seed);
        WARREN_TRY(maze);
        const std::int64_t points = score(std::as_const(*maze));
        if (!best || points > best->score) best = Hardest<Map>{std::move(*maze), seed, points};
        if (++tried == options.seeds) return std::move(*best);
    }
}

}  // namespace warren
