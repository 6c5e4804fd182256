// Furniture, treasure and monsters that are never in the way.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/furnisher.hpp>
#include <warren/tiles/prop_rule.hpp>
#include <warren/tiles/validate.hpp>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

namespace warren {

struct Prop {
    /// Its rule's place in the list.
    Index rule = 0;
    Rect area = {};
    /// The steps from the start, as PropRule counts them.
    std::uint32_t distance = 0;

    friend constexpr bool operator==(const Prop&, const Prop&) = default;
};

namespace detail {

/// Why a rule finds no place at all, where it names only what the map lacks.
inline String missing_for(const TileMap& map, const PropRule& rule) {
    const auto is_wanted_room = [&](const TileRoom& room) { return has_role(room, rule.roles); };
    if (!rule.roles.empty() && std::none_of(map.rooms().begin(), map.rooms().end(), is_wanted_room)) {
        return ": no room has the role \"" + rule.roles.front() + '"';
    }
    const auto is_wanted = [&](const auto& named) { return has_name(rule.on, named.name); };
    if (rule.on.empty() || std::any_of(map.things().begin(), map.things().end(), is_wanted) ||
        std::any_of(map.terrain_kinds().begin(), map.terrain_kinds().end(), is_wanted)) {
        return {};
    }
    return ": the map has no terrain or marker named \"" + rule.on.front() + '"';
}

inline Result<void> require_way_for_shares(const TileMap& map, Slice<const PropRule> rules) {
    const auto has_share = [](const PropRule& rule) {
        return rule.least_progress > 0 || rule.most_progress < INT32_MAX;
    };
    const PropRule* rule = std::find_if(rules.begin(), rules.end(), has_share);
    if (rule == rules.end()) return {};
    const Regions regions = *label_regions(walkable_bits(map));
    if (regions.label(map.start()) == regions.label(map.goal())) return {};
    return make_error(ErrorCode::no_route, prop_subject(*rule, static_cast<Index>(rule - rules.begin())),
                      " goes by a share of the route, but none leads from the start to the goal");
}

}  // namespace detail

/// Places the rules' things in their order, so list the large and the choosy first. Each stands on floor that can be
/// reached. None covers another, a door, a key, the start or the goal, nor terrain or a marker unless its rule asks. A
/// solid one never stands before a door, leaves every route and loop open, and can itself be walked up to.
/// O(tiles x footprint x group) time for each rule.
///
/// The rule: try each place once, in an order drawn from `seed.child("props").child(n)` for rule n, and take those
/// that suit.
[[nodiscard]] inline Result<Vector<Prop>> place_props(const TileMap& map, std::span<const PropRule> rules, Seed seed) {
    for (Index number = 0; number < rules.size(); ++number)
        WARREN_TRY(detail::require_prop_rule(rules[number], number));
    WARREN_TRY(detail::require_open_ends(map));
    WARREN_TRY(detail::require_keys_on_map(map, map.locks()));
    WARREN_TRY(detail::require_way_for_shares(map, rules));
    detail::Furnisher furnisher{map};
    Vector<Prop> props;
    for (Index number = 0; number < rules.size(); ++number) {
        const PropRule& rule = rules[number];
        const auto placed = furnisher.place(rule, Rng{seed.child("props").child(number)});
        for (const auto& each : placed) props.push_back({number, each.area, each.distance});
        if (std::ssize(placed) == rule.count || rule.optional) continue;
        return make_error(ErrorCode::impossible, detail::prop_subject(rule, number), " asks for ", rule.count, " of ",
                          rule.footprint, ", but only ", placed.size(), " fit", detail::missing_for(map, rule));
    }
    return props;
}

/// For rules written in place: `place_props(map, {{.count = 3, .solid = true}, {.count = 9}}, seed)`.
[[nodiscard]] inline Result<Vector<Prop>> place_props(const TileMap& map, std::initializer_list<PropRule> rules,
                                                      Seed seed) {
    return place_props(map, std::span(rules.begin(), rules.size()), seed);
}

/// Like `place_props`, but the things go into the map, each with its rule's name and properties and the room that it
/// stands in. A second call may be given the same seed. An error leaves the map as it was.
inline Result<void> add_things(TileMap& map, std::span<const PropRule> rules, Seed seed) {
    for (Index number = 0; number < rules.size(); ++number) {
        if (rules[number].name.empty())
            return make_error(ErrorCode::invalid_argument, "things: rule ", number, " needs a name");
    }
    const Result<Vector<Prop>> props = place_props(map, rules, seed.child("things").child(map.things().size()));
    WARREN_TRY(props);
    const detail::RoomFinder rooms{map};
    for (const Prop& prop : *props) {
        const PropRule& rule = rules[prop.rule];
        const Point at = prop.area.origin();
        WARREN_TRY(map.add_thing({rule.name, at, rule.footprint, rule.solid, rooms.at(at), rule.properties}));
    }
    return {};
}

inline Result<void> add_things(TileMap& map, std::initializer_list<PropRule> rules, Seed seed) {
    return add_things(map, std::span(rules.begin(), rules.size()), seed);
}

}  // namespace warren
