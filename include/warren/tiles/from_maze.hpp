// A maze's thin walls as tiles.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/maze/maze.hpp>
#include <warren/tiles/detail/sizes.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/topology/square_cells.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace warren {

struct MazeTileOptions {
    /// In tiles, each from 1 to 64.
    std::int32_t corridor_width = 1;
    std::int32_t wall_width = 1;
    /// Walls up the maze's entrances. Only then is a maze that has some `Soundness::complete` as tiles.
    bool solid_border = false;
};

/// The size in tiles of a maze that is so many cells across and down, or why `to_tiles` would refuse it.
[[nodiscard]] inline Result<Size> size_in_tiles(Size cells, MazeTileOptions options = {}) {
    WARREN_TRY(detail::require_range("tiles: corridor_width", options.corridor_width, 1, detail::widest_corridor));
    WARREN_TRY(detail::require_range("tiles: wall_width", options.wall_width, 1, detail::widest_corridor));
    const std::int64_t pitch = options.corridor_width + options.wall_width;
    return detail::require_tile_count(cells.width * pitch + options.wall_width,
                                      cells.height * pitch + options.wall_width);
}

namespace detail {

/// The rectangle of the cells, or of those that an adaptor such as Masked was cut from. Empty if they name none.
template <class Cells>
Rect declared_area(const Cells& cells) {
    if constexpr (requires { Rect::at({}, cells.size()); }) {
        return Rect::at({}, cells.size());
    } else if constexpr (requires { cells.base(); }) {
        return declared_area(cells.base());
    } else {
        return {};
    }
}

/// Digs the inside of each cell that has a passage, and its ways east and south. `masks` go row by row. Each pass along
/// a row sets the same tile of every cell, and writes wall over wall in place of a branch that would be mispredicted.
inline void dig_cells(TileMap& map, std::span<const std::uint8_t> masks, Size cells, MazeTileOptions options) {
    const std::int32_t pitch = options.corridor_width + options.wall_width;
    const auto sides_that_open = [&](Point within) {
        const bool is_east = within.x >= options.corridor_width;
        if (within.y >= options.corridor_width) return is_east ? DoorMask::closed : DoorMask::south;
        return is_east ? DoorMask::east : DoorMask::all;
    };
    const auto width = static_cast<std::size_t>(cells.width);
    for (std::int32_t y = 0; y < cells.height; ++y, masks = masks.subspan(width)) {
        for_each_point(Size{pitch, pitch}, [&](Point within) {
            const unsigned sides = sides_that_open(within).bits();
            if (sides == 0) return;
            Tile* const first = &map[within + Point{options.wall_width, options.wall_width + y * pitch}];
            // A tile may alias anything, so what the loop reads is held by value.
            const std::span<const std::uint8_t> row = masks.first(width);
            const auto stride = static_cast<std::size_t>(pitch);
            for (std::size_t x = 0; x < row.size(); ++x) first[x * stride] = static_cast<Tile>((row[x] & sides) != 0);
        });
    }
}

template <SquareTopology Cells>
class MazeTiler {
public:
    MazeTiler(const Maze<Cells>& maze, MazeTileOptions options)
        : maze_(maze), options_(options), pitch_(options.corridor_width + options.wall_width) {}

    Result<TileMap> build() {
        Rect cells = declared_area(maze_.topology());
        for (Index cell = 0; !is_plain && cell < maze_.cell_count(); ++cell)
            cells = cells.united(Rect::at(place(cell), {1, 1}));
        corner_ = cells.origin();
        const Result<Size> size = size_in_tiles(cells.size(), options_);
        WARREN_TRY(size);

        TileMap map{Grid<Tile>{*size}};
        if constexpr (is_plain) {
            dig_cells(map, maze_.masks(), cells.size(), options_);
        } else {
            const Result<Grid<std::uint8_t>> masks = masks_in_rows(cells.size());
            WARREN_TRY(masks);
            dig_cells(map, masks->cells(), cells.size(), options_);
        }
        for (const Opening opening : maze_.openings()) {
            if (!options_.solid_border) map.fill(gap(place(opening.cell), directions[opening.side]), Tile::floor);
        }
        for (const Point end : {maze_.start(), maze_.goal()}) map.fill(inside(end), Tile::floor);
        map.set_ends(inside(maze_.start()).centre(), inside(maze_.goal()).centre());
        if (!maze_.locks().empty()) WARREN_TRY(carry_locks(map));
        return map;
    }

private:
    /// Whether the cells fill their rectangle, row by row.
    static constexpr bool is_plain = std::same_as<Cells, SquareCells>;

