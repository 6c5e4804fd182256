#include <support/test.hpp>
#include <warren/tiles/detail/draw_shape.hpp>
#include <warren/tiles/detail/room_of.hpp>

#include <map>

namespace shapes_test {
using namespace warren;

/// Calls `visit(shape, floor)` for every shape, at its smallest and at random sizes, lying and upright.
template <class Visit>
void for_many_floors(Visit visit) {
    Rng rng{Seed{1}};
    for (const Shape shape : all_shapes) {
        for (int round = 0; round < 30; ++round) {
            const int length = smallest_size(shape).width + rng.between(0, round / 2);
            const int breadth = smallest_size(shape).height + rng.between(0, round / 2);
            const Size size = round % 2 == 0 ? Size{length, breadth} : Size{breadth, length};
            CAPTURE(name(shape), size);
            visit(shape, detail::draw_shape(shape, size, rng));
        }
    }
}

bool is_full(const BitGrid& bits, Rect part) {
    bool full = Rect::at({}, bits.size()).contains(part);
    for_each_point(part, [&](Point at) { full = full && bits[at]; });
    return full;
}

TEST_CASE("a shape is one piece, and a built one fills its size and is nowhere one tile wide") {
    for_many_floors([](Shape shape, const BitGrid& floor) {
        const Regions pieces = must(label_regions(floor));
        REQUIRE(pieces.count() == 1);
        CHECK((floor.count() == floor.size().area()) == (shape == Shape::rectangle));
        if (shape == Shape::cavern || shape == Shape::rectangle) return;
        CHECK(pieces[0].bounds == Rect::at({}, floor.size()));
        int narrow = 0;
        for_each_point(floor.size(), [&](Point at) {
            bool is_wide = !floor[at];
            for_each_point(Size{2, 2}, [&](Point back) { is_wide |= is_full(floor, Rect::at(at - back, {2, 2})); });
            narrow += is_wide ? 0 : 1;
        });
        CHECK(narrow == 0);
    });
}

TEST_CASE("a room's rectangles cover its floor once, and no wall unless it is shaped") {
    for_many_floors([](Shape /*shape*/, const BitGrid& floor) {
        const Point origin{3, 5};
        TileRoom room = detail::room_of(floor, origin);
        Grid<int> covers{floor.size()};
        room.annexes.push_back(room.area);
        for (const Rect part : room.annexes) for_each_point(part, [&](Point at) { ++covers[at - origin]; });
        int wrong = 0;
        for_each_point(floor.size(), [&](Point at) {
            wrong += covers[at] == (floor[at] ? 1 : 0) || (room.shaped && covers[at] == 1) ? 0 : 1;
        });
        CHECK(wrong == 0);
    });
}

TEST_CASE("the largest rectangle is as large as any that a plain search finds") {
    Rng rng{Seed{2}};
    for (int round = 0; round < 40; ++round) {
        BitGrid bits{{7, 5}};
        for_each_point(bits.size(), [&](Point at) { bits.set(at, rng.chance(75)); });
        int most = 0;
        for_each_point(bits.size(), [&](Point at) {
            for_each_point(Rect{1, 1, 7, 5}, [&](Point size) {
                if (size.x * size.y > most && is_full(bits, Rect::at(at, {size.x, size.y}))) most = size.x * size.y;
            });
        });
        const Rect found = detail::largest_rectangle(bits);
        CHECK(is_full(bits, found));
        CHECK(found.size().area() == most);
    }
}

TEST_CASE("shapes are picked by weight, among those that fit") {
    const Vector<ShapeWeight> mix{{Shape::round, 3}, {Shape::ell, 1}, {Shape::tee, 0}, {Shape::ring, 50}};
    Rng rng{Seed{3}};
    std::map<Shape, int> picked;
    for (int round = 0; round < 4000; ++round) ++picked[detail::pick_shape(mix, {8, 8}, rng)];
    CHECK(picked.size() == 2);
    CHECK(picked[Shape::round] > 2850);
    CHECK(picked[Shape::round] < 3150);
    CHECK(detail::pick_shape(mix, {4, 4}, rng) == Shape::rectangle);
}

}  // namespace shapes_test
