// Drawing the floor of a room of some shape.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/rng.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/cave_step.hpp>
#include <warren/tiles/shapes.hpp>

#include <array>
#include <cstdint>

namespace warren::detail {

/// Whether a tile's middle lies in the oval that fills `size`. The tips are blunted to two or three tiles.
constexpr bool is_in_oval(Point at, Size size) {
    const std::int64_t across = magnitude(2 * at.x + 1 - size.width);
    const std::int64_t down = magnitude(2 * at.y + 1 - size.height);
    if (!size.contains(at)) return false;
    if (across <= 2 || down <= 2) return true;
    return across * across * size.height * size.height + down * down * size.width * size.width <=
           size.area() * size.area();
}

/// Pillars stand evenly along a side, two or three tiles from one another and two from its ends.
constexpr bool is_pillar_line(std::int32_t along, std::int32_t side) {
    const std::int32_t from_end = smaller(along, side - 1 - along);
    const std::int32_t to_mirror_image = side - 1 - 2 * from_end;
    if (from_end % 3 == 2) return to_mirror_image != 2;
    return to_mirror_image == 0 && from_end % 3 == 0 && from_end > 0;
}

/// Smoothed noise that keeps off the `solid` tiles, and starts as floor in `hollow`. There is more rock outside the
/// oval that fills the grid, and less in a small grid, which the smoothing eats into from its edges.
inline Regions grow_caves(const BitGrid& solid, Rect hollow, std::int32_t less_rock, Rng& rng) {
    constexpr std::int32_t more_outside = 20;
    const Size size = solid.size();
    const std::int32_t rock_percent = smaller(43, 22 + lying_down(size).height * 3 / 2) - less_rock;
    BitGrid walls = solid;
    std::uint64_t noise = 0;  // A byte a tile.
    for (std::int32_t y = 0; y < size.height; ++y) {
        std::int32_t margin = 0;
        while (!is_in_oval({margin, y}, size)) ++margin;
        BitGrid::Word* const row = walls.row(y).data();
        for (std::int32_t x = 0; x < size.width; ++x) {
            noise = x % 8 == 0 ? rng.next() : noise >> 8U;
            const std::int32_t percent = rock_percent + (smaller(x, size.width - 1 - x) < margin ? more_outside : 0);
            const bool is_rock = static_cast<std::int32_t>((noise & 255U) * 100 / 256) < percent;
            row[x / BitGrid::word_bits] |= BitGrid::Word{!hollow.contains(Point{x, y}) && is_rock}
                                           << x % BitGrid::word_bits;
        }
    }
    for (std::int32_t step = 0; step < 3; ++step) {
        cave_step(walls);
        for (std::int32_t y = 0; y < size.height; ++y) {
            const BitGrid::Word* kept = solid.row(y).data();
            for (BitGrid::Word& word : walls.row(y)) word |= *kept++;
        }
    }
    return *label_regions(walls, [](bool is_wall) { return !is_wall; });
}

/// Each shape is a test of one tile of a room that lies down. `paint` stands it up if need be, and flips it by chance.
class ShapePainter {
public:
    ShapePainter(Size size, Rng& rng)
        : size_(size), length_(lying_down(size).width), breadth_(lying_down(size).height), rng_(rng) {}

    BitGrid draw(Shape shape) {
        switch (shape) {
            case Shape::rectangle: break;
            case Shape::cross: return cross();
            case Shape::ell: return ell();
            case Shape::tee: return tee();
            case Shape::stepped: return stepped();
            case Shape::round: return round();
            case Shape::octagon: return octagon();
            case Shape::pillared: return pillared();
            case Shape::chapel: return chapel();
            case Shape::crypt: return crypt();
            case Shape::ring: return ring();
            case Shape::cavern: return cavern();
        }
        return BitGrid{size_, true};
    }

private:
    template <TestOf<Point> IsFloor>
    BitGrid paint(IsFloor is_floor) {
        const bool flips_length = rng_.chance(50);
        const bool flips_breadth = rng_.chance(50);
        const bool stands = rng_.chance(50) ? size_.height >= size_.width : size_.height > size_.width;
        BitGrid floor{size_};
        for_each_point(Size{length_, breadth_}, [&](Point at) {
            const Point to{flips_length ? length_ - 1 - at.x : at.x, flips_breadth ? breadth_ - 1 - at.y : at.y};
            floor.set(stands ? Point{to.y, to.x} : to, is_floor(at));
        });
        return floor;
    }

