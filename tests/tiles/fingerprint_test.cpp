#include <support/test.hpp>
#include <warren/warren.hpp>

namespace fingerprint_test {
using namespace warren;

template <class Map, class... Edits>
void check_each_edit_shows(const Map& map, Edits... edits) {
    const auto check_edit = [&](auto edit) {
        Map copy = map;
        CHECK(fingerprint(copy) == fingerprint(map));
        edit(copy);
        CHECK(fingerprint(copy) != fingerprint(map));
    };
    (check_edit(edits), ...);
    check_edit([](Map& copy) { REQUIRE(add_locks(copy, {}, Seed{1})); });
}

TEST_CASE("each edit of a maze changes its fingerprint") {
    const auto maze = must(generate(Backtracker{}, SquareCells{5, 4}, Seed{1}));
    check_each_edit_shows(
        maze,
        [](auto& copy) {
            copy.open(Point{0, 0}, Direction::north);
        },
        [](auto& copy) {
            copy.close(Point{4, 3}, *copy.doors(Point{4, 3}).begin());
        },
        [](auto& copy) {
            REQUIRE(copy.set_ends(copy.start(), Point{1, 1}));
        });
}

TEST_CASE("each edit of a room map changes its fingerprint") {
    check_each_edit_shows(
        must(generate(Growth{}, Seed{1})), [](RoomMap& copy) { ++copy.room(3).distance; },
        [](RoomMap& copy) { copy.room(3).position.y += 40; },
        [](RoomMap& copy) {
            copy.add_annex(2, {9, 9});
        },
        [](RoomMap& copy) { copy.set_ends(copy.boss_id(), copy.start_id()); });
}

TEST_CASE("roles that lie beside a map change its fingerprint, by their names and their rooms") {
    const RoomMap map = must(generate(Growth{}, Seed{1}));
    const auto with = [&](const Vector<String>& roles) { return fingerprint(map, roles); };
    CHECK(with({}) == fingerprint(map));
    CHECK(with({"", ""}) == fingerprint(map));
    CHECK(with({"", "shop"}) == with({"", "shop", ""}));
    CHECK(with({"", "shop"}) != fingerprint(map));
    CHECK(with({"", "shop"}) != with({"", "trap"}));
    CHECK(with({"", "shop"}) != with({"shop", ""}));
}

TEST_CASE("each edit of a tile map changes its fingerprint") {
    check_each_edit_shows(
        must(generate(Bsp{}, Seed{1})),
        [](TileMap& copy) {
            copy[Point{79, 49}] = Tile::floor;
        },
        [](TileMap& copy) { ++copy.rooms()[2].area.width; }, [](TileMap& copy) { copy.doors()[1].secret = true; });
}

}  // namespace fingerprint_test
