// The simplest maze.
#pragma once

#include <warren/maze/detail/runs.hpp>

#include <cstdint>

namespace warren {

/// Opens each cell east or south, so every route runs toward the last cell, and the last row and column are corridors.
/// A quarter of the cells are dead ends. O(n) time, no scratch.
///
/// The rule: see carve_runs. Each run opens south from its last cell.
struct BinaryTree {
    /// -100 to 100: a cell opens east with a chance of (100 + this) / 200.
    std::int32_t horizontal_bias = 0;

    template <Observer Watcher = NoObserver>
    Result<void> carve(Maze<SquareCells>& maze, Seed seed, Watcher&& observer = {}) const {
        const auto way_south = [](Index /*first*/, Index last, Rng& /*rng*/) { return last; };
        return detail::carve_runs(maze, horizontal_bias, seed, way_south, observer);
    }
};

}  // namespace warren
