// A hand-made room, and the ways in which it can be turned.
#pragma once

#include <warren/rooms/role_rule.hpp>
#include <warren/rooms/room_shape.hpp>

#include <cstdint>
#include <utility>

namespace warren {

/// The turns that a prefab allows. Quarter turns suit a game whose lattice cells are square.
enum class Turns : std::uint8_t { none, half, quarter };

/// Which sides of a prefab may be swapped. `both` allows either swap, and the two at once.
enum class Mirrors : std::uint8_t { none, east_west, north_south, both };

/// What warren needs to know of one of your rooms. The scene or tiles stay with you, under the prefab's number.
template <RoleType YourRole = Role>
struct Prefab {
    /// It suits only rooms that have all these doors.
    CellDoors required = {};
    /// Doors that it can have open or sealed. A room with any other door does not suit it.
    CellDoors optional = {};
    /// The rooms that it is for. A role that has no prefab at all takes those of `YourRole{}`.
    YourRole role = {};
    RoomShape shape = RoomShape::single;
    /// How often it is picked, against the others that suit a room: 1 to 65,535.
    std::int32_t weight = 1;
    Turns turns = Turns::none;
    Mirrors mirrors = Mirrors::none;
};

/// How a prefab is laid down: first east and west are swapped if it is `mirrored`, and then it is turned clockwise.
struct Orientation {
    /// 0 to 3.
    std::int32_t quarter_turns = 0;
    bool mirrored = false;

    /// The size of something once it is laid down.
    [[nodiscard]] constexpr Size apply(Size size) const {
        return quarter_turns % 2 == 0 ? size : Size{size.height, size.width};
    }

    /// Where a cell or tile of something of that size ends up, the top left staying at 0,0.
    [[nodiscard]] constexpr Point apply(Point point, Size size) const {
        if (mirrored) point.x = size.width - 1 - point.x;
        for (std::int32_t turn = 0; turn < quarter_turns; ++turn) {
            point = {size.height - 1 - point.y, point.x};
            std::swap(size.width, size.height);
        }
        return point;
    }

    [[nodiscard]] constexpr DoorMask apply(DoorMask doors) const {
        return (mirrored ? doors.mirror() : doors).rotate(quarter_turns);
    }

    [[nodiscard]] constexpr RoomShape apply(RoomShape shape) const {
        unsigned cells = 0;
        detail::for_each_bit(static_cast<unsigned>(shape), [&](unsigned cell) {
            cells |= 1U << detail::box_number(apply(detail::box_cell(cell), size_of(shape)));
        });
        return static_cast<RoomShape>(cells);
    }

    [[nodiscard]] constexpr CellDoors apply(CellDoors doors, RoomShape shape) const {
        CellDoors laid;
        for_each_point(size_of(shape),
                       [&](Point cell) { laid = laid.with(apply(cell, size_of(shape)), apply(doors.at(cell))); });
        return laid;
    }

    friend constexpr bool operator==(Orientation, Orientation) = default;
};

/// A repeat is avoided wherever another prefab suits the room, and is never an error.
enum class Repeats : std::uint8_t {
    allowed,      ///< The weights alone decide.
    not_beside,   ///< A room differs from those that it shares a door with.
    last_resort,  ///< A room takes one of the least used prefabs, so weights only set the order of their turns.
};

struct PrefabOptions {
    Repeats repeats = Repeats::allowed;
};

/// The prefab of one room, and how to lay it down.
struct PlacedPrefab {
    /// Its number in the set.
    Index prefab = no_index;
    Orientation orientation = {};
    /// The lattice position of the top left of the room's box.
    Point origin = {};
    /// The optional doors to wall up, as they face on the map.
    CellDoors sealed = {};

    friend constexpr bool operator==(const PlacedPrefab&, const PlacedPrefab&) = default;
};

namespace detail {

constexpr bool allows(Turns turns, Mirrors mirrors, Orientation orientation) {
    const auto can_turn = [&](std::int32_t quarters) {
        return quarters % 4 == 0 || turns == Turns::quarter || (turns == Turns::half && quarters % 2 == 0);
    };
    // Swapping north and south is swapping east and west, and a half turn.
    const bool plain = can_turn(orientation.quarter_turns);
    const bool upside_down = can_turn(orientation.quarter_turns + 2);
    if (mirrors == Mirrors::both) return plain || upside_down;
    if (!orientation.mirrored) return plain;
    return (mirrors == Mirrors::east_west && plain) || (mirrors == Mirrors::north_south && upside_down);
}

/// Every side of a shape that can have a door.
constexpr CellDoors outer_sides(RoomShape shape) {
    CellDoors sides;
    for_each_point(Size{2, 2}, [&](Point cell) {
        for (const Direction side : directions) {
            if (covers(shape, cell) && !covers(shape, cell + side)) sides = sides.with(cell, DoorMask{side});
        }
    });
    return sides;
}

}  // namespace detail
}  // namespace warren
