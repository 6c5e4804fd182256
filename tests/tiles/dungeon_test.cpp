#include <warren/tiles/dungeon.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/floors.hpp>

#include "tile_oracles.hpp"

#include <map>
#include <set>

namespace tile_dungeon_test {
using namespace tile_oracle;

const TextPrefab shrine{.name = "shrine",
                        .rows = {" ##### ", "##~a~##", "#.....#", "#.....#", "##???##"},
                        .turns = Turns::quarter,
                        .legend = {{.letter = '~', .terrain = {"lava", true}}, {.letter = 'a', .thing = "altar"}}};
const TextPrefab gatehouse{
    .name = "gatehouse", .rows = {"##++##", "#....#", "#....#", "###+##"}, .turns = Turns::quarter};

bool is_open_all_over(const TileMap& map, Rect part) {
    bool is_open = true;
    for_each_point(part, [&](Point at) { is_open = is_open && map.contains(at) && map.is_open(at); });
    return is_open;
}

int floor_of(const TileMap& map, const TileRoom& room) {
    int tiles = 0;
    for_each_point(room.bounds(), [&](Point at) { tiles += room.contains(at) && map[at] == Tile::floor ? 1 : 0; });
    return tiles;
}

/// The pieces of open tiles that touch the room from outside.
Index ways_into(const TileMap& map, const TileRoom& room) {
    BitGrid ways{map.size()};
    for_each_point(room.bounds().grown(1), [&](Point at) {
        for (const Direction side : directions) {
            if (map[at] != Tile::wall && !room.contains(at) && room.contains(at + side)) ways.set(at);
        }
    });
    return must(label_regions(ways)).count();
}

/// The share of the open tiles that lie in no open square of 2x2.
int narrow_percent(const TileMap& map) {
    int open = 0;
    int narrow = 0;
    for_each_point(map.size(), [&](Point at) {
        if (!map.is_open(at)) return;
        bool is_wide = false;
        for_each_point(Size{2, 2}, [&](Point back) {
            is_wide = is_wide || is_open_all_over(map, Rect::at(at - back, {2, 2}));
        });
        ++open;
        narrow += is_wide ? 0 : 1;
    });
    return (100 * narrow + open - 1) / open;
}

/// The map, once it has been seen to keep every promise that does not depend on the options.
TileMap tested(const Result<TileMap>& made) {
    TileMap map = must(made);
    CHECK(message_of(validate(map)) == "no error");
    CHECK(is_open_all_over(map, Rect::at(map.start(), {1, 1}).grown(1)));
    CHECK(is_open_all_over(map, Rect::at(map.goal(), {1, 1}).grown(1)));
    for (const Lock& lock : map.locks()) {
        const Point key = map.position(lock.key);
        CHECK((is_open_all_over(map, Rect::at(key, {1, 1}).grown(1)) || map.rooms()[map.room_at(key)].prefab));
    }
    CHECK(lock_fault(map) == no_fault);
    CHECK(narrow_percent(map) <= 20);

    const TileRoom& boss = map.rooms()[map.room_at(map.goal())];
    CHECK(map.rooms()[0].contains(map.start()));
    CHECK(map.rooms()[0].role == Role::start);
    CHECK(boss.role == Role::boss);
    CHECK(ways_into(map, boss) == 1);
    const auto is_dead_end = [&](const TileRoom& room) {
        return room.role == Role::normal && ways_into(map, room) == 1;
    };
    CHECK(std::count_if(map.rooms().begin(), map.rooms().end(), is_dead_end) >=
          std::min<std::ptrdiff_t>(std::ssize(map.rooms()) / 8, 3));
    const int boss_floor = floor_of(map, boss);
    const auto is_larger = [&](const TileRoom& room) { return !room.prefab && floor_of(map, room) > boss_floor; };
    if (!boss.prefab)
        CHECK(std::count_if(map.rooms().begin(), map.rooms().end(), is_larger) <= (map.has_terrain() ? 2 : 1));
    return map;
}

TEST_CASE("default dungeons keep their promises, fill the map, have loops and use every shape") {
    std::set<String> shapes;
    std::set<std::uint64_t> prints;
    std::set<int> door_widths;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        CAPTURE(seed);
        const TileMap map = tested(generate(Dungeon{}, Seed{seed}));
        CHECK(std::count(map.tiles().begin(), map.tiles().end(), Tile::floor) > 80 * 50 * 2 / 5);
        CHECK(manhattan_distance(map.start(), map.goal()) >= 35);
        CHECK(map.room_graph().edge_count() > map.room_graph().node_count());
        for (const TileRoom& room : map.rooms()) shapes.insert(room.name);
        for (const TileDoor& door : map.doors()) door_widths.insert(door.width);
        prints.insert(fingerprint(map));
    }
    CHECK(shapes.size() == all_shapes.size());
    CHECK(door_widths == std::set{1, 2, 3});
    CHECK(prints.size() == 10);
}

