// Choosing the side rooms that get a lock.
#pragma once

#include <warren/core/seed.hpp>
#include <warren/place/lock_options.hpp>
#include <warren/tiles/detail/room_ways.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace warren::detail {

/// The door that is, or could be hung in, a room's only way in.
inline std::optional<TileDoor> only_door(const TileMap& map, const RoomWays& ways, const BitGrid& vacant, Index room) {
    const Buffer<RoomWays::Way> out = ways.ways_out(room);
    if (out.size() != 1 || ways.is_secret(out[0])) return std::nullopt;
    if (out[0].is_door) {
        const TileDoor& door = map.doors()[out[0].number];
        return is_framed(map, door) ? std::optional{door} : std::nullopt;
    }
    const TileArch& arch = map.arches()[out[0].number];
    const TileDoor door{.position = arch.position, .facing = arch.facing, .width = arch.width};
    bool fits = is_framed(map, door);
    for_each_point(door.area(), [&](Point at) {
        fits = fits && vacant[at] && ways.rooms().at(at) == no_index && at != map.start() && at != map.goal() &&
               !map.is_blocked(at + door.facing) && !map.is_blocked(at + opposite(door.facing));
    });
    return fits ? std::optional{door} : std::nullopt;
}

/// The doors of `side_count` rooms that have one way in and hold neither end: those with a role of the game's first,
/// then prefabs, then by chance. Where that way is an arch, the door is yet to be hung.
inline Result<Vector<TileDoor>> choose_side_doors(const TileMap& map, const LockOptions& options, Seed seed) {
    if (options.side_count == 0) return Vector<TileDoor>{};
    struct Choice {
        unsigned plainness;
        std::uint64_t luck;
        TileDoor door;
    };
    Buffer<Choice> choices;
    const RoomWays ways{map};
    const BitGrid vacant = vacant_floor(map);
    const Vector<Index> distances = ways.distances();
    const Seed luck = seed.child("side locks");
    for (Index id = 0; id < map.rooms().size(); ++id) {
        const TileRoom& room = map.rooms()[id];
        if (room.role != Role::normal || distances[id] == no_index) continue;
        if (room.contains(map.start()) || room.contains(map.goal())) continue;
        if (!options.side_roles.empty() && !has_role(room, options.side_roles)) continue;
        const std::optional<TileDoor> door = only_door(map, ways, vacant, id);
        if (door)
            choices.push_back({(room.role_name.empty() ? 2U : 0U) + (room.prefab ? 0U : 1U), luck.draw(id), *door});
    }
    if (std::ssize(choices) < options.side_count) return too_few_side_rooms(options, choices.size());
    std::sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) {
        return a.plainness != b.plainness ? a.plainness < b.plainness : a.luck < b.luck;
    });

    Vector<TileDoor> doors;
    for (Index side = 0; std::ssize(doors) < options.side_count; ++side) doors.push_back(choices[side].door);
    return doors;
}

}  // namespace warren::detail
