// A room drawn as text.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/core/role.hpp>
#include <warren/rooms/prefab.hpp>
#include <warren/tiles/terrain.hpp>

#include <cstdint>

namespace warren {

/// What a letter of your own means in a prefab.
struct LegendEntry {
    /// Any but a space, `#`, `.`, `?` and `+`.
    char letter = 0;
    /// `.` for floor, `#` for wall, `?` or `+` for a door.
    char stands_for = '.';
    /// What covers the tile, if it has a name.
    Terrain terrain = {};
    /// The name of a thing on the tile. "start", "goal" and "key" show where those go.
    String thing = {};
    /// Whether the thing blocks the way.
    bool solid = false;

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// A room with its outer wall, of any size and outline: for a TextPrefabSet, a vault or a Flow.
struct TextPrefab {
    /// Shown in errors, and kept with each room that is made from it.
    String name = {};
    /// `#` is wall, `.` floor, and a space is outside the room. In an outer wall, `+` is where a door must go and `?`
    /// where one may. A `+` inside is an inner door. Any other letter is floor with a marker, unless the legend has it.
    Vector<String> rows = {};
    /// The rooms that it is for. A role that has no prefab of its own takes the normal ones.
    Role role = Role::normal;
    /// How often it is picked, against the others that suit a room: 1 to 65,535.
    std::int32_t weight = 1;
    Turns turns = Turns::none;
    Mirrors mirrors = Mirrors::none;
    /// A role of the game's own, such as "shop".
    String role_name = {};
    Vector<LegendEntry> legend = {};
    /// The line of its first row in the file that it came from, for errors; or 0. Comparisons leave it out.
    std::int32_t line = 0;

    friend bool operator==(const TextPrefab& a, const TextPrefab& b) {
        return a.name == b.name && a.rows == b.rows && a.role == b.role && a.weight == b.weight && a.turns == b.turns &&
               a.mirrors == b.mirrors && a.role_name == b.role_name && a.legend == b.legend;
    }
};

}  // namespace warren
