// A generated room, drawn as a prefab so that a flow lays it out like any other.
#pragma once

#include <warren/tiles/detail/draw_shape.hpp>
#include <warren/tiles/detail/flow/piece.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren::detail::flow {

/// How large generated rooms are, in percent of the usual: less where the bounds leave each room little space.
inline std::int32_t room_scale(const Rules& rules, Index rooms) {
    const std::int64_t ample_side = 18 + larger(rules.door_size.width, rules.door_size.height);
    const std::int64_t share = rules.bounds.area() / rooms;
    if (rules.bounds.area() == 0 || share >= ample_side * ample_side) return 100;
    return static_cast<std::int32_t>(std::int64_t{100} * square_root(static_cast<Index>(share)) / ample_side);
}

/// The inside for a room that has no size of its own. A hub has wall enough for its links to stand side by side.
inline Size draw_room_size(const FlowRoom& room, bool is_boss, Index links, const Rules& rules, std::int32_t scale,
                           Rng& rng) {
    constexpr Size usual_least{6, 5};
    constexpr Size boss_least{13, 10};
    constexpr Size leeway{6, 4};
    constexpr std::int32_t wall_a_link = 9;
    const std::int32_t door = larger(rules.door_size.width, rules.door_size.height);
    const std::int32_t for_links = links < 4 ? 0 : static_cast<std::int32_t>(links) * (wall_a_link + door) / 4;
    const auto draw_side = [&](std::int32_t least, std::int32_t more) {
        const std::int32_t side = (larger(least, for_links) + rng.between(0, more)) * scale / 100;
        return std::clamp(side, door + 2, max_flow_side);
    };
    const Size least = is_boss ? boss_least : usual_least;
    Size size{draw_side(least.width, leeway.width), 0};
    size.height = draw_side(least.height, leeway.height);
    if (rng.chance(30)) std::swap(size.width, size.height);
    if (rules.bounds.width > 0) size.width = std::clamp(rules.bounds.width - 2, 1, size.width);
    if (rules.bounds.height > 0) size.height = std::clamp(rules.bounds.height - 2, 1, size.height);
    for (const Shape shape : room.shapes) {
        if (has_space_for(shape, size)) continue;
        size = {larger(size.width, smallest_size(shape).width), larger(size.height, smallest_size(shape).height)};
    }
    return size;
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
