// A rectangle of triangles.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/topology/shapes.hpp>

#include <cstddef>
#include <cstdint>

namespace warren {

/// Triangles that point up and down in turn, numbered row by row. The first points up.
class TriangleCells : public Rows {
public:
    /// The `base` is the level side: south of a triangle that points up, and north of one that points down.
    static constexpr Exit base = 0, east = 1, west = 2;
    static constexpr Exit max_exits = 3;

    constexpr TriangleCells(std::int32_t columns, std::int32_t rows) : TriangleCells(Size{columns, rows}) {}
    explicit constexpr TriangleCells(Size cells) : Rows(cells), down_(detail::larger(cells.width, 0)) {}

    [[nodiscard]] Result<void> validate_size() const {
        if (size().width != 1 || size().height <= 2) return detail::require_size("maze: the size", size());
        return make_error(ErrorCode::impossible, "maze: the size ", size(),
                          " leaves triangle cells in separate pieces; more than 2 rows need at least 2 columns");
    }
    [[nodiscard]] static constexpr Index piece_count() { return 1; }

    [[nodiscard]] static constexpr bool points_up(Point at) { return ((at.x ^ at.y) & 1) == 0; }

    [[nodiscard]] constexpr ExitMask exits(Index cell) const {
        const Point at = place_of(cell);
        const auto next_row = static_cast<Index>(beyond(at, base).y);
        return ExitMask{next_row < static_cast<Index>(size().height)} | ExitMask{at.x + 1 < size().width} << east |
               ExitMask{at.x > 0} << west;
    }
    [[nodiscard]] constexpr Index neighbour(Index cell, Exit side) const {
        return cell + static_cast<Index>(stride(cell, side));
    }
    [[nodiscard]] static constexpr Exit way_back(Index /*cell*/, Exit side) { return 0x120U >> 4 * side & 3U; }

    [[nodiscard]] constexpr std::ptrdiff_t stride(Index cell, Exit side) const {
        const std::ptrdiff_t upright = down_ - (2 * down_ & -std::ptrdiff_t{!points_up(place_of(cell))});
        return (upright & -std::ptrdiff_t{side == base}) + across(side);
    }
    [[nodiscard]] constexpr Index longest_stride() const { return static_cast<Index>(down_); }

    template <class Visit>
    WARREN_INLINE constexpr void for_each_run(Index first, Index last, Visit&& visit) const {
        detail::for_each_run_inside_rim(*this, first, last, visit);
    }

    [[nodiscard]] static constexpr Size period() { return {2, 2}; }
    [[nodiscard]] static constexpr Point beyond(Point at, Exit side) {
        return {at.x + across(side), side == base ? at.y + 1 - 2 * ((at.x ^ at.y) & 1) : at.y};
    }

    [[nodiscard]] constexpr WorldRect bounds() const {
        return {0, 0, (size().width + 1) * half_side, size().height * height};
    }
    [[nodiscard]] constexpr WorldPoint centre(Index cell) const { return in_plane(place_of(cell), 1, 1.0 / 3); }
    [[nodiscard]] constexpr WallShape wall(Index cell, Exit side) const {
        const Point at = place_of(cell);
        const WorldPoint first = in_plane(at, side == west ? 0 : side == east ? 1 : 2, side == east ? 1 : 0);
        const WorldPoint second = in_plane(at, side == west ? 1 : side == east ? 2 : 0, side == west ? 1 : 0);
        return points_up(at) ? WallShape{first, second} : WallShape{second, first};
    }

    friend constexpr bool operator==(const TriangleCells&, const TriangleCells&) = default;

private:
    static constexpr double height = 1.25;
    static constexpr double half_side = 0.72168783648703221;

    static constexpr std::int32_t across(Exit side) {
        return static_cast<std::int32_t>(side & 1U) - static_cast<std::int32_t>(side >> 1U);
    }

    /// `half_sides` from the cell's west corner, and `rise` of the way from its base to its tip.
    static constexpr WorldPoint in_plane(Point at, std::int32_t half_sides, double rise) {
        return {(at.x + half_sides) * half_side, (at.y + (points_up(at) ? 1 - rise : rise)) * height};
    }

    std::ptrdiff_t down_;
};

}  // namespace warren
