// Distances and a route over an array that the game already has. Nothing is copied.
#include <warren/warren.hpp>

#include <fmt/format.h>

#include <string>

int main() {
    std::string level =
        "....#......."
        ".##.#.####.."
        ".#.......#.."
        ".#.###.#.##."
        "...#...#....";
    const warren::GridView tiles{level.data(), warren::Size{12, 5}};
    const auto on_foot = warren::passable(tiles, [](char tile) { return tile != '#'; });

    const auto steps = warren::bfs_distances(on_foot, warren::Point{0, 0});
    if (!steps) {
        fmt::print(stderr, "{}\n", steps.error().message());
        return 1;
    }
    const warren::Point goal = steps->farthest();
    for (const warren::Point tile : warren::path_back(on_foot, *steps, goal).value()) tiles[tile] = '*';

    for (int y = 0; y < tiles.size().height; ++y) {
        for (int x = 0; x < tiles.size().width; ++x) {
            const auto count = steps->to(warren::Point{x, y});  // Empty in a wall.
            fmt::print("{:>3}{}", count ? std::to_string(*count) : "#", tiles[{x, y}] == '*' ? '*' : ' ');
        }
        fmt::print("\n");
    }
    fmt::print("The farthest tile is {},{}, and stars mark the way there.\n", goal.x, goal.y);
}
