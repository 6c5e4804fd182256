// The depth-first maze.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/cell_list.hpp>
#include <warren/maze/detail/corridors.hpp>
#include <warren/maze/generate.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

/// Carves long winding corridors: about one cell in ten is a dead end. O(n) time, under 1 byte a cell of scratch on
/// square cells.
///
/// The rule: from the first cell, go to a random untouched neighbour (see ExitDie: one roll a passage); where there is
/// none, go back to the latest cell that has one. On a graph, see GraphGround.
struct Backtracker {
    /// Chance, 0 to 100, of going straight on where that is possible.
    std::int32_t straightness = 0;
    /// Chance, 0 to 100, of staying in the row where that is possible; 0 to -100, of leaving it.
    std::int32_t horizontal_bias = 0;

    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;

    template <class Node, class Edge, Observer Watcher = NoObserver>
    Result<Vector<bool>> span(const AdjacencyGraph<Node, Edge>& graph, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// Room for a fifth of the cells, which a square maze fills with forks but not with forks that still have a choice.
/// Pages that the stack never reaches cost nothing.
struct ForkStack : CellList {
    using CellList::CellList;

    struct Store : CellList::Store {
        explicit Store(Index cells) : CellList::Store(cells / 5) {}
    };
};

/// Each node keeps a list of its untried edges, from which one is drawn until it leads somewhere new. That is as fair
/// as drawing from the useful edges alone, and a node with a million edges does not cost their square.
template <class Map>
class GraphGround {
public:
    explicit GraphGround(const Map& graph)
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

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> Backtracker::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    return detail::carve_corridors<detail::ForkStack>(maze, *this, seed, observer);
}

template <class Node, class Edge, Observer Watcher>
Result<Vector<bool>> Backtracker::span(const AdjacencyGraph<Node, Edge>& graph, Seed seed, Watcher&& observer) const {
    if (straightness != 0 || horizontal_bias != 0) {
        return make_error(ErrorCode::invalid_argument, "graph: straightness and horizontal_bias need a maze's cells");
    }
    detail::GraphGround ground{graph};
    detail::ForkStack::Store store{graph.node_count()};
    detail::ForkStack forks{store};
    Rng rng{seed};
    Index untouched = graph.node_count();
    ground.enter(0);
    if (!detail::dig_corridors(ground, forks, 0, untouched, rng, observer)) return cancelled();
    return std::move(ground).stays();
}

}  // namespace warren
