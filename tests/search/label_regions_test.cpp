#include <warren/search/label_regions.hpp>

#include <support/grids.hpp>
#include <support/test.hpp>

namespace label_regions_test {
using namespace warren;

/// Fills from each tile that has no label yet, in reading order.
std::vector<Region> plain_regions(const oracle::Bytes& grid, Neighbours neighbours, Grid<Index>& labels) {
    std::vector<Region> regions;
    for_each_point(grid.size(), [&](Point first) {
        Region region{.first = first};
        for (std::vector<Point> waiting{first}; !waiting.empty();) {
            const Point tile = waiting.back();
            waiting.pop_back();
            if (!grid.contains(tile) || grid[tile] == 0 || labels[tile] != no_index) continue;
            labels[tile] = static_cast<Index>(regions.size());
            region = {first, region.bounds.united(Rect::at(tile, {1, 1})), region.count + 1};
            for (const Point way : oracle::offsets(neighbours)) waiting.push_back(tile + way);
        }
        if (region.count > 0) regions.push_back(region);
    });
    return regions;
}

void compare(const oracle::Bytes& grid, Neighbours neighbours) {
    CAPTURE(grid.size(), neighbours);
    Grid<Index> labels{grid.size(), no_index};
    const std::vector<Region> expected = plain_regions(grid, neighbours, labels);
    const Regions regions = must(label_regions(grid, {.neighbours = neighbours}));
    REQUIRE(std::vector<Region>(regions.begin(), regions.end()) == expected);
    REQUIRE(regions.labels() == labels);
    bool agrees = true;
    for_each_point(Rect::at({}, grid.size()).grown(1), [&](Point tile) {
        agrees = agrees && regions.label(tile) == (grid.contains(tile) ? labels[tile] : no_index);
    });
    REQUIRE(agrees);
    if (expected.empty()) return;
    const Index largest = regions.largest();
    REQUIRE(regions[largest] == *std::max_element(expected.begin(), expected.end(),
                                                  [](const Region& a, const Region& b) { return a.count < b.count; }));
    REQUIRE(regions.bits(largest) == must(to_bits(labels, [&](Index label) { return label == largest; })));
}

TEST_CASE("label_regions finds what repeated plain fills find") {
    Rng rng{Seed{3}};
    for (const Neighbours neighbours : {Neighbours::four, Neighbours::eight}) {
        for (const int percent : {0, 20, 42, 60, 97, 100}) {
            for (const Size size : oracle::awkward_sizes) compare(oracle::noise(size, percent, rng), neighbours);
        }
        compare(oracle::noise({333, 90}, 55, rng), neighbours);
        oracle::Bytes chequers{{601, 4}};
        for_each_point(chequers.size(), [&](Point tile) { chequers[tile] = (tile.x + tile.y) % 2 == 0 ? 1 : 0; });
        compare(chequers, neighbours);
    }
}

TEST_CASE("offsets become rows exactly, as far as the end of the tallest grid") {
    const detail::Divider by_stride{3};
    for (Index offset = 3U << 27U; offset > (3U << 27U) - 9; --offset) CHECK(by_stride.quotient(offset) == offset / 3);
}

TEST_CASE("an empty grid has no regions") {
    for (const Size size : {Size{0, 0}, Size{0, 3}, Size{3, 0}, Size{max_cells, 0}}) {
        const Regions regions = must(label_regions(BitGrid{size}));
        CHECK(regions.count() == 0);
        CHECK(regions.largest() == no_index);
    }
    CHECK(fails_with(label_regions(GridView<const char>{"", {-1, 2}}), ErrorCode::invalid_argument, "-1x2"));
}

}  // namespace label_regions_test
