// The shortest tunnels that join separate pieces of a grid into one.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/rng.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/graph/graph.hpp>
#include <warren/grid/grid.hpp>
#include <warren/grid/sparse_grid.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <utility>

namespace warren::detail {

/// In a grid of pieces' numbers: a cell that may be dug, and one of the rim, which may not.
inline constexpr Index rock = no_index;
inline constexpr Index bedrock = no_index - 1;

/// `rock` with a rim of `bedrock`.
inline Grid<Index> solid_rock(Size size) {
    Grid<Index> owners{size, bedrock};
    owners.fill(Rect::at({}, size).grown(-1), rock);
    return owners;
}

/// Mehlhorn's method: one search spreads from all the pieces at once, and where two fronts meet lies the shortest
/// tunnel between those two. A minimum spanning tree of these joins everything. O(cells + pieces log pieces) time.
class Bridges {
public:
    /// A tunnel may start from a piece's cell only where `can_leave(cell, side)`.
    template <std::predicate<Point, Direction> CanLeave>
    Bridges(Grid<Index> owners, Index pieces, Seed seed, CanLeave can_leave)
        : rows_(owners.size()),
          strides_{0U - static_cast<Index>(owners.size().width), 1, static_cast<Index>(owners.size().width), 0U - 1U},
          marks_(std::move(owners)),
          latest_(pieces, no_index),
          seed_(seed) {
        for (Index& each : marks_.cells()) each = blend(each < bedrock, each << piece_at, each);
        Vector<Index> front;
        Vector<Index> next;
        for (Index cell = 0; cell < rows_.count(); ++cell) {
            if (phase(mark(cell)) != 0) continue;
            unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
                if (mark(cell + strides_[side]) == mark(cell)) return;
                if (can_leave(rows_.place_of(cell), directions[side])) advance(cell, side, 0, next);
            });
        }
        for (std::uint32_t depth = 1; !next.empty(); ++depth) {
            front.swap(next);
            next.clear();
            for (const Index cell : front) {
                unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { advance(cell, side, depth, next); });
            }
        }
    }

    /// Calls `dig(cell, side)` for each step of the tree's tunnels, and with a chance of `loop_percent` for each other
    /// tunnel, from north to south. It stops when `dig` returns false.
    template <std::predicate<Point, Direction> Dig>
    void build(std::int32_t loop_percent, Dig dig) {
        for (const Index wall : choose(loop_percent)) {
            const Index first = wall / 4;
            if (!dig(rows_.place_of(first), directions[wall % 4])) return;
            for (Index cell : {first, first + strides_[wall % 4]}) {
                for (; phase(mark(cell)) != 0; cell += strides_[mark(cell) % 4]) {
                    if (!dig(rows_.place_of(cell), directions[mark(cell) % 4])) return;
                }
            }
        }
    }

private:
    /// Where the fronts of two pieces meet.
    struct Bridge {
        /// The length, and below it random bits that settle ties.
        std::uint64_t cost;
        /// Four times the cell, plus the side.
        Index wall;
        Passage pieces;
    };

    Vector<Index> choose(std::int32_t loop_percent) {
        std::sort(bridges_.begin(), bridges_.end(), [](const Bridge& a, const Bridge& b) {
            return a.cost != b.cost ? a.cost < b.cost : a.wall < b.wall;
        });
        DisjointSets joined{count_of(latest_)};
        Rng rng{seed_.child("loops")};
        Vector<Index> walls;
        for (const Bridge& bridge : bridges_) {
            if (joined.join(bridge.pieces.from, bridge.pieces.to) || rng.chance(loop_percent))
                walls.push_back(bridge.wall);
        }
        std::sort(walls.begin(), walls.end());
        return walls;
    }

    // A cell's mark is the nearest piece, then two bits of phase, then the side that leads back to the piece. The phase
    // is 0 inside a piece and runs 1, 2, 3, 1 outward, which is enough to compare the depths of neighbours.
    static constexpr unsigned piece_at = 4;
    static constexpr unsigned phase(Index marked) { return marked / 4 % 4; }
    static constexpr unsigned phase_beyond(std::uint32_t depth) { return depth % 3 + 1; }
    Index& mark(Index cell) { return marks_.cells()[cell]; }

    WARREN_INLINE void advance(Index cell, unsigned side, std::uint32_t depth, Vector<Index>& front) {
        const Index here = mark(cell);
        Index& there = mark(cell + strides_[side]);
        if (there == rock) {
            there = here >> piece_at << piece_at | phase_beyond(depth) * 4 | (side ^ 2U);
            front.push_back(cell + strides_[side]);
        } else if ((here ^ there) >> piece_at != 0 && there != bedrock) {
            // Of two neighbours the shallower makes the offer, or at equal depth the one to the north or west.
            if (phase(there) == phase_beyond(depth)) offer(cell, side, 2 * std::uint64_t{depth} + 1);
            if (phase(there) == phase(here) && (side == 1 || side == 2)) offer(cell, side, 2 * std::uint64_t{depth});
        }
    }

    /// Keeps the cheapest bridge between each two pieces.
    WARREN_NOINLINE void offer(Index cell, unsigned side, std::uint64_t length) {
        const Index a = larger(mark(cell), mark(cell + strides_[side])) >> piece_at;
        const Index b = smaller(mark(cell), mark(cell + strides_[side])) >> piece_at;
        const Index wall = cell * 4 + side;
        const Bridge bridge{length << 32U | seed_.draw(wall) >> 32U, wall, {a, b}};
        // Offers come in runs for one pair, so the last one of each piece saves most look-ups.
        Index& known = latest_[a];
        if (known == no_index || bridges_[known].pieces != bridge.pieces) {
            const Point pair = step_key(a, b);
            known = by_pair_.value_or(pair, count_of(bridges_));
            if (by_pair_.insert(pair, known)) bridges_.push_back(bridge);
        }
        if (bridge.cost < bridges_[known].cost) bridges_[known] = bridge;
    }

    Rows rows_;
    std::array<Index, 4> strides_;
    Grid<Index> marks_;
    Vector<Index> latest_;  // By piece: the bridge of its last offer.
    SparseGrid<Index> by_pair_;
    Vector<Bridge> bridges_;
    Seed seed_;
};

}  // namespace warren::detail
