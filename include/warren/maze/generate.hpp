// Making a maze on a topology, or a spanning tree of a graph.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/graph/adjacency_graph.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/maze/maze.hpp>

#include <concepts>
#include <utility>

namespace warren {
namespace detail {

template <class T, class Cells, class Watcher>
concept WatchableCarver = requires(const T& generator, Maze<Cells>& maze, Seed seed, Watcher& observer) {
    { generator.carve(maze, seed, observer) } -> std::same_as<Result<void>>;
};

/// A generator that takes no observer is not watched.
template <class Options, Topology Cells, Observer Watcher = NoObserver>
Result<void> carve_with(const Options& generator, Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) {
    if constexpr (WatchableCarver<Options, Cells, Watcher>) {
        return generator.carve(maze, seed, observer);
    } else {
        return generator.carve(maze, seed);
    }
}

template <Topology Cells>
Result<void> require_one_piece(const Cells& topology) {
    DisjointSets pieces{topology.count()};
    for (Index cell = 0; cell < topology.count(); ++cell) {
        for_each_bit(topology.exits(cell), [&](Exit side) { pieces.join(cell, topology.neighbour(cell, side)); });
    }
    if (pieces.set_count() == 1) return {};
    return make_error(ErrorCode::impossible, "maze: the cells are in ", pieces.set_count(), " separate pieces");
}

}  // namespace detail

/// An option struct with `Result<void> carve(Maze<Cells>&, Seed) const`, which opens passages in a maze that has
/// none. To be watched, it takes an observer after the seed.
template <class T, class Cells>
concept MazeGenerator = Topology<Cells> && (detail::WatchableCarver<T, Cells, NoObserver> ||
                                            requires(const T& generator, Maze<Cells>& maze, Seed seed) {
                                                { generator.carve(maze, seed) } -> std::same_as<Result<void>>;
                                            });

/// An option struct whose `span(graph, seed, observer)` says of each edge of a connected graph whether it stays.
template <class T, class Map>
concept GraphSpanner = requires(const T& generator, const Map& graph, Seed seed, NoObserver& observer) {
    { generator.span(graph, seed, observer) } -> std::same_as<Result<Vector<bool>>>;
};

/// Makes a maze. The same options, topology and seed give the same maze on every platform.
template <Topology Cells, MazeGenerator<Cells> Options, Observer Watcher = NoObserver>
[[nodiscard]] Result<Maze<Cells>> generate(const Options& generator, Cells topology, Seed seed,
                                           Watcher&& observer = {}) {
    Result<Maze<Cells>> maze = Maze<Cells>::make(std::move(topology));
    WARREN_TRY(maze);
    if constexpr (!requires { maze->topology().piece_count(); }) {
        WARREN_TRY(detail::require_one_piece(maze->topology()));
    }
    WARREN_TRY(detail::carve_with(generator, *maze, seed, observer));
    return maze;
}

template <class Options, Topology Cells, std::integral Number, class... Rest>
void generate(const Options&, Cells, Number, Rest&&...) = delete;  // Write a seed as warren::Seed{7}.

template <class Options, Topology Cells, class... Rest>
    requires(!MazeGenerator<Options, Cells>)
void generate(const Options&, Cells, Seed, Rest&&...) = delete;  // Not for these cells. Some need plain SquareCells.

/// A maze on your own graph: the same nodes, and only the edges of a spanning tree, in their old order.
template <class Node, class Edge, GraphSpanner<AdjacencyGraph<Node, Edge>> Options, Observer Watcher = NoObserver>
[[nodiscard]] Result<AdjacencyGraph<Node, Edge>> generate(const Options& generator,
                                                          const AdjacencyGraph<Node, Edge>& graph, Seed seed,
                                                          Watcher&& observer = {}) {
    WARREN_TRY(graph.validate_size());
    WARREN_TRY(detail::require_count("graph: the node count", graph.node_count(), 1, max_cells));
    DisjointSets pieces{graph.node_count()};
    for (Index edge = 0; edge < graph.edge_count(); ++edge) pieces.join(graph.ends(edge).from, graph.ends(edge).to);
    if (pieces.set_count() > 1) {
        return make_error(ErrorCode::impossible, "graph: the nodes are in ", pieces.set_count(), " separate pieces");
    }

    const Result<Vector<bool>> stays = generator.span(graph, seed, observer);
    WARREN_TRY(stays);
    AdjacencyGraph<Node, Edge> tree;
    for (Index node = 0; node < graph.node_count(); ++node) tree.add_node(graph.node(node));
    for (Index edge = 0; edge < graph.edge_count(); ++edge) {
        if ((*stays)[edge]) WARREN_TRY(tree.add_edge(graph.ends(edge).from, graph.ends(edge).to, graph.edge(edge)));
    }
    return tree;
}

}  // namespace warren
