// The tour of room maps, tile maps, placement and solvers.
#include "tour.hpp"

namespace tour {
namespace {

template <class Options>
void visit(Log& log, std::string_view feature, const Options& options, std::size_t count = seeds.size()) {
    log.add(
        feature, [&](Seed seed) { return fingerprint(*generate(options, seed)); }, count);
}

template <class Map>
std::uint64_t hash_locked(Map map, Seed seed) {
    add_locks(map, {.count = 2}, seed).value();
    validate(map).value();
    return fingerprint(map);
}

void visit_rooms(Log& log) {
    visit(log, "walk", RandomWalk{.rooms = 40});
    visit(log, "walk, large", RandomWalk{.rooms = 30000, .distance = DistanceRule::dfs}, 1);
    visit(log, "walk, bounded", RandomWalk{.rooms = 40, .bounds = Rect{-3, -2, 9, 5}, .boss = BossRule::append});
    visit(log, "walk, guided", RandomWalk{.rooms = 40, .distance = DistanceRule::guided_dfs});
    visit(log, "walk, manhattan",
          RandomWalk{.rooms = 40, .distance = DistanceRule::manhattan, .start = StartRule::farthest_pair});
    visit(log, "growth", Growth{.rooms = 8, .dead_ends = 5});
    visit(log, "growth, large", Growth{.rooms = 20000}, 1);
    const Growth floor{.rooms = 30, .dead_ends = 6, .large_percent = 25, .loops = 1, .secret_rooms = 2};
    visit(log, "growth, every option", floor);
    log.add("locks on rooms", [&](Seed seed) { return hash_locked(*generate(floor, seed), seed); });
    log.add("rooms as tiles", [&](Seed seed) { return fingerprint(*to_tiles(*generate(floor, seed))); });
    log.add("roles", [&](Seed seed) {
        return hash_each(
            *assign_roles<int>(*generate(floor, seed),
                               {{.role = 1, .count = 2, .where = Where::dead_end}, {.role = 2, .count = 5}}, seed));
    });
}

void visit_prefabs(Log& log) {
    const auto set = PrefabSet<>::make({{.optional = DoorMask::all, .weight = 3},
                                        {.optional = DoorMask::all, .mirrors = Mirrors::both},
                                        {.required = DoorMask::south, .turns = Turns::quarter}});
    log.add("prefabs", [&](Seed seed) {
        Fingerprint hash;
        for (const Repeats repeats : {Repeats::allowed, Repeats::not_beside, Repeats::last_resort}) {
            for (const auto& room : *assign_prefabs(*generate(Growth{}, seed), *set, {.repeats = repeats}, seed)) {
                hash.add(room.prefab);
                hash.add(room.orientation.quarter_turns);
                hash.add(room.orientation.mirrored);
            }
        }
        return hash.value();
    });
    const auto drawn =
        TextPrefabSet::make({{.rows = {"##?##", "##..#", "?...?", "#...#", "##?##"}, .turns = Turns::quarter},
                             {.rows = {"##?##", "#...#", "?.#.?", "#...#", "##?##"}}});
    log.add("text prefabs",
            [&](Seed seed) { return fingerprint(to_tiles(*generate(Growth{}, seed), *drawn, {}, seed)->map); });
}

void visit_tiles(Log& log) {
    const Size large{401, 300};
    visit(log, "bsp", Bsp{});
    visit(log, "bsp, large", Bsp{.size = large, .corridor_width = 2}, 1);
    visit(log, "scattered rooms", ScatteredRooms{});
    visit(log, "scattered rooms, large", ScatteredRooms{.size = large}, 1);
    visit(log, "rooms and mazes", RoomsAndMazes{});
    visit(log, "rooms and mazes, large", RoomsAndMazes{.size = large}, 1);
    visit(log, "caves", Caves{});
    visit(log, "caves, large", Caves{.size = large}, 1);
    visit(log, "drunkard", Drunkard{});
    visit(log, "drunkard, large", Drunkard{.size = large}, 1);
    log.add("locks on doors", [](Seed seed) { return hash_locked(*generate(Bsp{}, seed), seed); });
    log.add("locks in caves", [](Seed seed) { return hash_locked(*generate(Caves{}, seed), seed); });
    log.add("floors", [](Seed seed) { return fingerprint(generate(Floors<Bsp>{.count = 3}, seed)->at(1)); });
    log.add("props", [](Seed seed) {
        Fingerprint hash;
        for (const Prop& prop :
             *place_props(*generate(Bsp{}, seed),
                          {{.count = 5, .footprint = {2, 2}, .solid = true}, {.count = 20, .spacing = 3}}, seed)) {
            hash.add(prop.area);
        }
        return hash.value();
    });
}

void visit_placement(Log& log) {
    log.add("draws", [](Seed seed) {
        Rng rng{seed.child("loot").child(Point{-3, 5})};
        std::array deck{rng.between(-9, 9), rng.between(INT32_MIN, INT32_MAX), 3, 4, 5, 6, 7};
        rng.shuffle(deck);
        return hash_each(deck);
    });
    for (const bool grow : {false, true}) {
        log.add(grow ? "placement, growing" : "placement, to the last cell", [&](Seed seed) {
            Rng rng{seed};
            Occupancy space{{.size = {21, 20}, .grow = grow}};
            Fingerprint hash;
            for (const Rect thing : *space.place_many(20, {3, 2}, rng)) hash.add(thing);
            const Rect nearest = *space.place_nearest({1, 2}, {9, 9});
            hash.add(nearest);
            space.release(nearest);
            hash.add(hash_each(*space.place_many(grow ? 900 : 300, {1, 1}, rng)));
            return hash.value();
        });
    }
}

std::uint64_t hash_solved(const TileMap& cave) {
    const auto is_open = [](Tile tile) { return tile != Tile::wall; };
    const auto uphill = [](Point from, Point to) { return to.y < from.y ? 3 : 1; };
    Fingerprint hash;
    hash.add(hash_each(*shortest_path(cave, cave.start(), cave.goal())));
    for (const Neighbours moves : {Neighbours::four, Neighbours::eight}) {
        hash.add(hash_each(a_star(cave, cave.start(), cave.goal(), {.neighbours = moves})->path));
    }
    hash.add(hash_each(cheapest_path(cave, cave.start(), cave.goal(), uphill)->path));
    hash.add(dfs_distances(cave, cave.start())->greatest());
    hash.add(farthest_pair(cave)->first);
    hash.add(flood_fill(cave, cave.start(), is_open, {.with_rim = true})->count());
    hash.add(label_regions(cave, [](Tile tile) { return tile == Tile::wall; })->largest());
    hash.add(hash_each(blob_tiles(cave, is_open)->cells()));
    hash.add(hash_each(neighbour_counts(cave, is_open)->cells()));
    return hash.value();
}

}  // namespace

void visit_levels(Log& log) {
    visit_rooms(log);
    visit_prefabs(log);
    visit_tiles(log);
    visit_placement(log);
    log.add("solvers", [](Seed seed) { return hash_solved(*generate(Caves{}, seed)); });
    log.add(
        "solvers, large",
        [](Seed seed) {
            return hash_solved(*generate(Caves{.size = {301, 200}}, seed));
        },
        1);
}

}  // namespace tour
