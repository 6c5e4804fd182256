#include "documents.hpp"

#include <warren/io/any_tiles.hpp>
#include <warren/maze/kruskal.hpp>

namespace any_tiles_test {
using namespace warren;
using namespace documents;

TEST_CASE("a map from a document gives the tiles that its own type gives") {
    BitGrid mask{Size{3, 3}};
    for_each_point(Rect{1, 0, 2, 2}, [&](Point at) { mask.set(at); });
    const auto maze = must(generate(Kruskal{}, Masked{SquareCells{3, 3}, mask}, Seed{1}));
    std::ostringstream file;
    REQUIRE(write_json(file, maze));
    const AnyMap read = must(read_json(file.str())).map;
    const TileMap expected = must(to_tiles(maze, {.wall_width = 2}));
    CHECK(must(to_tiles(read, {.wall_width = 2})) == expected);
    CHECK(must(to_tiles(std::get<Maze<AdaptedCells>>(read), {.wall_width = 2})) == expected);

    CHECK(must(to_tiles(sample("rooms").map, {}, {.corridor_length = 2})) ==
          must(to_tiles(sample_map<RoomMap>("rooms"), {.corridor_length = 2})));
    CHECK(must(to_tiles(sample("tiles").map)) == sample_map<TileMap>("tiles"));
    for (const char* name : {"hex-maze", "layered-maze", "wrapped-maze", "woven-maze"}) {
        CHECK(fails_with(to_tiles(sample(name).map), ErrorCode::impossible, ""));
    }
}

}  // namespace any_tiles_test
