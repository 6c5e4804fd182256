#include <support/test.hpp>

#include <warren/graph/adjacency_graph.hpp>
#include <warren/maze/backtracker.hpp>
#include <warren/maze/generate.hpp>
#include <warren/maze/locks.hpp>
#include <warren/rooms/growth.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/tiles/walkable_route.hpp>
#include <warren/topology/square_cells.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace walkable_route_test {
using namespace warren;
using Net = AdjacencyGraph<>;
/// Secret places entered, then steps.
using Cost = std::pair<int, int>;

struct Secrets : AnyLockSite {
    std::uint64_t bits = 0;
    bool is_secret(Index node) const { return node < 64 && (bits >> node & 1U) != 0; }
};

std::uint64_t keys_at(std::span<const Lock> locks, Index node) {
    std::uint64_t keys = 0;
    for (Index lock = 0; lock < locks.size(); ++lock) keys |= std::uint64_t{locks[lock].key == node} << lock;
    return keys;
}

bool is_shut(std::span<const Lock> locks, std::uint64_t held, Index a, Index b) {
    for (Index lock = 0; lock < locks.size(); ++lock) {
        for (const Passage step : locks[lock].passages) {
            if ((held >> lock & 1U) == 0 && (step == Passage{a, b} || step == Passage{b, a})) return true;
        }
    }
    return false;
}

/// Searches every pair of a node and a set of keys.
template <Graph Map>
std::optional<Cost> least_cost(const Map& map, Passage ends, std::span<const Lock> locks, Secrets secrets) {
    std::set<std::tuple<Cost, Index, std::uint64_t>> waiting{{{0, 0}, ends.from, 0}};
    std::set<std::pair<Index, std::uint64_t>> seen;
    while (!waiting.empty()) {
        const auto state = waiting.extract(waiting.begin()).value();
        const Cost cost = std::get<0>(state);
        const Index node = std::get<1>(state);
        const std::uint64_t held = std::get<2>(state) | keys_at(locks, node);
        if (node == ends.to) return cost;
        if (!seen.insert({node, held}).second) continue;
        map.for_each_neighbour(node, [&](Index next) {
            if (is_shut(locks, held, node, next)) return;
            waiting.insert({{cost.first + (secrets.is_secret(next) ? 1 : 0), cost.second + 1}, next, held});
        });
    }
    return std::nullopt;
}

/// Walks the route as a player would, and fails on a step that cannot be taken.
template <Graph Map>
std::optional<Cost> cost_of(const Map& map, Passage ends, std::span<const Lock> locks, Secrets secrets,
                            const Result<Route<PlaceOf<Map>>>& route) {
    if (!route) return std::nullopt;
    Index at = map.numbering().index_of(route->path.front());
    bool is_legal = at == ends.from;
    std::uint64_t held = 0;
    Cost cost;
    for (const auto& place : std::span{route->path}.subspan(1)) {
        const Index next = map.numbering().index_of(place);
        held |= keys_at(locks, at);
        bool is_joined = false;
        map.for_each_neighbour(at, [&](Index each) { is_joined |= each == next; });
        is_legal &= is_joined && !is_shut(locks, held, at, next);
        cost = {cost.first + (secrets.is_secret(next) ? 1 : 0), cost.second + 1};
        at = next;
    }
    REQUIRE((is_legal && at == ends.to && route->length == cost.second));
    return cost;
}

Net line_of(Index nodes) {
    Net net;
    net.add_node();
    for (Index node = 1; node < nodes; ++node) must(net.add_edge(node - 1, net.add_node()));
    return net;
}

TEST_CASE("the walkable route is the best of all that a player can walk, wherever locks and keys lie") {
    Rng rng{Seed{1}};
    int won = 0;
    for (int round = 0; round < 600; ++round) {
        CAPTURE(round);
        Net net;
        net.add_node();
        Vector<Lock> locks;
        const Index nodes = 2 + rng.below(20);
        for (Index node = 1; node < nodes; ++node) {
            net.add_node();
            const Index before = rng.below(node);
            must(net.add_edge(before, node));
            if (locks.size() < 7 && rng.chance(35)) locks.push_back({{{before, node}}, rng.below(nodes)});
            if (before > 0 && rng.chance(40)) must(net.add_edge(rng.below(before), node));
        }
        Secrets secrets;
        secrets.bits = rng.next() & Seed{rng.state()[0]}.draw(0);
        const Passage ends{rng.below(nodes), nodes - 1};
        const auto route = walkable_route(net, ends.from, ends.to, locks, secrets);
        REQUIRE(cost_of(net, ends, locks, secrets, route) == least_cost(net, ends, locks, secrets));
        won += route ? 1 : 0;
    }
    CHECK((won > 300 && won < 580));
}

