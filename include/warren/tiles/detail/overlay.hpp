// Laying something new over a tile map: finding it a place, clearing that, and joining up what is left.
#pragma once

#include <warren/tiles/detail/join_pieces.hpp>
#include <warren/tiles/detail/plot_finder.hpp>
#include <warren/tiles/detail/rects_of.hpp>
#include <warren/tiles/detail/room_of.hpp>
#include <warren/tiles/edit.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace warren::detail {

/// Takes the `cleared` tiles out of the map's rooms. Each keeps the largest piece of its floor, or goes if it has none.
inline void trim_rooms(TileMap& map, const BitGrid& cleared) {
    Vector<TileRoom> kept;
    Vector<Index> new_ids;
    for (TileRoom& room : map.rooms()) {
        bool is_whole = true;
        for_each_part(room, [&](Rect part) { is_whole &= is_clear(cleared, part); });
        new_ids.push_back(count_of(kept));
        if (!is_whole) {
            const Point corner = room.bounds().origin();
            BitGrid floor{room.bounds().size()};
            for_each_part(room, [&](Rect part) {
                for_each_point(part, [&](Point at) { floor.set(at - corner, map[at] == Tile::floor); });
            });
            const Regions pieces = *label_regions(floor);
            if (pieces.count() == 0) {
                new_ids.back() = no_index;
                continue;
            }
            TileRoom rest = room_of(pieces.bits(pieces.largest()), corner);
            room.area = rest.area;
            room.annexes = std::move(rest.annexes);
        }
        kept.push_back(std::move(room));
    }
    map.rooms() = std::move(kept);
    if (new_ids.size() == map.rooms().size()) return;
    Vector<Thing> things{map.things().begin(), map.things().end()};
    map.remove_things([](const Thing& /*thing*/) { return true; });
    for (Thing& thing : things) {
        if (thing.room < new_ids.size()) thing.room = new_ids[thing.room];
        static_cast<void>(map.add_thing(std::move(thing)));  // It fitted before.
    }
}

/// One try of a step that builds on a map. The step chooses plots, clears them, builds, and joins.
class Overlay {
public:
    /// It chooses no plot over a tile that is `shunned`.
    Overlay(std::string_view step, const TileMap& map, Vector<Point>& shunned, Seed seed)
        : step_(step),
          map_(map),
          fixed_(fixed_tiles(map)),
          avoided_(kept_floor(map)),
          cleared_(map.size()),
          shunned_(shunned),
          seed_(seed),
          rng_(seed) {
        for (const Point at : shunned) avoided_.set(at);
        for (const TileRoom& room : map.rooms()) {
            if (room.role == Role::normal && room.role_name.empty()) continue;
            for_each_part(room, [&](Rect part) { set_bits(avoided_, part.grown(1)); });
        }
    }

    [[nodiscard]] TileMap& map() { return map_; }
    [[nodiscard]] Rng& rng() { return rng_; }
    /// Keeps later plots of this try off the tiles.
    void reserve(Rect part) { set_bits(avoided_, part); }

    /// A plot that it `accepts`: at the place asked for, or else wherever one does least harm. `subject` is for errors.
    template <TestOf<Plot> Accepts>
    Result<Plot> choose(std::string_view subject, const Buffer<Footprint>& footprints, std::optional<Point> at,
                        const Accepts& accepts) {
        if (at) return choose_at(subject, footprints, *at, accepts);
        if (!finder_) finder_.emplace(map_);
        const std::optional<Plot> found = finder_->find(footprints, rng_, [&](Plot plot) {
            const Footprint& footprint = footprints[plot.footprint];
            return footprint.avoids(fixed_, plot.origin) && footprint.avoids(avoided_, plot.origin) && accepts(plot);
        });
        if (!found) {
            return make_error(ErrorCode::impossible, step_, ": ", subject, ", ", footprints[0].size,
                              " with its walls, fits nowhere in the map of ", map_.size(),
                              " without covering an end, a lock, a thing, a prefab or a room with a role");
        }
        footprints[found->footprint].mark(avoided_, found->origin);
        shunned_.push_back(Rect::at(found->origin, footprints[found->footprint].size).centre());
        return *found;
    }

    /// Notes a plot for `clear`.
    void claim(const Footprint& footprint, Point origin) {
        footprint.mark(cleared_, origin);
        bounds_ = bounds_.united(Rect::at(origin, footprint.size));
    }
    [[nodiscard]] const BitGrid& claimed() const { return cleared_; }

    /// Makes bare wall of the plots claimed. Rooms lose those tiles, and an end moves to the nearest floor.
    void clear() {
        std::erase_if(map_.doors(), [&](const TileDoor& door) {
            if (is_clear(cleared_, door.area())) return false;
            unhang_door(map_, door);
            return true;
        });
        for_each_set_point(cleared_, [&](Point at) { replace_tile(map_, at, Tile::wall); });
        map_.remove_things([&](const Thing& thing) { return !is_clear(cleared_, thing.area()); });
        trim_rooms(map_, cleared_);
        map_.set_ends(unburied(map_, map_.start()), unburied(map_, map_.goal()));
    }

    /// Fills in the scraps of floor that the plots have cut off.
    void fill_scraps() {
        constexpr std::int32_t smallest_piece = 8;
        fill_small_pieces(map_, smallest_piece, bounds_.grown(1));
    }

