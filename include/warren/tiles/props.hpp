// Furniture, treasure and monsters that are never in the way.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/rng.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/validate.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

namespace warren {

enum class PropWhere : std::uint8_t { anywhere, rooms, corridors };

/// One kind of thing to place.
struct PropRule {
    /// Exactly this many, at least 0.
    std::int32_t count = 1;
    /// The tiles that each covers, from 1x1 to 32x32.
    Size footprint = {1, 1};
    /// Whether it cannot be walked through, like a chest and unlike a monster or a coin.
    bool solid = false;
    /// The steps from the start to its nearest tile, on the empty map with every door open. Both are at least 0.
    std::int32_t least_distance = 0;
    std::int32_t most_distance = INT32_MAX;
    /// The fewest tiles between two of this kind, along one axis or the other. At least 0.
    std::int32_t spacing = 0;
    /// A cave counts as corridor.
    PropWhere where = PropWhere::anywhere;
};

struct Prop {
    /// Its rule's place in the list.
    Index rule = 0;
    Rect area = {};
    /// The steps from the start, as PropRule counts them.
    std::uint32_t distance = 0;

    friend constexpr bool operator==(const Prop&, const Prop&) = default;
};

namespace detail {

inline Result<void> require_prop_rule(const PropRule& rule) {
    constexpr std::int32_t longest_side = 32;
    WARREN_TRY(require_count("props: count", rule.count, 0, max_cells));
    WARREN_TRY(require_range("props: the footprint's width", rule.footprint.width, 1, longest_side));
    WARREN_TRY(require_range("props: the footprint's height", rule.footprint.height, 1, longest_side));
    WARREN_TRY(require_range("props: least_distance", rule.least_distance, 0, INT32_MAX));
    WARREN_TRY(require_range("props: most_distance", rule.most_distance, rule.least_distance, INT32_MAX));
    return require_range("props: spacing", rule.spacing, 0, max_cells);
}

class Furnisher {
public:
    explicit Furnisher(const TileMap& map) : map_(map), steps_(*bfs_distances(map, map.start())), flags_(map.size()) {
        for (const TileRoom& room : map.rooms()) for_each_part(room, [&](Rect part) { mark(part, in_room); });
        for (const TileDoor& door : map.doors()) {
            for (const Direction side : {door.facing, opposite(door.facing)}) flags_[door.position + side] |= keep_open;
        }
        flags_[map.start()] |= taken;
        flags_[map.goal()] |= taken;
        for (const Lock& lock : map.locks()) flags_[map.position(lock.key)] |= taken;
    }

    /// Tries each top left corner at most once, in random order. Returns how many it placed.
    std::int32_t place(Index number, const PropRule& rule, Rng rng, Vector<Prop>& props) {
        Vector<Index> corners;
        for (Index tile = 0; tile < node_count(map_) && rule.count > 0; ++tile) {
            flags_.cells()[tile] &= static_cast<std::uint8_t>(~unsigned{crowded});
            if (suits(rule, tile)) corners.push_back(tile);
        }
        std::int32_t placed = 0;
        while (placed < rule.count && !corners.empty()) {
            std::swap(rng.pick(corners), corners.back());
            const Rect area = Rect::at(map_.position(corners.back()), rule.footprint);
            corners.pop_back();
            const std::optional<std::uint32_t> distance = distance_if_free(rule, area);
            if (!distance || (rule.solid && !stand_solid(area))) continue;
            mark(area, taken);
            mark(area.grown(rule.spacing), crowded);
            props.push_back({number, area, *distance});
            ++placed;
        }
        return placed;
    }

private:
    static constexpr std::uint8_t in_room = 1;
    static constexpr std::uint8_t taken = 2;
    static constexpr std::uint8_t blocked = 4;    // By a solid prop.
    static constexpr std::uint8_t keep_open = 8;  // The way to a door or a solid prop.
    static constexpr std::uint8_t crowded = 16;   // Too close to another of the kind that is being placed.

    void mark(Rect area, std::uint8_t flag) {
        for_each_point(area.clipped(Rect::at({}, map_.size())), [&](Point at) { flags_[at] |= flag; });
    }

