// Lakes and chasms that cut off no floor.
#pragma once

#include <warren/tiles/detail/lake_maker.hpp>
#include <warren/tiles/lake_kind.hpp>

#include <cstdint>

namespace warren {

struct LakeOptions {
    /// The share of the floor that lakes cover, with their shores and bridges. From 0 to 100.
    std::int32_t percent = 10;
    /// Each lake is of one of these, and those near one another are of the same. Empty means `default_lake_kinds()`.
    Vector<LakeKind> kinds = {};
    /// The tiles that a lake aims for, from 1 to `max_lake_tiles`. A cramped one, and the last, may have fewer.
    std::int32_t smallest = 30;
    std::int32_t largest = 120;
    /// What carries a way across a lake. It must not block. Without a name, a lake that would need one is left out.
    Terrain bridge = {.name = "bridge"};
    /// Whether a lake that blocks may flood walls too, and so run on from room to room.
    bool breaks_walls = true;
};

/// Covers floor with lakes, to within 4 tiles of the share or 1% of the floor, whichever is more, or says how much it
/// can cover and leaves the map as it was. It opens no way and closes none: where a lake would, a bridge crosses it.
/// O(tiles) time.
///
/// No lake covers a door, an end, a key, a thing, other terrain or a prefab's room. One that blocks also stays a tile
/// away from those and from the start, boss and secret rooms, and leaves a third of any room.
inline Result<void> add_lakes(TileMap& map, const LakeOptions& options, Seed seed) {
    const Vector<LakeKind> kinds = options.kinds.empty() ? default_lake_kinds() : options.kinds;
    const detail::Flooding flood{"lakes",         kinds,          options.percent,     options.smallest,
                                 options.largest, options.bridge, options.breaks_walls};
    return detail::add_flood(map, flood, seed.child("lakes").child(map.terrain_kinds().size()));
}

}  // namespace warren
