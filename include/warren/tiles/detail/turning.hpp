// Turning and mirroring the parts of a prefab.
#pragma once

#include <warren/tiles/text_prefab.hpp>

#include <cstdint>

namespace warren::detail {

/// Tiles in a row in an outer wall, in each of which a door can stand.
struct DoorRun {
    Rect tiles = {};
    /// The way out.
    Direction side = Direction::north;
    bool required = false;
};

constexpr Direction turned(Direction side, Orientation orientation) {
    return *orientation.apply(DoorMask{side}).begin();
}

/// Where part of something of that size ends up, the top left of the whole staying at 0,0.
constexpr Rect turned(Rect part, Size whole, Orientation orientation) {
    const Point first = orientation.apply(part.origin(), whole);
    const Point last = orientation.apply(Point{part.right() - 1, part.bottom() - 1}, whole);
    return Rect::at({smaller(first.x, last.x), smaller(first.y, last.y)}, orientation.apply(part.size()));
}

constexpr Rect moved(Rect part, Point by) { return Rect::at(part.origin() + by, part.size()); }

/// Those that its `turns` and `mirrors` allow, the plain one first.
inline Buffer<Orientation> orientations_of(const TextPrefab& prefab) {
    Buffer<Orientation> allowed;
    for (std::int32_t way = 0; way < 8; ++way) {
        const Orientation laid{.quarter_turns = way % 4, .mirrored = way >= 4};
        if (allows(prefab.turns, prefab.mirrors, laid)) allowed.push_back(laid);
    }
    return allowed;
}

}  // namespace warren::detail
