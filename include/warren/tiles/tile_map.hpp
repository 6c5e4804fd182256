// Wall, floor and door tiles, with their rooms and doors as data.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/memory.hpp>
#include <warren/core/role.hpp>
#include <warren/graph/adjacency_graph.hpp>
#include <warren/graph/lock.hpp>
#include <warren/graph/passable.hpp>
#include <warren/grid/grid.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace warren {

enum class Tile : std::uint8_t { wall, floor, door };

/// `#`, `.` or `+`.
[[nodiscard]] constexpr char symbol(Tile tile) {
    if (tile == Tile::wall) return '#';
    return tile == Tile::door ? '+' : '.';
}

/// The tile with that `symbol`, if there is one.
[[nodiscard]] constexpr std::optional<Tile> tile_from_symbol(char letter) {
    for (const Tile tile : {Tile::wall, Tile::floor, Tile::door}) {
        if (symbol(tile) == letter) return tile;
    }
    return std::nullopt;
}

/// A room's id is its place in `TileMap::rooms()`. Every way into it is a door, and doors lie outside it.
struct TileRoom {
    /// The walkable inside.
    Rect area = {};
    /// The rest of the inside, for a room that is no rectangle.
    Vector<Rect> annexes = {};
    Role role = Role::normal;
    /// Whether walls stand inside it, as a prefab's may. Otherwise all of it is floor.
    bool shaped = false;

    friend bool operator==(const TileRoom&, const TileRoom&) = default;
};

/// A door tile, which has wall on two opposite sides and floor on the other two.
///
/// It joins two areas. The rooms are the areas numbered below `rooms().size()`. Each connected stretch of floor
/// outside the rooms, a corridor or a cave, is an area too, numbered on from there as the doors first mention it.
struct TileDoor {
    Point position = {};
    /// The way from `from` to `to`: out of the room, where it joins a room to a corridor.
    Direction facing = Direction::north;
    /// The areas on its two sides, the lower number first.
    Index from = no_index;
    Index to = no_index;
    /// The number of the lock that shuts it, or `no_index`.
    Index lock = no_index;
    bool secret = false;

    friend constexpr bool operator==(const TileDoor&, const TileDoor&) = default;
};

/// A node of the room graph.
struct Area {
    /// The centre of a room, or a corridor's tile beside its first door.
    Point position = {};
    bool is_room = false;

    friend constexpr bool operator==(Area, Area) = default;
};

/// Node n is area n, and edges hold the numbers of their doors.
using RoomGraph = AdjacencyGraph<Area, Index>;

/// As a graph, its places are points, and every door is open. It does not test edits: `link_doors` brings the door
/// list up to date with them, and `validate` says what is still wrong.
class TileMap {
public:
    TileMap() = default;
    explicit TileMap(Grid<Tile> grid) : tiles_(std::move(grid)), rows_(tiles_.size()) {}

    [[nodiscard]] Size size() const { return tiles_.size(); }
    [[nodiscard]] bool contains(Point point) const { return tiles_.contains(point); }

    Tile operator[](Point point) const { return tiles_[point]; }
    Tile& operator[](Point point) { return tiles_[point]; }
    /// `area` lies inside the map.
    void fill(Rect area, Tile tile) { tiles_.fill(area, tile); }

    /// Every tile, row by row.
    [[nodiscard]] std::span<const Tile> tiles() const { return tiles_.cells(); }
    [[nodiscard]] std::span<Tile> tiles() { return tiles_.cells(); }
    [[nodiscard]] std::span<const Tile> row(std::int32_t y) const { return tiles_.row(y); }
    [[nodiscard]] std::span<Tile> row(std::int32_t y) { return tiles_.row(y); }

    [[nodiscard]] const Vector<TileRoom>& rooms() const { return rooms_; }
    [[nodiscard]] Vector<TileRoom>& rooms() { return rooms_; }
    [[nodiscard]] const Vector<TileDoor>& doors() const { return doors_; }
    [[nodiscard]] Vector<TileDoor>& doors() { return doors_; }

    [[nodiscard]] Point start() const { return start_; }
    [[nodiscard]] Point goal() const { return goal_; }
    void set_ends(Point new_start, Point new_goal) {
        start_ = new_start;
        goal_ = new_goal;
    }

    /// Keys and passages are tile numbers, which `position` turns into points. Each passage leads onto a door tile.
    [[nodiscard]] std::span<const Lock> locks() const { return locks_; }
    /// Each door's `lock` has to say the same.
    void set_locks(Vector<Lock> placed) { locks_ = std::move(placed); }

    /// The rooms and corridors of a valid map, joined by its doors. Made on each call, in time proportional to them.
    [[nodiscard]] RoomGraph room_graph() const {
        RoomGraph graph;
        for (const TileRoom& room : rooms_) graph.add_node({room.area.centre(), true});
        for (Index number = 0; number < doors_.size(); ++number) {
            const TileDoor& door = doors_[number];
            if (door.from == graph.node_count()) graph.add_node({door.position + opposite(door.facing), false});
            if (door.to == graph.node_count()) graph.add_node({door.position + door.facing, false});
            // A door with the same area on both sides is refused, and makes no edge.
            static_cast<void>(graph.add_edge(door.from, door.to, number));
        }
        if (graph.node_count() == 0) graph.add_node({start_, false});
        return graph;
    }

    [[nodiscard]] const Rows& numbering() const { return rows_; }
    [[nodiscard]] Point position(Index tile) const { return rows_.place_of(tile); }
    [[nodiscard]] bool is_open(Point point) const { return tiles_[point] != Tile::wall; }
    [[nodiscard]] bool is_wall(Index tile) const { return tiles()[tile] == Tile::wall; }

    template <std::invocable<Index> Visit>
    void for_each_neighbour(Index tile, Visit&& visit) const {
        detail::for_each_open_neighbour(*this, tile, visit);
    }

    friend bool operator==(const TileMap&, const TileMap&) = default;

private:
    Grid<Tile> tiles_;
    Rows rows_{Size{}};
    Vector<TileRoom> rooms_;
    Vector<TileDoor> doors_;
    Vector<Lock> locks_;
    Point start_;
    Point goal_;
};

}  // namespace warren
