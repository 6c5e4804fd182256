// The tiles that pass a test, as a few rectangles.
#pragma once

#include <warren/search/detail/tile_runs.hpp>

namespace warren::detail {

/// Each run along a row, together with the same run in the rows below. They do not overlap, and are in the reading
/// order of their top left tiles. O(tiles) time.
template <GridLike Cells, TileTest<Cells> Test>
Vector<Rect> rects_of(const Cells& grid, const Test& test) {
    const TileRuns runs{grid, test};
    Vector<Rect> rects;
    Vector<Index> latest(static_cast<Index>(grid.size().width), no_index);  // By the column in which they begin.
    for (Index number = 0; number < runs.count(); ++number) {
        const Rect run = runs.tiles(number);
        Index& above = latest[static_cast<Index>(run.x)];
        if (above != no_index && rects[above].bottom() == run.y && rects[above].width == run.width) {
            ++rects[above].height;
        } else {
            above = count_of(rects);
            rects.push_back(run);
        }
    }
    return rects;
}

}  // namespace warren::detail
