// The order in which a Dungeon's rooms grow from one another.
#pragma once

#include <warren/tiles/detail/dungeon/mason.hpp>
#include <warren/tiles/detail/random_rect.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// Adds rooms to an Excavation, and keeps the sites on their walls. Each site is tried for a room of full size, and
/// only when all have been, for a filler: so the large rooms get their space, and the small ones take what is left.
class DungeonGrowth {
public:
    DungeonGrowth(Excavation& dig, Mason& mason, const RoomTastes& tastes, Rng& rng)
        : dig_(dig), mason_(mason), tastes_(tastes), rng_(rng) {}

    /// An error from a vault's terrain, if there has been one.
    [[nodiscard]] const Result<void>& outcome() const { return outcome_; }
    /// Those that have yet to be tried, in the order of their rooms until `grow` is called.
    [[nodiscard]] const Buffer<Site>& sites() const { return fresh_; }
    [[nodiscard]] const Site& any_site() {
        const Index drawn = rng_.below(count_of(fresh_) + count_of(spent_));
        return drawn < fresh_.size() ? fresh_[drawn] : spent_[drawn - fresh_.size()];
    }
    [[nodiscard]] bool has_sites() const { return !fresh_.empty() || !spent_.empty(); }

    /// Digs a room that `fits`.
    bool add_first(const Blueprint& blueprint, Point origin) { return add(blueprint, origin, nullptr, false); }

    /// Digs the room and its joint. A dead end gets no sites. False if the `outcome` has become an error.
    bool add(const Fitting& fitting, Index parent, bool is_dead_end = false) {
        if (!add(fitting.blueprint, fitting.origin, &fitting.joint, is_dead_end)) return false;
        const Joint& joint = fitting.joint;
        if (fitting.blueprint.is_cavern() && dig_.record(parent).shape == Shape::cavern && !joint.has_first_door &&
            !joint.has_last_door) {
            dig_.erode_way_in(parent, rng_.between(1, 3));
        }
        return true;
    }

    /// Gives each required door of a vault that has been added a small room to lead to.
    bool serve_required_doors() {
        constexpr std::int32_t tries = 12;
        Brief least{.shape = Shape::rectangle, .size = tastes_.smallest, .is_filler = true};
        const Brief any{.is_filler = true, .most_floor = static_cast<std::int32_t>(tastes_.smallest.area()) * 4};
        for (; !owed_.empty(); owed_.pop_back()) {
            const Site site = owed_.back();
            std::optional<Fitting> fitting;
            for (std::int32_t each = 0; each < tries && !fitting; ++each) {
                least.is_cell = each % 2 == 1;
                fitting = mason_.design(site, owed_.size() > 1 || each >= tries / 2 ? least : any);
            }
            if (!fitting || !add(*fitting, site.room)) return false;
        }
        return true;
    }

    /// Tries one site, and may add a few rooms, up to `most_rooms` in all. There is a site.
    void grow(std::int32_t most_floor, Index most_rooms) {
        const bool is_filler = fresh_.empty();
        Buffer<Site>& sites = is_filler ? spent_ : fresh_;
        std::swap(rng_.pick(sites), sites.back());
        const Site site = sites.back();
        sites.pop_back();
        const std::optional<Fitting> fitting = mason_.design(site, {.is_filler = is_filler, .most_floor = most_floor});
        if (!fitting) {
            if (!is_filler && dig_.has_space_before(site.wall)) spent_.push_back(site);
            return;
        }
        const Index room = dig_.count();
        add(*fitting, site.room);
        echo(*fitting, site.room, most_rooms);
        if (is_gallery(fitting->blueprint)) add_cells(*fitting, room, most_floor, most_rooms);
    }

private:
    static bool is_gallery(const Blueprint& blueprint) {
        return blueprint.shape == Shape::rectangle &&
               lying_down(blueprint.size).width >= 3 * lying_down(blueprint.size).height + 2;
    }

    /// Lines the long walls of a gallery with cells.
    void add_cells(const Fitting& gallery, Index room, std::int32_t most_floor, Index most_rooms) {
        const Size size = tastes_.within_limits(draw_size({3, 3}, {5, 4}, rng_));
        const Brief brief{.shape = Shape::rectangle, .size = size, .most_floor = most_floor, .is_cell = true};
        for (DoorRun wall : gallery.blueprint.walls) {
            if (breadth_of(wall.tiles, wall.side) != lying_down(gallery.blueprint.size).width) continue;
            wall.tiles = tile_at(gallery.origin + wall.tiles.origin() + along_door(wall.side) * 2);
            const std::optional<Fitting> cell = mason_.design({wall, room}, brief);
            if (cell && add_if_fits(*cell, room, most_rooms)) line_wall(*cell, room, most_rooms);
        }
    }

