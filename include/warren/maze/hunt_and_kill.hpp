// The hunt-and-kill maze.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/maze/detail/corridors.hpp>
#include <warren/maze/generate.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace warren {

/// Carves long winding corridors like Backtracker's, with a shorter way through: about one cell in ten is a dead end.
/// O(n) time, 1 bit a cell of scratch on square cells.
///
/// The rule: from the first cell, go to a random untouched neighbour; where there is none, go on from the lowest
/// touched cell that has one.
struct HuntAndKill {
    /// Chance, 0 to 100, of going straight on where that is possible.
    std::int32_t straightness = 0;
    /// Chance, 0 to 100, of staying in the row where that is possible; 0 to -100, of leaving it.
    std::int32_t horizontal_bias = 0;

    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// A set of cells that gives up its lowest, so that a hunt does not scan the maze. It is a bit a cell, and above those
/// a bit for each word that is not empty.
class LowestFirst {
public:
    using Word = std::uint64_t;

    struct Store {
        explicit Store(Index count) : words(count / width + 1), bits(words + words / width + 1) {
            std::fill_n(bits.data(), words + words / width + 1, Word{0});
        }

        std::size_t words;
        Scratch<Word, 64> bits;
    };

    explicit LowestFirst(Store& store) : cells_(store.bits.data()), words_(cells_ + store.words) {}

    [[nodiscard]] bool empty() const { return count_ == 0; }

    /// The cell is not in the set yet. The set is never full, so it need not ask which cells are spent.
    WARREN_INLINE void add_if(bool wanted, Index cell, auto /*is_spent*/) {
        cells_[cell / width] |= Word{wanted} << cell % width;
        words_[cell / width / width] |= Word{wanted} << cell / width % width;
        lowest_group_ = smaller(lowest_group_, cell / width / width);
        count_ += wanted;
    }

    WARREN_INLINE Index take() {
        while (words_[lowest_group_] == 0) ++lowest_group_;
        const Index word = lowest_group_ * width + lowest_bit(words_[lowest_group_]);
        const Word bits = cells_[word];
        cells_[word] = bits & (bits - 1);
        if (cells_[word] == 0) words_[lowest_group_] &= words_[lowest_group_] - 1;
        --count_;
        return word * width + lowest_bit(bits);
    }

private:
    static constexpr Index width = 64;

    Word* cells_;
    Word* words_;
    Index lowest_group_ = 0;
    Index count_ = 0;
};

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> HuntAndKill::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    return detail::carve_corridors<detail::LowestFirst>(maze, *this, seed, observer);
}

}  // namespace warren
