// A way in and a way out through a maze's outer wall.
#pragma once

#include <warren/maze/detail/outside.hpp>
#include <warren/maze/maze.hpp>
#include <warren/search/farthest_pair.hpp>

namespace warren {

struct EntranceOptions {
    /// Moves the start and goal to the two cells on the border that are the most steps apart.
    bool farthest = false;
};

namespace detail {

/// Of the cells that pass the test, the one that is the most steps from `from`, then the lowest; or `no_index`.
template <Topology Cells, std::predicate<Index> Test>
Index farthest_that(const Maze<Cells>& maze, Index from, Test test) {
    const auto steps = *bfs_distances(maze, maze.topology().place_of(from));
    Index best = no_index;
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        if (steps.of(cell) > steps.of(best) && test(cell)) best = cell;
    }
    return best;
}

}  // namespace detail

/// Opens the outer wall at the start and at the goal. One that is not on the border first moves to the cell on the
/// border that is the most steps from the other; openings at the old ends are then shut. The rim of a hole in a mask is
/// not border. An error leaves the maze as it was.
template <Topology Cells>
Result<void> add_entrances(Maze<Cells>& maze, EntranceOptions options = {}) {
    const Cells& cells = maze.topology();
    const auto outside = detail::outside_of(cells);
    Vector<bool> border(maze.cell_count());
    for (Index cell = 0; cell < maze.cell_count(); ++cell) border[cell] = outside(cell) != 0;
    const auto on_border = [&border](Index cell) -> bool { return border[cell]; };
    const Passage before{cells.index_of(maze.start()), cells.index_of(maze.goal())};
    Passage ends = before;
    if (options.farthest) {
        const FarthestPair<Index> pair = detail::Diameter{maze, on_border}.find();
        ends = {pair.first, pair.second};
    } else {
        if (!on_border(ends.from)) ends.from = detail::farthest_that(maze, ends.to, on_border);
        if (ends.from != no_index && !on_border(ends.to)) ends.to = detail::farthest_that(maze, ends.from, on_border);
    }
    if (ends.from == no_index || ends.to == no_index) {
        return make_error(ErrorCode::impossible, "entrances: no route leads to an outer wall");
    }
    if (ends != before && !maze.locks().empty()) {
        return make_error(ErrorCode::invalid_argument,
                          "entrances: the start or goal has to move, so add the locks afterwards");
    }
    if (ends != before) {
        for (const Index old : {before.from, before.to}) {
            detail::for_each_bit(outside(old), [&](Exit side) { maze.close(old, side); });
        }
    }
    // The first side and the last: on square cells, in at the top and out at the bottom.
    const ExitMask ways_out = outside(ends.to);
    maze.open(ends.from, detail::lowest_bit(outside(ends.from)));
    maze.open(ends.to, detail::nth_bit(ways_out, detail::bit_count(ways_out) - 1));
    return maze.set_ends(cells.place_of(ends.from), cells.place_of(ends.to));
}

}  // namespace warren
