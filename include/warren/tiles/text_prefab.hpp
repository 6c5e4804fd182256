// A room drawn as text.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/core/role.hpp>
#include <warren/rooms/prefab.hpp>

#include <cstdint>

namespace warren {

/// A room with its outer wall, for a TextPrefabSet.
struct TextPrefab {
    /// Shown in errors.
    String name = {};
    /// `#` is wall and `.` floor. In the middle of a side, `+` is a door that the room must have, and `?` one that it
    /// may have. A space is outside the room. Any other character is floor that is reported as a marker.
    Vector<String> rows = {};
    /// The rooms that it is for. A role that has no prefab of its own takes the normal ones.
    Role role = Role::normal;
    /// How often it is picked, against the others that suit a room: 1 to 65,535.
    std::int32_t weight = 1;
    /// A door has to stay in the middle of its wall, so a side that is reversed must be of odd length. Quarter turns
    /// need square rooms.
    Turns turns = Turns::none;
    Mirrors mirrors = Mirrors::none;

    friend bool operator==(const TextPrefab&, const TextPrefab&) = default;
};

}  // namespace warren
