// Placing the locks of a tile map.
#pragma once

#include <warren/place/detail/cut_locks.hpp>
#include <warren/tiles/detail/door_graph.hpp>
#include <warren/tiles/detail/gates.hpp>
#include <warren/tiles/detail/side_rooms.hpp>
#include <warren/tiles/detail/tile_keys.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace warren::detail {

/// It tries everything on a layout, which is the map's tiles and doors alone, with wall wherever they are blocked.
/// Every gate is built there, and only those that get a lock in the map. The map is consistent, with its ends on open
/// floor.
class TileLocksmith {
public:
    TileLocksmith(TileMap& map, const LockOptions& options, Seed seed)
        : map_(map),
          options_(options),
          seed_(seed),
          count_(static_cast<Index>(options.count)),
          layout_(layout_of(map)),
          graph_(layout_) {}

    /// The locks have their keys and their doors name them, but the doors are yet to be linked. An error comes before
    /// the map is changed.
    Result<Vector<Lock>> run() {
        if (zones_of(graph_, ends().from, {}, 0, graph_)[ends().to] == no_index) {
            return invalid_map("locks: the goal at ", map_.goal(),
                               " cannot be reached from the start, secret doors aside");
        }
        WARREN_TRY(lock_side_rooms());
        try_gates();
        WARREN_TRY(require_locks_fit(count_, most_locks_));
        locks_.resize(count_ + static_cast<Index>(options_.side_count));
        WARREN_TRY(lock_main_route());
        build();
        hide_other_keys();
        return std::move(locks_);
    }

private:
    static TileMap layout_of(const TileMap& map) {
        TileMap layout{Grid<Tile>{map.size()}};
        std::copy(map.tiles().begin(), map.tiles().end(), layout.tiles().begin());
        if (map.has_obstacles()) {
            for_each_set_point(*to_bits(map.obstacles()), [&](Point at) { layout[at] = Tile::wall; });
        }
        layout.doors() = map.doors();
        layout.set_ends(map.start(), map.goal());
        return layout;
    }

    [[nodiscard]] Passage ends() const {
        return {graph_.pieces().label(map_.start()), graph_.pieces().label(map_.goal())};
    }

    /// It also unlocks all other doors.
    Result<void> lock_side_rooms() {
        const Result<Vector<TileDoor>> doors = choose_side_doors(map_, options_, seed_);
        WARREN_TRY(doors);
        SparseGrid<Index> lock_at;
        for (Index side = 0; side < doors->size(); ++side) {
            const TileDoor& door = (*doors)[side];
            lock_at.insert(door.position, count_ + side);
            if (layout_[door.position] == Tile::door) continue;
            layout_.fill(door.area(), Tile::door);
            layout_.doors().push_back(door);
        }
        for (TileDoor& door : layout_.doors()) door.lock = lock_at.value_or(door.position, no_index);
        if (layout_.doors().size() > map_.doors().size()) graph_ = DoorGraph{layout_};
        return {};
    }

    /// Whether the doors leave the locks a choice of places, so that none has to stand right by the start.
    bool has_doors_to_spare() {
        most_locks_ = Stages{graph_, ends(), graph_}.last();
        return count_ == 0 || most_locks_ > 2 * count_;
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
            layout_.doors().reserve(bare.doors().size() + gates_.size());
            for (const Gate& gate : gates_) gate.build(layout_);
            graph_ = DoorGraph{layout_};
            if (has_doors_to_spare()) return;
        }
    }

    /// Locks doors of the layout, and hides the keys for which it has a good place.
    Result<void> lock_main_route() {
        BitGrid places = vacant_floor(map_);
        clear_doorways(places, layout_);
        const TileKeys keys{layout_, graph_, allowed_for_keys(std::move(places), map_, options_)};
        if (!wants_keys_in_the_open(map_, options_)) {
            WARREN_TRY(cut(keys.hideouts()));
            hide_keys([&](KeyHider& hider, const Buffer<Index>& zones) { keys.offer_corners(hider, zones); });
            return {};
        }
        const auto open =
            keys.open_places(map_, options_.key_marker, allowed_for_keys(floor_bits(map_), map_, options_));
        WARREN_TRY(cut(keys.hideouts(open, find_zones(0))));
        hide_keys([&](KeyHider& hider, const Buffer<Index>& zones) { keys.offer(open, hider, zones); });
        return {};
    }

    Result<void> cut(const Buffer<Hideout>& hideouts) {
        const auto hideout_of = [&](Index node) { return hideouts[node]; };
        const Result<Vector<Lock>> cuts = cut_locks(graph_, ends(), graph_, count_, hideout_of, seed_);
        WARREN_TRY(cuts);
        for (Index lock = 0; lock < count_; ++lock) {
            for (const Passage step : (*cuts)[lock].passages) layout_.doors()[graph_.door_of(step.to)].lock = lock;
        }
        return {};
    }

    /// With the layout's doors as they are locked now, and the first `main_count` locks opened in turn.
    Buffer<Index> find_zones(Index main_count) {
        put_passages_on_graph(locks_, layout_.doors(), graph_);
        return zones_of(graph_, ends().from, locks_, main_count, graph_);
    }

    template <CallableWith<KeyHider&, const Buffer<Index>&> OfferPlaces>
    void hide_keys(const OfferPlaces& offer_places) {
        const Buffer<Index> zones = find_zones(count_);
        KeyHider hider{locks_, zones, count_, seed_};
        offer_places(hider, zones);
        hider.hide(locks_);
    }

    /// The layout's doors are the map's own, then those in the arches of side rooms, then the gates.
    void build() {
        const Index old_doors = count_of(map_.doors());
        const Index first_gate = count_of(layout_.doors()) - count_of(gates_);
        for (Index number = 0; number < layout_.doors().size(); ++number) {
            const TileDoor& door = layout_.doors()[number];
            if (number < old_doors) {
                map_.doors()[number].lock = door.lock;
            } else if (door.lock != no_index) {
                if (number >= first_gate) map_.fill(gates_[number - first_gate].line, Tile::wall);
                map_.fill(door.area(), Tile::door);
                map_.doors().push_back(door);
            }
        }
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
    Index most_locks_ = 0;  // That the layout has doors for.
    TileMap layout_;
    DoorGraph graph_;  // Of the layout.
    Buffer<Gate> gates_;
    Vector<Lock> locks_;  // Their passages are on the graph, and their keys on tiles.
};

}  // namespace warren::detail
