// What all five generators promise alike.
#include "tile_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/drunkard.hpp>
#include <warren/tiles/rooms_and_mazes.hpp>
#include <warren/tiles/scattered_rooms.hpp>

namespace generators_test {
using namespace warren;
using namespace tile_oracle;

void for_each_with_rooms(auto test) {
    SECTION("Bsp") { test(Bsp{}); }
    SECTION("ScatteredRooms") { test(ScatteredRooms{}); }
    SECTION("RoomsAndMazes") { test(RoomsAndMazes{}); }
}

void for_each_generator(auto test) {
    for_each_with_rooms(test);
    SECTION("Caves") { test(Caves{}); }
    SECTION("Drunkard") { test(Drunkard{}); }
}

/// A valid map of that size, or a refusal of one that is too small for the defaults.
std::string size_fault(const Result<TileMap>& map, Size size) {
    if (map) return map->size() == size ? any_fault(map) : "the wrong size";
    const std::string message = message_of(map);
    const int side = std::min(size.width, size.height);
    const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
    if (side < 3) return says("must be at least 3x3") ? "" : message;
    return side < 10 && (says("does not fit") || says("rule left no ") || says("need two")) ? "" : message;
}

TEST_CASE("every size gives a valid tile map or an error that names the rule") {
    std::vector<Size> sizes{{-1, 9}, {9, -1}, {3, 900}, {900, 3}, {7, 901}, {901, 7}, {12, 600}, {600, 12}, {65, 129}};
    for_each_point(Size{41, 41}, [&](Point at) { sizes.push_back({at.x, at.y}); });
    for_each_generator([&](auto options) {
        std::uint64_t seed = 0;
        for (const Size size : sizes) {
            options.size = size;
            const std::string found = size_fault(generate(options, Seed{++seed}), size);
            if (!found.empty()) FAIL(size.width << "x" << size.height << ": " << found);
        }
        options.size = {70000, 70000};
        CHECK(fails_with(generate(options, Seed{}), ErrorCode::too_large, "the limit is"));
        options.size = {INT32_MAX, INT32_MAX};
        CHECK(fails_with(generate(options, Seed{}), ErrorCode::too_large, "the limit is"));
    });
}

/// The walk from the start to the goal, as a share of the longest that two sweeps from the goal find.
double spread_of_ends(const TileMap& map) {
    const std::vector<int> back = steps_from(map, map.goal());
    const auto farthest = static_cast<Index>(std::max_element(back.begin(), back.end()) - back.begin());
    const std::vector<int> across = oracle::steps_from(map, farthest);
    return 1.0 * back[map.numbering().index_of(map.start())] / *std::max_element(across.begin(), across.end());
}

TEST_CASE("the tile generators' defaults are valid, with their ends far apart") {
    for_each_generator([](auto options) {
        constexpr int seeds = 40;
        double total = 0;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            CAPTURE(seed);
            const Result<TileMap> map = generate(options, Seed{seed});
            REQUIRE(any_fault(map) == no_fault);
            CHECK(must(assemble(parts_of(*map))) == *map);
            const double spread = spread_of_ends(*map);
            CHECK(spread > 0.45);
            total += spread;
        }
        CHECK(total / seeds > 0.8);
        CHECK(must(generate(options, Seed{7})) == must(generate(options, Seed{7})));
        CHECK(must(generate(options, Seed{7})) != must(generate(options, Seed{8})));
    });
}

/// Draws the steps that it sees, and says stop after `patience` of them.
struct Replay {
    Grid<Tile> tiles{Size{80, 50}};
    std::size_t rooms = 0;
    int steps = 0;
    int patience = INT32_MAX;

    bool operator()(const Step& step) {
        if (step.kind == StepKind::tile) tiles[step.position] = static_cast<Tile>(step.value);
        if (step.kind == StepKind::room) ++rooms;
        return ++steps < patience;
    }
};

TEST_CASE("an observer sees a whole tile map made, changes nothing, and can cancel") {
    for_each_generator([](auto options) {
        Replay replay;
        const TileMap map = must(generate(options, Seed{3}, replay));
        CHECK(map == must(generate(options, Seed{3})));
        CHECK(replay.tiles == parts_of(map).tiles);
        CHECK(replay.rooms == map.rooms().size());
        for (const int patience : {1, replay.steps / 2, replay.steps}) {
            Replay impatient{.patience = patience};
            CHECK(fails_with(generate(options, Seed{3}, impatient), ErrorCode::cancelled, "cancelled"));
            CHECK(impatient.steps == patience);
        }
    });
}

int stated_capacity(const Result<TileMap>& refused) {
    REQUIRE(fails_with(refused, ErrorCode::impossible, "at most "));
    const std::string message = message_of(refused);
    return std::stoi(message.substr(message.find("at most ") + 8));
}

