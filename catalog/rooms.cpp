// The generators of room maps.
#include "entries.hpp"
#include "enumerations.hpp"
#include "tile_codecs.hpp"

#include <warren/rooms/growth.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/random_walk.hpp>
#include <warren/tiles/from_prefabs.hpp>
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
struct Enumeration<Repeats> {
    static constexpr std::string_view name = "warren::Repeats";
    static std::vector<Choice> choices() {
        return {{"allowed", "The weights alone decide"},
                {"not-beside", "A room differs from its neighbours"},
                {"last-resort", "Only once all that suit have been used"}};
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
                 .when({needs("large-percent")}),
             {"loops", &Growth::loops, "Exactly this many loops", from(0, 10)},
             {"secret_rooms", &Growth::secret_rooms, "Exactly this many rooms behind secret doors", from(0, 6)},
             {"bounds", &Growth::bounds, bounds_help},
             {"distance", &Growth::distance, distance_help},
             {"start", &Growth::start, start_help}}),
    };
}

Step room_locks_step() {
    return {"locks", locks_help, locks_cpp, lock_fields(), [](Document& document, const Job& job) {
                return add_locks(rooms_in(document), job.options<LockOptions>(), job.seed);
            }};
}

Step room_tiles_step() {
    return {.name = "tiles",
            .help = "Turn the rooms into a tile map",
            .cpp = "auto tiles = warren::to_tiles($map, $options).value();",
            .fields = Fields::of<RoomTileOptions>(
                {{"room_size", &RoomTileOptions::room_size, "The inside of a room of one cell, in tiles"},
                 {"corridor_length", &RoomTileOptions::corridor_length, "Tiles between two rooms", from(0, 12)}}),
            .run =
                [](Document& document, const Job& job) {
                    return replace(document, to_tiles(rooms_in(document), job.options<RoomTileOptions>()));
                },
            .gives = "tiles"};
}

struct RoomPrefabs {
    Vector<TextPrefab> prefabs;
    std::int32_t corridor_length = TextPrefabOptions{}.corridor_length;
};

Result<void> stamp_rooms(Document& document, const Job& job) {
    const auto& drawn = job.leading<RoomPrefabs>();
    const Result<TextPrefabSet> set = TextPrefabSet::make(drawn.prefabs, {drawn.corridor_length});
    WARREN_TRY(set);
    const Names roles = std::exchange(document.metadata.role_names, {});
    const auto& options = job.options<PrefabOptions>();
    Result<PrefabLevel> level = roles.empty() ? to_tiles(rooms_in(document), *set, options, job.seed)
                                              : to_tiles(rooms_in(document), roles, *set, options, job.seed);
    WARREN_TRY(level);
    document.map = std::move(level->map);
    return {};
}

Step prefabs_step() {
    return {
        .name = "prefabs",
        .help = "Turn the rooms into a tile map, each stamped from a prefab that suits its doors and role",
        .cpp =
            "const auto prefabs = warren::TextPrefabSet::make($prefabs, {$corridor_length}).value();\n"
            "auto tiles = warren::to_tiles($map,$roles prefabs, $options, $seed).value().map;",
        .fields = Fields::of<PrefabOptions>({{"repeats", &PrefabOptions::repeats, "Whether a prefab may come again"}}),
        .run = stamp_rooms,
        .leading = Fields::of<RoomPrefabs>(
            {Field{"prefabs", &RoomPrefabs::prefabs, "A file of prefabs, from which each room is stamped in tiles"}
                 .required(),
             {"corridor_length", &RoomPrefabs::corridor_length, "Tiles between two rooms", from(0, 12)}}),
        .gives = "tiles"};
}

}  // namespace

Kind rooms_kind() {
    return {{"rooms", "Rooms on a lattice, with doors, distances, a start and a boss"},
            {},
            room_algorithms(),
            {room_locks_step(), room_roles_step(), room_tiles_step(), prefabs_step()},
            {{"locks", "locks", "Locks", "count", 0},
             {"roles", "roles", "Roles", "rules", List{}},
             {"tiles", "tiles", "Tiles"},
             {"prefabs",
              "prefabs",
              "Tiles",
              "prefabs",
              {},
              {without("tiles", "makes tiles itself, so it does not go with $tiles")}}}};
}

}  // namespace catalog
