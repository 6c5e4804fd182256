// A level: wall, floor and door tiles, with their rooms, doors, terrain and things.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/memory.hpp>
#include <warren/graph/ends.hpp>
#include <warren/graph/lock.hpp>
#include <warren/graph/passable.hpp>
#include <warren/grid/grid.hpp>
#include <warren/tiles/detail/contents.hpp>
#include <warren/tiles/tile_room.hpp>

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

/// As a graph, its places are points, and every door is open. Plain edits are not tested: `mend` brings the lists up to
/// date with them, and `validate` says what is still wrong. The members for terrain and things are in
/// detail/contents.hpp.
class TileMap : public detail::TileContents {
public:
    TileMap() = default;
    /// Those tiles, with no rooms, doors or locks listed, and both ends at 0,0. `TileMap{Grid<Tile>{size}}` is all
    /// wall.
    explicit TileMap(Grid<Tile> grid) : TileContents(grid.size()), tiles_(std::move(grid)), rows_(tiles_.size()) {}

    [[nodiscard]] Size size() const { return tiles_.size(); }
    [[nodiscard]] bool contains(Point point) const { return tiles_.contains(point); }

    Tile operator[](Point point) const { return tiles_[point]; }
    Tile& operator[](Point point) { return tiles_[point]; }
    /// `area` lies inside the map.
    void fill(Rect area, Tile tile) { tiles_.fill(area, tile); }

    /// Every tile, row by row.
    [[nodiscard]] std::span<const Tile> tiles() const WARREN_LIFETIMEBOUND { return tiles_.cells(); }
    [[nodiscard]] std::span<Tile> tiles() WARREN_LIFETIMEBOUND { return tiles_.cells(); }
    [[nodiscard]] std::span<const Tile> row(std::int32_t y) const WARREN_LIFETIMEBOUND { return tiles_.row(y); }
    [[nodiscard]] std::span<Tile> row(std::int32_t y) WARREN_LIFETIMEBOUND { return tiles_.row(y); }

    [[nodiscard]] const Vector<TileRoom>& rooms() const WARREN_LIFETIMEBOUND { return rooms_; }
    [[nodiscard]] Vector<TileRoom>& rooms() WARREN_LIFETIMEBOUND { return rooms_; }
    [[nodiscard]] const Vector<TileDoor>& doors() const WARREN_LIFETIMEBOUND { return doors_; }
    [[nodiscard]] Vector<TileDoor>& doors() WARREN_LIFETIMEBOUND { return doors_; }
    /// `link_doors` finds them.
    [[nodiscard]] const Vector<TileArch>& arches() const WARREN_LIFETIMEBOUND { return arches_; }
    [[nodiscard]] Vector<TileArch>& arches() WARREN_LIFETIMEBOUND { return arches_; }

    /// The id of the room whose inside has the point, or `no_index`, as in a corridor or a doorway. O(rooms) time.
    [[nodiscard]] Index room_at(Point point) const {
        for (Index id = 0; id < rooms_.size(); ++id) {
            if (rooms_[id].contains(point)) return id;
        }
        return no_index;
    }

    [[nodiscard]] Point start() const { return start_; }
    [[nodiscard]] Point goal() const { return goal_; }
    /// See MapWithEnds. The tiles need not be floor yet, and the rooms keep their roles.
    EndsResult set_ends(Point new_start, Point new_goal) {
        WARREN_TRY(detail::require_ends_on(rows_, new_start, new_goal, "tiles"));
        start_ = new_start;
        goal_ = new_goal;
        return {};
    }

    /// Keys and passages are tile numbers, which `position` turns into points. Each passage leads onto a door tile.
    [[nodiscard]] std::span<const Lock> locks() const WARREN_LIFETIMEBOUND { return locks_; }
    /// Each door's `lock` has to say the same.
    void set_locks(Vector<Lock> placed) { locks_ = std::move(placed); }

    /// The rooms and corridors of a valid map, joined by its doors and arches, whatever terrain or things are in the
    /// way. Made on each call, in time proportional to them.
    [[nodiscard]] RoomGraph room_graph() const {
        RoomGraph graph;
        for (const TileRoom& room : rooms_) graph.add_node({room.area.centre(), true});
        const auto mention = [&](Index area, Point tile) {
            if (area == graph.node_count()) graph.add_node({tile, false});
        };
        const auto join = [&](Index from, Index to, Index door) {
            if (from != to && to != no_index) static_cast<void>(graph.add_edge(from, to, door));
        };
        for (Index number = 0; number < doors_.size(); ++number) {
            const TileDoor& door = doors_[number];
            mention(door.from, door.position + opposite(door.facing));
            mention(door.to, door.position + door.facing);
            join(door.from, door.to, number);
        }
        for (const TileArch& arch : arches_) {
            mention(arch.to, arch.position);
            join(arch.from, arch.to, no_index);
        }
        if (graph.node_count() == 0) graph.add_node({start_, false});
        return graph;
    }

    /// Whether it can be walked on: not on wall, blocking terrain or a solid thing. The point lies inside the map.
    [[nodiscard]] bool is_open(Point point) const { return tiles_[point] != Tile::wall && !is_blocked(point); }
    /// Whether it can be seen through: floor with no opaque terrain. Doors count as shut.
    [[nodiscard]] bool is_transparent(Point point) const {
        return tiles_[point] == Tile::floor && !terrain_kinds()[terrain_at(point)].opaque;
    }

    /// Calls `use(test)`, where `test(point)` is `is_open(point)` with no branch. A loop over many tiles then runs on
    /// vectors, and reads the tiles alone where nothing is blocked.
    template <class Use>
    WARREN_INLINE decltype(auto) with_open_test(Use&& use) const {
        const auto is_dug = [all = tiles_.view()](Point point)
                                WARREN_INLINE_LAMBDA { return all[point] != Tile::wall; };
        if (!has_obstacles()) return use(is_dug);
        return use([is_dug, causes = obstacles()](Point point)
                       WARREN_INLINE_LAMBDA { return (unsigned{is_dug(point)} & unsigned{causes[point] == 0}) != 0; });
    }

    /// An error for a map that has been moved from.
    [[nodiscard]] Result<void> validate_size() const {
        if (tiles().size() == rows_.count()) return {};
        return make_error(ErrorCode::invalid_map, "tiles: the map has been moved from");
    }

    [[nodiscard]] const Rows& numbering() const WARREN_LIFETIMEBOUND { return rows_; }
    [[nodiscard]] Point position(Index tile) const { return rows_.place_of(tile); }
    /// For the solvers: whether the tile with that number is not open.
    [[nodiscard]] bool is_wall(Index tile) const {
        return tiles()[tile] == Tile::wall || (has_obstacles() && is_blocked(position(tile)));
    }

    template <CallableWith<Index> Visit>
    void for_each_neighbour(Index tile, Visit&& visit) const {
        detail::for_each_open_neighbour(*this, tile, visit);
    }

    friend bool operator==(const TileMap&, const TileMap&) = default;

private:
    Grid<Tile> tiles_;
    Rows rows_{Size{}};
    Vector<TileRoom> rooms_;
    Vector<TileDoor> doors_;
    Vector<TileArch> arches_;
    Vector<Lock> locks_;
    Point start_;
    Point goal_;
};

}  // namespace warren
