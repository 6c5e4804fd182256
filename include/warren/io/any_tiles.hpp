// Tiles from a map whose type is chosen at run time, such as one that was read from a document.
#pragma once

#include <warren/io/document.hpp>
#include <warren/tiles/from_maze.hpp>
#include <warren/tiles/from_rooms.hpp>

#include <algorithm>
#include <concepts>
#include <variant>

namespace warren {
namespace detail {

inline Error not_flat_squares() {
    return make_error(ErrorCode::impossible, "this maze's cells are not squares in one plane");
}

}  // namespace detail

/// An error unless the cells are masked squares, with no wrap and one layer.
template <std::same_as<AdaptedCells> Cells>
[[nodiscard]] Result<TileMap> to_tiles(const Maze<Cells>& maze, MazeTileOptions options = {}) {
    WARREN_TRY(maze.validate_size());
    const CellsSpec spec = spec_of(maze.topology());
    if (spec.shape != CellShape::square || spec.layers > 1 || spec.wrap != Wrap::none || !spec.mask) {
        return detail::not_flat_squares();
    }
    auto flat = Maze<Masked<SquareCells>>::make({SquareCells{spec.size}, *spec.mask, {.maze_per_piece = true}});
    WARREN_TRY(flat);
    std::copy(maze.masks().begin(), maze.masks().end(), flat->masks().begin());
    for (const Opening opening : maze.openings()) flat->open(opening.cell, opening.side);
    flat->set_locks({maze.locks().begin(), maze.locks().end()});
    WARREN_TRY(flat->set_ends(maze.start().place, maze.goal().place));
    return to_tiles(*flat, options);
}

namespace detail {

template <class Map>
Result<TileMap> as_tiles(const Map& map, [[maybe_unused]] MazeTileOptions for_maze = {},
                         [[maybe_unused]] RoomTileOptions for_rooms = {}) {
    if constexpr (std::same_as<Map, TileMap>) {
        return map;
    } else if constexpr (std::same_as<Map, RoomMap>) {
        return to_tiles(map, for_rooms);
    } else if constexpr (requires { to_tiles(map, for_maze); }) {
        return to_tiles(map, for_maze);
    } else {
        return not_flat_squares();
    }
}

}  // namespace detail

/// `to_tiles` of whichever map it holds, or a copy of a tile map. Any maze but one of flat squares is an error.
template <std::same_as<AnyMap> Any>
[[nodiscard]] Result<TileMap> to_tiles(const Any& map, MazeTileOptions for_maze = {}, RoomTileOptions for_rooms = {}) {
    return std::visit([&](const auto& held) { return detail::as_tiles(held, for_maze, for_rooms); }, map);
}

}  // namespace warren
