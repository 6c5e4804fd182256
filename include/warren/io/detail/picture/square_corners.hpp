// The walls of square cells, as the lines that meet at each corner.
#pragma once

#include <warren/io/detail/picture/maze_view.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace warren::detail::picture {

/// Gives one row of corners at a time, and holds no more.
class SquareCorners {
public:
    /// The first call of `next_row` gives row `first`.
    SquareCorners(const MazeView& maze, std::int32_t first)
        : maze_(&maze),
          above_(static_cast<std::size_t>(maze.box().width()) + 2),
          below_(above_),
          arms_(above_.size() - 1),
          y_(first) {
        maze.read_squares(first - 1, std::span{below_}.subspan(1));
    }

    /// For each corner, the DoorMask of the walls that leave it.
    std::span<const std::uint8_t> next_row() {
        above_.swap(below_);
        maze_->read_squares(y_++, std::span{below_}.subspan(1));
        const std::uint8_t* const above = above_.data();
        const std::uint8_t* const below = below_.data();
        in_blocks<32>(static_cast<std::int32_t>(arms_.size()), arms_.data(), [=](std::int32_t x) {
            // The squares on the two sides of an arm each know of it, as their wall a quarter turn either way.
            const int north = (above[x] >> 1 | above[x + 1] >> 3) & 1;
            const int east = (above[x + 1] >> 1 | below[x + 1] << 1) & 2;
            const int south = (below[x] << 1 | below[x + 1] >> 1) & 4;
            const int west = (above[x] << 1 | below[x] << 3) & 8;
            return static_cast<std::uint8_t>(north | east | south | west);
        });
        return arms_;
    }

private:
    const MazeView* maze_;
    std::vector<std::uint8_t> above_;  // Each with an empty square at either end.
    std::vector<std::uint8_t> below_;
    std::vector<std::uint8_t> arms_;
    std::int32_t y_;
};

}  // namespace warren::detail::picture
