// How many locks, and where their keys may lie.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/memory.hpp>

#include <cstddef>
#include <cstdint>

namespace warren {

/// Where on a tile map a key lies.
enum class KeyPlace : std::uint8_t {
    automatic,  ///< `open` on a map that has terrain, or a room with a name or a role of the game's. Else `corner`.
    corner,     ///< At the very end of a side branch.
    open,       ///< On a marker, or in the middle of a room, or where a cave is wide.
};

struct LockOptions {
    /// Exactly this many, from 0 to the fewest lockable doors on any way from the start to the goal.
    std::int32_t count = 1;
    /// Exactly this many more, each on a dead end that no win depends on. They are numbered after the others.
    std::int32_t side_count = 0;
    /// On a tile map: only rooms with one of these roles of the game's get a side lock. Empty for any room.
    Vector<String> side_roles = {};
    /// On a tile map: no key lies in a room with one of these roles, the game's own or "start" or "boss".
    Vector<String> keyless_roles = {};
    /// No key lies in these rooms, by id. In a maze they are cell numbers.
    Vector<Index> keyless_rooms = {};
    KeyPlace key_place = KeyPlace::automatic;
    /// On a tile map: the name of the things on which `KeyPlace::open` puts keys first.
    String key_marker = "key";
};

namespace detail {

inline Result<void> require_lock_options(const LockOptions& options, Index rooms) {
    WARREN_TRY(require_count("locks: the count", options.count, 0, max_cells));
    WARREN_TRY(require_count("locks: side_count", options.side_count, 0, max_cells));
    for (const Index room : options.keyless_rooms) {
        if (room < rooms) continue;
        return make_error(ErrorCode::invalid_argument, "locks: keyless_rooms has ", room, ", but the map has ", rooms);
    }
    return {};
}

[[nodiscard]] inline Error too_few_side_rooms(const LockOptions& options, std::size_t found) {
    return make_error(ErrorCode::impossible, "locks: side_count is ", options.side_count, ", but only ", found,
                      found == 1 ? " dead end" : " dead ends", options.side_roles.empty() ? "" : " of side_roles",
                      " can be locked");
}

}  // namespace detail
}  // namespace warren
