// Where the cells of a room map lie among tiles.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/tiles/detail/sizes.hpp>

#include <cstdint>

namespace warren {

struct RoomTileOptions {
    /// The walkable inside of a room of one cell, in tiles. At least 1x1. Doors are at the middle of its walls.
    Size room_size = {9, 7};
    /// Tiles of corridor between two rooms, each of which then has a door of its own: 0 to 64. At 0 neighbours share
    /// a wall and a door.
    std::int32_t corridor_length = 0;
};

namespace detail {

class RoomLattice {
public:
    static Result<void> require_ranges(RoomTileOptions options) {
        WARREN_TRY(require_size("tiles: room_size", options.room_size));
        return require_range("tiles: corridor_length", options.corridor_length, 0, widest_corridor);
    }

    /// The outer wall of the cell at `corner` starts at tile 0,0.
    explicit RoomLattice(RoomTileOptions options, Point corner = {})
        : room_size_(options.room_size),
          gap_(options.corridor_length == 0 ? 1 : options.corridor_length + 2),
          corner_(corner) {}

    [[nodiscard]] Size room_size() const { return room_size_; }
    /// The tiles between the insides of two cells.
    [[nodiscard]] std::int32_t gap() const { return gap_; }

    /// The size of a map of that many cells.
    [[nodiscard]] Result<Size> tiles_for(Size cells) const {
        return require_tile_count(std::int64_t{cells.width} * (room_size_.width + gap_) + 2 - gap_,
                                  std::int64_t{cells.height} * (room_size_.height + gap_) + 2 - gap_);
    }

    [[nodiscard]] Rect inside(Point cell) const {
        const Point nth = cell - corner_;
        return Rect::at({1 + nth.x * (room_size_.width + gap_), 1 + nth.y * (room_size_.height + gap_)}, room_size_);
    }

    /// The tile in the middle of a cell's wall.
    [[nodiscard]] Point door(Point cell, Direction side) const {
        const Rect floor = inside(cell);
        const Point centre = floor.centre();
        if (offset(side).x == 0) return {centre.x, side == Direction::north ? floor.y - 1 : floor.bottom()};
        return {side == Direction::west ? floor.x - 1 : floor.right(), centre.y};
    }

private:
    Size room_size_;
    std::int32_t gap_;
    Point corner_;
};

}  // namespace detail
}  // namespace warren
