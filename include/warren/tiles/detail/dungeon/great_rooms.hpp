// The rooms of a Dungeon that are designed before they have a place: the start, the boss's and the landmark.
#pragma once

#include <warren/tiles/detail/dungeon/mason.hpp>
#include <warren/tiles/detail/dungeon/plan.hpp>
#include <warren/tiles/detail/random_rect.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

namespace warren::detail {

/// Where an end goes: on a vault's marker of that name, or in the open.
inline Point spot_in(const Blueprint& blueprint, std::string_view marker) {
    return blueprint.vault != nullptr ? blueprint.vault->spot(marker, blueprint.orientation, {})
                                      : *open_spot(blueprint.floor);
}

class GreatRooms {
public:
    GreatRooms(const DungeonPlan& plan, const Districts& districts, Rng& rng)
        : plan_(plan), tastes_(plan.tastes), districts_(districts), rng_(rng) {}

    Blueprint start() {
        return with_open_spot(1, [&](Shape shape) { return districts_.size_for(shape, tastes_.scale * 4 / 5, rng_); });
    }

    /// Its floor grows with the map, but slowly, and on a narrow map it leaves space to be put in place.
    Blueprint boss() {
        const std::int64_t area = plan_.space.size().area();
        const std::int64_t short_side = lying_down(plan_.space.size()).height;
        const std::int64_t usual = smaller(smaller(area / 3, 150 + area / 32), short_side * short_side * 3 / 5);
        const std::int64_t tiles = usual * tastes_.scale / 100 * tastes_.scale / 100;
        return with_open_spot(8, [&](Shape shape) {
            const std::int32_t stretch = likes_square(shape) ? rng_.between(100, 125) : rng_.between(125, 190);
            const std::int64_t with_rock = shape == Shape::cavern || shape == Shape::cross ? tiles * 5 / 4 : tiles;
            const std::int32_t breadth = root_of(with_rock * 100 / stretch) | 1;
            return districts_.laid_out(shape, {(breadth * stretch / 100) | 1, breadth}, rng_);
        });
    }

    /// The one room that may be larger than the boss's: most often a great cavern, hall or cloister.
    Brief landmark() {
        Shape shape = any_shape();
        for (std::int32_t draw = 0; draw < 3; ++draw) {
            if (shape != Shape::cavern && shape != Shape::pillared && shape != Shape::ring) shape = any_shape();
        }
        const Size size =
            shape == Shape::cavern ? draw_size({26, 17}, {40, 26}, rng_) : draw_size({17, 11}, {25, 17}, rng_);
        return {.shape = shape, .size = districts_.laid_out(shape, scaled(size, tastes_.scale), rng_)};
    }

private:
    Shape any_shape() { return pick_shape(tastes_.shapes, tastes_.largest, rng_); }

    /// A blueprint with a tile in the open, which a forest of pillars may lack. The first `grand_draws` pass over the
    /// shapes that have no middle to stand in, or are plain.
    template <CallableWith<Shape> SizeFor>
    Blueprint with_open_spot(std::int32_t grand_draws, const SizeFor& size_for) {
        constexpr std::int32_t draws = 16;
        for (std::int32_t draw = 0; draw < draws; ++draw) {
            const Shape shape = draw < grand_draws ? any_shape() : districts_.modest_shape(rng_);
            const bool is_grand = shape == Shape::cavern
                                      ? rng_.chance(30)
                                      : is_formal(shape) && shape != Shape::tee && shape != Shape::ring;
            if (!is_grand && draw < grand_draws) continue;
            const Size size = size_for(shape);
            Blueprint blueprint = blueprint_of(shape, draw_shape(shape, size, rng_));
            if (tastes_.allows(blueprint.room.bounds().size()) && open_spot(blueprint.floor)) return blueprint;
        }
        return blueprint_of(Shape::rectangle, BitGrid{size_for(Shape::rectangle), true});
    }

    const DungeonPlan& plan_;
    const RoomTastes& tastes_;
    const Districts& districts_;
    Rng& rng_;
};

}  // namespace warren::detail
