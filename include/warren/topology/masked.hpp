// Some of a topology's cells.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/grid/bit_grid.hpp>
#include <warren/topology/detail/adaptor.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <utility>

namespace warren {

struct MaskOptions {
    /// Where the kept cells are in several pieces, each gets a maze, and the start and goal lie in the largest.
    /// Otherwise that is an error.
    bool maze_per_piece = false;
};

/// The cells that a mask keeps, at their old places and numbered in their old order. It takes 4 bytes a cell of the
/// base and 5 a kept cell, which copies share. To wrap as well, mask the Wrapped cells.
template <Topology Base>
class Masked : public detail::DoorsLike<Base> {
public:
    using Place = typename Base::Place;
    static constexpr Exit exits_in_use = detail::exits_in_use<Base>;
    static constexpr Exit max_exits = detail::larger(Base::max_exits, detail::adapted_exits);

    /// Keeps every cell, at no cost.
    explicit Masked(Base cells)
        requires detail::CountsPieces<Base>
        : base_(std::move(cells)) {}

    /// Asks `keeps` once about each place, in order.
    template <TestOf<const Place&> Keeps>
    Masked(Base cells, Keeps&& keeps, MaskOptions options = {}) : base_(std::move(cells)) {
        build([&](Kept& kept) { return choose(kept, keeps, options); });
    }

    /// Keeps the set bits of a mask of the cells' own size.
    Masked(Base cells, const BitGrid& mask, MaskOptions options = {})
        requires std::same_as<Place, Point> && requires { cells.size(); }
        : base_(std::move(cells)) {
        build([&](Kept& kept) -> Result<void> {
            if (mask.size() == base_.size())
                return choose(
                    kept, [&](Point at) { return mask[at]; }, options);
            return make_error(ErrorCode::invalid_argument, "maze: the mask is ", mask.size(), ", but the size is ",
                              base_.size());
        });
    }

    [[nodiscard]] const Base& base() const WARREN_LIFETIMEBOUND { return base_; }
    [[nodiscard]] bool has_mask() const { return kept_ != nullptr; }

    [[nodiscard]] Result<void> validate_size() const {
        return kept_ ? kept_->outcome : detail::require_valid_size(base_);
    }
    [[nodiscard]] Index piece_count() const {
        if constexpr (detail::CountsPieces<Base>) {
            if (!kept_) return base_.piece_count();
        }
        return kept_->pieces;
    }
    [[nodiscard]] Passage default_ends() const { return kept_ ? kept_->ends : detail::default_ends_of(base_); }

    [[nodiscard]] Index count() const { return kept_ ? detail::count_of(kept_->in_base) : base_.count(); }
    [[nodiscard]] Index index_of(const Place& place) const {
        const Index cell = base_.index_of(place);
        if (!kept_) return cell;
        return cell < kept_->numbers.size() ? kept_->numbers[cell] : no_index;
    }
    [[nodiscard]] Place place_of(Index cell) const { return base_.place_of(in_base(cell)); }

    [[nodiscard]] Point position(Index cell) const
        requires requires(const Base& cells) { cells.position(cell); }
    {
        return base_.position(in_base(cell));
    }

    [[nodiscard]] ExitMask sides(Index cell) const { return sides_of(base_, in_base(cell)); }
    [[nodiscard]] ExitMask exits(Index cell) const { return kept_ ? kept_->exits[cell] : base_.exits(cell); }
    [[nodiscard]] WARREN_INLINE Index neighbour(Index cell, Exit side) const {
        const Index next = base_.neighbour(in_base(cell), side);
        return kept_ ? kept_->numbers[next] : next;
    }
    [[nodiscard]] WARREN_INLINE ExitMask exits_toward(Index cell, auto test) const {
        if (!kept_) return detail::exits_toward(base_, cell, test);
        // Which neighbours are kept cannot be guessed, so the last cell is tested in place of those that are not.
        const auto test_kept = [test, numbers = kept_->numbers.data(), last = count() - 1](Index old)
                                   WARREN_INLINE_LAMBDA { return test(detail::smaller(numbers[old], last)); };
        return detail::exits_toward(base_, in_base(cell), test_kept) & kept_->exits[cell];
    }
    [[nodiscard]] Exit way_back(Index cell, Exit side) const { return base_.way_back(in_base(cell), side); }

