// Writes a map for the Tiled editor, and for engines that import its JSON format. For its XML, see write_tmx.hpp.
#pragma once

#include <warren/io/detail/as_tiles.hpp>
#include <warren/io/detail/tiled/carried_fields.hpp>
#include <warren/io/detail/tiled/put_tiles.hpp>
#include <warren/io/write_json.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace warren {

struct TiledOptions {
    /// The file that you save warren's tileset image as, relative to the map's.
    std::string tileset = "tileset.png";
    /// Pixels along a tile's side, 1 to 1024. With `art`, its own count.
    std::int32_t scale = 16;
    /// Draws the map with the sheet of `blob_sheet_png`, in place of three plain squares.
    bool autotile = false;
    /// Draws it with your own tileset, from `read_tileset`.
    std::optional<Tileset> art = {};
};

/// The plain tileset of `write_tiled`: a square each for wall, floor and door, in a row.
[[nodiscard]] inline Result<std::string> tileset_png(std::int32_t scale) {
    namespace colours = detail::picture::colours;
    WARREN_TRY(detail::require_range("tiled: scale", scale, 1, 1024));
    Image image{Size{3 * scale, scale}};
    for (std::int32_t left = 0; const Colour colour : {colours::rock, colours::room, colours::door}) {
        image.fill({std::exchange(left, left + scale), 0, scale, scale}, colour);
    }
    return encode_png(image);
}

namespace detail::tiled {

inline Result<void> require_sound(const Tileset& art) {
    WARREN_TRY(require_range("tiled: the tileset's count", art.count, 1, max_tileset_tiles));
    bool is_sound = !art.image || (art.scale > 0 && art.image->width >= art.scale);
    const auto test = [&](const auto& tiles) {
        for (const std::int32_t tile : tiles) is_sound &= tile >= 0 && tile < art.count;
    };
    const auto test_all = [&](const Autotiles& pictures) {
        test(pictures.tiles);
        if (pictures.corners) test(*pictures.corners);
    };
    test_all(art.walls);
    std::for_each(art.terrain.begin(), art.terrain.end(), test_all);
    if (art.floor) test(std::array{*art.floor});
    if (art.doors) test(*art.doors);
    if (is_sound && !art.file.empty() && is_utf8(art.file)) return {};
    return make_error(ErrorCode::invalid_argument,
                      "tiled: the tileset needs a file name in UTF-8, and tiles that it has");
}

class MapWriter {
public:
    MapWriter(Output& out, const TileMap& map, const Metadata& metadata, const TiledOptions& options)
        : out_(out),
          map_(map),
          metadata_(metadata),
          options_(options),
          side_(options.art ? options.art->scale : options.scale) {
        if (options.autotile || options.art) art_.emplace(map, options.art);
    }

    /// Empty where the user's tileset has all that the map needs.
    [[nodiscard]] Result<std::string> image() const {
        WARREN_TRY(require_range("tiled: scale", side_, 1, 1024));
        if (!art_) return tileset_png(side_);
        return art_->palette().uses_sheet() ? blob_sheet_png(side_, map_.terrain_kinds()) : std::string{};
    }

    void write(const JsonField& document) {
        out_.print(
            R"({{"type":"map","version":"1.8","tiledversion":"1.8.2","orientation":"orthogonal",)"
            R"("renderorder":"right-down","infinite":false,"width":{0},"height":{1},"tilewidth":{2},"tileheight":{2})",
            map_.size().width, map_.size().height, side_);
        put_properties(document);
        put_tilesets();
        LayerList layers{out_};
        TileWriter tiles{layers, map_, document, side_};
        if (art_) tiles.write_art(*art_);
        if (!art_) tiles.write_plain();
        const Index next_object = ObjectWriter{layers, map_, document, side_}.write();
        const Index next_layer = layers.close();
        out_.print(",\"nextlayerid\":{},\"nextobjectid\":{}}}\n", next_layer, next_object);
    }

private:
    void put_properties(const JsonField& document) {
        JsonArray list{out_, R"(,"properties":)"};
        document.for_each_member([&](std::string_view name, const JsonField& value) {
            if (name == "options") return put_property(list, name, "string", json_string(value.json()));
            const bool is_own = !known::tiles.has(name) && !is_stray("", name);
            if (is_own || is_one_of(name, {"seed", "algorithm", "steps"})) put_property(list, name, value);
        });
        for (const auto& [path, fields] : metadata_.own_fields) {
            for (const auto& [name, value] : fields) {
                if (is_stray(path, name)) put_stray(list, fmt::format("{}{}:{}", field_prefix, path, name), value);
            }
        }
        list.close();
    }

    /// The document holds the value, so it is JSON.
    static void put_stray(JsonArray& list, std::string_view name, const JsonText& value) {
        with_root(value.text, [&](const JsonField& field) {
            put_property(list, name, field);
            return field.outcome();
        }).value();
    }

