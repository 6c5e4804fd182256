// What can be done to a maze once it is carved.
#include "cells.hpp"
#include "entries.hpp"

#include <warren/io/any_tiles.hpp>
#include <warren/maze/braid.hpp>
#include <warren/maze/entrances.hpp>
#include <warren/maze/hardest.hpp>
#include <warren/maze/locks.hpp>
#include <warren/maze/trim.hpp>
#include <warren/maze/weave.hpp>

namespace catalog {
namespace {

using namespace warren;

/// Calls `use` with the maze that the map holds, on whichever cells.
template <class Outcome = Result<void>, class Map, class Use>
Outcome with_maze(Map& map, Use use) {
    return std::visit(
        [&](auto& held) -> Outcome {
            if constexpr (requires { held.topology(); })
                return use(held);
            else
                return make_error(ErrorCode::invalid_argument, "the map is no maze");
        },
        map);
}

std::string unless_endless(const Settings& settings) {
    return settings.is("algorithm", "endless") ? "does not apply to the endless maze" : "";
}

std::string unless_plain_squares(const Settings& settings) {
    const bool is_plain = unless_flat_squares(settings).empty() && !settings.is_changed("mask-rows");
    return is_plain ? unless_endless(settings) : "needs square cells with no layers, wrap or mask";
}

Stage weave_stage() {
    return stage<WeaveOptions>(
        "Shaping", "auto map = warren::weave(earlier, $, seed).value();",
        {Field{"percent", &WeaveOptions::percent, "Percent chance of a tunnel wherever one fits", percent}
             .called("weave")
             .by_default(0)
             .holding_by_default()
             .unless(unless_plain_squares)},
        [](AnyMap& map, WeaveOptions options, Seed seed) {
            return replace(map, weave(std::get<Maze<SquareCells>>(map), options, seed));
        });
}

Stage braid_stage() {
    return stage<BraidOptions>(
        "Shaping", "warren::braid(map, $, seed).value();",
        {Field{"percent", &BraidOptions::percent, "Percent of the dead ends to open into loops", percent}
             .called("braid")
             .by_default(0)
             .holding_by_default()
             .unless(unless_endless)},
        [](AnyMap& map, BraidOptions options, Seed seed) {
            return with_maze(map, [&](auto& maze) { return braid(maze, options, seed); });
        });
}

Stage entrances_stage() {
    return switched_by(
        Option{"entrances", Type::flag, "Open the outer wall at the start and the goal", false}.unless(unless_endless),
        stage<EntranceOptions>("Shaping", "warren::add_entrances(map, $).value();",
                               {{"farthest", &EntranceOptions::farthest,
                                 "Put them at the two cells on the border that are the most steps apart"}},
                               [](AnyMap& map, EntranceOptions options, Seed /*seed*/) {
                                   return with_maze(map, [&](auto& maze) { return add_entrances(maze, options); });
                               }));
}

Stage trim_stage() {
    return stage<TrimOptions>(
        "Shaping", "warren::trim(map, $).value();",
        {Field{"rounds", &TrimOptions::rounds, "Cells to fill in at the end of every dead end", from(0, 30)}
             .called("trim")
             .by_default(0)
             .holding_by_default()
             .unless(unless_endless)},
        [](AnyMap& map, TrimOptions options, Seed /*seed*/) {
            return with_maze(map, [&](auto& maze) { return trim(maze, options); });
        });
}

Result<Seed> hardest_seed(const Settings& settings, Seed first, const Maker& make) {
    const auto score = [](const AnyMap& map) { return *with_maze<Result<std::int64_t>>(map, Difficulty{}); };
    const auto best = hardest(make, {settings.get<std::int32_t>("hardest")}, first, score);
    WARREN_TRY(best);
    return best->seed;
}

Stage hardest_stage() {
    const Option seeds{"hardest", Type::number, "Keep the hardest maze of this many seeds", 1, from(1, 200)};
    return {"Shaping", {Option{seeds}.unless(unless_endless)}, {}, {}, hardest_seed};
}

Stage maze_tiles_stage() {
    return switched_by(
        Option{"tiles", Type::flag, "Turn the maze into a tile map", false}.unless(unless_flat_squares),
        stage<MazeTileOptions>(
            "Tiles", "auto tiles = warren::to_tiles(map, $).value();",
            {{"corridor_width", &MazeTileOptions::corridor_width, "In tiles", from(1, 6)},
             {"wall_width", &MazeTileOptions::wall_width, "In tiles", from(1, 6)},
             {"solid_border", &MazeTileOptions::solid_border, "Wall up the maze's entrances"}},
            [](AnyMap& map, MazeTileOptions options, Seed /*seed*/) { return replace(map, to_tiles(map, options)); }));
}

}  // namespace

std::vector<Stage> maze_stages() {
    const auto lock = [](AnyMap& map, LockOptions options, Seed seed) {
        return with_maze(map, [&](auto& maze) { return add_locks(maze, options, seed); });
    };
    return {weave_stage(),     braid_stage(),   entrances_stage(),
            trim_stage(),      hardest_stage(), locks_stage(lock, unless_endless),
            maze_tiles_stage()};
}

}  // namespace catalog
