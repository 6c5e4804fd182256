// The steps that furnish a level, and the route through its locks.
#include "harness.hpp"

#include <warren/tiles/assign_roles.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/chambers.hpp>
#include <warren/tiles/dungeon.hpp>
#include <warren/tiles/ends.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/patches.hpp>
#include <warren/tiles/props.hpp>
#include <warren/tiles/secret_doors.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace furnishing_bench {
namespace {

using namespace warren;

using Make = TileMap (*)(Size, Seed);
using Furnish = Result<void> (*)(TileMap&, Seed);

TileMap dungeon(Size size, Seed seed) { return generate(Dungeon{.size = size}, seed).value(); }
TileMap locked_dungeon(Size size, Seed seed) { return generate(Dungeon{.size = size, .locks = 3}, seed).value(); }
TileMap cave(Size size, Seed seed) { return generate(Caves{.size = size}, seed).value(); }

/// That many for each 80x50 tiles.
std::int32_t scaled(std::int32_t count, const TileMap& map) {
    return static_cast<std::int32_t>(count * map.size().area() / 4000);
}

/// The time includes a copy of the map.
void add_step(const std::string& name, Make make, Furnish furnish) {
    for (const Size size : {Size{80, 50}, Size{800, 500}}) {
        const auto tiles = static_cast<double>(size.area());
        bench::add({name, bench::size_label(size.width, size.height), tiles, [=]() -> bench::Contest {
                        std::vector<TileMap> maps;
                        while (maps.size() < bench::input_count(tiles)) maps.push_back(make(size, Seed{maps.size()}));
                        return {[maps, furnish](std::uint64_t round) {
                            TileMap map = maps[round % maps.size()];
                            furnish(map, Seed{round}).value();
                            bench::keep(map);
                        }};
                    }});
    }
}

Result<void> add_monsters_and_loot(TileMap& map, Seed seed) {
    return add_things(map,
                      {{.name = "chest", .count = scaled(4, map), .solid = true, .stance = Stance::by_wall},
                       {.name = "goblin", .count = scaled(21, map), .spacing = 4, .least_progress = 20, .group = 3},
                       {.name = "coin", .count = scaled(15, map)}},
                      seed);
}

const bench::Jobs jobs{[] {
    add_step("furnish: lakes", dungeon, [](TileMap& map, Seed seed) { return add_lakes(map, {}, seed); });
    add_step("furnish: patches", dungeon, [](TileMap& map, Seed seed) { return add_patches(map, {}, seed); });
    add_step("furnish: chambers", cave, [](TileMap& map, Seed /*seed*/) { return find_chambers(map); });
    add_step("furnish: ends", dungeon, [](TileMap& map, Seed seed) { return choose_ends(map, {}, seed); });
    add_step("furnish: roles", dungeon, [](TileMap& map, Seed seed) {
        return assign_roles(map, {{.role = "shop", .where = Where::off_main_path}}, seed);
    });
    add_step("furnish: locks", dungeon, [](TileMap& map, Seed seed) { return add_locks(map, {.count = 2}, seed); });
    add_step("furnish: secret doors", dungeon,
             [](TileMap& map, Seed seed) { return add_secret_doors(map, {.count = scaled(2, map)}, seed); });
    add_step("furnish: things", dungeon, add_monsters_and_loot);
    add_step("walkable route, three locks", locked_dungeon, [](TileMap& map, Seed /*seed*/) {
        bench::keep(walkable_route(map).value());
        return Result<void>{};
    });
}};

}  // namespace
}  // namespace furnishing_bench
