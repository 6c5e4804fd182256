// The shapes that a room of tiles can have.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/memory.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace warren {

/// Each is a family: the seed picks its proportions and the way it faces.
enum class Shape : std::uint8_t {
    rectangle,
    cross,
    ell,
    tee,
    stepped,   ///< A rectangle with a different bite out of each corner.
    round,     ///< A circle or an oval.
    octagon,   ///< With deep cuts, a diamond.
    pillared,  ///< A hall with rows of pillars.
    chapel,    ///< A nave with a round apse.
    crypt,     ///< A hall lined with niches.
    ring,      ///< A walk round a solid core.
    cavern,
};

inline constexpr std::array<Shape, 12> all_shapes{Shape::rectangle, Shape::cross, Shape::ell,     Shape::tee,
                                                  Shape::stepped,   Shape::round, Shape::octagon, Shape::pillared,
                                                  Shape::chapel,    Shape::crypt, Shape::ring,    Shape::cavern};

/// The longest side of a room of any shape, in tiles.
inline constexpr std::int32_t max_shape_side = 16'384;

namespace detail {

struct ShapeFacts {
    std::string_view name;
    Size smallest;
    std::int32_t weight;
};

inline constexpr std::array<ShapeFacts, all_shapes.size()> shape_facts{{{"rectangle", {1, 1}, 8},
                                                                        {"cross", {7, 7}, 8},
                                                                        {"ell", {6, 5}, 4},
                                                                        {"tee", {7, 5}, 4},
                                                                        {"stepped", {7, 6}, 4},
                                                                        {"round", {5, 5}, 6},
                                                                        {"octagon", {6, 6}, 4},
                                                                        {"pillared", {8, 7}, 9},
                                                                        {"chapel", {9, 5}, 5},
                                                                        {"crypt", {8, 7}, 5},
                                                                        {"ring", {9, 9}, 4},
                                                                        {"cavern", {8, 7}, 18}}};

}  // namespace detail

[[nodiscard]] constexpr std::string_view name(Shape shape) {
    return detail::shape_facts[static_cast<std::size_t>(shape)].name;
}

/// The least inside that shows the shape, lying down. It may stand upright too.
[[nodiscard]] constexpr Size smallest_size(Shape shape) {
    return detail::shape_facts[static_cast<std::size_t>(shape)].smallest;
}

struct ShapeWeight {
    Shape shape = Shape::rectangle;
    /// How often it is picked, against the others: 0 to 65,535.
    std::int32_t weight = 1;

    friend constexpr bool operator==(ShapeWeight, ShapeWeight) = default;
};

/// Every shape, in a mix that suits most dungeons.
[[nodiscard]] inline Vector<ShapeWeight> default_shapes() {
    Vector<ShapeWeight> mix;
    for (const Shape shape : all_shapes) {
        mix.push_back({shape, detail::shape_facts[static_cast<std::size_t>(shape)].weight});
    }
    return mix;
}

namespace detail {

/// The same size with its longer side across.
constexpr Size lying_down(Size size) { return {larger(size.width, size.height), smaller(size.width, size.height)}; }

constexpr bool has_space_for(Shape shape, Size size) {
    return lying_down(size).width >= smallest_size(shape).width &&
           lying_down(size).height >= smallest_size(shape).height;
}

inline Result<void> require_known_shape(std::string_view subject, Shape shape) {
    return require_range(subject, static_cast<std::int64_t>(shape), 0, std::ssize(all_shapes) - 1);
}

}  // namespace detail
}  // namespace warren
