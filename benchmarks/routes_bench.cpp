// Many routes on one map: RouteIndex beside PathFinder. With WARREN_MOVING_AI set to a folder of Moving AI's maps and
// scenarios, those are timed too.
#include "harness.hpp"

#include <warren/io/read_moving_ai.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/search/route_index.hpp>
#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/from_maze.hpp>
#include <warren/topology/square_cells.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>

namespace routes_bench {
using namespace bench;
using namespace warren;

constexpr std::size_t routes_a_run = 100;
using Ends = std::vector<std::pair<Point, Point>>;

Ends random_ends(const TileMap& map) {
    Rng rng{Seed{1}};
    const auto open_tile = [&] {
        Index tile = rng.below(node_count(map));
        while (map.is_wall(tile)) tile = rng.below(node_count(map));
        return map.position(tile);
    };
    Ends ends(10 * routes_a_run);
    for (auto& [start, goal] : ends) start = open_tile(), goal = open_tile();
    return ends;
}

template <class Finder>
Run on_routes(std::shared_ptr<Finder> finder, const Ends& ends) {
    return [finder, ends](std::uint64_t round) {
        for (std::size_t each = 0; each < routes_a_run; ++each) {
            const auto [start, goal] = ends[(round + each * ends.size() / routes_a_run) % ends.size()];
            keep(finder->route(start, goal));
        }
    };
}

Contest contest(const TileMap& map, const Ends& ends, Neighbours moves, double must) {
    return {on_routes(std::make_shared<RouteIndex>(map, RouteIndexOptions{moves}), ends),
            {{"PathFinder", on_routes(std::make_shared<PathFinder>(map, RouteOptions{moves}), ends), must}}};
}

void add_map(const std::string& name, int side, const std::function<TileMap(Size)>& make) {
    for (const Neighbours moves : {Neighbours::four, Neighbours::eight}) {
        const std::string ways = moves == Neighbours::four ? "routes: four-way, " : "routes: eight-way, ";
        add({ways + name, size_label(side, side), routes_a_run, [=] {
                 const TileMap map = make({side, side});
                 return contest(map, random_ends(map), moves, 1);
             }});
    }
    add({"routes: preparing, " + name, size_label(side, side), 1.0 * side * side, [=]() -> Contest {
             return {[map = make({side, side})](std::uint64_t) { keep(RouteIndex{map, {Neighbours::eight}}); }};
         }});
}

std::string contents(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    return bytes.str();
}

/// The target is how many times as fast as PathFinder the best jump point search of warthog-jps 44afdd4 was recorded.
void add_moving_ai(const std::filesystem::path& folder) {
    const std::map<std::string, double> warthog{
        {"32room_000", 46}, {"ost003d", 11}, {"brc202d", 8.3}, {"8room_000", 2.6}};
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() != ".map") continue;
        const std::string name = file.stem().string();
        add({"routes: Moving AI", name, routes_a_run, [=] {
                 Ends ends;
                 for (const Scenario& route : *read_scenarios(contents(file.string() + ".scen"))) {
                     ends.emplace_back(route.start, route.goal);
                 }
                 const double must = warthog.contains(name) ? warthog.at(name) : 1;
                 return contest(*read_moving_ai_map(contents(file)), ends, Neighbours::eight, must);
             }});
    }
}

const Jobs jobs{[] {
    for (const int side : {80, 512}) {
        add_map("rooms", side, [](Size size) { return *generate(Bsp{.size = size}, Seed{1}); });
        add_map("cave", side, [](Size size) { return *generate(Caves{.size = size}, Seed{1}); });
    }
    add_map("wide maze", 512, [](Size size) {
        const SquareCells cells{size.width / 9, size.height / 9};
        return *to_tiles(*generate(Backtracker{}, cells, Seed{1}), {.corridor_width = 8});
    });
    for (const int percent : {10, 25}) {
        add_map(std::to_string(percent) + "% obstacles", 512, [percent](Size size) {
            Rng rng{Seed{1}};
            TileMap map{Grid<Tile>{size}};
            for (Tile& tile : map.tiles()) tile = rng.chance(percent) ? Tile::wall : Tile::floor;
            return map;
        });
    }
    if (const char* folder = std::getenv("WARREN_MOVING_AI")) add_moving_ai(folder);
}};

}  // namespace routes_bench