    [[nodiscard]] Point place(Index cell) const { return maze_.topology().place_of(cell); }

    [[nodiscard]] Rect inside(Point cell) const {
        return Rect::at((cell - corner_) * pitch_ + Point{options_.wall_width, options_.wall_width},
                        {options_.corridor_width, options_.corridor_width});
    }

    /// The tiles of the wall on that side of a cell.
    [[nodiscard]] Rect gap(Point cell, Direction side) const {
        const Rect floor = inside(side == Direction::north || side == Direction::west ? cell + side : cell);
        if (offset(side).x == 0) return {floor.x, floor.bottom(), floor.width, options_.wall_width};
        return {floor.right(), floor.y, options_.wall_width, floor.height};
    }

    [[nodiscard]] Result<Grid<std::uint8_t>> masks_in_rows(Size cells) const {
        Grid<std::uint8_t> masks{cells};
        for (Index cell = 0; cell < maze_.cell_count(); ++cell) {
            const DoorMask open{maze_.passages(cell)};
            const Point at = place(cell);
            for (const Direction side : open) {
                if (place(maze_.topology().neighbour(cell, static_cast<Exit>(side))) == at + side) continue;
                return make_error(ErrorCode::impossible, "tiles: the ", side, " passage of cell ", at,
                                  " does not lead to the cell beside it");
            }
            masks[at - corner_] = open.bits();
        }
        return masks;
    }

    /// A locked passage narrows to a door one tile wide.
    Result<void> carry_locks(TileMap& map) const {
        WARREN_TRY(require_locks_on_map(maze_, maze_.locks()));
        Vector<Lock> locks;
        for (const Lock& lock : maze_.locks()) {
            for (const Passage step : lock.passages) {
                const Point from = place(step.from);
                const Point to = place(step.to);
                const bool is_level = from.x == to.x;
                const Rect wall =
                    gap({smaller(from.x, to.x), smaller(from.y, to.y)}, is_level ? Direction::south : Direction::east);
                const Point door = wall.centre();
                map.fill(is_level ? Rect{wall.x, door.y, wall.width, 1} : Rect{door.x, wall.y, 1, wall.height},
                         Tile::wall);
                map[door] = Tile::door;
                map.doors().push_back({.position = door, .lock = count_of(locks)});
            }
            locks.push_back({.passages = {}, .key = map.numbering().index_of(inside(place(lock.key)).centre())});
        }
        map.set_locks(std::move(locks));
        return link_doors(map);
    }

    const Maze<Cells>& maze_;
    MazeTileOptions options_;
    std::int32_t pitch_;
    Point corner_;
};

}  // namespace detail

/// A maze of W cells across becomes `W * (corridor_width + wall_width) + wall_width` tiles, with no rooms. Its start,
/// goal and keys lie at the centres of their cells, and its locks become doors. A cell with no passage stays solid, as
/// does one that a mask removes, so the floor of cell x always begins at `x * (corridor_width + wall_width) +
/// wall_width`.
template <SquareTopology Cells>
[[nodiscard]] Result<TileMap> to_tiles(const Maze<Cells>& maze, MazeTileOptions options = {}) {
    WARREN_TRY(maze.validate_size());
    WARREN_TRY(size_in_tiles({1, 1}, options));  // The tiler relies on the widths being in range.
    return detail::MazeTiler<Cells>{maze, options}.build();
}

}  // namespace warren
