#include "facts.hpp"

#include "tile_facts.hpp"

#include <warren/graph/disjoint_sets.hpp>
#include <warren/graph/ends.hpp>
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
std::vector<Fact> with_route(std::vector<Fact> facts, const Map& map) {
    const auto distances = bfs_distances(map, start_of(map));
    const auto goal = goal_of(map);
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
    return with_route({{"rooms", node_count(map)}, {"dead ends", dead_ends}, {"loops", loops}}, map);
}

std::vector<Fact> count(const TileMap& map) {
    std::int64_t floor = 0;
    for_each_point(map.size(), [&](Point tile) { floor += map.is_open(tile) ? 1 : 0; });
    return with_route({{"rooms", std::ssize(map.rooms())},
                       {"floor", floor},
                       {"dead ends", count_dead_ends(map)},
                       {"loops", count_loops(map)}},
                      map);
}

/// The settings of the last use of that step on the first floor, or null.
const Settings* use_of(const Plan& plan, std::string_view step) {
    const Settings* found = nullptr;
    for (const Stage& stage : plan.stages()) {
        if (stage.step->name == step && stage.on(0) != nullptr) found = &stage.on(0)->settings;
    }
    return found;
}

Soundness promised(const Plan& plan) {
    const Settings& settings = plan.settings();
    if (settings.is("algorithm", "endless")) return Soundness::consistent;
    const bool has_parts_cut_off = settings.is_changed("until-connected") || use_of(plan, "trim") != nullptr ||
                                   settings.is_changed("maze-per-piece") || settings.is_changed("connect");
    const Settings* tiled = use_of(plan, "tiles");
    const bool has_open_border =
        use_of(plan, "entrances") != nullptr && tiled != nullptr && !tiled->is_changed("solid-border");
    return has_parts_cut_off || has_open_border ? Soundness::winnable : Soundness::complete;
}

}  // namespace

std::vector<Fact> facts_of(const AnyMap& map) {
    return std::visit([](const auto& held) { return count(held); }, map);
}

Result<void> validate(const AnyMap& map, const Plan& plan) {
    WARREN_TRY(std::visit([&](const auto& held) { return warren::validate(held, promised(plan)); }, map));
    // A maze of one cell, or a map of one room, was asked for as such.
    const auto* tiles = std::get_if<TileMap>(&map);
    if (tiles == nullptr || plan.recipe().kind != "tiles" || tiles->start() != tiles->goal()) return {};
    return make_error(ErrorCode::invalid_map, "tiles: the start and the goal are both at ", tiles->start());
}

}  // namespace catalog
