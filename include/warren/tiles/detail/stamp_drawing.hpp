// Writing a text prefab into a tile map.
#pragma once

#include <warren/tiles/detail/read_drawing.hpp>
#include <warren/tiles/tile_map.hpp>

#include <utility>

namespace warren::detail {

/// Makes room `id` from the prefab, whose top left lies at `origin` after turning. Its tiles are solid wall so far.
/// The doors of its outer wall stay wall. An error, for terrain that the map cannot take, leaves it half done.
inline Result<void> paint_drawing(TileMap& map, Index id, const TextPrefab& prefab, const Drawing& drawing,
                                  Orientation orientation, Point origin) {
    const auto on_map = [&](Point drawn) { return origin + orientation.apply(drawn, drawing.size()); };
    TileRoom& room = map.rooms()[id];
    std::int64_t others = 0;
    for_each_part(room, [&](Rect part) { others += part.size().area(); });
    for (const Rect part : drawing.floor) {
        map.fill(moved(turned(part, drawing.size(), orientation), origin), Tile::floor);
        others -= part.size().area();
    }
    for (const Point door : drawing.inner_doors) map[on_map(door)] = Tile::door;
    room.shaped = others != 0;
    room.role_name = prefab.role_name;
    room.prefab = PrefabPlacement{prefab.name, origin, orientation.quarter_turns, orientation.mirrored};

    for (const Mark& mark : drawing.marks) {
        Thing thing{.name = String(1, mark.letter), .position = on_map(mark.position), .room = id};
        if (mark.entry != no_index) {
            const LegendEntry& entry = prefab.legend[mark.entry];
            thing.name = entry.thing;
            thing.solid = entry.solid;
            if (!entry.terrain.name.empty()) {
                const Result<TerrainId> kind = map.add_terrain_kind(entry.terrain);
                if (!kind) return faulty_prefab(prefab, " cannot have its ", kind.error().message());
                map.set_terrain(thing.position, *kind);
            }
        }
        if (!thing.name.empty()) WARREN_TRY(map.add_thing(std::move(thing)));
    }
    return {};
}

/// The prefab's inside, where it lies on the map.
inline TileRoom room_for(const Drawing& drawing, Orientation orientation, Point origin) {
    TileRoom room;
    for (const Rect part : drawing.inside) {
        (room.area.empty() ? room.area : room.annexes.emplace_back()) =
            moved(turned(part, drawing.size(), orientation), origin);
    }
    return room;
}

/// `paint_drawing` for a new room with the prefab's role. Returns its id.
inline Result<Index> stamp_drawing(TileMap& map, const TextPrefab& prefab, const Drawing& drawing,
                                   Orientation orientation, Point origin) {
    const Index id = count_of(map.rooms());
    map.rooms().push_back(room_for(drawing, orientation, origin));
    map.rooms().back().role = prefab.role;
    WARREN_TRY(paint_drawing(map, id, prefab, drawing, orientation, origin));
    return id;
}

}  // namespace warren::detail
