// What it takes to keep every way open when a lake floods some floor.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/search/bfs.hpp>
#include <warren/search/label_regions.hpp>

#include <algorithm>
#include <cstdint>

namespace warren::detail {

/// It looks only at a window round the lake. Tiles that were joined inside the window stay so, and bridges lie only
/// where floor was. So no route is cut and none is made, whatever locks the map has, and the time follows the lake.
class Crossings {
public:
    /// `floor` is the open floor without the lake, and `kept` the tiles that it must not cover.
    Crossings(const BitGrid& floor, const BitGrid& kept, Slice<const Point> lake)
        : window_(window_round(lake, floor.size())), rows_(window_.size()), trails_(rows_.count(), Trail{}) {
        BitGrid land{window_.size()};
        for_each_point(window_.size(), [&](Point at) { land.set(at, floor[at + window_.origin()]); });
        for (const Point tile : lake) {
            trails_[rows_.index_of(tile - window_.origin())].can_bridge = floor[tile];
            land.set(tile - window_.origin(), false);
        }
        const Regions banks = *label_regions(land);
        if (banks.count() > 1) join_banks(survey(banks, kept), banks.count());
    }

    /// Scraps of floor that the lake cuts off, and that are too small to be worth a bridge.
    [[nodiscard]] Slice<const Point> scraps() const { return scraps_; }
    /// The tiles of the lake that have to be bridge.
    [[nodiscard]] Slice<const Point> bridges() const { return bridges_; }

private:
    static constexpr std::int32_t margin = 3;
    static constexpr std::int32_t largest_scrap = 8;

    /// A tile's shortest way to a bank.
    struct Trail {
        Index bank = no_index;
        Index foot = no_index;  // The bank's tile at its end.
        Index before = no_index;
        Index length = 0;
        bool can_bridge = false;
    };

    /// Where the trails from two banks meet.
    struct Meeting {
        Index cost;
        Passage tiles;

        friend constexpr auto operator<=>(const Meeting&, const Meeting&) = default;
    };

    static Rect window_round(Slice<const Point> lake, Size map) {
        Rect bounds;
        for (const Point tile : lake) bounds = bounds.united(Rect::at(tile, {1, 1}));
        return bounds.grown(margin).clipped(Rect::at({}, map));
    }

    template <CallableWith<Index> Visit>
    void for_each_beside(Index tile, Visit&& visit) const {
        const Point at = rows_.place_of(tile);
        for (const Direction side : directions) {
            if (rows_.size().contains(at + side)) visit(rows_.index_of(at + side));
        }
    }

    /// Lists the scraps, and returns the tiles of the other banks that lie at the water's edge.
    Vector<Index> survey(const Regions& banks, const BitGrid& kept) {
        const Rect inside = Rect::at({}, window_.size()).grown(-1);
        Buffer<bool> is_scrap(banks.count(), false);
        Buffer<bool> is_wet(banks.count(), false);
        for (Index bank = 0; bank < banks.count(); ++bank) {
            is_scrap[bank] = banks[bank].count <= largest_scrap && inside.contains(banks[bank].bounds);
        }
        Vector<Index> edge;
        for (Index tile = 0; tile < rows_.count(); ++tile) {
            if (!trails_[tile].can_bridge) continue;
            for_each_beside(tile, [&](Index next) {
                if (trails_[next].can_bridge || trails_[next].bank != no_index) return;
                const Index bank = banks.label(rows_.place_of(next));
                if (bank == no_index) return;
                is_wet[bank] = true;
                trails_[next] = {.bank = bank, .foot = next};
                edge.push_back(next);
            });
        }
        const auto for_each_scrap_tile = [&](auto visit) {
            banks.for_each_run([&](Rect run, Index bank) {
                if (!is_scrap[bank] || !is_wet[bank]) return;
                for_each_point(run, [&](Point at) { visit(at + window_.origin(), bank); });
            });
        };
        for_each_scrap_tile([&](Point at, Index bank) { is_scrap[bank] = is_scrap[bank] && !kept[at]; });
        for_each_scrap_tile([&](Point at, Index /*bank*/) {
            scraps_.push_back(at);
            trails_[rows_.index_of(at - window_.origin())] = {.can_bridge = true};
        });
        std::erase_if(edge, [&](Index tile) { return trails_[tile].can_bridge; });
        return edge;
    }

    /// Spreads from all banks at once, and bridges the cheapest meetings that join two sets of them.
    void join_banks(Slice<const Index> edge, Index bank_count) {
        Buffer<Meeting> meetings;
        spread_from(edge, [&](Index tile, auto reach) {
            const Trail here = trails_[tile];
            for_each_beside(tile, [&](Index next) {
                Trail& there = trails_[next];
                if (there.bank == no_index && there.can_bridge) {
                    there = {here.bank, here.foot, tile, here.length + 1, true};
                    reach(next);
                } else if (there.bank != no_index && there.bank != here.bank) {
                    meetings.push_back({cost_of(here, there), {tile, next}});
                }
            });
            return true;
        });
        std::sort(meetings.begin(), meetings.end());
        DisjointSets joined{bank_count};
        for (const Meeting& meeting : meetings) {
            if (!joined.join(trails_[meeting.tiles.from].bank, trails_[meeting.tiles.to].bank)) continue;
            build_back_from(meeting.tiles.from);
            build_back_from(meeting.tiles.to);
        }
    }

    /// A straight bridge is worth a few more tiles than a bent one.
    [[nodiscard]] Index cost_of(const Trail& a, const Trail& b) const {
        constexpr Index bend = 3;
        const Point span = rows_.place_of(a.foot) - rows_.place_of(b.foot);
        return a.length + b.length + (span.x != 0 && span.y != 0 ? bend : 0);
    }

    void build_back_from(Index tile) {
        for (; trails_[tile].can_bridge; tile = trails_[tile].before) {
            trails_[tile].can_bridge = false;
            bridges_.push_back(rows_.place_of(tile) + window_.origin());
        }
    }

    Rect window_;
    Rows rows_;
    Buffer<Trail> trails_;  // By tile of the window.
    Vector<Point> scraps_;
    Vector<Point> bridges_;
};

}  // namespace warren::detail