    [[nodiscard]] Index layer(Index cell) const { return layer_of(base_, in_base(cell)); }
    [[nodiscard]] WorldRect bounds() const
        requires ShapedTopology<Base>
    {
        return bounds_of(base_);
    }
    [[nodiscard]] WorldPoint centre(Index cell) const
        requires ShapedTopology<Base>
    {
        return base_.centre(in_base(cell));
    }
    [[nodiscard]] WallShape wall(Index cell, Exit side) const
        requires ShapedTopology<Base>
    {
        return base_.wall(in_base(cell), side);
    }

    friend bool operator==(const Masked& a, const Masked& b) {
        if (!(a.base_ == b.base_) || a.count() != b.count()) return false;
        return !a.kept_ || !b.kept_ || a.kept_->in_base == b.kept_->in_base;
    }

private:
    struct Kept {
        Result<void> outcome;
        detail::Buffer<Index> numbers;  // By the base's number.
        detail::Buffer<Index> in_base;
        detail::Buffer<detail::UnsignedFor<max_exits>> exits;
        Index pieces = 0;
        Passage ends;
    };

    [[nodiscard]] Index in_base(Index cell) const { return kept_ ? kept_->in_base[cell] : cell; }

    template <class Fill>
    void build(Fill fill) {
        const std::shared_ptr<Kept> kept = std::allocate_shared<Kept>(Allocator<Kept>{});
        kept->outcome = detail::require_valid_size(base_);
        if (kept->outcome) kept->outcome = fill(*kept);
        kept_ = kept;
    }

    template <class Keeps>
    Result<void> choose(Kept& kept, Keeps&& keeps, MaskOptions options) const {
        WARREN_TRY(detail::require_count("maze: the cell count", base_.count(), 1, max_cells));
        kept.numbers = detail::Buffer<Index>(base_.count());
        Index total = 0;
        for (Index cell = 0; cell < base_.count(); ++cell) {
            kept.numbers[cell] = keeps(base_.place_of(cell)) ? total++ : no_index;
        }
        if (total == 0) return make_error(ErrorCode::invalid_argument, "maze: the mask keeps no cell");
        kept.in_base = detail::Buffer<Index>(total);
        kept.exits = decltype(kept.exits)(total);
        DisjointSets pieces = link(kept);
        kept.pieces = pieces.set_count();
        kept.ends = {0, total - 1};
        if (kept.pieces == 1) return {};
        return settle_pieces(kept, pieces, options);
    }

    DisjointSets link(Kept& kept) const {
        DisjointSets pieces{detail::count_of(kept.in_base)};
        for (Index old = 0; old < base_.count(); ++old) {
            const Index cell = kept.numbers[old];
            if (cell == no_index) continue;
            ExitMask found = 0;
            detail::for_each_bit(base_.exits(old), [&](Exit side) {
                const Index next = kept.numbers[base_.neighbour(old, side)];
                found |= ExitMask{next != no_index} << side;
                if (next < cell) pieces.join(next, cell);
            });
            kept.in_base[cell] = old;
            kept.exits[cell] = static_cast<detail::UnsignedFor<max_exits>>(found);
        }
        return pieces;
    }

    Result<void> settle_pieces(Kept& kept, DisjointSets& pieces, MaskOptions options) const {
        Passage& ends = kept.ends;
        for (Index cell = 0; cell < kept.in_base.size(); ++cell) {
            if (pieces.size_of(cell) > pieces.size_of(ends.from)) ends.from = cell;
        }
        while (!pieces.joined(ends.from, ends.to)) --ends.to;
        if (options.maze_per_piece) return {};
        Index apart = 0;
        while (pieces.joined(ends.from, apart)) ++apart;
        const auto name_of = [&](Index cell) { return detail::described(base_.place_of(kept.in_base[cell])); };
        return make_error(ErrorCode::impossible, "maze: the mask is in ", kept.pieces, " separate pieces (cell ",
                          name_of(apart), " is cut off from ", name_of(ends.from),
                          "); join them, or ask for a maze per piece");
    }

    Base base_;
    std::shared_ptr<const Kept> kept_;  // Empty where every cell is kept.
};

}  // namespace warren
