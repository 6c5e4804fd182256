// Reads a map in the JSON format of the Tiled editor. For its XML, see tmx.hpp.
#pragma once

#include <warren/io/detail/other_goals.hpp>
#include <warren/io/detail/tiled/read_objects.hpp>
#include <warren/io/read_json.hpp>
#include <warren/io/write_json.hpp>
#include <warren/tiles/edit.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace warren {

/// The most tiles in a Tiled map that is read: 8192 x 8192.
inline constexpr std::int32_t max_tiled_tiles = 1 << 26;

namespace detail::tiled {

/// It turns the map into a document and reads that, so that all that a document can hold comes back.
class MapReader {
public:
    MapReader(const JsonField& root, const ReadOptions& options) : root_(root), options_(options), properties_(root) {
        is_warrens_ = !properties_.find("algorithm").empty() && unquoted(properties_.find("options"));
    }

    Result<MapFile> read() {
        WARREN_TRY(read_frame());
        layers_ = layers_in(root_);
        const Result<const Layer*> walls = wall_layer();
        WARREN_TRY(walls);
        WARREN_TRY(read_tiles(**walls));
        ObjectReader objects{frame_, is_warrens_, tiles_, is_plain(**walls)};
        for (const Layer& layer : layers_) {
            if (&layer != *walls) objects.read(layer);
        }
        WARREN_TRY(root_.outcome());
        Result<Document> document = read_document(objects);
        WARREN_TRY(document);
        MapFile file{.document = std::move(*document), .format = MapFormat::tiled};
        auto& map = std::get<TileMap>(file.document.map);
        std::copy(tiles_.cells().begin(), tiles_.cells().end(), map.tiles().begin());
        WARREN_TRY(set_usual_ends(map));
        WARREN_TRY(settle_ends(map, objects.ends(), file));
        WARREN_TRY(mend(map));
        WARREN_TRY(read_terrain(map, file.document.metadata));
        if (is_warrens_) WARREN_TRY(read_strays(map, file.document.metadata));
        add_listed_goals(file);
        return file;
    }

private:
    Result<void> read_frame() {
        const JsonField orientation = root_["orientation"];
        if (orientation.text() != "orthogonal")
            orientation.refuse("is ", orientation.shown(), " but must be orthogonal");
        if (root_["infinite"].flag()) root_["infinite"].refuse("is set; clear it in Tiled's Map Properties");
        frame_ = {root_.size(), {root_["tilewidth"].integer(1, max_cells), root_["tileheight"].integer(1, max_cells)}};
        WARREN_TRY(root_.outcome());
        WARREN_TRY(require_size("the size", frame_.size));
        return require_count("the tile count", frame_.size.area(), 1, max_tiled_tiles);
    }

    /// Whether it is warren's one layer of wall, floor and door.
    [[nodiscard]] bool is_plain(const Layer& layer) const {
        return is_warrens_ && layer.has_tiles() && layer.name() == "tiles";
    }

    [[nodiscard]] Result<const Layer*> wall_layer() const {
        const std::string_view wanted = options_.wall_layer;
        const bool has_exact =
            std::any_of(layers_.begin(), layers_.end(), [&](const Layer& each) { return each.name() == wanted; });
        std::vector<const Layer*> found;
        std::string names;
        for (const Layer& layer : layers_) {
            constexpr std::size_t longest_list = 400;
            if (names.size() < longest_list) names += (names.empty() ? "" : ", ") + cited(layer.name());
            const bool is_named = has_exact ? layer.name() == wanted : same_word(layer.name(), wanted);
            if (wanted.empty() ? is_plain(layer) || PropertyList{layer.field}.find("walls") == "true" : is_named) {
                found.push_back(&layer);
            }
        }
        WARREN_TRY(root_.outcome());
        if (found.size() == 1) return found[0];
        if (layers_.empty()) return invalid_file("the map has no layers");
        if (wanted.empty()) return invalid_file("give wall_layer, to say which layer has the walls: ", names);
        if (found.empty()) return invalid_file("wall_layer is ", cited(wanted), ", but the layers are ", names);
        return invalid_file("wall_layer is ", cited(wanted), ", but ", found.size(), " layers have that name");
    }

    Result<void> read_tiles(const Layer& layer) {
        const auto ids = layer.has_tiles() ? ids_in(layer, frame_) : covered_by(layer, frame_);
        WARREN_TRY(ids);
        const bool has_three_tiles = is_plain(layer);
        if (has_three_tiles && *std::max_element(ids->begin(), ids->end()) > 3) {
            return invalid_file(R"(the layer "tiles" has others than warren's wall, floor and door; put the walls on )",
                                "a layer of their own, and give wall_layer");
        }
        tiles_ = Grid<Tile>{frame_.size};
        std::transform(ids->begin(), ids->end(), tiles_.cells().begin(), [&](std::uint8_t id) {
            if (has_three_tiles) return static_cast<Tile>(larger(id - 1, 0));
            return id == 0 ? Tile::floor : Tile::wall;
        });
        if (std::count(tiles_.cells().begin(), tiles_.cells().end(), Tile::floor) > 0) return {};
        return invalid_file("the layer ", cited(layer.name()), " leaves no floor; wall_layer must name one that is ",
                            "empty wherever there is no wall");
    }

