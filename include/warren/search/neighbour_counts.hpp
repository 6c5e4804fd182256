// How many of each tile's neighbours are of some kind.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/search/detail/row_window.hpp>

#include <cstdint>

namespace warren {

struct CountOptions {
    Neighbours neighbours = Neighbours::eight;
    /// Whether a neighbour that lies outside the grid counts, as the rock around a cave does.
    bool count_outside = false;
};

/// For each tile, the number of its neighbours for which `counts(value)` holds: a minesweeper's numbers. O(n) time.
template <GridLike Cells, TileTest<Cells> Test>
[[nodiscard]] Result<Grid<std::uint8_t>> neighbour_counts(const Cells& grid, const Test& counts,
                                                          CountOptions options = {}) {
    const std::uint8_t corner_mask = options.neighbours == Neighbours::eight ? 255 : 0;
    return detail::map_windows(grid, counts, options.count_outside, 0, [=](detail::RowWindow rows, std::int32_t x) {
        const int corners = rows.above[x - 1] + rows.above[x + 1] + rows.below[x - 1] + rows.below[x + 1];
        return rows.above[x] + rows.here[x - 1] + rows.here[x + 1] + rows.below[x] + (corners & corner_mask);
    });
}

/// Counts the neighbours that are true or not zero.
template <GridLike Cells>
    requires TileTest<detail::IsSet, Cells>
[[nodiscard]] Result<Grid<std::uint8_t>> neighbour_counts(const Cells& grid, CountOptions options = {}) {
    return neighbour_counts(grid, detail::IsSet{}, options);
}

}  // namespace warren
