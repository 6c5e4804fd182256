// A monster, a piece of loot or a prefab's marker.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/memory.hpp>
#include <warren/tiles/properties.hpp>

#include <cstdint>

namespace warren {

/// The most tiles along each side of a solid thing.
inline constexpr std::int32_t max_solid_side = 64;

/// It may lie on any tiles of the map: on a wall, as a torch does, or on another thing.
struct Thing {
    String name = {};
    /// Its top left tile.
    Point position = {};
    Size size = {1, 1};
    /// Whether it cannot be walked through, like a chest and unlike a coin. It does not block sight.
    bool solid = false;
    /// The room that it was placed for, or `no_index`. Moving it does not change that.
    Index room = no_index;
    Properties properties = {};
    /// Whatever else a document said of it, as a JSON object that `write_json` writes back. Mostly empty.
    String own_fields = {};

    [[nodiscard]] Rect area() const { return Rect::at(position, size); }

    friend bool operator==(const Thing&, const Thing&) = default;
};

namespace detail {

/// A flow's keys are things too. The lock that such a one opens, or `no_index` for any other thing.
inline Index lock_opened_by(const Thing& thing) {
    const std::int64_t lock = thing.name == "key" ? thing.properties.integer("lock", -1) : -1;
    return lock >= 0 && lock < no_index ? static_cast<Index>(lock) : no_index;
}

}  // namespace detail
}  // namespace warren
