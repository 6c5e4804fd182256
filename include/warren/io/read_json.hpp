// Reads a warren document.
#pragma once

#include <warren/io/detail/json/maze.hpp>
#include <warren/io/detail/json/rooms.hpp>
#include <warren/io/detail/json/tiles.hpp>
#include <warren/io/detail/text/lines.hpp>
#include <warren/io/document.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace warren {
namespace detail {

inline decltype(Metadata::options) options_in(const JsonField& field) {
    decltype(Metadata::options) options;
    if (!field.is_object_within(max_option_values)) return options;
    field.for_each_member([&](std::string_view name, const JsonField& member) {
        const nlohmann::json plain = member.scalar();
        OptionValue& value = options[std::string{name}] = JsonText{member.sorted_json()};
        if (plain.is_boolean()) value = plain.get<bool>();
        if (plain.is_string()) value = plain.get<std::string>();
        if (is_int64(plain)) value = plain.get<std::int64_t>();
    });
    return options;
}

/// One that was written by hand may leave out both its format and its version.
inline bool is_bare_map(const JsonField& root) {
    if (!root.is(JsonField::Type::object) || root["format"] || root["version"]) return false;
    return root["kind"] && (root["tiles"] || root["rooms"] || root["doors"]);
}

inline Result<void> require_known_format(const JsonField& root) {
    if (is_bare_map(root)) return {};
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
    if (kind.text() == "maze") return maze_in(root, metadata);
    if (kind.text() == "rooms") return RoomsReader{root, metadata}.read();
    if (kind.text() == "tiles") return tile_map_in(root, metadata);
    return kind.refuse("is ", kind.shown(), " but must be one of maze, rooms, tiles");
}

inline Result<Document> document_at(const JsonField& root) {
    WARREN_TRY(require_known_format(root));
    Metadata metadata;
    if (root["seed"]) metadata.seed = root["seed"].text();
    if (root["algorithm"]) metadata.algorithm = root["algorithm"].text();
    if (root["options"]) metadata.options = options_in(root["options"]);
    if (root["steps"].is(JsonField::Type::array)) metadata.steps = root["steps"].json();
    Result<AnyMap> map = map_in(root, metadata);
    WARREN_TRY(root.outcome());
    WARREN_TRY(map);
    return Document{std::move(*map), std::move(metadata)};
}

inline Result<Document> document_in(std::string_view text) { return with_root(text, document_at); }

/// Calls `take` with each document, until it returns an error. A new document begins wherever a line that starts with
/// `{` follows one that ends with `}`: inside a document a comma would have to stand between them.
template <CallableWith<Document&&> Take>
Result<void> for_each_document(std::string_view text, const Take& take) {
    Lines lines{text};
    std::optional<TextLine> line = lines.next_filled();
    if (!line) return invalid_file("the file is empty");
    while (line) {
        const TextLine first = *line;
        std::string_view last = first.text;
        while ((line = lines.next_filled()) && !(last.ends_with('}') && unindented(line->text).starts_with('{'))) {
            last = line->text;
        }
        const auto length = static_cast<std::size_t>(last.data() - first.text.data()) + last.size();
        const Result<void> taken = document_in({first.text.data(), length}).and_then(take);
        if (taken) continue;
        return make_error(taken.error().code(), "the document at line ", first.number, ": ", taken.error().message());
    }
    return {};
}

}  // namespace detail

/// Reads one document, in UTF-8 or in UTF-16 with a byte order mark. Its map passes `validate` as `consistent`, so
/// every solver and writer can take it; it need not be connected. Fields that it does not know are kept: see Metadata.
///
/// Limits: 2 GiB, 32 levels of nesting, and those of the map itself. Time and memory follow the length of the text,
/// whatever sizes it declares: beside the text and the map, 2 bytes a door mask or terrain cell, and 8 any other value.
[[nodiscard]] inline Result<Document> read_json(std::string_view bytes) {
    return detail::read_as_text("json", bytes, detail::document_in);
}

/// Reads one or more documents, each of which starts on a line of its own. An error gives that line.
[[nodiscard]] inline Result<std::vector<Document>> read_documents(std::string_view bytes) {
    return detail::read_as_text("json", bytes, [](std::string_view text) -> Result<std::vector<Document>> {
        std::vector<Document> documents;
        WARREN_TRY(detail::for_each_document(text, [&](Document&& document) {
            documents.push_back(std::move(document));
            return Result<void>{};
        }));
        return documents;
    });
}

/// The maps of `read_documents`, all of which must be tile maps. It leaves out their metadata.
[[nodiscard]] inline Result<Vector<TileMap>> read_floors(std::string_view bytes) {
    return detail::read_as_text("json", bytes, [](std::string_view text) -> Result<Vector<TileMap>> {
        Vector<TileMap> floors;
        WARREN_TRY(detail::for_each_document(text, [&](Document&& document) -> Result<void> {
            TileMap* const floor = std::get_if<TileMap>(&document.map);
            if (floor == nullptr) return detail::invalid_file("it is not of the kind tiles");
            floors.push_back(std::move(*floor));
            return {};
        }));
        return floors;
    });
}

}  // namespace warren