TEST_CASE("a dungeon works from 24x16 up, long or tall") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        CHECK(tested(generate(Dungeon{.size = {24, 16}, .locks = static_cast<int>(seed % 3)}, Seed{seed}))
                  .rooms()
                  .size() >= 3);
    }
    for (const Size size : {Size{131, 16}, Size{24, 70}})
        CHECK(tested(generate(Dungeon{.size = size}, Seed{1})).size() == size);
}

TEST_CASE("the way to the boss crosses a very long map without the rooms having to shrink") {
    const TileMap map = must(generate(Dungeon{.size = {1500, 16}}, Seed{1}));
    CHECK(manhattan_distance(map.start(), map.goal()) > 1400);
    CHECK(map.rooms().size() < 400);
}

TEST_CASE("a dungeon has the lakes, vaults, secret doors and locks that were asked for") {
    const Dungeon options{.size = {64, 40},
                          .lake_percent = 15,
                          .vaults = {shrine, gatehouse},
                          .vault_count = 2,
                          .secret_doors = 3,
                          .locks = 2};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        const TileMap map = tested(generate(options, Seed{seed}));
        CHECK(map.locks().size() == 2);
        CHECK(std::count_if(map.doors().begin(), map.doors().end(), [](TileDoor door) { return door.secret; }) == 3);
        std::map<String, Index> ways;
        for (const TileRoom& room : map.rooms()) {
            if (room.prefab) ways[room.prefab->name] += ways_into(map, room);
        }
        CHECK(ways == std::map<String, Index>{{"gatehouse", 2}, {"shrine", 1}});
        const auto floor = std::count(map.tiles().begin(), map.tiles().end(), Tile::floor);
        const auto dry = std::count(map.terrain_cells().begin(), map.terrain_cells().end(), no_terrain);
        CHECK(std::abs((map.size().area() - dry) * 100 / floor - 15) <= 1);
    }
}

TEST_CASE("a dungeon has exactly its room count, or one in its range") {
    for (const int count : {2, 5, 30}) {
        CHECK(std::ssize(tested(generate(Dungeon{.size = {50, 30}, .rooms = count}, Seed{1})).rooms()) == count);
    }
    std::set<std::size_t> counts;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        counts.insert(
            must(generate(Dungeon{.size = {50, 30}, .rooms = {6, 8}, .vaults = {shrine}}, Seed{seed})).rooms().size());
    }
    CHECK(counts == std::set<std::size_t>{6, 7, 8});

    const TextPrefab crossroads{.name = "crossroads", .rows = {"##+##", "#...#", "+...+", "#...#", "##+##"}};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Dungeon options{.size = {50, 30}, .rooms = {3, 7}, .vaults = {crossroads}};
        CHECK(tested(generate(options, Seed{seed})).rooms().size() >= 6);
    }
}

TEST_CASE("a dungeon keeps to its shapes and room sizes, and without loops or arches is a tree of doors") {
    const Dungeon options{.size = {60, 40},
                          .smallest_room = {5, 6},
                          .largest_room = {11, 9},
                          .shapes = {{Shape::round, 1}, {Shape::ell, 2}, {Shape::tee, 0}},
                          .hall_percent = 0,
                          .arch_percent = 0,
                          .loop_percent = 0};
    const TileMap map = tested(generate(options, Seed{3}));
    for (const TileRoom& room : map.rooms()) {
        CHECK((room.name == "round" || room.name == "ell"));
        CHECK(Rect{5, 6, 7, 4}.contains(Point{room.bounds().width, room.bounds().height}));
    }
    CHECK(map.doors().size() == map.rooms().size() - 1);
}

