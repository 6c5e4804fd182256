#include <support/maps.hpp>
#include <support/test.hpp>

#include <warren/search/a_star.hpp>

#include <cmath>
#include <set>

namespace a_star_test {
using namespace warren;

constexpr double far_away = 1e9;

double step_length(const Grid<bool>& grid, Point from, Point to, RouteOptions moves) {
    const std::int64_t squared = squared_distance(from, to);
    const bool in_reach = squared == 1 || (squared == 2 && moves.neighbours == Neighbours::eight);
    const bool clear = in_reach && grid.contains(to) && grid[to] &&
                       (moves.cut_corners || (grid[{from.x, to.y}] && grid[{to.x, from.y}]));
    return clear ? std::sqrt(static_cast<double>(squared)) : far_away;
}

Grid<double> plain_lengths(const Grid<bool>& grid, Point start, RouteOptions moves) {
    const Rows rows{grid.size()};
    Grid<double> lengths{grid.size(), far_away};
    std::set<std::pair<double, Index>> waiting{{0, rows.index_of(start)}};
    while (!waiting.empty()) {
        const double length = waiting.begin()->first;
        const Point here = rows.place_of(waiting.begin()->second);
        waiting.erase(waiting.begin());
        if (lengths[here] < far_away) continue;
        lengths[here] = length;
        for_each_point(Rect::at(here, {1, 1}).grown(1), [&](Point next) {
            const double step = step_length(grid, here, next, moves);
            if (step < far_away && lengths[next] >= far_away) waiting.emplace(length + step, rows.index_of(next));
        });
    }
    return lengths;
}

bool is_shortest(const Grid<bool>& grid, const Result<Route<Point>>& route, Point start, Point goal, RouteOptions moves,
                 double expected) {
    if (!route) return expected >= far_away && route.error().code() == ErrorCode::no_route;
    double walked = 0;
    for (std::size_t step = 1; step < route->path.size(); ++step) {
        walked += step_length(grid, route->path[step - 1], route->path[step], moves);
    }
    return route->path.front() == start && route->path.back() == goal && std::abs(walked - expected) < 1e-9 &&
           std::abs(route->length - expected) < 1e-9;
}

TEST_CASE("one PathFinder finds many legal routes, each as short as Dijkstra's") {
    Rng rng{Seed{1}};
    for (int round = 0; round < 400; ++round) {
        const Grid<bool> grid = sample::rubble(rng, round % 40 < 2 ? 90 : 20);
        const RouteOptions moves{round % 3 == 0 ? Neighbours::four : Neighbours::eight, round % 2 == 0};
        const Point start = sample::open_tile(grid, rng);
        const Grid<double> lengths = plain_lengths(grid, start, moves);
        PathFinder finder{passable(grid), moves};
        for (int each = 0; each < 30; ++each) {
            const Point goal = sample::open_tile(grid, rng);
            if (!is_shortest(grid, finder.route(start, goal), start, goal, moves, lengths[goal]))
                FAIL("round " << round);
        }
        const Point from = sample::open_tile(grid, rng);
        const Point to = start;
        REQUIRE(is_shortest(grid, a_star(passable(grid), from, to, moves), from, to, moves, lengths[from]));
    }
}

TEST_CASE("a diagonal cuts no corner, unless it may") {
    const RouteOptions cutting{.neighbours = Neighbours::eight, .cut_corners = true};
    CHECK(must(a_star(passable(sample::tiles({".#.", "#.#"})), {0, 0}, {2, 0}, cutting)).path.size() == 3);
    CHECK(must(a_star(passable(sample::tiles({"..", "#."})), {0, 0}, {1, 1}, {Neighbours::eight})).length == 2);
    CHECK(fails_with(a_star(passable(sample::tiles({".#", "#."})), {0, 0}, {1, 1}, {Neighbours::eight}),
                     ErrorCode::no_route, "from 0,0 to 1,1"));
}

TEST_CASE("A* names an end that cannot be stood on") {
    const Grid<bool> grid = sample::tiles({".#."});
    CHECK(fails_with(a_star(passable(grid), {1, 0}, {2, 0}), ErrorCode::invalid_argument, "start 1,0 is in a wall"));
    CHECK(fails_with(a_star(passable(grid), {0, 0}, {1, 0}), ErrorCode::invalid_argument, "goal 1,0 is in a wall"));
    CHECK(fails_with(a_star(passable(grid), {0, 0}, {3, 0}), ErrorCode::invalid_argument, "3,0 is outside"));
    CHECK(fails_with(a_star(passable(Grid<bool>{}), {0, 0}, {0, 0}), ErrorCode::invalid_argument, "outside"));
    CHECK(fails_with(a_star(passable(GridView<bool>{nullptr, {1 << 20, 1 << 20}}), {0, 0}, {0, 0}),
                     ErrorCode::too_large, "limit"));
}

TEST_CASE("across open ground A* looks only at its route") {
    const Grid<bool> grid{{40, 30}, true};
    std::vector<std::uint32_t> walked;
    must(a_star(passable(grid), {0, 0}, {39, 29}, {}, [&](const Step& step) { walked.push_back(step.value); }));
    CHECK(walked.size() == 69);
    CHECK(walked.back() == 68);
    CHECK(fails_with(a_star(passable(grid), {0, 0}, {9, 9}, {}, [](const Step&) { return false; }),
                     ErrorCode::cancelled, ""));
}

TEST_CASE("A* takes a maze too") {
    const auto maze = must(generate(Kruskal{}, SquareCells{9, 7}, Seed{3}));
    CHECK(must(a_star(maze, {0, 0}, {8, 6})).length == *must(bfs_distances(maze, {0, 0})).to({8, 6}));
    CHECK(fails_with(a_star(maze, {0, 0}, {8, 6}, {Neighbours::eight}), ErrorCode::invalid_argument, "tiles"));
}

}  // namespace a_star_test
