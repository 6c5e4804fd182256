#include "level_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/props.hpp>

namespace props_test {
using namespace warren;
using namespace level_oracle;

std::string placing_fault(const TileMap& map, std::span<const PropRule> rules, const Vector<Prop>& props) {
    const std::vector<int> steps = steps_from(map, map.start());
    for (const Prop& prop : props) {
        const PropRule& rule = rules[prop.rule];
        int nearest = INT32_MAX;
        for_each_point(prop.area, [&](Point at) {
            nearest = std::min(nearest, map[at] == Tile::floor ? steps[map.numbering().index_of(at)] : -1);
        });
        if (prop.area.size() != rule.footprint) return "the wrong footprint";
        if (nearest != static_cast<int>(prop.distance)) return "the wrong distance, or not on floor";
        if (nearest < rule.least_distance || nearest > rule.most_distance) return "out of its range";
        const bool in_room = std::any_of(map.rooms().begin(), map.rooms().end(),
                                         [&](const TileRoom& room) { return room.area.contains(prop.area); });
        if (rule.where == (in_room ? PropWhere::corridors : PropWhere::rooms)) return "in the wrong place";
        for (const Prop& other : props) {
            const int spacing = other.rule == prop.rule ? rule.spacing : 0;
            if (&other != &prop && prop.area.grown(spacing).overlaps(other.area)) return "too close to another";
        }
    }
    return "";
}

/// With solid props as wall, the map is as sound as before and each of them has floor beside it.
std::string route_fault(TileMap map, std::span<const PropRule> rules, const Vector<Prop>& props) {
    for (TileRoom& room : map.rooms()) room.shaped = true;
    for (const Prop& prop : props) {
        if (rules[prop.rule].solid) map.fill(prop.area, Tile::wall);
    }
    for (const Prop& prop : props) {
        bool can_reach = false;
        for_each_point(prop.area, [&](Point at) {
            for (const Direction side : directions) can_reach |= map.is_open(at + side);
        });
        if (!can_reach) return "a prop is walled in";
    }
    return any_fault(map);
}

int stated_fit(const Result<Vector<Prop>>& refused) {
    REQUIRE(fails_with(refused, ErrorCode::impossible, "but only "));
    const std::string message = message_of(refused);
    return std::stoi(message.substr(message.find("but only ") + 9));
}

TEST_CASE("props keep to their rules, and solid ones cut no route however many there are") {
    for (std::uint64_t number = 0; number < 12; ++number) {
        CAPTURE(number);
        const Seed seed{number};
        const bool is_cave = number % 2 == 1;
        TileMap map = must(is_cave ? generate(Caves{.size = {50, 34}}, seed)
                                   : generate(Bsp{.size = {50, 34}, .corridor_width = number % 4 == 0 ? 2 : 1}, seed));
        REQUIRE(add_locks(map, {.count = 1}, seed).has_value());
        std::vector<PropRule> rules{
            {.count = 3, .footprint = {3, 2}, .solid = true, .where = is_cave ? PropWhere::anywhere : PropWhere::rooms},
            {.count = 4, .least_distance = 8, .most_distance = 45, .spacing = 3},
            {.count = 2, .where = PropWhere::corridors},
            {.count = 9999, .footprint = {1, 1 + static_cast<int>(number % 3)}, .solid = true}};
        rules.back().count = stated_fit(place_props(map, rules, seed));
        CHECK(rules.back().count > 15);

        const Vector<Prop> props = must(place_props(map, rules, seed));
        CHECK(props.size() == static_cast<std::size_t>(9 + rules.back().count));
        CHECK(placing_fault(map, rules, props) == no_fault);
        CHECK(route_fault(map, rules, props) == no_fault);
    }
}

TEST_CASE("no prop covers the stairs or a key, and no solid one stands in a corridor") {
    TileMapParts parts = parts_of({"#########", "#S.0.+.G#", "#########"});
    parts.doors[0].lock = 0;
    const TileMap map = must(assemble(parts));
    CHECK(message_of(place_props(map, {{.count = 4}}, Seed{})) == "props: rule 0 asks for 4 of 1x1, but only 3 fit");
    CHECK(stated_fit(place_props(map, {{.solid = true}}, Seed{})) == 0);
    CHECK(must(place_props(map, {{.least_distance = 3, .most_distance = 3}}, Seed{}))[0] == Prop{0, {4, 1, 1, 1}, 3});
    CHECK(stated_fit(place_props(map, {{.count = 2, .spacing = max_cells}}, Seed{})) == 1);

    CHECK(fails_with(place_props(map, {{.footprint = {0, 1}}}, Seed{}), ErrorCode::invalid_argument, "width is 0"));
    CHECK(fails_with(place_props(map, {{.least_distance = 5, .most_distance = 4}}, Seed{}), ErrorCode::invalid_argument,
                     "most_distance is 4"));
    CHECK(fails_with(place_props(TileMap{}, {{.count = 1}}, Seed{}), ErrorCode::invalid_map, "the start"));
}

TEST_CASE("more of a later kind of prop moves none of an earlier") {
    const TileMap map = must(generate(Bsp{}, Seed{1}));
    const Vector<Prop> few = must(place_props(map, {{.count = 5}, {.count = 5}}, Seed{2}));
    const Vector<Prop> many = must(place_props(map, {{.count = 5}, {.count = 50}}, Seed{2}));
    CHECK(std::equal(few.begin(), few.end(), many.begin()));
}

/// The x of each place that a rule can take in a passage with grass, lava beside it, a marker and a shop.
std::set<int> places_for(PropRule rule) {
    TileMap map = drawn({"#############",  //
                         "#S........G.#",  //
                         "#####.#######",  //
                         "#############"},
                        {{7, 1, 2, 1}});
    map.rooms()[0].role_name = "shop";
    map.set_terrain({2, 1}, must(map.add_terrain_kind({"grass"})));
    map.set_terrain({3, 1}, must(map.add_terrain_kind({"mud"})));
    map.set_terrain({5, 2}, must(map.add_terrain_kind({"lava", true})));
    must(map.add_thing({.name = "M", .position = {4, 1}}));
    rule.count = 99;
    rule.optional = true;
    std::set<int> places;
    for (const Prop& prop : must(place_props(map, {rule}, Seed{})))
        places.insert(prop.area.x * (prop.area.y == 1 ? 1 : -1));
    return places;
}

TEST_CASE("each condition of a rule picks the right tiles") {
    CHECK(places_for({}) == std::set{5, 6, 7, 8, 9, 11});
    CHECK(places_for({.roles = {"shop"}}) == std::set{7, 8});
    CHECK(places_for({.on = {"grass", "M"}}) == std::set{2, 4});
    CHECK(places_for({.on = {"lava"}}) == std::set{-5});
    CHECK(places_for({.most_distance = 4, .on = {"mud", "none"}}) == std::set{3, 5});
    CHECK(places_for({.most_distance = 4, .off = {"mud"}}) == std::set{2, 5});
    CHECK(places_for({.least_progress = 50, .most_progress = 80}) == std::set{6, 7, 8});
    CHECK(places_for({.least_progress = 101}) == std::set{11});
    CHECK(places_for({.stance = Stance::open}).empty());
    const int divisor = 3;
    CHECK(places_for({.accepts = [&](Point at) { return at.x % divisor == 0; }}) == std::set{6, 9});
}

/// The sizes of the clumps of things of that name that touch, if only at a corner.
std::multiset<int> clumps_of(const TileMap& map, const std::string& name) {
    Grid<int> marks{map.size()};
    for (const Thing& thing : map.things()) marks[thing.position] |= thing.name == name ? 1 : 0;
    std::multiset<int> sizes;
    for (const Region& clump : must(label_regions(marks, {.neighbours = Neighbours::eight}))) sizes.insert(clump.count);
    return sizes;
}

std::string thing_fault(const TileMap& map, const Thing& thing) {
    const auto count_sides = [&](const auto& test) {
        return std::count_if(directions.begin(), directions.end(),
                             [&](Direction side) { return test(thing.position + side); });
    };
    if (map.terrain_at(thing.position) != no_terrain) return "on terrain";
    if (&map.things()[map.thing_at(thing.position)] != &thing) return "under another";
    if (thing.room != map.room_at(thing.position)) return "in the wrong room";
    if (count_sides([&](Point at) { return map.is_open(at); }) == 0) return "walled in";
    if (thing.name == "chest" && count_sides([&](Point at) { return map[at] == Tile::wall; }) == 0) return "by no wall";
    if (thing.name == "statue" && count_sides([&](Point at) { return map[at] == Tile::floor; }) < 4) return "by a wall";
    return "";
}

TEST_CASE("things are added in groups, by walls and in the open, and call after call they block nothing") {
    for (std::uint64_t number = 0; number < 6; ++number) {
        CAPTURE(number);
        const Seed seed{number};
        TileMap map = some_map(number);
        REQUIRE((add_lakes(map, {}, seed) && add_locks(map, {}, seed)));
        REQUIRE(
            message_of(add_things(map,
                                  {{.name = "statue", .count = 3, .solid = true, .stance = Stance::open},
                                   {.name = "chest", .count = 5, .solid = true, .stance = Stance::by_wall},
                                   {.name = "barrel", .count = 6, .solid = true, .spacing = 1, .group = 3},
                                   {.name = "rat", .count = 10, .spacing = 1, .group = 4, .properties = {{"hp", 2}}}},
                                  seed)) == "no error");
        CHECK(map.things().size() == 24);
        CHECK(map.things().back().properties == Properties{{"hp", 2}});
        CHECK(clumps_of(map, "rat") == std::multiset{2, 4, 4});
        CHECK(clumps_of(map, "barrel") == std::multiset{3, 3});
        REQUIRE(add_things(map, {{.name = "crate", .count = 9999, .solid = true, .optional = true}}, seed));
        CHECK(level_fault(map, 1) == no_fault);
        std::string faults;
        for (const Thing& thing : map.things()) faults += thing.solid ? thing_fault(map, thing) : "";
        CHECK(faults == no_fault);
    }
}

TEST_CASE("a marker takes one thing, and errors name the thing") {
    TileMap map = drawn({"#######", "#S...G#", "#######"});
    must(map.add_thing({.name = "M", .position = {3, 1}}));
    REQUIRE(add_things(map, {{.name = "ogre", .on = {"M"}}}, Seed{}));
    const TileMap before = map;
    const auto refusal = [&](const PropRule& rule) {
        return message_of(add_things(map, {{.name = "rat"}, rule}, Seed{}));
    };
    const std::string none_fit = "things: \"orc\" asks for 1 of 1x1, but only 0 fit";
    CHECK(refusal({.name = "orc", .on = {"M"}}) == none_fit);
    CHECK(refusal({.name = "orc", .on = {"lava"}}) == none_fit + ": the map has no terrain or marker named \"lava\"");
    CHECK(refusal({.name = "orc", .roles = {"den"}}) == none_fit + ": no room has the role \"den\"");
    CHECK(refusal({.name = "orc", .group = 0}) == "things: \"orc\": group is 0 but must be from 1 to 64");
    CHECK(refusal({}) == "things: rule 1 needs a name");
    CHECK(map == before);
}

}  // namespace props_test
