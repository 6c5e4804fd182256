// A maze's thin walls as tiles.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/maze/maze.hpp>
#include <warren/tiles/detail/sizes.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/topology/square_cells.hpp>

#include <concepts>
#include <cstdint>

namespace warren {

struct MazeTileOptions {
    /// In tiles, each from 1 to 64.
    std::int32_t corridor_width = 1;
    std::int32_t wall_width = 1;
    /// Walls up the maze's entrances. Only then is a maze that has some `Soundness::complete` as tiles.
    bool solid_border = false;
};

/// The size in tiles of a maze that is so many cells across and down, or why `to_tiles` would refuse it.
[[nodiscard]] inline Result<Size> tile_size(Size cells, MazeTileOptions options = {}) {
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

template <SquareTopology Cells>
class MazeTiler {
public:
    MazeTiler(const Maze<Cells>& maze, MazeTileOptions options)
        : maze_(maze), options_(options), pitch_(options.corridor_width + options.wall_width) {}

    Result<TileMap> build() {
        Rect cells = declared_area(maze_.topology());
        for (Index cell = 0; cell < maze_.cell_count(); ++cell) cells = cells.united(Rect::at(place(cell), {1, 1}));
        corner_ = cells.origin();
        const Result<Size> size = tile_size(cells.size(), options_);
        WARREN_TRY(size);

        TileMap map{Grid<Tile>{*size}};
        for (Index cell = 0; cell < maze_.cell_count(); ++cell) WARREN_TRY(dig(map, cell));
        for (const Opening opening : maze_.openings()) {
            if (!options_.solid_border) map.fill(gap(place(opening.cell), directions[opening.side]), Tile::floor);
        }
        for (const Point end : {maze_.start(), maze_.goal()}) map.fill(inside(end), Tile::floor);
        map.set_ends(inside(maze_.start()).centre(), inside(maze_.goal()).centre());
        if (!maze_.locks().empty()) WARREN_TRY(carry_locks(map));
        return map;
    }

private:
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

    Result<void> dig(TileMap& map, Index cell) const {
        const DoorMask open{maze_.passages(cell)};
        const Point at = place(cell);
        if constexpr (!std::same_as<Cells, SquareCells>) {
            for (const Direction side : open) {
                if (place(maze_.topology().neighbour(cell, static_cast<Exit>(side))) == at + side) continue;
                return make_error(ErrorCode::impossible, "tiles: the ", side, " passage of cell ", at,
                                  " does not lead to the cell beside it");
            }
        }
        // Writes wall over wall in place of a branch, which would be mispredicted half the time.
        const auto fill = [&](Rect area, bool is_open) WARREN_INLINE_LAMBDA {
            const auto tile = static_cast<Tile>(is_open);
            for_each_point(area, [&](Point point) { map[point] = tile; });
        };
        fill(inside(at), !open.empty());
        fill(gap(at, Direction::east), open.has(Direction::east));
        fill(gap(at, Direction::south), open.has(Direction::south));
        return {};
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
    WARREN_TRY(tile_size({1, 1}, options));  // The tiler relies on the widths being in range.
    return detail::MazeTiler<Cells>{maze, options}.build();
}

}  // namespace warren
