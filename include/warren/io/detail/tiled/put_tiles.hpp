// The tile layers of a Tiled map: three plain squares, or autotiled art.
#pragma once

#include <warren/io/detail/tiled/art.hpp>
#include <warren/io/detail/tiled/put_objects.hpp>

#include <cstdint>
#include <string_view>

namespace warren::detail::tiled {

class TileWriter {
public:
    TileWriter(LayerList& layers, const TileMap& map, const JsonField& document, std::int32_t scale)
        : layers_(layers), map_(map), document_(document), side_(scale) {}

    /// A tile's global id is its Tile plus 1, since 0 is Tiled's empty place. Terrain is the floor's square, tinted.
    void write_plain() {
        put_data(layers_.begin("tiles", "tilelayer"), 3,
                 [tiles = map_.tiles()](Index tile) { return static_cast<unsigned>(tiles[tile]) + 1; });
        for_each_terrain([&](Output& out, TerrainId kind) {
            out.print(R"(,"tintcolor":"{}")",
                      picture::code_of(picture::terrain_colour(map_.terrain_kinds()[kind], kind)));
            put_data(out, 2, [&, cells = map_.terrain_cells()](Index tile) { return cells[tile] == kind ? 2U : 0U; });
        });
    }

    /// Floor lies under everything.
    void write_art(const Art& art) {
        put_data(layers_.begin("floor", "tilelayer"), UINT16_MAX,
                 [&](Index /*tile*/) { return static_cast<unsigned>(art.palette().floor()); });
        for_each_terrain([&](Output& out, TerrainId kind) {
            put_ids(out, art.terrain(kind));
            put_corners(fmt::format("{} edges", map_.terrain_kinds()[kind].name), art.palette().terrain(kind),
                        [&](Point at) { return map_.terrain_at(at) == kind; });
        });
        Output& out = layers_.begin("walls", "tilelayer");
        out.put(R"(,"properties":[{"name":"walls","type":"bool","value":true}])");
        put_ids(out, art.walls());
        put_corners("wall edges", art.palette().walls(), [&](Point at) { return art.looks_solid(at); });
        put_ids(layers_.begin("door tiles", "tilelayer"), art.doors());
    }

private:
    /// Ends the layer.
    template <CallableWith<Index> Id>
    void put_data(Output& out, std::uint16_t most, const Id& id) const {
        out.print(R"(,"width":{},"height":{},"data":[)", map_.size().width, map_.size().height);
        put_small_numbers(out, node_count(map_), most, id);
        out.put("]}");
    }

    /// Begins a layer for each kind, which `finish(Output&, TerrainId)` ends.
    template <CallableWith<Output&, TerrainId> Finish>
    void for_each_terrain(const Finish& finish) {
        if (!map_.has_terrain()) return;
        document_["terrain"]["kinds"].for_each([&](const JsonField& kind, Index number) {
            if (number == no_terrain) return;
            Output& out = layers_.begin(kind["name"].text(), "tilelayer");
            JsonArray properties{out, R"(,"properties":)"};
            kind.for_each_member([&](std::string_view name, const JsonField& value) {
                put_property(properties, name == "name" ? "terrain" : name, value,
                             is_one_of(name, {"terrain", "walls", godot_property}));
            });
            properties.close();
            finish(out, static_cast<TerrainId>(number));
        });
    }

    void put_ids(Output& out, const Ids& ids) const {
        put_data(out, UINT16_MAX, [&](Index tile) { return ids.cells()[tile]; });
    }

    /// A corner set's pictures lie between four tiles, so this layer is half a tile down and to the right.
    template <TestOf<Point> Covers>
    void put_corners(std::string_view name, const Autotiles& pictures, const Covers& covers) {
        if (!pictures.corners) return;
        Output& out = layers_.begin(name, "tilelayer");
        out.print(R"(,"offsetx":{0},"offsety":{0})", side_ / 2);
        const Grid<std::uint8_t> masks =
            *corner_masks(bits_where(map_.size(), covers), [](bool belongs) { return belongs; });
        const Rect inner = Rect::at({}, masks.size()).grown(-1);
        put_data(out, UINT16_MAX, [&](Index tile) {
            const Point corner = map_.position(tile) + Point{1, 1};
            const bool is_edge = inner.contains(corner) && masks[corner] != 0 && masks[corner] != 15;
            return is_edge ? static_cast<unsigned>((*pictures.corners)[masks[corner]]) : 0U;
        });
    }

    LayerList& layers_;
    const TileMap& map_;
    JsonField document_;
    std::int32_t side_;
};

}  // namespace warren::detail::tiled
