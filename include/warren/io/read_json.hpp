// Reads a warren document.
#pragma once

#include <warren/io/detail/json/maze.hpp>
#include <warren/io/detail/json/rooms.hpp>
#include <warren/io/detail/json/tiles.hpp>
#include <warren/io/detail/text/lines.hpp>
#include <warren/io/document.hpp>

#include <optional>
#include <string_view>
#include <utility>

namespace warren {
namespace detail {

inline constexpr Index max_option_values = 1 << 20;

inline decltype(Metadata::options) options_in(const JsonField& field) {
    decltype(Metadata::options) options;
    const nlohmann::json tree = field.tree(max_option_values);
    for (auto entry = tree.begin(); entry != tree.end(); ++entry) {
        OptionValue& value = options[entry.key()] = JsonText{entry->dump()};
        if (entry->is_boolean()) value = entry->get<bool>();
        if (entry->is_string()) value = entry->get<std::string>();
        const bool is_huge = entry->is_number_unsigned() && !std::in_range<std::int64_t>(entry->get<std::uint64_t>());
        if (entry->is_number_integer() && !is_huge) value = entry->get<std::int64_t>();
    }
    return options;
}

inline Result<void> require_known_format(const JsonField& root) {
    if (!root.is(JsonField::Type::object) || !root["format"].is(JsonField::Type::string) ||
        root["format"].text() != "warren") {
        return invalid_file(R"(this is not a warren document: it lacks "format": "warren")");
    }
    const auto version = root["version"].integer<std::int64_t>(1, INT32_MAX);
    if (version <= document_version) return root.outcome();
    return invalid_file("the document has version ", version, ", which is newer than this release's version ",
                        document_version);
}

inline Result<AnyMap> map_in(const JsonField& root, Metadata& metadata) {
    const JsonField kind = root["kind"];
    if (kind.text() == "maze") return maze_in(root);
    if (kind.text() == "rooms") return RoomsReader{root}.read(metadata);
    if (kind.text() == "tiles") return tile_map_in(root, metadata);
    return kind.refuse("is ", kind.shown(), " but must be one of maze, rooms, tiles");
}

}  // namespace detail

/// Reads one document, in UTF-8 or in UTF-16 with a byte order mark. Its map passes `validate` as `consistent`, so
/// every solver and writer can take it; it need not be connected. Fields that it does not know are skipped.
///
/// Limits: 2 GiB, 32 levels of nesting, and those of the map itself. Time and memory follow the length of the text,
/// whatever sizes it declares: beside the text and the map, 2 bytes a door mask and 8 for any other value.
[[nodiscard]] inline Result<Document> read_json(std::string_view bytes) {
    return detail::read_as_text("json", bytes, [](std::string_view text) -> Result<Document> {
        detail::JsonTape tape;
        WARREN_TRY(tape.parse(text));
        std::optional<Error> fault;
        const detail::JsonField root{tape, fault};
        WARREN_TRY(detail::require_known_format(root));
        Metadata metadata;
        if (root["seed"]) metadata.seed = root["seed"].text();
        if (root["algorithm"]) metadata.algorithm = root["algorithm"].text();
        if (root["options"]) metadata.options = detail::options_in(root["options"]);
        Result<AnyMap> map = detail::map_in(root, metadata);
        WARREN_TRY(root.outcome());
        WARREN_TRY(map);
        return Document{std::move(*map), std::move(metadata)};
    });
}

}  // namespace warren
