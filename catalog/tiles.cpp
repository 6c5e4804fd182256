// The generators of tile maps.
#include "entries.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/drunkard.hpp>
#include <warren/tiles/locks.hpp>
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

namespace {

constexpr std::string_view size_help = "In tiles, the border included";

/// A generator with rooms, which takes what they all do, and then `more`.
template <class Options, class... More>
Algorithm with_rooms(const char* name, const char* type, const char* help, const More&... more) {
    return generator<Options>(
        name, type, help,
        {{"size", &Options::size, size_help},
         {"rooms", &Options::rooms, "Exactly this many rooms; without it, as many as suit the size", from(1, 60)},
         {"smallest_room", &Options::smallest_room, "The least walkable inside of a room"},
         {"largest_room", &Options::largest_room, "The greatest walkable inside of a room"},
         {"corridor_width", &Options::corridor_width, "In tiles, up to the smallest room's sides", from(1, 4)},
         {"loop_percent", &Options::loop_percent, "Chance of a way that is not needed", percent},
         more...});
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
            {{"size", &Caves::size, size_help},
             {"wall_percent", &Caves::wall_percent, "Chance that a tile starts as wall", percent},
             {"steps", &Caves::steps, "How many times the rule is applied", from(0, 12)},
             {"rule", &Caves::rule, "The counts of walls around a tile at which wall is born and survives"},
             {"smallest_cave", &Caves::smallest_cave, "A cave of fewer tiles is filled in", from(0, 200)},
             {"loop_percent", &Caves::loop_percent, "Chance of a way that is not needed", percent}}),
        generator<Drunkard>(
            "drunkard", "warren::Drunkard", "Ragged tunnels and chambers, dug by staggering about",
            {{"size", &Drunkard::size, size_help},
             {"floor_percent", &Drunkard::floor_percent, "Percent of the tiles that become floor", {1, 90}},
             {"straightness", &Drunkard::straightness, "Chance that a step repeats the last", {0, 90}}}),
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

Step tile_locks_step() {
    return {"locks", locks_help, locks_cpp,
            Fields::of<LockOptions>({{"count", &LockOptions::count, lock_count_help, from(0, 8)}}),
            [](Document& document, const Job& job) {
                return add_locks(tiles_in(document), job.options<LockOptions>(), job.seed);
            }};
}

}  // namespace

Kind tiles_kind() {
    return {{"tiles", "A level of wall, floor and door tiles"},
            floor_options(),
            tile_algorithms(),
            {tile_locks_step()},
            {{"locks", "locks", "Locks", "count", 0}}};
}

}  // namespace catalog
