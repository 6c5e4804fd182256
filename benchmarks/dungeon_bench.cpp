// Dungeon, and the steps that dig.
#include "harness.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/connect.hpp>
#include <warren/tiles/dead_ends.hpp>
#include <warren/tiles/dungeon.hpp>
#include <warren/tiles/paste.hpp>
#include <warren/tiles/props.hpp>
#include <warren/tiles/stamp.hpp>

namespace bench::dungeon_bench {
using namespace warren;

constexpr Size usual{80, 50};
constexpr Size vast{800, 500};

const TextPrefab shrine{
    .name = "shrine",
    .rows = {"  #####  ", " ##~a~## ", "##~...~##", "#.......#", "#.#...#.#", "#.......#", "###???###"},
    .turns = Turns::quarter,
    .legend = {{.letter = '~', .terrain = {"lava", true}}, {.letter = 'a', .thing = "altar"}}};

/// The vaults and things keep their density as the map grows.
Run furnished(Size size) {
    const auto times = static_cast<std::int32_t>(size.area() / usual.area());
    const Dungeon options{.size = size, .lake_percent = 15, .vaults = {shrine}, .vault_count = 2 * times, .locks = 2};
    return [=](std::uint64_t seed) {
        TileMap level = *generate(options, Seed{seed});
        add_things(level,
                   {{.name = "goblin", .count = 30 * times}, {.name = "chest", .count = 10 * times, .solid = true}},
                   Seed{seed})
            .value();
        keep(level);
    };
}

void add_sized(const std::string& name, Size size, std::function<Contest()> prepare) {
    add({"dungeon: " + name, size_label(size.width, size.height), static_cast<double>(size.area()),
         std::move(prepare)});
}

/// The time includes a copy of the map.
template <class Make, class Change>
void add_step(const std::string& name, Make make, Change change) {
    for (const Size size : {usual, vast}) {
        add_sized(name, size, [=]() -> Contest {
            std::vector<TileMap> maps;
            for (std::uint64_t seed = 0; seed < (size == usual ? 64U : 2U); ++seed)
                maps.push_back(make(size, Seed{seed}));
            return {[maps, change](std::uint64_t round) {
                TileMap map = maps[round % maps.size()];
                keep(change(map, Seed{round}));
            }};
        });
    }
}

TileMap noise(Size size, Seed seed) {
    TileMap map{Grid<Tile>{size}};
    Rng rng{seed};
    for_each_point(Rect::at({}, size).grown(-1),
                   [&](Point at) { map[at] = rng.chance(45) ? Tile::floor : Tile::wall; });
    return map;
}

TileMap caves(Size size, Seed seed) { return *generate(Caves{.size = size}, seed); }
TileMap rooms(Size size, Seed seed) { return *generate(Bsp{.size = size}, seed); }

const Jobs jobs{[] {
    // 1 ms for 80x50, where a cell of plain_backtracker takes 18 ns.
    constexpr double cells_a_tile = 1e6 / 18 / static_cast<double>(usual.area());
    add_sized("lakes, vaults, locks, things", usual, []() -> Contest {
        return {furnished(usual), {budget(cells_a_tile)}};
    });
    add_sized("lakes, vaults, locks, things", vast, []() -> Contest {
        return {furnished(vast), {{"the same at 80x50", furnished(usual), 1 / 1.5, static_cast<double>(usual.area())}}};
    });
    for (const Size size : {usual, vast}) {
        add_sized("defaults", size, [size]() -> Contest {
            return {[size](std::uint64_t seed) { keep(generate(Dungeon{.size = size}, Seed{seed})); }};
        });
    }
    add_step("connect noise", noise, [](TileMap& map, Seed seed) { return connect(map, {}, seed); });
    add_step("remove dead ends of noise", noise,
             [](TileMap& map, Seed seed) { return remove_dead_ends(map, {}, seed); });
    add_step("add loops to Bsp", rooms, [](TileMap& map, Seed seed) { return add_loops(map, {}, seed); });
    add_step("add 3 vaults to caves", caves, [](TileMap& map, Seed seed) {
        return add_vaults(map, {{shrine}, 3}, seed);
    });
    add_step("paste a fort into caves", caves, [](TileMap& map, Seed seed) {
        return paste(map, rooms({30, 20}, seed), {}, seed);
    });
}};

}  // namespace bench::dungeon_bench
