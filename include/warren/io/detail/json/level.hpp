// Reads a tile map's terrain and things.
#pragma once

#include <warren/io/detail/json/own_fields.hpp>
#include <warren/tiles/tile_map.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail {

inline void read_terrain_kinds(const JsonField& kinds, TileMap& map, Metadata& metadata) {
    if (kinds.length() == 0) kinds.refuse(R"(must begin with {"name": "none"})");
    kinds.for_each([&](const JsonField& field, Index number) {
        const Terrain kind{String{field["name"].text()}, field["blocks"].flag(), field["opaque"].flag()};
        keep_own_fields(field, known::terrain_kind, metadata, "terrain.kinds[", number, "]");
        if (number == no_terrain) {
            if (kind != map.terrain_kinds()[no_terrain]) field.refuse(R"(must be {"name": "none"})");
        } else if (const std::optional<TerrainId> twin = map.find_terrain(kind.name)) {
            field.refuse("has the name of kind ", Index{*twin}, ", ", cited(kind.name));
        } else if (const Result<TerrainId> added = map.add_terrain_kind(kind); !added) {
            field.refuse("cannot be added: ", added.error().message());
        }
    });
}

inline Result<void> read_terrain(const JsonField& terrain, TileMap& map, Metadata& metadata) {
    if (!terrain) return {};
    keep_own_fields(terrain, known::terrain, metadata, "terrain");
    read_terrain_kinds(terrain["kinds"], map, metadata);
    const JsonField field = terrain["cells"];
    const auto& cells = terrain.terrain_cells();
    if (field.length() != 0) return invalid_file("terrain.cells[", cells.size(), "] is not the number of a kind");
    if (cells.size() != node_count(map)) {
        field.refuse("has ", cells.size(), " numbers, but the map has ", node_count(map), " tiles");
    }
    WARREN_TRY(terrain.outcome());
    Index tile = 0;
    for (const std::uint16_t kind : cells) {
        if (kind >= map.terrain_kinds().size()) {
            return invalid_file("terrain.cells[", tile, "] is ", kind, ", but the number of kinds is ",
                                map.terrain_kinds().size());
        }
        if (kind != no_terrain) map.set_terrain(map.position(tile), static_cast<TerrainId>(kind));
        ++tile;
    }
    return {};
}

/// Nothing for a value that no property can hold.
inline std::optional<PropertyValue> as_property(const nlohmann::json& value) {
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_string()) return String{std::string_view{value.get_ref<const std::string&>()}};
    if (value.is_number_float()) return value.get<double>();
    if (is_int64(value)) return value.get<std::int64_t>();
    return std::nullopt;
}

/// Plain values in `properties` become the thing's. All else that is the user's goes to its `own_fields`.
inline void read_own_parts(const JsonField& field, Thing& thing) {
    JsonMembers rest;
    field.for_each_member([&](std::string_view name, const JsonField& value) {
        if (name != "properties" && !known::thing.has(name)) rest[std::string{name}] = value.sorted_json();
    });
    const JsonField listed = field["properties"];
    if (listed && !listed.is(JsonField::Type::object)) listed.refuse("is ", listed.shown(), " but must be an object");
    // In the order of their names, so that each property goes on the end of the list.
    std::map<std::string_view, JsonField> sorted;
    listed.for_each_member(
        [&](std::string_view name, const JsonField& value) { sorted.insert_or_assign(name, value); });
    JsonMembers others;
    for (const auto& [name, value] : sorted) {
        if (std::optional<PropertyValue> plain = as_property(value.scalar(false))) {
            thing.properties.set(name, std::move(*plain));
        } else {
            others[std::string{name}] = value.sorted_json();
        }
    }
    if (!others.empty()) rest["properties"] = object_text(others);
    if (!rest.empty()) thing.own_fields = std::string_view{object_text(rest)};
}

inline void read_things(const JsonField& things, TileMap& map) {
    things.for_each([&](const JsonField& field, Index /*number*/) {
        Thing thing{.name = String{field["name"].text()}, .position = field.position(), .solid = field["solid"].flag()};
        if (field["width"]) thing.size.width = field["width"].integer(1, max_cells);
        if (field["height"]) thing.size.height = field["height"].integer(1, max_cells);
        if (field["room"]) thing.room = field["room"].index(count_of(map.rooms()), "rooms");
        read_own_parts(field, thing);
        const Result<Index> added = map.add_thing(std::move(thing));
        if (!added) field.refuse("cannot be added: ", added.error().message());
    });
}

}  // namespace warren::detail
