// The queue of Dijkstra's search: nodes come out cheapest first, in constant time each.
//
// Costs only rise as a search goes on, so each is filed by the highest digit in which it differs
// from the cost that the search has reached. In base 10, at a cost of 342:
//
//     level 0    a bucket for each of 342, 343 ... 349
//     level 1    a bucket for each of 35x, 36x ... 39x
//     level 2    a bucket for each of 4xx, 5xx ... 9xx
//
// When level 0 runs out, the next bucket above it is spread over the lower levels. The base here is 64, so that one
// word says which buckets of a level are in use.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/core/numbers.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

class RadixHeap {
public:
    /// What `least` gives when the heap is empty.
    static constexpr std::uint64_t nothing = UINT64_MAX;

    /// No cost is below `lowest`.
    explicit RadixHeap(std::uint64_t lowest = 0) : reached_(lowest) { std::fill_n(first_.data(), base, no_index); }

    /// `cost` is no less than the last `least()`.
    WARREN_INLINE void add(std::uint64_t cost, Index node) {
        if (spare_ == no_index) [[unlikely]] {
            add_spare_links();
        }
        const Index link = std::exchange(spare_, links_[spare_].next);
        links_[link].cost = cost;
        links_[link].node = node;
        file(link);
    }

    WARREN_INLINE std::uint64_t least() {
        if (in_use_[0] == 0 && !refill()) return nothing;
        return reached_ = reached_ / base * base + lowest_bit(in_use_[0]);
    }

    /// Removes the nodes whose cost `least` has just given, and calls `visit` with each. `visit` adds none.
    template <class Visit>
    WARREN_INLINE void take_least(Visit&& visit) {
        const Index first = take_bucket(0);
        Index last = first;
        for (Index link = first; link != no_index; link = links_[link].next) {
            visit(links_[link].node);
            last = link;
        }
        links_[last].next = std::exchange(spare_, first);
    }

private:
    static constexpr unsigned digit_bits = 6;
    static constexpr unsigned base = 1U << digit_bits;
    static constexpr unsigned levels = 64 / digit_bits + 1;

    /// A bucket is a list of these, and so are the spare ones.
    struct Link {
        std::uint64_t cost;
        Index node;
        Index next;
    };

    WARREN_INLINE void file(Index link) {
        const auto file_at = [&](unsigned level, std::uint64_t digit) WARREN_INLINE_LAMBDA {
            links_[link].next = std::exchange(first_[level * base + static_cast<unsigned>(digit)], link);
            in_use_[level] |= std::uint64_t{1} << digit;
        };
        const std::uint64_t cost = links_[link].cost;
        if ((cost ^ reached_) < base) return file_at(0, cost % base);
        const auto level = static_cast<unsigned>(63 - std::countl_zero(cost ^ reached_)) / digit_bits;
        if (level > top_level_) [[unlikely]]
            open_levels(level);
        file_at(level, (cost >> level * digit_bits) % base);
    }

    /// Most searches need only the first two or three, and a small one would spend a tenth of its time on the rest.
    WARREN_NOINLINE void open_levels(unsigned top) {
        while (top_level_ < top) std::fill_n(first_.data() + std::size_t{++top_level_} * base, base, no_index);
    }

    /// Empties the cheapest bucket of a level that has one, and gives its list.
    WARREN_INLINE Index take_bucket(unsigned level) {
        const unsigned digit = lowest_bit(in_use_[level]);
        in_use_[level] &= in_use_[level] - 1;
        return std::exchange(first_[level * base + digit], no_index);
    }

    /// Brings the cheapest nodes down to level 0. False if there are none.
    bool refill() {
        unsigned level = 1;
        while (level < levels && in_use_[level] == 0) ++level;
        if (level == levels) return false;
        const Index first = take_bucket(level);
        reached_ = UINT64_MAX;
        for (Index link = first; link != no_index; link = links_[link].next) {
            reached_ = smaller(reached_, links_[link].cost);
        }
        for (Index link = first; link != no_index;) file(std::exchange(link, links_[link].next));
        return true;
    }

    WARREN_NOINLINE void add_spare_links() {
        constexpr Index batch = 32;
        if (link_count_ + batch > links_.size()) links_.grow(2 * links_.size(), link_count_);
        for (Index each = 0; each < batch; ++each, ++link_count_) {
            links_[link_count_].next = std::exchange(spare_, link_count_);
        }
    }

    std::uint64_t reached_;
    unsigned top_level_ = 0;  // The buckets above it are uninitialised.
    std::array<std::uint64_t, levels> in_use_{};
    std::array<Index, std::size_t{levels} * base> first_;
    Scratch<Link, 256> links_;
    Index link_count_ = 0;
    Index spare_ = no_index;
};

}  // namespace warren::detail
