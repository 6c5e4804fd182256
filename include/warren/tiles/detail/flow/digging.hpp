// The corridors that a flow digs: straight, or with one or two bends.
//
// A corridor is the track of a brush that is as wide and as high as the doors. Its mouths are where the brush stands
// just outside each door.
#pragma once

#include <warren/tiles/detail/flow/piece.hpp>

#include <array>
#include <cstdint>

namespace warren::detail::flow {

struct DoorAt {
    Point position = {};
    Direction side = Direction::north;
};

constexpr Point mouth_of(DoorAt door, Size brush) {
    if (door.side == Direction::north) return door.position - Point{0, brush.height};
    return door.side == Direction::west ? door.position - Point{brush.width, 0} : door.position + door.side;
}

constexpr Rect spanning(Point a, Point b) { return just(a).united(just(b)); }

/// The offsets from `least` to `most` steps that way.
constexpr Rect stretch(Direction way, std::int32_t least, std::int32_t most) {
    return spanning(offset(way) * least, offset(way) * most);
}

/// Those with up to `bends` bends and no stretch longer than `reach`, the straightest first.
inline void add_dug_ways(Buffer<Way>& ways, Size brush, std::int32_t reach, std::int32_t bends) {
    const auto add = [&](Direction out, Direction in, Rect between_mouths) {
        ways.push_back({out, in, moved(between_mouths, mouth_of({{}, out}, brush) - mouth_of({{}, in}, brush))});
    };
    const auto length = [&](Direction way) { return offset(way).x == 0 ? brush.height : brush.width; };
    // How far the brush may move, since its own length counts too.
    const auto most = [&](Direction way) { return larger(reach - length(way), 1); };
    for (const Direction out : directions) add(out, opposite(out), stretch(out, length(out) == 1 ? 1 : 0, most(out)));
    for (const Direction out : directions) {
        for (const Direction turn : {rotate(out), rotate(out, -1)}) {
            if (bends >= 1) add(out, opposite(turn), plus(stretch(out, 1, most(out)), stretch(turn, 1, most(turn))));
        }
    }
    for (const Direction out : directions) {
        for (const Direction turn : {rotate(out), rotate(out, -1)}) {
            if (bends < 2 || most(out) < 2 || most(turn) <= length(turn)) continue;
            const Rect aside = stretch(turn, length(turn) + 1, most(turn));
            add(out, opposite(out), plus(stretch(out, 2, most(out)), aside));
            add(out, out, plus(stretch(out, 1 - most(out), most(out) - 1), aside));
        }
    }
}

/// The floor of a corridor between two doors, as up to three legs that overlap at the bends. The rest are empty.
inline std::array<Rect, 3> legs_between(DoorAt from, DoorAt to, Size brush, Rng& rng) {
    const Point first = mouth_of(from, brush);
    const Point last = mouth_of(to, brush);
    const auto leg = [&](Point a, Point b) { return plus(spanning(a, b), Rect::at({}, brush)); };
    const Point out = offset(from.side);
    const std::int32_t ahead = (last.x - first.x) * out.x + (last.y - first.y) * out.y;
    const Point level = first + out * ahead;
    if (to.side == opposite(from.side) && level == last) return {leg(first, last)};
    if (to.side != from.side && to.side != opposite(from.side)) return {leg(first, level), leg(level, last)};
    const std::int32_t bar = to.side == from.side ? larger(ahead, 0) + 1 : rng.between(1, ahead - 1);
    const Point bend = first + out * bar;
    const Point second_bend = bend + last - level;
    return {leg(first, bend), leg(bend, second_bend), leg(second_bend, last)};
}

}  // namespace warren::detail::flow
