// What can be done to a maze once it is carved.
#include "cells.hpp"
#include "entries.hpp"
#include "with_maze.hpp"

#include <warren/io/any_tiles.hpp>
#include <warren/maze/braid.hpp>
#include <warren/maze/entrances.hpp>
#include <warren/maze/hardest.hpp>
#include <warren/maze/locks.hpp>
#include <warren/maze/trim.hpp>
#include <warren/maze/weave.hpp>

namespace catalog {

using namespace warren;

template <>
struct Enumeration<Ends> {
    static constexpr std::string_view name = "warren::Ends";
    static std::vector<Choice> choices() {
        return {{"both", "A way in and a way out"},
                {"start", "The goal stays inside"},
                {"goal", "The start stays inside, as at the centre of a round maze"}};
    }
};

namespace {

Step weave_step() {
    return {"weave", "Let corridors pass under one another",
            "auto map = warren::weave(earlier, $options, $seed).value();",
            Fields::of<WeaveOptions>(
                {{"percent", &WeaveOptions::percent, "Percent chance of a tunnel wherever one fits", percent}}),
            [](Document& document, const Job& job) -> Result<void> {
                const auto* maze = std::get_if<Maze<SquareCells>>(&document.map);
                if (maze == nullptr)
                    return usage_error("weave: it needs square cells with no layers, wrap, mask or weave");
                return replace(document, weave(*maze, job.options<WeaveOptions>(), job.seed));
            }};
}

Step braid_step() {
    return {"braid", "Open dead ends into loops", "warren::braid($map, $options, $seed).value();",
            Fields::of<BraidOptions>(
                {{"percent", &BraidOptions::percent, "Percent of the dead ends to open into loops", percent}}),
            [](Document& document, const Job& job) {
                return with_maze(document.map,
                                 [&](auto& maze) { return braid(maze, job.options<BraidOptions>(), job.seed); });
            }};
}

Step entrances_step() {
    return {"entrances", "Open the outer wall at the start and the goal",
            "warren::add_entrances($map, $options).value();",
            Fields::of<EntranceOptions>(
                {{"farthest", &EntranceOptions::farthest,
                  "Put them at the two cells on the border that are the most steps apart"},
                 Field{"gaps", &EntranceOptions::gaps, "Which ends get a gap; without it, both"}.unwritten()}),
            [](Document& document, const Job& job) {
                return with_maze(document.map,
                                 [&](auto& maze) { return add_entrances(maze, job.options<EntranceOptions>()); });
            }};
}

Step trim_step() {
    return {"trim", "Fill in the ends of dead ends", "warren::trim($map, $options).value();",
            Fields::of<TrimOptions>(
                {{"rounds", &TrimOptions::rounds, "Cells to fill in at the end of every dead end", from(0, 30)}}),
            [](Document& document, const Job& job) {
                return with_maze(document.map, [&](auto& maze) { return trim(maze, job.options<TrimOptions>()); });
            }};
}

Result<Seed> hardest_seed(const Job& job, const Maker& make) {
    const auto score = [](const AnyMap& map) { return *with_maze<Result<std::int64_t>>(map, Difficulty{}); };
    const auto best = hardest(make, job.options<HardestOptions>(), job.seed, score);
    WARREN_TRY(best);
    return best->seed;
}

Step hardest_step() {
    return {.name = "hardest",
            .help = "Do all that comes before with many seeds, and go on with the hardest maze",
            .cpp = {},
            .fields = Fields::of<HardestOptions>(
                {{"seeds", &HardestOptions::seeds, "Keep the hardest maze of this many seeds", from(1, 200)}}),
            .is_single = true,
            .choose_seed = hardest_seed};
}

Step maze_locks_step() {
    return {"locks", locks_help, locks_cpp, lock_fields(), [](Document& document, const Job& job) {
                return with_maze(document.map,
                                 [&](auto& maze) { return add_locks(maze, job.options<LockOptions>(), job.seed); });
            }};
}

Step maze_tiles_step() {
    return {
        .name = "tiles",
        .help = "Turn the maze into a tile map",
        .cpp = "auto tiles = warren::to_tiles($map, $options).value();",
        .fields = Fields::of<MazeTileOptions>(
            {{"corridor_width", &MazeTileOptions::corridor_width, "In tiles", from(1, 6)},
             {"wall_width", &MazeTileOptions::wall_width, "In tiles", from(1, 6)},
             {"solid_border", &MazeTileOptions::solid_border, "Wall up the maze's entrances"}}),
        .run = [](Document& document,
                  const Job& job) { return replace(document, to_tiles(document.map, job.options<MazeTileOptions>())); },
        .gives = "tiles"};
}

}  // namespace

std::vector<Step> maze_steps() {
    return {weave_step(), braid_step(),   maze_ends_step(),  entrances_step(),
            trim_step(),  hardest_step(), maze_locks_step(), maze_tiles_step()};
}

std::vector<Shortcut> maze_shortcuts() {
    const Condition finite = unless("algorithm", {"endless"}, "does not apply to the endless maze");
    const std::string not_plain = "needs square cells with no layers, wrap or mask";
    const Conditions plain{without("cells", not_plain), without("layers", not_plain), without("wrap", not_plain),
                           without("mask-rows", not_plain), finite};
    return {{"weave", "weave", "Shaping", "percent", 0, plain, true},
            {"braid", "braid", "Shaping", "percent", 0, {finite}, true},
            {"ends", "start", "Shaping", "start", {}, {finite}},
            {"ends", "goal", "Shaping", "goal", {}, {finite}},
            {.step = "entrances", .name = "entrances", .group = "Shaping", .conditions = {finite}},
            {"trim", "trim", "Shaping", "rounds", 0, {finite}, true},
            {"hardest", "hardest", "Shaping", "seeds", 1, {finite}},
            {"locks", "locks", "Locks", "count", 0, {finite}},
            {.step = "tiles", .name = "tiles", .group = "Tiles", .conditions = flat_squares()}};
}

}  // namespace catalog
