// Joining a tile map that is in pieces.
#pragma once

#include <warren/tiles/detail/join_pieces.hpp>
#include <warren/tiles/edit.hpp>

#include <cstdint>
#include <utility>

namespace warren {

struct ConnectOptions {
    /// Whether a tunnel gets a door where it enters a room.
    bool doors = true;
    /// A piece of fewer tiles is filled in, unless it is the largest or holds a room, door, end, key or thing.
    std::int32_t smallest_piece = 0;
    /// What a tunnel lays over blocking terrain. With no name, it leaves bare floor.
    Terrain bridge = {"bridge"};
};

/// Joins all the floor by the shortest tunnels and bridges that will do it, and returns how many tiles those have.
///
/// It leaves the border, solid things and a prefab's sealed alcoves alone. It breaks into a prefab, a boss room or a
/// secret room only where there is no other way, and never leads round a lock. A start or goal that is not on floor
/// moves to the nearest. An error leaves the map as it was. O(tiles + pieces log pieces) time.
inline Result<std::int32_t> connect(TileMap& map, const ConnectOptions& options, Seed seed) {
    WARREN_TRY(detail::require_range("connect: smallest_piece", options.smallest_piece, 0, INT32_MAX));
    if (options.bridge.blocks) return make_error(ErrorCode::invalid_argument, "connect: the bridge must not block");
    const Result<TileMap> before = detail::working_copy(map);
    WARREN_TRY(before);

    TileMap work = *before;
    detail::fill_small_pieces(work, options.smallest_piece, Rect::at({}, work.size()));
    const auto dug = detail::join_pieces("connect", work, BitGrid{work.size()}, options.bridge, seed.child("connect"));
    WARREN_TRY(dug);
    if (options.doors) detail::hang_doors(work, *dug, detail::room_bits(work));
    WARREN_TRY(mend(work));
    WARREN_TRY(detail::require_barriers_kept("connect", *before, work));
    map = std::move(work);
    return static_cast<std::int32_t>(dug->size());
}

}  // namespace warren
