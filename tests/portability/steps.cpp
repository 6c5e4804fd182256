// The tour of whole levels: Dungeon, the steps, flows, samples, and what monsters ask of a map.
#include "tour.hpp"

namespace tour {
namespace {

TextPrefab shrine() {
    return {
        .name = "shrine",
        .rows = {" ##### ", "##~!~##", "#.....#", "#.....#", "##???##"},
        .turns = Turns::quarter,
        .role_name = "shrine",
        .legend = {{.letter = '~', .terrain = {.name = "lava", .blocks = true}}, {.letter = '!', .thing = "relic"}}};
}

std::uint64_t hash_valid(const TileMap& map) {
    validate(map).value();
    return fingerprint(map);
}

/// The fingerprint of a generator's map after `step(map, seed)`.
template <class Options, class Apply>
void visit_step(Log& log, std::string_view feature, const Options& options, Apply step) {
    log.add(feature, [&](Seed seed) {
        TileMap map = *generate(options, seed);
        static_cast<void>(step(map, seed).value());
        return hash_valid(map);
    });
}

void visit_whole_levels(Log& log) {
    log.add("dungeon", [](Seed seed) { return hash_valid(*generate(Dungeon{}, seed)); });
    log.add("dungeon, small", [](Seed seed) { return hash_valid(*generate(Dungeon{.size = {24, 16}}, seed)); });
    log.add("dungeon, every option", [](Seed seed) {
        return hash_valid(*generate(
            Dungeon{.rooms = {15, 25}, .lake_percent = 12, .vaults = {shrine()}, .secret_doors = 2, .locks = 2}, seed));
    });
    log.add("dungeon floors", [](Seed seed) {
        return hash_valid(generate(Floors<Dungeon>{.each = {.size = {48, 30}}, .count = 2}, seed)->at(1));
    });
    log.add("flow", [](Seed seed) {
        const Flow flow{.rooms = {{.name = "gate"},
                                  {.name = "hall", .chain = {1, 3}},
                                  {.name = "vault", .prefabs = {"shrine"}, .keys = {"red"}},
                                  {.name = "yard"},
                                  {.name = "lair", .role = "boss"}},
                        .links = {{.from = "gate", .to = "hall"},
                                  {.from = "hall", .to = "yard", .by = Join::door},
                                  {.from = "yard", .to = "gate"},
                                  {.from = "gate", .to = "vault"},
                                  {.from = "yard", .to = "lair", .lock = "red"}},
                        .prefabs = {shrine()}};
        return hash_valid(*generate(flow, seed));
    });
    log.add("wave function collapse", [](Seed seed) {
        const char* sample = "........\n.##..~~.\n.##..~~.\n........\n...###..\n...###..\n........\n";
        return hash_valid(*generate(Wfc{.size = {40, 30}, .sample = sample}, seed));
    });
}

void visit_digging(Log& log) {
    visit_step(log, "carving", Drunkard{}, [](TileMap& map, Seed seed) {
        return carve_room(map, {.shape = Shape::cavern, .size = {20, 12}}, seed);
    });
    visit_step(log, "stamping", Drunkard{}, [](TileMap& map, Seed seed) { return stamp(map, shrine(), {}, seed); });
    visit_step(log, "vaults", Drunkard{},
               [](TileMap& map, Seed seed) { return add_vaults(map, {.prefabs = {shrine()}, .count = 2}, seed); });
    visit_step(log, "pasting", Caves{}, [](TileMap& map, Seed seed) {
        return paste(map, *generate(Bsp{.size = {30, 20}}, seed), {}, seed);
    });
    visit_step(log, "connecting", Caves{}, [](TileMap& map, Seed seed) {
        set_tiles(map, {40, 0, 3, 50}, Tile::wall).value();
        return connect(map, {}, seed);
    });
    visit_step(log, "loops", Bsp{.loop_percent = 0}, [](TileMap& map, Seed seed) { return add_loops(map, {}, seed); });
    visit_step(log, "dead ends", RoomsAndMazes{.dead_end_percent = 80},
               [](TileMap& map, Seed seed) { return remove_dead_ends(map, {.percent = 50}, seed); });
}

void visit_furnishing(Log& log) {
    visit_step(log, "lakes", Bsp{}, [](TileMap& map, Seed seed) { return add_lakes(map, {}, seed); });
    visit_step(log, "patches", Caves{}, [](TileMap& map, Seed seed) { return add_patches(map, {}, seed); });
    visit_step(log, "chambers and ends", Caves{}, [](TileMap& map, Seed seed) {
        find_chambers(map).value();
        return choose_ends(map, {}, seed);
    });
    visit_step(log, "secret doors", Bsp{},
               [](TileMap& map, Seed seed) { return add_secret_doors(map, {.count = 2}, seed); });
    visit_step(log, "roles and a side lock", Dungeon{}, [](TileMap& map, Seed seed) {
        assign_roles(map, {{.role = "shop", .where = Where::dead_end}}, seed).value();
        return add_locks(map, {.count = 1, .side_count = 1, .keyless_roles = {"shop"}}, seed);
    });
    visit_step(log, "things", Dungeon{}, [](TileMap& map, Seed seed) {
        return add_things(
            map,
            {{.name = "chest", .count = 4, .solid = true, .stance = Stance::by_wall},
             {.name = "goblin", .count = 12, .least_progress = 25, .group = 3, .properties = {{"hp", 7}}}},
            seed);
    });
}

void visit_ends_and_side_locks(Log& log) {
    log.add("ends, a gap and a side lock in a maze", [](Seed seed) {
        Maze maze = *generate(Kruskal{}, SquareCells{20, 15}, seed);
        choose_ends(maze).value();
        choose_ends(maze, {.start = centre_of(maze)}).value();
        add_entrances(maze, {true, Ends::goal}).value();
        add_locks(maze, {.count = 1, .side_count = 2}, seed).value();
        return fingerprint(maze);
    });
    log.add("a side lock on rooms, and prefabs by role", [](Seed seed) {
        RoomMap rooms = *generate(Growth{.rooms = 12, .dead_ends = 5}, seed);
        add_locks(rooms, {.count = 1, .side_count = 1}, seed).value();
        const Vector<String> roles =
            *assign_roles<String>(rooms, {{.role = "shop", .where = Where::locked_away}}, seed);
        const auto prefabs = TextPrefabSet::make({{.rows = {"##?##", "#...#", "?...?", "#...#", "##?##"}},
                                                  {.rows = {"##?##", "#!..#", "?...?", "#..~#", "##?##"},
                                                   .mirrors = Mirrors::both,
                                                   .role_name = "shop",
                                                   .legend = shrine().legend}});
        return hash_valid(to_tiles(rooms, roles, *prefabs, {}, seed)->map);
    });
}

void visit_other_options(Log& log) {
    log.add("every shape, on a blank map", [](Seed seed) {
        TileMap map{Grid<Tile>{{90, 60}}};
        for (const Shape shape : all_shapes) {
            static_cast<void>(carve_room(map, {.shape = shape, .size = {15, 13}}, seed.child(name(shape))).value());
        }
        return hash_valid(map);
    });
    visit_step(log, "lakes, small", Caves{.size = {24, 16}},
               [](TileMap& map, Seed seed) { return add_lakes(map, {.percent = 15}, seed); });
    log.add("floors of two kinds", [](Seed seed) {
        const auto dig = [](std::int32_t depth, Seed own) {
            return depth == 0 ? generate(Bsp{.size = {40, 30}}, own) : generate(Caves{.size = {48, 32}}, own);
        };
        return hash_valid(make_floors(3, seed, dig)->back());
    });
    log.add("flow, every option", [](Seed seed) {
        const TextPrefab hall{
            .name = "hall", .rows = {"#????#", "?....?", "?....?", "#????#"}, .turns = Turns::quarter};
        const TextPrefab lane{
            .name = "lane", .rows = {"######", "?....?", "?....?", "######"}, .turns = Turns::quarter};
        const Flow flow{.rooms = {{.name = "gate", .prefabs = {"hall"}},
                                  {.name = "well", .keys = {"red"}, .shapes = {Shape::round}},
                                  {.name = "yard"},
                                  {.name = "hoard", .chance = 60},
                                  {.name = "lair", .role = "boss"}},
                        .links = {{.from = "gate", .to = "well", .prefabs = {"lane"}},
                                  {.from = "well", .to = "yard"},
                                  {.from = "yard", .to = "gate", .lock = "red"},
                                  {.from = "well", .to = "hoard", .secret = true},
                                  {.from = "yard", .to = "lair"}},
                        .prefabs = {hall, lane},
                        .door_size = {2, 2},
                        .bounds = {80, 60}};
        return hash_valid(*generate(flow, seed));
    });
    log.add("wave function collapse, unconnected", [](Seed seed) {
        const char* sample = "######..\n#....#..\n#.~~....\n#....#..\n###+##..\n........\n";
        return fingerprint(*generate(Wfc{.size = {30, 20}, .sample = sample, .pattern = 2, .connect = false}, seed));
    });
    log.add("wave function collapse, by rules", [](Seed seed) {
        TileRules shores{.weights = {3, 1, 2}};
        for (const Direction side : directions) {
            for (const std::int32_t tile : {0, 1, 2}) shores.pairs.push_back({tile, side, tile});
            for (const std::int32_t tile : {0, 2}) shores.pairs.push_back({1, side, tile});
        }
        return hash_each(collapse(*learn_rules(shores), {.size = {24, 16}, .fixed = {{{3, 4}, 2}}}, seed)->cells());
    });
}

std::uint64_t hash_answers(const TileMap& level) {
    Fingerprint hash;
    field_of_view(level, level.start(), {.radius = 12})->for_each([&](Point seen) { hash.add(seen); });
    const DistanceMap chase = *distance_map(level, level.start(), {.neighbours = Neighbours::eight});
    hash.add(chase.downhill(level.goal()));
    hash.add(chase.fleeing()->downhill(level.start()));
    hash.add(hash_each(walkable_route(level)->path));
    for (const Neighbours moves : {Neighbours::four, Neighbours::eight}) {
        hash.add(hash_each(RouteIndex{level, {moves}}.route(level.start(), level.goal())->path));
    }
    return hash.value();
}

}  // namespace

void visit_steps(Log& log) {
    visit_whole_levels(log);
    visit_digging(log);
    visit_furnishing(log);
    log.add("sight and routes",
            [](Seed seed) { return hash_answers(*generate(Dungeon{.lake_percent = 8, .locks = 2}, seed)); });
    visit_ends_and_side_locks(log);
    visit_other_options(log);
}

}  // namespace tour
