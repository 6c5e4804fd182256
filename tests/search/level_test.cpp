#include <support/test.hpp>

#include <warren/search/a_star.hpp>
#include <warren/search/dfs.hpp>
#include <warren/search/dijkstra.hpp>
#include <warren/search/distance_map.hpp>
#include <warren/search/sight.hpp>
#include <warren/tiles/tile_map.hpp>

namespace search_level_test {
using namespace warren;

/// Open ground, with lava and a statue across all but the last row of column 10.
TileMap divided_level() {
    TileMap level{Grid<Tile>{{20, 3}, Tile::floor}};
    level.set_terrain({10, 0}, must(level.add_terrain_kind({.name = "lava", .blocks = true})));
    must(level.add_thing({.name = "statue", .position = {10, 1}, .solid = true}));
    return level;
}

TEST_CASE("every solver goes round blocking terrain and solid things") {
    const TileMap level = divided_level();
    const Point from{9, 0};
    const Point to{11, 0};
    CHECK(must(bfs_distances(level, from)).to(to) == 6U);
    CHECK(must(shortest_path(level, from, to)).size() == 7);
    CHECK(must(a_star(level, from, to, {Neighbours::eight})).length == 6);
    CHECK(must(distance_map(level, from)).to(to) == 6);
    CHECK(must(dijkstra_distances(level, from, [](Point, Point) { return 1; })).to(to) == 6U);
    CHECK(!must(dfs_distances(level, from)).to({10, 1}));
}

TEST_CASE("sight passes what only blocks, and ends at fog and doors") {
    TileMap level = divided_level();
    CHECK(must(field_of_view(level, {0, 0})).count() == 60);
    level.set_terrain({5, 0}, must(level.add_terrain_kind({.name = "fog", .opaque = true})));
    level[{0, 1}] = Tile::door;
    const FieldOfView seen = must(field_of_view(level, {0, 0}));
    CHECK((seen.contains({5, 0}) && seen.contains({0, 1})));
    CHECK(!(seen.contains({6, 0}) || seen.contains({0, 2})));
    CHECK(line_of_sight(level, {0, 1}, {0, 2}));
}

}  // namespace search_level_test
