// Writes a document of the kind "tiles".
#pragma once

#include <warren/io/detail/json/put_parts.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace warren::detail {

/// A name that is not UTF-8 would come back as another, which the game might not know or might have already.
inline Result<void> require_json_holds(const TileMap& map) {
    const auto require_text = [](std::string_view text) -> Result<void> {
        if (text.empty() || is_utf8(text)) return {};
        return make_error(ErrorCode::invalid_argument, "json: the name ", cited(text), " is not UTF-8");
    };
    for (const Terrain& kind : map.terrain_kinds()) WARREN_TRY(require_text(kind.name));
    for (const Thing& thing : map.things()) WARREN_TRY(require_text(thing.name));
    for (const TileRoom& room : map.rooms()) {
        WARREN_TRY(require_text(room.name));
        WARREN_TRY(require_text(room.role_name));
        if (room.prefab) WARREN_TRY(require_text(room.prefab->name));
    }
    return {};
}

/// A field of the user's may have one of these names only while the map has no use for it.
inline Result<void> require_no_namesakes(const TileMap& map, const Extras& extras) {
    if (extras.metadata().own_fields.empty()) return {};
    if (map.has_terrain()) WARREN_TRY(extras.require_free("", "terrain"));
    if (!map.things().empty()) WARREN_TRY(extras.require_free("", "things"));
    for (const TileDoor& door : map.doors()) {
        if (door.width != 1) WARREN_TRY(extras.require_free(own_path("doors[", door.position, "]"), "width"));
    }
    for (Index id = 0; id < map.rooms().size(); ++id) {
        const TileRoom& room = map.rooms()[id];
        const std::string path = own_path("rooms[", id, "]");
        if (!room.name.empty()) WARREN_TRY(extras.require_free(path, "name"));
        if (!room.role_name.empty()) WARREN_TRY(extras.require_free(path, "role_name"));
        for (const char* name : {"prefab", "origin", "turns", "mirrored"}) {
            if (room.prefab) WARREN_TRY(extras.require_free(path, name));
        }
    }
    return {};
}

inline void put_tile_room(Output& out, const TileRoom& room, Index id, const Extras& extras) {
    const auto put_rect = [&](Rect area) {
        out.print(R"("x":{},"y":{},"width":{},"height":{})", area.x, area.y, area.width, area.height);
    };
    out.print(R"({{"id":{},)", id);
    put_rect(room.area);
    put_role(out, own_role_name(extras.metadata(), id, room), room.role);
    if (!room.role_name.empty()) out.print(R"(,"role_name":{})", json_string(room.role_name));
    if (!room.name.empty()) out.print(R"(,"name":{})", json_string(room.name));
    if (room.prefab) {
        const PrefabPlacement& laid = *room.prefab;
        out.print(R"(,"prefab":{},"origin":[{},{}],"turns":{})", json_string(laid.name), laid.origin.x, laid.origin.y,
                  laid.turns);
        if (laid.mirrored) out.put(R"(,"mirrored":true)");
    }
    if (room.shaped) out.put(R"(,"shaped":true)");
    if (!room.annexes.empty()) {
        JsonArray annexes{out, R"(,"annexes":)"};
        for (Index number = 0; number < room.annexes.size(); ++number) {
            annexes.next().put('{');
            put_rect(room.annexes[number]);
            extras.close(out, "rooms[", id, "].annexes[", number, "]");
        }
        annexes.close();
    }
    extras.close(out, "rooms[", id, "]");
}

inline void put_tile_door(Output& out, const TileDoor& door, const Extras& extras) {
    out.put('{');
    put_door_place(out, door.position, door.facing);
    if (door.width != 1) out.print(R"(,"width":{})", door.width);
    if (door.from != no_index) out.print(R"(,"from":{})", door.from);
    if (door.to != no_index) out.print(R"(,"to":{})", door.to);
    put_door_state(out, door.lock, door.secret);
    extras.close(out, "doors[", door.position, "]");
}

inline void put_terrain(Output& out, const TileMap& map, const Extras& extras) {
    const std::span<const Terrain> all = map.terrain_kinds();
    JsonArray kinds{out, R"(,"terrain":{"kinds":)"};
    for (Index number = 0; number < all.size(); ++number) {
        kinds.next().print(R"({{"name":{})", json_string(all[number].name));
        if (all[number].blocks) out.put(R"(,"blocks":true)");
        if (all[number].opaque) out.put(R"(,"opaque":true)");
        extras.close(out, "terrain.kinds[", number, "]");
    }
    kinds.close();
    JsonArray cells{out, R"(,"cells":)"};
    put_small_numbers(out, node_count(map), static_cast<std::uint16_t>(all.size() - 1),
                      [numbers = map.terrain_cells()](Index tile) { return numbers[tile]; });
    cells.close();
    extras.close(out, "terrain");
}

inline void put_things(Output& out, std::span<const Thing> all, const Extras& extras) {
    JsonArray things{out, R"(,"things":)"};
    for (Index number = 0; number < all.size(); ++number) {
        const Thing& thing = all[number];
        things.next().print(R"({{"name":{},"x":{},"y":{})", json_string(thing.name), thing.position.x,
                            thing.position.y);
        if (thing.size != Size{1, 1}) out.print(R"(,"width":{},"height":{})", thing.size.width, thing.size.height);
        if (thing.solid) out.put(R"(,"solid":true)");
        if (thing.room != no_index) out.print(R"(,"room":{})", thing.room);
        extras.close_thing(out, number);
    }
    things.close();
}

inline void put_map(Output& out, const TileMap& map, const Extras& extras) {
    out.print(R"(,"width":{},"height":{})", map.size().width, map.size().height);
    JsonArray rows{out, R"(,"tiles":)"};
    constexpr std::array symbols{symbol(Tile{0}), symbol(Tile{1}), symbol(Tile{2})};
    std::string letters(static_cast<std::size_t>(map.size().width), ' ');
    for (std::int32_t y = 0; y < map.size().height; ++y) {
        std::transform(map.row(y).begin(), map.row(y).end(), letters.begin(),
                       [&](Tile tile) { return symbols[static_cast<std::size_t>(tile)]; });
        rows.next().print(R"("{}")", letters);
    }
    rows.close();
    out.print(R"(,"start":[{},{}],"goal":[{},{}])", map.start().x, map.start().y, map.goal().x, map.goal().y);
    JsonArray rooms{out, R"(,"rooms":)"};
    for (Index id = 0; id < map.rooms().size(); ++id) put_tile_room(rooms.next(), map.rooms()[id], id, extras);
    rooms.close();
    JsonArray doors{out, R"(,"doors":)"};
    for (const TileDoor& door : map.doors()) put_tile_door(doors.next(), door, extras);
    doors.close();
    put_keys_and_locks(out, map, extras);
    if (map.has_terrain()) put_terrain(out, map, extras);
    if (!map.things().empty()) put_things(out, map.things(), extras);
}

}  // namespace warren::detail