    /// Makes floor of the doors by the plots that have lost their frame.
    void unhang_doors() {
        std::erase_if(map_.doors(), [&](const TileDoor& door) {
            if (!door.area().overlaps(bounds_.grown(1)) || door.lock != no_index || is_framed(map_, door)) return false;
            unhang_door(map_, door);
            return true;
        });
    }

    /// Gives the map these ends if it has none on floor, as a blank one has not. False if it has.
    bool adopt_ends(Point start, Point goal) {
        if (has_tile(map_, map_.start(), Tile::floor)) return false;
        map_.set_ends(start, goal);
        return true;
    }

    /// Joins all the floor but the `closed` tiles, and returns the tiles dug.
    Result<Vector<Point>> tunnel(const BitGrid& closed) {
        return join_pieces(step_, map_, closed, {"bridge"}, seed_.child("tunnels"));
    }

    /// Joins all the floor, with doors where the tunnels enter rooms.
    Result<void> join() {
        const Result<Vector<Point>> dug = tunnel(BitGrid{map_.size()});
        WARREN_TRY(dug);
        hang_doors(map_, *dug, room_bits(map_));
        return {};
    }

private:
    /// What nothing may cover: keys, locked doors, and prefabs with their doors.
    static BitGrid fixed_tiles(const TileMap& map) {
        BitGrid fixed = room_bits(map, [](const TileRoom& room) { return room.prefab.has_value(); });
        const auto is_prefab = [&](Index area) { return area < map.rooms().size() && map.rooms()[area].prefab; };
        for (const Lock& lock : map.locks()) set_bits(fixed, tile_at(map.position(lock.key)));
        for (const TileDoor& door : map.doors()) {
            if (door.lock == no_index && !is_prefab(door.from) && !is_prefab(door.to)) continue;
            set_bits(fixed,
                     moved(door.area(), offset(door.facing)).united(moved(door.area(), offset(door.facing) * -1)));
        }
        return fixed;
    }

    template <TestOf<Plot> Accepts>
    Result<Plot> choose_at(std::string_view subject, const Buffer<Footprint>& footprints, Point origin,
                           const Accepts& accepts) {
        const Index first = rng_.below(count_of(footprints));
        std::string_view fault;
        for (Index each = 0; each < footprints.size(); ++each) {
            const Plot plot{(first + each) % count_of(footprints), origin};
            if (!Rect::at({}, map_.size()).contains(Rect::at(origin, footprints[plot.footprint].size))) {
                if (fault.empty()) fault = "would reach outside the map";
            } else if (!footprints[plot.footprint].avoids(fixed_, origin)) {
                fault = "would cover a key, a locked door or a prefab";
            } else if (!accepts(plot)) {
                fault = "would have a door that cannot open";
            } else {
                return plot;
            }
        }
        return make_error(ErrorCode::invalid_argument, step_, ": ", subject, ", ", Rect::at(origin, footprints[0].size),
                          " with its walls, ", fault);
    }

    std::string_view step_;
    TileMap map_;
    BitGrid fixed_;
    BitGrid avoided_;
    BitGrid cleared_;
    Rect bounds_;
    std::optional<PlotFinder> finder_;
    Vector<Point>& shunned_;
    Seed seed_;
    Rng rng_;
};

/// Runs `build(overlay)` on a copy of the map, and keeps the first outcome that leaves its locks their use, and the map
/// winnable if it `joins`. Each further try shuns the plots that the others chose. The error is that of the first.
template <CallableWith<Overlay&> Build>
auto lay_over(std::string_view step, TileMap& map, bool joins, Seed seed, const Build& build)
    -> std::invoke_result_t<Build, Overlay&> {
    constexpr std::uint64_t most_tries = 16;
    const Result<TileMap> before = working_copy(map);
    WARREN_TRY(before);
    const auto finish = [&](TileMap& after) -> Result<void> {
        WARREN_TRY(mend(after));
        WARREN_TRY(require_barriers_kept(step, *before, after));
        return joins ? require_still_winnable(step, *before, after) : Result<void>{};
    };
    std::optional<Error> first_error;
    Vector<Point> shunned;
    for (std::uint64_t attempt = 0; attempt < most_tries; ++attempt) {
        const std::size_t plots_tried = shunned.size();
        Overlay overlay{step, *before, shunned, seed.child(step).child(attempt)};
        auto built = build(overlay);
        const Result<void> outcome = built ? finish(overlay.map()) : built.error();
        if (outcome) {
            map = std::move(overlay.map());
            return built;
        }
        if (!first_error) first_error = outcome.error();
        if (shunned.size() == plots_tried) break;
    }
    return *first_error;
}

/// The floor with the walls round it, the top left of the floor's grid lying at `corner` in a grid of that size.
inline Footprint walled_footprint(const BitGrid& floor, Point corner, Size size) {
    BitGrid taken{size};
    for (const Rect part : rects_of(floor, IsSet{})) set_bits(taken, moved(part, corner).grown(1));
    return {size, rects_of(taken, IsSet{})};
}

inline constexpr auto any_plot = [](Plot /*plot*/) { return true; };

}  // namespace warren::detail
