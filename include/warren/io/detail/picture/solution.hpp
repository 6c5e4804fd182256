// The route that a picture shows as the solution.
#pragma once

#include <warren/graph/ends.hpp>
#include <warren/io/detail/picture/maze_view.hpp>
#include <warren/io/picture_options.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/search/path.hpp>
#include <warren/tiles/walkable_route.hpp>

#include <algorithm>
#include <vector>

namespace warren::detail::picture {

inline bool has_secrets(const RoomMap& map) {
    return std::any_of(map.rooms().begin(), map.rooms().end(),
                       [](const Room& room) { return room.role == Role::secret; });
}
inline bool has_secrets(const TileMap& map) {
    return std::any_of(map.doors().begin(), map.doors().end(), [](const TileDoor& door) { return door.secret; });
}

template <Graph Map, class Places>
std::vector<Index> numbers_of(const Map& map, const Places& path) {
    std::vector<Index> numbers;
    numbers.reserve(path.size());
    for (const auto& place : path) numbers.push_back(map.numbering().index_of(place));
    return numbers;
}

/// As if every door were open.
template <Graph Map>
Result<std::vector<Index>> shortest_solution(const Map& map) {
    const auto distances = bfs_distances(map, start_of(map));
    WARREN_TRY(distances);
    const auto path = path_back(map, *distances, goal_of(map));
    if (!path) return make_error(ErrorCode::no_route, "picture: no route leads from the start to the goal");
    std::vector<Index> numbers = numbers_of(map, *path);
    std::reverse(numbers.begin(), numbers.end());
    return numbers;
}

template <Graph Map>
Result<std::vector<Index>> solution_of(const Map& map, const PictureOptions& options) {
    if (options.ignore_locks || (map.locks().empty() && !has_secrets(map))) return shortest_solution(map);
    const auto walked = walkable_route(map);
    WARREN_TRY(walked);
    return numbers_of(map, walked->path);
}

inline Result<std::vector<Index>> solution_of(const MazeView& maze, const PictureOptions& options) {
    if (options.ignore_locks || maze.locks().empty()) {
        return maze.plain() != nullptr ? shortest_solution(*maze.plain()) : shortest_solution(maze);
    }
    const auto walked = walkable_route(maze, maze.start(), maze.goal(), maze.locks());
    WARREN_TRY(walked);
    return numbers_of(maze, walked->path);
}

}  // namespace warren::detail::picture
