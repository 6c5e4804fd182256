// The steps that fill a tile map, and say how it is played.
#include "entries.hpp"
#include "json.hpp"
#include "tile_codecs.hpp"

#include <warren/tiles/chambers.hpp>
#include <warren/tiles/ends.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/patches.hpp>
#include <warren/tiles/props.hpp>
#include <warren/tiles/secret_doors.hpp>

#include <fmt/format.h>

namespace catalog {

using namespace warren;

template <>
struct Enumeration<KeyPlace> {
    static constexpr std::string_view name = "warren::KeyPlace";
    static std::vector<Choice> choices() {
        return {{"automatic", "In the open on a map with named rooms or terrain"},
                {"corner", "At the very end of a side branch"},
                {"open", "On a marker, in the middle of a room, or where a cave is wide"}};
    }
};

template <>
struct Enumeration<PropWhere> {
    static constexpr std::string_view name = "warren::PropWhere";
    static std::vector<Choice> choices() {
        return {{"anywhere", "On any floor"}, {"rooms", "In rooms and chambers"}, {"corridors", "Outside them"}};
    }
};

template <>
struct Enumeration<Stance> {
    static constexpr std::string_view name = "warren::Stance";
    static std::vector<Choice> choices() {
        return {
            {"any", "Wherever it fits"}, {"by-wall", "With one side against wall"}, {"open", "With floor all round"}};
    }
};

template <>
struct Codec<Properties> {
    static void describe(Option& option) { option.type = Type::table; }
    static std::optional<Value> write(const Properties& /*member*/) { return std::nullopt; }
    static Result<void> assign(Properties& member, const Value& table) {
        for (const auto& [name, value] : std::get<Record>(table)) member.set(name, property_of(value));
        return {};
    }
    static std::string cpp(const Value& table) {
        Names items;
        for (const auto& [name, value] : std::get<Record>(table)) {
            items.push_back(fmt::format("warren::Property{{{}, {}}}", to_cpp(Value{name}), to_cpp(value)));
        }
        return '{' + joined(items, ", ") + '}';
    }

private:
    static PropertyValue property_of(const Value& value) {
        if (const auto* flag = std::get_if<bool>(&value)) return *flag;
        if (const auto* number = std::get_if<std::int32_t>(&value)) return std::int64_t{*number};
        const auto* number = std::get_if<double>(&value);
        if (number == nullptr) return to_text(value);
        return is_exact_integer(*number) ? PropertyValue{static_cast<std::int64_t>(*number)} : PropertyValue{*number};
    }
};

namespace {

/// A map need not have the usual marker, but one that the user names is meant to be there.
Result<void> require_marker(const TileMap& map, std::string_view option, const String& marker, const String& usual) {
    if (marker.empty() || marker == usual) return {};
    Names names;
    for (const Thing& thing : map.things()) {
        if (thing.name == marker) return {};
        if (!is_among(thing.name, names)) names.push_back(thing.name);
    }
    return usage_error(
        fmt::format("{}: the map has no thing named {}{}", option, cited(marker), nearest_hint(marker, names)));
}

Result<void> choose_tile_ends(Document& document, const Job& job) {
    const auto& options = job.options<EndOptions>();
    const EndOptions usual;
    TileMap& map = tiles_in(document);
    WARREN_TRY(require_marker(map, "start-marker", options.start_marker, usual.start_marker));
    WARREN_TRY(require_marker(map, "goal-marker", options.goal_marker, usual.goal_marker));
    return choose_ends(map, options, job.seed);
}

Result<void> place_things(Document& document, const Job& job) {
    const auto& rule = job.options<PropRule>();
    if (rule.name.empty()) return usage_error("name is empty: give one of your own, such as goblin");
    return add_things(tiles_in(document), std::span{&rule, 1}, job.seed);
}

Step tile_ends_step() {
    return {.name = "ends",
            .help = "Move the start and the goal far apart",
            .cpp = "warren::choose_ends($map, $options, $seed).value();",
            .fields = Fields::of<EndOptions>(
                {{"keep_start", &EndOptions::keep_start, "Move only the goal"},
                 {"start_marker", &EndOptions::start_marker, "The start goes on a thing of this name, if there is one"},
                 {"goal_marker", &EndOptions::goal_marker, "The goal goes on a thing of this name, if there is one"}}),
            .run = choose_tile_ends,
            .moves_ends = true};
}

Step chambers_step() {
    return {"chambers", "Make rooms of a cave's wide places", "warren::find_chambers($map, $options).value();",
            Fields::of<ChamberOptions>(
                {{"smallest", &ChamberOptions::smallest, "The fewest tiles in a chamber", from(1, 200)},
                 {"neck_percent", &ChamberOptions::neck_percent,
                  "A neck of less than this share of their width parts two", percent}}),
            [](Document& document, const Job& job) {
                return find_chambers(tiles_in(document), job.options<ChamberOptions>());
            }};
}

Step lakes_step() {
    return {"lakes", "Add lakes and chasms, bridged where they would cut off floor",
            "warren::add_lakes($map, $options, $seed).value();",
            Fields::of<LakeOptions>(
                {{"percent", &LakeOptions::percent, lakes_help, percent},
                 {"kinds", &LakeOptions::kinds, lake_kinds_help},
                 {"smallest", &LakeOptions::smallest, "The fewest tiles that a lake aims for", from(1, 200)},
                 {"largest", &LakeOptions::largest, "The most tiles in a lake", from(1, 600)},
                 {"bridge", &LakeOptions::bridge,
                  "What carries a way across; with no name, a lake that needs it is left out"},
                 {"breaks_walls", &LakeOptions::breaks_walls, "A lake that blocks may flood walls too"}}),
            [](Document& document, const Job& job) {
                return add_lakes(tiles_in(document), job.options<LakeOptions>(), job.seed);
            }};
}

Step patches_step() {
    return {"patches", "Add ragged patches of grass, rubble or any terrain",
            "warren::add_patches($map, $options, $seed).value();",
            Fields::of<PatchOptions>(
                {{"terrain", &PatchOptions::terrain, "Such as rubble, fog:opaque or thorns:blocks"},
                 {"percent", &PatchOptions::percent, "Percent of the floor that they cover", percent},
                 {"smallest", &PatchOptions::smallest, "The fewest tiles that a patch aims for", from(1, 100)},
                 {"largest", &PatchOptions::largest, "The most tiles in a patch", from(1, 300)}}),
            [](Document& document, const Job& job) {
                return add_patches(tiles_in(document), job.options<PatchOptions>(), job.seed);
            }};
}

Step tile_locks_step() {
    return {"locks", locks_help, locks_cpp,
            lock_fields().with(
                {{"side_roles", &LockOptions::side_roles, "Only rooms of these roles get a side lock; without it, any"},
                 {"keyless_roles", &LockOptions::keyless_roles, "No key lies in a room of these roles"},
                 {"key_place", &LockOptions::key_place, "Where a key lies"},
                 {"key_marker", &LockOptions::key_marker, "Keys in the open go first on things of this name"}}),
            [](Document& document, const Job& job) {
                return add_locks(tiles_in(document), job.options<LockOptions>(), job.seed);
            }};
}

Step secret_doors_step() {
    return {"secret-doors", "Hide side rooms and shortcuts", "warren::add_secret_doors($map, $options, $seed).value();",
            Fields::of<SecretDoorOptions>({{"count", &SecretDoorOptions::count, secret_doors_help, from(0, 8)},
                                           {"secret_rooms", &SecretDoorOptions::secret_rooms,
                                            "Up to this many of them hide a room", from(0, 8)}}),
            [](Document& document, const Job& job) {
                return add_secret_doors(tiles_in(document), job.options<SecretDoorOptions>(), job.seed);
            }};
}

Step things_step() {
    return {
        "things", "Place monsters, loot or furniture of one kind",
        "warren::add_things($map, {$options}, $seed).value();",
        Fields::of<PropRule>(
            {Field{"name", &PropRule::name, "A name of your own, such as goblin"}.required(),
             {"count", &PropRule::count, "Exactly this many", from(0, 40)},
             {"optional", &PropRule::optional, "Place up to the count, and never fail for lack of room"},
             {"footprint", &PropRule::footprint, "The tiles that each covers"},
             {"solid", &PropRule::solid, "It cannot be walked through, and so is put where it blocks no way"},
             {"where", &PropRule::where, "In rooms, outside them, or both"},
             {"roles", &PropRule::roles, "Only in rooms of these roles: your own, start, boss, secret or normal"},
             {"on", &PropRule::on, "Only on terrain or markers of these names; none is bare floor"},
             {"off", &PropRule::off, "On any terrain that can be walked on, but these"},
             {"stance", &PropRule::stance, "Against a wall, or in the open"},
             {"group", &PropRule::group, "They stand together in groups of this many", {1, max_group}},
             {"spacing", &PropRule::spacing, "The fewest tiles between two of them, or two groups", from(0, 12)},
             {"least_distance", &PropRule::least_distance, "The fewest steps from the start", from(0, 100)},
             {"most_distance", &PropRule::most_distance, "The most steps from the start", from(0, 200)},
             {"least_progress", &PropRule::least_progress, "The fewest, in percent of the steps to the goal",
              from(0, 100)},
             {"most_progress", &PropRule::most_progress, "The most, in percent of the steps to the goal", from(0, 100)},
             {"properties", &PropRule::properties, "The game's own values for each"}}),
        place_things};
}

}  // namespace

Fields lock_fields() {
    return Fields::of<LockOptions>({{"count", &LockOptions::count, lock_count_help, from(0, 8)},
                                    {"side_count", &LockOptions::side_count,
                                     "More locks, each on a dead end that no win depends on", from(0, 4)}});
}

std::vector<Step> furnishing_steps() {
    return {tile_ends_step(),  chambers_step(),   lakes_step(),        patches_step(),
            tile_roles_step(), tile_locks_step(), secret_doors_step(), things_step()};
}

}  // namespace catalog
