// The cells of a maze that are far from one cell, or from each other.
#pragma once

#include <warren/maze/maze.hpp>
#include <warren/search/farthest_pair.hpp>

namespace warren::detail {

/// Of the cells that pass the test, the one that is the most steps from `from`, then the lowest; or `no_index`.
template <Topology Cells, TestOf<Index> Test>
Index farthest_that(const Maze<Cells>& maze, Index from, Test test) {
    const auto steps = *bfs_distances(maze, maze.topology().place_of(from));
    Index best = no_index;
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        if (steps.of(cell) > steps.of(best) && test(cell)) best = cell;
    }
    return best;
}

/// Of the cells that pass the test, the two that are the most steps apart; `no_index` if none passes.
template <Topology Cells, TestOf<Index> Test>
Passage farthest_two(const Maze<Cells>& maze, Test test) {
    const FarthestPair<Index> pair = Diameter{maze, test}.find();
    return {pair.first, pair.second};
}

}  // namespace warren::detail
