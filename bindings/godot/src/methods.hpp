// The methods of the class WarrenHandle: warren.h with Godot's values. warren_level.gd gives them types and help.
#pragma once

#include "variant.hpp"

#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace godot {

struct Handle {
    std::unique_ptr<warren_level, decltype(&warren_free)> owned{nullptr, warren_free};
    /// Their texts by name, gathered for `make`.
    std::map<std::string, std::string> files;
    /// Gathered for the next call of `distances`.
    std::vector<warren_point> sources;

    operator warren_level*() const { return owned.get(); }

    /// An empty one where the level has failed.
    [[nodiscard]] warren_map map() const {
        const warren_map* view = warren_view(*this);
        return view != nullptr ? *view : warren_map{};
    }
    [[nodiscard]] std::int64_t area(std::int32_t extra = 0) const {
        const warren_rect bounds = map().bounds;
        return std::int64_t{bounds.width + extra} * (bounds.height + extra);
    }
};

/// A new WarrenHandle, which owns the level.
void* new_object(warren_level* level);

namespace methods {

using std::int32_t;
using Text = std::string;

inline const char* or_null(const Text& text) { return text.empty() ? nullptr : text.c_str(); }

inline Variant points(const warren_point* first, int32_t count) {
    return Variant::array(first, count, [](warren_point point) { return point; });
}

inline Variant value_of(const warren_property& property) {
    switch (property.type) {
        case WARREN_FLAG: return property.number != 0;
        case WARREN_INTEGER: return std::int64_t{std::strtoll(property.text, nullptr, 10)};
        case WARREN_NUMBER: return property.number;
        default: return property.text;
    }
}

inline Variant add_file(Handle& level, const Text& name, const Text& text) {
    level.files[name] = text;
    return {};
}

/// Gives the name of the file that it lacks, if that is why it failed.
inline Variant make(Handle& level, const Text& recipe, const Text& seed) {
    std::vector<warren_file> files;
    files.reserve(level.files.size());
    for (const auto& [name, text] : level.files) files.push_back({name.c_str(), text.data(), text.size()});
    level.owned.reset(
        warren_make_with(recipe.c_str(), or_null(seed), files.data(), static_cast<int32_t>(files.size())));
    return warren_missing_file(level);
}

inline Variant read_json(Handle& level, const Text& json) {
    level.owned.reset(warren_load(json.data(), json.size()));
    return {};
}

inline Variant floors(Handle& level) {
    std::vector<void*> objects(static_cast<std::size_t>(warren_floor_count(level)));
    int32_t count = 0;
    for (void*& object : objects) object = new_object(warren_floor(level, count++));
    return Variant::array(objects.data(), count, [](void* object) { return Variant{Type::object, &object}; });
}

inline Variant version(Handle& /*level*/) { return warren_version(); }
inline Variant error(Handle& level) { return warren_error(level); }
inline Variant json(Handle& level) { return warren_json(level); }
inline Variant fingerprint(Handle& level) { return static_cast<std::int64_t>(warren_fingerprint(level)); }
inline Variant kind(Handle& level) { return level.map().kind; }
inline Variant bounds(Handle& level) { return level.map().bounds; }
inline Variant layers(Handle& level) { return level.map().layers; }
inline Variant start(Handle& level) { return level.map().start; }
inline Variant goal(Handle& level) { return level.map().goal; }
inline Variant tiles(Handle& level) { return Variant::packed(level.map().tiles, level.area()); }
inline Variant terrain(Handle& level) { return Variant::packed(level.map().terrain, level.area()); }
inline Variant masks(Handle& level) { return Variant::packed(level.map().masks, level.area()); }
inline Variant keys(Handle& level) { return points(level.map().keys, level.map().key_count); }

inline Variant terrain_kinds(Handle& level) {
    const auto names = Variant::keys("name", "blocks", "opaque");
    return Variant::array(level.map().terrain_kinds, level.map().terrain_kind_count, [&](const warren_terrain& it) {
        return Variant::dictionary(names, it.name, it.blocks != 0, it.opaque != 0);
    });
}

inline Variant rooms(Handle& level) {
    const auto part_names = Variant::keys("area", "mask");
    const auto part = [&](const warren_part& it) { return Variant::dictionary(part_names, it.area, it.mask); };
    const auto names = Variant::keys("bounds", "parts", "mask", "distance", "role", "name", "prefab");
    return Variant::array(level.map().rooms, level.map().room_count, [&](const warren_room& it) {
        return Variant::dictionary(names, it.bounds, Variant::array(it.parts, it.part_count, part), it.mask,
                                   it.distance, it.role, it.name, it.prefab);
    });
}

inline Variant room_parts(Handle& level) {
    const warren_map map = level.map();
    std::vector<int32_t> numbers;
    for (int32_t room = 0; room < map.room_count; ++room) {
        for (int32_t part = 0; part < map.rooms[room].part_count; ++part) {
            const auto& [area, mask] = map.rooms[room].parts[part];
            numbers.insert(numbers.end(), {room, area.x, area.y, area.width, area.height, mask});
        }
    }
    return Variant::packed(numbers.data(), std::ssize(numbers));
}

inline Variant doors(Handle& level) {
    const auto names = Variant::keys("area", "facing", "from", "to", "lock", "secret");
    return Variant::array(level.map().doors, level.map().door_count, [&](const warren_door& it) {
        return Variant::dictionary(names, it.area, it.facing, it.from, it.to, it.lock, it.secret != 0);
    });
}

inline Variant locks(Handle& level) {
    const auto names = Variant::keys("from", "to", "lock");
    return Variant::array(level.map().locks, level.map().lock_count,
                          [&](const warren_lock& it) { return Variant::dictionary(names, it.from, it.to, it.lock); });
}

inline Variant things(Handle& level) {
    const auto names = Variant::keys("name", "area", "solid", "room", "properties");
    return Variant::array(level.map().things, level.map().thing_count, [&](const warren_thing& it) {
        Variant properties = Variant::empty(Type::dictionary);
        for (int32_t i = 0; i < it.property_count; ++i)
            properties.set(it.properties[i].name, value_of(it.properties[i]));
        return Variant::dictionary(names, it.name, it.area, it.solid != 0, it.room, properties);
    });
}

inline Variant route(Handle& level, warren_point from, warren_point to, int32_t moves) {
    int32_t count = 0;
    const warren_point* first = warren_route(level, from, to, moves, &count);
    return points(first, count);
}

inline Variant add_source(Handle& level, warren_point source) {
    level.sources.push_back(source);
    return {};
}

inline Variant distances(Handle& level, int32_t moves) {
    const std::int64_t count = level.map().kind == WARREN_ROOMS ? level.map().room_count : level.area();
    const std::vector<warren_point> sources = std::exchange(level.sources, {});
    return Variant::packed(warren_distances(level, sources.data(), static_cast<int32_t>(sources.size()), moves), count);
}

inline Variant field_of_view(Handle& level, warren_point eye, int32_t radius) {
    int32_t count = 0;
    const warren_point* first = warren_field_of_view(level, eye, radius, &count);
    return points(first, count);
}

inline Variant autotile(Handle& level, int32_t kind, const Text& terrain_name) {
    const std::int64_t count = level.area(kind == WARREN_CORNERS ? 1 : 0);
    return Variant::packed(warren_autotile(level, kind, or_null(terrain_name)), count);
}

inline Variant picture(Handle& level, const Text& format, const Text& options) {
    std::size_t size = 0;
    const char* bytes = warren_picture(level, format.c_str(), options.c_str(), &size);
    return Variant::packed(bytes, static_cast<std::int64_t>(size));
}

inline Variant picture_image(Handle& level, const Text& format, const Text& options) {
    const warren_file* image = warren_picture_image(level, format.c_str(), options.c_str());
    if (image == nullptr) return Variant::empty(Type::dictionary);
    return Variant::dictionary(Variant::keys("name", "bytes"), image->name,
                               Variant::packed(image->bytes, static_cast<std::int64_t>(image->size)));
}

inline Variant set_terrain(Handle& level, warren_rect area, const Text& name, bool blocks, bool opaque) {
    const warren_terrain given{name.c_str(), blocks, opaque};
    return warren_set_terrain(level, area, name.empty() ? nullptr : &given);
}

inline Variant add_thing(Handle& level, const Text& name, warren_rect area, bool solid) {
    return warren_add_thing(level, name.c_str(), area, solid);
}

}  // namespace methods
}  // namespace godot
