// The tests of a room count and bounds that the room generators share.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/rooms/ends.hpp>

#include <cstdint>
#include <optional>

namespace warren::detail {

inline Result<void> require_room_count(std::int32_t rooms, const std::optional<Rect>& bounds, DistanceRule distance) {
    WARREN_TRY(require_count("rooms: the room count", rooms, 1, max_rooms));
    if (distance == DistanceRule::guided_dfs) {
        WARREN_TRY(require_count("rooms: with guided DFS, the room count", rooms, 1, max_guided_nodes));
    }
    if (!bounds) return {};
    if (!bounds->contains(Point{})) {
        return make_error(ErrorCode::invalid_argument, "rooms: the bounds ", *bounds,
                          " must hold the first room, at 0,0");
    }
    if (bounds->size().area() < rooms) {
        return make_error(ErrorCode::impossible, "rooms: ", rooms, " rooms do not fit in bounds of ", bounds->size(),
                          " (at most ", bounds->size().area(), " do)");
    }
    return {};
}

}  // namespace warren::detail
