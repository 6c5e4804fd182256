// The fastest way to dig at random, for lattices like square cells.
#pragma once

#include <warren/maze/detail/digger.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

template <class T>
concept FewUniformExits = UniformLattice<T> && T::max_exits <= 4;

/// Digs where ExitDie would. Each step waits for the one before, so what counts is the time from looking at the
/// neighbours to knowing the next cell. Here that is one look-up: `choices` are left as the neighbours' own bits, which
/// index a table of strides.
template <FewUniformExits Cells>
class TableDigger : public Digger<Cells> {
public:
    using Die = ExitDie<Cells::max_exits>;

    /// 16 bytes, so that four exits' bits are its offset as they stand.
    struct alignas(16) Move {
        Index stride;
        std::uint8_t side;
        std::uint8_t way_out;
        std::uint8_t way_in;
        bool forked;
    };
    using Table = std::array<std::array<Move, std::size_t{1} << Cells::max_exits>, Die::faces>;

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
