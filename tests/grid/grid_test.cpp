#include <support/test.hpp>

#include <warren/core/rng.hpp>
#include <warren/grid/bit_grid.hpp>
#include <warren/grid/grid.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace grid_test {
using namespace warren;

TEST_CASE("a Grid stores rows top first, and a copy is its own") {
    Grid<std::string> grid{{3, 2}, "-"};
    grid[{2, 0}] = "a";
    const Grid<std::string> before = grid;
    grid.fill({0, 1, 2, 1}, "b");
    CHECK(std::vector(grid.cells().begin(), grid.cells().end()) ==
          std::vector<std::string>{"-", "-", "a", "b", "b", "-"});
    CHECK(before[{0, 1}] == "-");
    CHECK(grid.view().part({1, 1, 2, 1})[{0, 0}] == "b");
}

TEST_CASE("a size that cannot be built is refused before anything is allocated") {
    CHECK(fails_with(Grid<int>::make({-1, 3}), ErrorCode::invalid_argument, "-1x3"));
    CHECK(fails_with(Grid<int>::make({INT32_MAX, INT32_MAX}), ErrorCode::too_large, "268435456"));
    CHECK(fails_with(Grid<int>::make({0, INT32_MAX}), ErrorCode::too_large, "has a side past"));
    CHECK(fails_with(BitGrid::make({16385, 16384}), ErrorCode::too_large, "16385x16384"));
    CHECK(must(BitGrid::make({0, 5}, true)).count() == 0);
}

TEST_CASE("a BitGrid equals a Grid of bools at widths around a word") {
    Rng rng{Seed{1}};
    for (const int width : {1, 63, 64, 65, 128, 130}) {
        BitGrid bits{{width, 3}, true};
        Grid<bool> plain{{width, 3}, true};
        for (int change = 0; change < 200; ++change) {
            const Point at{rng.between(0, width - 1), rng.between(0, 2)};
            plain[at] = rng.chance(50);
            bits.set(at, plain[at]);
        }
        int differences = 0;
        for_each_point(plain.size(), [&](Point at) { differences += bits[at] == plain[at] ? 0 : 1; });
        CHECK(differences == 0);
        CHECK(bits.count() == std::count(plain.cells().begin(), plain.cells().end(), true));
    }
}

}  // namespace grid_test