    bool add(const Blueprint& blueprint, Point origin, const Joint* joint, bool is_dead_end) {
        const Result<Index> room = dig_.add(blueprint, origin);
        if (!room) {
            outcome_ = room.error();
            return false;
        }
        if (joint != nullptr) dig_.join(*joint);
        for (DoorRun wall : blueprint.walls) {
            wall.tiles = moved(wall.tiles, origin);
            if (wall.required && (joint == nullptr || wall.tiles != joint->last())) owed_.push_back({wall, *room});
            if (!wall.required && !is_dead_end) add_sites({wall, *room}, blueprint.vault == nullptr);
        }
        return true;
    }

    /// The whole wall, and on a long one each few tiles from either end.
    void add_sites(const Site& site, bool can_split) {
        const Direction side = site.wall.side;
        const auto offer = [&](Rect tiles) {
            if (dig_.has_space_before({tiles, side})) fresh_.push_back({{tiles, side}, site.room});
        };
        offer(site.wall.tiles);
        const std::int32_t span = breadth_of(site.wall.tiles, side);
        for (std::int32_t from_end = 1; can_split && 2 * from_end + 4 < span; from_end += 4) {
            for (const std::int32_t along : {from_end, span - 1 - from_end}) {
                offer(tile_at(site.wall.tiles.origin() + along_door(side) * along));
            }
        }
    }

    bool add_if_fits(const Fitting& fitting, Index parent, Index most_rooms) {
        return dig_.count() < most_rooms && dig_.can_add(fitting.blueprint, fitting.origin, parent, fitting.joint) &&
               add(fitting, parent);
    }

    /// Repeats a small room along its wall, as cells line a corridor.
    void line_wall(Fitting fitting, Index parent, Index most_rooms) {
        const Fitting first = fitting;
        const Direction way = fitting.joint.mouth.side;
        const Point pitch = along_door(way) * (breadth_of(Rect::at({}, fitting.blueprint.size), way) + 1);
        for (const Point step : {pitch, pitch * -1}) {
            fitting.origin = first.origin;
            fitting.joint = first.joint;
            do {
                fitting.origin += step;
                fitting.joint.mouth.tiles = moved(fitting.joint.mouth.tiles, step);
            } while (add_if_fits(fitting, parent, most_rooms));
        }
    }

    /// Builders repeat themselves: a room may come again along the same wall, and in mirror image on the opposite one.
    void echo(const Fitting& fitting, Index parent, Index most_rooms) {
        constexpr std::int64_t largest_cell = 30;
        constexpr std::int64_t largest_wing = 100;
        const Excavation::Record host = dig_.record(parent);
        const std::int64_t area = fitting.blueprint.size.area();
        if (host.shape == Shape::cavern || fitting.blueprint.is_cavern() || dig_.map().rooms()[parent].prefab) return;
        const bool is_lined = area <= largest_cell && rng_.chance(70);
        if (is_lined) line_wall(fitting, parent, most_rooms);
        if (area > largest_wing || !rng_.chance(is_lined || is_formal(host.shape) ? 75 : 15)) return;

        const Direction way = fitting.joint.mouth.side;
        const auto reflected = [&](Rect part) {
            if (runs_east(way)) part.y = host.bounds.y + host.bounds.bottom() - part.bottom();
            if (!runs_east(way)) part.x = host.bounds.x + host.bounds.right() - part.right();
            return part;
        };
        const Rect box = reflected(Rect::at(fitting.origin, fitting.blueprint.size));
        if (!dig_.is_free(tile_at(box.centre()))) return;
        Fitting twin{mirror_image(fitting.blueprint, way), box.origin(), fitting.joint};
        twin.joint.mouth = {reflected(twin.joint.mouth.tiles), opposite(way)};
        if (add_if_fits(twin, parent, most_rooms) && is_lined) line_wall(twin, parent, most_rooms);
    }

    Excavation& dig_;
    Mason& mason_;
    const RoomTastes& tastes_;
    Rng& rng_;
    Buffer<Site> fresh_;
    Buffer<Site> spent_;  // Too cramped for a room of full size.
    Buffer<Site> owed_;   // Vaults' required doors.
    Result<void> outcome_;
};

}  // namespace warren::detail