void check_rooms(const Result<TileMap>& map, int count, Size least, Size most) {
    REQUIRE(any_fault(map) == no_fault);
    CHECK(map->rooms().size() == static_cast<std::size_t>(count));
    CHECK(std::all_of(map->rooms().begin(), map->rooms().end(), [&](const TileRoom& room) {
        const Size size = room.area.size();
        return size.width >= least.width && size.height >= least.height && size.width <= most.width &&
               size.height <= most.height;
    }));
}

TEST_CASE("tile maps have exactly the rooms asked for, at the sizes asked for, up to the count that the error states") {
    for_each_with_rooms([](auto options) {
        Rng rng{Seed{11}};
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            const int width = options.corridor_width = 1 + static_cast<int>(seed % 4);
            options.size = detail::draw_size({14, 14}, {50, 40}, rng);
            options.smallest_room = detail::draw_size({width, width}, {6, 6}, rng);
            options.largest_room = detail::draw_size(options.smallest_room, {12, 12}, rng);
            options.loop_percent = rng.between(0, 2) * 50;
            options.rooms = 5000;
            const int capacity = stated_capacity(generate(options, Seed{seed}));
            CAPTURE(seed, capacity);
            options.rooms = capacity + 1;
            CHECK(stated_capacity(generate(options, Seed{seed})) == capacity);
            options.rooms = seed % 3 == 0 ? capacity : rng.between(1, capacity);
            check_rooms(generate(options, Seed{seed}), *options.rooms, options.smallest_room, options.largest_room);
        }
    });
}

bool has_door_on_a_diagonal(const TileMap& map) {
    return std::any_of(map.doors().begin(), map.doors().end(), [&](const TileDoor& door) {
        return map[door.position + Point{1, 1}] == Tile::door || map[door.position + Point{-1, 1}] == Tile::door;
    });
}

TEST_CASE("on 100x100 tiles with 10 to 20 rooms every opening is a listed door, and no two doors touch") {
    for_each_with_rooms([](auto options) {
        options.size = {100, 100};
        for (int rooms = 10; rooms <= 20; ++rooms) {
            options.rooms = rooms;
            const Result<TileMap> map = generate(options, Seed{static_cast<std::uint64_t>(rooms)});
            check_rooms(map, rooms, options.smallest_room, options.largest_room);
            CHECK(!has_door_on_a_diagonal(*map));
        }
    });
}

TEST_CASE("the room graph is a tree without loops, and gains edges with them") {
    for_each_with_rooms([](auto options) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            options.loop_percent = 0;
            const TileMap tree = must(generate(options, Seed{seed}));
            CHECK(oracle::is_tree(tree.room_graph()));
            CHECK(tree.room_graph().edge_count() == tree.doors().size());
            options.loop_percent = 100;
            const RoomGraph web = must(generate(options, Seed{seed})).room_graph();
            CHECK(web.edge_count() > web.node_count() + 3);
        }
    });
}

TEST_CASE("the room count suits the size, and the end rooms have their roles") {
    for_each_with_rooms([](auto options) {
        const TileMap map = must(generate(options, Seed{1}));
        CHECK(map.rooms().size() >= 12);
        for (const TileRoom& room : map.rooms()) {
            CHECK((room.role == Role::start) == room.area.contains(map.start()));
            CHECK((room.role == Role::boss) == room.area.contains(map.goal()));
        }
        options.size = {160, 100};
        CHECK(must(generate(options, Seed{1})).rooms().size() >= 4 * map.rooms().size() - 2);
        options.rooms = 1;
        const TileMap lone = must(generate(options, Seed{1}));
        CHECK(lone.start() != lone.goal());
    });
}

TEST_CASE("room options out of range are named") {
    for_each_with_rooms([](auto defaults) {
        const auto refuses = [&](auto field, auto value, const char* words) {
            auto options = defaults;
            options.*field = value;
            return fails_with(generate(options, Seed{}), ErrorCode::invalid_argument, words);
        };
        using Options = decltype(defaults);
        CHECK(refuses(&Options::rooms, 0, "rooms is 0"));
        CHECK(refuses(&Options::loop_percent, 101, "loop_percent is 101"));
        CHECK(refuses(&Options::corridor_width, 0, "corridor_width is 0"));
        CHECK(refuses(&Options::corridor_width, 4, "narrower than corridor_width 4"));
        CHECK(refuses(&Options::smallest_room, Size{0, 4}, "smallest_room 0x4"));
        CHECK(refuses(&Options::largest_room, Size{9, 2}, "largest_room 9x2"));
        defaults.largest_room = {INT32_MAX, INT32_MAX};
        CHECK(any_fault(generate(defaults, Seed{})) == no_fault);
    });
    CHECK(message_of(generate(Bsp{.size = {20, 20}, .rooms = 40}, Seed{})) ==
          "tiles: 40 rooms of at least 4x3 do not fit in 20x20 tiles (at most 9 do)");
}

