// Tile maps: the generators, the cave step beside OpenCV, and all that is done to a finished map.
#include "harness.hpp"

#include <warren/maze/backtracker.hpp>
#include <warren/rooms/random_walk.hpp>
#include <warren/tiles/assemble.hpp>
#include <warren/tiles/autotile.hpp>
#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/drunkard.hpp>
#include <warren/tiles/floors.hpp>
#include <warren/tiles/from_maze.hpp>
#include <warren/tiles/from_prefabs.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/props.hpp>
#include <warren/tiles/rooms_and_mazes.hpp>
#include <warren/tiles/scattered_rooms.hpp>

#ifdef WARREN_HAS_OPENCV
#include <opencv2/imgproc.hpp>
#endif

#include <algorithm>
#include <memory>

namespace bench::tiles_bench {
using namespace warren;

constexpr std::array<Size, 2> odd_sizes{{{81, 53}, {1013, 757}}};

void add_sized(const std::string& name, Size size, std::function<Contest()> prepare) {
    add({"tiles: " + name, size_label(size.width, size.height), static_cast<double>(size.area()), std::move(prepare)});
}

template <class Options>
void add_generator(const std::string& name, double small_budget = 0) {
    for (const Size size : {Size{80, 50}, Size{509, 383}, Size{2000, 2000}}) {
        add_sized(name, size, [=] {
            Contest contest{[size](auto seed) { keep(generate(Options{.size = size}, Seed{seed})); }};
            if (small_budget > 0 && size.width == 80) contest.peers.push_back(budget(small_budget));
            return contest;
        });
    }
}

const Jobs generator_jobs{[] {
    add_generator<Bsp>("bsp", 0.11);
    add_generator<ScatteredRooms>("scattered rooms");
    add_generator<RoomsAndMazes>("rooms and mazes");
    add_generator<Caves>("caves");
    add_generator<Drunkard>("drunkard");
    for (const Size size : odd_sizes) {
        add_sized("three floors", size, [size]() -> Contest {
            return {[size](auto seed) { keep(generate(Floors<Bsp>{.each = {.size = size}}, Seed{seed})); }};
        });
    }
}};

/// Each side leaves its input as it was and allocates its output, so warren's time includes a copy.
Contest cave_step_contest(Size size, CaveRule rule) {
    const auto noise = std::make_shared<std::vector<BitGrid>>();
    while (noise->size() < std::min<std::size_t>(input_count(static_cast<double>(size.area())), 16)) {
        noise->push_back(detail::random_bits(size, 45, Rng{Seed{noise->size()}}));
    }
    Contest contest{[=](auto round) {
        BitGrid walls = (*noise)[round % noise->size()];
        cave_step(walls, rule);
        keep(walls);
    }};
#ifdef WARREN_HAS_OPENCV
    if (rule != CaveRule{}) return contest;
    cv::setNumThreads(0);
    std::vector<cv::Mat> images;
    for (const BitGrid& walls : *noise) {
        cv::Mat& image = images.emplace_back(size.height, size.width, CV_8U);
        for_each_point(size, [&](Point at) { image.at<std::uint8_t>(at.y, at.x) = walls[at]; });
    }
    const Run median_blur = [images](auto round) {
        cv::Mat smooth;
        cv::medianBlur(images[round % images.size()], smooth, 3);
        keep(smooth);
    };
    contest.peers.push_back({"OpenCV", median_blur, 2});
#endif
    return contest;
}

const Jobs cave_step_jobs{[] {
    for (const int side : sides) {
        add_sized("cave step", {side, side}, [side] { return cave_step_contest({side, side}, {}); });
    }
    for (const Size size : odd_sizes) {
        add_sized("cave step, other rule", size,
                  [size] { return cave_step_contest(size, *CaveRule::from_text("B678/S345678")); });
    }
}};

/// Takes turns with several finished maps.
template <class Options>
void add_map_job(const std::string& name, void (*work)(const TileMap&, Seed)) {
    for (const Size size : odd_sizes) {
        add_sized(name, size, [=]() -> Contest {
            std::vector<TileMap> maps;
            while (maps.size() < input_count(static_cast<double>(size.area()))) {
                maps.push_back(*generate(Options{.size = size}, Seed{maps.size()}));
            }
            return {[maps, work](auto round) { work(maps[round % maps.size()], Seed{round}); }};
        });
    }
}

constexpr auto is_wall_tile = [](Tile tile) { return tile == Tile::wall; };

void lock(const TileMap& map, Seed seed) {
    TileMap locked = map;
    add_locks(locked, {.count = 2}, seed).value();
    keep(locked);
}

void furnish(const TileMap& map, Seed seed) {
    const auto count = static_cast<std::int32_t>(map.size().area() / 200);
    keep(*place_props(map, {{.count = count, .footprint = {2, 1}, .solid = true}, {.count = count, .spacing = 3}},
                      seed));
}

void reassemble(const TileMap& map, Seed /*seed*/) {
    TileMapParts parts{Grid<Tile>{map.size()}, map.start(), map.goal(), map.rooms(), map.doors()};
    std::copy(map.tiles().begin(), map.tiles().end(), parts.tiles.cells().begin());
    keep(*assemble(std::move(parts)));
}

const Jobs map_jobs{[] {
    add_map_job<Bsp>("validate", [](const TileMap& map, Seed) { validate(map).value(); });
    add_map_job<Bsp>("assemble", reassemble);
    add_map_job<Bsp>("link doors", [](const TileMap& map, Seed) {
        TileMap edited = map;
        link_doors(edited).value();
    });
    add_map_job<Bsp>("room graph", [](const TileMap& map, Seed) { keep(map.room_graph()); });
    add_map_job<Bsp>("align stairs", [](const TileMap& map, Seed) {
        std::array floors{map, map};
        align_stairs(floors).value();
    });
    add_map_job<Bsp>("locks on doors", lock);
    add_map_job<Caves>("locks in a cave", lock);
    add_map_job<Bsp>("props", furnish);
    add_map_job<Caves>("edge masks", [](const TileMap& map, Seed) { keep(edge_masks(map, is_wall_tile)); });
    add_map_job<Caves>("blob tiles", [](const TileMap& map, Seed) { keep(blob_tiles(map, is_wall_tile)); });
    add_map_job<Caves>("corner masks", [](const TileMap& map, Seed) { keep(corner_masks(map, is_wall_tile)); });
}};

const Jobs to_tiles_jobs{[] {
    for (const Size size : odd_sizes) {
        add_sized("from a maze", size, [size]() -> Contest {
            const SquareCells cells{size.width / 2, size.height / 2};
            return {[maze = *generate(Backtracker{}, cells, Seed{1})](auto) { keep(to_tiles(maze)); }};
        });
    }
    for (const int count : {23, 2311}) {
        const auto add_rooms_job = [count](const std::string& name, void (*work)(const RoomMap&, Seed)) {
            add({"tiles: " + name, std::to_string(count) + " rooms", 1.0 * count, [=]() -> Contest {
                     const RoomMap rooms = *generate(RandomWalk{.rooms = count}, Seed{1});
                     return {[=](auto seed) { work(rooms, Seed{seed}); }};
                 }});
        };
        add_rooms_job("from rooms", [](const RoomMap& rooms, Seed) { keep(*to_tiles(rooms)); });
        add_rooms_job("from text prefabs", [](const RoomMap& rooms, Seed seed) {
            const TextPrefab hall{.rows = {"#####?#####", "#.........#", "#..#...#..#", "#.........#", "?....M....?",
                                           "#.........#", "#..#...#..#", "#.........#", "#####?#####"},
                                  .mirrors = Mirrors::east_west};
            keep(*to_tiles(rooms, *TextPrefabSet::make({hall}), {}, seed));
        });
    }
}};

}  // namespace bench::tiles_bench
