// A way in and a way out through a maze's outer wall.
#pragma once

#include <warren/maze/detail/far_cells.hpp>
#include <warren/maze/detail/outside.hpp>
#include <warren/maze/maze.hpp>

#include <cstdint>

namespace warren {

enum class Ends : std::uint8_t { both, start, goal };

struct EntranceOptions {
    /// Moves the ends that get a gap to the cells on the border that put the most steps between start and goal.
    bool farthest = false;
    /// Which ends get a gap. One that does not stays where it is: with `goal`, a round maze runs from its centre to
    /// its rim.
    Ends gaps = Ends::both;
};

namespace detail {

/// Where the ends go. Either is `no_index` if it has to be on the border and cannot.
template <Topology Cells, TestOf<Index> OnBorder>
Passage ends_for_entrances(const Maze<Cells>& maze, EntranceOptions options, OnBorder on_border) {
    if (options.farthest && options.gaps == Ends::both) return farthest_two(maze, on_border);
    const auto moves = [&](Index end) { return options.farthest || !on_border(end); };
    Passage ends = ends_of(maze);
    if (options.gaps != Ends::goal && moves(ends.from)) ends.from = farthest_that(maze, ends.to, on_border);
    if (ends.from == no_index) return ends;
    if (options.gaps != Ends::start && moves(ends.to)) ends.to = farthest_that(maze, ends.from, on_border);
    return ends;
}

}  // namespace detail

/// Opens the outer wall at the start and at the goal, or at one of them. One that is not on the border first moves to
/// the cell on the border that is the most steps from the other; openings at the old ends are then shut. The rim of a
/// hole in a mask is not border. An error leaves the maze as it was.
template <Topology Cells>
Result<void> add_entrances(Maze<Cells>& maze, EntranceOptions options = {}) {
    WARREN_TRY(maze.validate_size());
    const Cells& cells = maze.topology();
    const auto outside = detail::outside_of(cells);
    Vector<bool> border(maze.cell_count());
    for (Index cell = 0; cell < maze.cell_count(); ++cell) border[cell] = outside(cell) != 0;
    const Passage before = ends_of(maze);
    const Passage ends = detail::ends_for_entrances(maze, options, [&](Index cell) -> bool { return border[cell]; });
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
    if (options.gaps != Ends::goal) maze.open(ends.from, detail::lowest_bit(outside(ends.from)));
    if (options.gaps != Ends::start) maze.open(ends.to, detail::nth_bit(ways_out, detail::bit_count(ways_out) - 1));
    return maze.set_ends(cells.place_of(ends.from), cells.place_of(ends.to));
}

}  // namespace warren
