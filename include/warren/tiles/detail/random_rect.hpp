// Random sizes and rectangles.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/rng.hpp>

#include <cstdint>

namespace warren::detail {

/// The width is drawn first.
inline Size draw_size(Size least, Size most, Rng& rng) {
    const std::int32_t width = rng.between(least.width, most.width);
    const std::int32_t height = rng.between(least.height, most.height);
    return {width, height};
}

/// The inside of a room. One that `is_alone` holds both ends, so it is more than one tile if `most` allows.
inline Size draw_room_size(Size least, Size most, bool is_alone, Rng& rng) {
    const Size drawn = draw_size(least, most, rng);
    return is_alone && drawn.area() == 1 ? Size{smaller(most.width, 2), smaller(most.height, 2)} : drawn;
}

/// A rectangle of that size anywhere in `space`.
inline Rect draw_rect(Rect space, Size size, Rng& rng) {
    const Size shift = draw_size({}, {space.width - size.width, space.height - size.height}, rng);
    return Rect::at(space.origin() + Point{shift.width, shift.height}, size);
}

}  // namespace warren::detail
