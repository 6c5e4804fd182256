#include "tile_oracles.hpp"

#include <warren/tiles/bsp.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/props.hpp>

namespace props_test {
using namespace warren;
using namespace tile_oracle;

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

}  // namespace props_test
