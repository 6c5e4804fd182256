// The state that generators share when they grow a maze outward into untouched cells.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/core/observer.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/compass.hpp>
#include <warren/maze/maze.hpp>
#include <warren/topology/detail/adaptor.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>

namespace warren::detail {

/// A fair choice among a cell's exits, in two halves. `roll` does not depend on the cell, so the processor works it
/// out ahead of time; `pick` is then one table look-up.
template <Exit MaxExits>
struct ExitDie {
    /// The least number that every possible count of choices divides.
    static constexpr std::uint32_t faces = [] {
        std::uint32_t multiple = 1;
        for (std::uint32_t choices = 2; choices <= MaxExits; ++choices) multiple = std::lcm(multiple, choices);
        return multiple;
    }();

    WARREN_INLINE static std::uint32_t roll(Rng& rng) { return rng.below(faces); }

    /// Of the exits in `choices`, lowest first, number `rolled % count`.
    WARREN_INLINE static Exit pick(ExitMask choices, std::uint32_t rolled) {
        if constexpr (MaxExits <= 6) {
            return picks<>[rolled][choices];
        } else if constexpr (MaxExits <= 8) {
            const Listing& listing = listings<>[choices];
            return listing.exits[rolled - listing.count * (rolled * listing.reciprocal >> fraction_bits)];
        } else {
            return count_off(choices, rolled);
        }
    }

private:
    static constexpr Exit count_off(ExitMask choices, std::uint32_t rolled) {
        return nth_bit(choices, rolled % bit_count(choices));
    }

    template <std::size_t Masks = std::size_t{1} << MaxExits>
    static constexpr auto picks = [] {
        std::array<std::array<std::uint8_t, Masks>, faces> table{};
        for (std::uint32_t rolled = 0; rolled < faces; ++rolled) {
            for (ExitMask choices = 1; choices < Masks; ++choices) {
                table[rolled][choices] = static_cast<std::uint8_t>(count_off(choices, rolled));
            }
        }
        return table;
    }();

    /// The exits of one mask, and 1 / `count` as a binary fraction, since a division would hold up every step.
    struct Listing {
        std::array<std::uint8_t, MaxExits> exits;
        std::uint16_t count;
        std::uint16_t reciprocal;
    };
    static constexpr unsigned fraction_bits = 15;

    /// With more than six exits, `picks` would not stay in the cache.
    template <std::size_t Masks = std::size_t{1} << MaxExits>
    static constexpr auto listings = [] {
        std::array<Listing, Masks> table{};
        for (ExitMask choices = 1; choices < Masks; ++choices) {
            Listing& listing = table[choices];
            for_each_bit(choices, [&](Exit side) { listing.exits[listing.count++] = static_cast<std::uint8_t>(side); });
            listing.reciprocal = static_cast<std::uint16_t>((1U << fraction_bits) / listing.count + 1);
        }
        return table;
    }();
};

/// A step into an untouched cell.
struct Advance {
    Step step;
    /// Whether the cell that was left had another way to go.
    bool forked;
};

/// Keeps one word a cell. On square cells it is a byte:
///
///     bit   7 6 5 4   3 2 1 0
///           W S E N   W S E N
///           exits     passages     The exits are cleared when the cell is touched.
///
/// A neighbour can be dug into exactly when its high half has the way back, so one load and one AND answer "is there
/// a cell, and is it untouched?" with no branch. Cheap to copy; `with_digger` owns the words.
template <Topology Cells>
class Digger : public Compass<Cells> {
public:
    using Die = ExitDie<Cells::max_exits>;
    using Word = UnsignedFor<2 * Cells::max_exits>;
    static constexpr Exit half = Cells::max_exits;
    static constexpr ExitMask low_half = exit_bit(half) - 1;

    Digger(const Cells& topology, Word* words) : Compass<Cells>(topology), words_(words) {}

    /// False also for a cell with no exits, where there is nothing to dig.
    [[nodiscard]] bool is_untouched(Index cell) const { return IsUntouched{words_}(cell); }

    /// Starts digging at an untouched cell.
    void enter(Index cell) const { words_[cell] = 0; }

