// A graph of any shape, with your own data on its nodes and edges.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/memory.hpp>
#include <warren/graph/graph.hpp>

#include <concepts>
#include <span>
#include <utility>

namespace warren {

/// For nodes or edges that carry nothing.
struct NoData {
    friend constexpr bool operator==(NoData, NoData) = default;
};

namespace detail {
template <class Node>
concept Located = std::same_as<Node, Point> || std::same_as<decltype(Node::position), Point>;

struct GraphLink {
    Index to;
    Index edge;

    friend constexpr bool operator==(GraphLink, GraphLink) = default;
};
}  // namespace detail

/// Undirected. Nodes and edges are numbered in the order in which they were added. Where Node is Point, or has a
/// Point named `position`, the solvers that need directions or straight lines work too.
template <class Node = NoData, class Edge = NoData>
class AdjacencyGraph {
public:
    /// An edge as one of its ends sees it: `to` is the node at its other end, and `edge` its number.
    using Link = detail::GraphLink;

    Index add_node(Node data = {}) {
        nodes_.push_back({std::move(data), {}});
        return node_count() - 1;
    }

    /// Two nodes may share several edges, but no edge leads from a node to itself.
    Result<Index> add_edge(Index from, Index to, Edge data = {}) {
        WARREN_TRY(detail::require_node(*this, from, "graph: node"));
        WARREN_TRY(detail::require_node(*this, to, "graph: node"));
        if (from == to) return make_error(ErrorCode::invalid_argument, "graph: an edge joins node ", to, " to itself");
        const Index added = edge_count();
        edges_.push_back({std::move(data), {from, to}});
        nodes_[from].links.push_back({to, added});
        nodes_[to].links.push_back({from, added});
        return added;
    }

    [[nodiscard]] Index node_count() const { return detail::count_of(nodes_); }
    [[nodiscard]] Index edge_count() const { return detail::count_of(edges_); }

    [[nodiscard]] Node& node(Index number) WARREN_LIFETIMEBOUND { return at(nodes_, number).data; }
    [[nodiscard]] const Node& node(Index number) const WARREN_LIFETIMEBOUND { return at(nodes_, number).data; }
    [[nodiscard]] Edge& edge(Index number) WARREN_LIFETIMEBOUND { return at(edges_, number).data; }
    [[nodiscard]] const Edge& edge(Index number) const WARREN_LIFETIMEBOUND { return at(edges_, number).data; }

    /// The nodes that an edge joins.
    [[nodiscard]] Passage ends(Index edge_number) const { return at(edges_, edge_number).ends; }
    /// A node's edges, in the order in which they were added.
    [[nodiscard]] std::span<const Link> links(Index node_number) const WARREN_LIFETIMEBOUND {
        const detail::Buffer<Link>& listed = at(nodes_, node_number).links;
        return {listed.data(), listed.size()};
    }

    [[nodiscard]] Indices numbering() const { return Indices{node_count()}; }

    [[nodiscard]] Result<void> validate_size() const {
        WARREN_TRY(detail::require_count("graph: the node count", node_count(), 0, max_cells));
        return detail::require_count("graph: the edge count", edge_count(), 0, max_cells);
    }

    template <CallableWith<Index> Visit>
    void for_each_neighbour(Index number, Visit&& visit) const {
        for (const Link& link : links(number)) visit(link.to);
    }

    [[nodiscard]] Point position(Index number) const
        requires detail::Located<Node>
    {
        if constexpr (std::same_as<Node, Point>) {
            return node(number);
        } else {
            return node(number).position;
        }
    }

    friend bool operator==(const AdjacencyGraph&, const AdjacencyGraph&) = default;

private:
    struct StoredNode {
        Node data;
        detail::Buffer<Link> links;

        friend bool operator==(const StoredNode&, const StoredNode&) = default;
    };
    struct StoredEdge {
        Edge data;
        Passage ends;

        friend bool operator==(const StoredEdge&, const StoredEdge&) = default;
    };

    template <class Items>
    static auto& at(Items& items, Index number) {
        WARREN_ASSERT(number < items.size(), "no such node or edge");
        return items[number];
    }

    detail::Buffer<StoredNode> nodes_;
    detail::Buffer<StoredEdge> edges_;
};

}  // namespace warren
