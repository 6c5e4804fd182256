// Rooms with a maze in the space between them.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/tiles/detail/floor_plan.hpp>
#include <warren/topology/square_cells.hpp>

#include <cstdint>
#include <optional>

namespace warren {

/// Rooms in a tangle of winding corridors, after Bob Nystrom's generator of that name. O(tiles) time.
///
/// The rule: throw each room down where it touches no other, and lay a Backtracker maze over what is left. In random
/// order, open each wall or door that joins two pieces, and by chance more doors. Then fill dead ends in.
struct RoomsAndMazes {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// Exactly this many, at least 1. Left empty, a count that suits the size.
    std::optional<std::int32_t> rooms = {};
    /// The range of a room's walkable inside, in tiles.
    Size smallest_room = {5, 3};
    Size largest_room = {11, 9};
    /// In tiles, from 1 to 64 and at most `smallest_room`. Doors stay one tile wide.
    std::int32_t corridor_width = 1;
    /// Chance, 0 to 100, that a wall of a room gets a door although it needs none.
    std::int32_t loop_percent = 30;
    /// Chance, 0 to 100, that a dead end stays. At 100 the maze fills all the space.
    std::int32_t dead_end_percent = 15;

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// The passages between a FloorPlan's cells, until they are dug.
template <class Plan>
class MazeBetweenRooms {
public:
    MazeBetweenRooms(Plan& plan, Index rooms, Seed seed)
        : plan_(plan),
          rooms_(rooms),
          open_(plan.owners().size()),
          pieces_(plan.owners()),
          piece_count_(rooms),
          rng_(seed) {
        const Rect cells = plan.cells();
        const auto maze = warren::generate(Backtracker{}, SquareCells{cells.size()}, seed.child("maze"));
        for_each_point(cells, [&](Point cell) {
            unsigned free_sides = 0;
            unrolled<4>([&](auto side) { free_sides |= unsigned{is_rock(cell + directions[side])} << side; });
            const Index number = maze->topology().index_of(cell - cells.origin());
            open_[cell] = DoorMask{blend(is_rock(cell), maze->passages(number) & free_sides, 0U)};
        });
        Vector<Point> waiting;
        for_each_point(cells, [&](Point cell) {
            if (pieces_[cell] == rock) number_piece(cell, waiting);
        });
    }

    void join_pieces(std::int32_t loop_percent) {
        Vector<Wall> walls = walls_between_pieces();
        rng_.shuffle(walls);
        DisjointSets joined{piece_count_};
        Vector<DoorMask> decided(rooms_);
        for (const Wall& wall : walls) {
            bool opens = joined.join(wall.piece, wall.other);
            if (wall.piece < rooms_ && !decided[wall.piece].has(wall.side)) {
                opens |= rng_.chance(loop_percent);
                decided[wall.piece] = decided[wall.piece].with(wall.side);
            }
            if (!opens) continue;
            open_[wall.cell] = open_[wall.cell].with(wall.side);
            open_[wall.cell + wall.side] = open_[wall.cell + wall.side].with(opposite(wall.side));
        }
    }

    /// A dead end that does not stay is filled in as far as the next junction or room.
    void fill_dead_ends(std::int32_t staying) {
        Vector<Point> doomed;
        for_each_point(plan_.cells(), [&](Point cell) {
            if (is_dead_end(cell) && !rng_.chance(staying)) doomed.push_back(cell);
        });
        for (Point cell : doomed) {
            while (is_dead_end(cell)) {
                const Direction side = *std::exchange(open_[cell], {}).begin();
                cell = cell + side;
                open_[cell] = open_[cell].without(opposite(side));
            }
        }
    }

    void dig() {
        bool going = true;
        for_each_wall([&](Point cell, Direction side) {
            if (going && open_[cell].has(side)) going = plan_.dig(cell, side);
        });
    }

private:
    /// Seen from the lower-numbered piece, so from the room if it is a room's.
    struct Wall {
        Point cell;
        Direction side;
        Index piece;
        Index other;
    };

    template <class Visit>
    void for_each_wall(Visit&& visit) const {
        for_each_point(plan_.cells(), [&](Point cell) {
            visit(cell, Direction::east);
            visit(cell, Direction::south);
        });
    }

    [[nodiscard]] bool is_rock(Point cell) const { return plan_.owners()[cell] == rock; }
    [[nodiscard]] bool is_dead_end(Point cell) const { return open_[cell].count() == 1 && is_rock(cell); }

    /// Gives the next number to all of the maze that hangs together with this cell.
    void number_piece(Point first, Vector<Point>& waiting) {
        pieces_[first] = piece_count_;
        for (waiting.push_back(first); !waiting.empty();) {
            const Point cell = waiting.back();
            waiting.pop_back();
            for (const Direction side : open_[cell]) {
                if (std::exchange(pieces_[cell + side], piece_count_) == rock) waiting.push_back(cell + side);
            }
        }
        ++piece_count_;
    }

    Vector<Wall> walls_between_pieces() {
        Vector<Wall> walls;
        for_each_wall([&](Point cell, Direction side) WARREN_INLINE_LAMBDA {
            const Index here = pieces_[cell];
            const Index there = pieces_[cell + side];
            if (here == there || there == bedrock) return;
            const Wall wall =
                here < there ? Wall{cell, side, here, there} : Wall{cell + side, opposite(side), there, here};
            if (wall.piece >= rooms_ || plan_.can_leave(wall.cell, wall.side)) walls.push_back(wall);
        });
        return walls;
    }

    Plan& plan_;
    Index rooms_;
    Grid<DoorMask> open_;
    Grid<Index> pieces_;  // The rooms, then the pieces of the maze.
    Index piece_count_;
    Rng rng_;
};

}  // namespace detail

template <Observer Watcher>
Result<TileMap> RoomsAndMazes::generate(Seed seed, Watcher&& observer) const {
    using Plan = detail::FloorPlan<std::remove_reference_t<Watcher>>;
    const detail::RoomRules rules{size, rooms, smallest_room, largest_room, corridor_width, loop_percent};
    WARREN_TRY(detail::require_range("tiles: dead_end_percent", dead_end_percent, 0, 100));
    const Result<std::int32_t> count = Plan::room_count(rules, 40);
    WARREN_TRY(count);

    Plan plan{rules, *count, seed.child("rooms"), observer};
    detail::MazeBetweenRooms<Plan> corridors{plan, static_cast<Index>(*count), seed.child("corridors")};
    corridors.join_pieces(loop_percent);
    corridors.fill_dead_ends(dead_end_percent);
    corridors.dig();
    return plan.finish();
}

}  // namespace warren
