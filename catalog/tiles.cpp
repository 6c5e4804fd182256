// The generators of tile maps.
#include "entries.hpp"
#include "tile_codecs.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/drunkard.hpp>
#include <warren/tiles/dungeon.hpp>
#include <warren/tiles/rooms_and_mazes.hpp>
#include <warren/tiles/scattered_rooms.hpp>

namespace catalog {

using namespace warren;

template <>
struct Codec<CaveRule> {
    static void describe(Option& option) { option.type = Type::text; }
    static Value write(CaveRule rule) { return "B" + counts(rule.birth) + "/S" + counts(rule.survival); }
    static Result<void> assign(CaveRule& rule, const Value& value) {
        return store(rule, CaveRule::from_text(to_text(value)));
    }
    static std::string cpp(const Value& value) { return "warren::CaveRule::from_text(" + to_cpp(value) + ").value()"; }

private:
    static std::string counts(unsigned mask) {
        std::string digits;
        for (char count = '0'; mask != 0; ++count, mask >>= 1U) digits.append(mask & 1U, count);
        return digits;
    }
};

template <>
struct Codec<RoomCount> {
    static void describe(Option& option) { option.type = Type::range; }
    static std::optional<Value> write(RoomCount count) {
        return count == RoomCount{} ? std::nullopt : std::optional{range_value({count.least, count.most})};
    }
    static Result<void> assign(RoomCount& count, const Value& value) {
        count = {bounds_in(value).least, bounds_in(value).most};
        return {};
    }
    static std::string cpp(const Value& value) { return to_cpp(Point{bounds_in(value).least, bounds_in(value).most}); }
};

namespace {

/// A generator with rooms, which takes what they all do, and then `more`.
template <class Options, class... More>
Algorithm with_rooms(const char* name, const char* type, const char* help, const More&... more) {
    return generator<Options>(
        name, type, help,
        {{"size", &Options::size, tile_size_help},
         {"rooms", &Options::rooms, "Exactly this many rooms; without it, as many as suit the size", from(1, 60)},
         {"smallest_room", &Options::smallest_room, "The least walkable inside of a room"},
         {"largest_room", &Options::largest_room, "The greatest walkable inside of a room"},
         {"corridor_width", &Options::corridor_width, "In tiles, up to the smallest room's sides", from(1, 4)},
         {"loop_percent", &Options::loop_percent, "Chance of a way that is not needed", percent},
         more...});
}

Algorithm dungeon() {
    return generator<Dungeon>(
        "dungeon", "warren::Dungeon", "A whole floor: rooms of many shapes that grow from one another",
        {{"size", &Dungeon::size, tile_size_help},
         {"rooms", &Dungeon::rooms, "This many rooms, or a range such as 10..15; without it, as many as fill the map",
          from(2, 60)},
         {"smallest_room", &Dungeon::smallest_room, "The least walkable inside of a room"},
         {"largest_room", &Dungeon::largest_room, "The greatest walkable inside of a room"},
         {"shapes", &Dungeon::shapes,
          "The rooms' shapes and weights, such as round:3,cross, of " +
              listed(names_of(Enumeration<Shape>::choices()), "and")},
         {"hall_percent", &Dungeon::hall_percent, "Chance that a room is reached by a hall", percent},
         {"arch_percent", &Dungeon::arch_percent, "Chance that the way into a room has no door", percent},
         {"loop_percent", &Dungeon::loop_percent, "Up to this many loops for every hundred rooms", percent},
         {"start", &Dungeon::start, "Where the start is; without it, near an edge"},
         {"vaults", &Dungeon::vaults, vaults_help},
         Field{"vault_count", &Dungeon::vault_count, vault_count_help, from(0, 8)}.when({needs("vaults")}),
         Field{"lake_percent", &Dungeon::lake_percent, lakes_help, percent}.called("lakes"),
         {"lake_kinds", &Dungeon::lake_kinds, lake_kinds_help},
         {"locks", &Dungeon::locks, lock_count_help, from(0, 8)},
         {"secret_doors", &Dungeon::secret_doors, secret_doors_help, from(0, 8)}});
}

struct Blank {
    Size size = {80, 50};
};

Algorithm blank_map() {
    return {"blank",
            "Solid rock, for a recipe's steps to dig",
            "",
            Fields::of<Blank>({{"size", &Blank::size, tile_size_help}}),
            [](const Job& job) -> Result<AnyMap> {
                WARREN_TRY(detail::require_tile_size(job.options<Blank>().size));
                return AnyMap{TileMap{Grid<Tile>{job.options<Blank>().size}}};
            },
            [](const Settings& settings, const std::string& /*generator*/) {
                return "warren::TileMap{warren::Grid<warren::Tile>{warren::Size" + to_cpp(settings.value("size")) +
                       "}}";
            }};
}

std::vector<Algorithm> tile_algorithms() {
    return {
        with_rooms<Bsp>("bsp", "warren::Bsp", "A building: rooms that fill the map evenly"),
        with_rooms<ScatteredRooms>("scattered-rooms", "warren::ScatteredRooms",
                                   "The classic dungeon: rooms with solid rock between them"),
        with_rooms<RoomsAndMazes>(
            "rooms-and-mazes", "warren::RoomsAndMazes", "Rooms in a tangle of winding corridors",
            Field{"dead_end_percent", &RoomsAndMazes::dead_end_percent, "Chance that a dead end stays", percent}),
        generator<Caves>(
            "caves", "warren::Caves", "Smooth caverns, from a cellular automaton",
            {{"size", &Caves::size, tile_size_help},
             {"wall_percent", &Caves::wall_percent, "Chance that a tile starts as wall", percent},
             {"steps", &Caves::steps, "How many times the rule is applied", from(0, 12)},
             {"rule", &Caves::rule, "The counts of walls around a tile at which wall is born and survives"},
             {"smallest_cave", &Caves::smallest_cave, "A cave of fewer tiles is filled in", from(0, 200)},
             {"largest_only", &Caves::largest_only, "Fill in all caves but the largest"},
             {"loop_percent", &Caves::loop_percent, "Chance of a way that is not needed", percent}}),
        generator<Drunkard>(
            "drunkard", "warren::Drunkard", "Ragged tunnels and chambers, dug by staggering about",
            {{"size", &Drunkard::size, tile_size_help},
             {"floor_percent", &Drunkard::floor_percent, "Percent of the tiles that become floor", {1, 90}},
             {"straightness", &Drunkard::straightness, "Chance that a step repeats the last", {0, 90}}}),
        dungeon(),
        wfc_algorithm(),
        flow_algorithm(),
        blank_map(),
    };
}

std::vector<Option> floor_options() {
    return {{"floors",
             Type::number,
             "Floors whose stairs line up: each one's goal is the next one's start",
             1,
             from(1, 10),
             {},
             "Floors"},
            Option{"floor", Type::number, "Which of them is written, from the top", 1, from(1, 10), {}, "Floors"}.when(
                {needs("floors")})};
}

}  // namespace

Kind tiles_kind() {
    std::vector<Step> steps = digging_steps();
    for (const Step& step : furnishing_steps()) steps.push_back(step);
    return {{"tiles", "A level of wall, floor and door tiles"},
            floor_options(),
            tile_algorithms(),
            std::move(steps),
            {{"vaults", "vaults", "Steps", "prefabs"},
             {"vaults", "vault-count", "Steps", "count", {}, {needs("vaults")}},
             {"lakes", "lakes", "Steps", "percent"},
             {"lakes", "lake-kinds", "Steps", "kinds", {}, {needs("lakes")}},
             {"roles", "roles", "Steps", "rules", List{}},
             {"locks", "locks", "Steps", "count", 0},
             {"secret-doors", "secret-doors", "Steps", "count"}}};
}

}  // namespace catalog
