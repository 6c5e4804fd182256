// Where the stairs between two floors go.
#pragma once

#include <warren/search/bfs.hpp>
#include <warren/tiles/validate.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace warren::detail {

/// The steps from a tile with the secret doors shut, and the locked ones too unless the walker `has_keys`.
inline Distances<Rows> steps_without_secrets(const TileMap& map, Point from, bool has_keys) {
    BitGrid open = walkable_bits(map);
    for (const TileDoor& door : map.doors()) {
        if (!door.secret && (has_keys || door.lock == no_index)) continue;
        for_each_point(door.area(), [&](Point at) { open.set(at, false); });
    }
    open.set(from);
    return *bfs_distances(passable(open), from);
}

/// The tiles to which one of a map's ends can move and do no harm. They are floor on its own side of every lock, with
/// no thing or key, and in no room with a role of the game's.
inline BitGrid places_for_end(const TileMap& map, Point end) {
    const auto steps = steps_without_secrets(map, end, false);
    BitGrid places{map.size()};
    for_each_point(map.size(), [&](Point at) { places.set(at, map[at] == Tile::floor && steps.to(at)); });
    const auto leave_out = [&](Rect area) {
        for_each_point(area.clipped(Rect::at({}, map.size())), [&](Point at) { places.set(at, false); });
    };
    for (const Thing& thing : map.things()) leave_out(thing.area());
    for (const Lock& lock : map.locks()) places.set(map.position(lock.key), false);
    for (const TileRoom& room : map.rooms()) {
        if (room.role_name.empty() || room.contains(end)) continue;
        leave_out(room.area);
        for (const Rect annex : room.annexes) leave_out(annex);
    }
    places.set(end, map[end] == Tile::floor && map.is_open(end));
    return places;
}

/// Whether the tile is bare and has open floor on all eight sides, so that stairs there are in nobody's way.
inline bool suits_stairs(const TileMap& map, Point at) {
    bool suits = map.terrain_at(at) == no_terrain;
    for_each_point(Rect::at(at, {1, 1}).grown(1), [&](Point each) {
        suits = suits && map.contains(each) && map[each] == Tile::floor && map.is_open(each);
    });
    return suits;
}

struct Stairs {
    Point position;
    /// Whether they are as far from the start as `Floors` promises.
    bool is_far;
};

/// The places for one floor's goal, and how far each is from its start. It refers to the map.
class StairFinder {
public:
    StairFinder(const TileMap& map, Point start)
        : map_(map),
          steps_(steps_without_secrets(map, start, true)),
          places_(places_for_end(map, map.locks().empty() && steps_.to(map.start()) ? map.start() : map.goal())),
          start_room_(map.room_at(start)) {
        for_each_point(map.size(), [&](Point at) { longest_ = larger(longest_, walk_to(at)); });
        for_each_point(map.size(), [&](Point at) {
            can_leave_room_ = can_leave_room_ || (is_long(walk_to(at)) && !is_in_start_room(at));
        });
    }

    /// Stairs that arrive where the start of `lower` can go. Empty if the two maps share no such place.
    [[nodiscard]] std::optional<Stairs> down_to(const TileMap& lower) const {
        return best_shared(lower, places_for_end(lower, lower.start()));
    }

    /// The goal of a last floor, which has nothing below to match.
    [[nodiscard]] std::optional<Stairs> alone() const { return best_shared(map_, places_); }

private:
    /// 0 where the goal cannot go.
    [[nodiscard]] std::uint32_t walk_to(Point at) const { return places_[at] ? steps_.to(at).value_or(0) : 0; }
    [[nodiscard]] bool is_long(std::uint32_t walk) const { return walk > 0 && 3 * walk >= longest_; }
    [[nodiscard]] bool is_in_start_room(Point at) const {
        return start_room_ != no_index && map_.rooms()[start_room_].contains(at);
    }

    /// A far place before any other, and then the longest walk. The walk counts double for each of the two maps on
    /// which the tile suits stairs. Of equals, the first in reading order.
    [[nodiscard]] std::optional<Stairs> best_shared(const TileMap& lower, const BitGrid& arrivals) const {
        std::optional<Stairs> best;
        std::uint32_t best_score = 0;
        for_each_point(map_.size(), [&](Point at) {
            const std::uint32_t walk = walk_to(at);
            if (walk == 0 || !arrivals.contains(at) || !arrivals[at]) return;
            const bool is_far = is_long(walk) && !(can_leave_room_ && is_in_start_room(at));
            const bool had_far = best && best->is_far;
            if (had_far && (!is_far || 4 * walk <= best_score)) return;
            const std::uint32_t score = walk * (suits_stairs(map_, at) ? 2 : 1) * (suits_stairs(lower, at) ? 2 : 1);
            if (is_far == had_far && score <= best_score) return;
            best = {at, is_far};
            best_score = score;
        });
        return best;
    }

    const TileMap& map_;
    Distances<Rows> steps_;
    BitGrid places_;
    Index start_room_;
    std::uint32_t longest_ = 0;
    bool can_leave_room_ = false;  // Whether some long walk ends outside the start's room.
};

/// How an error about stairs ends.
inline std::string_view stairs_hint(const TileMap& upper) {
    return upper.locks().empty() ? "" : "; no end may cross a lock, so add the locks afterwards";
}

/// The start and boss roles go with the ends.
inline void move_ends(TileMap& map, Point start, Point goal) {
    map.set_ends(start, goal);
    for (TileRoom& room : map.rooms()) {
        if (room.role == Role::secret) continue;
        room.role = room.contains(goal) ? Role::boss : Role::normal;
        if (room.contains(start)) room.role = Role::start;
    }
}

inline void end_last_floor(TileMap& map, Point start) {
    const std::optional<Stairs> goal = StairFinder{map, start}.alone();
    move_ends(map, start, goal ? goal->position : start);
}

}  // namespace warren::detail
