// A value for each tile from the tiles around it.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/grid/grid.hpp>
#include <warren/search/to_bits.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// Three rows of answers, each 0 or 1, that can be read from column -1 to the width.
struct RowWindow {
    const std::uint8_t* above;
    const std::uint8_t* here;
    const std::uint8_t* below;
};

/// A grid `extra` larger than the given one each way, filled with `value(window, x)`.
template <GridLike Cells, TileTest<Cells> Test, class Value>
Result<Grid<std::uint8_t>> map_windows(const Cells& grid, const Test& belongs, bool outside, std::int32_t extra,
                                       Value value) {
    const Size size = grid.size();
    WARREN_TRY(require_grid_size(size));
    Result<Grid<std::uint8_t>> tiles = Grid<std::uint8_t>::make({size.width + extra, size.height + extra});
    if (!tiles || tiles->size().area() == 0) return tiles;

    const std::size_t length = static_cast<std::size_t>(size.width) + 2;
    Scratch<std::uint8_t, 1024> store(3 * length);
    std::fill_n(store.data(), 3 * length, outside);
    std::array<std::uint8_t*, 3> rows{&store[1], &store[length + 1], &store[2 * length + 1]};
    for (std::int32_t y = -1; y < size.height + extra; ++y) {
        rows = {rows[1], rows[2], rows[0]};
        if (y + 1 < size.height) {
            test_tiles(grid, belongs, {0, y + 1}, size.width, rows[2]);
        } else {
            std::fill_n(rows[2], size.width, outside);
        }
        if (y < 0) continue;
        const RowWindow window{rows[0], rows[1], rows[2]};
        in_blocks<16>(size.width + extra, tiles->row(y).data(),
                      [=](std::int32_t x) WARREN_INLINE_LAMBDA { return static_cast<std::uint8_t>(value(window, x)); });
    }
    return tiles;
}

}  // namespace warren::detail
