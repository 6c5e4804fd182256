// The tastes of a Dungeon's builders, which change from one part of the map to the next.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/draw_shape.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace warren::detail {

/// What a Dungeon's options say of single rooms.
struct RoomTastes {
    Slice<const ShapeWeight> shapes = {};
    Size smallest = {};
    Size largest = {};
    std::int32_t hall_percent = 0;
    std::int32_t arch_percent = 0;
    /// The size of rooms, as a percentage of the usual.
    std::int32_t scale = 100;
    /// Whether space is so short that little rock can be spared between rooms.
    bool is_crowded = false;

    [[nodiscard]] constexpr Size within_limits(Size size) const {
        return {std::clamp(size.width, smallest.width, largest.width),
                std::clamp(size.height, smallest.height, largest.height)};
    }
    [[nodiscard]] constexpr bool allows(Size size) const { return within_limits(size) == size; }
    [[nodiscard]] bool allows(Shape shape) const {
        return std::any_of(shapes.begin(), shapes.end(),
                           [shape](ShapeWeight each) { return each.shape == shape && each.weight > 0; });
    }
};

constexpr Size scaled(Size size, std::int32_t percent) {
    return {static_cast<std::int32_t>(std::int64_t{size.width} * percent / 100),
            static_cast<std::int32_t>(std::int64_t{size.height} * percent / 100)};
}

constexpr bool likes_square(Shape shape) {
    return shape == Shape::round || shape == Shape::octagon || shape == Shape::cross;
}

/// Shapes that look built to a plan. They lie on the axis of the way in, and often come in pairs.
constexpr bool is_formal(Shape shape) {
    return shape != Shape::rectangle && shape != Shape::ell && shape != Shape::stepped && shape != Shape::cavern;
}

struct District {
    Shape favourite = Shape::rectangle;
    /// The size of its rooms, as a percentage of the usual.
    std::int32_t scale = 100;
    std::int32_t hall_percent = 0;
    std::int32_t arch_percent = 0;
    /// The rock, beyond one wall, that a room at the end of a hall keeps between itself and earlier ones.
    std::int32_t margin = 0;
    /// A gap that would hold fewer tiles of floor stays rock.
    std::int32_t least_filler = 0;
};

/// The map is a grid of districts, each with a taste of its own or else that of the whole floor.
class Districts {
public:
    Districts(const RoomTastes& tastes, Seed seed) : tastes_(tastes), seed_(seed) {
        Rng rng{seed};
        shift_.x = rng.between(0, cell.width - 1);
        shift_.y = rng.between(0, cell.height - 1);
        prevailing_ = draw_district(rng);
        prevailing_percent_ = rng.between(15, 60);
    }

    [[nodiscard]] District at(Point point) const {
        Rng rng{seed_.child(Point{(point.x + shift_.x) / cell.width, (point.y + shift_.y) / cell.height})};
        return rng.chance(prevailing_percent_) ? prevailing_ : draw_district(rng);
    }

    /// By weight, among the shapes that the size has space for.
    [[nodiscard]] std::optional<Shape> shape_for(Size size, Rng& rng) const {
        const Shape shape = pick_shape(tastes_.shapes, size, rng);
        return tastes_.allows(shape) ? std::optional{shape} : std::nullopt;
    }

    /// By weight, but where the scale is small, among the shapes that need little space.
    [[nodiscard]] Shape modest_shape(Rng& rng) const {
        const std::optional<Shape> modest = shape_for(tastes_.within_limits(scaled({14, 12}, tastes_.scale)), rng);
        return modest ? *modest : pick_shape(tastes_.shapes, tastes_.largest, rng);
    }

    /// The district's favourite, or by chance another. Caves keep to themselves more than built rooms do.
    [[nodiscard]] Shape shape_in(const District& district, Rng& rng) const {
        if (rng.chance(district.favourite == Shape::cavern ? 80 : 45)) return district.favourite;
        const Shape other = modest_shape(rng);
        return other == Shape::cavern && rng.chance(70) ? district.favourite : other;
    }

    /// The size that a room of that shape would like: most are modest, and a few are much larger.
    [[nodiscard]] Size size_for(Shape shape, std::int32_t scale, Rng& rng) const {
        const std::int32_t first = rng.between(0, 7);
        const std::int32_t extra = smaller(first, rng.between(0, 7));
        Size size{0, larger(smallest_size(shape).height, 4) + extra};
        const std::int32_t longer = rng.chance(likes_square(shape) ? 65 : 15) ? 0 : rng.between(1, 7);
        size.width = larger(smallest_size(shape).width, size.height + longer);
        if (shape == Shape::cavern) size = {size.width * 7 / 4, size.height * 3 / 2};
        if (shape == Shape::rectangle && rng.chance(18)) size = {rng.between(13, 24), 3};
        if (shape == Shape::pillared || shape == Shape::chapel || shape == Shape::crypt) size.width += extra + 2;
        return laid_out(shape, scaled(size, scale), rng);
    }

    /// A size that lies down, stood up by chance and then brought within the limits.
    [[nodiscard]] Size laid_out(Shape shape, Size size, Rng& rng) const {
        size = {larger(size.width, smallest_size(shape).width), larger(size.height, smallest_size(shape).height)};
        const Size lying = tastes_.within_limits(size);
        const Size upright = tastes_.within_limits({size.height, size.width});
        const bool stands = rng.chance(35) || !has_space_for(shape, lying);
        return stands && has_space_for(shape, upright) ? upright : lying;
    }

private:
    static constexpr Size cell{30, 24};

    /// As far above the percentage as below it, on the whole. Never and always stay as they are.
    static std::int32_t varied(std::int32_t percent, Rng& rng) {
        const std::int32_t leeway = smaller(percent, 100 - percent);
        return percent + rng.between(-leeway, leeway);
    }

    District draw_district(Rng& rng) const {
        const std::int32_t scale = tastes_.scale;
        District district{.favourite = modest_shape(rng)};
        district.scale = scale * rng.between(80, 125) / 100;
        district.hall_percent = varied(tastes_.hall_percent, rng);
        district.arch_percent = varied(tastes_.arch_percent, rng);
        if (tastes_.is_crowded) {
            district.hall_percent = district.hall_percent * district.hall_percent / 100;
        } else {
            district.margin = rng.between(1, 2) - (scale < 85 ? 1 : 0);
            district.least_filler = rng.between(9, 36) * scale * scale / (100 * 100);
        }
        return district;
    }

    const RoomTastes& tastes_;
    Seed seed_;
    Point shift_;
    District prevailing_;
    std::int32_t prevailing_percent_ = 0;
};

}  // namespace warren::detail
