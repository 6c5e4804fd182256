// Digging along the edges of a graph.
#pragma once

#include <warren/maze/detail/digger.hpp>

#include <cstddef>
#include <utility>

namespace warren::detail {

/// Digs on an AdjacencyGraph, whose nodes can have more edges than a mask has bits.
///
/// Each node keeps a list of its untried edges, from which one is drawn until it leads somewhere new. That is as fair
/// as drawing from the useful edges alone, and a node with a million edges does not cost their square.
template <class Map>
class GraphDigger {
public:
    explicit GraphDigger(const Map& graph)
        : graph_(&graph), nodes_(graph.node_count()), stays_(graph.edge_count(), false) {
        links_.reserve(2 * std::size_t{graph.edge_count()});
        for (Index node = 0; node < graph.node_count(); ++node) {
            nodes_[node] = {count_of(links_), count_of(graph.links(node)), count_of(graph.links(node)), false};
            links_.insert(links_.end(), graph.links(node).begin(), graph.links(node).end());
        }
    }

    void enter(Index node) {
        nodes_[node].touched = true;
        for (const auto& link : graph_->links(node)) --nodes_[link.to].useful;
    }

    [[nodiscard]] static Index at(Index node) { return node; }
    [[nodiscard]] Index choices(Index node) const { return nodes_[node].useful; }

    Advance advance(Index& node, Index choices, Rng& rng) {
        Untried& untried = nodes_[node];
        for (;;) {
            auto& drawn = links_[untried.first + rng.below(untried.count)];
            const auto link = std::exchange(drawn, links_[untried.first + --untried.count]);
            if (nodes_[link.to].touched) continue;
            enter(link.to);
            stays_[link.edge] = true;
            return {{.index = std::exchange(node, link.to), .other = link.to, .value = link.edge}, choices > 1};
        }
    }

    [[nodiscard]] Vector<bool> stays() && { return std::move(stays_); }

private:
    struct Untried {
        Index first;
        Index count;
        Index useful;  // How many lead to untouched nodes.
        bool touched;
    };

    const Map* graph_;
    Buffer<Untried> nodes_;
    Vector<typename Map::Link> links_;
    Vector<bool> stays_;
};

}  // namespace warren::detail
