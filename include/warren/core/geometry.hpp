// Points, sizes and rectangles on the lattice. x grows east and y grows south.
#pragma once

#include <warren/core/numbers.hpp>

#include <cstdint>

namespace warren {

struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, std::int32_t factor) { return {a.x * factor, a.y * factor}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

/// Steps from `a` to `b` along the axes, whatever stands between them.
[[nodiscard]] constexpr std::int64_t manhattan_distance(Point a, Point b) {
    return detail::magnitude(std::int64_t{a.x} - b.x) + detail::magnitude(std::int64_t{a.y} - b.y);
}

/// The square of the straight-line distance. Exact for points less than 2^31 apart along each axis.
[[nodiscard]] constexpr std::int64_t squared_distance(Point a, Point b) {
    const std::int64_t across = std::int64_t{a.x} - b.x;
    const std::int64_t down = std::int64_t{a.y} - b.y;
    return across * across + down * down;
}

struct Size {
    std::int32_t width = 0;
    std::int32_t height = 0;

    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// The cells from (x, y) up to, but not including, (x + width, y + height).
struct Rect {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;

    [[nodiscard]] static constexpr Rect at(Point origin, Size size) {
        return {origin.x, origin.y, size.width, size.height};
    }

    [[nodiscard]] constexpr Point origin() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

    /// The first column past the rectangle.
    [[nodiscard]] constexpr std::int32_t right() const { return x + width; }
    /// The first row past the rectangle.
    [[nodiscard]] constexpr std::int32_t bottom() const { return y + height; }

    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.y >= y && std::int64_t{point.x} - x < width && std::int64_t{point.y} - y < height;
    }
    [[nodiscard]] constexpr bool contains(Rect other) const {
        return other.x >= x && other.y >= y && std::int64_t{other.x} - x + other.width <= width &&
               std::int64_t{other.y} - y + other.height <= height;
    }
    [[nodiscard]] constexpr bool overlaps(Rect other) const {
        return !empty() && !other.empty() && std::int64_t{x} - other.x < other.width &&
               std::int64_t{other.x} - x < width && std::int64_t{y} - other.y < other.height &&
               std::int64_t{other.y} - y < height;
    }

    /// Larger by `margin` on every side.
    [[nodiscard]] constexpr Rect grown(std::int32_t margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    /// The smallest rectangle that holds both.
    [[nodiscard]] constexpr Rect united(Rect other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        const Point corner{detail::smaller(x, other.x), detail::smaller(y, other.y)};
        return {corner.x, corner.y, detail::larger(right(), other.right()) - corner.x,
                detail::larger(bottom(), other.bottom()) - corner.y};
    }

    /// The part that lies inside `other`. It is empty where they do not overlap.
    [[nodiscard]] constexpr Rect clipped(Rect other) const {
        if (!overlaps(other)) return {};
        const Point corner{detail::larger(x, other.x), detail::larger(y, other.y)};
        return {corner.x, corner.y, detail::smaller(width - (corner.x - x), other.width - (corner.x - other.x)),
                detail::smaller(height - (corner.y - y), other.height - (corner.y - other.y))};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// Calls `visit` with each point, row by row.
template <CallableWith<Point> Visit>
constexpr void for_each_point(Rect rect, Visit&& visit) {
    for (std::int32_t row = 0; row < rect.height; ++row) {
        for (std::int32_t column = 0; column < rect.width; ++column) visit(Point{rect.x + column, rect.y + row});
    }
}

template <CallableWith<Point> Visit>
constexpr void for_each_point(Size size, Visit&& visit) {
    for_each_point(Rect::at({}, size), visit);
}

}  // namespace warren
