// A room of a Dungeon before it has a place, and the way into it.
#pragma once

#include <warren/grid/detail/bit_words.hpp>
#include <warren/tiles/detail/door_tiles.hpp>
#include <warren/tiles/detail/room_of.hpp>
#include <warren/tiles/detail/vaults.hpp>
#include <warren/tiles/shapes.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// The `depth` lines of tiles just past one side of a rectangle.
constexpr Rect beyond(Rect part, Direction side, std::int32_t depth = 1) {
    switch (side) {
        case Direction::north: return {part.x, part.y - depth, part.width, depth};
        case Direction::east: return {part.right(), part.y, depth, part.height};
        case Direction::south: return {part.x, part.bottom(), part.width, depth};
        case Direction::west: break;
    }
    return {part.x - depth, part.y, depth, part.height};
}

/// Wider by `margin` to the left and right of somebody who looks that way.
constexpr Rect widened(Rect part, Direction way, std::int32_t margin = 1) {
    const Point aside = along_door(way) * margin;
    return {part.x - aside.x, part.y - aside.y, part.width + 2 * aside.x, part.height + 2 * aside.y};
}

/// A rectangle's tiles across a way, and along it.
constexpr std::int32_t breadth_of(Rect part, Direction way) { return runs_east(way) ? part.width : part.height; }
constexpr std::int32_t depth_of(Rect part, Direction way) { return runs_east(way) ? part.height : part.width; }

/// The straight way from one room into the next: a doorway in the wall that they share, or a hall.
struct Joint {
    /// Its tiles in the first room's wall, and the way out.
    DoorRun mouth = {};
    std::int32_t length = 1;
    bool has_first_door = false;
    bool has_last_door = false;
    /// Whether its door is there only in case a lock wants it.
    bool is_door_spare = false;

    [[nodiscard]] constexpr Rect last() const { return moved(mouth.tiles, offset(mouth.side) * (length - 1)); }
    [[nodiscard]] constexpr Rect tiles() const { return mouth.tiles.united(last()); }
    [[nodiscard]] constexpr std::int32_t width() const { return breadth_of(mouth.tiles, mouth.side); }
};

/// Its top left is at 0,0.
struct Blueprint {
    Size size = {};
    /// Only its rectangles count.
    TileRoom room = {};
    /// The straight stretches of wall round its floor; or a vault's door places.
    Buffer<DoorRun> walls = {};
    Shape shape = Shape::rectangle;
    /// Empty for a vault.
    BitGrid floor = {};
    const Vault* vault = nullptr;
    Orientation orientation = {};

    [[nodiscard]] bool is_cavern() const { return shape == Shape::cavern; }
};

/// The stretches of two tiles or more. The floor is at most 64 tiles wide, so each row is a word, and a tile's bit
/// stays in `edge` if the next one that way is no floor.
inline Buffer<DoorRun> walls_of(const BitGrid& floor) {
    using Word = BitGrid::Word;
    const auto row = [&](std::int32_t y) { return y >= 0 && y < floor.size().height ? floor.row(y)[0] : Word{0}; };
    const auto edge = [&](std::int32_t y, Direction side) {
        if (side == Direction::east) return row(y) & ~(row(y) >> 1U);
        return row(y) & ~(side == Direction::west ? row(y) << 1U : row(y + offset(side).y));
    };
    Buffer<DoorRun> walls;
    walls.reserve(16);
    for (std::int32_t y = 0; y < floor.size().height; ++y) {
        for (const Direction side : {Direction::north, Direction::south}) {
            const Word bits = edge(y, side);
            for_each_bit(bits & bits >> 1U & ~(bits << 1U), [&](unsigned x) {
                const Rect run{static_cast<std::int32_t>(x), y, std::countr_one(bits >> x), 1};
                walls.push_back({beyond(run, side), side});
            });
        }
        for (const Direction side : {Direction::east, Direction::west}) {
            for_each_bit(edge(y, side) & edge(y + 1, side) & ~edge(y - 1, side), [&](unsigned x) {
                Rect run{static_cast<std::int32_t>(x), y, 1, 2};
                while ((edge(run.bottom(), side) >> x & 1U) != 0) ++run.height;
                walls.push_back({beyond(run, side), side});
            });
        }
    }
    return walls;
}

inline Blueprint blueprint_of(Shape shape, BitGrid floor) {
    return {floor.size(), room_of(floor, {}), walls_of(floor), shape, std::move(floor)};
}

inline Blueprint blueprint_of(const Vault& vault, Orientation orientation) {
    Blueprint blueprint{.size = orientation.apply(vault.drawing.size()),
                        .room = room_for(vault.drawing, orientation, {}),
                        .vault = &vault,
                        .orientation = orientation};
    for (const DoorRun& run : vault.drawing.doors) blueprint.walls.push_back(vault.laid(run, orientation, {}));
    return blueprint;
}

/// With that side and its opposite swapped. It is no vault.
inline Blueprint mirror_image(const Blueprint& blueprint, Direction side) {
    const Orientation flip{.quarter_turns = runs_east(side) ? 2 : 0, .mirrored = true};
    BitGrid floor{blueprint.size};
    for_each_set_point(blueprint.floor, [&](Point at) { floor.set(flip.apply(at, blueprint.size)); });
    return blueprint_of(blueprint.shape, std::move(floor));
}

/// The tile nearest the middle that has floor all round it.
inline std::optional<Point> open_spot(const BitGrid& floor) {
    using Word = BitGrid::Word;
    const Point middle = Rect::at({}, floor.size()).centre();
    std::optional<Point> best;
    for (std::int32_t y = 1; y + 1 < floor.size().height; ++y) {
        const Word columns = floor.row(y - 1)[0] & floor.row(y)[0] & floor.row(y + 1)[0];
        for_each_bit(columns & columns << 1U & columns >> 1U, [&](unsigned x) {
            const Point at{static_cast<std::int32_t>(x), y};
            if (!best || squared_distance(at, middle) < squared_distance(*best, middle)) best = at;
        });
    }
    return best;
}

}  // namespace warren::detail
