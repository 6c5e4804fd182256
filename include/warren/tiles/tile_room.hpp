// A tile map's rooms, and the doors and arches between them.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/memory.hpp>
#include <warren/core/role.hpp>
#include <warren/graph/adjacency_graph.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace warren {

/// Which prefab a room was made from, and how it lies.
struct PrefabPlacement {
    String name = {};
    /// Where the top left of its rows lies, after turning.
    Point origin = {};
    /// Quarter turns clockwise, from 0 to 3.
    std::int32_t turns = 0;
    /// Whether east and west were swapped before turning.
    bool mirrored = false;

    friend bool operator==(const PrefabPlacement&, const PrefabPlacement&) = default;
};

/// A room's id is its place in `TileMap::rooms()`. Its rectangles hold its inside, and overlap neither one another nor
/// those of another room. Its outer walls, with their doors and arches, lie outside them, so rooms can share walls.
struct TileRoom {
    /// The walkable inside.
    Rect area = {};
    /// The rest of the inside, for a room that is no rectangle.
    Vector<Rect> annexes = {};
    Role role = Role::normal;
    /// Whether its rectangles may hold walls and doors too, such as pillars. Otherwise all of it is floor.
    bool shaped = false;
    String name = {};
    /// The game's own role, such as "shop". Empty for none.
    String role_name = {};
    /// The prefab that it was made from, if any.
    std::optional<PrefabPlacement> prefab = {};

    [[nodiscard]] bool contains(Point point) const {
        return area.contains(point) ||
               std::any_of(annexes.begin(), annexes.end(), [point](Rect annex) { return annex.contains(point); });
    }
    /// The smallest rectangle that holds all of its inside.
    [[nodiscard]] Rect bounds() const {
        Rect all = area;
        for (const Rect annex : annexes) all = all.united(annex);
        return all;
    }

    friend bool operator==(const TileRoom&, const TileRoom&) = default;
};

namespace detail {

/// Calls `visit` with each rectangle of the room.
template <CallableWith<Rect> Visit>
void for_each_part(const TileRoom& room, Visit&& visit) {
    visit(room.area);
    for (const Rect annex : room.annexes) visit(annex);
}

/// Whether a door that faces that way lies along a row.
constexpr bool runs_east(Direction facing) { return facing == Direction::north || facing == Direction::south; }

/// `width` tiles in a line across `facing`, from the top or left one.
constexpr Rect tiles_across(Point first, Direction facing, std::int32_t width) {
    return Rect::at(first, runs_east(facing) ? Size{width, 1} : Size{1, width});
}

}  // namespace detail

/// A line of door tiles. As generators make it, it has wall at both ends, and floor before and behind.
///
/// It joins two areas. The rooms are the areas numbered below `rooms().size()`. Each connected stretch of floor
/// outside the rooms, a corridor or a cave, is an area too, numbered on from there as the doors first mention it, and
/// then the arches.
struct TileDoor {
    /// Its top or left tile.
    Point position = {};
    /// The way from `from` to `to`: out of the room, where it joins a room to a corridor.
    Direction facing = Direction::north;
    /// The areas on its two sides, the lower number first. They are the same for a door inside a room, and a side that
    /// has been walled up is `no_index`.
    Index from = no_index;
    Index to = no_index;
    /// The number of the lock that shuts it, or `no_index`.
    Index lock = no_index;
    bool secret = false;
    /// Its tiles, which run across `facing`.
    std::int32_t width = 1;

    [[nodiscard]] constexpr Rect area() const { return detail::tiles_across(position, facing, width); }

    friend constexpr bool operator==(const TileDoor&, const TileDoor&) = default;
};

/// A way out of a room that has no door: a line of plain floor just outside it. A gap in the wall between two rooms is
/// a very short corridor, onto which each has an arch.
struct TileArch {
    /// Its top or left tile.
    Point position = {};
    /// The way out of the room.
    Direction facing = Direction::north;
    /// The room, and the area that the arch's tiles belong to, which has a higher number.
    Index from = no_index;
    Index to = no_index;
    std::int32_t width = 1;

    [[nodiscard]] constexpr Rect area() const { return detail::tiles_across(position, facing, width); }

    friend constexpr bool operator==(const TileArch&, const TileArch&) = default;
};

/// A node of the room graph.
struct Area {
    /// The centre of a room, or a corridor's tile at its first door or arch.
    Point position = {};
    bool is_room = false;

    friend constexpr bool operator==(Area, Area) = default;
};

/// Node n is area n. An edge holds the number of its door, or `no_index` for an arch.
using RoomGraph = AdjacencyGraph<Area, Index>;

}  // namespace warren
