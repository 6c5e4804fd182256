// Cells whose opposite edges meet.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/topology/detail/adaptor.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren {

/// `across` joins east to west, which makes a cylinder. `both` also joins south to north, which makes a torus.
enum class Wrap : std::uint8_t { none, across, down, both };

inline constexpr std::array<Wrap, 4> wraps{Wrap::none, Wrap::across, Wrap::down, Wrap::both};

[[nodiscard]] constexpr std::string_view name(Wrap wrap) {
    return std::array<std::string_view, 4>{"none", "across", "down", "both"}[static_cast<std::size_t>(wrap) % 4];
}

/// Square, hex or triangle cells where a step off one edge comes in at the other. Along a length of 1 or 2 nothing
/// wraps, since those ends touch already. A longer one must be even where the pattern would not meet itself otherwise:
/// the width of hex cells, and the width and height of triangles.
template <Tiling Base>
class Wrapped : public detail::DoorsLike<Base> {
public:
    using Place = Point;
    static constexpr Exit exits_in_use = detail::exits_in_use<Base>;
    static constexpr Exit max_exits = detail::larger(Base::max_exits, detail::adapted_exits);

    explicit constexpr Wrapped(Base cells, Wrap edges = Wrap::both)
        : base_(std::move(cells)),
          wrap_(edges),
          across_((edges == Wrap::across || edges == Wrap::both) && size().width > 2),
          down_((edges == Wrap::down || edges == Wrap::both) && size().height > 2) {}

    [[nodiscard]] constexpr const Base& base() const WARREN_LIFETIMEBOUND { return base_; }
    [[nodiscard]] constexpr Wrap wrap() const { return wrap_; }
    [[nodiscard]] constexpr Size size() const { return base_.size(); }

    [[nodiscard]] Result<void> validate_size() const {
        WARREN_TRY(detail::require_valid_size(base_));
        if (across_) WARREN_TRY(require_repeats("width", size().width, base_.period().width));
        if (down_) WARREN_TRY(require_repeats("height", size().height, base_.period().height));
        return {};
    }
    /// Wrapping could join several pieces, so those are left to be counted.
    [[nodiscard]] static constexpr Index piece_count()
        requires(Base::piece_count() == 1)
    {
        return 1;
    }

    [[nodiscard]] constexpr Index count() const { return base_.count(); }
    [[nodiscard]] constexpr Index index_of(Point place) const { return base_.index_of(place); }
    [[nodiscard]] constexpr Point place_of(Index cell) const { return base_.place_of(cell); }

    [[nodiscard]] constexpr ExitMask sides(Index cell) const { return sides_of(base_, cell); }
    [[nodiscard]] constexpr ExitMask exits(Index cell) const {
        ExitMask found = base_.exits(cell);
        if (!across_ && !down_) return found;
        detail::for_each_bit(sides(cell) & ~found,
                             [&](Exit side) { found |= ExitMask{neighbour(cell, side) != no_index} << side; });
        return found;
    }
    [[nodiscard]] constexpr Index neighbour(Index cell, Exit side) const {
        side = detail::smaller(side, Base::max_exits - 1);  // It is so already, but GCC warns unless it can tell.
        if (!across_ && !down_) return base_.neighbour(cell, side);
        const Point next = base_.beyond(place_of(cell), side);
        return index_of(
            {across_ ? folded(next.x, size().width) : next.x, down_ ? folded(next.y, size().height) : next.y});
    }
    [[nodiscard]] constexpr Exit way_back(Index cell, Exit side) const { return base_.way_back(cell, side); }

    [[nodiscard]] WorldRect bounds() const
        requires ShapedTopology<Base>
    {
        return bounds_of(base_);
    }
    [[nodiscard]] constexpr WorldPoint centre(Index cell) const
        requires ShapedTopology<Base>
    {
        return base_.centre(cell);
    }
    [[nodiscard]] constexpr WallShape wall(Index cell, Exit side) const
        requires ShapedTopology<Base>
    {
        return base_.wall(cell, side);
    }

    friend bool operator==(const Wrapped&, const Wrapped&) = default;

private:
    static constexpr std::int32_t folded(std::int32_t at, std::int32_t length) {
        return at < 0 ? at + length : at >= length ? at - length : at;
    }

    static Result<void> require_repeats(std::string_view axis, std::int32_t length, std::int32_t period) {
        if (length % period == 0) return {};
        return make_error(ErrorCode::impossible, "maze: the ", axis, " is ", length,
                          ", but these cells only wrap round where it is a multiple of ", period);
    }

    Base base_;
    Wrap wrap_;
    bool across_;
    bool down_;
};

}  // namespace warren
