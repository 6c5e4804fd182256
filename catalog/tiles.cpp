// The generators of tile maps.
#include "entries.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/drunkard.hpp>
#include <warren/tiles/floors.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/rooms_and_mazes.hpp>
#include <warren/tiles/scattered_rooms.hpp>

#include <fmt/core.h>

namespace catalog {

using namespace warren;

template <>
struct Codec<CaveRule> {
    static void describe(Option& option, CaveRule fallback) {
        option.type = Type::text;
        option.fallback = "B" + counts(fallback.birth) + "/S" + counts(fallback.survival);
    }
    static Result<CaveRule> read(const Value& value) { return CaveRule::from_text(std::get<std::string>(value)); }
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

/// What every generator with rooms takes, and then `more`.
template <class Options, class... More>
Fields<Options> room_fields(const More&... more) {
    return {{"size", &Options::size, size_help},
            {"rooms", &Options::rooms, "Exactly this many rooms; without it, as many as suit the size", from(1, 60)},
            {"smallest_room", &Options::smallest_room, "The least walkable inside of a room"},
            {"largest_room", &Options::largest_room, "The greatest walkable inside of a room"},
            {"corridor_width", &Options::corridor_width, "In tiles, up to the smallest room's sides", from(1, 4)},
            {"loop_percent", &Options::loop_percent, "Chance of a way that is not needed", percent},
            more...};
}

std::vector<Algorithm> tile_algorithms() {
    return {
        generator<Bsp>("bsp", "warren::Bsp", "A building: rooms that fill the map evenly", room_fields<Bsp>()),
        generator<ScatteredRooms>("scattered-rooms", "warren::ScatteredRooms",
                                  "The classic dungeon: rooms with solid rock between them",
                                  room_fields<ScatteredRooms>()),
        generator<RoomsAndMazes>("rooms-and-mazes", "warren::RoomsAndMazes", "Rooms in a tangle of winding corridors",
                                 room_fields<RoomsAndMazes>(Field{"dead_end_percent", &RoomsAndMazes::dead_end_percent,
                                                                  "Chance that a dead end stays", percent})),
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

/// Any of the algorithms as one type, so that `Floors` is compiled once.
struct OneFloor {
    std::function<Result<AnyMap>(Seed)> make;

    [[nodiscard]] Result<TileMap> generate(Seed seed) const {
        Result<AnyMap> map = make(seed);
        WARREN_TRY(map);
        return std::get<TileMap>(std::move(*map));
    }
};

/// With `--floors`, the algorithm makes them all and gives the one that `--floor` names.
Algorithm with_floors(const Algorithm& plain) {
    Algorithm stacked = plain;
    stacked.make = [make = plain.make](const Bindings& fields, const Settings& settings, Seed seed,
                                       const Watcher& watcher) -> Result<AnyMap> {
        if (!settings.is_changed("floors")) return make(fields, settings, seed, watcher);
        const OneFloor each{[&](Seed own) -> Result<AnyMap> {
            if (!Relay{watcher}({.kind = StepKind::reset})) return cancelled();
            return make(fields, settings, own, watcher);
        }};
        const std::int32_t count = settings.get<std::int32_t>("floors");
        const std::int32_t wanted = settings.get<std::int32_t>("floor");
        if (count > 0 && (wanted < 1 || wanted > count)) {
            return make_error(ErrorCode::invalid_argument, "--floor is ", wanted, " but must be from 1 to ", count);
        }
        Result<Vector<TileMap>> floors = generate(Floors<OneFloor>{each, count}, seed);
        WARREN_TRY(floors);
        return AnyMap{std::move((*floors)[static_cast<std::size_t>(wanted - 1)])};
    };
    stacked.cpp = [cpp = plain.cpp](const Settings& settings, const std::string& each) {
        if (!settings.is_changed("floors")) return cpp(settings, each);
        return fmt::format(
            "auto floors = warren::generate(warren::Floors<{}>{{{}, {}}}, seed).value();\nauto map = floors[{}];\n",
            each.substr(0, each.find('{')), each, settings.get<std::int32_t>("floors"),
            settings.get<std::int32_t>("floor") - 1);
    };
    return stacked;
}

std::vector<Option> floor_options() {
    return {
        {"floors",
         Type::number,
         "Floors whose stairs line up: each one's goal is the next one's start",
         1,
         from(1, 10),
         {},
         "Floors"},
        Option{"floor", Type::number, "Which of them is written, from the top", 1, from(1, 10), {}, "Floors"}.unless(
            needs("floors"))};
}

}  // namespace

Kind tiles_kind() {
    const auto lock = [](AnyMap& map, LockOptions options, Seed seed) {
        return add_locks(std::get<TileMap>(map), options, seed);
    };
    std::vector<Algorithm> algorithms = tile_algorithms();
    for (Algorithm& algorithm : algorithms) algorithm = with_floors(algorithm);
    return {{"tiles", "A level of wall, floor and door tiles"},
            floor_options(),
            std::move(algorithms),
            {locks_stage(lock)}};
}

}  // namespace catalog
