// Fitting one more room onto a wall of a Dungeon.
#pragma once

#include <warren/tiles/detail/dungeon/districts.hpp>
#include <warren/tiles/detail/dungeon/excavation.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// A stretch of a room's wall from which another may grow.
struct Site {
    DoorRun wall = {};
    Index room = no_index;
};

/// A blueprint where it `can_add`.
struct Fitting {
    Blueprint blueprint = {};
    Point origin = {};
    Joint joint = {};
};

/// What is asked of a new room.
struct Brief {
    /// Left empty, the district decides.
    std::optional<Shape> shape = {};
    Size size = {};
    /// Whether it makes do with any space, and any shape that fits there. Otherwise it needs most of its size.
    bool is_filler = false;
    bool needs_door = false;
    std::int32_t least_floor = 0;
    std::int32_t most_floor = INT32_MAX;
    /// Whether it has no hall, and so shares a wall with the room that it opens off.
    bool is_cell = false;
};

/// Designs a room for the space that there is before a site. It digs nothing.
class Mason {
public:
    Mason(const Excavation& dig, const Districts& districts, const RoomTastes& tastes, Rng& rng)
        : dig_(dig), districts_(districts), tastes_(tastes), rng_(rng) {}

    std::optional<Fitting> design(const Site& site, Brief brief) {
        // Most sites face another room, and this is all the time that they take.
        if (!dig_.has_space_before(site.wall)) return std::nullopt;
        const District district = districts_.at(site.wall.tiles.origin() + offset(site.wall.side) * 4);
        if (!brief.shape) {
            brief.shape = districts_.shape_in(district, rng_);
            brief.size = districts_.size_for(*brief.shape, district.scale, rng_);
            if (brief.is_filler && !site.wall.required) brief.least_floor = district.least_filler;
        }
        const Joint joint = draw_joint(site, brief, district);
        if (!dig_.can_open(site.room, joint.mouth)) return std::nullopt;
        const std::int32_t margin = joint.length > 1 && !site.wall.required ? district.margin : 0;
        const std::optional<Rect> box = measure(joint, brief.size, *brief.shape, margin);
        if (!box) return std::nullopt;

        const bool is_cavern = brief.shape == Shape::cavern && lying_down(box->size()).height >= 4;
        std::optional<Fitting> fitting = is_cavern ? hollow_out(site, joint, brief) : build(site, joint, brief, *box);
        if (!fitting) return std::nullopt;
        const std::int32_t floor = fitting->blueprint.floor.count();
        const bool is_apt = floor >= brief.least_floor && floor <= brief.most_floor;
        if (!is_apt || !tastes_.allows(fitting->blueprint.room.bounds().size())) return std::nullopt;
        choose_doors(*fitting, site, !rng_.chance(district.arch_percent), brief.needs_door);
        return fitting;
    }

