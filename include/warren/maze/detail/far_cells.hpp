// The cells of a maze that are far from one cell, or from each other.
#pragma once

#include <warren/maze/maze.hpp>
#include <warren/search/farthest_pair.hpp>

#include <cstdint>

namespace warren {

/// Finding the two cells that are farthest apart takes a few dozen searches of a maze, unless it has loops and looks
/// alike from everywhere, as a braided torus does. That is an error after this many searches, or as many as come to
/// `max_cells` cells if that is more.
inline constexpr std::int32_t max_farthest_searches = 200;

namespace detail {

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
Result<Passage> farthest_two(const Maze<Cells>& maze, Test test) {
    const auto budget = larger<std::int64_t>(max_cells, std::int64_t{max_farthest_searches} * maze.cell_count());
    Diameter diameter{maze, test, budget};
    const FarthestPair<Index> pair = diameter.find();
    if (!diameter.has_given_up()) return Passage{pair.first, pair.second};
    return make_error(ErrorCode::too_large, "maze: with these loops, the two farthest cells take more than ",
                      budget / maze.cell_count(), " searches to find, which is the limit; fix one of the ends");
}

}  // namespace detail
}  // namespace warren
