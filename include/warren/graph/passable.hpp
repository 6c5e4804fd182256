// Any grid as a graph.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/graph/graph.hpp>
#include <warren/grid/grid.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace warren {

/// A graph whose nodes are the tiles of a rectangle, numbered by Rows, each joined to the open tiles on its four
/// sides. `is_open` takes points inside the rectangle.
template <class T>
concept TileGraph = Graph<T> && std::same_as<NumberingOf<T>, Rows> && requires(const T& map, Point point) {
    { map.is_open(point) } -> std::same_as<bool>;
};

namespace detail {
/// The `for_each_neighbour` of a TileGraph.
template <class Map, CallableWith<Index> Visit>
void for_each_open_neighbour(const Map& map, Index tile, Visit&& visit) {
    const Rows& rows = map.numbering();
    const Point here = rows.place_of(tile);
    if (!map.is_open(here)) return;
    unrolled<4>([&](auto side) {
        const Point next = here + directions[side];
        if (rows.size().contains(next) && map.is_open(next)) visit(rows.index_of(next));
    });
}

/// Sets `first[y * stride + x]` to `value(is_open)` for each tile, in a loop that runs on vectors.
template <TileGraph Map, class T, class Value>
WARREN_INLINE void copy_openness(const Map& map, T* first, std::ptrdiff_t stride, Value value) {
    const auto copy = [&, size = map.numbering().size()](auto is_open) WARREN_INLINE_LAMBDA {
        for (std::int32_t y = 0; y < size.height; ++y) {
            in_blocks<16>(size.width, first + y * stride, [&](std::int32_t x) WARREN_INLINE_LAMBDA {
                return static_cast<T>(value(is_open(Point{x, y})));
            });
        }
    };
    if constexpr (requires { map.with_open_test(copy); }) {
        map.with_open_test(copy);
    } else {
        copy([&](Point tile) WARREN_INLINE_LAMBDA { return map.is_open(tile); });
    }
}
}  // namespace detail

/// What `passable` returns. Cells is a grid or a const reference to one.
template <class Cells, class Test>
class Passable {
public:
    Passable(Cells grid, Test can_enter)
        : grid_(std::forward<Cells>(grid)), can_enter_(std::move(can_enter)), rows_(grid_.size()) {}

    [[nodiscard]] const Rows& numbering() const WARREN_LIFETIMEBOUND { return rows_; }
    [[nodiscard]] Result<void> validate_size() const { return detail::require_grid_size(rows_.size()); }
    [[nodiscard]] Point position(Index tile) const { return rows_.place_of(tile); }
    [[nodiscard]] bool is_open(Point point) const { return static_cast<bool>(can_enter_(grid_[point])); }
    [[nodiscard]] bool is_wall(Index tile) const { return !is_open(position(tile)); }

    template <CallableWith<Index> Visit>
    void for_each_neighbour(Index tile, Visit&& visit) const {
        detail::for_each_open_neighbour(*this, tile, visit);
    }

private:
    Cells grid_;
    Test can_enter_;
    Rows rows_;
};

namespace detail {
struct IsSet {
    template <class T>
    constexpr bool operator()(const T& value) const {
        return static_cast<bool>(value);
    }
};
}  // namespace detail

/// The tiles for which `can_enter(value)` holds, as a graph for the solvers; without a predicate, those that are true
/// or not zero. A named grid is not copied: it must outlive the view, which sees later changes to its tiles.
template <class Cells, class Test = detail::IsSet>
    requires GridLike<std::remove_cvref_t<Cells>> && TestOf<const Test&, const GridValue<std::remove_cvref_t<Cells>>&>
[[nodiscard]] auto passable(Cells&& grid, Test can_enter = {}) {
    using Held = std::conditional_t<std::is_lvalue_reference_v<Cells>, const std::remove_cvref_t<Cells>&, Cells>;
    return Passable<Held, Test>{std::forward<Cells>(grid), std::move(can_enter)};
}

}  // namespace warren
