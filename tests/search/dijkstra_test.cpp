#include <support/maps.hpp>
#include <support/test.hpp>

#include <warren/graph/passable.hpp>
#include <warren/search/dijkstra.hpp>

#include <optional>
#include <vector>

namespace dijkstra_test {
using namespace warren;

/// Bellman and Ford's method, from node 0.
template <class Map, class Weight>
std::vector<std::optional<std::uint64_t>> plain_costs(const Map& map, const Weight& weight) {
    std::vector<std::optional<std::uint64_t>> costs(node_count(map));
    costs[0] = 0;
    for (Index pass = 0; pass < costs.size(); ++pass) {
        for (Index node = 0; node < costs.size(); ++node) {
            if (!costs[node]) continue;
            map.for_each_neighbour(node, [&](Index next) {
                const std::uint64_t cost = *costs[node] + weight(map.position(node), map.position(next));
                if (!costs[next] || cost < *costs[next]) costs[next] = cost;
            });
        }
    }
    return costs;
}

TEST_CASE("Dijkstra's costs and routes are the least, with and without an estimate") {
    Rng rng{Seed{2}};
    for (std::uint64_t round = 0; round < 100; ++round) {
        const Grid<bool> grid = sample::rubble(rng, 9);
        const auto map = passable(grid);
        const auto least = static_cast<std::int64_t>(round % 3);
        const auto weight = [&](Point from, Point to) {
            return Seed{round}.child(from).child(to).value() % (std::uint64_t{5} << round % 4 * 9) + round % 3;
        };
        const auto expected = plain_costs(map, weight);
        const auto costs = must(dijkstra_distances(map, {0, 0}, weight));
        for (Index node = 0; node < expected.size(); ++node) REQUIRE((costs.of(node) == expected[node]));

        const Point goal = sample::open_tile(grid, rng);
        const auto estimate = [&](Point at) { return least * manhattan_distance(at, goal) * (at.x % 2); };
        for (const auto& route :
             {cheapest_path(map, {0, 0}, goal, weight), cheapest_path(map, {0, 0}, goal, weight, estimate)}) {
            REQUIRE(route.has_value() == costs.to(goal).has_value());
            if (!route) continue;
            std::uint64_t paid = 0;
            for (std::size_t step = 1; step < route->path.size(); ++step) {
                REQUIRE(manhattan_distance(route->path[step - 1], route->path[step]) == 1);
                paid += weight(route->path[step - 1], route->path[step]);
            }
            REQUIRE(paid == *costs.to(goal));
            REQUIRE(route->cost == paid);
        }
    }
}

TEST_CASE("a graph's own edges give the weights, and sums pass 32 bits") {
    AdjacencyGraph<NoData, std::int64_t> graph;
    for (int each = 0; each < 3; ++each) graph.add_node();
    must(graph.add_edge(0, 1, 4'100'000'000));
    must(graph.add_edge(0, 1, 4'000'000'000));
    const Index last = must(graph.add_edge(1, 2, 4'000'000'000));
    const auto toll = [](std::int64_t edge) { return edge; };
    CHECK(must(dijkstra_distances(graph, 0, toll)).greatest() == 8'000'000'000);
    CHECK(must(cheapest_path(graph, 2, 0, toll)).path == Vector<Index>{2, 1, 0});

    graph.edge(last) = -1;
    CHECK(fails_with(dijkstra_distances(graph, 0, toll), ErrorCode::invalid_argument, "from 1 to 2 costs -1"));
    CHECK(fails_with(dijkstra_distances(graph, 0, toll, [](const Step&) { return false; }), ErrorCode::cancelled, ""));
}

}  // namespace dijkstra_test
