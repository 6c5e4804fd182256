// The shortest tunnels that join separate pieces of a grid into one.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/rng.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/grid/grid.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/search/detail/strides.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// In a grid of pieces' numbers: a cell that may be dug, and one of the rim, which may not.
inline constexpr Index rock = no_index;
inline constexpr Index bedrock = no_index - 1;

/// `rock` with a rim of `bedrock`.
inline Grid<Index> solid_rock(Size size) {
    Grid<Index> owners{size, rock};
    for (const Rect rim : {Rect{0, 0, size.width, 1}, Rect{0, size.height - 1, size.width, 1},
                           Rect{0, 0, 1, size.height}, Rect{size.width - 1, 0, 1, size.height}}) {
        owners.fill(rim, bedrock);
    }
    return owners;
}

/// Mehlhorn's method: one search spreads from all the pieces at once, and where two fronts meet lies the shortest
/// tunnel between those two. A minimum spanning tree of these joins everything. O(cells + pieces log pieces) time.
///
/// The search marks each cell of rock that it reaches, in place of its owner:
///
///     bits 31, 30    the side that leads back to the nearest piece
///     bits 29, 28    the phase: 0 in a piece, then 1, 2, 3, 1 outward, which is enough to compare neighbours' depths
///     bits 27 to 0   the nearest piece
class Bridges {
public:
    /// A tunnel may start from a piece's cell only where `can_leave(cell, side)`.
    template <TestOf<Point, Direction> CanLeave>
    Bridges(Grid<Index> owners, Index pieces, Seed seed, CanLeave can_leave)
        : rows_(owners.size()),
          strides_(owners.size().width),
          marks_(std::move(owners)),
          met_(pieces),
          latest_(pieces, no_index),
          seed_(seed) {
        const Vector<Index> shore = shore_cells();
        first_ring_ = Buffer<Index>(4 * shore.size());
        Index reached = 0;
        for (const Index cell : shore) {
            const Point at = rows_.place_of(cell);
            const unsigned claimed = sides_where([&](auto side) WARREN_INLINE_LAMBDA {
                return can_leave(at, directions[side]) && advance(cell, side, 0);
            });
            reached += strides_.list(cell, claimed, first_ring_.data() + reached);
        }
        first_ring_.resize(reached);
    }

