// Changing a tile map's tiles, terrain and things.
#include "level.hpp"
#include "places.hpp"

#include <warren/tiles/edit.hpp>

namespace binding {
namespace {

/// Calls `change` with the level's tile map, and drops what was read from it. An argument may point into that, so it
/// is kept until the end.
template <std::invocable<warren::TileMap&> Change>
bool edit(warren_level* level, const Change& change) {
    return attempt(level, [&]() -> Result<bool> {
        const auto map = tiles_of(*level, "an edit");
        WARREN_TRY(map);
        const std::unique_ptr<View> stale = std::move(level->floors.front().view);
        level->floors.front().json.clear();
        level->shared->json.clear();
        WARREN_TRY(change(**map));
        return true;
    });
}

Result<warren::Index> thing_numbered(const warren::TileMap& map, int32_t thing) {
    if (thing >= 0 && std::cmp_less(thing, map.things().size())) return static_cast<warren::Index>(thing);
    return refusal("there is no thing ", thing, ": the map has ", map.things().size());
}

}  // namespace
}  // namespace binding

using namespace binding;

bool warren_set_tiles(warren_level* level, warren_rect area, int32_t tile) {
    return edit(level, [&](warren::TileMap& map) -> Result<void> {
        if (tile < WARREN_WALL || tile > WARREN_DOOR) return refusal("the tile ", tile, " is no wall, floor or door");
        return warren::set_tiles(map, from_c(area), static_cast<warren::Tile>(tile));
    });
}

bool warren_set_terrain(warren_level* level, warren_rect area, const warren_terrain* kind) {
    return edit(level, [&](warren::TileMap& map) -> Result<void> {
        if (from_c(area).empty()) return {};
        if (!warren::Rect::at({}, map.size()).contains(from_c(area))) {
            return refusal("terrain: ", from_c(area), " is not inside the map of ", map.size());
        }
        Result<warren::TerrainId> id = warren::no_terrain;
        if (kind != nullptr) {
            WARREN_TRY(require_given(kind->name, "the terrain's name"));
            id = map.add_terrain_kind({kind->name, kind->blocks != 0, kind->opaque != 0});
        }
        WARREN_TRY(id);
        warren::for_each_point(from_c(area), [&](warren::Point tile) { map.set_terrain(tile, *id); });
        return {};
    });
}

bool warren_add_thing(warren_level* level, const char* name, warren_rect area, bool solid) {
    return edit(level, [&](warren::TileMap& map) -> Result<warren::Index> {
        WARREN_TRY(require_given(name, "the thing's name"));
        const warren::Point position{area.x, area.y};
        return map.add_thing({name, position, {area.width, area.height}, solid, map.room_at(position)});
    });
}

bool warren_move_thing(warren_level* level, int32_t thing, warren_point to) {
    return edit(level, [&](warren::TileMap& map) {
        return thing_numbered(map, thing).and_then([&](warren::Index id) { return map.move_thing(id, from_c(to)); });
    });
}

bool warren_remove_thing(warren_level* level, int32_t thing) {
    return edit(level, [&](warren::TileMap& map) {
        return thing_numbered(map, thing).and_then([&](warren::Index id) { return Result{map.remove_thing(id)}; });
    });
}