    [[nodiscard]] bool suits(const PropRule& rule, Index tile) const {
        const std::uint8_t flags = flags_.cells()[tile];
        if (map_.tiles()[tile] != Tile::floor || (flags & (taken | crowded | (rule.solid ? keep_open : 0))) != 0)
            return false;
        if (rule.where == ((flags & in_room) != 0 ? PropWhere::corridors : PropWhere::rooms)) return false;
        return steps_.of(tile) >= static_cast<std::uint32_t>(rule.least_distance);
    }

    [[nodiscard]] std::optional<std::uint32_t> distance_if_free(const PropRule& rule, Rect area) const {
        if (!Rect::at({}, map_.size()).contains(area)) return std::nullopt;
        std::uint32_t nearest = UINT32_MAX;
        for (Point at = area.origin(); at.y < area.bottom(); ++at.y) {
            for (at.x = area.x; at.x < area.right(); ++at.x) {
                if (!suits(rule, map_.numbering().index_of(at))) return std::nullopt;
                nearest = smaller(nearest, *steps_.to(at));
            }
        }
        if (nearest > static_cast<std::uint32_t>(rule.most_distance)) return std::nullopt;
        return nearest;
    }

    [[nodiscard]] bool is_walkable(Point at) const {
        return has_tile(map_, at, Tile::floor) && (flags_[at] & blocked) == 0;
    }

    /// Walks the ring of tiles round the area. If all the floor that touches it lies on one unbroken arc, every route
    /// through it can go round instead, and no search of the map is needed. One tile is kept open to reach it by.
    bool stand_solid(Rect area) {
        const Rect ring = area.grown(1);
        Point at = ring.origin();
        bool is_on_arc = false;  // Whether the arc so far has touched the area.
        bool first_arc_touches = false;
        bool is_first_arc = true;
        std::int32_t arcs = 0;
        std::optional<Point> access;
        for (const Direction along : {Direction::east, Direction::south, Direction::west, Direction::north}) {
            const std::int32_t length = (offset(along).x == 0 ? ring.height : ring.width) - 1;
            for (std::int32_t step = 0; step < length; ++step, at = at + along) {
                if (!is_walkable(at)) {
                    is_on_arc = is_first_arc = false;
                } else if (step > 0) {
                    arcs += std::exchange(is_on_arc, true) ? 0 : 1;
                    first_arc_touches |= is_first_arc;
                    if (!access || (flags_[at] & keep_open) != 0) access = at;
                }
            }
        }
        // The last arc runs on into the first.
        if (is_on_arc && first_arc_touches && !is_first_arc) --arcs;
        if (arcs != 1) return false;
        flags_[*access] |= keep_open;
        mark(area, blocked);
        return true;
    }

    const TileMap& map_;
    DistancesOn<TileMap> steps_;
    Grid<std::uint8_t> flags_;
};

}  // namespace detail

/// Places the rules' things in their order, so list the large and the choosy first. Each stands on floor that can be
/// reached, and none covers another, a door, a key, the start or the goal. A solid one never stands before a door,
/// leaves every route and loop open, and can itself be walked up to. O(tiles x footprint) time for each rule.
///
/// The rule: try each place once, in an order drawn from `seed.child("props").child(n)` for rule n, and take those
/// that suit.
[[nodiscard]] inline Result<Vector<Prop>> place_props(const TileMap& map, std::span<const PropRule> rules, Seed seed) {
    for (const PropRule& rule : rules) WARREN_TRY(detail::require_prop_rule(rule));
    WARREN_TRY(validate(map, Soundness::consistent));
    detail::Furnisher furnisher{map};
    Vector<Prop> props;
    for (Index number = 0; number < rules.size(); ++number) {
        const PropRule& rule = rules[number];
        const std::int32_t placed = furnisher.place(number, rule, Rng{seed.child("props").child(number)}, props);
        if (placed == rule.count) continue;
        return make_error(ErrorCode::impossible, "props: rule ", number, " asks for ", rule.count, " of ",
                          rule.footprint, ", but only ", placed, " fit");
    }
    return props;
}

/// For rules written in place: `place_props(map, {{.count = 3, .solid = true}, {.count = 9}}, seed)`.
[[nodiscard]] inline Result<Vector<Prop>> place_props(const TileMap& map, std::initializer_list<PropRule> rules,
                                                      Seed seed) {
    return place_props(map, std::span(rules.begin(), rules.size()), seed);
}

}  // namespace warren
