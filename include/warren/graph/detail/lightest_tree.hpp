// The minimum spanning tree of a graph that arrives a part at a time.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/memory.hpp>
#include <warren/core/numbers.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// Boruvka's method, which finds the tree that Kruskal's does with no sort and few branches. The lightest edge out of
/// any group of nodes is in the tree, so a round takes that edge for each group, merges the groups, and drops the
/// edges inside them. A round leaves about a quarter of the groups.
///
/// Each step of a round is a loop of its own, because a processor stalls where a load may depend on a store whose
/// address is not yet known.
class LightestTree {
public:
    /// The group of all nodes that are yet to be added. Nothing merges with it.
    static constexpr Index later = 0;

    /// No two edges have the same weight.
    struct Edge {
        Edge() = default;
        Edge(std::uint32_t heaviness, Index one, Index other) : across(one ^ other), weight(heaviness), from(one) {}

        [[nodiscard]] Index to() const { return from ^ across; }
        [[nodiscard]] std::uint64_t rank() const { return std::uint64_t{weight} << 32U | across; }

        Index across;  // The XOR of the two ends, with which either can tell the other.
        std::uint32_t weight;
        Index from;
    };

    /// Sets memory aside for that many nodes and edges at a time. More may come.
    LightestTree(std::size_t nodes, std::size_t edges) : edges_(edges), lightest_(nodes + 1), links_(nodes + 1) {}

    /// The edges that may still be in the tree.
    [[nodiscard]] Slice<Edge> edges() { return {edges_.data(), edge_count_}; }

    /// Adds a group for each of `count` nodes, and returns the number of the first.
    Index add_nodes(Index count) {
        reserve(lightest_, group_count_ + count);
        reserve(links_, group_count_ + count);
        return std::exchange(group_count_, group_count_ + count);
    }

    /// `write(Edge*)` writes up to `most` edges, and returns their end. Every edge of a node is added before a round.
    template <class Write>
    WARREN_INLINE void add_edges(std::size_t most, Write&& write) {
        reserve(edges_, edge_count_ + most);
        edge_count_ = static_cast<std::size_t>(write(edges_.data() + edge_count_) - edges_.data());
    }

    /// One round. Calls `take(weight)` for edges of the tree, some of them more than once.
    template <class Take>
    void merge(Take take) {
        find_lightest();
        const Index roots = link_groups(take);
        number_groups();
        renumber_edges();
        group_count_ = roots;
    }

private:
    static constexpr std::uint64_t none = UINT64_MAX;

    struct Link {
        Index parent;
        Index number;  // In the next round.
    };

    template <class T>
    static void reserve(Buffer<T>& items, std::size_t length) {
        if (items.size() < length) items.resize(larger(length, items.size() + items.size() / 2));
    }

    /// Edges side by side often share a group, and a load that may or may not depend on the store just before it is
    /// slow. So it takes turns among several stretches of the list.
    void find_lightest() {
        constexpr unsigned stretches = 8;
        std::uint64_t* const lightest = lightest_.data();
        std::fill_n(lightest, group_count_, none);
        const auto offer = [lightest](const Edge& edge) WARREN_INLINE_LAMBDA {
            const std::uint64_t rank = edge.rank();
            const Index from = edge.from;
            const Index to = from ^ static_cast<Index>(rank);
            lightest[from] = smaller(lightest[from], rank);
            lightest[to] = smaller(lightest[to], rank);
        };
        const Edge* const all = edges_.data();
        const std::size_t length = edge_count_ / stretches;
        for (std::size_t place = 0; place < length; ++place) {
            unrolled<stretches>([&](auto stretch) WARREN_INLINE_LAMBDA { offer(all[place + stretch * length]); });
        }
        for (const Edge& edge : edges().after(length * stretches)) offer(edge);
        lightest[later] = none;
    }

    /// Points each group along its lightest edge. Where two point at each other, the lower becomes a root. Numbers
    /// the roots, and counts them.
    template <class Take>
    Index link_groups(Take& take) {
        const std::uint64_t* const lightest = lightest_.data();
        Link* const links = links_.data();
        links[later] = {later, later};
        Index roots = 1;
        for (Index group = 1, end = group_count_; group < end; ++group) {
            const std::uint64_t rank = lightest[group];
            if (rank == none) [[unlikely]] {
                links[group] = {group, later};
                continue;
            }
            const Index other = static_cast<Index>(rank) ^ group;
            // Both tests also hold for `later`, whose lightest is `none` and whose number wraps around.
            const unsigned is_root = unsigned{lightest[other] >= rank} & unsigned{other - 1 >= group};
            links[group] = {blend(is_root != 0, group, other), roots};
            roots += is_root;
            take(static_cast<std::uint32_t>(rank >> 32U));
        }
        return roots;
    }

    /// Gives each group its root's number. Nearly every root is within a few hops, which are taken without asking.
    void number_groups() {
        Link* const links = links_.data();
        for (Index group = 1, end = group_count_; group < end; ++group) {
            Index root = group;
            unrolled<4>([&](auto /*hop*/) { root = links[root].parent; });
            while (links[root].parent != root) root = links[root].parent;
            links[group].number = links[root].number;
        }
    }

    /// An edge inside a group is written and not kept: no branch to mispredict.
    void renumber_edges() {
        const Link* const links = links_.data();
        Edge* kept = edges_.data();
        const Edge* next = kept;
        // All of a batch are read before any is written, so that no load waits for a store.
        const auto renumber = [&]<unsigned Batch>(std::integral_constant<unsigned, Batch>) WARREN_INLINE_LAMBDA {
            std::array<Index, Batch> from;
            std::array<Index, Batch> to;
            std::array<std::uint32_t, Batch> weight;
            unrolled<Batch>([&](auto each) WARREN_INLINE_LAMBDA {
                from[each] = links[next[each].from].number;
                to[each] = links[next[each].to()].number;
                weight[each] = next[each].weight;
            });
            unrolled<Batch>([&](auto each) WARREN_INLINE_LAMBDA {
                *kept = {weight[each], from[each], to[each]};
                kept += from[each] != to[each];
            });
            next += Batch;
        };
        for (std::size_t left = edge_count_ / 4; left > 0; --left) renumber(std::integral_constant<unsigned, 4>{});
        for (std::size_t left = edge_count_ % 4; left > 0; --left) renumber(std::integral_constant<unsigned, 1>{});
        edge_count_ = static_cast<std::size_t>(kept - edges_.data());
    }

    Buffer<Edge> edges_;
    Buffer<std::uint64_t> lightest_;  // By group: the rank of its lightest edge.
    Buffer<Link> links_;
    std::size_t edge_count_ = 0;
    Index group_count_ = 1;
};

}  // namespace warren::detail
