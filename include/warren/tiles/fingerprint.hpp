// A tile map's hash.
#pragma once

#include <warren/core/fingerprint.hpp>
#include <warren/tiles/tile_map.hpp>

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <variant>

namespace warren {
namespace detail {

inline void add_text_to(Fingerprint& hash, std::string_view text) {
    hash.add(std::span<const char>{text.data(), text.size()});
}

inline void add_property_to(Fingerprint& hash, const Property& property) {
    add_text_to(hash, property.name);
    hash.add(property.value.index());
    if (const auto* flag = std::get_if<bool>(&property.value)) hash.add(*flag);
    if (const auto* whole = std::get_if<std::int64_t>(&property.value)) hash.add(*whole);
    if (const auto* text = std::get_if<String>(&property.value)) add_text_to(hash, *text);
    if (const auto* number = std::get_if<double>(&property.value)) {
        std::uint64_t bits = 0;
        if (*number != 0) std::memcpy(&bits, number, sizeof(bits));  // Both zeros are equal.
        hash.add(bits);
    }
}

/// A letter of a prefab, with nothing added to it.
inline bool is_bare_marker(const TileMap& map, const Thing& thing) {
    return thing.name.size() == 1 && thing.size == Size{1, 1} && !thing.solid && thing.properties.empty() &&
           thing.room < map.rooms().size() && map.rooms()[thing.room].prefab;
}

/// Each part is added, after its tag, only where a map uses it.
inline void add_optional_parts_to(Fingerprint& hash, const TileMap& map) {
    enum class Tag : std::uint8_t { wide_door, named_room, terrain, thing };
    for (const TileDoor& door : map.doors()) {
        if (door.width == 1) continue;
        hash.add(Tag::wide_door);
        hash.add(door.area());
    }
    for (const TileRoom& room : map.rooms()) {
        if (room.name.empty() && room.role_name.empty()) continue;
        hash.add(Tag::named_room);
        hash.add(room.area);
        add_text_to(hash, room.name);
        add_text_to(hash, room.role_name);
    }
    if (map.has_terrain()) {
        hash.add(Tag::terrain);
        hash.add(map.terrain_cells());
        for (const Terrain& kind : map.terrain_kinds()) {
            add_text_to(hash, kind.name);
            hash.add(kind.blocks);
            hash.add(kind.opaque);
        }
    }
    for (const Thing& thing : map.things()) {
        if (is_bare_marker(map, thing)) continue;
        hash.add(Tag::thing);
        add_text_to(hash, thing.name);
        hash.add(thing.area());
        hash.add(thing.solid);
        hash.add(thing.room);
        hash.add(thing.properties.size());
        for (const Property& property : thing.properties) add_property_to(hash, property);
    }
}

}  // namespace detail

/// Of the size, tiles, rooms, doors, start, goal, locks, terrain and things, but not of how the map was made: which
/// prefabs, and their bare one-letter markers. It is the same on every platform and in every release.
[[nodiscard]] inline std::uint64_t fingerprint(const TileMap& map) {
    Fingerprint hash;
    hash.add(map.size().width);
    hash.add(map.tiles());
    hash.add(map.start());
    hash.add(map.goal());
    hash.add(map.rooms().size());
    for (const TileRoom& room : map.rooms()) {
        hash.add(room.area);
        hash.add(room.role);
        hash.add(room.annexes.size());
        for (const Rect annex : room.annexes) hash.add(annex);
    }
    hash.add(map.doors().size());
    for (const TileDoor& door : map.doors()) {
        hash.add(door.position);
        hash.add(door.facing);
        hash.add(door.secret);
    }
    detail::add_locks_to(hash, map.locks());
    detail::add_optional_parts_to(hash, map);
    return hash.value();
}

}  // namespace warren
