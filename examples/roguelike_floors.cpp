// Three floors of a roguelike: stairs that line up, locked doors with their keys, chests, and more monsters below.
#include <warren/warren.hpp>

#include <fmt/core.h>

#include <string_view>

using namespace warren;

int report(const Error& error) {
    fmt::print(stderr, "{}\n", error.message());
    return 1;
}

int main() {
    const Seed seed = Seed::from_text("the deep");
    auto floors = generate(Floors<Bsp>{.each = {.size = {72, 28}, .rooms = 12}, .count = 3}, seed);
    if (!floors) return report(floors.error());

    int depth = 0;
    for (TileMap& map : *floors) {
        const Seed here = seed.child("contents").child(Point{0, ++depth});
        if (const auto locked = add_locks(map, {.count = depth == 1 ? 1 : 2}, here); !locked)
            return report(locked.error());

        constexpr std::string_view letters = "=$M";
        const auto props =
            place_props(map,
                        {{.count = 3, .footprint = {2, 1}, .solid = true, .spacing = 8, .where = PropWhere::rooms},
                         {.count = 4, .solid = true, .least_distance = 20, .spacing = 6},
                         {.count = 4 * depth, .least_distance = 15, .spacing = 2}},
                        here);
        if (!props) return report(props.error());

        Grid<char> screen{map.size()};
        for_each_point(map.size(), [&](Point at) { screen[at] = symbol(map[at]); });
        for (const Prop& prop : *props) screen.fill(prop.area, letters[prop.rule]);
        for (const TileDoor& door : map.doors()) {
            if (door.lock == no_index) continue;
            screen[door.position] = static_cast<char>('A' + door.lock);
            screen[map.position(map.locks()[door.lock].key)] = static_cast<char>('a' + door.lock);
        }
        screen[map.start()] = '<';
        screen[map.goal()] = '>';

        fmt::print("Floor {}: < > stairs, a key to door A, = table, $ chest, M monster\n", depth);
        for (int y = 0; y < map.size().height; ++y) {
            fmt::print("{}\n", std::string_view{screen.row(y).data(), screen.row(y).size()});
        }
    }
}
