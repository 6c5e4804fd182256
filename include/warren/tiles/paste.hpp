// Copying one tile map into another, with all that it holds.
#pragma once

#include <warren/tiles/detail/overlay.hpp>

#include <optional>
#include <utility>

namespace warren {

struct PasteOptions {
    /// Where its top left goes. Left empty, wherever it covers the least floor.
    std::optional<Point> at = {};
    /// Whether its solid rock is pasted too. Otherwise only its floor is, with the walls round that.
    bool whole = false;
    /// Whether the map is then joined up, as by `connect`.
    bool connect = true;
};

namespace detail {

/// The tiles and terrain of `from` that lie in the footprint.
inline Result<void> copy_ground(TileMap& map, const TileMap& from, const Footprint& footprint, Point origin) {
    Vector<TerrainId> kinds{no_terrain};
    for (const Terrain& kind : from.terrain_kinds().subspan(1)) {
        const Result<TerrainId> number = map.add_terrain_kind(kind);
        WARREN_TRY(number);
        kinds.push_back(*number);
    }
    for (const Rect part : footprint.parts) {
        for_each_point(part, [&](Point at) {
            map[origin + at] = from[at];
            map.set_terrain(origin + at, kinds[from.terrain_at(at)]);
        });
    }
    return {};
}

/// The rooms, things, doors and locks of `from`, numbered on from the map's own.
inline Result<void> copy_lists(TileMap& map, const TileMap& from, Point origin, bool keeps_end_roles) {
    const Index first_room = count_of(map.rooms());
    for (TileRoom room : from.rooms()) {
        room.area = moved(room.area, origin);
        for (Rect& annex : room.annexes) annex = moved(annex, origin);
        if (room.prefab) room.prefab->origin += origin;
        if (!keeps_end_roles && room.role != Role::secret) room.role = Role::normal;
        map.rooms().push_back(std::move(room));
    }
    for (Thing thing : from.things()) {
        thing.position += origin;
        if (thing.room != no_index) thing.room += first_room;
        if (const Index lock = lock_opened_by(thing); lock < from.locks().size()) {
            thing.properties.set("lock", std::int64_t{count_of(map.locks()) + lock});
        }
        WARREN_TRY(map.add_thing(std::move(thing)));
    }
    Vector<Lock> locks{map.locks().begin(), map.locks().end()};
    for (TileDoor door : from.doors()) {
        door.position += origin;
        if (door.lock != no_index) door.lock += count_of(locks);
        map.doors().push_back(door);
    }
    for (const Lock& lock : from.locks()) {
        locks.push_back({.passages = {}, .key = map.numbering().index_of(origin + from.position(lock.key))});
    }
    map.set_locks(std::move(locks));
    return {};
}

/// Its floor, rooms and things, with the walls round them.
inline Footprint footprint_of(const TileMap& map) {
    BitGrid used = room_bits(map);
    for (const Rect part : rects_of(map, [](Tile tile) { return tile != Tile::wall; })) set_bits(used, part);
    for (const Thing& thing : map.things()) set_bits(used, thing.area());
    return walled_footprint(used, {}, map.size());
}

}  // namespace detail

/// Copies `other` into the map with its rooms, doors, terrain, things and locks, and returns where its top left went.
/// Those are numbered on from the map's own. The map keeps its ends, unless it has none on floor: it then takes those
/// of `other`. What it covers is lost as under `carve_room`, and it is joined on in front of its locks.
///
/// An error leaves the map as it was. O(tiles) time.
inline Result<Point> paste(TileMap& map, const TileMap& other, const PasteOptions& options, Seed seed) {
    const Result<TileMap> source = detail::working_copy(other);
    WARREN_TRY(source);
    const detail::Footprint footprint =
        options.whole ? detail::Footprint{other.size(), {Rect::at({}, other.size())}} : detail::footprint_of(*source);

    return detail::lay_over("paste", map, options.connect, seed, [&](detail::Overlay& overlay) -> Result<Point> {
        const Result<detail::Plot> plot = overlay.choose("the other map", {1, footprint}, options.at, detail::any_plot);
        WARREN_TRY(plot);
        const Point origin = plot->origin;
        overlay.claim(footprint, origin);
        overlay.clear();
        overlay.fill_scraps();
        overlay.unhang_doors();
        const bool takes_ends = overlay.adopt_ends(origin + source->start(), origin + source->goal());
        WARREN_TRY(detail::copy_ground(overlay.map(), *source, footprint, origin));
        WARREN_TRY(detail::copy_lists(overlay.map(), *source, origin, takes_ends));
        if (options.connect) WARREN_TRY(overlay.join());
        return origin;
    });
}

}  // namespace warren
