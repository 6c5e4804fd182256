// A prefab in one orientation, as the layout sees it, and the ways from one door to another.
//
// A door is known by its top or left tile. The places where a door may go, the offsets that a corridor can span and
// the origins at which two rooms meet are then all rectangles of points, and are added and cut as such.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/rng.hpp>
#include <warren/tiles/detail/flow/script.hpp>
#include <warren/tiles/detail/read_drawing.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace warren::detail::flow {

/// Rounded up.
constexpr std::int32_t square_root(Index number) {
    Index root = 0;
    while (root * root < number) ++root;
    return static_cast<std::int32_t>(root);
}

constexpr Rect just(Point point) { return Rect::at(point, {1, 1}); }

/// Every point of one plus every point of the other.
constexpr Rect plus(Rect a, Rect b) { return {a.x + b.x, a.y + b.y, a.width + b.width - 1, a.height + b.height - 1}; }

/// Every point of one less every point of the other.
constexpr Rect minus(Rect a, Rect b) { return plus(a, {1 - b.right(), 1 - b.bottom(), b.width, b.height}); }

/// Like `Rect::overlaps`, but faster, since neither is empty or far from 0,0.
constexpr bool meet(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// A box is some floor with the wall around it. Two may share wall, and clash if they share more.
constexpr bool clash(Rect a, Rect b) { return meet(a.grown(-1), b); }

/// The steps from one to the other; 0 where they touch.
constexpr std::int32_t gap_between(Rect a, Rect b) {
    return larger(larger(a.x - b.right(), b.x - a.right()), 0) + larger(larger(a.y - b.bottom(), b.y - a.bottom()), 0);
}

constexpr Point random_point(Rect among, Rng& rng) {
    const std::int32_t x = among.width == 1 ? among.x : rng.between(among.x, among.right() - 1);
    return {x, among.height == 1 ? among.y : rng.between(among.y, among.bottom() - 1)};
}

/// The places in one run where a door may go.
struct Slot {
    Rect doors;
    Direction side;
    bool required;
};

struct Piece {
    Index prefab = no_index;
    Orientation orientation = {};
    Size size = {};
    /// Together they cover all that is not outside.
    Vector<Rect> boxes = {};
    /// By side.
    Buffer<Slot> slots = {};
    std::array<Index, 5> first_slot = {};
    Index required_doors = 0;

    [[nodiscard]] Slice<const Slot> slots_on(Direction side) const {
        const auto number = static_cast<Index>(side);
        return {slots.data() + first_slot[number], first_slot[number + 1] - first_slot[number]};
    }
};

/// The inside with its wall, and any wall that sticks out farther, which is a box with no floor.
inline Vector<Rect> boxes_of(const Drawing& drawing) {
    if (drawing.outline.size() == 1) return drawing.outline;
    Vector<Rect> boxes;
    Grid<Drawn> left = drawing.tiles;
    for (const Rect part : drawing.inside) left.fill(boxes.emplace_back(part.grown(1)), Drawn::outside);
    for (const Rect spur : rects_of(left, [](Drawn tile) { return tile != Drawn::outside; })) boxes.push_back(spur);
    return boxes;
}

inline Piece piece_of(Index prefab, const Drawing& drawing, Slice<const Rect> boxes, Orientation orientation,
                      const Rules& rules) {
    Piece piece{prefab, orientation, orientation.apply(drawing.size())};
    piece.boxes.reserve(boxes.size());
    for (const Rect box : boxes) piece.boxes.push_back(turned(box, drawing.size(), orientation));
    piece.slots.reserve(drawing.doors.size());
    for (const Direction side : directions) {
        for (const DoorRun& drawn : drawing.doors) {
            if (turned(drawn.side, orientation) != side) continue;
            Rect doors = turned(drawn.tiles, drawing.size(), orientation);
            (offset(side).x == 0 ? doors.width : doors.height) -= rules.door_width(side) - 1;
            if (doors.empty()) continue;
            piece.slots.push_back({doors, side, drawn.required});
            piece.required_doors += drawn.required ? 1 : 0;
        }
        piece.first_slot[static_cast<Index>(side) + 1] = count_of(piece.slots);
    }
    return piece;
}

/// One manner of getting from a door of one room to a door of another.
struct Way {
    /// The sides of the two rooms that the doors are in.
    Direction out;
    Direction in;
    /// From the first door to the second.
    Rect offsets;
    /// A corridor prefab and its two slots, if there is one.
    Index piece = no_index;
    Index entry = 0;
    Index exit = 0;
};

inline void add_shared_walls(Buffer<Way>& ways) {
    for (const Direction side : directions) ways.push_back({side, opposite(side), just({})});
}

/// Each two of its slots, if they include all that are required.
inline void add_ways_through(Buffer<Way>& ways, const Piece& corridor, Index number) {
    for (Index entry = 0; entry < corridor.slots.size(); ++entry) {
        for (Index exit = 0; exit < corridor.slots.size(); ++exit) {
            const Slot& first = corridor.slots[entry];
            const Slot& second = corridor.slots[exit];
            if (entry == exit || Index{first.required} + Index{second.required} != corridor.required_doors) continue;
            ways.push_back(
                {opposite(first.side), opposite(second.side), minus(second.doors, first.doors), number, entry, exit});
        }
    }
}

}  // namespace warren::detail::flow
