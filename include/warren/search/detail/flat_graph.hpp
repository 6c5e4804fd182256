// A copy of part of a map that is quick to search many times.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/graph/graph.hpp>

#include <cstddef>
#include <span>
#include <utility>

namespace warren::detail {

/// Each node has a block of four neighbours, made up with the node itself, so a search neither works out where an exit
/// leads nor guesses how many there are. If it has more, its last is the number of a further block. 16 bytes a node.
class FlatGraph {
public:
    /// Its node n is the map's `nodes[n]`, and `number_of` is the way back. No step may lead out of those nodes.
    template <Graph Map, CallableWith<Index> NumberOf>
    FlatGraph(const Map& map, std::span<const Index> nodes, NumberOf number_of)
        : count_(count_of(nodes)), slots_(nodes.size() * block) {
        for (Index node = 0; node < count_; ++node) {
            std::size_t slot = std::size_t{node} * block;
            std::size_t end = slot + block;
            unrolled<block>([&](auto nth) { slots_[slot + nth] = node; });
            map.for_each_neighbour(nodes[node], [&](Index next) {
                if (slot == end) {
                    const Index moved = std::exchange(slots_[end - 1], static_cast<Index>(slots_.size() / block));
                    slot = slots_.size() + 1;
                    end = slots_.size() + block;
                    slots_.resize(end, moved);
                }
                slots_[slot++] = number_of(next);
            });
        }
    }

    [[nodiscard]] Indices numbering() const { return Indices{count_}; }

    template <CallableWith<Index> Visit>
    WARREN_INLINE void for_each_neighbour(Index node, Visit&& visit) const {
        const auto fetch_and_visit = [&](Index next) WARREN_INLINE_LAMBDA {
            prefetch(slots_.data() + std::size_t{next} * block, 0);  // For when it leaves the queue.
            visit(next);
        };
        Index last = node;
        do {
            const Index* const next = slots_.data() + std::size_t{last} * block;
            unrolled<block - 1>([&](auto nth) WARREN_INLINE_LAMBDA { fetch_and_visit(next[nth]); });
            last = next[block - 1];
        } while (last >= count_);
        fetch_and_visit(last);
    }

private:
    static constexpr unsigned block = 4;

    Index count_;
    Vector<Index> slots_;
};

}  // namespace warren::detail
