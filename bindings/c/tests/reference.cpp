// Makes each golden request's map with the C++ library alone, and prints bindings/golden.txt: a line each, of the first
// floor's fingerprint, the seed and the recipe, between tabs. With the argument "time" it prints the microseconds of
// each and then of some questions, and with "names" what to call those rows.
#include <warren/core/generate.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/maze/fingerprint.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/locks.hpp>
#include <warren/rooms/fingerprint.hpp>
#include <warren/rooms/growth.hpp>
#include <warren/search/a_star.hpp>
#include <warren/search/distance_map.hpp>
#include <warren/search/sight.hpp>
#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/dungeon.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/floors.hpp>
#include <warren/tiles/flow.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/props.hpp>
#include <warren/tiles/wfc.hpp>
#include <warren/topology/hex_cells.hpp>
#include <warren/topology/square_cells.hpp>

#include <concepts>
#include <ctime>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

namespace reference {

using namespace warren;

struct Table {
    std::string_view wanted;

    template <std::invocable Work>
    void time(std::string_view name, const Work& work) const {
        if (wanted == "names") std::cout << name << '\n';
        if (wanted != "time") return;
        std::clock_t best = 0;
        for (int round = 0; round < 30; ++round) {
            const std::clock_t start = std::clock();
            static_cast<void>(work());
            const std::clock_t taken = std::clock() - start;
            if (round == 0 || taken < best) best = taken;
        }
        std::cout << best * 1'000'000 / CLOCKS_PER_SEC << '\n';
    }

    /// A row with no name is left out of the manual's table.
    template <std::invocable<Seed> Make>
    void add(std::string_view name, std::string_view recipe, const Make& make, std::string_view seed_name = "7",
             Seed seed = Seed{7}) const {
        if (wanted.empty()) std::cout << fingerprint(make(seed)) << '\t' << seed_name << '\t' << recipe << '\n';
        time(name, [&] { return make(seed); });
    }

    void add_questions(const std::string& name, Size size) const {
        if (wanted.empty()) return;
        const TileMap map = *generate(Dungeon{.size = size}, Seed{7});
        const std::vector<DistanceSource> sources{{start_of(map)}};
        time("route, " + name, [&] { return a_star(map, start_of(map), goal_of(map)).value(); });
        time("distances, " + name, [&] { return distance_map(map, sources).value(); });
        time("field of view, " + name, [&] { return field_of_view(map, start_of(map), {8}).value(); });
    }
};

template <class... Arguments>
auto generating(Arguments... arguments) {
    return [=](Seed seed) { return *generate(arguments..., seed); };
}

template <class Make>
auto locked(Make make) {
    return [=](Seed seed) {
        auto map = make(seed);
        add_locks(map, {.count = 2}, seed).value();
        return map;
    };
}

TileMap furnished(Seed seed) {
    TileMap map = *generate(Bsp{}, seed);
    add_lakes(map, {.percent = 10}, seed).value();
    add_things(map, {{.name = "rat", .count = 40}}, seed).value();
    return map;
}

/// A loop of five rooms, and a chain of halls off it.
void add_flow(const Table& table, std::int32_t halls) {
    const Flow flow{.rooms = {{.name = "gate"},
                              {.name = "hub"},
                              {.name = "ring", .chain = 3},
                              {.name = "fork"},
                              {.name = "hall", .chain = halls}},
                    .links = {{"gate", "hub"}, {"hub", "ring"}, {"ring", "fork"}, {"fork", "hub"}, {"fork", "hall"}}};
    const std::string recipe =
        R"({"algorithm":"flow","options":{"flow":{"format":"warren-flow","version":1,"rooms":[{"name":"gate"},)"
        R"({"name":"hub"},{"name":"ring","chain":3},{"name":"fork"},{"name":"hall","chain":)" +
        std::to_string(halls) +
        R"(}],"links":[{"from":"gate","to":"hub"},{"from":"hub","to":"ring"},{"from":"ring","to":"fork"},)"
        R"({"from":"fork","to":"hub"},{"from":"fork","to":"hall"}]}}})";
    table.add("flow, " + std::to_string(halls + 6) + " rooms", recipe, generating(flow));
}

void add_sample(const Table& table, std::int32_t side) {
    const Wfc wfc{.size = {side, side}, .sample = "......\n.###..\n.###..\n...#..\n......\n....#.\n"};
    const std::string size = std::to_string(side) + 'x' + std::to_string(side);
    const std::string recipe = R"({"algorithm":"wfc","options":{"size":")" + size +
                               R"(","sample":["......",".###..",".###..","...#..","......","....#."]}})";
    table.add("from a sample, " + size, recipe, generating(wfc));
}

}  // namespace reference

int main(int count, char** arguments) {
    using namespace reference;
    const Table table{count > 1 ? arguments[1] : ""};
    table.add("maze, 20x12", R"({"algorithm":"backtracker","options":{"size":"20x12"}})",
              generating(Backtracker{}, SquareCells{20, 12}));
    table.add("maze, 1000x1000", R"({"algorithm":"backtracker","options":{"size":"1000x1000"}})",
              generating(Backtracker{}, SquareCells{1000, 1000}));
    table.add("hexagons with locks, 12x9",
              R"({"algorithm":"kruskal","options":{"cells":"hex","size":[12,9],"locks":2}})",
              locked(generating(Kruskal{}, HexCells{12, 9})));
    table.add("30 rooms", R"({"algorithm":"growth","options":{"rooms":30}})", generating(Growth{.rooms = 30}));
    table.add("20,000 rooms", R"({"algorithm":"growth","options":{"rooms":20000}})",
              generating(Growth{.rooms = 20000}));
    table.add("BSP with locks", R"({"algorithm":"bsp","steps":[{"step":"locks","count":2}]})",
              locked(generating(Bsp{})));
    table.add(
        "BSP with lakes and things",
        R"({"algorithm":"bsp","steps":[{"step":"lakes","percent":10},{"step":"things","name":"rat","count":40}]})",
        furnished);
    table.add("BSP, three floors", R"({"algorithm":"bsp","options":{"floors":3}})",
              [](Seed seed) { return (*generate(Floors<Bsp>{.count = 3}, seed)).front(); });
    table.add("dungeon, 80x50", R"({"algorithm":"dungeon"})", generating(Dungeon{}));
    table.add("dungeon, 250x160", R"({"algorithm":"dungeon","options":{"size":"250x160"}})",
              generating(Dungeon{.size = {250, 160}}));
    table.add("caves, 80x50", R"({"algorithm":"caves"})", generating(Caves{}));
    table.add("caves, 1000x1000", R"({"algorithm":"caves","options":{"size":"1000x1000"}})",
              generating(Caves{.size = {1000, 1000}}));
    add_flow(table, 4);
    add_flow(table, 60);
    add_sample(table, 48);
    add_sample(table, 150);
    table.add("", R"({"algorithm":"bsp"})", generating(Bsp{}), "18446744073709551615", Seed{UINT64_MAX});
    table.add("", R"({"algorithm":"bsp"})", generating(Bsp{}), "dédale 迷宮", Seed::from_text("dédale 迷宮"));
    table.add_questions("80x50", {80, 50});
    table.add_questions("800x500", {800, 500});
}
