// Points and boxes in the plane of a picture, measured in cells.
#pragma once

#include <warren/core/geometry.hpp>

#include <cmath>
#include <cstdint>

namespace warren::detail::picture {

struct Spot {
    double x = 0;
    double y = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Box {
    Spot least = {};
    Spot most = {};

    [[nodiscard]] constexpr double width() const { return most.x - least.x; }
    [[nodiscard]] constexpr double height() const { return most.y - least.y; }
    [[nodiscard]] constexpr Spot centre() const { return (least + most) * 0.5; }
    [[nodiscard]] constexpr Box grown(double by) const { return {least - Spot{by, by}, most + Spot{by, by}}; }
    [[nodiscard]] constexpr Box holding(Spot spot) const {
        return {{smaller(least.x, spot.x), smaller(least.y, spot.y)}, {larger(most.x, spot.x), larger(most.y, spot.y)}};
    }
};

/// What a kind of map asks of its frame.
struct Extent {
    Box box = {};
    /// Pixels a cell, and the fewest at which it can still be made out.
    std::int32_t scale = 0;
    std::int32_t least_scale = 4;
    /// In cells.
    double margin = 0;
    /// Whether it lies in rock, not on paper.
    bool is_underground = false;
};

/// Like std::llround, which is a call into the maths library.
constexpr std::int64_t nearest(double value) { return static_cast<std::int64_t>(value + (value < 0 ? -0.5 : 0.5)); }

constexpr Spot spot_of(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
constexpr Spot centre_of(Point cell) { return spot_of(cell) + Spot{0.5, 0.5}; }
constexpr Box box_of(Rect cells) {
    return {spot_of(cells.origin()), spot_of(cells.origin()) + spot_of({cells.width, cells.height})};
}

constexpr double dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }
inline double length_of(Spot step) { return std::sqrt(dot(step, step)); }
/// A quarter turn clockwise.
constexpr Spot right_of(Spot step) { return {-step.y, step.x}; }

/// Whether `next` goes straight on from `step`.
constexpr bool continues(Spot step, Spot next) {
    const double aside = dot(right_of(step), next);
    return dot(step, next) >= 0 && aside < 1e-6 && aside > -1e-6;
}

}  // namespace warren::detail::picture
