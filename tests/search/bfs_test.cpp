#include <support/maps.hpp>
#include <support/oracles.hpp>
#include <support/test.hpp>

#include <warren/rooms/random_walk.hpp>
#include <warren/search/a_star.hpp>
#include <warren/search/farthest_pair.hpp>
#include <warren/search/path.hpp>

#include <array>

namespace bfs_test {
using namespace warren;

template <class Map>
bool are_neighbours(const Map& map, const PlaceOf<Map>& a, const PlaceOf<Map>& b) {
    bool found = false;
    map.for_each_neighbour(map.numbering().index_of(a),
                           [&](Index next) { found |= next == map.numbering().index_of(b); });
    return found;
}

template <class Map>
void compare_distances(const Map& map) {
    const auto& places = map.numbering();
    const std::vector<int> expected = oracle::steps_from(map, 0);
    const auto distances = must(bfs_distances(map, places.place_of(0)));
    std::vector<int> found;
    for (Index node = 0; node < places.count(); ++node)
        found.push_back(static_cast<int>(distances.of(node).value_or(no_index)));
    REQUIRE((found == expected));
    REQUIRE(static_cast<int>(distances.greatest()) == *std::max_element(expected.begin(), expected.end()));

    const auto path = must(shortest_path(map, places.place_of(0), distances.farthest()));
    REQUIRE(path.size() == distances.greatest() + 1);
    REQUIRE((path.front() == places.place_of(0) && path.back() == distances.farthest()));
    const auto apart = [&](const auto& a, const auto& b) { return !are_neighbours(map, a, b); };
    REQUIRE((std::adjacent_find(path.begin(), path.end(), apart) == path.end()));
}

template <class Map>
void compare_farthest_pair(const Map& map) {
    FarthestPair<PlaceOf<Map>> expected{map.numbering().place_of(0), map.numbering().place_of(0), 0};
    for (Index first = 0; first < node_count(map); ++first) {
        const std::vector<int> steps = oracle::steps_from(map, first);
        const auto most = std::max_element(steps.begin(), steps.end());
        if (*most <= static_cast<int>(expected.steps)) continue;
        expected = {map.numbering().place_of(first), map.numbering().place_of(static_cast<Index>(most - steps.begin())),
                    static_cast<std::uint32_t>(*most)};
    }
    REQUIRE((must(farthest_pair(map)) == expected));
}

TEST_CASE("distances, paths and the farthest pair equal the plain ones on tiles, mazes and rooms") {
    Rng rng{Seed{3}};
    for (int round = 0; round < 150; ++round) {
        CAPTURE(round);
        const auto compare = [](const auto& map) {
            compare_distances(map);
            compare_farthest_pair(map);
        };
        compare(passable(sample::rubble(rng, 11)));
        compare(sample::ruined_maze(rng, 10));
        compare(must(generate(RandomWalk{.rooms = 1 + round / 2}, Seed{rng.next()})));
    }
}

TEST_CASE("a frontier longer than the first queue loses nothing") {
    compare_distances(passable(Grid<bool>{{300, 280}, true}));
    auto hall = must(Maze<SquareCells>::make({300, 280}));
    for (Index cell = 0; cell < hall.cell_count(); ++cell)
        hall.masks()[cell] = static_cast<std::uint8_t>(hall.topology().exits(cell));
    compare_distances(hall);
}

TEST_CASE("each of several starts is at 0") {
    const auto compare = [](const auto& map) {
        const auto distances = must(bfs_distances(map, std::array{Point{0, 0}, Point{5, 0}, Point{6, 0}, Point{0, 0}}));
        std::vector<std::uint32_t> found;
        for (Index node = 0; node < 8; ++node) found.push_back(*distances.of(node));
        CHECK(found == std::vector<std::uint32_t>{0, 1, 2, 2, 1, 0, 0, 1});
        CHECK(must(path_back(map, distances, {3, 0})) == Vector<Point>{{3, 0}, {4, 0}, {5, 0}});
    };
    compare(passable(sample::tiles({"........"})));
    compare(must(generate(Kruskal{}, SquareCells{8, 1}, Seed{})));
}

TEST_CASE("your own array is searched where it lies, bottom row first too") {
    const std::array<char, 8> memory{'.', '.', '.', '?', '.', '#', '.', '?'};
    const auto map = passable(GridView{memory.data() + 4, {3, 2}, -4}, [](char tile) { return tile == '.'; });
    CHECK(*must(bfs_distances(map, {0, 0})).to({2, 0}) == 4);
}

TEST_CASE("a search names what is wrong with its ends") {
    const auto map = passable(sample::tiles({".#."}));
    CHECK(fails_with(bfs_distances(map, {1, 0}), ErrorCode::invalid_argument, "the start 1,0 is in a wall"));
    CHECK(fails_with(bfs_distances(map, {-1, 0}), ErrorCode::invalid_argument, "the start -1,0 is outside"));
    CHECK(fails_with(bfs_distances(map, std::span<const Point>{}), ErrorCode::invalid_argument, "at least one start"));
    CHECK(fails_with(shortest_path(map, {0, 0}, {1, 0}), ErrorCode::invalid_argument, "the goal 1,0 is in a wall"));
    CHECK(fails_with(shortest_path(map, {0, 0}, {2, 0}), ErrorCode::no_route, "from 0,0 to 2,0"));
    CHECK(fails_with(farthest_pair(passable(sample::tiles({"##"}))), ErrorCode::invalid_argument, "no place"));
    const auto distances = must(bfs_distances(map, {0, 0}));
    CHECK(!distances.to({1, 0}));
    CHECK(!distances.to({2, 0}));
    CHECK(!distances.to({0, 7}));
    CHECK(fails_with(path_back(map, distances, {2, 0}), ErrorCode::no_route, "2,0"));
}

struct OneWayGraph {
    std::vector<std::vector<Index>> steps;

