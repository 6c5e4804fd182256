// A maze that covers every 32-bit coordinate, seen through a window.
#pragma once

#include <warren/maze/backtracker.hpp>
#include <warren/maze/detail/endless_window.hpp>

#include <algorithm>
#include <cstdint>

namespace warren {

/// One perfect maze of 2^32 by 2^32 cells.
///
/// The rule: see endless_chunks.hpp for the chunks and their doors. `carver` makes the maze inside each chunk, from a
/// seed that depends on the chunk's place.
template <MazeGenerator<detail::endless::ChunkCells> Carver = Backtracker>
struct Endless {
    /// Gives the maze its texture. Any generator will do that makes a perfect maze on any topology.
    Carver carver = {};
};

template <class Carver>
Endless(Carver) -> Endless<Carver>;

/// The cells of the endless maze that lie in `window`, whose top left becomes 0,0. Doors that lead out are Openings.
/// Routes may leave the window and come back, so it is `Soundness::consistent` but seldom connected in itself. Takes
/// time for the window and the chunks of 32x32 that it touches, wherever it lies, and keeps nothing between calls.
template <class Carver>
[[nodiscard]] Result<Maze<SquareCells>> generate(const Endless<Carver>& endless, Rect window, Seed seed) {
    using namespace detail::endless;
    WARREN_TRY(detail::require_size("maze: the window's size", window.size()));
    if (window.x > INT32_MAX - (window.width - 1) || window.y > INT32_MAX - (window.height - 1)) {
        return make_error(ErrorCode::invalid_argument, "maze: the window ", window,
                          " reaches past the last coordinate, ", INT32_MAX);
    }
    auto maze = Maze<SquareCells>::make(SquareCells{window.size()});
    WARREN_TRY(maze);
    const std::int64_t left = std::int64_t{window.x} - INT32_MIN;
    const std::int64_t top = std::int64_t{window.y} - INT32_MIN;
    const auto chunk_at = [](std::int64_t cell) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(cell / pitch, 0, plane.width - 1));
    };
    for (std::int32_t y = chunk_at(top - sway); y <= chunk_at(top + window.height - 1 + sway); ++y) {
        for (std::int32_t x = chunk_at(left - sway); x <= chunk_at(left + window.width - 1 + sway); ++x) {
            const Point corner{static_cast<std::int32_t>(std::int64_t{x} * pitch - sway - left),
                               static_cast<std::int32_t>(std::int64_t{y} * pitch - sway - top)};
            WARREN_TRY(add_chunk(*maze, corner, {x, y}, endless.carver, seed));
        }
    }
    open_rim(*maze);
    return maze;
}

}  // namespace warren
