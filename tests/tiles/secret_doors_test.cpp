#include "level_oracles.hpp"

#include <warren/tiles/locks.hpp>
#include <warren/tiles/secret_doors.hpp>

namespace secret_doors_test {
using namespace warren;
using namespace level_oracle;

long secrets_of(const TileMap& map) {
    return std::count_if(map.doors().begin(), map.doors().end(), [](const TileDoor& door) { return door.secret; });
}

/// The rooms whose middle a player who finds no secret never gets to.
std::vector<Role> roles_out_of_reach(const TileMap& map) {
    const std::vector<int> steps = steps_with(map, keys_found(map));
    std::vector<Role> roles;
    for (const TileRoom& room : map.rooms()) {
        const Index middle = map.numbering().index_of(room.area.centre());
        if (steps[middle] < 0 && !map.is_wall(middle)) roles.push_back(room.role);
    }
    return roles;
}

TEST_CASE("no win depends on a secret door, and none leads round a lock") {
    std::size_t hidden = 0;
    for (std::uint64_t number = 0; number < 18; ++number) {
        CAPTURE(number);
        const Seed seed{number};
        TileMap map = some_map(number);
        const bool locks_first = number % 2 == 0;
        if (locks_first) REQUIRE(message_of(add_locks(map, {}, seed)) == "no error");
        REQUIRE(message_of(add_secret_doors(map, {.count = 2}, seed)) == "no error");
        CHECK(secrets_of(map) == 2);
        if (!locks_first) REQUIRE(message_of(add_locks(map, {}, seed)) == "no error");
        CHECK(level_fault(map, 1) == no_fault);
        const std::vector<Role> lost = roles_out_of_reach(map);
        CHECK((lost.empty() || lost == std::vector{Role::secret}));
        hidden += lost.size();
    }
    CHECK(hidden > 3);
}

TEST_CASE("secret doors hide a room, then cut a corner, then shut a loop, and then run out") {
    const TileMap before = drawn({"###############",  //
                                  "#S........+...#",  //
                                  "###+#####.#...#",  //
                                  "###.#####.#####",  //
                                  "###.#####.#####",  //
                                  "###.......#####",  //
                                  "#########.#####",  //
                                  "#G........#####",  //
                                  "###############"},
                                 {{11, 1, 3, 2}});
    TileMap map = before;
    REQUIRE(add_secret_doors(map, {.count = 1}, Seed{}));
    CHECK(map.rooms()[0].role == Role::secret);
    CHECK(text_of(map) == text_of(before));

    map = before;
    REQUIRE(add_secret_doors(map, {.count = 1, .secret_rooms = 0}, Seed{}));
    CHECK(map.rooms()[0].role == Role::normal);
    CHECK(map.doors().size() == 3);
    CHECK(map.doors().back().secret);
    CHECK(level_fault(map, 0) == no_fault);

    map = before;
    CHECK(fails_with(add_secret_doors(map, {.count = 40}, Seed{}), ErrorCode::impossible, "the count is 40, but only"));
    CHECK(fails_with(add_secret_doors(map, {.count = -1}, Seed{}), ErrorCode::invalid_argument, "the count is -1"));
    CHECK(map == before);
}

TEST_CASE("of two doors between the same rooms, only one becomes secret") {
    TileMap map = drawn({"#######",  //
                         "#S.+..#",  //
                         "#..#..#",  //
                         "#..+.G#",  //
                         "#######"});
    CHECK(fails_with(add_secret_doors(map, {.count = 2}, Seed{}), ErrorCode::impossible, "but only 1 fit"));
    REQUIRE(add_secret_doors(map, {}, Seed{}));
    CHECK(secrets_of(map) == 1);
    CHECK(wins(map));
}

}  // namespace secret_doors_test
