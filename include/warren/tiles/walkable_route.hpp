// The route that a player can walk across a tile map: each key before its lock.
#pragma once

#include <warren/place/walkable_route.hpp>
#include <warren/tiles/tile_map.hpp>

#include <cstdint>

namespace warren {
namespace detail {

/// A locked door's tiles count as wall until the player has the key.
class TileWays {
public:
    TileWays(const TileMap& map, RouteOptions options) : map_(map), options_(options) {
        for (const TileDoor& door : map.doors()) {
            const Index lock = door.lock < map.locks().size() ? door.lock : no_index;
            if (lock == no_index && !door.secret) continue;
            for_each_point(door.area().clipped(Rect::at({}, map.size())), [&](Point at) {
                barriers_.insert(at, {lock, door.secret});
            });
        }
    }

    /// Whether no door is locked or secret.
    [[nodiscard]] bool is_plain() const { return barriers_.empty(); }
    [[nodiscard]] Index lock_on(Index /*from*/, Index to) const { return barrier_at(to).lock; }
    [[nodiscard]] bool is_secret(Index tile) const { return barrier_at(tile).is_secret; }

    template <CallableWith<Index, bool> Visit>
    void for_each_move(Index tile, const KeyRing& held, Visit&& visit) const {
        const Point here = map_.position(tile);
        const bool has_diagonals = options_.neighbours == Neighbours::eight;
        unsigned open = 0;
        for (unsigned move = 0; move < move_offsets.size(); move += has_diagonals ? 1 : 2) {
            open |= unsigned{can_enter(here + move_offsets[move], held)} << move;
        }
        for_each_bit(options_.cut_corners ? open : EightWay::legal(open), [&](unsigned move) {
            visit(map_.numbering().index_of(here + move_offsets[move]), move % 2 == 1);
        });
    }

private:
    struct Barrier {
        Index lock = no_index;
        bool is_secret = false;
    };

    [[nodiscard]] Barrier barrier_at(Index tile) const {
        return map_.tiles()[tile] == Tile::door ? barriers_.value_or(map_.position(tile), {}) : Barrier{};
    }

    [[nodiscard]] bool can_enter(Point at, const KeyRing& held) const {
        if (!map_.contains(at) || !map_.is_open(at)) return false;
        const Index lock = barrier_at(map_.numbering().index_of(at)).lock;
        return lock == no_index || held[lock];
    }

    const TileMap& map_;
    RouteOptions options_;
    SparseGrid<Barrier> barriers_;
};

}  // namespace detail

/// As for any graph, with the map's own locks and secret doors, and the moves of `a_star`. On a map that has neither,
/// it is `a_star`.
template <Observer Watcher = NoObserver>
[[nodiscard]] Result<Route<Point>> walkable_route(const TileMap& map, Point start, Point goal,
                                                  RouteOptions options = {}, Watcher&& observer = {}) {
    const detail::TileWays ways{map, options};
    if (ways.is_plain()) return a_star(map, start, goal, options, observer);
    const Result<Passage> ends = detail::require_ends(map, start, goal);
    WARREN_TRY(ends);
    WARREN_TRY(detail::require_keys_on_map(map, map.locks()));
    return detail::KeyTour{map, ways, map.locks(), *ends}.route(observer);
}

/// From the map's start to its goal.
WARREN_LAZY [[nodiscard]] Result<Route<Point>> walkable_route(const TileMap& map, RouteOptions options = {}) {
    return walkable_route(map, map.start(), map.goal(), options);
}

}  // namespace warren
