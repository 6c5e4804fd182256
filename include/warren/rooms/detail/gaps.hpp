// Rooms in the gaps between others: those that close loops, and secret ones.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/rooms/detail/plots.hpp>
#include <warren/search/bfs.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace warren::detail {

/// The empty plots that touch several rooms, each once, best first. `rate(rooms)` is from 0, for a gap that will not
/// do, to 255; chance orders those that are rated alike.
template <class Rate>
class Gaps {
public:
    Gaps(Plots& plots, Rate rate, Rng& rng) : plots_(plots), rate_(rate), rng_(rng) {
        for (Index plot = 0; plot < plots_.plot_count(); ++plot) offer(plot);
    }

    /// Builds a room in the best gap. False if none is left.
    bool fill(Role role) {
        while (!heap_.empty()) {
            std::pop_heap(heap_.begin(), heap_.end());
            const auto plot = static_cast<Index>(heap_.back());
            heap_.pop_back();
            if (rating(plot) == 0) continue;
            plots_.build(plot, {}, role);
            for (const Direction side : directions) offer(plots_.beside(plot, side));
            return true;
        }
        return false;
    }

private:
    [[nodiscard]] Index rating(Index plot) const {
        if (plot == no_index || plots_[plot].room != no_index || plots_[plot].touches < 2) return 0;
        std::array<Index, 4> rooms{};
        std::size_t found = 0;
        for (const Direction side : directions) {
            const Index room = plots_.room_beside(plot, side);
            if (room == no_index) continue;
            if (std::count(rooms.data(), rooms.data() + found, room) > 0) return 0;
            rooms[found++] = room;
        }
        return rate_(std::span<const Index>(rooms.data(), found));
    }

    void offer(Index plot) {
        const std::uint64_t rated = rating(plot);
        if (rated == 0) return;
        heap_.push_back(rated << 56U | rng_.next() >> 40U << 32U | plot);
        std::push_heap(heap_.begin(), heap_.end());
    }

    Plots& plots_;
    Rate rate_;
    Rng& rng_;
    Buffer<std::uint64_t> heap_;  // The rating, then a random number, then the plot.
};

/// Prefers the gap that closes the longest loop. It spares the deepest room, and as many dead ends as are needed.
struct LoopRating {
    /// Longer loops than this are rated alike.
    static constexpr Index long_enough = 12;

    const Plots& plots;
    Index deepest;
    Index needed_ends;
    Index shortest_loop;

    Index operator()(std::span<const Index> rooms) const {
        if (rooms.size() != 2) return 0;
        Index a = rooms[0];
        Index b = rooms[1];
        const Index ends_lost = (plots.is_dead_end(a) ? 1U : 0U) + (plots.is_dead_end(b) ? 1U : 0U);
        if (a == deepest || b == deepest || plots.dead_ends() < needed_ends + ends_lost) return 0;
        Index length = 2;
        for (; a != b && length < long_enough; ++length) {
            Index& deeper = plots.depth(a) > plots.depth(b) ? a : b;
            deeper = plots.parent(deeper);
        }
        return length >= shortest_loop ? length : 0;
    }
};

/// Prefers a gap that touches no dead end, then one that touches more rooms. It must not touch the boss or another
/// secret room, nor shorten the way from the start to anywhere.
struct SecretRating {
    const Plots& plots;
    const DistancesOn<RoomMap>& steps;

    Index operator()(std::span<const Index> rooms) const {
        Index nearest = no_index;
        Index farthest = 0;
        Index rating = 12 + count_of(rooms);
        for (const Index room : rooms) {
            if (room == plots.map().boss_id() || plots.map().room(room).role == Role::secret) return 0;
            nearest = smaller(nearest, *steps.of(room));
            farthest = larger(farthest, *steps.of(room));
            rating -= plots.is_dead_end(room) ? 3U : 0U;
        }
        return farthest - nearest <= 2 ? rating : 0;
    }
};

}  // namespace warren::detail
