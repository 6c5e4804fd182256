// The patterns that each cell may still take, and how a choice in one cell narrows the others.
//
// A cell that loses patterns is "woken", and in its turn strikes from its neighbours what it no longer allows. Nearly
// all the time of that goes on cells far from the choice, which still have many patterns and seldom rule out anything
// that matters. So a cell with more than some number passes nothing on. The rare contradiction that this lets through
// is cheaper to repair than to prevent.
#pragma once

#include <warren/tiles/detail/wfc/model.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace warren::detail::wfc {

/// Cells are numbered row by row, inside a rim of empty sets, which nothing can narrow. One column is both its sides.
class Wave {
public:
    static constexpr std::int64_t cells_with_rim(Size size) {
        return (size.width + std::int64_t{1}) * (size.height + 2);
    }

    Wave(const Model& model, Size size, SetView start)
        : supports_(model.supports),
          blocks_(supports_.blocks()),
          down_(static_cast<Index>(size.width) + 1),
          sets_(static_cast<std::size_t>(cells_with_rim(size)) * blocks_, Block{}),
          is_awake_(static_cast<std::size_t>(cells_with_rim(size)), false),
          woken_(first_capacity),
          members_(model.count()) {
        for_each_point(size, [&](Point at) { assign(cell_at(at), start); });
    }

    [[nodiscard]] Index cell_at(Point at) const {
        return static_cast<Index>(at.y + 1) * down_ + static_cast<Index>(at.x);
    }
    [[nodiscard]] Point point_of(Index cell) const {
        return {static_cast<std::int32_t>(cell % down_), static_cast<std::int32_t>(cell / down_) - 1};
    }
    [[nodiscard]] Index beside(Index cell, Direction side) const {
        return cell + static_cast<Index>(offset(side).y) * down_ + static_cast<Index>(offset(side).x);
    }

    [[nodiscard]] Set operator[](Index cell) { return {sets_.data() + std::size_t{cell} * blocks_, blocks_}; }
    [[nodiscard]] SetView operator[](Index cell) const { return {sets_.data() + std::size_t{cell} * blocks_, blocks_}; }

    void assign(Index cell, SetView set) {
        for (Index number = 0; number < blocks_; ++number) (*this)[cell][number] = set[number];
    }

    void wake(Index cell) {
        make_room();
        woken_[woken_count_] = cell;
        woken_count_ += !std::exchange(is_awake_[cell], true);
    }

    /// Lets the woken cells with at most `most` patterns narrow their neighbours, which wake in turn. Gives a cell
    /// that is left with no pattern, or `no_index`.
    Index propagate(Index most) {
        if (blocks_ == 1) return propagate<1>(most);
        return blocks_ == 2 ? propagate<2>(most) : propagate<0>(most);
    }

    /// After a contradiction: all the cells that were woken on the way to it, some of them in the rim.
    Vector<Index> take_woken() {
        Vector<Index> cells(woken_.data(), woken_.data() + std::exchange(woken_count_, 0));
        for (const Index cell : cells) is_awake_[cell] = false;
        return cells;
    }

    /// The cells and patterns that `propagate` has looked at.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    static constexpr std::size_t first_capacity = 256;

    WARREN_INLINE void make_room() {
        if (woken_count_ + directions.size() > woken_.size()) woken_.resize(2 * woken_.size());
    }

    /// `Blocks` is a set's length, or 0 for any: loops of a known length stay in registers.
    template <Index Blocks>
    Index propagate(Index most) {
        const Index blocks = Blocks != 0 ? Blocks : blocks_;
        const std::array<Index, 4> strides{0 - down_, 1, down_, 0U - 1};
        for (std::size_t next = 0; next < woken_count_; ++next) {
            const Index cell = woken_[next];
            is_awake_[cell] = false;
            const SetView set{sets_.data() + std::size_t{cell} * blocks, blocks};
            const Index size = size_of(set);
            work_ += 1;
            if (size > most || size == 0) continue;
            work_ += size;

            Sides lost{};
            Sides left{};
            for_each_allowed<Blocks>(set, [&](Index number, const Sides& allowed) WARREN_INLINE_LAMBDA {
                unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
                    Block& block = sets_.data()[std::size_t{cell + strides[side]} * blocks + number];
                    const Block kept = block & allowed[side];
                    lost[side] = lost[side] | (block ^ kept);
                    left[side] = left[side] | kept;
                    block = kept;
                });
            });
            if (const Index emptied = wake_narrowed(cell, strides, lost, left); emptied != no_index) return emptied;
        }
        woken_count_ = 0;
        return no_index;
    }

    /// Calls `visit(number, sides)` for each block of what the set allows.
    template <Index Blocks, class Visit>
    WARREN_INLINE void for_each_allowed(SetView set, Visit visit) {
        if constexpr (Blocks == 1) {
            Sides allowed{};
            for_each_pattern(set[0], 0,
                             [&](Index pattern) WARREN_INLINE_LAMBDA { unite(allowed, *supports_.of(pattern)); });
            visit(0, allowed);
        } else {
            const Sides** past = members_.data();
            for_each_pattern(set, [&](Index pattern) WARREN_INLINE_LAMBDA { *past++ = supports_.of(pattern); });
            for (Index number = 0; number < set.size(); ++number) {
                Sides allowed{};
                for (const Sides* const* member = members_.data(); member != past; ++member)
                    unite(allowed, (*member)[number]);
                visit(number, allowed);
            }
        }
    }

    /// Each neighbour is written to the list, and kept only if it lost a pattern: no branch to mispredict.
    WARREN_INLINE Index wake_narrowed(Index cell, const std::array<Index, 4>& strides, const Sides& lost,
                                      const Sides& left) {
        make_room();
        std::array<bool, 4> was_awake{};
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { was_awake[side] = is_awake_[cell + strides[side]]; });
        bool* const is_awake = is_awake_.data();
        Index* const woken = woken_.data();
        std::size_t count = woken_count_;
        Index emptied = no_index;
        unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA {
            const Index neighbour = cell + strides[side];
            const bool is_narrowed = lost[side].any();
            is_awake[neighbour] = was_awake[side] | is_narrowed;
            woken[count] = neighbour;
            count += unsigned{is_narrowed} & unsigned{!was_awake[side]};
            if (!left[side].any() && is_narrowed) emptied = neighbour;
        });
        woken_count_ = count;
        return emptied;
    }

    const Supports& supports_;
    Index blocks_;
    Index down_;
    Buffer<Block> sets_;
    Buffer<bool> is_awake_;
    Buffer<Index> woken_;
    std::size_t woken_count_ = 0;
    Buffer<const Sides*> members_;
    std::uint64_t work_ = 0;
};

}  // namespace warren::detail::wfc
