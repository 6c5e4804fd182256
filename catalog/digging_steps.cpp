// The steps that change a tile map's walls.
#include "entries.hpp"
#include "plan.hpp"
#include "tile_codecs.hpp"

#include <warren/tiles/carve_room.hpp>
#include <warren/tiles/connect.hpp>
#include <warren/tiles/dead_ends.hpp>
#include <warren/tiles/loops.hpp>
#include <warren/tiles/paste.hpp>
#include <warren/tiles/stamp.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace catalog {

using namespace warren;

namespace {

struct Stamped {
    Vector<TextPrefab> prefabs;
    std::optional<std::string> name;
};

/// A recipe inside another. With a seed of its own it is the same in every map.
struct Inset {
    std::shared_ptr<const Plan> plan;
    std::optional<NamedSeed> seed;
};

struct Pasted {
    Inset recipe;
};

}  // namespace

template <>
struct Members<Orientation> {
    static constexpr std::string_view name = "warren::Orientation";
    static Fields fields() {
        return Fields::of<Orientation>(
            {Field{"quarter_turns", &Orientation::quarter_turns, "Quarter turns clockwise", {0, 3}}.called("turns"),
             {"mirrored", &Orientation::mirrored, "East and west are swapped before turning"}});
    }
};

template <>
struct Codec<Inset> {
    static void describe(Option& option) { option.type = Type::recipe; }
    static std::optional<Value> write(const Inset& /*member*/) { return std::nullopt; }
    static Result<void> assign(Inset& member, const Value& value) {
        const Recipe recipe = *recipe_in(std::get<Record>(value));
        Result<Plan> plan = Plan::read(recipe, {.depth = 1});
        WARREN_TRY(plan);
        if (plan->map_kind() != "tiles") return usage_error(R"(it must make tiles: end it with the step "tiles")");
        member.plan = std::make_shared<const Plan>(std::move(*plan));
        return recipe.seed.empty() ? Result<void>{} : store(member.seed.emplace(), read_seed(recipe.seed, ""));
    }
    static std::string cpp(const Value& /*value*/) { return {}; }
};