    /// Its tiles are all floor but for the listed doors. The real ones come afterwards, as an edit that `mend` takes.
    Result<Document> read_document(ObjectReader& objects) {
        JsonMembers document;
        if (is_warrens_) {
            document = properties_.rest();
            std::erase_if(document, [](const auto& member) { return is_stray("", member.first); });
            JsonTape options;
            WARREN_TRY(options.parse(*unquoted(properties_.find("options"))));
            document["options"] = options.json_of(0);
        }
        document.erase("locks");
        document["format"] = dumped("warren");
        document["version"] = std::to_string(document_version);
        document["kind"] = dumped("tiles");
        document["width"] = std::to_string(frame_.size.width);
        document["height"] = std::to_string(frame_.size.height);
        std::string rows;
        std::optional<Point> floor;
        for_each_point(frame_.size, [&](Point at) {
            if (at.x == 0) rows += ",\"";
            rows += objects.is_listed(at) ? '+' : '.';
            if (at.x + 1 == frame_.size.width) rows += '"';
            if (!floor && !objects.is_listed(at)) floor = at;
        });
        if (!floor) return invalid_file("there is no floor");
        document["tiles"] = array_of(std::move(rows));
        document["start"] = document["goal"] = fmt::format("[{},{}]", floor->x, floor->y);
        objects.add_lists_to(document);
        return document_in(object_text(document));
    }

    /// Writing the map leaves out those whose objects were edited away, and fails if it now uses the name of one.
    Result<void> read_strays(const TileMap& map, Metadata& metadata) const {
        bool has_any = false;
        for (const auto& [name, value] : properties_.rest()) {
            const std::size_t colon = name.find(':', field_prefix.size());
            if (!name.starts_with(field_prefix) || colon == std::string::npos) continue;
            const std::string path = name.substr(0, colon).substr(field_prefix.size());
            metadata.own_fields[path][name.substr(colon + 1)].text = value;
            has_any = true;
        }
        if (!has_any) return {};
        std::ostringstream json;
        const Result<void> written = write_json(json, map, metadata);
        if (!written) return invalid_file(written.error().message());
        const Result<Document> kept = document_in(json.str());
        WARREN_TRY(kept);
        metadata = kept->metadata;
        return {};
    }

    /// Each kind is a layer of tiles with the property `terrain`.
    Result<void> read_terrain(TileMap& map, Metadata& metadata) const {
        for (const Layer& layer : layers_) {
            PropertyList properties{layer.field};
            const std::optional<std::string> name = unquoted(properties.take("terrain"));
            if (!layer.has_tiles() || !name) continue;
            const Result<TerrainId> kind = map.add_terrain_kind(
                {String{*name}, properties.take("blocks") == "true", properties.take("opaque") == "true"});
            if (!kind) return layer.field.refuse("has a terrain that is unnamed, one too many, or unlike its namesake");
            for (const auto& [field, value] : properties.rest()) {
                if (known::terrain_kind.has(field)) continue;
                metadata.own_fields[own_path("terrain.kinds[", Index{*kind}, "]")][field].text = value;
            }
            const Result<std::vector<std::uint8_t>> ids = ids_in(layer, frame_);
            WARREN_TRY(ids);
            for (Index tile = 0; tile < ids->size(); ++tile) {
                if ((*ids)[tile] != 0) map.set_terrain(map.position(tile), *kind);
            }
        }
        // Terrain that blocks may part a lock's two sides.
        return map.has_obstacles() && !map.locks().empty() ? link_doors(map) : root_.outcome();
    }

    JsonField root_;
    const ReadOptions& options_;
    PropertyList properties_;
    bool is_warrens_;
    Frame frame_;
    std::vector<Layer> layers_;
    Grid<Tile> tiles_;
};

inline Result<MapFile> map_in(std::string_view json, const ReadOptions& options) {
    return with_root(json, [&](const JsonField& root) { return MapReader{root, options}.read(); });
}

}  // namespace detail::tiled

/// Reads a finite, orthogonal `.tmj` as a TileMap. One that `write_tiled` made comes back whole, edited or not. In any
/// other, `options.wall_layer` names the walls; objects named `start` and `goal` are the ends, and the rest are things.
/// It opens no tileset. Up to `max_tiled_tiles` tiles and the limits of `read_json`, in O(tiles) time for each layer of
/// walls or terrain.
[[nodiscard]] inline Result<MapFile> read_tiled(std::string_view bytes, const ReadOptions& options = {}) {
    return detail::read_as_text("Tiled map", bytes,
                                [&](std::string_view text) { return detail::tiled::map_in(text, options); });
}

}  // namespace warren
