// The user's own fields of a room map or a maze, once it has become tiles.
#pragma once

#include <warren/io/detail/json/output.hpp>
#include <warren/io/detail/json/own_fields.hpp>
#include <warren/tiles/tile_map.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail::tiled {

/// Puts `own_` before each name that a document of tiles would take for one of warren's.
inline void rename_taken(std::map<std::string, JsonText>& fields, const KnownFields& own) {
    JsonMembers members;
    for (const auto& [name, value] : fields) members[name] = value.text;
    const std::string text = object_text(members);
    JsonTape tape;
    std::optional<Error> fault;
    if (!tape.parse(text)) return;  // The writer says what is wrong with it.
    for (const auto& member : members) {
        if (!own.has(member.first) || is_namesake(JsonField{tape, fault}, own, member.first)) continue;
        auto field = fields.extract(member.first);
        field.key().insert(0, "own_");
        while (fields.contains(field.key())) field.key().insert(0, "own_");
        fields.insert(std::move(field));
    }
}

/// A room's own `name` becomes the tile room's if it is text, and no other field keeps a name that tiles use.
inline void carry_fields(TileMap& tiles, Metadata& metadata) {
    for (Index id = 0; id < tiles.rooms().size(); ++id) {
        const auto fields = metadata.own_fields.find(own_path("rooms[", id, "]"));
        if (fields == metadata.own_fields.end() || !fields->second.contains("name")) continue;
        const std::optional<std::string> name = unquoted(fields->second["name"].text);
        if (!name) continue;
        tiles.rooms()[id].name = std::string_view{*name};
        fields->second.erase("name");
    }
    for (auto& [path, fields] : metadata.own_fields) {
        const std::string holder = holder_of(path);
        for (const KnownFields* own : known::all) {
            if (own->kind == "tiles" && own->holder == holder) rename_taken(fields, *own);
        }
    }
}

}  // namespace warren::detail::tiled
