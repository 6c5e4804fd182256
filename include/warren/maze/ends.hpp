// Choosing a maze's start and goal.
#pragma once

#include <warren/maze/detail/far_cells.hpp>
#include <warren/maze/maze.hpp>

#include <optional>

namespace warren {

/// An end that is left empty goes as far from the other as it can.
template <class Place = Point>
struct MazeEnds {
    std::optional<Place> start = {};
    std::optional<Place> goal = {};
};

/// Moves the start and the goal to places that a route joins. With neither given they are the two cells that are the
/// most steps apart. Add entrances and locks afterwards. An error leaves the maze as it was.
template <Topology Cells>
Result<void> choose_ends(Maze<Cells>& maze, const MazeEnds<typename Cells::Place>& wanted = {}) {
    if (!maze.locks().empty()) {
        return make_error(ErrorCode::invalid_argument, "maze: the start or goal may move, so add the locks afterwards");
    }
    WARREN_TRY(detail::require_node(maze, wanted.start.value_or(maze.start()), "maze: the start"));
    WARREN_TRY(detail::require_node(maze, wanted.goal.value_or(maze.goal()), "maze: the goal"));
    const Cells& cells = maze.topology();
    if (!wanted.start && !wanted.goal) {
        const Passage ends = detail::farthest_two(maze, detail::AnyNode{});
        return maze.set_ends(cells.place_of(ends.from), cells.place_of(ends.to));
    }
    const auto steps = *bfs_distances(maze, wanted.start ? *wanted.start : *wanted.goal);
    const auto start = wanted.start ? *wanted.start : steps.farthest();
    const auto goal = wanted.goal ? *wanted.goal : steps.farthest();
    if (!steps.to(goal)) return detail::no_route(start, goal);
    return maze.set_ends(start, goal);
}

namespace detail {

/// The place in the middle of the shape that any adaptors were put on.
template <class Cells>
Point middle_place(const Cells& cells) {
    if constexpr (requires { cells.base(); }) {
        return middle_place(cells.base());
    } else if constexpr (requires { cells.middle(); }) {
        return cells.middle();
    } else {
        return Rect::at({}, cells.size()).centre();
    }
}

}  // namespace detail

/// The cell in the middle of a maze on built-in cells, on its lowest layer. Where a mask leaves that out, or no route
/// leads to it from the start, it is the nearest that has one. O(n) time.
template <Topology Cells>
    requires LocatedGraph<Maze<Cells>>
[[nodiscard]] typename Cells::Place centre_of(const Maze<Cells>& maze) {
    const Point middle = detail::middle_place(maze.topology());
    const auto steps = *bfs_distances(maze, maze.start());
    const auto gap = [&](Index cell) { return squared_distance(maze.position(cell), middle); };
    Index best = no_index;
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        if (steps.of(cell) && (best == no_index || gap(cell) < gap(best))) best = cell;
    }
    return maze.topology().place_of(best);
}

}  // namespace warren
