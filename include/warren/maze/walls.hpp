// The walls of a maze as long lines, for drawing, colliders and lines of sight.
#pragma once

#include <warren/maze/maze.hpp>
#include <warren/search/walls.hpp>

#include <concepts>
#include <cstddef>
#include <utility>

namespace warren {

/// Every shut side, the outer wall included. Each line runs east or south and is as long as it can be, and they come
/// in the reading order of their first ends. O(n) time.
template <SquareTopology Cells>
[[nodiscard]] Vector<Segment> wall_segments(const Maze<Cells>& maze) {
    Size size;
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        const Point at = maze.topology().place_of(cell);
        size = {detail::larger(size.width, at.x + 1), detail::larger(size.height, at.y + 1)};
    }
    detail::WallJoiner joiner{size.width};
    // Holds this row's walls as far as the corner at hand, and the last row's from there on.
    detail::Buffer<DoorMask> row(static_cast<std::size_t>(size.width) + 1, DoorMask{});
    DoorMask western;
    for_each_point(Size{size.width + 1, size.height + 1}, [&](Point corner) {
        const DoorMask here = maze.contains(corner) ? maze.doors(corner).walls() : DoorMask{};
        const DoorMask northern = std::exchange(row[static_cast<std::size_t>(corner.x)], here);
        joiner.add(corner, here.has(Direction::north) || northern.has(Direction::south),
                   here.has(Direction::west) || western.has(Direction::east));
        western = here;
    });
    return std::move(joiner).lines();
}

}  // namespace warren
