#include "facts.hpp"

#include <warren/graph/disjoint_sets.hpp>
#include <warren/maze/measures.hpp>
#include <warren/maze/validate.hpp>
#include <warren/rooms/validate.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/validate.hpp>

#include <algorithm>
#include <variant>

namespace catalog {
namespace {

using namespace warren;

template <Graph Map>
std::vector<Fact> with_route(std::vector<Fact> facts, const Map& map, PlaceOf<Map> start, PlaceOf<Map> goal) {
    const auto distances = bfs_distances(map, start);
    if (distances && distances->to(goal)) facts.push_back({"route length", *distances->to(goal)});
    return facts;
}

template <Topology Cells>
std::vector<Fact> count(const Maze<Cells>& maze) {
    const MazeMeasures found = measure(maze);
    std::vector<Fact> facts{{"cells", found.cells},
                            {"dead ends", found.dead_ends},
                            {"junctions", found.junctions},
                            {"loops", found.loops},
                            {"max corridor", found.longest_corridor}};
    if (found.solution) {
        facts.push_back({"route length", found.solution->length});
        facts.push_back({"route turns", found.solution->turns});
    }
    return facts;
}

/// As Growth counts them: the start is no dead end, and secret rooms make neither dead ends nor loops.
std::vector<Fact> count(const RoomMap& map) {
    std::vector<int> door_counts(map.rooms().size());
    std::int64_t loops = 0;
    DisjointSets joined{node_count(map)};
    for (const Door& door : map.doors()) {
        if (door.secret) continue;
        ++door_counts[door.from];
        ++door_counts[door.to];
        loops += joined.join(door.from, door.to) ? 0 : 1;
    }
    door_counts[map.start_id()] = 0;
    const std::int64_t dead_ends = std::count(door_counts.begin(), door_counts.end(), 1);
    return with_route({{"rooms", node_count(map)}, {"dead ends", dead_ends}, {"loops", loops}}, map, map.start_id(),
                      map.boss_id());
}

/// A dead end is a room with one door, or a tile with one way out. A loop is an island of wall: Euler's formula gives
/// their number from the open tiles, the steps between them, and the open squares of four.
std::vector<Fact> count(const TileMap& map) {
    const auto open = [&](Point tile) { return map.contains(tile) && map.is_open(tile) ? 1 : 0; };
    std::int64_t floor = 0;
    std::int64_t dead_ends = 0;
    std::int64_t loops = 1;
    for_each_point(map.size(), [&](Point tile) {
        if (!map.is_open(tile)) return;
        const int east = open(tile + Direction::east);
        const int south = open(tile + Direction::south);
        ++floor;
        dead_ends += east + south + open(tile + Direction::west) + open(tile + Direction::north) == 1 ? 1 : 0;
        loops += east + south - 1 - east * south * open(tile + Point{1, 1});
    });
    std::vector<int> door_counts(map.rooms().size());
    for (const TileDoor& door : map.doors()) {
        for (const Index area : {door.from, door.to}) {
            if (area < door_counts.size() && map.rooms()[area].area.size() != Size{1, 1}) ++door_counts[area];
        }
    }
    dead_ends += std::count(door_counts.begin(), door_counts.end(), 1);
    return with_route(
        {{"rooms", std::ssize(map.rooms())}, {"floor", floor}, {"dead ends", dead_ends}, {"loops", loops}}, map,
        map.start(), map.goal());
}

Soundness promised(const Settings& settings) {
    if (settings.is("algorithm", "endless")) return Soundness::consistent;
    const bool has_parts_cut_off =
        settings.is_changed("until-connected") || settings.is_changed("trim") || settings.is_changed("maze-per-piece");
    const bool has_open_border =
        settings.is_changed("entrances") && settings.is_changed("tiles") && !settings.is_changed("solid-border");
    return has_parts_cut_off || has_open_border ? Soundness::winnable : Soundness::complete;
}

}  // namespace

std::vector<Fact> facts_of(const AnyMap& map) {
    return std::visit([](const auto& held) { return count(held); }, map);
}

Result<void> validate(const AnyMap& map, const Settings& settings) {
    return std::visit([&](const auto& held) { return warren::validate(held, promised(settings)); }, map);
}

}  // namespace catalog