namespace {

constexpr std::string_view connect_help = "Then join up the map, as the step connect does";

Step carve_step() {
    return {
        .name = "carve",
        .help = "Dig a room of some shape",
        .cpp = "static_cast<void>(warren::carve_room($map, $options, $seed).value());",
        .fields = Fields::of<CarveOptions>(
            {{"shape", &CarveOptions::shape, "The room's shape"},
             {"size", &CarveOptions::size, "Its walkable inside"},
             {"at", &CarveOptions::at, "The top left of its inside; without it, wherever it covers the least floor"},
             {"name", &CarveOptions::name, "Without it, the name of its shape"},
             Field{"role_name", &CarveOptions::role_name, "A role of your own"}.called("role"),
             {"walls", &CarveOptions::walls, "Wall it off from floor that it touches"},
             {"connect", &CarveOptions::connect, connect_help}}),
        .run =
            [](Document& document, const Job& job) {
                return outcome(carve_room(tiles_in(document), job.options<CarveOptions>(), job.seed));
            },
        .moves_ends = true};
}

Result<std::size_t> chosen_prefab(const Stamped& stamped) {
    const Names names = names_of(stamped.prefabs);
    if (!stamped.name && names.size() == 1) return std::size_t{0};
    if (!stamped.name)
        return usage_error(fmt::format("the file has {} prefabs, so give the name of one", names.size()));
    const auto found = std::find(names.begin(), names.end(), *stamped.name);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    return usage_error("there is no prefab " + cited(*stamped.name) + nearest_hint(*stamped.name, names));
}

Step stamp_step() {
    return {
        .name = "stamp",
        .help = "Stamp one prefab, with its terrain and things",
        .cpp = {},
        .fields = Fields::of<StampOptions>(
            {{"at", &StampOptions::at, "The top left of its rows; without it, wherever it covers the least floor"},
             {"orientation", &StampOptions::orientation, "Without it, any that the prefab allows"},
             {"connect", &StampOptions::connect, connect_help}}),
        .run = [](Document& document, const Job& job) -> Result<void> {
            const auto& stamped = job.leading<Stamped>();
            const Result<std::size_t> number = chosen_prefab(stamped);
            WARREN_TRY(number);
            return outcome(stamp(tiles_in(document), stamped.prefabs[*number], job.options<StampOptions>(), job.seed));
        },
        .leading = Fields::of<Stamped>({Field{"prefabs", &Stamped::prefabs, "A file of prefabs"}.required(),
                                        {"name", &Stamped::name, "Which of them, if there are several"}}),
        .moves_ends = true,
        .spell =
            [](const Job& job, const Request& given) {
                Request words = given;
                words["number"] = std::to_string(chosen_prefab(job.leading<Stamped>()).value_or(0));
                return filled("static_cast<void>(warren::stamp($map, $prefabs[$number], $options, $seed).value());",
                              words);
            }};
}

Step vaults_step() {
    return {"vaults", "Stamp prefabs wherever they fit, and join them on",
            "warren::add_vaults($map, $options, $seed).value();",
            Fields::of<VaultOptions>({Field{"prefabs", &VaultOptions::prefabs, vaults_help}.required(),
                                      {"count", &VaultOptions::count, vault_count_help, from(0, 8)}}),
            [](Document& document, const Job& job) {
                return add_vaults(tiles_in(document), job.options<VaultOptions>(), job.seed);
            }};
}

Result<void> paste_piece(Document& document, const Job& job) {
    const Inset& piece = job.leading<Pasted>().recipe;
    const Result<std::vector<Document>> made =
        piece.plan->make_maps(piece.seed ? piece.seed->seed : job.seed.child("piece"));
    if (!made) return within("recipe", made.error());
    return outcome(
        paste(tiles_in(document), std::get<TileMap>(made->front().map), job.options<PasteOptions>(), job.seed));
}

std::string paste_cpp(const Job& job, const Request& given) {
    Request words = given;
    const Inset& piece = job.leading<Pasted>().recipe;
    const std::string lines = fmt::format("{}return {};\n", piece.plan->cpp_statements(), piece.plan->cpp_name());
    words["lines"] = indented(
        prefixed(lines, "piece_",
                 {"seed", "map", "earlier", "roles", "prefabs", "tiles", "floors", "dig", "depth", "each", "start"}));
    words["own"] = piece.seed ? to_cpp(*piece.seed) : words["seed"] + R"(.child("piece"))";
    return filled(
        "static_cast<void>(warren::paste($map, [](warren::Seed piece_seed) {\n$lines}($own), $options, "
        "$seed).value());",
        words);
}

Step paste_step() {
    return {.name = "paste",
            .help = "Make another map, and copy it into this one",
            .cpp = {},
            .fields = Fields::of<PasteOptions>(
                {{"at", &PasteOptions::at, "Where its top left goes; without it, wherever it covers the least floor"},
                 {"whole", &PasteOptions::whole, "Copy its solid rock too, and not only its floor and walls"},
                 {"connect", &PasteOptions::connect, connect_help}}),
            .run = paste_piece,
            .leading = Fields::of<Pasted>(
                {Field{"recipe", &Pasted::recipe, "The other map, as a recipe for tiles"}.required()}),
            .moves_ends = true,
            .spell = paste_cpp};
}

Step connect_step() {
    return {
        .name = "connect",
        .help = "Join all the floor by the shortest tunnels and bridges",
        .cpp = "static_cast<void>(warren::connect($map, $options, $seed).value());",
        .fields = Fields::of<ConnectOptions>(
            {{"doors", &ConnectOptions::doors, "Give a tunnel a door where it enters a room"},
             {"smallest_piece", &ConnectOptions::smallest_piece, "A piece of fewer tiles is filled in", from(0, 100)},
             {"bridge", &ConnectOptions::bridge, "What a tunnel lays over blocking terrain"}}),
        .run =
            [](Document& document, const Job& job) {
                return outcome(connect(tiles_in(document), job.options<ConnectOptions>(), job.seed));
            },
        .moves_ends = true};
}

Step loops_step() {
    return {
        "loops", "Dig shortcuts where they save the longest walk",
        "static_cast<void>(warren::add_loops($map, $options, $seed).value());",
        Fields::of<LoopOptions>(
            {{"count", &LoopOptions::count, "Up to this many; without it, all that save the least detour", from(0, 20)},
             {"least_detour", &LoopOptions::least_detour, "The steps that a shortcut has to save", from(1, 100)},
             {"longest_tunnel", &LoopOptions::longest_tunnel, "The thickest wall that it goes through", {1, 64}},
             {"doors", &LoopOptions::doors, "Give it a door where it enters a room"}}),
        [](Document& document, const Job& job) {
            return outcome(add_loops(tiles_in(document), job.options<LoopOptions>(), job.seed));
        }};
}

Step dead_ends_step() {
    return {"remove-dead-ends", "Fill in the corridors that lead nowhere",
            "static_cast<void>(warren::remove_dead_ends($map, $options, $seed).value());",
            Fields::of<DeadEndOptions>(
                {{"percent", &DeadEndOptions::percent, "Chance that a dead end is filled in", percent},
                 {"corridor_width", &DeadEndOptions::corridor_width, "The widest corridor that counts", from(1, 4)}}),
            [](Document& document, const Job& job) {
                return outcome(remove_dead_ends(tiles_in(document), job.options<DeadEndOptions>(), job.seed));
            }};
}

}  // namespace

std::vector<Step> digging_steps() {
    return {carve_step(), stamp_step(), vaults_step(), paste_step(), connect_step(), loops_step(), dead_ends_step()};
}

}  // namespace catalog
