// Writes a map for the Tiled editor, and for the engines that import its JSON format.
#pragma once

#include <warren/io/detail/as_tiles.hpp>
#include <warren/io/image.hpp>

#include <array>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <variant>

namespace warren {

struct TiledOptions {
    /// The file that you save the tileset image as, relative to the map's.
    std::string tileset = "tileset.png";
    /// Pixels along a tile's side, 1 to 1024.
    std::int32_t scale = 16;
};

namespace detail {

/// In the order of Tile. A tile's global id is its Tile plus 1, since 0 is Tiled's empty place.
inline constexpr std::array tileset_colours{picture::colours::rock, picture::colours::room, picture::colours::door};

/// Every layer says that it is visible and opaque: Tiled 1.8 hides one that does not.
class TiledWriter {
public:
    TiledWriter(Output& out, const TileMap& map, const Metadata& metadata, const TiledOptions& options)
        : out_(out), map_(map), metadata_(metadata), options_(options) {}

    void write() {
        const std::int32_t side = options_.scale;
        out_.print(R"({{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",)"
                   R"("infinite":false,"width":{},"height":{},"tilewidth":{},"tileheight":{},"properties":[{},{},{}],)",
                   map_.size().width, map_.size().height, side, side, text_property("seed", seed_text(metadata_)),
                   text_property("algorithm", metadata_.algorithm), text_property("options", options_text(metadata_)));
        out_.print(R"("tilesets":[{{"firstgid":1,"name":"warren","image":{0},"imagewidth":{1},"imageheight":{2},)"
                   R"("tilewidth":{2},"tileheight":{2},"tilecount":3,"columns":3,"margin":0,"spacing":0,"tiles":[)"
                   R"({{"id":0,"type":"wall"}},{{"id":1,"type":"floor"}},{{"id":2,"type":"door"}}]}}],"layers":[)",
                   dumped(options_.tileset), 3 * side, side);
        put_tiles();
        put_rooms();
        put_doors();
        put_keys();
        put_end("start", map_.start());
        put_end("goal", map_.goal());
        out_.print("],\"nextlayerid\":{},\"nextobjectid\":{}}}\n", next_layer_, next_object_);
    }

private:
    static std::string text_property(std::string_view name, std::string_view text) {
        return fmt::format(R"({{"name":"{}","type":"string","value":{}}})", name, dumped(text));
    }

    void begin_layer(std::string_view name, std::string_view type) {
        out_.print(R"({{"id":{},"name":"{}","type":"{}","x":0,"y":0,"opacity":1,"visible":true,)", next_layer_++, name,
                   type);
    }

    JsonArray begin_objects(std::string_view name) {
        out_.put(',');
        begin_layer(name, "objectgroup");
        return {out_, R"("draworder":"topdown","objects":)"};
    }
    void end_objects(JsonArray& objects) {
        objects.close();
        out_.put('}');
    }

    /// Up to its properties. An empty area is a point at the centre of its tile. `name` is JSON already.
    void begin_object(JsonArray& objects, std::string_view name, std::string_view type, Rect area) {
        const std::int64_t side = options_.scale;
        const std::int64_t inset = area.empty() ? side / 2 : 0;
        objects.next().print(R"({{"id":{},"name":{},"type":"{}","x":{},"y":{},"width":{},"height":{},{})"
                             R"("rotation":0,"visible":true,"properties":[)",
                             next_object_++, name, type, area.x * side + inset, area.y * side + inset,
                             area.width * side, area.height * side, area.empty() ? R"("point":true,)" : "");
    }
    void put_number(std::string_view before, std::string_view name, Index value) {
        out_.print(R"({}{{"name":"{}","type":"int","value":{}}})", before, name, value);
    }
    void end_object() { out_.put("]}"); }

    void put_tiles() {
        begin_layer("tiles", "tilelayer");
        out_.print(R"("width":{},"height":{},"data":[)", map_.size().width, map_.size().height);
        const std::span<const Tile> tiles = map_.tiles();
        put_small_numbers(out_, count_of(tiles), 3, [&](Index tile) { return static_cast<unsigned>(tiles[tile]) + 1; });
        out_.put("]}");
    }

