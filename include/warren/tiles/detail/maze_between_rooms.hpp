// The corridors of a RoomsAndMazes map.
#pragma once

#include <warren/maze/backtracker.hpp>
#include <warren/search/detail/strides.hpp>
#include <warren/tiles/detail/bridges.hpp>
#include <warren/topology/square_cells.hpp>

#include <array>
#include <cstddef>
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
          open_(cells_.count(), 0),
          pieces_(plan.owners().cells().begin(), plan.owners().cells().end()),
          piece_count_(rooms),
          rng_(seed) {
        const Rect inside = plan.cells();
        const auto maze = warren::generate(Backtracker{}, SquareCells{inside.size()}, seed.child("maze"));
        const std::ptrdiff_t down = cells_.size().width;
        for (std::int32_t y = 0; y < inside.height; ++y) {
            const std::uint8_t* const passages = maze->masks().data() + std::ptrdiff_t{y} * inside.width;
            const Index first = cells_.index_of({inside.x, inside.y + y});
            in_blocks<16>(inside.width, &open_[first], [=, row = &pieces_[first]](std::int32_t x) WARREN_INLINE_LAMBDA {
                const Index* const at = row + x;
                const std::array<Index, 4> around{at[-down], at[1], at[down], at[-1]};
                const unsigned free_sides = sides_where([&](auto side) { return around[side] == rock; });
                return static_cast<std::uint8_t>(blend(*at == rock, passages[x] & free_sides, 0U));
            });
        }
        for (Index cell = 0; cell < cells_.count(); ++cell) {
            if (pieces_[cell] == rock) number_piece(cell);
        }
    }

    void join_pieces(std::int32_t loop_percent) {
        Buffer<Index> walls = walls_between_pieces();
        rng_.shuffle(walls);
        DisjointSets joined{piece_count_};
        Buffer<std::uint8_t> decided(rooms_, 0);  // By room: a door mask.
        for (const Index wall : walls) {
            const Index cell = wall / 4;
            const unsigned side = wall % 4;
            const Index piece = pieces_[cell];
            bool opens = joined.join(piece, pieces_[strides_.beside(cell, side)]);
            if (piece < rooms_ && (decided[piece] & bit_of(side)) == 0) {
                opens |= rng_.chance(loop_percent);
                decided[piece] |= bit_of(side);
            }
            if (opens) flip(cell, side);
        }
    }

    /// A dead end that does not stay is filled in as far as the next junction or room.
    void fill_dead_ends(std::int32_t staying) {
        Buffer<Index> ends(cells_.count());
        Index found = 0;
        for (Index cell = 0; cell < cells_.count(); ++cell) {
            ends[found] = cell;
            found += is_dead_end(cell);
        }
        ends.truncate(found);
        for (Index cell : ends) {
            if (rng_.chance(staying)) continue;
            while (is_dead_end(cell)) cell = flip(cell, lowest_bit(open_[cell]));
        }
    }

    void dig() {
        for (const Index wall : walls_where([&](Index cell, unsigned side) { return open_[cell] >> side & 1U; })) {
            if (!plan_.dig(cells_.place_of(wall / 4), directions[wall % 4])) return;
        }
    }

private:
    // A wall's number is four times its cell's, plus that of the side.
    static constexpr auto east = static_cast<unsigned>(Direction::east);
    static constexpr auto south = static_cast<unsigned>(Direction::south);

    static constexpr std::uint8_t bit_of(unsigned side) { return static_cast<std::uint8_t>(1U << side); }
    static constexpr unsigned facing(unsigned side) { return side ^ 2U; }

    /// Opens a shut passage or shuts an open one, and gives the cell beyond.
    WARREN_INLINE Index flip(Index cell, unsigned side) {
        const Index next = strides_.beside(cell, side);
        open_[cell] ^= bit_of(side);
        open_[next] ^= bit_of(facing(side));
        return next;
    }

    [[nodiscard]] bool is_dead_end(Index cell) const {
        return (unsigned{side_counts[open_[cell]] == 1} & unsigned{pieces_[cell] >= rooms_}) != 0;
    }

    /// The east and south walls that pass, in reading order. In a maze that cannot be predicted, so each is written,
    /// and kept if it passes.
    Buffer<Index> walls_where(auto test) const {
        const auto width = static_cast<Index>(cells_.size().width);
        Buffer<Index> walls(2 * std::size_t{cells_.count()});
        Index* next = walls.data();
        for (Index first = width; first + width < cells_.count(); first += width) {
            for (Index cell = first + 1; cell + 1 < first + width; ++cell) {
                *next = 4 * cell + east;
                next += test(cell, east);
                *next = 4 * cell + south;
                next += test(cell, south);
            }
        }
        walls.truncate(static_cast<std::size_t>(next - walls.data()));
        return walls;
    }

    /// Gives the next number to all of the maze that hangs together with this cell.
    void number_piece(Index first) {
        const Index number = piece_count_++;
        Index* const pieces = pieces_.data();
        const std::ptrdiff_t down = cells_.size().width;
        spread_by_offers(std::array{first}, [&](Index cell, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
            Index* const at = pieces + cell;
            *at = number;
            const std::array<Index, 4> around{at[-down], at[1], at[down], at[-1]};
            strides_.offer(cell, sides_where([&](auto side) { return around[side] != number; }) & open_[cell], queue);
        });
    }

    /// Those that may be opened, each seen from the lower-numbered piece: from the room, if it is a room's.
    Buffer<Index> walls_between_pieces() {
        const Index* const pieces = pieces_.data();
        const auto down = static_cast<Index>(cells_.size().width);
        Buffer<Index> walls = walls_where([=](Index cell, unsigned side) {
            const Index there = pieces[cell + (side == east ? 1 : down)];
            return unsigned{there != bedrock} & unsigned{there != pieces[cell]};
        });
        std::size_t kept = 0;
        for (const Index found : walls) {
            const Index next = strides_.beside(found / 4, found % 4);
            const Index wall = blend(pieces[next] < pieces[found / 4], 4 * next + facing(found % 4), found);
            walls[kept] = wall;
            kept += pieces[wall / 4] >= rooms_ || plan_.can_leave(cells_.place_of(wall / 4), directions[wall % 4]);
        }
        walls.truncate(kept);
        return walls;
    }

    Plan& plan_;
    Rows cells_;
    Strides strides_;
    Index rooms_;
    Buffer<std::uint8_t> open_;  // By cell: a door mask.
    Vector<Index> pieces_;       // The rooms, then the pieces of the maze.
    Index piece_count_;
    Rng rng_;
};

}  // namespace warren::detail
