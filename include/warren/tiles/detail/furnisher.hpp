// Placing things so that they are never in the way.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/rng.hpp>
#include <warren/tiles/detail/prop_sites.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// It refers to the map, whose ends are on open floor, and does not change it.
class Furnisher {
public:
    struct Placed {
        Rect area;
        std::uint32_t distance;
    };

    explicit Furnisher(const TileMap& map) : map_(map), all_sites_(map), floor_(open_floor(map)), flags_(map.size()) {
        for_each_door_tile(map, [&](Point door) {
            for (const Direction side : directions) mark(tile_at(door + side), keep_open);
        });
        flags_[map.start()] |= taken;
        flags_[map.goal()] |= taken;
        for (const Lock& lock : map.locks()) flags_[map.position(lock.key)] |= taken;
        for (const Thing& thing : map.things()) {
            if (const auto way = thing.solid ? survey_ring(thing.area()).access : std::nullopt)
                flags_[*way] |= keep_open;
        }
    }

    /// Tries each top left corner at most once, in random order, until it has the rule's count.
    Buffer<Placed> place(const PropRule& rule, Rng rng) {
        Buffer<Placed> placed;
        if (rule.count == 0) return placed;
        sites_ = all_sites_.of(rule);
        Vector<Point> corners;
        corners.reserve(static_cast<Index>(sites_.drawn.count()));
        for_each_set_point(sites_.drawn, [&](Point at) {
            if (is_free(rule, at)) corners.push_back(at);
        });
        for (; std::ssize(placed) < rule.count && !corners.empty(); corners.pop_back()) {
            std::swap(rng.pick(corners), corners.back());
            const std::size_t before = placed.size();
            const auto size = smaller(static_cast<std::size_t>(rule.group), static_cast<Index>(rule.count) - before);
            if (!place_group(rule, corners.back(), size, rng, placed)) continue;
            for (const Placed& each : Slice<const Placed>{placed}.after(before)) {
                clear_bits(sites_.tiles, each.area.grown(rule.spacing));
            }
        }
        return placed;
    }

private:
    static constexpr std::uint8_t taken = 1;
    static constexpr std::uint8_t blocked = 2;    // By a solid prop.
    static constexpr std::uint8_t keep_open = 4;  // The way to a door or a solid prop.

    struct Ring {
        /// How many separate stretches of it touch the area's sides.
        std::int32_t arcs = 0;
        /// A tile from which the area can be reached.
        std::optional<Point> access;
    };

    void mark(Rect area, std::uint8_t flag) {
        for_each_point(area.clipped(Rect::at({}, map_.size())), [&](Point at) {
            undo_.push_back({at, flags_[at]});
            flags_[at] |= flag;
        });
    }

    [[nodiscard]] bool is_free(const PropRule& rule, Point at) const {
        return (flags_[at] & (taken | (rule.solid ? keep_open : 0))) == 0;
    }

    [[nodiscard]] bool is_walkable(Point at) const {
        return floor_.contains(at) && floor_[at] && (flags_[at] & blocked) == 0;
    }

    /// The first at that corner, and each of the others at random beside one before it. All or none.
    bool place_group(const PropRule& rule, Point corner, std::size_t size, Rng& rng, Buffer<Placed>& placed) {
        const std::size_t before = placed.size();
        undo_.clear();
        nearby_.assign(1, corner);
        while (!nearby_.empty() && placed.size() < before + size) {
            if (nearby_.size() > 1) std::swap(rng.pick(nearby_), nearby_.back());
            const Rect area = Rect::at(nearby_.back(), rule.footprint);
            nearby_.pop_back();
            const std::optional<std::uint32_t> distance = distance_if_free(rule, area);
            if (!distance || !has_stance(rule.stance, area) || !rule.accepts.allows(area)) continue;
            if (rule.solid && !stand_solid(area)) continue;
            mark(area, taken);
            placed.push_back({area, *distance});
            if (size > 1) list_nearby(area);
        }
        if (placed.size() == before + size) return true;
        placed.resize(before);
        for (; !undo_.empty(); undo_.pop_back()) flags_[undo_.back().first] = undo_.back().second;
        return false;
    }

