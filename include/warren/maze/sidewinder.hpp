// The sidewinder maze.
#pragma once

#include <warren/maze/detail/runs.hpp>

#include <cstdint>

namespace warren {

/// Cuts each row into runs with one way south each, so the way to the last row, a corridor, never leads north. About 28
/// cells in 100 are dead ends. O(n) time, no scratch.
///
/// The rule: see carve_runs. Each run opens south from a random cell.
struct Sidewinder {
    /// -100 to 100: a cell opens east with a chance of (100 + this) / 200.
    std::int32_t horizontal_bias = 0;

    template <Observer Watcher = NoObserver>
    Result<void> carve(Maze<SquareCells>& maze, Seed seed, Watcher&& observer = {}) const {
        const auto way_south = [](Index first, Index last, auto& rng) { return first + rng.below(last - first + 1); };
        return detail::carve_runs(maze, horizontal_bias, seed, way_south, observer);
    }
};

}  // namespace warren
