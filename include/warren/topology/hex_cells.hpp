// A rectangle of hexagons.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/topology/shapes.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace warren {

/// Flat-topped hexagons, numbered row by row. Odd columns lie half a cell lower.
class HexCells : public Rows {
public:
    static constexpr Exit north = 0, north_east = 1, south_east = 2, south = 3, south_west = 4, north_west = 5;
    static constexpr Exit max_exits = 6;

    constexpr HexCells(std::int32_t columns, std::int32_t rows) : HexCells(Size{columns, rows}) {}
    explicit constexpr HexCells(Size cells) : Rows(cells), down_(detail::larger(cells.width, 0)) {}

    [[nodiscard]] Result<void> validate_size() const { return detail::require_size("maze: the size", size()); }
    [[nodiscard]] static constexpr Index piece_count() { return 1; }

    [[nodiscard]] constexpr ExitMask exits(Index cell) const {
        const Point at = place_of(cell);
        const bool is_low = at.x % 2 != 0;
        return 0b111111U & ~without(at.x == 0, 0b110000) & ~without(at.x + 1 == size().width, 0b000110) &
               ~without(at.y == 0, is_low ? 0b000001 : 0b100011) &
               ~without(at.y + 1 == size().height, is_low ? 0b011100 : 0b001000);
    }
    [[nodiscard]] constexpr Index neighbour(Index cell, Exit side) const {
        return cell + static_cast<Index>(stride(cell, side));
    }
    [[nodiscard]] static constexpr Exit way_back(Index /*cell*/, Exit side) { return 0x210543U >> 4 * side & 7U; }

    [[nodiscard]] constexpr std::ptrdiff_t stride(Index cell, Exit side) const {
        const Point step = steps[side];
        const std::ptrdiff_t lowered = down_ & -std::ptrdiff_t{place_of(cell).x & step.x & 1};
        return step.y * down_ + step.x + lowered;
    }
    [[nodiscard]] constexpr Index longest_stride() const { return static_cast<Index>(down_) + 1; }

    template <class Visit>
    WARREN_INLINE constexpr void for_each_run(Index first, Index last, Visit&& visit) const {
        detail::for_each_run_inside_rim(*this, first, last, visit);
    }

    [[nodiscard]] static constexpr Size period() { return {2, 1}; }
    [[nodiscard]] static constexpr Point beyond(Point at, Exit side) {
        return at + steps[side] + Point{0, at.x & steps[side].x & 1};
    }

    [[nodiscard]] constexpr WorldRect bounds() const {
        return {0, 0, in_plane({size().width, 0}, {1, 0}).x, size().height + (size().width > 1 ? 0.5 : 0)};
    }
    [[nodiscard]] constexpr WorldPoint centre(Index cell) const { return in_plane(place_of(cell), {2, 1}); }
    [[nodiscard]] constexpr WallShape wall(Index cell, Exit side) const {
        const Point at = place_of(cell);
        return {in_plane(at, corners[side]), in_plane(at, corners[(side + 1) % 6])};
    }

    friend constexpr bool operator==(const HexCells&, const HexCells&) = default;

private:
    /// From an even column. From an odd one, those that change column end a row lower.
    static constexpr std::array<Point, 6> steps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}}};
    /// In quarters of a cell's width and halves of its height.
    static constexpr std::array<Point, 6> corners{{{1, 0}, {3, 0}, {4, 1}, {3, 2}, {1, 2}, {0, 1}}};

    static constexpr ExitMask without(bool at_edge, ExitMask lost) { return detail::blend(at_edge, lost, 0U); }

    static constexpr WorldPoint in_plane(Point at, Point part) {
        constexpr double quarter_width = 0.28867513459481287;
        return {(3.0 * at.x + part.x) * quarter_width, at.y + 0.5 * (at.x % 2 + part.y)};
    }

    std::ptrdiff_t down_;
};

}  // namespace warren
