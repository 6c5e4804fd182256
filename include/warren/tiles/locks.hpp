// Locks and keys in a tile map.
#pragma once

#include <warren/place/locks.hpp>
#include <warren/tiles/detail/door_graph.hpp>
#include <warren/tiles/detail/gates.hpp>
#include <warren/tiles/detail/side_rooms.hpp>
#include <warren/tiles/detail/tile_keys.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/validate.hpp>
#include <warren/tiles/walkable_route.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace warren {
namespace detail {

/// Every gate is built in a trial layout, and only those that get a lock in the map. It works on the map in place, so
/// give it a copy, with its doors linked and its ends on open floor.
class TileLocksmith {
public:
    TileLocksmith(TileMap& map, const LockOptions& options, Seed seed)
        : map_(map),
          options_(options),
          seed_(seed),
          count_(static_cast<Index>(options.count)),
          layout_(layout_of(map)),
          graph_(layout_) {}

    /// Whether the goal can be reached without a secret door.
    [[nodiscard]] bool can_be_won() const {
        return zones_of(graph_, ends().from, {}, 0, graph_)[ends().to] != no_index;
    }

    /// The locks have their keys, and their doors name them.
    Result<Vector<Lock>> run() {
        try_gates();
        WARREN_TRY(lock_doors());
        for (Index door = 0; door < map_.doors().size(); ++door) map_.doors()[door].lock = layout_.doors()[door].lock;
        const Index first_gate = count_of(map_.doors());
        for (Index gate = 0; gate < gates_.size(); ++gate) {
            const Index lock = layout_.doors()[first_gate + gate].lock;
            if (lock != no_index) gates_[gate].build(map_, lock);
        }
        hide_other_keys();
        return std::move(locks_);
    }

private:
    /// The map's tiles, doors and ends alone, with wall wherever it is blocked.
    static TileMap layout_of(const TileMap& map) {
        TileMap layout{Grid<Tile>{map.size()}};
        std::copy(map.tiles().begin(), map.tiles().end(), layout.tiles().begin());
        if (map.has_obstacles())
            for_each_set_point(*to_bits(map.obstacles()), [&](Point at) { layout[at] = Tile::wall; });
        layout.doors() = map.doors();
        layout.set_ends(map.start(), map.goal());
        return layout;
    }

    [[nodiscard]] Passage ends() const {
        return {graph_.pieces().label(map_.start()), graph_.pieces().label(map_.goal())};
    }

    /// Whether the doors leave the locks a choice of places, so that none has to stand right by the start.
    [[nodiscard]] bool has_doors_to_spare() const {
        return count_ == 0 || Stages{graph_, ends(), graph_}.last() > 2 * count_;
    }

    /// Builds gates in the layout, as narrow as will leave doors to spare.
    void try_gates() {
        struct Round {
            std::int32_t widest;
            std::int32_t spacing;
        };
        if (has_doors_to_spare()) return;
        const TileMap bare = layout_;
        GateFinder finder{map_, bare};
        for (const Round round : {Round{8, 4}, Round{16, 3}, Round{max_cells, 2}, Round{max_cells, 1}}) {
            gates_ = finder.choose(round.widest, round.spacing);
            layout_ = bare;
            for (const Gate& gate : gates_) gate.build(layout_, no_index);
            graph_ = DoorGraph{layout_};
            if (has_doors_to_spare()) return;
        }
    }

