// A room map as tiles, each room stamped from a text prefab.
#pragma once

#include <warren/rooms/assign_prefabs.hpp>
#include <warren/tiles/detail/stamp_drawing.hpp>
#include <warren/tiles/from_rooms.hpp>
#include <warren/tiles/text_prefab_set.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace warren {

/// A letter of your own that no legend explains, such as `M` for a monster. Its tile is floor, and the map has a thing
/// there that is named by the letter.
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
/// `prefabs`. Doors that a room does not have stay wall. The start, the goal and the keys lie on their prefab's
/// thing of that name, or else on the plain floor nearest its middle. All else is as for plain rooms.
WARREN_LAZY [[nodiscard]] Result<PrefabLevel> to_tiles(const RoomMap& rooms, const TextPrefabSet& prefabs,
                                                       Vector<PlacedPrefab> placed) {
    const Result<detail::RoomTiler> tiler = detail::RoomTiler::make(rooms, prefabs.tile_options());
    WARREN_TRY(tiler);
    if (placed.size() != rooms.rooms().size()) {
        return make_error(ErrorCode::invalid_argument, "prefabs: ", placed.size(), " are placed for ",
                          rooms.rooms().size(), " rooms");
    }
    for (Index id = 0; id < placed.size(); ++id) {
        if (detail::suits_room(rooms, id, placed[id], prefabs.named_set().prefabs())) continue;
        return make_error(ErrorCode::invalid_argument, "prefabs: prefab ", placed[id].prefab, " does not suit room ",
                          id, " as it is placed");
    }

    PrefabLevel level{tiler->lay_rooms(), std::move(placed), {}};
    const auto corner_of = [&](Index id) {
        return tiler->lattice().inside(level.prefabs[id].origin).grown(1).origin();
    };
    const auto on_map = [&](Index id, Point drawn) {
        const PlacedPrefab& room = level.prefabs[id];
        return corner_of(id) + room.orientation.apply(drawn, prefabs.drawing(room.prefab).size());
    };
    for (Index id = 0; id < level.prefabs.size(); ++id) {
        const PlacedPrefab& room = level.prefabs[id];
        const detail::Drawing& drawing = prefabs.drawing(room.prefab);
        detail::for_each_part(level.map.rooms()[id], [&](Rect part) { level.map.fill(part, Tile::wall); });
        WARREN_TRY(
            detail::paint_drawing(level.map, id, prefabs.text(room.prefab), drawing, room.orientation, corner_of(id)));
        for (const detail::Mark& mark : drawing.marks) {
            if (mark.entry == no_index) level.markers.push_back({mark.letter, on_map(id, mark.position), id});
        }
    }
    WARREN_TRY(tiler->finish(level.map, [&](Index id, std::string_view what) {
        const Index prefab = level.prefabs[id].prefab;
        const detail::Drawing& drawing = prefabs.drawing(prefab);
        return on_map(id, detail::marked_spot(prefabs.text(prefab), drawing, what, {}).value_or(drawing.spot));
    }));
    return level;
}

/// With roles of your own, by room id, as `assign_roles` gives them; "" is none. Each room gets its `role_name`, and a
/// prefab with that `role_name`. Where the set has no such prefab, the generator's role decides.
WARREN_LAZY [[nodiscard]] Result<PrefabLevel> to_tiles(const RoomMap& rooms, const Vector<String>& role_names,
                                                       const TextPrefabSet& prefabs, PrefabOptions options, Seed seed) {
    WARREN_TRY(detail::RoomTiler::make(rooms, prefabs.tile_options()));
    Vector<String> roles = role_names;
    for (Index id = 0; id < roles.size() && id < rooms.rooms().size(); ++id) {
        if (prefabs.named_set().group_of(roles[id]) == 0) roles[id] = detail::role_key(rooms.room(id).role);
    }
    Result<Vector<PlacedPrefab>> placed = assign_prefabs(rooms, roles, prefabs.named_set(), options, seed);
    WARREN_TRY(placed);
    Result<PrefabLevel> level = to_tiles(rooms, prefabs, std::move(*placed));
    for (Index id = 0; level && id < roles.size(); ++id) level->map.rooms()[id].role_name = role_names[id];
    return level;
}

/// With the prefabs that `assign_prefabs` picks. An error names a room that none of them suits.
WARREN_LAZY [[nodiscard]] Result<PrefabLevel> to_tiles(const RoomMap& rooms, const TextPrefabSet& prefabs,
                                                       PrefabOptions options, Seed seed) {
    return to_tiles(rooms, Vector<String>(rooms.rooms().size()), prefabs, options, seed);
}

}  // namespace warren
