// What a prefab's rows mean, and how they reach a map.
#include "tile_oracles.hpp"

#include <warren/rooms/random_walk.hpp>
#include <warren/tiles/from_prefabs.hpp>

#include <string>

namespace text_prefab_test {
using namespace warren;
using namespace tile_oracle;

const TextPrefab shop{
    .name = "shop",
    .rows = {"#??D#?##", "#m..#.$#", "?.~.####", "?...+.M#", "X++#####"},
    .role_name = "shop",
    .legend = {{'D', '?'}, {'X', '#', {}, "torch"}, {'~', '.', {"lava", true}}, {'m', '.', {}, "merchant", true}}};

TEST_CASE("a prefab's doors are the runs that lead to its main floor") {
    const detail::Drawing drawing = must(detail::read_drawing(shop));
    Text doors;
    for (const detail::DoorRun& run : drawing.doors) {
        doors.emplace_back(make_error({}, run.tiles, " ", run.side, run.required ? " +" : " ?").message());
    }
    // The merchant blocks one door place, and another opens on the sealed alcove.
    CHECK(doors == Text{"2x1 at 2,0 north ?", "1x2 at 0,2 west ?", "2x1 at 1,4 south +"});
    CHECK(drawing.is_reached({5, 3}));
    CHECK(!drawing.is_reached({5, 1}));
    CHECK(drawing.spot == Point{3, 2});
}

TEST_CASE("a prefab is stamped mirrored and turned, with its terrain and things") {
    TileMap map{Grid<Tile>{{6, 8}}};
    const Index id = must(detail::stamp_drawing(map, shop, must(detail::read_drawing(shop)), {1, true}, {1, 0}));
    CHECK(text_of(map) == Text{"######", "##.#.#", "##.#.#", "##+###", "##...#", "##...#", "##...#", "######"});
    const TileRoom& room = map.rooms()[id];
    CHECK((room.area == Rect{2, 1, 3, 6} && room.shaped && room.role_name == "shop"));
    CHECK(room.prefab == PrefabPlacement{"shop", {1, 0}, 1, true});
    CHECK(map.terrain_kinds()[map.terrain_at({3, 5})].name == "lava");
    Text things;
    for (const Thing& thing : map.things())
        things.emplace_back(make_error({}, thing.name, " ", thing.position).message());
    CHECK(things == Text{"merchant 4,6", "$ 4,1", "M 2,1", "torch 1,7"});
    CHECK(!map.is_open({4, 6}));
}

TEST_CASE("a prefab's outline may be any shape, and its corners may be left out") {
    const detail::Drawing drawing = must(detail::read_drawing({.rows = {" ###", "#...#", "#.###", " #"}}));
    CHECK(drawing.at({0, 0}) == detail::Drawn::wall);
    CHECK(drawing.at({3, 3}) == detail::Drawn::outside);
    CHECK(drawing.inside == Vector<Rect>{{1, 1, 3, 1}, {1, 2, 1, 1}});
}

TEST_CASE("a faulty drawing or legend is refused") {
    const auto says = [](const char* words, Vector<String> rows, Vector<LegendEntry> legend = {}) {
        return fails_with(
            detail::read_drawing({.name = "odd", .rows = std::move(rows), .legend = std::move(legend), .line = 10}),
            ErrorCode::invalid_argument, words);
    };
    CHECK(says("\"odd\" has floor in its outer wall at 2,1 (line 11)", {"#####", "#..", "#####"}));
    CHECK(says("a + at 0,0 (line 10)", {"+##", "#.#", "###"}));
    CHECK(says("a + at 4,1", {"#####", "+.#.+", "#####"}));
    CHECK(says("no floor that can be walked", {"###", "#~#", "###"}, {{'~', '.', {"lava", true}}}));
    CHECK(says("'#' in its legend, but that letter's meaning is fixed", {"###", "#.#", "###"}, {{'#'}}));
    CHECK(says("'a' in its legend twice", {"###", "#.#", "###"}, {{'a'}, {'a'}}));
    CHECK(says("must stand for one of", {"###", "#.#", "###"}, {{'a', ' '}}));
    CHECK(says("a door cannot have terrain or a thing", {"###", "#.#", "###"}, {{'a', '?', {}, "mat"}}));
}

TEST_CASE("a lattice floor takes prefabs by role name, with legends and alcoves") {
    const TextPrefab plain{.name = "plain", .rows = {"#?????#", "?.....?", "?..M..?", "?.....?", "#?????#"}};
    const TextPrefab stall{.name = "stall",
                           .rows = {"###?###", "#$#..~#", "?#....?", "#.....#", "###?###"},
                           .role_name = "shop",
                           .legend = {{'~', '.', {"water"}}}};
    RoomMap rooms;
    rooms.add_room({0, 0});
    rooms.add_room({0, 1});
    rooms.connect(0, {0, 0}, Direction::south, 1);
    rooms.set_ends(0, 1);
    const TextPrefabSet set = must(TextPrefabSet::make({plain, stall}));
    const PrefabLevel level = must(to_tiles(rooms, {"shrine", "shop"}, set, {}, Seed{1}));
    CHECK(validate(level.map).has_value());
    CHECK((level.map.rooms()[0].prefab->name == "plain" && level.map.rooms()[0].role_name == "shrine"));
    CHECK(level.map.rooms()[1].prefab == PrefabPlacement{"stall", {0, 4}});
    CHECK(level.map.terrain_at({5, 5}) == level.map.find_terrain("water"));
    CHECK(level.markers == Vector<Marker>{{'M', {3, 2}, 0}, {'$', {1, 5}, 1}});
    CHECK(level.map.things().size() == 2);
    CHECK(fails_with(to_tiles(rooms, {"shop"}, set, {}, Seed{1}), ErrorCode::invalid_argument, "1 roles for 2 rooms"));

    // With no role to call for it, the shop changes nothing.
    const RoomMap walk = must(generate(RandomWalk{.rooms = 12}, Seed{1}));
    CHECK(must(to_tiles(walk, set, {}, Seed{1})) ==
          must(to_tiles(walk, must(TextPrefabSet::make({plain})), {}, Seed{1})));
}

}  // namespace text_prefab_test