TEST_CASE("mazes and room maps are walked with their own locks and secret rooms") {
    for (std::uint64_t number = 0; number < 30; ++number) {
        CAPTURE(number);
        const Seed seed{number};
        RoomMap rooms = must(generate(Growth{.rooms = 20, .secret_rooms = 1}, seed));
        REQUIRE(add_locks(rooms, {.count = static_cast<int>(number % 3)}, seed));
        Secrets secrets;
        for (Index id = 0; id < node_count(rooms); ++id) {
            secrets.bits |= std::uint64_t{rooms.room(id).role == Role::secret} << id;
        }
        const Passage ends{rooms.start_id(), rooms.boss_id()};
        const auto cost = cost_of(rooms, ends, rooms.locks(), secrets, walkable_route(rooms));
        CHECK(cost == least_cost(rooms, ends, rooms.locks(), secrets));
        CHECK(cost.value().first == 0);

        auto maze = must(generate(Backtracker{}, SquareCells{9, 7}, seed));
        REQUIRE(add_locks(maze, {.count = 3}, seed));
        CHECK(cost_of(maze, {0, 62}, maze.locks(), {}, walkable_route(maze)) ==
              least_cost(maze, {0, 62}, maze.locks(), {}));
    }
}

TEST_CASE("too many orders to compare, or too many locks, still give a route that can be walked") {
    // The keys of thirty locks lie round the start, in any of 30! orders.
    Net star = line_of(31);
    Vector<Lock> locks;
    for (Index lock = 0; lock < 30; ++lock) {
        locks.push_back({{{lock, lock + 1}}, star.add_node()});
        must(star.add_edge(0, locks.back().key));
    }
    CHECK(cost_of(star, {0, 30}, locks, {}, walkable_route(star, 0, 30, locks)) == Cost{0, 90});

    locks.clear();
    for (Index node = 0; node < 5000; ++node) locks.push_back({{{node, node + 1}}, node});
    CHECK(must(walkable_route(line_of(5001), 0, 5000, locks)).length == 5000);
}

TEST_CASE("a map that cannot be won says which lock and key are at fault") {
    Net net = line_of(4);
    must(net.add_edge(0, net.add_node()));
    net.add_node();
    const auto refusal = [&](const Vector<Lock>& locks) { return message_of(walkable_route(net, 0, 3, locks)); };
    const std::string stuck = "no route leads from 0 to 3: lock 0, between 1 and 2, is in the way, and its key, at ";
    CHECK(refusal({{{{1, 2}}, 3}}) == stuck + "3, lies behind it");
    CHECK(refusal({{{{1, 2}}, 4}, {{{0, 4}}, 2}}) == stuck + "4, lies behind lock 1, which cannot be opened");
    CHECK(refusal({{{{1, 2}}, 5}}) == stuck + "5, is walled off");
    CHECK(refusal({{{{1, 2}}, 6}}) == "locks: key 0 is outside the map or in a wall");
    CHECK(message_of(walkable_route(net, 0, 5, {})) == "no route leads from 0 to 5");
}

/// `L` is a locked door with its key at `k`, and `s` a secret door.
TileMap map_of(const std::vector<std::string>& rows) {
    TileMap map{Grid<Tile>{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}}};
    for_each_point(map.size(), [&](Point at) {
        const char letter = rows[static_cast<Index>(at.y)][static_cast<Index>(at.x)];
        map[at] = letter == '#' ? Tile::wall : Tile::floor;
        if (letter == 'k') map.set_locks({{{}, map.numbering().index_of(at)}});
        if (letter != 'L' && letter != 's') return;
        map[at] = Tile::door;
        map.doors().push_back({.position = at, .lock = letter == 'L' ? 0 : no_index, .secret = letter == 's'});
    });
    return map;
}

TEST_CASE("on tiles the route fetches the key, shuns a secret door, and may go diagonally") {
    const TileMap map = map_of({"...s...",  //
                                "...#...",  //
                                "...L...",  //
                                "k..#..."});
    CHECK(must(walkable_route(map, {2, 0}, {4, 0})).length == 12);
    const double diagonal = must(walkable_route(map, {2, 0}, {6, 0}, {.neighbours = Neighbours::eight})).length;
    CHECK(std::abs(diagonal - (4 + 5 * std::sqrt(2.0))) < 1e-9);
    const RouteOptions cutting{.neighbours = Neighbours::eight, .cut_corners = true};
    CHECK(must(walkable_route(map, {2, 3}, {4, 3}, cutting)).path.size() == 7);
    CHECK(must(walkable_route(map, {4, 2}, {2, 2})).length == 6);

    int steps = 0;
    CHECK(fails_with(walkable_route(map, {2, 0}, {4, 0}, {}, [&](const Step&) { return ++steps < 5; }),
                     ErrorCode::cancelled, "cancelled"));
    CHECK(fails_with(walkable_route(map, {3, 1}, {4, 0}), ErrorCode::invalid_argument, "is in a wall"));
}

}  // namespace walkable_route_test
