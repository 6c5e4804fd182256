// Fields of view and distance maps, beside libtcod. Its map is built before it is timed.
#include "caves.hpp"
#include "harness.hpp"

#include <warren/search/distance_map.hpp>
#include <warren/search/sight.hpp>

#include <memory>

#ifdef WARREN_HAS_TCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

namespace sight_bench {
using namespace bench;
using namespace warren;

/// A hall in which 7% of the tiles are pillars.
Bytes pillars(int side, Seed seed) {
    Rng rng{seed};
    Bytes tiles{{side, side}};
    for_each_point(Rect{1, 1, side - 2, side - 2}, [&](Point at) { tiles[at] = !rng.chance(7); });
    return tiles;
}

using MakeTiles = Bytes (*)(int side, Seed seed);

/// Caves, and places to stand in them.
struct Scenes {
    std::vector<Bytes> caves;
    std::vector<std::pair<std::size_t, Point>> places;
#ifdef WARREN_HAS_TCOD
    std::vector<std::shared_ptr<TCOD_Map>> copies;
#endif

    explicit Scenes(int side, MakeTiles make = cave) {
        while (caves.size() < input_count(side * side)) caves.push_back(make(side, Seed{caves.size()}));
        Rng rng{Seed{1}};
        while (places.size() < 1024) {
            const std::size_t which = rng.below(static_cast<Index>(caves.size()));
            const int x = rng.between(0, side - 1);
            const Point place{x, rng.between(0, side - 1)};
            if (caves[which][place] != 0) places.emplace_back(which, place);
        }
#ifdef WARREN_HAS_TCOD
        for (const Bytes& tiles : caves) {
            copies.emplace_back(TCOD_map_new(side, side), TCOD_map_delete);
            for_each_point(tiles.size(), [&](Point at) {
                TCOD_map_set_properties(copies.back().get(), at.x, at.y, tiles[at] != 0, tiles[at] != 0);
            });
        }
#endif
    }
};

/// Runs `work(scenes, cave, place)` on each place in turn.
template <class Work>
Run at_each(const std::shared_ptr<Scenes>& scenes, Work work) {
    return [=](std::uint64_t round) {
        const auto& [which, place] = scenes->places[round % scenes->places.size()];
        work(*scenes, which, place);
    };
}

/// A radius of 0 is none.
Contest view(int side, int radius, MakeTiles make = cave) {
    const auto scenes = std::make_shared<Scenes>(side, make);
    Contest contest{at_each(scenes, [=](Scenes& all, std::size_t which, Point eye) {
        keep(field_of_view(passable(all.caves[which]), eye, radius == 0 ? SightOptions{} : SightOptions{radius}));
    })};
#ifdef WARREN_HAS_TCOD
    const auto tcod_view = [=](Scenes& all, std::size_t which, Point eye) {
        keep(TCOD_map_compute_fov(all.copies[which].get(), eye.x, eye.y, radius, true, FOV_SYMMETRIC_SHADOWCAST));
    };
    contest.peers.push_back({"libtcod", at_each(scenes, tcod_view), 3});
#endif
    return contest;
}

int tile_cost(Point tile) { return 1 + (tile.x ^ tile.y) % 8; }

Contest distances(int side, Neighbours moves, bool is_weighted) {
    const auto scenes = std::make_shared<Scenes>(side);
    const DistanceOptions options{.neighbours = moves, .cut_corners = true, .straight_cost = 5, .diagonal_cost = 7};
    Contest contest{at_each(scenes, [=](Scenes& all, std::size_t which, Point source) {
        const auto map = passable(all.caves[which]);
        const auto cost = [](Point tile) { return tile_cost(tile); };
        keep(is_weighted ? distance_map(map, source, options, cost) : distance_map(map, source, options));
    })};
#ifdef WARREN_HAS_TCOD
    const auto tcod_distances = [=](Scenes& all, std::size_t which, Point source) {
        const auto cost = [](int /*from_x*/, int /*from_y*/, int x, int y, void* tiles) {
            return (*static_cast<Bytes*>(tiles))[{x, y}] != 0 ? static_cast<float>(tile_cost({x, y})) : 0;
        };
        const float diagonal = moves == Neighbours::eight ? 1.4F : 0;
        TCOD_dijkstra_t search = is_weighted
                                     ? TCOD_dijkstra_new_using_function(side, side, cost, &all.caves[which], diagonal)
                                     : TCOD_dijkstra_new(all.copies[which].get(), diagonal);
        TCOD_dijkstra_compute(search, source.x, source.y);
        TCOD_dijkstra_delete(search);
    };
    contest.peers.push_back({"libtcod", at_each(scenes, tcod_distances), 3});
#endif
    return contest;
}

const Jobs jobs{[] {
    for (const int side : {16, 50, 256, 1024}) {
        const auto add_sized = [side](const std::string& name, std::function<Contest()> prepare) {
            add({"sight: " + name + ", cave", size_label(side, side), 1.0 * side * side, std::move(prepare)});
        };
        add_sized("field of view, radius 8", [=] { return view(side, 8); });
        add_sized("field of view, unbounded", [=] { return view(side, 0); });
        add({"sight: field of view, unbounded, pillars", size_label(side, side), 1.0 * side * side,
             [=] { return view(side, 0, pillars); }});
        add_sized("distance map, four-way", [=] { return distances(side, Neighbours::four, false); });
        add_sized("distance map, eight-way", [=] { return distances(side, Neighbours::eight, false); });
        add_sized("distance map, four-way with costs", [=] { return distances(side, Neighbours::four, true); });
        add_sized("distance map, eight-way with costs", [=] { return distances(side, Neighbours::eight, true); });
    }
}};

}  // namespace sight_bench
