#include <support/grids.hpp>
#include <support/test.hpp>

#include <warren/search/route_index.hpp>

#include <array>
#include <cmath>
#include <cstdint>

namespace route_index_test {
using namespace warren;

/// The length of a path, or -1 if one of its steps is not allowed.
double walked(const oracle::Bytes& open, const Vector<Point>& path, Neighbours neighbours) {
    double length = 0;
    for (std::size_t next = 1; next < path.size(); ++next) {
        const Point from = path[next - 1];
        const Point to = path[next];
        const std::int64_t square = squared_distance(from, to);
        if (square < 1 || square > (neighbours == Neighbours::eight ? 2 : 1)) return -1;
        if (open[to] == 0 || open[{from.x, to.y}] == 0 || open[{to.x, from.y}] == 0) return -1;
        length += std::sqrt(static_cast<double>(square));
    }
    return length;
}

Point anywhere(Size size, Rng& rng) {
    const std::int32_t x = rng.between(0, size.width - 1);
    return {x, rng.between(0, size.height - 1)};
}

bool agrees_with_a_star(const RouteIndex& index, const oracle::Bytes& open, Neighbours neighbours, Rng& rng) {
    const Point start = anywhere(open.size(), rng);
    const Point goal = anywhere(open.size(), rng);
    const auto expected = a_star(passable(open), start, goal, {.neighbours = neighbours});
    const auto found = index.route(start, goal);
    if (!expected || !found) return message_of(found) == message_of(expected);
    return found->path.front() == start && found->path.back() == goal &&
           std::abs(found->length - expected->length) < 1e-9 &&
           std::abs(walked(open, found->path, neighbours) - expected->length) < 1e-9;
}

TEST_CASE("an index's routes are as short as those of A*, before and after edits") {
    Rng rng{Seed{5}};
    for (const Neighbours neighbours : {Neighbours::four, Neighbours::eight}) {
        for (const Size size : {Size{1, 1}, Size{1, 30}, Size{600, 3}, Size{9, 7}, Size{31, 24}}) {
            for (const int percent : {65, 85, 97, 100}) {
                CAPTURE(neighbours, size, percent);
                oracle::Bytes open = oracle::noise(size, percent, rng);
                RouteIndex index{passable(open), {.neighbours = neighbours}};
                std::int32_t wrong = 0;
                for (std::int32_t round = 0; round < 60; ++round) {
                    wrong += agrees_with_a_star(index, open, neighbours, rng) ? 0 : 1;
                    if (round < 20) continue;
                    const Point edited = anywhere(size, rng);
                    open[edited] = rng.chance(50) ? 1 : 0;
                    index.set_open(edited, open[edited] != 0).value();
                }
                CHECK(wrong == 0);
            }
        }
    }
}

TEST_CASE("headings go clockwise from north, and those of two moves lie between them") {
    const std::array<Point, 16> ring{{{0, -3},
                                      {1, -3},
                                      {3, -3},
                                      {3, -1},
                                      {3, 0},
                                      {3, 1},
                                      {3, 3},
                                      {1, 3},
                                      {0, 3},
                                      {-1, 3},
                                      {-3, 3},
                                      {-3, 1},
                                      {-3, 0},
                                      {-3, -1},
                                      {-3, -3},
                                      {-1, -3}}};
    for (unsigned heading = 0; heading < ring.size(); ++heading) {
        CHECK(detail::heading_of(ring[heading], true) == heading);
        CHECK(detail::heading_of(ring[heading], false) == (heading % 4 == 0 ? heading : heading / 4 * 4 + 2));
    }
}

TEST_CASE("an index follows a door that shuts and opens") {
    oracle::Bytes open{{5, 3}, 1};
    open.fill({2, 1, 1, 2}, 0);
    RouteIndex index{passable(open), {.neighbours = Neighbours::eight}};
    CHECK(must(index.route({0, 2}, {4, 2})).length == 4 + 2 * std::sqrt(2.0));
    REQUIRE(index.set_open({2, 0}, false));
    CHECK(fails_with(index.route({0, 2}, {4, 2}), ErrorCode::no_route, "0,2"));
    REQUIRE(index.set_open({2, 2}, true));
    CHECK(must(index.route({0, 2}, {4, 2})).length == 4);
    CHECK(fails_with(index.set_open({5, 0}, true), ErrorCode::invalid_argument, "5,0 is outside"));
}

}  // namespace route_index_test