    /// The exits that lead to untouched cells.
    [[nodiscard]] WARREN_INLINE ExitMask choices(Cursor from) const {
        ExitMask found = 0;
        if constexpr (Lattice<Cells>) {
            const Word* here = words_ + from.cell;
            unrolled<Cells::max_exits>([&](auto side) WARREN_INLINE_LAMBDA {
                const Exit mark = half + way_back(from, side);
                found += (here[this->stride(from, side)] & exit_bit(mark)) >> (mark - side);
            });
        } else {
            found = exits_toward(this->topology(), from.cell, IsUntouched{words_});
        }
        return found;
    }

    /// Digs through one of the choices, each as likely as any other, and moves the cursor there.
    WARREN_INLINE Advance advance(Cursor& cursor, ExitMask choices, Rng& rng) const {
        return advance_by(Die::pick(choices, Die::roll(rng)), cursor, choices);
    }

    /// Opens one of the cell's `choices`, and returns the cell beyond.
    [[nodiscard]] WARREN_INLINE Cursor dig(Cursor from, Exit side) const {
        const Cursor to = this->beyond(from, side);
        add_passage(from.cell, side);
        words_[to.cell] = static_cast<Word>(exit_bit(way_back(from, side)));
        return to;
    }

    /// Opens a passage and leaves the high halves as they are.
    [[nodiscard]] WARREN_INLINE Step join(Cursor from, Exit side) const {
        const Index next = this->beyond(from, side).cell;
        add_passage(from.cell, side);
        add_passage(next, way_back(from, side));
        return {.index = from.cell, .other = next, .value = side};
    }

    [[nodiscard]] WARREN_INLINE Exit way_back(Cursor from, Exit side) const {
        return this->topology().way_back(from.cell, side);
    }

    /// For the generators that keep more in a word than this class does.
    [[nodiscard]] Word& word(Index cell) const { return words_[cell]; }

protected:
    WARREN_INLINE Advance advance_by(Exit side, Cursor& cursor, ExitMask choices) const {
        const Index cell = std::exchange(cursor, dig(cursor, side)).cell;
        return {{.index = cell, .other = cursor.cell, .value = side}, (choices & (choices - 1)) != 0};
    }

private:
    struct IsUntouched {
        const Word* words;
        WARREN_INLINE bool operator()(Index cell) const { return words[cell] > low_half; }
    };

    WARREN_INLINE void add_passage(Index cell, Exit side) const {
        words_[cell] = static_cast<Word>(words_[cell] | exit_bit(side));
    }

    Word* words_;
};

/// Calls `grow(cell)` until no cell is untouched: with `first`, then always with the lowest. It stops at an error.
template <Topology Cells, class Grow>
WARREN_INLINE Result<void> for_each_untouched(const Digger<Cells>& digger, Index first, Grow&& grow) {
    const Index count = digger.topology().count();
    for (Index cell = first, lowest = 0; cell < count; cell = lowest) {
        if (digger.is_untouched(cell)) WARREN_TRY(grow(cell));
        while (lowest < count && !digger.is_untouched(lowest)) ++lowest;
    }
    return {};
}

/// Calls `dig(Digger<Cells>)`, which returns a Result<void> and touches every cell, and leaves its passages in the
/// maze. Up to four exits, a word is one byte and the maze's own masks serve; above, it takes 2 or 4 bytes a cell.
template <Topology Cells, class Dig>
Result<void> with_digger(Maze<Cells>& maze, Dig&& dig) {
    using Word = typename Digger<Cells>::Word;
    using Mask = typename Maze<Cells>::Mask;
    const auto dig_in = [&](Word* words) {
        for_each_run(maze.topology(), 0, maze.cell_count(), [words](Index begin, Index end, ExitMask exits) {
            const auto word = static_cast<Word>(exits << Cells::max_exits);
            in_blocks<16>(static_cast<std::int32_t>(end - begin), words + begin,
                          [word](auto /*cell*/) { return word; });
        });
        return dig(Digger<Cells>{maze.topology(), words});
    };

    if constexpr (std::same_as<Word, Mask>) {
        Result<void> dug = dig_in(maze.masks().data());
        if (!dug) std::fill_n(maze.masks().data(), maze.cell_count(), Mask{0});
        return dug;
    } else {
        const std::size_t margin = margin_of(maze.topology());
        Buffer<Word> words(maze.cell_count() + 2 * margin, 0);
        WARREN_TRY(dig_in(words.data() + margin));
        in_blocks<16>(static_cast<std::int32_t>(maze.cell_count()), maze.masks().data(),
                      [dug = words.data() + margin](std::int32_t cell) { return static_cast<Mask>(dug[cell]); });
        return {};
    }
}

}  // namespace warren::detail
