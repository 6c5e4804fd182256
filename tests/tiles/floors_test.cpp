#include "tile_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/floors.hpp>
#include <warren/tiles/locks.hpp>

namespace floors_test {
using namespace warren;
using namespace tile_oracle;

void check_stairs(std::span<const TileMap> floors, int least_walk) {
    for (Index level = 0; level < floors.size(); ++level) {
        const TileMap& map = floors[level];
        CHECK(any_fault(map) == no_fault);
        CHECK(steps_from(map, map.start())[map.numbering().index_of(map.goal())] >= least_walk);
        if (level > 0) CHECK(floors[level - 1].goal() == map.start());
        for (const TileRoom& room : map.rooms()) {
            if ((room.role == Role::start) != room.area.contains(map.start())) FAIL("the start room has not moved");
        }
    }
}

TEST_CASE("each floor's goal is the next one's start") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Vector<TileMap> floors = must(generate(Floors<Bsp>{.count = 4}, Seed{seed}));
        REQUIRE(floors.size() == 4);
        check_stairs(floors, 40);
        // More floors change none of those above.
        CHECK(must(generate(Floors<Bsp>{.count = 2}, Seed{seed}))[0] == floors[0]);
        // One room a floor: most tries share no tile with the floor above.
        check_stairs(must(generate(Floors<Bsp>{.each = {.size = {30, 20}, .rooms = 1}}, Seed{seed})), 1);
    }
    CHECK(fails_with(generate(Floors<Bsp>{.count = 0}, Seed{}), ErrorCode::invalid_argument, "count is 0"));
    CHECK(fails_with(generate(Floors<Bsp>{{.size = {300, 300}}, 9999}, Seed{}), ErrorCode::too_large, "tile count"));
    const auto apart = [](std::int32_t floor, Seed /*seed*/) {
        return assemble(parts_of({"######", floor == 0 ? "#SG###" : "###SG#", "######"}));
    };
    CHECK(fails_with(make_floors(2, Seed{}, apart), ErrorCode::impossible, "in 1024 tries"));
}

TEST_CASE("floors of different kinds and sizes are aligned without digging") {
    const std::vector before{must(generate(Bsp{}, Seed{1})), must(generate(Caves{.size = {60, 70}}, Seed{2})),
                             must(generate(Bsp{.size = {50, 40}}, Seed{3}))};
    std::vector floors = before;
    REQUIRE(align_stairs(floors).has_value());
    check_stairs(floors, 25);
    for (Index level = 0; level < 3; ++level) CHECK(text_of(floors[level]) == text_of(before[level]));

    std::vector apart{must(assemble(parts_of({"######", "#SG###", "######"}))),
                      must(assemble(parts_of({"######", "###SG#", "######"})))};
    CHECK(fails_with(align_stairs(apart), ErrorCode::impossible, "floors 0 and 1 share no floor tile"));
}

TEST_CASE("stairs are a third of the longest walk apart, in different rooms") {
    for (const std::uint64_t seed : {839U, 36U, 9U, 10U, 26U}) {
        for (TileMap& map : must(generate(Floors<Bsp>{{.rooms = 4}, 5}, Seed{seed}))) {
            const std::vector<int> steps = steps_from(map, map.start());
            CHECK(3 * steps[map.numbering().index_of(map.goal())] >= *std::max_element(steps.begin(), steps.end()));
            CHECK(map.room_at(map.start()) != map.room_at(map.goal()));
            CHECK(add_locks(map, {.count = 1}, Seed{seed}).has_value());
        }
    }
}

/// Has lava, crates and two locks, and is larger on each floor.
Result<TileMap> furnished(std::int32_t floor, Seed seed) {
    TileMap map = must(generate(Bsp{.size = {44 + 4 * floor, 30}}, seed));
    if (floor % 2 == 1) detail::move_ends(map, map.goal(), map.start());  // A Bsp starts in the south-east.
    WARREN_TRY(add_locks(map, {.count = 2}, seed));
    const TerrainId lava = must(map.add_terrain_kind({.name = "lava", .blocks = true}));
    for (const TileRoom& room : map.rooms()) {
        const Rect middle = room.area.grown(-1);
        for_each_point(middle, [&](Point at) {
            if (at.y == room.area.centre().y) return;
            if (at.x % 2 == 0) return map.set_terrain(at, lava);
            must(map.add_thing({.name = "crate", .position = at}));
        });
    }
    return map;
}

TEST_CASE("stairs keep off terrain and things, and to their side of each lock") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Vector<TileMap> floors = must(make_floors(3, Seed{seed}, furnished));
        for (Index level = 0; level < 3; ++level) {
            const TileMap& map = floors[level];
            CHECK(validate(map).has_value());
            if (level > 0) CHECK(floors[level - 1].goal() == map.start());
            for (const Point end : {map.start(), map.goal()})
                CHECK((map.is_open(end) && map.thing_at(end) == no_index));
            for (Index lock = 0; lock < 2; ++lock) {
                TileMap shut = map;
                for (const TileDoor& door : map.doors()) {
                    if (door.lock == lock) shut[door.position] = Tile::wall;
                }
                CHECK(steps_from(shut, map.start())[map.numbering().index_of(map.goal())] < 0);
            }
        }
    }
}

/// One corridor, whose `size` counts pairs of tiles.
struct Hall {
    Size size = {1, 1};

    Result<TileMap> generate(Seed /*seed*/) const {
        TileMap map{Grid<Tile>{{2 * size.width + 2, 3}}};
        map.fill({1, 1, 2 * size.width, 1}, Tile::floor);
        map.set_ends({1, 1}, {2, 1});
        return map;
    }
};

/// Its goal is one step on from wherever it starts.
struct PlacedHall {
    std::optional<Point> start = {};

    Result<TileMap> generate(Seed seed) const {
        TileMap map = must(Hall{{9, 1}}.generate(seed));
        if (start) map.set_ends(*start, *start + Direction::east);
        return map;
    }
};

TEST_CASE("Floors takes a generator's size as it comes, and leaves the ends of one that starts where it is told") {
    CHECK(must(generate(Floors<Hall>{{{5, 1}}, 2}, Seed{}))[1].start() == Point{10, 1});
    CHECK(fails_with(generate(Floors<Hall>{{{9000, 1}}, 9000}, Seed{}), ErrorCode::too_large, "tile count"));
    const Vector<TileMap> floors = must(generate(Floors<PlacedHall>{}, Seed{}));
    for (int level = 0; level < 3; ++level) {
        CHECK(floors[static_cast<Index>(level)].start() == Point{1 + level, 1});
        CHECK(floors[static_cast<Index>(level)].goal() == Point{2 + level, 1});
    }
}

}  // namespace floors_test
