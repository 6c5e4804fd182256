// Rings of cells round a centre.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/topology/shapes.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace warren {

/// A disc. Ring 0 is one cell, and the next have 6, 12, 24, 24, 24, 48... cells: the count doubles at rings 2, 3, 6,
/// 12, 24 and so on, which keeps cells about as wide as deep. A place's y is its ring, and its x counts clockwise from
/// north.
class PolarCells {
public:
    using Place = Point;

    /// A cell has `second_outward`, clockwise of `outward`, where the next ring has twice the cells. The centre's six
    /// exits instead lead to the six cells of ring 1, in order.
    static constexpr Exit outward = 0, second_outward = 1, clockwise = 2, inward = 3, anticlockwise = 4;
    static constexpr Exit max_exits = 6;
    /// The most whose cells stay within `max_cells`.
    static constexpr std::int32_t max_rings = 9557;

    explicit constexpr PolarCells(std::int32_t rings) : rings_(rings), rim_(first_of(detail::larger(rings, 1) - 1)) {}

    [[nodiscard]] Result<void> validate_size() const {
        return detail::require_count("maze: the ring count", rings_, 1, max_rings);
    }
    [[nodiscard]] static constexpr Index piece_count() { return 1; }

    [[nodiscard]] constexpr std::int32_t rings() const { return rings_; }
    /// The place of the centre.
    [[nodiscard]] static constexpr Point middle() { return {0, 0}; }
    [[nodiscard]] static constexpr std::int32_t ring_length(std::int32_t ring) {
        return ring < 3 ? detail::larger(6 * ring, 1) : 24 << band_of(ring);
    }

    [[nodiscard]] constexpr Index count() const { return first_of(rings_); }
    [[nodiscard]] constexpr Index index_of(Point at) const {
        const bool is_inside = at.y >= 0 && at.y < rings_ && at.x >= 0 && at.x < ring_length(at.y);
        return is_inside ? first_of(at.y) + static_cast<Index>(at.x) : no_index;
    }
    [[nodiscard]] static constexpr Point place_of(Index cell) {
        const InRing at = locate(cell);
        return {static_cast<std::int32_t>(at.along), at.ring};
    }

    [[nodiscard]] constexpr ExitMask sides(Index cell) const {
        const InRing at = locate(cell);
        if (cell == 0) return 0b111111;
        return at.doubles_next && at.ring + 1 < rings_ ? 0b11111 : 0b11101;
    }
    [[nodiscard]] constexpr ExitMask exits(Index cell) const {
        if (cell < rim_) return sides(cell);
        return cell == 0 ? 0 : 0b11100;
    }
    [[nodiscard]] WARREN_INLINE static constexpr Index neighbour(Index cell, Exit side) {
        if (cell == 0) return 1 + side;
        const InRing at = locate(cell);
        const Index out = cell + at.length + (at.doubles_next ? at.along : 0);
        const Index in = at.has_doubled ? cell - at.along - (at.length - at.along + 1) / 2 : cell - at.length;
        // All are worked out and one is taken, since no branch predictor can guess the side.
        return std::array<Index, max_exits>{out, out + 1, cell + 1 - (at.along + 1 == at.length ? at.length : 0),
                                            at.ring == 1 ? 0 : in, cell - 1 + (at.along == 0 ? at.length : 0)}[side];
    }
    [[nodiscard]] WARREN_INLINE static constexpr Exit way_back(Index cell, Exit side) {
        if (cell == 0) return inward;
        const InRing at = locate(cell);
        const Exit out = at.ring == 1 ? at.along : at.along & Exit{at.has_doubled};
        return std::array{inward, inward, anticlockwise, out, clockwise}[side];
    }

    /// The middle of the disc is at 0,0.
    [[nodiscard]] constexpr WorldRect bounds() const {
        return {-1.0 * rings_, -1.0 * rings_, 2.0 * rings_, 2.0 * rings_};
    }
    [[nodiscard]] static WorldPoint centre(Index cell) {
        const Point at = place_of(cell);
        return cell == 0 ? WorldPoint{} : in_plane(at.y + 0.5, (at.x + 0.5) / ring_length(at.y));
    }
    [[nodiscard]] WallShape wall(Index cell, Exit side) const {
        if (cell == 0) return {in_plane(1, side / 6.0), in_plane(1, (side + 1) / 6.0), 1};
        const Point at = place_of(cell);
        const double inner = at.y;
        const auto point = [&](double out, double along) {
            return in_plane(inner + out, (at.x + along) / ring_length(at.y));
        };
        if (side == clockwise) return {point(1, 1), point(0, 1)};
        if (side == anticlockwise) return {point(0, 0), point(1, 0)};
        if (side == inward) return {point(0, 1), point(0, 0), -inner};
        const double share = (sides(cell) & exit_bit(second_outward)) != 0 ? 0.5 : 1;
        return {point(1, side * share), point(1, (side + 1) * share), inner + 1};
    }

    friend constexpr bool operator==(PolarCells, PolarCells) = default;

private:
    struct InRing {
        std::int32_t ring;
        Index along;
        Index length;
        bool has_doubled;
        bool doubles_next;
    };

    WARREN_INLINE static constexpr InRing locate(Index cell) {
        if (cell < 19) [[unlikely]] {
            const std::int32_t ring = cell >= 7 ? 2 : cell >= 1 ? 1 : 0;
            return {ring, cell - first_of(ring), static_cast<Index>(ring_length(ring)), true, true};
        }
        const Index group = (cell + 5) / 24;
        const auto band = static_cast<unsigned>(std::bit_width(group) - 1) / 2;
        const Index step = group >> band;
        return {static_cast<std::int32_t>((2U << band) + step), cell + 5 - step * (24U << band), 24U << band,
                step == 1U << band, step + 1 == 4U << band};
    }

    /// Band b has the 3 * 2^b rings of 24 * 2^b cells. It starts at cell 24 * 4^b - 5, so no table is needed.
    static constexpr std::int32_t band_of(std::int32_t ring) {
        return static_cast<std::int32_t>(std::bit_width(static_cast<Index>(ring) / 6));
    }
    static constexpr Index first_of(std::int32_t ring) {
        if (ring < 3) return ring < 1 ? 0 : static_cast<Index>(6 * ring - 5);
        return static_cast<Index>(ring - (2 << band_of(ring))) * (24U << band_of(ring)) - 5;
    }

    static WorldPoint in_plane(double radius, double turns) {
        constexpr double full_turn = 6.283185307179586;
        return {radius * std::sin(turns * full_turn), -radius * std::cos(turns * full_turn)};
    }

    std::int32_t rings_;
    Index rim_;  // The first cell of the last ring.
};

}  // namespace warren
