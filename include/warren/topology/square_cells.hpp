// A rectangle of square cells.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/direction.hpp>
#include <warren/graph/numbering.hpp>
#include <warren/topology/shapes.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace warren {

/// Cells are numbered row by row, and exits are numbered like Direction.
class SquareCells : public Rows {
public:
    using Doors = DoorMask;
    static constexpr Exit max_exits = 4;
    static constexpr bool is_uniform = true;

    constexpr SquareCells(std::int32_t columns, std::int32_t rows) : SquareCells(Size{columns, rows}) {}
    explicit constexpr SquareCells(Size cells) : Rows(cells) {
        // A single row has nothing above or below, so it needs no margin as wide as itself.
        const std::ptrdiff_t down = cells.height > 1 ? detail::larger(cells.width, 0) : 0;
        strides_ = {-down, 1, down, -1};
    }

    [[nodiscard]] Result<void> validate_size() const { return detail::require_size("maze: the size", size()); }
    [[nodiscard]] static constexpr Index piece_count() { return 1; }

    [[nodiscard]] constexpr ExitMask exits(Index cell) const { return exits_at(place_of(cell)); }
    [[nodiscard]] constexpr Index neighbour(Index cell, Exit side) const {
        return cell + static_cast<Index>(strides_[side]);
    }
    [[nodiscard]] static constexpr Exit way_back(Index /*cell*/, Exit side) { return side ^ 2U; }

    [[nodiscard]] constexpr std::ptrdiff_t stride(Index /*cell*/, Exit side) const { return strides_[side]; }
    [[nodiscard]] constexpr Index longest_stride() const { return detail::larger(static_cast<Index>(strides_[2]), 1U); }

    [[nodiscard]] static constexpr Size period() { return {1, 1}; }
    [[nodiscard]] static constexpr Point beyond(Point at, Exit side) { return at + static_cast<Direction>(side); }

    [[nodiscard]] constexpr WorldRect bounds() const { return {0, 0, 1.0 * size().width, 1.0 * size().height}; }
    [[nodiscard]] constexpr WorldPoint centre(Index cell) const { return in_plane(place_of(cell), {0.5, 0.5}); }
    [[nodiscard]] constexpr WallShape wall(Index cell, Exit side) const {
        const Point at = place_of(cell);
        return {in_plane(at, corners[side]), in_plane(at, corners[(side + 1) % 4])};
    }

    /// A row is three runs: its first cell, its middle, and its last cell.
    template <class Visit>
    WARREN_INLINE constexpr void for_each_run(Index first, Index last, Visit&& visit) const {
        for (Point at = place_of(first); first < last;) {
            const std::int32_t length = at.x == 0 ? 1 : detail::larger(size().width - 1 - at.x, 1);
            const Index end = detail::smaller(first + static_cast<Index>(length), last);
            visit(first, end, exits_at(at));
            first = end;
            at = at.x + length == size().width ? Point{0, at.y + 1} : Point{at.x + length, at.y};
        }
    }

    friend constexpr bool operator==(const SquareCells&, const SquareCells&) = default;

private:
    static constexpr std::array<WorldPoint, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

    static constexpr WorldPoint in_plane(Point at, WorldPoint part) { return {at.x + part.x, at.y + part.y}; }

    [[nodiscard]] constexpr ExitMask exits_at(Point at) const {
        return ExitMask{at.y > 0} | ExitMask{at.x + 1 < size().width} << 1U | ExitMask{at.y + 1 < size().height} << 2U |
               ExitMask{at.x > 0} << 3U;
    }

    std::array<std::ptrdiff_t, 4> strides_{};
};

}  // namespace warren
