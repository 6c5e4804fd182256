// The tastes of a Dungeon's builders, which change from one part of the map to the next.
#pragma once

#include <warren/tiles/detail/draw_shape.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

namespace warren::detail {

/// What a Dungeon's options say of single rooms.
struct RoomTastes {
    std::span<const ShapeWeight> shapes;
    Size smallest;
    Size largest;
    std::int32_t hall_percent;
    std::int32_t arch_percent;
    /// Whether the rooms are so many that no rock can be spared between them.
    bool is_crowded = false;
};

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
    Districts(const RoomTastes& tastes, std::int32_t scale, Seed seed) : tastes_(tastes), scale_(scale), seed_(seed) {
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
        const auto is_wanted = [&](ShapeWeight each) { return each.shape == shape && each.weight > 0; };
        if (std::any_of(tastes_.shapes.begin(), tastes_.shapes.end(), is_wanted)) return shape;
        return std::nullopt;
    }

    /// The district's favourite, or by chance another. Caves keep to themselves more than built rooms do.
    [[nodiscard]] Shape shape_in(const District& district, Rng& rng) const {
        if (rng.chance(district.favourite == Shape::cavern ? 80 : 45)) return district.favourite;
        const Shape other = pick_shape(tastes_.shapes, tastes_.largest, rng);
        return other == Shape::cavern && rng.chance(70) ? district.favourite : other;
    }

    /// The size that a room of that shape would like: most are modest, and a few are much larger.
    [[nodiscard]] Size size_for(Shape shape, std::int32_t scale, Rng& rng) const {
        const std::int32_t first = rng.between(0, 7);
        const std::int32_t extra = smaller(first, rng.between(0, 7));
        Size size{0, larger(smallest_size(shape).height, 4) + extra};
        const bool likes_square = shape == Shape::round || shape == Shape::octagon || shape == Shape::cross;
        const std::int32_t longer = rng.chance(likes_square ? 65 : 15) ? 0 : rng.between(1, 7);
        size.width = larger(smallest_size(shape).width, size.height + longer);
        if (shape == Shape::cavern) size = {size.width * 7 / 4, size.height * 3 / 2};
        if (shape == Shape::rectangle && rng.chance(25)) size = {rng.between(13, 24), 3};
        if (shape == Shape::pillared || shape == Shape::chapel || shape == Shape::crypt) size.width += extra + 2;
        return laid_out(shape, {size.width * scale / 100, size.height * scale / 100}, rng);
    }

    /// A size that lies down, stood up by chance and then brought within the limits.
    [[nodiscard]] Size laid_out(Shape shape, Size size, Rng& rng) const {
        size = {larger(size.width, smallest_size(shape).width), larger(size.height, smallest_size(shape).height)};
        const Size lying = within_limits(size);
        const Size upright = within_limits({size.height, size.width});
        const bool stands = rng.chance(35) || !has_space_for(shape, lying);
        return stands && has_space_for(shape, upright) ? upright : lying;
    }

private:
    static constexpr Size cell{30, 24};

    [[nodiscard]] Size within_limits(Size size) const {
        return {std::clamp(size.width, tastes_.smallest.width, tastes_.largest.width),
                std::clamp(size.height, tastes_.smallest.height, tastes_.largest.height)};
    }

    /// As far above the percentage as below it, on the whole. Never and always stay as they are.
    static std::int32_t varied(std::int32_t percent, Rng& rng) {
        const std::int32_t leeway = smaller(percent, 100 - percent);
        return percent + rng.between(-leeway, leeway);
    }

    District draw_district(Rng& rng) const {
        District district{.favourite = pick_shape(tastes_.shapes, tastes_.largest, rng)};
        district.scale = scale_ * rng.between(80, 125) / 100;
        district.hall_percent = varied(tastes_.hall_percent, rng);
        district.arch_percent = varied(tastes_.arch_percent, rng);
        if (tastes_.is_crowded) return district;
        district.margin = rng.between(scale_ >= 85 ? 1 : 0, scale_ >= 85 ? 2 : 1);
        district.least_filler = rng.between(9, 36) * scale_ * scale_ / (100 * 100);
        return district;
    }

    RoomTastes tastes_;
    std::int32_t scale_;
    Seed seed_;
    Point shift_;
    District prevailing_;
    std::int32_t prevailing_percent_ = 0;
};

}  // namespace warren::detail
