// Which rooms may take one of your roles.
#pragma once

#include <warren/rooms/room_map.hpp>
#include <warren/rooms/room_shape.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace warren {

/// A type whose values can be roles: an enum, a number or a string, say. `T{}` is the role of an ordinary room.
template <class T>
concept RoleType = std::regular<T>;

/// Whether a room has one door, secret ones aside. Neither the start nor a secret room is a dead end.
[[nodiscard]] inline bool is_dead_end(const RoomMap& map, Index id) {
    Index doors = 0;
    map.for_each_neighbour(id, [&](Index next) { doors += map.room(next).role == Role::secret ? 0U : 1U; });
    return doors == 1 && id != map.start_id() && map.room(id).role != Role::secret;
}

/// The main path is every room, not secret, on a shortest way from the start to the boss. A room is
/// `locked_away` if it is a dead end whose door is locked.
enum class Where : std::uint8_t { anywhere, dead_end, on_main_path, off_main_path, locked_away };

/// Which of the rooms that a rule allows come first, by their `distance` or size. Chance orders those that tie.
enum class Prefer : std::uint8_t { random, nearest, farthest, smallest, largest };

/// The most rules in one call of `assign_roles`.
inline constexpr std::int32_t max_role_rules = 256;

template <RoleType YourRole, class Map = RoomMap>
struct RoleRule {
    YourRole role = {};
    /// Exactly this many rooms get the role: 0 to `max_rooms`.
    std::int32_t count = 1;
    /// Only rooms with this role from the generator. It is how the start, the boss and secret rooms get yours.
    Role among = Role::normal;
    Where where = Where::anywhere;
    Prefer prefer = Prefer::random;
    /// The range of the room's `distance`, both ends included.
    std::int32_t least_distance = 0;
    std::int32_t most_distance = INT32_MAX;
    /// Only rooms of this shape.
    std::optional<RoomShape> shape = std::nullopt;
    /// A further test of your own, given the map and a room's id.
    bool (*accepts)(const Map&, Index) = nullptr;
    /// Takes up to `count` of the rooms that the other rules leave, and never fails.
    bool optional = false;
    /// The range of the room's size, both ends included: its cells in a room map.
    std::int32_t least_size = 0;
    std::int32_t most_size = INT32_MAX;
    /// Only rooms in which no key lies.
    bool keyless = false;
};

}  // namespace warren
