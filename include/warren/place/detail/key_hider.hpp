// Giving each key the best place that a player reaches in time.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/seed.hpp>
#include <warren/place/detail/cut_locks.hpp>
#include <warren/place/detail/locked_walk.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// By node, its zone: how many of the first `main_count` locks stand before it. `no_index` for a node that lies behind
/// a secret or any other lock.
template <Graph Map, LockSites Sites>
Buffer<Index> zones_of(const Map& map, Index start, Slice<const Lock> locks, Index main_count, const Sites& sites) {
    Buffer<Index> zones(node_count(map), no_index);
    LockedWalk<Map, Sites> walk{map, start, locks, sites};
    for (Index zone = 0; zone <= main_count; ++zone) {
        if (zone > 0) walk.open(zone - 1);
        walk.explore([&](Index node) { zones[node] = zone; });
    }
    return zones;
}

/// A place for a key. The greater is the better, and no two are equal.
struct KeySpot {
    /// Which kind of place it is, where there are several.
    std::uint8_t merit;
    bool is_off_route;
    Index zone;
    bool is_tip;
    std::uint64_t remoteness;
    Index node;

    friend constexpr auto operator<=>(const KeySpot&, const KeySpot&) = default;
};

/// Hears of places in any order, and keeps only as many in each zone as there are keys that could lie there.
class KeyHider {
public:
    /// A key may lie in the zone in which its lock stands, or in an earlier one.
    KeyHider(Slice<const Lock> locks, const Buffer<Index>& zones, Index main_count, Seed seed)
        : luck_(seed.child("keys")), zones_(std::size_t{main_count} + 1) {
        for (Index lock = 0; lock < locks.size(); ++lock) {
            if (locks[lock].key != no_index) continue;
            Index zone = smaller(lock, main_count);
            for (const Passage step : locks[lock].passages) {
                if (lock >= main_count) zone = smaller(zone, zones[step.from]);
            }
            zones_[zone].locks.push_back(lock);
        }
        Index later = 0;
        for (Index zone = count_of(zones_); zone-- > 0;) {
            later += count_of(zones_[zone].locks);
            zones_[zone].most = later;
        }
    }

    /// Whether any key could lie in that zone, which may be `no_index`.
    [[nodiscard]] bool has_keys_for(Index zone) const { return zone != no_index && zones_[zone].most > 0; }

    /// As the tip of a branch, with its distance from the route multiplied by 1 to 2 at random.
    [[nodiscard]] KeySpot rate(Index node, Index zone, Index detour) const {
        const std::uint64_t luck = 256 + (luck_.draw(node) >> 56U);
        return {0, detour > 0, zone, true, (detour + 1) * luck, node};
    }

    /// The spot's zone `has_keys_for`.
    void offer(const KeySpot& spot) {
        if (!wants(spot)) return;
        Buffer<KeySpot>& best = zones_[spot.zone].best;
        best.push_back(spot);
        std::push_heap(best.begin(), best.end(), is_greater);
        if (best.size() <= zones_[spot.zone].most) return;
        std::pop_heap(best.begin(), best.end(), is_greater);
        best.pop_back();
    }

    /// Offers a node, which is a tip unless `leads_on(neighbour)` holds for one that is farther from the route. Few
    /// nodes get as far as that look at their neighbours.
    template <Graph Map, TestOf<Index> LeadsOn>
    void offer_node(const Map& map, const RouteDetours<Map>& detours, Index node, Index zone, const LeadsOn& leads_on) {
        const Index detour = detours.of(node);
        KeySpot spot = rate(node, zone, detour);
        if (!wants(spot)) return;
        map.for_each_neighbour(node, [&](Index next) { spot.is_tip &= detours.of(next) <= detour || !leads_on(next); });
        offer(spot);
    }

    /// Gives a place of its own to each lock that has no key yet, as far as the places go round.
    void hide(Slice<Lock> locks) const {
        Buffer<KeySpot> spare;  // A heap of those that no key took yet, the best on top.
        for (const Zone& zone : zones_) {
            for (const KeySpot& spot : zone.best) {
                spare.push_back(spot);
                std::push_heap(spare.begin(), spare.end());
            }
            for (const Index lock : zone.locks) {
                if (spare.empty()) break;
                locks[lock].key = spare.front().node;
                std::pop_heap(spare.begin(), spare.end());
                spare.pop_back();
            }
        }
    }

private:
    struct Zone {
        Vector<Index> locks;   // Those that stand in it.
        Index most = 0;        // Those, and all later ones.
        Buffer<KeySpot> best;  // A heap, the worst on top.
    };

    [[nodiscard]] bool wants(const KeySpot& spot) const {
        const Zone& zone = zones_[spot.zone];
        return zone.best.size() < zone.most || zone.best.front() < spot;
    }

    Seed luck_;
    Buffer<Zone> zones_;
};

inline void leave_other_keys_at(Slice<Lock> locks, Index start) {
    for (Lock& lock : locks) lock.key = lock.key == no_index ? start : lock.key;
}

}  // namespace warren::detail