    /// Up to its tiles.
    void begin_tileset(JsonArray& list, std::int32_t first, std::string_view name, std::string_view file,
                       Size image) const {
        list.next().print(
            R"({{"firstgid":{0},"name":"{1}","image":{2},"imagewidth":{3},"imageheight":{4},"tilewidth":{5},)"
            R"("tileheight":{5},"tilecount":{6},"columns":{7},"margin":0,"spacing":0)",
            first, name, json_string(file), image.width, image.height, side_,
            image.width / side_ * (image.height / side_), image.width / side_);
    }

    /// With its walls as a terrain set, so that Tiled's brush can edit them.
    void put_sheet(JsonArray& list, std::int32_t first, std::string_view name, std::string_view file, Size image) {
        begin_tileset(list, first, name, file, image);
        JsonArray tiles{out_, R"(,"wangsets":[{"name":"walls","type":"mixed","tile":-1,)"
                              R"("colors":[{"name":"wall","color":"#4b586c","tile":-1,"probability":1}],"wangtiles":)"};
        for (std::uint8_t tile = 1; tile < blob_tile_count; ++tile) {
            JsonArray colours{tiles.next(), fmt::format(R"({{"tileid":{},"wangid":)", tile)};
            put_small_numbers(out_, 8, 1, [&](Index place) { return unsigned{blob_mask(tile)} >> place & 1U; });
            colours.close();
            out_.put('}');
        }
        tiles.close();
        out_.put("}]}");
    }

    void put_tilesets() {
        JsonArray list{out_, R"(,"tilesets":)"};
        if (const std::optional<Tileset>& art = options_.art) {
            if (art->image) put_sheet(list, 1, "sheet", art->file, *art->image);
            if (!art->image) list.next().print(R"({{"firstgid":1,"source":{}}})", json_string(art->file));
        }
        if (!art_) {
            begin_tileset(list, 1, "warren", options_.tileset, {3 * side_, side_});
            out_.put(R"(,"tiles":[{"id":0,"type":"wall"},{"id":1,"type":"floor"},{"id":2,"type":"door"}]})");
        } else if (art_->palette().uses_sheet()) {
            put_sheet(list, art_->palette().sheet_first(), "warren", options_.tileset,
                      sheet_size(side_, map_.terrain_kinds().size()));
        }
        list.close();
    }

    Output& out_;
    const TileMap& map_;
    const Metadata& metadata_;
    const TiledOptions& options_;
    std::int32_t side_;
    std::optional<Art> art_;
};

inline Result<void> put_map(Output& out, std::ostream& tileset, const TileMap& map, const Metadata& metadata,
                            const TiledOptions& options) {
    if (!is_utf8(options.tileset))
        return make_error(ErrorCode::invalid_argument, "tiled: the tileset's name is not UTF-8");
    if (options.art) WARREN_TRY(require_sound(*options.art));
    MapWriter writer{out, map, metadata, options};
    const Result<std::string> png = writer.image();
    WARREN_TRY(png);
    std::ostringstream json;
    WARREN_TRY(write_json(json, map, metadata));
    return with_root(json.str(), [&](const JsonField& document) -> Result<void> {
        Output image{tileset};
        image.put(*png);
        WARREN_TRY(image.finish());
        writer.write(document);
        return {};
    });
}

}  // namespace detail::tiled

/// Writes a `.tmj` map to `stream`, and the PNG that it calls `options.tileset` to `tileset`, a binary stream; that
/// gets nothing if `options.art` has all that the map needs. Tile layers come first, and then the object layers
/// `rooms`, `doors`, `keys`, `start`, `goal` and any `things`. `read_tiled` gives back the map and its metadata.
///
/// Room maps and flat square mazes go through `to_tiles`; any other maze is an error. O(tiles) time for each layer.
template <DocumentMap Map>
Result<void> write_tiled(std::ostream& stream, std::ostream& tileset, const Map& map, const Metadata& metadata = {},
                         const TiledOptions& options = {}) {
    return detail::write_as_tiles(stream, "tiled", map, metadata, [&](detail::Output& out, const TileMap& tiles) {
        if (std::same_as<Map, TileMap> || metadata.own_fields.empty())
            return detail::tiled::put_map(out, tileset, tiles, metadata, options);
        TileMap named = tiles;
        Metadata carried = metadata;
        // A maze's are cells, which would be taken for tiles.
        if (!std::same_as<Map, RoomMap>) carried.own_fields[""].erase("other_goals");
        detail::tiled::carry_fields(named, carried);
        return detail::tiled::put_map(out, tileset, named, carried, options);
    });
}

template <std::same_as<Document> Whole>
Result<void> write_tiled(std::ostream& stream, std::ostream& tileset, const Whole& document,
                         const TiledOptions& options = {}) {
    return std::visit([&](const auto& map) { return write_tiled(stream, tileset, map, document.metadata, options); },
                      document.map);
}

}  // namespace warren
