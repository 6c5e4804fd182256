#include "tile_oracles.hpp"

#include <warren/maze/kruskal.hpp>
#include <warren/maze/locks.hpp>
#include <warren/tiles/from_maze.hpp>
#include <warren/topology/masked.hpp>

namespace from_maze_test {
using namespace warren;
using namespace tile_oracle;

TEST_CASE("a maze's tiles have the widths asked for") {
    auto maze = must(Maze<SquareCells>::make({2, 2}));
    maze.open(Point{0, 0}, Direction::east);
    maze.open(Point{1, 0}, Direction::south);
    maze.open(Point{0, 0}, Direction::west);
    CHECK(text_of(must(to_tiles(maze, {.solid_border = true}))) == Text{"#####", "#...#", "###.#", "###.#", "#####"});
    CHECK(text_of(must(to_tiles(maze, {.corridor_width = 2}))) ==
          Text{"#######", "......#", "......#", "####..#", "####..#", "####..#", "#######"});
    CHECK(text_of(must(to_tiles(maze, {.wall_width = 2})))[2] == "......##");
    CHECK(fails_with(to_tiles(maze, {.wall_width = 0}), ErrorCode::invalid_argument, "wall_width is 0"));
    const auto wide = must(Maze<SquareCells>::make({300, 300}));
    CHECK(fails_with(to_tiles(wide, {64, 64}), ErrorCode::too_large, "38464x38464"));
}

TEST_CASE("a masked maze's tiles cover the whole mask") {
    BitGrid mask{Size{4, 3}};
    mask.set({1, 1});
    mask.set({2, 1});
    const TileMap map = must(to_tiles(must(generate(Kruskal{}, Masked{SquareCells{4, 3}, mask}, Seed{1}))));
    const std::string rock = "#########";
    CHECK(text_of(map) == Text{rock, rock, rock, "###...###", rock, rock, rock});
    CHECK(map.start() == Point{3, 3});
}

TEST_CASE("a maze's route and locks carry over to its tiles") {
    for (const Size size : {Size{1, 1}, Size{1, 6}, Size{6, 1}, Size{3, 7}, Size{7, 3}, Size{12, 9}}) {
        auto maze = must(generate(Kruskal{}, SquareCells{size}, Seed{3}));
        const TileMap plain = must(to_tiles(maze));
        CHECK(plain.size() == Size{2 * size.width + 1, 2 * size.height + 1});
        CHECK(steps_from(plain, plain.start())[plain.numbering().index_of(plain.goal())] ==
              2 * oracle::steps_from(maze, 0).back());

        const int count = size.area() > 1 ? 3 : 0;
        REQUIRE(add_locks(maze, {.count = count}, Seed{1}).has_value());
        for_each_point(Rect{1, 1, 3, 3}, [&](Point widths) {
            CAPTURE(size, widths);
            const Result<TileMap> map = to_tiles(maze, {.corridor_width = widths.x, .wall_width = widths.y});
            REQUIRE(any_fault(map) == no_fault);
            CHECK(map->doors().size() == static_cast<std::size_t>(count));
        });
    }
}

}  // namespace from_maze_test
