#include <support/test.hpp>

#include <warren/maze/endless.hpp>
#include <warren/maze/fingerprint.hpp>
#include <warren/maze/kruskal.hpp>
#include <warren/maze/measures.hpp>
#include <warren/maze/validate.hpp>

#include <set>
#include <vector>

namespace endless_test {

using namespace warren;
namespace endless = detail::endless;
using Window = Maze<SquareCells>;

Window window_at(Rect rect, std::uint64_t seed = 7) { return must(generate(Endless{}, rect, Seed{seed})); }

std::int32_t first_cell_of(std::int32_t chunk) {
    return static_cast<std::int32_t>(std::int64_t{chunk} * endless::pitch + INT32_MIN);
}

/// The blocks of chunks that hold this one, from the whole plane down.
std::vector<Rect> blocks_around(Point chunk, Seed seed) {
    std::vector<Rect> blocks{endless::plane};
    while (blocks.back().size().area() > 1) {
        const endless::Division division = endless::divide(blocks.back(), seed.child("doors"));
        blocks.push_back(division.before.contains(chunk) ? division.before : division.after);
    }
    return blocks;
}

/// The block's cells, and a fringe wherever the plane goes on.
Rect cells_of(Rect block, std::int32_t fringe) {
    const std::int32_t left = block.x > 0 ? fringe : 0;
    const std::int32_t top = block.y > 0 ? fringe : 0;
    const std::int32_t right = block.right() < endless::plane.width ? fringe : 0;
    const std::int32_t bottom = block.bottom() < endless::plane.height ? fringe : 0;
    return {first_cell_of(block.x) - left, first_cell_of(block.y) - top, block.width * endless::pitch + left + right,
            block.height * endless::pitch + top + bottom};
}

/// No loop in or near the block, and a route between any two of its cells that are clear of its wandering rim.
template <class Carver>
void require_perfect(Carver carver, Rect block, Seed seed) {
    const Rect outer = cells_of(block, endless::sway);
    const Window maze = must(generate(Endless{carver}, outer, seed));
    REQUIRE(validate(maze, Soundness::consistent));
    DisjointSets parts{maze.cell_count()};
    int loops = 0;
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        maze.for_each_neighbour(cell, [&](Index next) { loops += next > cell && !parts.join(cell, next); });
    }
    CHECK(loops == 0);

    const Rect inner = cells_of(block, -endless::sway);
    std::set<Index> inner_parts;
    for_each_point(inner,
                   [&](Point at) { inner_parts.insert(parts.find(maze.topology().index_of(at - outer.origin()))); });
    CHECK(inner_parts.size() == 1);

    std::set<Index> with_way_out;
    for (const Opening opening : maze.openings()) with_way_out.insert(parts.find(opening.cell));
    CHECK(with_way_out.size() == parts.set_count());
}

TEST_CASE("the endless maze is perfect over blocks of seven levels, in the middle and at each corner of the plane") {
    const std::int32_t last = endless::plane.width - 1;
    std::uint64_t number = 0;
    for (const Point chunk :
         {Point{1 << 26, 1 << 26}, Point{0, 0}, Point{last, 0}, Point{0, last}, Point{last, last}}) {
        const Seed seed{++number};
        const std::vector<Rect> blocks = blocks_around(chunk, seed);
        const Rect block = blocks[blocks.size() - 8];
        CAPTURE(chunk, block);
        require_perfect(Backtracker{}, block, seed);
        require_perfect(Kruskal{}, blocks[blocks.size() - 4], seed);
    }
}

TEST_CASE("every division, up to that of the whole plane, has its one door in the cells") {
    const Seed seed{7};
    std::vector<Rect> blocks = blocks_around({1 << 26, 1 << 26}, seed);
    blocks.pop_back();
    for (const Rect block : blocks) {
        const auto [before, after, door, way] = endless::divide(block, seed.child("doors"));
        CAPTURE(block);
        REQUIRE((before.contains(door) && after.contains(door + way) && before.united(after) == block));
        REQUIRE(before.size().area() + after.size().area() == block.size().area());
        require_perfect(Backtracker{}, Rect::at(door, {1, 1}).united(Rect::at(door + way, {1, 1})), seed);
    }
}

