// The fastest way to dig at random, for lattices like square cells.
#pragma once

#include <warren/maze/detail/digger.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

template <class T>
concept FewUniformExits = UniformLattice<T> && T::max_exits <= 4;

/// Digs where a plain Digger would, a sixth faster, which keeps Backtracker at twice the speed of plain code.
///
/// Each step of a corridor waits for the one before, so what counts is the time from looking at the neighbours to
/// knowing the next cell. A table made beforehand has that move for every roll of the die and every set of untouched
/// neighbours. Such a set is read straight off their words (see Digger), each giving the bit of its exit toward here:
///
///     the cell to the north   . S . .  . . . .
///     the cell to the east    W . . .  . . . .
///     the cell to the south   . . . N  . . . .
///     the cell to the west    . . E .  . . . .
///     their sum               W S E N  0 0 0 0     These are the `choices`: 16 times the move's place in the table.
template <FewUniformExits Cells>
class TableDigger : public Digger<Cells> {
public:
    using typename Digger<Cells>::Die;

    /// 16 bytes, so that the choices are its offset as they stand.
    struct alignas(16) Move {
        Index stride;
        std::uint8_t side;
        /// The passage as a bit of the cell that is left, and of the one that is entered.
        std::uint8_t way_out;
        std::uint8_t way_in;
        bool forked;
    };
    /// By roll, and by choices.
    using Table = std::array<std::array<Move, std::size_t{1} << Cells::max_exits>, Die::faces>;

    /// Fills the table, which has to outlive the digger.
    TableDigger(const Digger<Cells>& digger, Table& table) : Digger<Cells>(digger), table_(&table) {
        std::array<Move, Cells::max_exits> moves;
        for (Exit side = 0; side < Cells::max_exits; ++side) {
            const std::ptrdiff_t stride = this->stride({}, side);
            neighbours_[side] = &this->word(0) + stride;
            moves[side] = {static_cast<Index>(stride), static_cast<std::uint8_t>(side),
                           static_cast<std::uint8_t>(exit_bit(side)), static_cast<std::uint8_t>(way_in(side)), true};
        }
        for (ExitMask exits = 1; exits <= this->low_half; ++exits) {
            ExitMask ways_in = 0;
            for_each_bit(exits, [&](Exit side) { ways_in |= way_in(side); });
            unrolled<Die::faces>([&](auto rolled) {
                Move& move = table[rolled][ways_in];
                move = moves[Die::pick(exits, rolled)];
                move.forked = (exits & (exits - 1)) != 0;
            });
        }
    }

    [[nodiscard]] WARREN_INLINE std::size_t choices(Cursor from) const {
        const auto seen = [&](Exit side) WARREN_INLINE_LAMBDA -> std::size_t {
            if (side >= Cells::max_exits) return 0;
            return neighbours_[side][from.cell] & std::size_t{way_in(side)} << this->half;
        };
        return seen(0) + seen(1) + seen(2) + seen(3);
    }

    WARREN_INLINE Advance advance(Cursor& cursor, std::size_t choices, Rng& rng) {
        const Move move = (*table_)[Die::roll(rng)][choices >> this->half];
        const Index cell = cursor.cell;
        cursor.cell += move.stride;
        this->word(cell) |= move.way_out;
        this->word(cursor.cell) = move.way_in;
        return {{.index = cell, .other = cursor.cell, .value = move.side}, move.forked};
    }

private:
    [[nodiscard]] WARREN_INLINE ExitMask way_in(Exit side) const {
        return exit_bit(this->topology().way_back(0, side));
    }

    const Table* table_;
    std::array<const std::uint8_t*, Cells::max_exits> neighbours_{};  // The words, shifted by each stride.
};

}  // namespace warren::detail
