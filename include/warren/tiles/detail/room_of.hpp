// Describing floor of any outline as the rectangles of a TileRoom.
#pragma once

#include <warren/grid/detail/bit_words.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/tile_map.hpp>

#include <cstdint>

namespace warren::detail {

/// The floor with its pillars, which are the walls of up to four tiles that it surrounds.
inline BitGrid with_pillars(BitGrid floor) {
    constexpr std::int32_t largest_pillar = 4;
    const Rect away_from_edge = Rect::at({}, floor.size()).grown(-1);
    const Regions walls = *label_regions(floor, [](bool is_floor) { return !is_floor; });
    walls.for_each_run([&](Rect run, Index wall) {
        if (walls[wall].count > largest_pillar || !away_from_edge.contains(walls[wall].bounds)) return;
        for_each_point(run, [&](Point at) { floor.set(at); });
    });
    return floor;
}

/// The rectangle of set bits that has the most; of several, the first to end. Each row is the foot of a bar chart of
/// the set bits above it, and a stack holds the bars whose rectangles have not ended yet. O(bits) time.
inline Rect largest_rectangle(const BitGrid& bits) {
    struct Bar {
        std::int32_t x;
        std::int32_t height;
    };
    const std::int32_t width = bits.size().width;
    Vector<std::int32_t> heights(static_cast<Index>(width) + 1, 0);
    Buffer<Bar> rising;
    rising.reserve(heights.size());
    Rect best;
    for_each_point(Size{width + 1, bits.size().height}, [&](Point at) {
        std::int32_t& height = heights[static_cast<Index>(at.x)];
        height = at.x < width && bits[at] ? height + 1 : 0;
        Bar bar{at.x, height};
        for (; !rising.empty() && rising.back().height > height; rising.pop_back()) {
            bar.x = rising.back().x;
            const Rect ended{bar.x, at.y + 1 - rising.back().height, at.x - bar.x, rising.back().height};
            if (ended.size().area() > best.size().area()) best = ended;
        }
        if (height > (rising.empty() ? 0 : rising.back().height)) rising.push_back(bar);
    });
    return best;
}

/// The set bits that run east from `corner`, and as many rows below as have the same ones set.
inline Rect rectangle_from(const BitGrid& bits, Point corner) {
    Rect part = Rect::at(corner, {1, 1});
    while (part.right() < bits.size().width && bits[{part.right(), part.y}]) ++part.width;
    for (; part.bottom() < bits.size().height; ++part.height) {
        for (std::int32_t x = part.x; x < part.right(); ++x) {
            if (!bits[{x, part.bottom()}]) return part;
        }
    }
    return part;
}

/// The room of that floor, whose top left lies at `origin`. Its `area` is its largest rectangle, and it covers no wall
/// but pillars, so rooms that interlock never overlap. Some bit is set.
inline TileRoom room_of(const BitGrid& floor, Point origin) {
    const std::int32_t count = floor.count();
    if (count == floor.size().area()) return {.area = Rect::at(origin, floor.size())};
    BitGrid left = with_pillars(floor);
    TileRoom room{.shaped = left.count() != count};
    const auto take = [&](Rect part) {
        for_each_point(part, [&](Point at) { left.set(at, false); });
        return Rect::at(origin + part.origin(), part.size());
    };
    room.area = take(largest_rectangle(left));
    for_each_set_point(left, [&](Point at) {
        if (left[at]) room.annexes.push_back(take(rectangle_from(left, at)));
    });
    return room;
}

}  // namespace warren::detail