    /// Locks doors of the layout, and hides the keys for which it has a good place.
    Result<void> lock_doors() {
        BitGrid places = vacant_floor(map_);
        for (const Gate& gate : gates_) {
            clear_bits(places, gate.line);
            for (const Direction side : directions) places.set(gate.door + side, false);
        }
        const TileKeys keys{layout_, graph_, allowed_for_keys(std::move(places), map_, options_)};
        const Buffer<Hideout> hideouts = keys.hideouts();
        const auto hideout_of = [&](Index node) { return hideouts[node]; };
        const Result<Vector<Lock>> cuts = cut_locks(graph_, ends(), graph_, count_, hideout_of, seed_);
        WARREN_TRY(cuts);
        for (Index lock = 0; lock < count_; ++lock) {
            for (const Passage step : (*cuts)[lock].passages) layout_.doors()[graph_.door_of(step.to)].lock = lock;
        }
        locks_.resize(count_ + static_cast<Index>(options_.side_count));
        if (wants_keys_in_the_open(map_, options_)) {
            hide_keys([&](KeyHider& hider, const Buffer<Index>& zones) {
                keys.offer_open_places(hider, zones, map_, options_.key_marker,
                                       allowed_for_keys(floor_bits(map_), map_, options_));
            });
        } else {
            hide_keys([&](KeyHider& hider, const Buffer<Index>& zones) { keys.offer_corners(hider, zones); });
        }
        return {};
    }

    template <std::invocable<KeyHider&, const Buffer<Index>&> OfferPlaces>
    void hide_keys(const OfferPlaces& offer_places) {
        put_passages_on_graph(locks_, layout_.doors(), graph_);
        const Buffer<Index> zones = zones_of(graph_, ends().from, locks_, count_, graph_);
        KeyHider hider{locks_, zones, count_, seed_};
        offer_places(hider, zones);
        hider.hide(locks_);
    }

    /// A key with no place yet takes any vacant floor of the finished map, then any open floor, and last the start.
    void hide_other_keys() {
        const auto has_key = [](const Lock& lock) { return lock.key != no_index; };
        for (const auto floor_of : {vacant_floor, open_floor}) {
            if (std::all_of(locks_.begin(), locks_.end(), has_key)) return;
            layout_ = layout_of(map_);
            graph_ = DoorGraph{layout_};
            BitGrid places = allowed_for_keys(floor_of(map_), map_, options_);
            for (const Lock& lock : locks_) {
                if (has_key(lock)) places.set(map_.position(lock.key), false);
            }
            const TileKeys keys{layout_, graph_, std::move(places)};
            hide_keys([&](KeyHider& hider, const Buffer<Index>& zones) { keys.offer_corners(hider, zones); });
        }
        leave_other_keys_at(locks_, map_.numbering().index_of(map_.start()));
    }

    TileMap& map_;
    const LockOptions& options_;
    Seed seed_;
    Index count_;
    TileMap layout_;
    DoorGraph graph_;  // Of the layout.
    Vector<Gate> gates_;
    Vector<Lock> locks_;  // Their passages are on the graph, and their keys on tiles.
};

}  // namespace detail

/// Replaces the map's locks with those of `place_locks`, between its start and goal. An error leaves it as it was.
/// O(tiles) time, and about 8 bytes a tile.
///
/// It locks the doors that the map has, if every route passes more than two for each lock. Otherwise, as in a cave, it
/// walls narrow places outside the rooms up to one tile and puts the locked doors there; all other floor stays
/// connected as before, and these doors stay if the locks are replaced. No key lies behind a secret door or a side
/// lock, and none on terrain, on a thing or before a door where there is other floor.
inline Result<void> add_locks(TileMap& map, const LockOptions& options, Seed seed) {
    WARREN_TRY(detail::require_lock_options(options, detail::count_of(map.rooms())));
    WARREN_TRY(detail::require_open_ends(map));
    TileMap locked = map;
    locked.set_locks({});
    for (TileDoor& door : locked.doors()) door.lock = no_index;
    WARREN_TRY(link_doors(locked));
    const std::size_t old_doors = locked.doors().size();
    WARREN_TRY(detail::lock_side_rooms(locked, options, seed));

    detail::TileLocksmith smith{locked, options, seed};
    if (!smith.can_be_won()) {
        return detail::invalid_map("locks: the goal at ", map.goal(),
                                   " cannot be reached from the start, secret doors aside");
    }
    Result<Vector<Lock>> locks = smith.run();
    WARREN_TRY(locks);
    locked.set_locks(std::move(*locks));
    if (locked.doors().size() > old_doors) {
        WARREN_TRY(link_doors(locked));
    } else {
        detail::gather_passages(locked);
    }
    map = std::move(locked);
    return {};
}

}  // namespace warren