TEST_CASE("RoomsAndMazes keeps all its dead ends or none") {
    const auto dead_ends = [](int share) {
        return oracle::dead_end_percent(must(generate(RoomsAndMazes{.dead_end_percent = share}, Seed{5})));
    };
    CHECK(dead_ends(0) == 0);
    CHECK(dead_ends(100) > 2 * dead_ends(30));
    CHECK(dead_ends(30) > 0);
    CHECK(fails_with(generate(RoomsAndMazes{.dead_end_percent = -1}, Seed{}), ErrorCode::invalid_argument,
                     "dead_end_percent"));
}

TEST_CASE("Drunkard digs exactly its share") {
    for (const int share : {1, 10, 38, 90}) {
        const Result<TileMap> map =
            generate(Drunkard{.size = {61, 37}, .floor_percent = share, .straightness = share}, Seed{2});
        REQUIRE(any_fault(map) == no_fault);
        CHECK(std::count(map->tiles().begin(), map->tiles().end(), Tile::floor) == (59 * 35 * share + 99) / 100);
    }
    CHECK(fails_with(generate(Drunkard{.floor_percent = 91}, Seed{}), ErrorCode::invalid_argument,
                     "floor_percent is 91"));
    CHECK(fails_with(generate(Drunkard{.straightness = 100}, Seed{}), ErrorCode::invalid_argument, "straightness"));
}

TEST_CASE("Caves are connected under any rule, or say that no floor is left") {
    Rng rng{Seed{4}};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Caves options{.size = {40, 30}, .steps = static_cast<int>(seed % 5), .loop_percent = static_cast<int>(seed)};
        options.rule.birth = static_cast<std::uint16_t>(rng.below(512));
        options.rule.survival = static_cast<std::uint16_t>(rng.below(512));
        options.smallest_cave = rng.between(0, 5);
        const Result<TileMap> map = generate(options, Seed{seed});
        CHECK((map ? any_fault(map).empty() : fails_with(map, ErrorCode::impossible, "left no ")));
    }
    CHECK(fails_with(generate(Caves{.wall_percent = 100}, Seed{}), ErrorCode::impossible, "in 32 tries"));
    CHECK(fails_with(generate(Caves{.rule = {512, 0}}, Seed{}), ErrorCode::invalid_argument, "birth is 512"));
    CHECK(fails_with(generate(Caves{.steps = 101}, Seed{}), ErrorCode::invalid_argument, "steps is 101"));
}

TEST_CASE("a small map has a cave of smallest_cave tiles, or is an error") {
    const auto floor_of = [](const TileMap& map) {
        return std::count(map.tiles().begin(), map.tiles().end(), Tile::floor);
    };
    CHECK(floor_of(must(generate(Caves{.size = {15, 15}}, Seed{178}))) >= 12);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CHECK(floor_of(must(generate(Caves{.size = {10, 10}}, Seed{seed}))) >= 12);
        const TileMap least = must(generate(Caves{.size = {10, 10}, .smallest_cave = 0}, Seed{seed}));
        CHECK(least.start() != least.goal());
    }
    CHECK(fails_with(generate(Caves{.size = {60, 60}, .smallest_cave = 4000}, Seed{}), ErrorCode::impossible,
                     "no cave of 4000 tiles"));
    const TileMap one = must(generate(Caves{.wall_percent = 54, .largest_only = true}, Seed{1}));
    CHECK(one == must(generate(Caves{.wall_percent = 54, .smallest_cave = static_cast<int>(floor_of(one))}, Seed{1})));
    CHECK(floor_of(one) < floor_of(must(generate(Caves{.wall_percent = 54}, Seed{1}))));
}

TEST_CASE("the start is never the goal") {
    CHECK(fails_with(generate(Drunkard{.size = {10, 10}, .floor_percent = 1}, Seed{}), ErrorCode::impossible,
                     "need two"));
    for_each_with_rooms([](auto options) {
        options.size = {9, 9};
        options.rooms = 1;
        options.smallest_room = options.largest_room = {1, 1};
        CHECK(fails_with(generate(options, Seed{}), ErrorCode::impossible, "need two"));
        options.largest_room = {2, 2};
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const TileMap map = must(generate(options, Seed{seed}));
            CHECK(map.start() != map.goal());
        }
    });
}

TEST_CASE("a cave's noise has the density asked for, and a try that fails leaves nothing behind") {
    for (const int percent : {0, 10, 48, 100}) {
        const int set = detail::random_bits({250, 400}, percent, Rng{Seed{1}}).count();
        CHECK(std::abs(set - 1000 * percent) < 700);
    }
    // At this size most tries leave no floor.
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Replay replay{.tiles = Grid<Tile>{{9, 9}}};
        const TileMap map = must(generate(Caves{.size = {9, 9}}, Seed{seed}, replay));
        CHECK(replay.tiles == parts_of(map).tiles);
        CHECK(map == must(generate(Caves{.size = {9, 9}}, Seed{seed})));
    }
}

}  // namespace generators_test
