// One of 15 wall prefabs for each room, picked by its door mask.
#include <warren/warren.hpp>

#include <fmt/format.h>

#include <array>

int main() {
    // By mask: north 1, east 2, south 4, west 8. Only a map of one room has mask 0.
    const std::array wall_prefabs{"□", "╹", "╺", "┗", "╻", "┃", "┏", "┣", "╸", "┛", "━", "┻", "┓", "┫", "┳", "╋"};

    const auto map = warren::generate(warren::RandomWalk{.rooms = 12}, warren::Seed{7});
    if (!map) {
        fmt::print(stderr, "{}\n", map.error().message());
        return 1;
    }
    for (const warren::Room& room : map->rooms()) {
        fmt::print("{:2},{:2}  {} {:16}  {} from the start  {}\n", room.position.x, room.position.y,
                   wall_prefabs[room.doors.bits()], room.doors.name(), room.distance, name(room.role));
    }
}
