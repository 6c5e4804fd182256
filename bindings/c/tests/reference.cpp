// Makes each golden request's map with the C++ library alone, and prints bindings/golden.txt: a line each, of the first
// floor's fingerprint, the seed and the recipe, between tabs. With an argument it prints microseconds instead.
#include <warren/core/generate.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/maze/fingerprint.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/locks.hpp>
#include <warren/rooms/fingerprint.hpp>
#include <warren/rooms/growth.hpp>
#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/dungeon.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/floors.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/topology/hex_cells.hpp>
#include <warren/topology/square_cells.hpp>

#include <concepts>
#include <ctime>
#include <iostream>
#include <string_view>

namespace reference {

using namespace warren;

struct Requests {
    bool is_timed = false;

    template <std::invocable<Seed> Make>
    void add(std::string_view seed_name, Seed seed, std::string_view recipe, const Make& make) const {
        if (!is_timed) {
            std::cout << fingerprint(make(seed)) << '\t' << seed_name << '\t' << recipe << '\n';
            return;
        }
        std::clock_t best = 0;
        for (int round = 0; round < 30; ++round) {
            const std::clock_t start = std::clock();
            static_cast<void>(make(seed));
            const std::clock_t taken = std::clock() - start;
            if (round == 0 || taken < best) best = taken;
        }
        std::cout << best * 1'000'000 / CLOCKS_PER_SEC << '\n';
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

}  // namespace reference

int main(int count, char** /*arguments*/) {
    using namespace reference;
    const Requests all{count > 1};
    const auto add = [&](std::string_view recipe, const auto& make) { all.add("7", Seed{7}, recipe, make); };
    add(R"({"algorithm":"backtracker","options":{"size":"20x12"}})", generating(Backtracker{}, SquareCells{20, 12}));
    add(R"({"algorithm":"backtracker","options":{"size":"1000x1000"}})",
        generating(Backtracker{}, SquareCells{1000, 1000}));
    add(R"({"algorithm":"kruskal","options":{"cells":"hex","size":[12,9],"locks":2}})",
        locked(generating(Kruskal{}, HexCells{12, 9})));
    add(R"({"algorithm":"growth","options":{"rooms":30}})", generating(Growth{.rooms = 30}));
    add(R"({"algorithm":"growth","options":{"rooms":20000}})", generating(Growth{.rooms = 20000}));
    add(R"({"algorithm":"bsp","steps":[{"step":"locks","count":2}]})", locked(generating(Bsp{})));
    add(R"({"algorithm":"dungeon"})", generating(Dungeon{}));
    add(R"({"algorithm":"caves"})", generating(Caves{}));
    add(R"({"algorithm":"caves","options":{"size":"1000x1000"}})", generating(Caves{.size = {1000, 1000}}));
    add(R"({"algorithm":"bsp","options":{"floors":3}})",
        [](Seed seed) { return (*generate(Floors<Bsp>{.count = 3}, seed)).front(); });
    all.add("18446744073709551615", Seed{UINT64_MAX}, R"({"algorithm":"bsp"})", generating(Bsp{}));
    all.add("dédale 迷宮", Seed::from_text("dédale 迷宮"), R"({"algorithm":"bsp"})", generating(Bsp{}));
}
