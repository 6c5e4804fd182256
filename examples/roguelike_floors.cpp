// Ten floors of a roguelike, with vaults, lava, locks, monsters and loot. A hero walks down through them all.
// `*result` and `.value()` stop the program with the error's message; a game would test the result instead.
#include <warren/io/read_json.hpp>
#include <warren/io/write_json.hpp>
#include <warren/io/write_text.hpp>
#include <warren/warren.hpp>

#include <iostream>
#include <optional>
#include <sstream>

using namespace warren;

const Terrain lava{.name = "lava", .blocks = true};
const TextPrefab shrine{.name = "shrine",
                        .rows = {"  #####  ",  //
                                 " ##~!~## ",  //
                                 "##~...~##",  //
                                 "#.......#",  //
                                 "#.#...#.#",  //
                                 "#.......#",  //
                                 "###???###"},
                        .turns = Turns::quarter,
                        .role_name = "shrine",
                        .legend = {{.letter = '~', .terrain = lava}, {.letter = '!', .thing = "relic"}}};

/// Deeper floors have more lava, more locks and more goblins. Each starts under the stairs of the one above.
Result<TileMap> make_floor(int depth, Seed seed, std::optional<Point> stairs) {
    Result<TileMap> level = generate(Dungeon{.size = {80, 40},
                                             .lake_percent = 4 + depth,
                                             .lake_kinds = {{.terrain = lava}},
                                             .vaults = {shrine},
                                             .secret_doors = 2,
                                             .locks = 1 + depth / 4,
                                             .start = stairs},
                                     seed);
    WARREN_TRY(level);
    const Properties goblin{{"health", 2 + depth / 3}};
    WARREN_TRY(
        add_things(*level,
                   {{.name = "ogre", .roles = {"boss"}, .stance = Stance::open, .properties = {{"health", 9}}},
                    {.name = "goblin", .count = 9 + depth, .least_distance = 15, .group = 3, .properties = goblin},
                    {.name = "chest", .count = 4, .solid = true, .spacing = 10, .stance = Stance::by_wall},
                    {.name = "coins", .count = 3, .roles = {"secret"}, .optional = true}},
                   seed));
    return level;
}

/// The hero strikes at all within reach. Each monster in sight then gives chase, or flees if it is badly hurt.
void play_turn(TileMap& level, Point hero) {
    const FieldOfView seen = *field_of_view(level, hero, {.radius = 8});
    const DistanceMap chase = *distance_map(level, hero, {.neighbours = Neighbours::eight});
    const auto is_free = [&](Point at) { return at != hero && level.thing_at(at) == no_index; };

    for (Index id = 0; id < level.things().size(); ++id) {
        const Point at = level.things()[id].position;
        Properties& monster = level.thing_properties(id);
        if (monster.find("health") == nullptr || !seen.contains(at)) continue;
        if (squared_distance(at, hero) <= 2) monster.set("health", monster.integer("health", 0) - 1);
        const bool is_hurt = monster.integer("health", 0) <= 1;
        level.move_thing(id, is_hurt ? chase.fleeing()->downhill(at, is_free) : chase.downhill(at, is_free)).value();
    }
    level.remove_things([](const Thing& thing) { return thing.properties.integer("health", 1) <= 0; });
}

int main() {
    Vector<TileMap> floors = *make_floors(10, Seed::from_text("the deep"), make_floor);
    write_text(std::cout, floors.back(), {.title = "The tenth floor"}).value();

    for (int depth = 1; TileMap & level : floors) {
        const auto things = level.things().size();
        const auto route = *walkable_route(level);  // It fetches each key before its lock.
        for (const Point hero : route.path) play_turn(level, hero);
        std::cout << "Floor " << depth++ << ": " << route.path.size() - 1 << " steps to the stairs, "
                  << things - level.things().size() << " monsters slain\n";
    }

    // At the bottom, the hero takes a pick to the nearest wall on the way back to the middle of the map.
    TileMap& bottom = floors.back();
    const Direction way = bottom.goal().x < bottom.size().width / 2 ? Direction::east : Direction::west;
    Point wall = bottom.goal();
    while (bottom[wall] != Tile::wall) wall = wall + way;
    set_tile(bottom, wall, Tile::floor).value();

    std::ostringstream save;
    write_floors(save, floors).value();
    const bool is_same = *read_floors(save.str()) == floors;
    std::cout << "Saved " << save.str().size() << " bytes, and loaded " << (is_same ? "the same" : "another")
              << " game\n";
    return is_same ? 0 : 1;
}