    /// How far a tile is from the nearer end, and from the nearer side.
    [[nodiscard]] Point inset(Point at) const {
        return {smaller(at.x, length_ - 1 - at.x), smaller(at.y, breadth_ - 1 - at.y)};
    }

    /// How much to cut from each end of a side, so that an arm of at least three tiles is left between.
    std::int32_t notch(std::int32_t side) { return rng_.between(larger(2, side / 5), larger(2, (side - 1) / 3)); }

    BitGrid cross() {
        const std::int32_t side = notch(breadth_);
        const std::int32_t foot = notch(length_);
        const std::int32_t head = rng_.chance(50) ? foot : side;
        const std::int32_t transept_end = head == foot ? length_ - foot : head + breadth_ - 2 * side;
        const bool has_pillars = breadth_ - 2 * side >= 9 && transept_end - head >= 9;
        return paint([&](Point at) {
            const std::int32_t into_transept = smaller(at.x - head, transept_end - 1 - at.x);
            if (has_pillars && into_transept == 2 && inset(at).y == side + 2) return false;
            return inset(at).y >= side || into_transept >= 0;
        });
    }

    BitGrid ell() {
        const std::int32_t upright = rng_.between(larger(3, length_ / 3), larger(3, length_ * 3 / 5));
        const std::int32_t foot = rng_.between(larger(3, breadth_ / 3), larger(3, breadth_ * 3 / 5));
        return paint([&](Point at) { return at.x < upright || at.y < foot; });
    }

    BitGrid tee() {
        const bool has_long_stem = breadth_ >= 7 && rng_.chance(50);
        const std::int32_t shoulder = notch(has_long_stem ? breadth_ : length_);
        const std::int32_t bar = rng_.between(3, larger(3, breadth_ / 2));
        return paint([&](Point at) {
            return has_long_stem ? at.x < bar || inset(at).y >= shoulder : at.y < bar || inset(at).x >= shoulder;
        });
    }

    BitGrid stepped() {
        std::array<Point, 4> bites;
        for (Point& bite : bites) {
            bite.x = rng_.between(1, (length_ - 3) / 2);
            bite.y = rng_.between(1, (breadth_ - 2) / 2);
        }
        bites[0] = {};
        if (rng_.chance(60)) bites[3] = {};
        return paint([&](Point at) {
            const Point bite = bites[(2 * at.x >= length_ ? 1U : 0U) + (2 * at.y >= breadth_ ? 2U : 0U)];
            return inset(at).x >= bite.x || inset(at).y >= bite.y;
        });
    }

    /// Four pillars round the middle of a rotunda, or eight in a large one.
    [[nodiscard]] bool is_round_the_middle(Point at) const {
        if (breadth_ < 11) return false;
        if (breadth_ < 15) return inset(at) == Point{length_ * 3 / 10, breadth_ * 3 / 10};
        return inset(at) == Point{length_ / 5, breadth_ * 3 / 8} || inset(at) == Point{length_ * 3 / 8, breadth_ / 5};
    }

    BitGrid round() {
        const bool has_pillars = rng_.chance(70);
        return paint([&](Point at) {
            return is_in_oval(at, {length_, breadth_}) && !(has_pillars && is_round_the_middle(at));
        });
    }