    /// Puts a finished blueprint before the site, behind a door, at the end of the shortest hall that lets it fit.
    [[nodiscard]] std::optional<Fitting> attach(const Blueprint& blueprint, const Site& site,
                                                std::int32_t shortest_hall) const {
        for (const std::int32_t length : {1, 3, 4, 6}) {
            for (const DoorRun& wall : blueprint.walls) {
                const std::int32_t width = length < shortest_hall ? 0 : door_width(blueprint, wall, site);
                if (width == 0) continue;
                const Joint joint{middle_of(site.wall, width), length, is_prefab(site), true};
                const Point origin = joint.last().origin() - middle_of(wall, width).tiles.origin();
                if (dig_.can_add(blueprint, origin, site.room, joint)) return Fitting{blueprint, origin, joint};
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool is_prefab(const Site& site) const { return dig_.map().rooms()[site.room].prefab.has_value(); }
    [[nodiscard]] bool is_cavern(const Site& site) const { return dig_.record(site.room).shape == Shape::cavern; }

    static DoorRun middle_of(const DoorRun& wall, std::int32_t width) {
        const std::int32_t before = (breadth_of(wall.tiles, wall.side) - width) / 2;
        return {tiles_across(wall.tiles.origin() + along_door(wall.side) * before, wall.side, width), wall.side};
    }

    /// Of a door from the site into that wall of a finished blueprint; or 0 if there can be none.
    [[nodiscard]] std::int32_t door_width(const Blueprint& blueprint, const DoorRun& wall, const Site& site) const {
        const std::int32_t span = breadth_of(site.wall.tiles, site.wall.side);
        const std::int32_t run = breadth_of(wall.tiles, wall.side);
        if (wall.side != opposite(site.wall.side)) return 0;
        if (wall.required) return run <= span ? run : 0;
        if (blueprint.vault != nullptr) return blueprint.vault->required_doors() > 0 ? 0 : 1;
        if (run < 3) return 0;
        return run % 2 == 0 && span % 2 == 0 && span > 2 && !is_prefab(site) ? 2 : 1;
    }

    /// A formal room is entered on its axis, by two tiles where that has to be even.
    Joint draw_joint(const Site& site, const Brief& brief, const District& district) {
        const std::int32_t span = breadth_of(site.wall.tiles, site.wall.side);
        std::int32_t width = site.wall.required ? span : 1;
        if (is_formal(*brief.shape) && span >= 4 && !brief.is_filler && !is_prefab(site) && !is_cavern(site)) {
            width = span >= 7 && rng_.chance(30) ? 3 : 1;
            if (span % 2 == 0) width = 2;
        }
        std::int32_t hall_percent = district.hall_percent;
        if (brief.is_filler) hall_percent = hall_percent * hall_percent / 100;
        if (brief.is_cell || (brief.shape == Shape::cavern && is_cavern(site))) hall_percent = 0;
        const std::int32_t longest_hall = std::clamp(tastes_.scale / 7 - 6, 3, 8);
        return {middle_of(site.wall, width), rng_.chance(hall_percent) ? rng_.between(3, longest_hall) : 1};
    }

    /// The free rectangle at the end of the joint, grown a line at a time up to the size wished for.
    /// It has a `margin` of free tiles round it.
    std::optional<Rect> measure(const Joint& joint, Size wish, Shape shape, std::int32_t margin) const {
        const Direction way = joint.mouth.side;
        Rect box = widened(beyond(joint.last(), way, 3), way);
        if (!dig_.is_free(box.grown(margin))) return std::nullopt;
        const auto extend = [&](Direction side, Size limit, std::int32_t lines) {
            const Rect larger_box = box.united(beyond(box, side, lines));
            if (larger_box.width > limit.width || larger_box.height > limit.height) return false;
            if (!dig_.is_free(beyond(box.grown(margin), side, lines))) return false;
            box = larger_box;
            return true;
        };
        if (is_formal(shape)) {
            // An odd depth gives its side walls a middle tile, and its breadth lets it lie evenly about the joint.
            std::int32_t& depth = runs_east(way) ? wish.height : wish.width;
            std::int32_t& breadth = runs_east(way) ? wish.width : wish.height;
            breadth += (breadth + joint.width()) % 2;
            depth |= 1;
            wish = tastes_.within_limits(wish);
        }
        for (bool has_grown = true; has_grown;) {
            has_grown = false;
            for (const Direction side : {way, rotate(way), rotate(way, -1)}) has_grown |= extend(side, wish, 1);
        }
        // A plain room takes in a gap that is too narrow for another, and so shares a wall with what lies beyond.
        for (const Direction side : {way, rotate(way), rotate(way, -1)}) {
            if (is_formal(shape) || margin > 0 || depth_of(box, side) <= 3 || dig_.is_free(beyond(box, side, 3)))
                continue;
            if (!extend(side, tastes_.largest, 2)) extend(side, tastes_.largest, 1);
        }
        return box;
    }

    /// A room that fills the box.
    std::optional<Fitting> build(const Site& site, const Joint& joint, const Brief& brief, Rect box) {
        const std::int64_t least = brief.is_filler ? brief.least_floor : brief.size.area() * 2 / 3;
        if (box.size().area() < least) return std::nullopt;
        std::optional<Shape> shape = brief.shape;
        if (!has_space_for(*shape, box.size())) {
            shape = brief.is_filler ? districts_.shape_for(box.size(), rng_) : std::nullopt;
        }
        if (!shape) return std::nullopt;
        return dock(blueprint_of(*shape, draw_shape(*shape, box.size(), rng_)), site, joint, box.origin());
    }

    /// Slides the blueprint, which was drawn for the box at `corner`, until one of its walls has the joint in it.
    [[nodiscard]] std::optional<Fitting> dock(Blueprint blueprint, const Site& site, const Joint& joint,
                                              Point corner) const {
        const Direction way = joint.mouth.side;
        const Point along = along_door(way);
        const auto place_along = [&](Point at) { return at.x * along.x + at.y * along.y; };
        std::optional<Point> best;
        std::int64_t best_rank = INT64_MAX;
        for (const DoorRun& wall : blueprint.walls) {
            const std::int32_t slack = breadth_of(wall.tiles, way) - joint.width();
            if (wall.side != opposite(way) || slack < (joint.width() > 1 ? 2 : 0)) continue;
            const std::int32_t margin = slack >= 2 ? 1 : 0;
            const std::int32_t unmoved = place_along(joint.last().origin() - corner - wall.tiles.origin());
            for (const std::int32_t before : {std::clamp(unmoved, margin, slack - margin), slack / 2}) {
                const Point origin = joint.last().origin() - wall.tiles.origin() - along * before;
                const bool is_off_axis = is_formal(blueprint.shape) && 2 * before != slack;
                const std::int32_t blemish = (is_off_axis ? 4 : 0) + (margin == 0 ? 4 : 0);
                const std::int64_t rank = manhattan_distance(origin, corner) + blemish;
                if (rank >= best_rank || !dig_.can_add(blueprint, origin, site.room, joint)) continue;
                best = origin;
                best_rank = rank;
            }
        }
        if (!best) return std::nullopt;
        return Fitting{std::move(blueprint), *best, joint};
    }

    /// A cavern that flows round whatever is in its way. The joint goes on until it meets floor.
    std::optional<Fitting> hollow_out(const Site& site, Joint joint, const Brief& brief) {
        const Direction way = joint.mouth.side;
        const Rect wish = Rect::at({}, brief.size);
        const Rect front = beyond(joint.last(), way, depth_of(wish, way));
        const Rect box =
            widened(front, way, (breadth_of(wish, way) - joint.width()) / 2).clipped(Rect::at({}, dig_.map().size()));
        const Rect hollow = moved(widened(beyond(joint.last(), way, 5), way, 2), box.origin() * -1);
        const Regions caves = grow_caves(dig_.taken_in(box), hollow, 0, rng_);
        const auto cave_ahead = [&] { return caves.label(beyond(joint.last(), way).origin() - box.origin()); };
        for (std::int32_t more = 0; more < 2 && cave_ahead() == no_index; ++more) ++joint.length;
        const Index cave = cave_ahead();
        constexpr std::int32_t smallest_cave = 20;
        const std::int64_t least =
            brief.is_filler ? smallest_cave : larger<std::int64_t>(smallest_cave, wish.size().area() / 3);
        if (cave == no_index || caves[cave].count < least) return std::nullopt;

        Fitting fitting{blueprint_of(Shape::cavern, caves.bits(cave)), box.origin(), joint};
        bool meets_floor = true;
        for_each_point(beyond(joint.last(), way),
                       [&](Point at) { meets_floor &= caves.label(at - box.origin()) == cave; });
        if (!meets_floor || !dig_.can_add(fitting.blueprint, fitting.origin, site.room, joint)) return std::nullopt;
        return fitting;
    }

    /// One door at most, in a built wall. A prefab always has one, and two caverns have one only at need.
    void choose_doors(Fitting& fitting, const Site& site, bool wants_door, bool needs_door) const {
        Joint& joint = fitting.joint;
        const bool is_natural = fitting.blueprint.is_cavern() && is_cavern(site);
        const bool has_door = needs_door || (wants_door && !is_natural);
        joint.is_door_spare = needs_door && (!wants_door || is_natural) && !is_prefab(site);
        joint.has_first_door = is_prefab(site) || (has_door && fitting.blueprint.is_cavern());
        joint.has_last_door = has_door && !joint.has_first_door;
    }

    const Excavation& dig_;
    const Districts& districts_;
    const RoomTastes& tastes_;
    Rng& rng_;
};

}  // namespace warren::detail
