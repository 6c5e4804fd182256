// A rectangle of values.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/memory.hpp>
#include <warren/grid/grid_view.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace warren {
namespace detail {

inline Result<void> require_grid_size(Size size) { return require_size("grid: the size", size, {0, 0}); }

/// For constructors, which cannot return an error: a bad size goes to the assert handler.
inline Size asserted_grid_size(Size size) {
    require_grid_size(size).value();
    return size;
}

}  // namespace detail

/// Owns its cells, and stores them row by row, top first.
template <class T>
class Grid {
public:
    Grid() = default;
    /// A negative size, or one past `max_cells`, calls the assert handler. `make` returns an error for it.
    explicit Grid(Size size, const T& fill = T{})
        : size_(detail::asserted_grid_size(size)), cells_(static_cast<std::size_t>(size.area()), fill) {}

    [[nodiscard]] static Result<Grid> make(Size size, const T& fill = T{}) {
        WARREN_TRY(detail::require_grid_size(size));
        return Grid{size, fill};
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Point point) const { return size_.contains(point); }

    T& operator[](Point point) WARREN_LIFETIMEBOUND { return view()[point]; }
    const T& operator[](Point point) const WARREN_LIFETIMEBOUND { return view()[point]; }

    [[nodiscard]] std::span<T> row(std::int32_t y) WARREN_LIFETIMEBOUND { return view().row(y); }
    [[nodiscard]] std::span<const T> row(std::int32_t y) const WARREN_LIFETIMEBOUND { return view().row(y); }

    [[nodiscard]] std::span<T> cells() WARREN_LIFETIMEBOUND { return {cells_.data(), cells_.size()}; }
    [[nodiscard]] std::span<const T> cells() const WARREN_LIFETIMEBOUND { return {cells_.data(), cells_.size()}; }

    [[nodiscard]] GridView<T> view() WARREN_LIFETIMEBOUND { return {cells_.data(), size_}; }
    [[nodiscard]] GridView<const T> view() const WARREN_LIFETIMEBOUND { return {cells_.data(), size_}; }

    void fill(const T& value) { std::fill(cells_.begin(), cells_.end(), value); }
    /// `area` lies inside the grid.
    void fill(Rect area, const T& value) {
        if (area.empty()) return;
        const GridView<T> part = view().part(area);
        for (std::int32_t y = 0; y < area.height; ++y) std::fill_n(part.row(y).data(), area.width, value);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    detail::Buffer<T> cells_;
};

}  // namespace warren