    void put_rooms() {
        JsonArray objects = begin_objects("rooms");
        for (Index id = 0; id < map_.rooms().size(); ++id) {
            const TileRoom& room = map_.rooms()[id];
            const std::string role = dumped(role_name(metadata_, id, room.role));
            std::string_view type = "room";
            for_each_part(room, [&](Rect part) {
                begin_object(objects, role, std::exchange(type, "annex"), part);
                put_number("", "room", id);
                end_object();
            });
        }
        end_objects(objects);
    }

    void put_doors() {
        JsonArray objects = begin_objects("doors");
        for (const TileDoor& door : map_.doors()) {
            begin_object(objects, R"("")", "door", Rect::at(door.position, {1, 1}));
            out_.print(R"({{"name":"facing","type":"string","value":"{}"}})", name(door.facing));
            put_number(",", "from", door.from);
            put_number(",", "to", door.to);
            if (door.lock != no_index) put_number(",", "lock", door.lock);
            if (door.secret) out_.put(R"(,{"name":"secret","type":"bool","value":true})");
            end_object();
        }
        end_objects(objects);
    }

    void put_keys() {
        JsonArray objects = begin_objects("keys");
        for (Index lock = 0; lock < map_.locks().size(); ++lock) {
            const Point at = map_.position(map_.locks()[lock].key);
            begin_object(objects, fmt::format(R"("key {}")", lock), "key", Rect::at(at, {}));
            put_number("", "lock", lock);
            end_object();
        }
        end_objects(objects);
    }

    void put_end(std::string_view name, Point at) {
        JsonArray objects = begin_objects(name);
        begin_object(objects, dumped(name), name, Rect::at(at, {}));
        end_object();
        end_objects(objects);
    }

    Output& out_;
    const TileMap& map_;
    const Metadata& metadata_;
    const TiledOptions& options_;
    Index next_layer_ = 1;
    Index next_object_ = 1;
};

}  // namespace detail

/// The tileset that `write_tiled` writes: a plain square each for wall, floor and door, in a row.
[[nodiscard]] inline Result<std::string> tileset_png(std::int32_t scale) {
    WARREN_TRY(detail::require_range("tiled: scale", scale, 1, 1024));
    Image image{Size{3 * scale, scale}};
    for (std::int32_t left = 0; const Colour colour : detail::tileset_colours) {
        image.fill({std::exchange(left, left + scale), 0, scale, scale}, colour);
    }
    return encode_png(image);
}

/// Writes a `.tmj` map to `stream`, and the PNG that it calls `options.tileset` to `tileset`, a binary stream. The map
/// has the tile layer `tiles` and the object layers `rooms`, `doors`, `keys`, `start` and `goal`. Room maps and flat
/// square mazes go through `to_tiles`; any other maze is an error. It streams, in O(tiles) time.
template <DocumentMap Map>
Result<void> write_tiled(std::ostream& stream, std::ostream& tileset, const Map& map, const Metadata& metadata = {},
                         const TiledOptions& options = {}) {
    const auto write = [&](detail::Output& out, const TileMap& tiles) -> Result<void> {
        if (!detail::is_utf8(options.tileset)) {
            return make_error(ErrorCode::invalid_argument, "tiled: the tileset's name is not UTF-8");
        }
        const Result<std::string> png = tileset_png(options.scale);
        WARREN_TRY(png);
        detail::Output image{tileset};
        image.put(*png);
        WARREN_TRY(image.finish());
        detail::TiledWriter{out, tiles, metadata, options}.write();
        return {};
    };
    return detail::write_as_tiles(stream, "tiled", map, metadata, write);
}

template <std::same_as<Document> Whole>
Result<void> write_tiled(std::ostream& stream, std::ostream& tileset, const Whole& document,
                         const TiledOptions& options = {}) {
    return std::visit([&](const auto& map) { return write_tiled(stream, tileset, map, document.metadata, options); },
                      document.map);
}

}  // namespace warren