    /// Calls `dig(cell, side)` for each step of the tree's tunnels, and with a chance of `loop_percent` for each other
    /// tunnel, from north to south. It stops when `dig` returns false.
    template <TestOf<Point, Direction> Dig>
    void build(std::int32_t loop_percent, Dig dig) {
        search(loop_percent > 0);
        for (const Index wall : choose(loop_percent)) {
            const Index first = wall / 4;
            if (!dig(rows_.place_of(first), directions[wall % 4])) return;
            for (Index cell : {first, strides_.beside(first, wall % 4)}) {
                for (; phase(mark(cell)) != 0; cell = strides_.beside(cell, way_back(mark(cell)))) {
                    if (!dig(rows_.place_of(cell), directions[way_back(mark(cell))])) return;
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

    static constexpr unsigned phase_at = 28;
    static constexpr unsigned way_back_at = 30;
    static constexpr Index piece(Index marked) { return marked % (1U << phase_at); }
    static constexpr unsigned phase(Index marked) { return marked >> phase_at & 3U; }
    static constexpr unsigned way_back(Index marked) { return marked >> way_back_at; }
    static constexpr unsigned phase_beyond(std::uint32_t depth) { return depth % 3 + 1; }
    Index& mark(Index cell) { return marks_.cells().data()[cell]; }

    /// The cells of pieces that have something else beside them, in reading order.
    Vector<Index> shore_cells() {
        const std::int32_t width = rows_.size().width;
        Buffer<Index> is_shore(static_cast<std::size_t>(width));
        Vector<Index> shore;
        for (std::int32_t y = 1; y + 1 < rows_.size().height; ++y) {
            const Index* const row = marks_.row(y).data();
            in_blocks<4>(width, is_shore.data(), [=](std::int32_t x) WARREN_INLINE_LAMBDA {
                const Index* const at = row + x;
                const Index unlike = (*at ^ at[-width]) | (*at ^ at[1]) | (*at ^ at[width]) | (*at ^ at[-1]);
                return Index{unlike != 0} & Index{phase(*at) == 0};
            });
            std::size_t kept = shore.size();
            shore.resize(kept + is_shore.size());
            Index cell = rows_.index_of({0, y});
            for (const Index counts : is_shore) {
                shore[kept] = cell++;
                kept += counts;
            }
            shore.resize(kept);
        }
        return shore;
    }

    /// Bridges are found shortest first, so a tree needs no more of them once the fronts have linked all the pieces.
    void search(bool wants_loops) {
        std::uint32_t depth = 0;
        unsigned ring_phase = 0;
        bool is_done = false;
        spread_by_offers(first_ring_, [&](Index cell, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
            if (phase(mark(cell)) != ring_phase) {
                ring_phase = phase_beyond(depth++);
                is_done = !wants_loops && met_.set_count() == 1;
            }
            if (is_done) return;
            const auto claims = [&](auto side) WARREN_INLINE_LAMBDA { return advance(cell, side, depth); };
            strides_.offer(cell, sides_where(claims), queue);
        });
    }

    /// Steps from a cell at that depth. True if it claims the cell beyond, which is decided with no branch.
    WARREN_INLINE bool advance(Index cell, unsigned side, std::uint32_t depth) {
        const Index here = mark(cell);
        Index& beyond = mark(strides_.beside(cell, side));
        const Index there = beyond;
        const Index claimed = piece(here) | phase_beyond(depth) << phase_at | (side ^ 2U) << way_back_at;
        beyond = blend(there == rock, claimed, there);
        if (blend(there < bedrock, piece(here ^ there), 0U) != 0) [[unlikely]] {
            // Of two neighbours the shallower makes the offer, or at equal depth the one to the north or west.
            const bool leads_on = directions[side] == Direction::east || directions[side] == Direction::south;
            if (phase(there) == phase_beyond(depth)) offer(cell, side, 2 * std::uint64_t{depth} + 1);
            if (phase(there) == phase(here) && leads_on) offer(cell, side, 2 * std::uint64_t{depth});
        }
        return there == rock;
    }

    /// Keeps the cheapest bridge between each two pieces.
    WARREN_NOINLINE void offer(Index cell, unsigned side, std::uint64_t length) {
        const Index a = larger(piece(mark(cell)), piece(mark(strides_.beside(cell, side))));
        const Index b = smaller(piece(mark(cell)), piece(mark(strides_.beside(cell, side))));
        const Index wall = cell * 4 + side;
        const Bridge bridge{length << 32U | seed_.draw(wall) >> 32U, wall, {a, b}};
        // Offers come in runs for one pair, so the last one of each piece saves most look-ups.
        Index& known = latest_[a];
        if (known == no_index || bridges_[known].pieces != bridge.pieces) {
            known = by_pair_.value_or(step_key(a, b), count_of(bridges_));
            if (known == bridges_.size()) {
                by_pair_.insert(step_key(a, b), known);
                bridges_.push_back(bridge);
                met_.join(a, b);
            }
        }
        if (bridge.cost < bridges_[known].cost) bridges_[known] = bridge;
    }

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

    Rows rows_;
    Strides strides_;
    Grid<Index> marks_;
    Buffer<Index> first_ring_;  // The cells one step from a piece.
    DisjointSets met_;          // The pieces that the bridges so far link.
    Vector<Index> latest_;      // By piece: the bridge of its last offer.
    SparseGrid<Index> by_pair_;
    Vector<Bridge> bridges_;
    Seed seed_;
};

}  // namespace warren::detail
