// A generated room, drawn as a prefab so that a flow lays it out like any other.
#pragma once

#include <warren/tiles/detail/draw_shape.hpp>
#include <warren/tiles/flow_parts.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <cstdint>

namespace warren::detail::flow {

/// The inside for a room that has no size of its own. A hub has wall enough for its links to stand side by side.
inline Size draw_room_size(const FlowRoom& room, bool is_boss, Index links, Size door_size, Rng& rng) {
    constexpr Size usual_least{6, 5};
    constexpr Size boss_least{13, 10};
    constexpr Size leeway{6, 4};
    constexpr std::int32_t wall_a_link = 9;
    Size least = is_boss ? boss_least : usual_least;
    for (const Shape shape : room.shapes) {
        least = {larger(least.width, smallest_size(shape).width), larger(least.height, smallest_size(shape).height)};
    }
    const std::int32_t door = larger(door_size.width, door_size.height);
    const std::int32_t for_links = links < 4 ? 0 : static_cast<std::int32_t>(links) * (wall_a_link + door) / 4;
    const std::int32_t needed = smaller(larger(for_links, door + 2), max_flow_side - leeway.width);
    const std::int32_t width = larger(least.width, needed) + rng.between(0, leeway.width);
    const std::int32_t height = larger(least.height, needed) + rng.between(0, leeway.height);
    return rng.chance(30) ? Size{height, width} : Size{width, height};
}

/// Marks a door place wherever the floor is first seen from that side. `is_fussy` keeps doors out of corners.
inline void mark_door_places(TextPrefab& prefab, const BitGrid& floor, Direction side, bool is_fussy) {
    const auto is_dug = [&](Point at) { return floor.contains(at) && floor[at]; };
    const Size size = floor.size();
    const Point along = offset(side).x == 0 ? Point{1, 0} : Point{0, 1};
    Point edge{side == Direction::east ? size.width - 1 : 0, side == Direction::south ? size.height - 1 : 0};
    for (; floor.contains(edge); edge += along) {
        Point at = edge;
        while (floor.contains(at) && !floor[at]) at += offset(opposite(side));
        if (!floor.contains(at) || (is_fussy && !(is_dug(at + along) && is_dug(at - along)))) continue;
        const Point door = at + side + Point{1, 1};
        prefab.rows[static_cast<Index>(door.y)][static_cast<Index>(door.x)] = '?';
    }
}

/// Only floor and door places are drawn: the reader puts wall round them.
inline TextPrefab prefab_of(const BitGrid& floor, bool is_fussy) {
    const Size size = floor.size();
    TextPrefab prefab;
    prefab.rows.assign(static_cast<Index>(size.height + 2), String(static_cast<Index>(size.width + 2), ' '));
    for_each_point(size, [&](Point at) {
        if (floor[at]) prefab.rows[static_cast<Index>(at.y + 1)][static_cast<Index>(at.x + 1)] = '.';
    });
    for (const Direction side : directions) mark_door_places(prefab, floor, side, is_fussy);
    return prefab;
}

}  // namespace warren::detail::flow
