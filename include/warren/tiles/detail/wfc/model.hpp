// What wave function collapse has learnt: the patterns, how common each is, and which fit together.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/wfc/supports.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>

namespace warren::detail::wfc {

inline constexpr std::int32_t most_patterns = 4096;
inline constexpr std::int32_t longest_side = 4;

/// A pattern's tiles, in rows of `longest_side`. What lies beyond its own side is 0.
using Window = std::array<std::int32_t, std::size_t{longest_side} * longest_side>;

constexpr std::size_t slot_of(Point offset) {
    return static_cast<std::size_t>(offset.y) * longest_side + static_cast<std::size_t>(offset.x);
}

/// The sides that are still undecided when a cell's turn comes.
inline constexpr std::array<Direction, 2> sides_ahead{Direction::east, Direction::south};

struct Model {
    /// The shares of all patterns come to about this.
    static constexpr std::uint64_t whole = 1U << 20U;

    /// A pattern's, in tiles. It is 1 where rules were given.
    std::int32_t side = 1;
    Buffer<Window> windows;
    Supports supports;
    /// How common each pattern is: at least 1.
    Vector<std::uint32_t> shares;
    /// The shares of all that each pattern allows on the `sides_ahead`: at least 1.
    Buffer<std::array<std::uint32_t, 2>> shares_ahead;
    /// How many patterns a pattern allows on a side.
    Index mean_neighbours = 0;
    /// The patterns that may go where no tile is fixed.
    Buffer<Block> usable;
    /// Those of them that can be surrounded by their like, as one from the edge of a sample may not.
    Buffer<Block> endless;

    Model() = default;

    /// Some count is above 0.
    Model(std::int32_t pattern_side, Buffer<Window> all, Supports fits, Slice<const std::uint64_t> counts)
        : side(pattern_side), windows(std::move(all)), supports(std::move(fits)), usable(supports.blocks(), Block{}) {
        const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
        for (Index pattern = 0; pattern < count(); ++pattern) {
            shares.push_back(larger(static_cast<std::uint32_t>(counts[pattern] * whole / total), 1U));
            if (counts[pattern] != 0) insert(usable, pattern);
        }
        Index pairs = 0;
        shares_ahead = {count(), {1, 1}};
        for (Index pattern = 0; pattern < count(); ++pattern) {
            for (std::size_t each = 0; each < sides_ahead.size(); ++each) {
                supports.for_each_beside(pattern, sides_ahead[each], usable, [&](Index other) {
                    shares_ahead[pattern][each] += shares[other];
                    ++pairs;
                });
            }
        }
        mean_neighbours = pairs / count_of(sides_ahead) / count();
        for (Buffer<Block> kept = usable; kept != endless; kept = surroundable(endless)) endless = kept;
    }

    [[nodiscard]] Index count() const { return count_of(windows); }

private:
    /// The patterns of a set that have one of it on each side.
    [[nodiscard]] Buffer<Block> surroundable(const Buffer<Block>& set) const {
        Buffer<Block> kept = set;
        for (Index number = 0; number < set.size(); ++number) {
            Sides allowed{};
            for_each_pattern(set, [&](Index pattern) { unite(allowed, supports.of(pattern)[number]); });
            for (const Block& block : allowed) kept[number] = kept[number] & block;
        }
        return kept;
    }
};

}  // namespace warren::detail::wfc
