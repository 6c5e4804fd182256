// The corridors of a RoomsAndMazes map.
#pragma once

#include <warren/maze/backtracker.hpp>
#include <warren/search/detail/strides.hpp>
#include <warren/tiles/detail/bridges.hpp>
#include <warren/topology/square_cells.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// The passages between a FloorPlan's cells, until they are dug. Cells go by their numbers.
template <class Plan>
class MazeBetweenRooms {
public:
    /// Lays a maze over all the cells, and cuts the rooms out of it, which leaves it in pieces.
    MazeBetweenRooms(Plan& plan, Index rooms, Seed seed)
        : plan_(plan),
          cells_(plan.owners().size()),
          strides_(cells_.size().width),
          rooms_(rooms),
          open_(cells_.count(), DoorMask{}),
          pieces_(plan.owners().cells().begin(), plan.owners().cells().end()),
          piece_count_(rooms),
          rng_(seed) {
        const Rect inside = plan.cells();
        const auto maze = warren::generate(Backtracker{}, SquareCells{inside.size()}, seed.child("maze"));
        auto passages = maze->masks().begin();
        for_each_point(inside, [&](Point at) WARREN_INLINE_LAMBDA {
            const Index cell = cells_.index_of(at);
            const unsigned free_sides = sides_where([&](auto side) { return is_rock(strides_.beside(cell, side)); });
            open_[cell] = DoorMask{blend(is_rock(cell), *passages++ & free_sides, 0U)};
        });
        for (Index cell = 0; cell < cells_.count(); ++cell) {
            if (pieces_[cell] == rock) number_piece(cell);
        }
    }

    void join_pieces(std::int32_t loop_percent) {
        Vector<Wall> walls = walls_between_pieces();
        rng_.shuffle(walls);
        DisjointSets joined{piece_count_};
        Vector<DoorMask> decided(rooms_);
        for (const Wall wall : walls) {
            const Index piece = pieces_[wall.cell];
            const Index next = beside(wall.cell, wall.side);
            bool opens = joined.join(piece, pieces_[next]);
            if (piece < rooms_ && !decided[piece].has(wall.side)) {
                opens |= rng_.chance(loop_percent);
                decided[piece] = decided[piece].with(wall.side);
            }
            if (!opens) continue;
            open_[wall.cell] = open_[wall.cell].with(wall.side);
            open_[next] = open_[next].with(opposite(wall.side));
        }
    }

    /// A dead end that does not stay is filled in as far as the next junction or room.
    void fill_dead_ends(std::int32_t staying) {
        for (Index cell : cells_where([&](Index each) { return is_dead_end(each); })) {
            if (rng_.chance(staying)) continue;
            while (is_dead_end(cell)) {
                const Direction side = *std::exchange(open_[cell], {}).begin();
                cell = beside(cell, side);
                open_[cell] = open_[cell].without(opposite(side));
            }
        }
    }

    void dig() {
        for (const Wall wall : walls_where([&](Index cell, Direction side) { return open_[cell].has(side); })) {
            if (!plan_.dig(cells_.place_of(wall.cell), wall.side)) return;
        }
    }

private:
    struct Wall {
        Index cell;
        Direction side;
    };

    [[nodiscard]] Index beside(Index cell, Direction side) const {
        return strides_.beside(cell, static_cast<unsigned>(side));
    }
    [[nodiscard]] bool is_rock(Index cell) const { return plan_.owners().cells()[cell] == rock; }
    [[nodiscard]] bool is_dead_end(Index cell) const {
        return (unsigned{open_[cell].count() == 1} & unsigned{is_rock(cell)}) != 0;
    }

    // In a maze, what passes these tests cannot be predicted. So each candidate is written, and kept if it passes.

    Vector<Index> cells_where(auto test) const {
        Vector<Index> found(cells_.count());
        Index kept = 0;
        for (Index cell = 0; cell < cells_.count(); ++cell) {
            found[kept] = cell;
            kept += test(cell);
        }
        found.resize(kept);
        return found;
    }

    /// The east and south walls that pass, in reading order.
    Vector<Wall> walls_where(auto test) const {
        const auto width = static_cast<Index>(cells_.size().width);
        Vector<Wall> found;
        for (Index first = width; first + width < cells_.count(); first += width) {
            std::size_t kept = found.size();
            found.resize(kept + 2 * std::size_t{width});
            for (Index cell = first + 1; cell + 1 < first + width; ++cell) {
                found[kept] = {cell, Direction::east};
                kept += test(cell, Direction::east);
                found[kept] = {cell, Direction::south};
                kept += test(cell, Direction::south);
            }
            found.resize(kept);
        }
        return found;
    }

    /// Gives the next number to all of the maze that hangs together with this cell.
    void number_piece(Index first) {
        const Index number = piece_count_++;
        spread_by_offers(std::array{first}, [&](Index cell, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
            pieces_[cell] = number;
            const unsigned fresh = sides_where([&](auto side) { return pieces_[strides_.beside(cell, side)] == rock; });
            strides_.offer(cell, fresh & open_[cell].bits(), queue);
        });
    }

    /// Those that may be opened, each seen from the lower-numbered piece: from the room, if it is a room's.
    Vector<Wall> walls_between_pieces() {
        Vector<Wall> walls = walls_where([&](Index cell, Direction side) {
            const Index there = pieces_[beside(cell, side)];
            return blend(there != bedrock, there ^ pieces_[cell], 0U) != 0;
        });
        std::size_t kept = 0;
        for (Wall wall : walls) {
            const Index next = beside(wall.cell, wall.side);
            if (pieces_[next] < pieces_[wall.cell]) wall = {next, opposite(wall.side)};
            walls[kept] = wall;
            kept += pieces_[wall.cell] >= rooms_ || plan_.can_leave(cells_.place_of(wall.cell), wall.side);
        }
        walls.resize(kept);
        return walls;
    }

    Plan& plan_;
    Rows cells_;
    Strides strides_;
    Index rooms_;
    Buffer<DoorMask> open_;
    Vector<Index> pieces_;  // The rooms, then the pieces of the maze.
    Index piece_count_;
    Rng rng_;
};

}  // namespace warren::detail
