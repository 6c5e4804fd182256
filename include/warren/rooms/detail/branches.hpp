// Growing a tree of rooms toward a number of dead ends.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/rooms/detail/plots.hpp>
#include <warren/rooms/room_shape.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// The most rooms with one door among `rooms` cells that form a tree and touch only along its edges: a row of
/// crosses, where each four rooms add two. `rooms` is at least 2.
constexpr std::int32_t most_leaves(std::int32_t rooms) {
    return (rooms - 2) / 4 * 2 + 2 + larger((rooms - 2) % 4 - 1, 0);
}

inline constexpr std::array usual_large_shapes{
    RoomShape::wide, RoomShape::north_west_ell, RoomShape::tall, RoomShape::square, RoomShape::north_east_ell,
    RoomShape::wide, RoomShape::south_west_ell, RoomShape::tall, RoomShape::square, RoomShape::south_east_ell};

struct TreePlan {
    Index rooms = 1;
    /// The dead ends that it must have, and those that it aims for.
    Index needed_ends = 0;
    Index wished_ends = 0;
    /// Whether a room must lie two doors from room 0.
    bool needs_depth = true;
    /// Holds back fewer rooms than are sure to be enough, which reaches shapes that the sure way never does.
    bool gambles = false;
    std::int32_t large_percent = 0;
    Slice<const RoomShape> large_shapes;
};

/// A new room either lengthens a dead end, or branches from another room and so adds one. It is free to do either
/// while the rooms left are enough for the missing dead ends at two each. After that it branches, or else puts out a
/// cross. On open ground one of the two always fits north of the northmost row, so the dead ends are never missed.
class Branches {
public:
    Branches(Plots& plots, const TreePlan& plan, Rng& rng) : plots_(plots), plan_(plan), rng_(rng) {
        tips_.reserve(64);
        forks_.reserve(64);
        plots_.list_sites(0, forks_);
    }

    /// The rooms that are sure to be enough for that many more dead ends.
    static constexpr Index rooms_for(Index dead_ends) { return 2 * dead_ends + dead_ends % 2; }

    /// Adds a room, a cross, or a large room and the one after it. False when the tree is whole, or has no place left.
    bool grow() {
        const Index left = rooms_left();
        if (left == 0) return false;
        const Index missing = short_of(plan_.needed_ends);
        const Index spare = left - smaller(left, plan_.gambles && missing > 0 ? missing + 1 : rooms_for(missing));
        if (spare == 0 && (build_on(take_site(forks_)) || put_out_cross(smaller(missing + 1, 3U)))) return true;

        const bool must_deepen = plan_.needs_depth && left == 1 && plots_.depth(plots_.deepest()) < 2;
        const bool forks = !must_deepen && rng_.below(left) < short_of(plan_.wished_ends);
        Index site = forks ? take_site(forks_) : take_tip();
        if (site == no_index) site = forks ? take_tip() : take_site(forks_);
        if (site == no_index) return false;
        const bool is_large = spare >= 2 && plan_.large_percent > 0 && rng_.chance(plan_.large_percent);
        return (is_large && build_large_room(site)) || build_on(site);
    }

private:
    /// How often a dead end that is lengthened is the newest, which draws out long arms.
    static constexpr std::int32_t persistence_percent = 40;
    /// A random site is one of this many last in its pool, so that a huge floor grows where the cache is warm.
    static constexpr Index recent = 1024;

    [[nodiscard]] Index rooms_left() const { return plan_.rooms - plots_.room_count(); }
    [[nodiscard]] Index short_of(Index dead_ends) const { return dead_ends - smaller(dead_ends, plots_.dead_ends()); }

    /// Removes random plots from the pool until one `suits`, and returns it. A plot that does not suit never will.
    Index take(Buffer<Index>& pool, auto suits) {
        while (!pool.empty()) {
            const Index back = rng_.below(smaller(count_of(pool), recent));
            const Index plot = std::exchange(pool[pool.size() - 1 - back], pool.back());
            pool.pop_back();
            if (plots_[plot].is_site() && suits(plots_[plot])) return plot;
        }
        return no_index;
    }

