// Sets of patterns, and which patterns each allows beside it.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/direction.hpp>
#include <warren/core/memory.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail::wfc {

/// A set is a few of these end to end, with a bit for each pattern. Two words are one vector register.
struct alignas(16) Block {
    static constexpr Index bits = 128;
    static constexpr Index word_bits = 64;

    std::array<std::uint64_t, 2> words;

    [[nodiscard]] WARREN_INLINE bool any() const { return (words[0] | words[1]) != 0; }

    WARREN_INLINE friend Block operator|(Block a, Block b) {
        return {{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
    }
    WARREN_INLINE friend Block operator&(Block a, Block b) {
        return {{a.words[0] & b.words[0], a.words[1] & b.words[1]}};
    }
    WARREN_INLINE friend Block operator^(Block a, Block b) {
        return {{a.words[0] ^ b.words[0], a.words[1] ^ b.words[1]}};
    }
    friend bool operator==(const Block&, const Block&) = default;
};

using Set = Slice<Block>;
using SetView = Slice<const Block>;

inline void insert(Set set, Index pattern) {
    set[pattern / Block::bits].words[pattern / Block::word_bits % 2] |= std::uint64_t{1} << pattern % Block::word_bits;
}

WARREN_INLINE Index size_of(SetView set) {
    Index size = 0;
    for (const Block& block : set) size += bit_count(block.words[0]) + bit_count(block.words[1]);
    return size;
}

/// Calls `visit` with each pattern in block number `number` of a set.
template <class Visit>
WARREN_INLINE void for_each_pattern(Block block, Index number, Visit&& visit) {
    unrolled<2>([&](auto word) WARREN_INLINE_LAMBDA {
        const Index first = number * Block::bits + word * Block::word_bits;
        for_each_bit(block.words[word], [&](unsigned bit) WARREN_INLINE_LAMBDA { visit(first + bit); });
    });
}

template <class Visit>
WARREN_INLINE void for_each_pattern(SetView set, Visit&& visit) {
    for (Index number = 0; number < set.size(); ++number) for_each_pattern(set[number], number, visit);
}

/// One block of the sets that are allowed on each side, by Direction: a cache line.
using Sides = std::array<Block, 4>;

WARREN_INLINE void unite(Sides& all, const Sides& more) {
    unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { all[side] = all[side] | more[side]; });
}

class Supports {
public:
    /// Nothing is allowed beside anything.
    explicit Supports(Index patterns = 0)
        : blocks_((patterns + Block::bits - 1) / Block::bits), rows_(std::size_t{patterns} * blocks_, Sides{}) {}

    /// How many a set has.
    [[nodiscard]] Index blocks() const { return blocks_; }

    /// What a pattern allows, block by block.
    [[nodiscard]] WARREN_INLINE const Sides* of(Index pattern) const {
        return rows_.data() + std::size_t{pattern} * blocks_;
    }

    /// Lets `other` stand on that side of `pattern`, and so the other way round too.
    void allow(Index pattern, Direction side, Index other) {
        allow_one_way(pattern, side, other);
        allow_one_way(other, opposite(side), pattern);
    }

    /// Calls `visit` with each pattern of the set that may stand on that side of `pattern`.
    template <class Visit>
    WARREN_INLINE void for_each_beside(Index pattern, Direction side, SetView set, Visit&& visit) const {
        for (Index number = 0; number < blocks_; ++number) {
            for_each_pattern(of(pattern)[number][static_cast<std::size_t>(side)] & set[number], number, visit);
        }
    }

private:
    void allow_one_way(Index from, Direction side, Index to) {
        Sides& sides = rows_[std::size_t{from} * blocks_ + to / Block::bits];
        insert({&sides[static_cast<std::size_t>(side)], 1}, to % Block::bits);
    }

    Index blocks_;
    Buffer<Sides> rows_;
};

}  // namespace warren::detail::wfc
