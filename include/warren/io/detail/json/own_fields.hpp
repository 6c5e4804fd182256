// Which fields of a document are warren's. All others are the user's, and are kept.
#pragma once

#include <warren/io/detail/json/field.hpp>
#include <warren/io/metadata.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace warren::detail {

/// The fields that warren gives a meaning in one sort of object.
struct KnownFields {
    /// The kind of document, or empty for all.
    std::string_view kind;
    /// The object's path, without its brackets.
    std::string_view holder;
    std::array<std::string_view, 15> names;

    [[nodiscard]] bool has(std::string_view field) const {
        constexpr std::array<std::string_view, 7> heading{"format",    "version", "kind", "seed",
                                                          "algorithm", "options", "steps"};
        if (holder.empty() && std::find(heading.begin(), heading.end(), field) != heading.end()) return true;
        return !field.empty() && std::find(names.begin(), names.end(), field) != names.end();
    }
};

namespace known {
// clang-format off
inline constexpr KnownFields lock{"", "locks", {"lock", "from", "to"}};
inline constexpr KnownFields maze{"maze", "", {"cells", "width", "height", "rings", "layers", "wrap", "mask",
                                               "maze_per_piece", "crossings", "doors", "start", "goal", "keys", "locks"}};
inline constexpr KnownFields maze_key{"maze", "keys", {"lock", "cell"}};
inline constexpr KnownFields rooms{"rooms", "", {"start", "boss", "rooms", "doors", "keys", "locks"}};
inline constexpr KnownFields room{"rooms", "rooms", {"id", "x", "y", "doors", "distance", "role", "base_role", "annexes"}};
inline constexpr KnownFields room_annex{"rooms", "rooms.annexes", {"x", "y", "doors"}};
inline constexpr KnownFields room_door{"rooms", "doors", {"x", "y", "facing", "from", "to", "lock", "secret"}};
inline constexpr KnownFields room_key{"rooms", "keys", {"lock", "room"}};
inline constexpr KnownFields tiles{"tiles", "", {"width", "height", "tiles", "start", "goal", "rooms", "doors", "keys",
                                                 "locks", "terrain", "things"}};
inline constexpr KnownFields tile_room{"tiles", "rooms", {"id", "x", "y", "width", "height", "role", "base_role", "shaped",
                                                          "annexes", "name", "role_name", "prefab", "origin", "turns",
                                                          "mirrored"}};
inline constexpr KnownFields tile_annex{"tiles", "rooms.annexes", {"x", "y", "width", "height"}};
inline constexpr KnownFields tile_door{"tiles", "doors", {"x", "y", "facing", "from", "to", "lock", "secret", "width"}};
inline constexpr KnownFields tile_key{"tiles", "keys", {"lock", "x", "y"}};
inline constexpr KnownFields terrain{"tiles", "terrain", {"kinds", "cells"}};
inline constexpr KnownFields terrain_kind{"tiles", "terrain.kinds", {"name", "blocks", "opaque"}};
inline constexpr KnownFields thing{"tiles", "things", {"name", "x", "y", "width", "height", "solid", "room"}};
// clang-format on

inline constexpr std::array all{&lock,       &maze,      &maze_key, &rooms,   &room,
                                &room_annex, &room_door, &room_key, &tiles,   &tile_room,
                                &tile_annex, &tile_door, &tile_key, &terrain, &terrain_kind};
}  // namespace known

/// Release 1.0.0 skipped some names that now have a meaning, so games may have stored values of their own under them.
/// Whether this member of the object is such a one: it has one of those names, but not the shape that warren gives it.
inline bool is_namesake(const JsonField& object, const KnownFields& fields, std::string_view name) {
    using Type = JsonField::Type;
    if (!object.is(Type::object)) return false;
    const auto has = [](const JsonField& holder, std::string_view member, Type type) {
        return holder.is(Type::object) && holder[member].is(type);
    };
    if (fields.holder.empty() && name == "steps") return !has(object, name, Type::array);
    if (&fields == &known::tiles && name == "terrain") return !has(object[name], "kinds", Type::array);
    if (&fields == &known::tiles && name == "things") {
        if (!has(object, name, Type::array)) return true;
        bool has_a_thing = object[name].length() == 0;
        object[name].for_each([&](const JsonField& thing, Index /*number*/) {
            has_a_thing = has_a_thing || (has(thing, "name", Type::string) && thing["x"]);
        });
        return !has_a_thing;
    }
    if (&fields == &known::tile_door) return name == "width" && !has(object, name, Type::integer);
    if (&fields != &known::tile_room) return false;
    if (name == "name" || name == "role_name") return !has(object, name, Type::string);
    const bool is_of_prefab = name == "prefab" || name == "origin" || name == "turns" || name == "mirrored";
    return is_of_prefab && !(has(object, "prefab", Type::string) && has(object, "origin", Type::array));
}

/// The member of that name, unless it is the user's namesake.
inline JsonField warrens(const JsonField& object, const KnownFields& fields, std::string_view name) {
    return is_namesake(object, fields, name) ? object.lacking(name) : object[name];
}

/// A key of `Metadata::own_fields`: the parts, joined.
template <Describable... Parts>
std::string own_path(const Parts&... parts) {
    using warren::append_text;  // Any overload in this namespace would hide those.
    String path;
    (append_text(path, parts), ...);
    return std::string{std::string_view{path}};
}

/// The path without its brackets and what is in them.
inline std::string holder_of(std::string_view path) {
    std::string holder;
    bool is_in_brackets = false;
    for (const char letter : path) {
        is_in_brackets = is_in_brackets || letter == '[';
        if (!is_in_brackets) holder += letter;
        is_in_brackets = is_in_brackets && letter != ']';
    }
    return holder;
}

/// The path of a door in a room map. It goes by the cell to its north or west, whichever room lists it.
struct RoomDoorPath {
    Point cell;
    Direction side;

    friend void append_text(String& text, RoomDoorPath door) {
        if (door.side == Direction::north || door.side == Direction::west) {
            door = {door.cell + door.side, opposite(door.side)};
        }
        text += std::string_view{own_path("doors[", door.cell, ",", door.side, "]")};
    }
};

/// Copies the members that are not `fields` to the metadata, under that path.
template <Describable... Parts>
void keep_own_fields(const JsonField& object, const KnownFields& fields, Metadata& metadata, const Parts&... path) {
    object.for_each_member([&](std::string_view name, const JsonField& value) {
        if (fields.has(name) && !is_namesake(object, fields, name)) return;
        metadata.own_fields[own_path(path...)][std::string{name}].text = value.json();
    });
}

}  // namespace warren::detail