    Index take_site(Buffer<Index>& pool) {
        return take(pool, [](const auto& /*plot*/) { return true; });
    }

    Index take_tip() {
        if (newest_sites_ > 0 && rng_.chance(persistence_percent)) {
            return tips_[count_of(tips_) - 1 - rng_.below(newest_sites_)];
        }
        newest_sites_ = 0;
        return take(tips_, [&](const auto& plot) { return plots_.is_dead_end(plot.host); });
    }

    bool build_on(Index site, Slice<const Point> annexes = {}) {
        if (site == no_index) return false;
        const Index host = plots_[site].host;
        const bool was_dead_end = plots_.is_dead_end(host);
        const Index room = plots_.build(site, annexes);
        if (was_dead_end) plots_.list_sites(host, forks_);
        const Index older = count_of(tips_);
        plots_.list_sites(room, tips_);
        newest_sites_ = count_of(tips_) - older;
        return true;
    }

    void build_around_newest(Index rooms) {
        around_.clear();
        plots_.list_sites(plots_.room_count() - 1, around_);
        for (; rooms > 0; --rooms) build_on(take_site(around_));
    }

    /// Adds a room with that many dead ends on it.
    bool put_out_cross(Index arms) {
        if (arms >= rooms_left()) return false;
        for (; offered_ < plots_.plot_count(); ++offered_) crosses_.push_back(offered_);
        const bool fits = build_on(take(crosses_, [&](const auto& plot) {
            Index open = 0;
            for (const Direction side : directions) open += plots_.is_untouched(plot.position + side) ? 1U : 0U;
            return open >= arms;
        }));
        if (fits) build_around_newest(arms);
        return fits;
    }

    /// Tries each shape with each of its cells on the site. The room after it keeps it from being a dead end.
    bool build_large_room(Index site) {
        const Index shapes = count_of(plan_.large_shapes);
        const Index first_way = rng_.below(shapes * 4);
        for (Index way = 0; way < shapes * 4; ++way) {
            const RoomShape shape = plan_.large_shapes[(first_way / 4 + way / 4) % shapes];
            const Point entry = box_cell((first_way + way) % 4);
            const Point origin = plots_[site].position - entry;
            if (!covers(shape, entry)) continue;
            std::array<Point, 3> cells;
            std::size_t count = 0;
            for_each_point(Size{2, 2}, [&](Point cell) {
                if (cell != entry && covers(shape, cell)) cells[count++] = origin + cell;
            });
            if (!has_space(Slice<const Point>(cells.data(), count), Rect::at(origin, size_of(shape)))) continue;
            build_on(site, Slice<const Point>(cells.data(), count));
            build_around_newest(1);
            return true;
        }
        return false;
    }

    /// Whether the annexes would touch no other room, and leave a site outside their box.
    [[nodiscard]] bool has_space(Slice<const Point> annexes, Rect box) const {
        bool has_exit = false;
        for (const Point annex : annexes) {
            if (!plots_.is_untouched(annex)) return false;
            for (const Direction side : directions) {
                has_exit = has_exit || (!box.contains(annex + side) && plots_.is_untouched(annex + side));
            }
        }
        return has_exit;
    }

    Plots& plots_;
    const TreePlan& plan_;
    Rng& rng_;
    Buffer<Index> tips_;     // Sites beside dead ends.
    Buffer<Index> forks_;    // Sites beside other rooms.
    Buffer<Index> crosses_;  // Sites that may have room for a cross, of the first `offered_` plots.
    Buffer<Index> around_;
    Index newest_sites_ = 0;  // The last of `tips_` that lie beside the newest room.
    Index offered_ = 0;
};

}  // namespace warren::detail
