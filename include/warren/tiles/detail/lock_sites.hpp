// Where locks and keys may go on a tile map.
#pragma once

#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/link_doors.hpp>

#include <algorithm>

namespace warren::detail {

/// Locks go on the step onto a door, and keys on floor that is neither the goal nor beside a door.
class TileLockSites {
public:
    /// The map's doors lie inside it.
    explicit TileLockSites(const TileMap& map) : map_(&map), secret_(map.tiles().size(), false) {
        for (const TileDoor& door : map.doors()) secret_[map.numbering().index_of(door.position)] = door.secret;
    }

    [[nodiscard]] bool can_lock(Index /*from*/, Index to) const { return map_->tiles()[to] == Tile::door; }
    [[nodiscard]] bool is_secret(Index tile) const { return secret_[tile]; }
    [[nodiscard]] bool can_hold_key(Index tile) const {
        const Point at = map_->position(tile);
        const auto is_door = [&](Direction side) { return has_tile(*map_, at + side, Tile::door); };
        return (*map_)[at] == Tile::floor && at != map_->goal() &&
               std::none_of(directions.begin(), directions.end(), is_door);
    }

private:
    const TileMap* map_;
    Buffer<bool> secret_;
};

}  // namespace warren::detail
