// A room map as tiles, each room stamped from a text prefab.
#pragma once

#include <warren/rooms/assign_prefabs.hpp>
#include <warren/tiles/from_rooms.hpp>
#include <warren/tiles/text_prefab_set.hpp>

#include <optional>
#include <span>
#include <utility>

namespace warren {

/// A character of your own in a prefab, such as `M` for a monster. Its tile is floor.
struct Marker {
    char letter = 0;
    Point position = {};
    Index room = no_index;

    friend constexpr bool operator==(const Marker&, const Marker&) = default;
};

struct PrefabLevel {
    TileMap map;
    /// By room id.
    Vector<PlacedPrefab> prefabs;
    /// By room id, and within a room as they are read in its prefab.
    Vector<Marker> markers;

    friend bool operator==(const PrefabLevel&, const PrefabLevel&) = default;
};

namespace detail {

inline bool suits_room(const RoomMap& rooms, Index id, const PlacedPrefab& placed, const auto& prefabs) {
    const auto outline = outline_of(rooms, id);
    const Orientation laid = placed.orientation;
    if (!outline || outline->origin != placed.origin || placed.prefab >= prefabs.size()) return false;
    const auto& prefab = prefabs[placed.prefab];
    if (laid.quarter_turns < 0 || laid.quarter_turns > 3 || !allows(prefab.turns, prefab.mirrors, laid)) return false;
    const unsigned required = laid.apply(prefab.required, prefab.shape).bits();
    const unsigned optional = laid.apply(prefab.optional, prefab.shape).bits();
    const PrefabVariant variant{placed.prefab, laid, laid.apply(prefab.shape), required, required | optional};
    return variant.suits(outline->shape, outline->doors);
}

}  // namespace detail

/// With prefabs that you assigned yourself, by roles of your own for instance: one for each room, numbered as in
/// `prefabs`. Doors that a room does not have stay wall. The start, the goal and the keys lie on the plain floor
/// nearest the middle of their prefab. All else is as for plain rooms.
[[nodiscard]] inline Result<PrefabLevel> to_tiles(const RoomMap& rooms, const TextPrefabSet& prefabs,
                                                  Vector<PlacedPrefab> placed) {
    const Result<detail::RoomTiler> tiler = detail::RoomTiler::make(rooms, prefabs.tile_options());
    WARREN_TRY(tiler);
    if (placed.size() != rooms.rooms().size()) {
        return make_error(ErrorCode::invalid_argument, "prefabs: ", placed.size(), " are placed for ",
                          rooms.rooms().size(), " rooms");
    }
    for (Index id = 0; id < placed.size(); ++id) {
        if (detail::suits_room(rooms, id, placed[id], prefabs.set().prefabs())) continue;
        return make_error(ErrorCode::invalid_argument, "prefabs: prefab ", placed[id].prefab, " does not suit room ",
                          id, " as it is placed");
    }

    PrefabLevel level{tiler->lay_rooms(), std::move(placed), {}};
    const auto drawing_of = [&](Index id) -> const auto& { return prefabs.drawing(level.prefabs[id].prefab); };
    const auto on_map = [&](Index id, Point drawn) {
        const PlacedPrefab& room = level.prefabs[id];
        const Point corner = tiler->lattice().inside(room.origin).grown(1).origin();
        return corner + room.orientation.apply(drawn, drawing_of(id).letters.size());
    };
    for (Index id = 0; id < level.prefabs.size(); ++id) {
        const auto& letters = drawing_of(id).letters;
        TileRoom& room = level.map.rooms()[id];
        for_each_point(Rect::at({}, letters.size()).grown(-1), [&](Point drawn) {
            if (letters[drawn] == '.') return;
            const Point at = on_map(id, drawn);
            if (detail::is_drawn_floor(letters[drawn])) return level.markers.push_back({letters[drawn], at, id});
            // The blank corner of an L belongs to another room.
            detail::for_each_part(room, [&](Rect part) {
                if (!part.contains(at)) return;
                level.map[at] = Tile::wall;
                room.shaped = true;
            });
        });
    }
    WARREN_TRY(tiler->finish(level.map, [&](Index id) { return on_map(id, drawing_of(id).spot); }));
    return level;
}

/// With the prefabs that `assign_prefabs` picks. An error names a room that none of them suits.
[[nodiscard]] inline Result<PrefabLevel> to_tiles(const RoomMap& rooms, const TextPrefabSet& prefabs,
                                                  PrefabOptions options, Seed seed) {
    WARREN_TRY(detail::RoomTiler::make(rooms, prefabs.tile_options()));
    Result<Vector<PlacedPrefab>> placed = assign_prefabs(rooms, prefabs.set(), options, seed);
    WARREN_TRY(placed);
    return to_tiles(rooms, prefabs, std::move(*placed));
}

}  // namespace warren
