// The loop that BinaryTree and Sidewinder share: cut each row into runs, and give each run one way south.
#pragma once

#include <warren/maze/square_rows.hpp>

#include <algorithm>
#include <cstdint>

namespace warren::detail {

/// Each cell above the last row has a coin (see toss_coins), which says whether it opens east; the last column never
/// does. `way_south(first, last, rng)` names the cell of each run that opens south. The last row is one corridor.
template <class WaySouth, Observer Watcher>
Result<void> carve_runs(Maze<SquareCells>& maze, std::int32_t horizontal_bias, Seed seed, WaySouth way_south,
                        Watcher& observer) {
    WARREN_TRY(require_bias(horizontal_bias));
    std::uint8_t* const masks = maze.masks().data();
    const auto width = static_cast<Index>(maze.topology().size().width);
    const Index last_row = maze.cell_count() - width;
    // A run is the gap between two ends, so only the ends are visited: half the cells, and no branch on a coin.
    std::fill_n(masks, maze.cell_count() - 1, east_door);
    Rng rng{seed};
    Index first = 0;
    for (Index block = 0, row_end = width - 1; block < last_row; block += 64) {
        std::uint64_t ends = ~toss_coins(rng, horizontal_bias);
        for (; row_end < block + 64; row_end += width) ends |= std::uint64_t{1} << (row_end - block);
        if (last_row - block < 64) ends &= (std::uint64_t{1} << (last_row - block)) - 1;
        for_each_bit(ends, [&](unsigned place) WARREN_INLINE_LAMBDA {
            const Index last = block + place;
            masks[last] = 0;
            masks[way_south(first, last, rng)] |= south_door;
            first = last + 1;
        });
    }
    open_both_sides(maze);
    if (!show_cells(maze, 0, maze.cell_count(), observer)) return cancelled();
    return {};
}

}  // namespace warren::detail
