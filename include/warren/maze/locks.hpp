// Locks and keys in a maze.
#pragma once

#include <warren/maze/maze.hpp>
#include <warren/place/locks.hpp>
#include <warren/place/walkable_route.hpp>

#include <utility>

namespace warren {

/// Replaces the maze's locks with those of `place_locks`, between its start and goal. An error leaves it as it was.
template <Topology Cells>
Result<void> add_locks(Maze<Cells>& maze, const LockOptions& options, Seed seed) {
    Result<Vector<Lock>> locks = place_locks(maze, maze.start(), maze.goal(), options, seed);
    WARREN_TRY(locks);
    maze.set_locks(std::move(*locks));
    return {};
}

/// As for any graph, with the maze's own locks. Without any, it is `a_star`.
template <Topology Cells, Observer Watcher = NoObserver>
[[nodiscard]] Result<Route<typename Cells::Place>> walkable_route(const Maze<Cells>& maze,
                                                                  const typename Cells::Place& start,
                                                                  const typename Cells::Place& goal,
                                                                  RouteOptions options = {}, Watcher&& observer = {}) {
    if (maze.locks().empty() || options.neighbours != Neighbours::four)
        return a_star(maze, start, goal, options, observer);
    return walkable_route(maze, start, goal, maze.locks(), AnyLockSite{}, observer);
}

/// From the maze's start to its goal.
template <Topology Cells>
[[nodiscard]] Result<Route<typename Cells::Place>> walkable_route(const Maze<Cells>& maze, RouteOptions options = {}) {
    return walkable_route(maze, maze.start(), maze.goal(), options);
}

}  // namespace warren
