// Reads a document of the kind "tiles".
#pragma once

#include <warren/io/detail/json/level.hpp>
#include <warren/io/detail/json/parts.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/validate.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace warren::detail {

/// Every row is measured before the map is made, so that a short file cannot claim much memory.
inline Result<TileMap> bare_tiles_in(const JsonField& root) {
    const Size size = root.size();
    const JsonField rows = root["tiles"];
    const Index height = rows.length();
    WARREN_TRY(root.outcome());
    WARREN_TRY(require_size("the size", size));
    if (std::cmp_not_equal(height, size.height)) rows.refuse("has ", height, " rows, but the height is ", size.height);
    rows.for_each([&](const JsonField& row, Index /*y*/) {
        const std::size_t width = row.text().size();
        if (std::cmp_not_equal(width, size.width)) row.refuse("is ", width, " wide, but the width is ", size.width);
    });
    WARREN_TRY(root.outcome());

    constexpr auto unknown = Tile{255};
    std::array<Tile, 256> by_letter{};
    for (std::size_t byte = 0; byte < 256; ++byte)
        by_letter[byte] = tile_from_symbol(static_cast<char>(byte)).value_or(unknown);
    TileMap map{Grid<Tile>{size}};
    rows.for_each([&](const JsonField& row, Index y) {
        const std::string_view letters = row.text();
        const std::span<Tile> tiles = map.row(static_cast<std::int32_t>(y));
        std::transform(letters.begin(), letters.end(), tiles.begin(),
                       [&](char letter) { return by_letter[static_cast<unsigned char>(letter)]; });
        const auto x = static_cast<std::size_t>(std::find(tiles.begin(), tiles.end(), unknown) - tiles.begin());
        if (x == tiles.size()) return;
        row.refuse("has ", cited(first_character(letters.substr(x))), " at x = ", x, ", but a tile is one of # . +");
    });
    WARREN_TRY(root.outcome());
    return map;
}

inline PrefabPlacement placement_in(const JsonField& room) {
    return {.name = String{room["prefab"].text()},
            .origin = place_in(room["origin"], std::type_identity<Point>{}),
            .turns = room["turns"] ? room["turns"].integer(0, 3) : 0,
            .mirrored = room["mirrored"].flag()};
}

inline void read_tile_rooms(const JsonField& rooms, TileMap& map, Metadata& metadata) {
    const auto rect_in = [](const JsonField& field) {
        const Point corner = field.position();
        return Rect::at(corner, field.size());
    };
    const Index count = rooms ? rooms.length() : 0;
    rooms.for_each([&](const JsonField& field, Index id) {
        field.expect_id(id);
        TileRoom& room = map.rooms().emplace_back();
        room.area = rect_in(field);
        if (const JsonField name = warrens(field, known::tile_room, "name")) room.name = name.text();
        if (const JsonField role = warrens(field, known::tile_room, "role_name")) room.role_name = role.text();
        room.role = role_in(field, id, count, Role::normal, metadata, room.role_name);
        room.shaped = field["shaped"].flag();
        if (warrens(field, known::tile_room, "prefab")) room.prefab = placement_in(field);
        keep_own_fields(field, known::tile_room, metadata, "rooms[", id, "]");
        field["annexes"].for_each([&](const JsonField& annex, Index number) {
            room.annexes.push_back(rect_in(annex));
            keep_own_fields(annex, known::tile_annex, metadata, "rooms[", id, "].annexes[", number, "]");
        });
    });
}

/// Replaces what `door` says with whatever the document has of its facing and areas.
inline void read_links(const JsonField& field, TileDoor& door) {
    if (const JsonField facing = field["facing"]) door.facing = facing.choice(directions);
    if (const JsonField from = field["from"]) door.from = from.integer<Index>(0, INT32_MAX);
    if (const JsonField to = field["to"]) door.to = to.integer<Index>(0, INT32_MAX);
}

inline TileDoor tile_door_in(const JsonField& field, const TileMap& map) {
    TileDoor door{.position = field.position(), .lock = lock_in(field, map.locks()), .secret = field["secret"].flag()};
    if (const JsonField width = warrens(field, known::tile_door, "width")) door.width = width.integer(1, max_cells);
    const bool goes_east = map.contains(door.position) && has_tile(map, door.position + Direction::east, Tile::door);
    door.facing = goes_east ? Direction::south : Direction::east;
    read_links(field, door);
    return door;
}

/// What the document leaves out is worked out from the tiles. What it says is left for `validate` to test.
inline Result<void> read_tile_doors(const JsonField& root, TileMap& map, Metadata& metadata) {
    const Vector<Lock> locks = locks_in(root, map, known::tile_key, metadata,
                                        [&](const JsonField& key) { return node_at(key, map, key.position()); });
    map.set_locks(locks);
    const JsonField doors = door_list(root);
    doors.for_each([&](const JsonField& field, Index /*number*/) {
        map.doors().push_back(tile_door_in(field, map));
        keep_own_fields(field, known::tile_door, metadata, "doors[", map.doors().back().position, "]");
    });
    WARREN_TRY(root.outcome());
    if (doors) WARREN_TRY(require_doors_listed(map));
    WARREN_TRY(link_doors(map));
    doors.for_each([&](const JsonField& field, Index number) { read_links(field, map.doors()[number]); });
    root["rooms"].for_each([&](const JsonField& field, Index id) { map.rooms()[id].shaped = field["shaped"].flag(); });
    if (root["locks"]) map.set_locks(locks);
    return {};
}

inline Result<AnyMap> tile_map_in(const JsonField& root, Metadata& metadata) {
    Result<TileMap> made = bare_tiles_in(root);
    WARREN_TRY(made);
    TileMap& map = *made;
    const Index start = node_in(root["start"], map);
    map.set_ends(map.position(start), map.position(node_in(root["goal"], map)));
    read_tile_rooms(root["rooms"], map, metadata);
    WARREN_TRY(read_tile_doors(root, map, metadata));
    // These come last, since a start, a key or a doorstep may lie under them.
    WARREN_TRY(read_terrain(warrens(root, known::tiles, "terrain"), map, metadata));
    read_things(warrens(root, known::tiles, "things"), map);
    keep_own_fields(root, known::tiles, metadata, "");
    WARREN_TRY(root.outcome());
    WARREN_TRY(validate(map, Soundness::consistent));
    return AnyMap{std::move(map)};
}

}  // namespace warren::detail
