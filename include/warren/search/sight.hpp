// What can be seen from a tile.
#pragma once

#include <warren/search/detail/bit_pen.hpp>
#include <warren/search/detail/shadowcast.hpp>
#include <warren/search/flood.hpp>

#include <cstdint>
#include <utility>

namespace warren {

struct SightOptions {
    /// How far the eye sees, in tiles along a straight line from centre to centre. At least 0; by default no limit.
    std::int32_t radius = INT32_MAX;
};

/// The tiles that are seen: `contains`, `for_each`, `count`, `bounds` and `bits`.
using FieldOfView = Flood;

/// The tiles that can be seen from `eye`, the opaque ones that end the view included. Of two clear tiles, each sees the
/// other or neither does. A map's `is_transparent(point)` says what is clear; where it has none, the open tiles are.
/// The eye's own tile is always seen and hides nothing. Takes time for what is seen, and a bit a tile in the radius.
template <TileGraph Map>
[[nodiscard]] Result<FieldOfView> field_of_view(const Map& map, Point eye, SightOptions options = {}) {
    WARREN_TRY(detail::require_valid_size(map));
    WARREN_TRY(detail::require_range("field of view: the radius", options.radius, 0, INT32_MAX));
    const Size size = map.numbering().size();
    if (!size.contains(eye)) {
        return make_error(ErrorCode::invalid_argument, "field of view: the eye ", eye, " is outside the map of ", size);
    }
    const Rect bounds =
        Rect::at(eye, {1, 1}).grown(detail::smaller(options.radius, max_cells)).clipped(Rect::at({}, size));
    const Point corner{bounds.x - bounds.x % BitGrid::word_bits, bounds.y};
    BitGrid seen{{bounds.right() - corner.x, bounds.height}};
    const detail::BitPen pen{seen};
    const Point centre = eye - corner;
    const auto cast = [&](auto quarter) {
        const auto see = [=](std::int32_t first, std::int32_t last, std::int32_t depth) WARREN_INLINE_LAMBDA {
            const Point from = decltype(quarter){centre}.tile(first, depth);
            if constexpr (decltype(quarter)::along.x != 0) {
                pen.eastward(from, last - first + 1);
            } else {
                pen.mark_southward(from, last - first + 1);
            }
        };
        return detail::cast_beam(map, quarter, detail::Beam::whole_quarter(), bounds, options.radius, see);
    };
    const std::int32_t west = cast(detail::Quarter<Direction::west>{eye});
    const std::int32_t east = cast(detail::Quarter<Direction::east>{eye});
    pen.draw_marked(Rect::at(centre, {1, 1}).grown(detail::larger(west, east) + 1).clipped(Rect::at({}, seen.size())));
    cast(detail::Quarter<Direction::north>{eye});
    cast(detail::Quarter<Direction::south>{eye});
    seen.set(centre);
    return FieldOfView{size, corner, std::move(seen)};
}

/// Whether `target` is in the `field_of_view` from `eye`, in time proportional to the distance and with no allocation.
/// False if either is off the map.
template <TileGraph Map>
[[nodiscard]] bool line_of_sight(const Map& map, Point eye, Point target, SightOptions options = {}) {
    const Size size = map.numbering().size();
    if (!detail::require_valid_size(map) || !size.contains(eye) || !size.contains(target)) return false;
    if (options.radius < 0 || squared_distance(eye, target) > std::int64_t{options.radius} * options.radius)
        return false;
    const Rect bounds = Rect::at(eye, {1, 1}).united(Rect::at(target, {1, 1}));
    bool is_seen = eye == target;
    detail::for_each_quarter(eye, [&](auto quarter) {
        const std::int32_t column = quarter.column_of(target);
        const std::int32_t depth = quarter.depth_of(target);
        if (is_seen || detail::magnitude(column) > depth) return;
        const auto see = [&](std::int32_t first, std::int32_t last, std::int32_t at_depth) {
            is_seen = is_seen || (at_depth == depth && first <= column && column <= last);
        };
        detail::cast_beam(map, quarter, detail::Beam::toward(column, column, depth), bounds, options.radius, see);
    });
    return is_seen;
}

}  // namespace warren