    [[nodiscard]] Indices numbering() const { return Indices{static_cast<Index>(steps.size())}; }
    void for_each_neighbour(Index node, auto&& visit) const {
        for (const Index next : steps[node]) visit(next);
    }
};

TEST_CASE("a route over one-way steps takes each of them forward") {
    Rng rng{Seed{5}};
    for (int round = 0; round < 200; ++round) {
        OneWayGraph graph{std::vector<std::vector<Index>>(12)};
        for (int each = 0; each < 30; ++each) {
            const Index to = rng.below(12);
            rng.pick(graph.steps).push_back(to);
        }
        const Index goal = rng.below(12);
        const auto path = shortest_path(graph, 0, goal);
        REQUIRE((path ? static_cast<int>(path->size()) - 1 : -1) == oracle::steps_from(graph, 0)[goal]);
        for (std::size_t step = 1; path && step < path->size(); ++step) {
            const std::vector<Index>& onward = graph.steps[(*path)[step - 1]];
            REQUIRE(std::find(onward.begin(), onward.end(), (*path)[step]) != onward.end());
        }
    }
    const OneWayGraph ring{{{1}, {2}, {0}}};
    CHECK(must(a_star(ring, 0, 2)).path == Vector<Index>{0, 1, 2});
    CHECK(fails_with(farthest_pair(ring), ErrorCode::invalid_argument, "from 0 to 1 does not lead back"));
    CHECK(must(farthest_pair(OneWayGraph{{{1, 1}, {0}}})).steps == 1);
}

TEST_CASE("a search by the caller's own rule goes nearest first, and stops when told") {
    std::vector<Index> order;
    CHECK(!detail::spread_from(std::array{Index{1}}, [&](Index node, auto reach) {
        order.push_back(node);
        reach(2 * node);
        reach(2 * node + 1);
        return node < 5;
    }));
    CHECK(order == std::vector<Index>{1, 2, 3, 4, 5});
}

TEST_CASE("an observer sees places nearest first, and can stop the search") {
    std::vector<std::uint32_t> seen;
    const auto stopped = bfs_distances(passable(sample::tiles({"....."})), {2, 0}, [&](const Step& step) {
        seen.push_back(step.value);
        return step.value < 2;
    });
    CHECK(fails_with(stopped, ErrorCode::cancelled, "observer"));
    CHECK(seen == std::vector<std::uint32_t>{0, 1, 1, 2});
}

}  // namespace bfs_test