    /// The corners of the eight areas of its size round this one, but for those that only a crack joins to it.
    void list_nearby(Rect area) {
        const auto is_dug = [&](Point at) { return has_tile(map_, at, Tile::floor); };
        for_each_point(Rect{-1, -1, 3, 3}, [&](Point way) {
            const Point corner{area.x + way.x * area.width, area.y + way.y * area.height};
            if (way != Point{} && (is_dug({corner.x, area.y}) || is_dug({area.x, corner.y}))) nearby_.push_back(corner);
        });
    }

    [[nodiscard]] std::optional<std::uint32_t> distance_if_free(const PropRule& rule, Rect area) const {
        if (!Rect::at({}, map_.size()).contains(area)) return std::nullopt;
        std::uint32_t nearest = UINT32_MAX;
        for (Point at = area.origin(); at.y < area.bottom(); ++at.y) {
            for (at.x = area.x; at.x < area.right(); ++at.x) {
                if (!sites_.tiles[at] || !is_free(rule, at)) return std::nullopt;
                nearest = smaller(nearest, *sites_.steps->to(at));
            }
        }
        if (nearest > sites_.most_steps) return std::nullopt;
        return nearest;
    }

    [[nodiscard]] bool has_stance(Stance stance, Rect area) const {
        const auto all_are = [](Rect tiles, const auto& test) {
            bool all = true;
            for_each_point(tiles, [&](Point at) { all = all && test(at); });
            return all;
        };
        if (stance == Stance::any) return true;
        if (stance == Stance::open) {
            return all_are(area.grown(1), [&](Point at) { return area.contains(at) || is_walkable(at); });
        }
        return std::any_of(directions.begin(), directions.end(), [&](Direction side) {
            return all_are(Rect::at(area.origin() + side, area.size()),
                           [&](Point at) { return area.contains(at) || has_tile(map_, at, Tile::wall); });
        });
    }

    /// Walks the ring of tiles round the area.
    [[nodiscard]] Ring survey_ring(Rect area) const {
        const Rect outline = area.grown(1);
        Point at = outline.origin();
        bool is_on_arc = false;  // Whether the arc so far has touched the area.
        bool first_arc_touches = false;
        bool is_first_arc = true;
        Ring ring;
        for (const Direction along : {Direction::east, Direction::south, Direction::west, Direction::north}) {
            const std::int32_t length = (offset(along).x == 0 ? outline.height : outline.width) - 1;
            for (std::int32_t step = 0; step < length; ++step, at = at + along) {
                if (!is_walkable(at)) {
                    is_on_arc = is_first_arc = false;
                } else if (step > 0) {
                    ring.arcs += std::exchange(is_on_arc, true) ? 0 : 1;
                    first_arc_touches |= is_first_arc;
                    if (!ring.access || (flags_[at] & keep_open) != 0) ring.access = at;
                }
            }
        }
        // The last arc runs on into the first.
        if (is_on_arc && first_arc_touches && !is_first_arc) --ring.arcs;
        return ring;
    }

    /// If all the floor that touches the area lies on one unbroken arc, every route through it can go round instead,
    /// and no search of the map is needed. One tile is kept open to reach it by, unless it stands out in a lake.
    bool stand_solid(Rect area) {
        const Ring ring = survey_ring(area);
        if (ring.arcs > 1 || (ring.arcs == 0 && floor_[area.origin()])) return false;
        if (ring.access) mark(tile_at(*ring.access), keep_open);
        mark(area, blocked);
        return true;
    }

    const TileMap& map_;
    PropSites all_sites_;
    PropSites::Sites sites_{};  // Of the rule that is being followed, less the spacing round what it has placed.
    BitGrid floor_;
    Grid<std::uint8_t> flags_;
    Buffer<std::pair<Point, std::uint8_t>> undo_;  // The flags that the present group has changed.
    Vector<Point> nearby_;
};

}  // namespace warren::detail
