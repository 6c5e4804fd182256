// A number of rooms, which may be left to the seed.
#pragma once

#include <warren/core/numbers.hpp>

#include <cstdint>

namespace warren {

/// How many rooms: `12` for exactly that many, or `{10, 15}` for a range. A `most` of `max_rooms` fills a Dungeon.
struct RoomCount {
    std::int32_t least = 2;
    std::int32_t most = max_rooms;

    constexpr RoomCount() = default;
    constexpr RoomCount(std::int32_t exactly) : least(exactly), most(exactly) {}
    constexpr RoomCount(std::int32_t at_least, std::int32_t at_most) : least(at_least), most(at_most) {}

    friend constexpr bool operator==(RoomCount, RoomCount) = default;
};

}  // namespace warren
