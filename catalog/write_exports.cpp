// The formats for other programs, whose maps have a PNG beside them.
#include "style.hpp"

#include <warren/io/png_size.hpp>
#include <warren/io/write_tmx.hpp>
#include <warren/io/write_vtt.hpp>

#include <fmt/format.h>

#include <sstream>
#include <utility>
#include <variant>

namespace catalog {
namespace {

/// Named for what it shows, so that maps which look alike share it and no other takes its place.
std::string sheet_name(const warren::Document& document, std::int32_t side) {
    const auto* tiles = std::get_if<warren::TileMap>(&document.map);
    if (tiles == nullptr || !tiles->has_terrain()) return fmt::format("warren-sheet-{}.png", side);
    std::string kinds;
    for (const warren::Terrain& kind : tiles->terrain_kinds()) kinds += fmt::format("{} {}\n", kind.name, kind.blocks);
    return fmt::format("warren-sheet-{}-{:08x}.png", side, warren::Seed::from_text(kinds).value() & UINT32_MAX);
}

warren::TiledOptions tiled_options(const warren::Document& document, const Style& style) {
    return {style.image_name(document), style.tile_side(), style.autotile, style.art};
}

}  // namespace

std::int32_t Style::tile_side() const {
    if (art) return art->scale;
    return picture.scale != 0 ? picture.scale : warren::TiledOptions{}.scale;
}

Result<void> Style::take_tileset(const std::string& name, std::string_view bytes,
                                 const std::function<Result<warren::Tileset>()>& read_art) {
    if (const Result<warren::Size> size = warren::png_size(bytes);
        size && !autotile && size->width == 3 * std::int64_t{size->height}) {
        plain_tileset = name;
        return {};
    }
    Result<warren::Tileset> found = read_art();
    WARREN_TRY(found);
    if (picture.scale != 0 && picture.scale != found->scale) {
        return usage_error(fmt::format("{} is {}, but the tiles of {} are {}", settings.called("scale"), picture.scale,
                                       name, found->scale));
    }
    art = std::move(*found);
    return {};
}

std::string Style::image_name(const warren::Document& document) const {
    const std::string start = stem.empty() ? "" : stem + '.';
    if (!is_tiled()) return format->name == "vtt" ? start + "gm.png" : "";
    if (art || autotile) return sheet_name(document, tile_side());
    return plain_tileset.empty() ? start + "tileset.png" : plain_tileset;
}

Result<void> write_tiled(std::ostream& stream, const warren::Document& document, const Style& style) {
    std::ostringstream unwanted;
    return warren::write_tiled(stream, style.image != nullptr ? *style.image : unwanted, document,
                               tiled_options(document, style));
}

Result<void> write_tmx(std::ostream& stream, const warren::Document& document, const Style& style) {
    std::ostringstream unwanted;
    return warren::write_tmx(stream, style.image != nullptr ? *style.image : unwanted, document,
                             tiled_options(document, style));
}

Result<void> write_vtt(std::ostream& stream, const warren::Document& document, const Style& style) {
    WARREN_TRY(warren::write_vtt(stream, document, {.scale = style.picture.scale}));
    return style.image != nullptr ? warren::write_game_master_png(*style.image, document) : Result<void>{};
}

}  // namespace catalog