    BitGrid octagon() {
        const std::int32_t cut = rng_.between(larger(2, breadth_ / 4), (breadth_ - 2) / 2);
        const Point by_the_middle{length_ * 2 / 5 - 1, breadth_ * 2 / 5 - 1};
        return paint([&](Point at) {
            if (cut <= breadth_ / 3 ? is_round_the_middle(at) : breadth_ >= 13 && inset(at) == by_the_middle)
                return false;
            return inset(at).x + inset(at).y >= cut;
        });
    }

    [[nodiscard]] bool is_pillar(Point at) const {
        return is_pillar_line(at.x, length_) && is_pillar_line(at.y, breadth_);
    }

    /// Two rows along the sides, a colonnade all round, or a whole forest.
    BitGrid pillared() {
        const bool goes_round = rng_.chance(50);
        const bool is_forest = breadth_ < 8 || rng_.chance(30);
        return paint([&](Point at) {
            const bool is_in_a_row = is_forest || inset(at).y == 2 || (goes_round && inset(at).x == 2);
            return !is_in_a_row || !is_pillar(at);
        });
    }

    BitGrid chapel() {
        const std::int32_t shoulder = breadth_ < 7 ? 0 : rng_.between(1, (breadth_ - 3) / 4);
        const std::int32_t apse = breadth_ - 2 * shoulder;
        const std::int32_t depth = smaller((apse + 1) / 2, length_ / 3);
        const std::int32_t nave = length_ - depth;
        return paint([&](Point at) {
            if (at.x >= nave) return is_in_oval({at.x - nave + depth, at.y - shoulder}, {2 * depth, apse});
            return breadth_ < 8 || inset(at).y != 2 || !is_pillar_line(at.x, nave);
        });
    }

    BitGrid crypt() {
        const std::int32_t depth = breadth_ >= 9 ? 2 : rng_.between(1, 2);
        const bool goes_round = breadth_ >= 11 && rng_.chance(50);
        return paint([&](Point at) {
            if (goes_round && inset(at).x < depth) return inset(at).y > depth && !is_pillar_line(at.y, breadth_);
            return inset(at).y >= depth || !is_pillar_line(at.x, length_);
        });
    }

    BitGrid ring() {
        const std::int32_t walk = larger(3, breadth_ / 4);
        if (rng_.chance(50)) return paint([&](Point at) { return smaller(inset(at).x, inset(at).y) < walk; });
        return paint([&](Point at) {
            return is_in_oval(at, {length_, breadth_}) &&
                   !is_in_oval(at - Point{walk, walk}, {length_ - 2 * walk, breadth_ - 2 * walk});
        });
    }

    /// The largest of some caves, if it covers two fifths. Each try has less rock than the last, and in the end none.
    BitGrid cavern() {
        for (std::int32_t less_rock = 0;; less_rock += 2) {
            const Regions caves = grow_caves(BitGrid{size_}, {}, less_rock, rng_);
            const Index largest = caves.largest();
            if (largest != no_index && std::int64_t{caves[largest].count} * 5 >= size_.area() * 2) {
                return caves.bits(largest);
            }
        }
    }

    Size size_;
    std::int32_t length_;
    std::int32_t breadth_;
    Rng& rng_;
};

/// A set bit is floor, and the floor is one piece. All shapes but a cavern reach all four sides. The size
/// `has_space_for` the shape, and no side is past `max_shape_side`.
inline BitGrid draw_shape(Shape shape, Size size, Rng& rng) { return ShapePainter{size, rng}.draw(shape); }

/// By weight, among the shapes that the size has space for; a rectangle if there is none.
inline Shape pick_shape(Slice<const ShapeWeight> mix, Size size, Rng& rng) {
    const auto weight_of = [&](ShapeWeight each) { return has_space_for(each.shape, size) ? each.weight : 0; };
    std::int32_t total = 0;
    for (const ShapeWeight each : mix) total += weight_of(each);
    std::int32_t left = rng.between(1, larger(total, 1));
    for (const ShapeWeight each : mix) {
        left -= weight_of(each);
        if (left <= 0) return each.shape;
    }
    return Shape::rectangle;
}

}  // namespace warren::detail
