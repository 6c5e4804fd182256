// Floors of the same cells, one above the other.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/topology/detail/adaptor.hpp>

#include <concepts>
#include <cstdint>
#include <utility>

namespace warren {

/// A place on one of several layers. Layer 0 is the lowest.
template <class Place = Point>
struct OnLayer {
    Place place = {};
    std::int32_t layer = 0;

    friend bool operator==(const OnLayer&, const OnLayer&) = default;
};

template <Describable Place>
void append_text(String& text, const OnLayer<Place>& at) {
    append_text(text, at.place);
    text += ',';
    append_text(text, at.layer);
}

/// A maze in three dimensions: stairs can join any cell to the one above it. Cells are numbered layer by layer.
template <Topology Base>
class Layered {
public:
    using Place = OnLayer<typename Base::Place>;
    /// Exits 6 and 7 on every built-in shape. The others are the base's.
    static constexpr Exit up = detail::larger(detail::exits_in_use<Base>, detail::adapted_exits - 2), down = up + 1;
    static constexpr Exit max_exits = down + 1;

    Layered(Base cells, std::int32_t layer_count) : base_(std::move(cells)), layers_(layer_count) {
        if (detail::require_valid_size(base_) && base_.count() <= Index{max_cells}) floor_ = base_.count();
        by_floor_ = detail::Divider{static_cast<std::int32_t>(floor_)};
    }

    [[nodiscard]] constexpr const Base& base() const WARREN_LIFETIMEBOUND { return base_; }
    [[nodiscard]] constexpr std::int32_t layers() const { return layers_; }

    [[nodiscard]] Result<void> validate_size() const {
        WARREN_TRY(detail::require_valid_size(base_));
        WARREN_TRY(detail::require_count("maze: the layer count", layers_, 1, max_cells));
        return detail::require_count("maze: the cell count", std::int64_t{base_.count()} * layers_, 1, max_cells);
    }
    [[nodiscard]] constexpr Index piece_count() const
        requires detail::CountsPieces<Base>
    {
        return base_.piece_count();
    }
    [[nodiscard]] constexpr Passage default_ends() const {
        const Passage ends = detail::default_ends_of(base_);
        return {ends.from, count() - floor_ + ends.to};
    }

    [[nodiscard]] constexpr Index count() const { return floor_ * static_cast<Index>(layers_); }
    [[nodiscard]] constexpr Index index_of(const Place& at) const {
        const Index cell = base_.index_of(at.place);
        if (cell == no_index || at.layer < 0 || at.layer >= layers_) return no_index;
        return static_cast<Index>(at.layer) * floor_ + cell;
    }
    [[nodiscard]] constexpr Place place_of(Index cell) const {
        return {base_.place_of(in_base(cell)), static_cast<std::int32_t>(layer(cell))};
    }

    /// Seen from above.
    [[nodiscard]] constexpr Point position(Index cell) const
        requires std::same_as<typename Base::Place, Point>
    {
        return base_.place_of(in_base(cell));
    }

    [[nodiscard]] constexpr ExitMask sides(Index cell) const { return sides_of(base_, in_base(cell)); }
    [[nodiscard]] constexpr ExitMask exits(Index cell) const {
        return base_.exits(in_base(cell)) | ExitMask{cell + floor_ < count()} << up | ExitMask{cell >= floor_} << down;
    }
    [[nodiscard]] constexpr Index neighbour(Index cell, Exit side) const {
        if (side >= up) return side == up ? cell + floor_ : cell - floor_;
        return cell - in_base(cell) + base_.neighbour(in_base(cell), side);
    }
    [[nodiscard]] WARREN_INLINE ExitMask exits_toward(Index cell, auto test) const {
        const Index first = cell - in_base(cell);
        const auto test_here = [=](Index next) WARREN_INLINE_LAMBDA { return test(first + next); };
        const ExitMask level = detail::exits_toward(base_, cell - first, test_here);
        if (layers_ == 1) return level;
        // Below layer 0 the number wraps round, so it too is past the last cell.
        const auto stairs = [test, last = count() - 1](Index next) WARREN_INLINE_LAMBDA {
            return ExitMask{next <= last} & ExitMask{test(detail::smaller(next, last))};
        };
        return level | stairs(cell + floor_) << up | stairs(cell - floor_) << down;
    }
    [[nodiscard]] constexpr Exit way_back(Index cell, Exit side) const {
        return side >= up ? up + down - side : base_.way_back(in_base(cell), side);
    }

    [[nodiscard]] constexpr Index layer(Index cell) const { return layers_ == 1 ? 0 : by_floor_.quotient(cell); }
    [[nodiscard]] WorldRect bounds() const
        requires ShapedTopology<Base>
    {
        return bounds_of(base_);
    }
    [[nodiscard]] constexpr WorldPoint centre(Index cell) const
        requires ShapedTopology<Base>
    {
        return base_.centre(in_base(cell));
    }
    [[nodiscard]] constexpr WallShape wall(Index cell, Exit side) const
        requires ShapedTopology<Base>
    {
        return base_.wall(in_base(cell), side);
    }

    friend bool operator==(const Layered&, const Layered&) = default;

protected:
    [[nodiscard]] constexpr Index layer_size() const { return floor_; }
    [[nodiscard]] constexpr Index in_base(Index cell) const { return cell - layer(cell) * floor_; }

private:
    Base base_;
    std::int32_t layers_;
    Index floor_ = 0;  // The cells in one layer.
    detail::Divider by_floor_;
};

}  // namespace warren
