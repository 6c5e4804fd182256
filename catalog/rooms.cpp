// The generators of room maps.
#include "entries.hpp"

#include <warren/rooms/growth.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/random_walk.hpp>
#include <warren/tiles/from_rooms.hpp>

namespace catalog {

using namespace warren;

template <>
struct Enumeration<DistanceRule> {
    static constexpr std::string_view name = "warren::DistanceRule";
    static std::vector<Choice> choices() {
        return {{"bfs", "The fewest doors"},
                {"dfs", "The depth in a depth-first search"},
                {"guided-dfs", "The steps of a depth-first search that heads for the room"},
                {"manhattan", "Along the axes, through walls"}};
    }
};

template <>
struct Enumeration<StartRule> {
    static constexpr std::string_view name = "warren::StartRule";
    static std::vector<Choice> choices() {
        return {{"first", "The room at 0,0"}, {"farthest-pair", "One of the two rooms that are farthest apart"}};
    }
};

template <>
struct Enumeration<BossRule> {
    static constexpr std::string_view name = "warren::BossRule";
    static std::vector<Choice> choices() {
        return {{"farthest", "The room with the greatest distance"},
                {"append", "The last room, with one door, attached as far out as one can be"}};
    }
};

template <>
struct Codec<Vector<RoomShape>> {
    static void describe(Option& option, const Vector<RoomShape>& /*fallback*/) {
        option.type = Type::text;
        option.shape = "NAME,...";
        option.fallback = std::string{};
    }
    static Result<Vector<RoomShape>> read(const Value& value) {
        Vector<RoomShape> shapes;
        if (to_text(value).empty()) return shapes;
        for (const std::string& word : split(to_text(value), ',')) {
            const std::size_t known = shapes.size();
            for (std::uint8_t cells = 0; cells < 16 && !word.empty(); ++cells) {
                if (name(RoomShape{cells}) == identifier(word)) shapes.push_back(RoomShape{cells});
            }
            if (shapes.size() == known)
                return usage_error("--large-shapes has no shape " + cited(word) + "; see --help");
        }
        return shapes;
    }
    static std::string cpp(const Value& value) {
        std::string list;
        for (const std::string& word : split(to_text(value), ',')) {
            list += (list.empty() ? "warren::RoomShape::" : ", warren::RoomShape::") + identifier(word);
        }
        return '{' + list + '}';
    }
};

namespace {

constexpr std::string_view bounds_help = "Where rooms may lie: a size around the first room, or a rectangle";
constexpr std::string_view distance_help = "How a room's distance from the start is measured";
constexpr std::string_view start_help = "Which room is the start";

std::vector<Algorithm> room_algorithms() {
    return {
        generator<RandomWalk>("walk", "warren::RandomWalk", "A clump of rooms with many loops, along a random walk",
                              {{"rooms", &RandomWalk::rooms, "Exactly this many rooms", from(1, 120)},
                               {"bounds", &RandomWalk::bounds, bounds_help},
                               {"distance", &RandomWalk::distance, distance_help},
                               {"start", &RandomWalk::start, start_help},
                               Field{"boss", &RandomWalk::boss, "Which room is the boss's"}.holding_by_default()}),
        generator<Growth>(
            "growth", "warren::Growth", "A branching floor, in the manner of The Binding of Isaac",
            {{"rooms", &Growth::rooms, "Exactly this many rooms", from(1, 120)},
             {"dead_ends", &Growth::dead_ends, "At least this many rooms with one door", from(0, 30)},
             {"branching", &Growth::branching, "Percent of rooms to aim for as dead ends", percent},
             {"large_percent", &Growth::large_percent, "Chance that a room takes several cells", percent},
             Field{"large_shapes", &Growth::large_shapes,
                   "Of wide, tall, square and ells such as north-west-ell; without it, all"}
                 .unless(needs("large-percent")),
             {"loops", &Growth::loops, "Exactly this many loops", from(0, 10)},
             {"secret_rooms", &Growth::secret_rooms, "Exactly this many rooms behind secret doors", from(0, 6)},
             {"bounds", &Growth::bounds, bounds_help},
             {"distance", &Growth::distance, distance_help},
             {"start", &Growth::start, start_help}}),
    };
}

Stage room_tiles_stage() {
    return switched_by(
        {"tiles", Type::flag, "Turn the rooms into a tile map", false},
        stage<RoomTileOptions>(
            "Tiles", "auto tiles = warren::to_tiles(map, $).value();",
            {{"room_size", &RoomTileOptions::room_size, "The inside of a room of one cell, in tiles"},
             {"corridor_length", &RoomTileOptions::corridor_length, "Tiles between two rooms", from(0, 12)}},
            [](AnyMap& map, RoomTileOptions options, Seed /*seed*/) {
                return replace(map, to_tiles(std::get<RoomMap>(map), options));
            }));
}

}  // namespace

Kind rooms_kind() {
    const auto lock = [](AnyMap& map, LockOptions options, Seed seed) {
        return add_locks(std::get<RoomMap>(map), options, seed);
    };
    return {{"rooms", "Rooms on a lattice, with doors, distances, a start and a boss"},
            {},
            room_algorithms(),
            {locks_stage(lock), roles_stage(), room_tiles_stage()}};
}

}  // namespace catalog
