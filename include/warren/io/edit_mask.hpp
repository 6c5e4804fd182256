// Turns a picture's mask into the one that a maze needs. It needs no third-party library.
#pragma once

#include <warren/grid/bit_grid.hpp>
#include <warren/search/label_regions.hpp>

#include <cstdint>
#include <utility>

namespace warren {

/// They are made in this order.
struct MaskEdits {
    /// Swaps the places that have a cell with those that have none.
    bool invert = false;
    /// Takes the drawing for an outline, of either colour, and keeps what it encloses.
    bool fill = false;
    /// In cells. Each is kept if at least half of the part of the picture under it is. 0x0 leaves the size alone.
    Size size = {};
    /// Drops all but the largest piece.
    bool largest_only = false;
};

namespace detail {

/// The places with that value which are cut off from the edge by the others.
inline BitGrid enclosed(const BitGrid& mask, bool value) {
    const Regions regions = *label_regions(mask, [value](bool kept) { return kept == value; });
    const Rect inner = Rect::at({}, mask.size()).grown(-1);
    BitGrid inside{mask.size()};
    regions.for_each_run([&](Rect run, Index region) {
        if (inner.contains(regions[region].bounds)) for_each_point(run, [&](Point at) { inside.set(at); });
    });
    return inside;
}

inline BitGrid scaled(const BitGrid& mask, Size size) {
    const Size drawn = mask.size();
    const auto corner = [&](Point cell) {
        return Point{static_cast<std::int32_t>(std::int64_t{cell.x} * drawn.width / size.width),
                     static_cast<std::int32_t>(std::int64_t{cell.y} * drawn.height / size.height)};
    };
    BitGrid cells{size};
    for_each_point(size, [&](Point cell) {
        const Point span = corner(cell + Point{1, 1}) - corner(cell);
        const Rect under = Rect::at(corner(cell), {larger(span.x, 1), larger(span.y, 1)});
        std::int64_t kept = 0;
        for_each_point(under, [&](Point at) { kept += mask[at]; });
        cells.set(cell, 2 * kept >= under.size().area());
    });
    return cells;
}

}  // namespace detail

/// An error if no cell is left. Time follows the larger width times the larger height, of the mask and of `size`.
[[nodiscard]] inline Result<BitGrid> edit_mask(BitGrid mask, const MaskEdits& edits) {
    WARREN_TRY(detail::require_size("mask: the size", mask.size()));
    if (edits.size != Size{}) WARREN_TRY(detail::require_size("mask: the size", edits.size));
    if (edits.invert) for_each_point(mask.size(), [&](Point at) { mask.set(at, !mask[at]); });
    if (edits.fill) {
        // The corner is outside the outline, or else on it.
        const bool corner = mask[{0, 0}];
        BitGrid inside = detail::enclosed(mask, corner);
        mask = inside.count() > 0 ? std::move(inside) : detail::enclosed(mask, !corner);
        if (mask.count() == 0) return make_error(ErrorCode::impossible, "mask: no outline encloses anything to fill");
    }
    if (edits.size != Size{}) mask = detail::scaled(mask, edits.size);
    if (mask.count() == 0) return make_error(ErrorCode::impossible, "mask: no cell is left at ", mask.size());
    if (!edits.largest_only) return mask;
    const Regions pieces = *label_regions(mask);
    return pieces.bits(pieces.largest());
}

}  // namespace warren