TEST_CASE("prefabs of role start and boss are those rooms, with the ends on their markers") {
    const TextPrefab entry{.name = "entry",
                           .rows = {"###?###", "?.....?", "?.s...?", "?.....?", "###?###"},
                           .role = Role::start,
                           .legend = {{.letter = 's', .thing = "start"}}};
    const TextPrefab throne{.name = "throne",
                            .rows = {"#########", "#.......#", "#.....g.#", "#.......#", "####+####"},
                            .role = Role::boss,
                            .turns = Turns::quarter,
                            .legend = {{.letter = 'g', .thing = "goal"}}};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const TileMap map = tested(generate(Dungeon{.size = {48, 30}, .vaults = {entry, throne}}, Seed{seed}));
        REQUIRE(map.things().size() == 2);
        CHECK(map.things()[0].position == map.start());
        CHECK(map.things()[1].position == map.goal());
    }
}

TEST_CASE("floors of dungeons have stairs that line up, and each keeps its boss room and locks") {
    const auto floors = must(generate(Floors<Dungeon>{.each = {.size = {48, 30}, .locks = 1}, .count = 5}, Seed{7}));
    for (Index depth = 0; depth < 5; ++depth) {
        CHECK(tested(floors[depth]).locks().size() == 1);
        if (depth > 0) CHECK(floors[depth].start() == floors[depth - 1].goal());
    }
    for (const Point corner : {Point{1, 1}, Point{22, 14}}) {
        const TileMap map = must(generate(Dungeon{.size = {24, 16}, .start = corner}, Seed{1}));
        CHECK(map.start() == corner);
        CHECK(message_of(validate(map)) == "no error");
    }
}

TEST_CASE("an observer sees a dungeon grow, changes nothing, and can cancel it") {
    const Dungeon options{.size = {32, 20}, .lake_percent = 10, .locks = 2};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Grid<Tile> seen{options.size};
        Index rooms = 0;
        const TileMap map = must(generate(options, Seed{seed}, [&](const Step& step) {
            if (step.kind == StepKind::tile) seen[step.position] = static_cast<Tile>(step.value);
            if (step.kind == StepKind::room) rooms = step.index + 1;
            if (step.kind == StepKind::reset) seen.fill(Tile::wall);
        }));
        CHECK(map == must(generate(options, Seed{seed})));
        CHECK(std::equal(seen.cells().begin(), seen.cells().end(), map.tiles().begin()));
        CHECK(rooms == map.rooms().size());
    }
    int steps = 0;
    CHECK(fails_with(generate(options, Seed{1}, [&](const Step& /*step*/) { return ++steps < 50; }),
                     ErrorCode::cancelled, ""));
    CHECK(steps == 50);
}

TEST_CASE("a dungeon's errors name the option") {
    const auto fails = [](const Dungeon& options, ErrorCode code, std::string_view words) {
        return fails_with(generate(options, Seed{1}), code, words);
    };
    constexpr ErrorCode invalid = ErrorCode::invalid_argument;
    CHECK(fails({.size = {23, 16}}, invalid, "at least 24x16"));
    CHECK(fails({.rooms = 1}, invalid, "rooms is 1"));
    CHECK(fails({.rooms = {9, 8}}, invalid, "the most rooms is 8"));
    CHECK(fails({.largest_room = {63, 9}}, ErrorCode::too_large, "largest_room"));
    CHECK(fails({.largest_room = {8, 8}, .shapes = {{Shape::ring, 1}}}, invalid, "no shape"));
    CHECK(fails({.start = Point{0, 5}}, invalid, "the start at 0,5"));
    CHECK(fails({.vaults = {{.name = "cell", .rows = {"###", "#.#", "###"}}}}, invalid, "\"cell\" has no ? or +"));
    CHECK(fails({.size = {24, 16}, .rooms = 16}, ErrorCode::impossible, "at most 15 do"));
    CHECK(fails({.rooms = 3, .locks = 3}, ErrorCode::impossible, "need at least 4 rooms"));
    const TextPrefab vast{.name = "vast", .rows = {String(30, '#'), "?" + String(28, '.') + "#", String(30, '#')}};
    CHECK(fails({.size = {24, 16}, .vaults = {vast}}, ErrorCode::impossible, "\"vast\""));
}

}  // namespace tile_dungeon_test
