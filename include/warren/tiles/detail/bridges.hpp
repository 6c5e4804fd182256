// The shortest tunnels that join separate pieces of a grid into one.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/rng.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/grid/grid.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/search/detail/strides.hpp>
#include <warren/search/to_bits.hpp>
#include <warren/tiles/detail/bit_rects.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// In a grid of pieces' numbers: a cell that may be dug, and one of the rim, which may not.
inline constexpr Index rock = no_index;
inline constexpr Index bedrock = no_index - 1;

/// `rock` with a rim of `bedrock`.
inline Grid<Index> solid_rock(Size size) {
    Grid<Index> owners{size, rock};
    fill_rim(owners, bedrock);
    return owners;
}

/// Mehlhorn's method: one search spreads from all the pieces at once, and where two fronts meet lies the shortest
/// tunnel between those two. A minimum spanning tree of these joins everything. O(cells + pieces log pieces) time.
///
/// The search marks each cell of rock that it reaches, in place of its owner:
///
///     bits 31, 30    the side that leads back to the nearest piece
///     bits 29, 28    the phase: 0 in a piece, then 1, 2, 3, 1 outward, which is enough to compare neighbours' depths
///     bit 27         clear, as it is not in `rock` and `bedrock`
///     bits 26 to 0   the nearest piece
class Bridges {
public:
    /// A tunnel may start from a piece's cell only where `can_leave(cell, side)`.
    template <TestOf<Point, Direction> CanLeave>
    Bridges(Grid<Index> owners, Index pieces, Seed seed, CanLeave can_leave)
        : rows_(owners.size()),
          strides_(owners.size().width),
          marks_(std::move(owners)),
          met_(pieces),
          latest_(std::size_t{pieces} * slots_a_piece, no_index),
          piece_count_(pieces),
          seed_(seed) {
        const Buffer<Index> shore = shore_cells();
        first_ring_ = Buffer<Index>(4 * shore.size());
        Index reached = 0;
        for (const Index cell : shore) {
            const Point at = rows_.place_of(cell);
            const unsigned ways =
                sides_where([&](auto side) WARREN_INLINE_LAMBDA { return can_leave(at, directions[side]); });
            reached += strides_.list(cell, advance(cell, ways, 0, phase_beyond(0)), first_ring_.data() + reached);
        }
        first_ring_.truncate(reached);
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

    static constexpr Index slots_a_piece = 8;
    static constexpr unsigned all_sides = 0b1111;
    static constexpr unsigned piece_bits = 27;
    static constexpr unsigned phase_at = 28;
    static constexpr unsigned way_back_at = 30;
    static constexpr Index piece(Index marked) { return marked % (1U << phase_at); }
    static constexpr unsigned phase(Index marked) { return marked >> phase_at & 3U; }
    static constexpr unsigned way_back(Index marked) { return marked >> way_back_at; }
    static constexpr unsigned phase_beyond(std::uint32_t depth) { return depth % 3 + 1; }
    Index& mark(Index cell) { return marks_.cells().data()[cell]; }

    /// As a grid of answers: whether a cell is a piece's, and has something else beside it.
    struct Shore {
        GridView<const Index> marks;

        [[nodiscard]] Size size() const { return marks.size(); }
        WARREN_INLINE Index operator[](Point cell) const {
            const Index* const at = &marks[cell];
            const std::ptrdiff_t down = size().width;
            const Index unlike = (*at ^ at[-down]) | (*at ^ at[1]) | (*at ^ at[down]) | (*at ^ at[-1]);
            return Index{unlike != 0} & Index{phase(*at) == 0};
        }
    };

    /// In reading order.
    [[nodiscard]] Buffer<Index> shore_cells() const {
        const Shore shore{marks_.view()};
        Buffer<Index> cells(rows_.count());  // Most of it is never touched.
        Index found = 0;
        for (Point first{0, 1}; first.y + 1 < shore.size().height; ++first.y) {
            for (first.x = 0; first.x < shore.size().width; first.x += BitGrid::word_bits) {
                for_each_bit(tested_word(shore, IsSet{}, first.x / BitGrid::word_bits, first.y),
                             [&, start = rows_.index_of(first)](unsigned bit) { cells[found++] = start + bit; });
            }
        }
        cells.truncate(found);
        return cells;
    }

    /// Bridges are found shortest first, so a tree needs no more of them once the fronts have linked all the pieces.
    void search(bool wants_loops) {
        std::uint32_t depth = 0;
        unsigned ring_phase = 0;
        unsigned next_phase = phase_beyond(0);
        bool is_done = false;
        spread_by_offers(first_ring_, [&](Index cell, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
            if (phase(mark(cell)) != ring_phase) [[unlikely]] {
                ring_phase = std::exchange(next_phase, phase_beyond(++depth));
                is_done = !wants_loops && met_.set_count() == 1;
            }
            if (!is_done) strides_.offer(cell, advance(cell, all_sides, depth, next_phase), queue);
        });
    }

    /// Whether two marks have the same phase and different pieces.
    WARREN_INLINE static bool are_rivals(Index a, Index b) {
        constexpr unsigned way_back_bits = 32 - way_back_at;
        return ((a ^ b) << way_back_bits) - 1 < (1U << (piece_bits + way_back_bits)) - 1;
    }

    /// Steps from a cell at that depth, on the sides in `ways`. Gives those on which it claims the cell beyond, which
    /// is decided with no branch.
    WARREN_INLINE unsigned advance(Index cell, unsigned ways, std::uint32_t depth, unsigned next_phase) {
        Index* const at = &mark(cell);
        const std::ptrdiff_t down = rows_.size().width;
        prefetch_around(at, 2 * down);
        const Index here = *at;
        const Index onward = piece(here) | next_phase << phase_at;
        unsigned claims = 0;
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
            constexpr Point way = offset(directions[decltype(side)::value]);
            Index& beyond = at[way.y * down + way.x];
            // Masks of all ones or none. All of rock's bits are set, so an `and` writes a claim over it.
            const Index is_barred = 0U - (~ways >> side & 1U);
            const Index is_taken = (0U - Index{beyond != rock}) | is_barred;
            const Index there = beyond | is_barred;
            beyond &= onward | (side ^ 2U) << way_back_at | is_taken;
            claims |= ~is_taken & 1U << side;
            // Of two neighbours the shallower makes the offer, or at equal depth the one to the north or west.
            if (are_rivals(there, onward)) [[unlikely]]
                offer(cell, side, 2 * std::uint64_t{depth} + 1);
            if (way.x + way.y > 0 && are_rivals(there, here)) [[unlikely]]
                offer(cell, side, 2 * std::uint64_t{depth});
        });
        return claims;
    }

    /// Keeps the cheapest bridge between each two pieces.
    WARREN_NOINLINE void offer(Index cell, unsigned side, std::uint64_t length) {
        const Index a = larger(piece(mark(cell)), piece(mark(strides_.beside(cell, side))));
        const Index b = smaller(piece(mark(cell)), piece(mark(strides_.beside(cell, side))));
        const Index wall = cell * 4 + side;
        const Bridge bridge{length << 32U | seed_.draw(wall) >> 32U, wall, {a, b}};
        // A piece has few neighbours, so a few slots for each save nearly all look-ups.
        Index& known = latest_[std::size_t{a} * slots_a_piece + b % slots_a_piece];
        if (known == no_index || bridges_[known].pieces.to != b) {
            known = by_pair_.value_or(step_key(a, b), count_of(bridges_));
            if (known == bridges_.size()) {
                by_pair_.insert(step_key(a, b), known);
                bridges_.push_back(bridge);
                met_.join(a, b);
            }
        }
        Bridge& best = bridges_[known];
        best.wall = blend(bridge.cost < best.cost, wall, best.wall);
        best.cost = smaller(bridge.cost, best.cost);
    }

    Vector<Index> choose(std::int32_t loop_percent) {
        std::sort(bridges_.begin(), bridges_.end(), [](const Bridge& a, const Bridge& b) {
            return a.cost != b.cost ? a.cost < b.cost : a.wall < b.wall;
        });
        DisjointSets joined{piece_count_};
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
    Buffer<Index> latest_;      // By slot: the bridge of its last offer.
    Index piece_count_;
    SparseGrid<Index> by_pair_;
    Buffer<Bridge> bridges_;
    Seed seed_;
};

}  // namespace warren::detail
