#include <support/test.hpp>
#include <warren/tiles/detail/bridges.hpp>

#include <algorithm>
#include <vector>

namespace bridges_test {
using namespace warren;

/// Prim's method over the steps between the points.
std::int64_t spanning_length(const std::vector<Point>& points) {
    std::vector<Point> inside{points[0]};
    std::vector<Point> outside{points.begin() + 1, points.end()};
    std::int64_t total = 0;
    while (!outside.empty()) {
        const auto gap = [&](Point point) {
            std::int64_t least = INT32_MAX;
            for (const Point other : inside) least = std::min(least, manhattan_distance(point, other));
            return least;
        };
        const auto next =
            std::min_element(outside.begin(), outside.end(), [&](Point a, Point b) { return gap(a) < gap(b); });
        total += gap(*next);
        inside.push_back(*next);
        outside.erase(next);
    }
    return total;
}

TEST_CASE("the tunnels are as long as a minimum spanning tree") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Rng rng{Seed{seed}};
        Grid<Index> owners = detail::solid_rock({31, 22});
        std::vector<Point> points;
        while (points.size() < 2 + seed % 12) {
            const int x = rng.between(1, 29);
            const Point at{x, rng.between(1, 20)};
            if (owners[at] != detail::rock) continue;
            owners[at] = detail::count_of(points);
            points.push_back(at);
        }
        std::int64_t steps = 0;
        detail::Bridges{owners, detail::count_of(points), Seed{seed}, [](Point, Direction) { return true; }}.build(
            0, [&](Point, Direction) { return ++steps > 0; });
        CHECK(steps == spanning_length(points));
    }
}

}  // namespace bridges_test