TEST_CASE("windows agree where they overlap") {
    Rng rng{Seed{1}};
    for (const Point corner : {Point{-50, -50}, Point{INT32_MIN, INT32_MIN}, Point{INT32_MAX - 99, INT32_MAX - 99}}) {
        const Window whole = window_at(Rect::at(corner, {100, 100}));
        for (int round = 0; round < 40; ++round) {
            const Size size{round % 4 == 0 ? 1 : rng.between(1, 60), round % 5 == 0 ? 1 : rng.between(1, 60)};
            const Point at{rng.between(0, 100 - size.width), rng.between(0, 100 - size.height)};
            const Window part = window_at(Rect::at(corner + at, size));
            int differences = 0;
            for_each_point(size, [&](Point cell) { differences += part.doors(cell) != whole.doors(at + cell); });
            CHECK(differences == 0);
        }
    }
}

TEST_CASE("no door leads off the plane, and no window reaches past it") {
    CHECK(DoorMask::east_south.has(window_at({INT32_MIN, INT32_MIN, 1, 1}).doors({0, 0})));
    CHECK(DoorMask::north_west.has(window_at({INT32_MAX, INT32_MAX, 1, 1}).doors({0, 0})));
    CHECK(fails_with(generate(Endless{}, Rect{INT32_MAX, 0, 2, 1}, Seed{}), ErrorCode::invalid_argument,
                     "past the last"));
    CHECK(fails_with(generate(Endless{}, Rect{0, INT32_MAX, 1, 2}, Seed{}), ErrorCode::invalid_argument,
                     "past the last"));
    CHECK(fails_with(generate(Endless{}, Rect{0, 0, 0, 5}, Seed{}), ErrorCode::invalid_argument, "0x5"));
    CHECK(fails_with(generate(Endless{}, Rect{0, 0, 99'999, 99'999}, Seed{}), ErrorCode::too_large, "limit"));
}

TEST_CASE("every chunk differs, from place to place and from seed to seed") {
    std::set<std::uint64_t> seen;
    for_each_point(Rect{-2, -2, 4, 4}, [&](Point at) {
        for (const std::int32_t spacing : {32, 1 << 16, 1 << 29}) {
            for (const std::uint64_t seed : {0U, 1U}) {
                seen.insert(fingerprint(window_at({at.x * spacing + spacing + 10, at.y * spacing + 10, 12, 12}, seed)));
            }
        }
    });
    // The three spacings share the place 10,10.
    CHECK(std::ssize(seen) == std::ptrdiff_t{2} * (3 * 16 - 2));
}

TEST_CASE("the endless maze shows no seams") {
    const Window maze = window_at({-256, -256, 512, 512});
    std::vector<int> walls(endless::pitch, 0);
    for_each_point(maze.topology().size(), [&](Point at) {
        walls[static_cast<std::size_t>(at.x % endless::pitch)] += !maze.doors(at).has(Direction::west);
        walls[static_cast<std::size_t>(at.y % endless::pitch)] += !maze.doors(at).has(Direction::north);
    });
    // In any perfect maze half of the walls stand. Along a straight seam 97% would.
    for (const int count : walls) CHECK(count * 100 / (2 * 16 * 512) < 68);
    CHECK(measure(maze).dead_ends * 100 / (512 * 512) < 13);
}

struct Unwatched {
    template <Topology Cells>
    Result<void> carve(Maze<Cells>& maze, Seed seed) const {
        return Kruskal{}.carve(maze, seed);
    }
};

struct AlwaysWatched {
    template <Topology Cells>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Observer auto& observer) const {
        return Kruskal{}.carve(maze, seed, observer);
    }
};

TEST_CASE("an endless maze takes a generator with an observer or without") {
    const Rect window{-9, -9, 30, 30};
    const Window expected = must(generate(Endless{Kruskal{}}, window, Seed{3}));
    CHECK((must(generate(Endless{Unwatched{}}, window, Seed{3})) == expected));
    CHECK((must(generate(Endless{AlwaysWatched{}}, window, Seed{3})) == expected));
}

}  // namespace endless_test
