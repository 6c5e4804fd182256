// A level as the files that the command writes, for ../src/pictures.js.
#include "answer.hpp"

#include <warren/io/png_size.hpp>
#include <warren/io/read_tileset.hpp>

#include <sstream>
#include <string>
#include <string_view>

namespace binding::studio {
namespace {

Result<void> take_tileset(catalog::Style& style, const json& tileset, std::string_view bytes) {
    if (!style.is_tiled()) return refusal("a tileset needs the format tiled or tmx");
    const warren::TilesetOptions wanted{tileset.at("name"), style.picture.scale, tileset.value("wallTerrain", ""),
                                        tileset.value("floorTerrain", "")};
    // The three plain squares set the size of the map's tiles, since there is no file to mend afterwards.
    WARREN_TRY(style.take_tileset(wanted.file, bytes, [&] { return warren::read_tileset(bytes, wanted); }));
    if (!style.plain_tileset.empty()) style.picture.scale = warren::png_size(bytes)->height;
    return {};
}

}  // namespace

extern "C" {

/// The map's file and the PNG that goes beside it, one after the other. The JSON has their names and sizes.
/// `tileset` is null, or JSON with the "name" of the user's `.tsj` or PNG and any "wallTerrain" and "floorTerrain".
const char* warren_files(warren_level* level, const char* format, const char* stem, const char* options,
                         const char* tileset, const char* tileset_bytes, size_t tileset_size, size_t* size) {
    return answer(level, size, [&](std::ostream& bytes) -> Result<json> {
        Result<catalog::Style> style = style_of(*level, format, options);
        WARREN_TRY(style);
        if (tileset != nullptr) WARREN_TRY(take_tileset(*style, json::parse(tileset), {tileset_bytes, tileset_size}));
        std::ostringstream image;
        style->stem = stem;
        style->image = &image;
        WARREN_TRY(style->write(bytes, level->document()));
        json files = json::array();
        const auto add = [&](const std::string& name, std::streamoff length) {
            files.push_back({{"name", name}, {"size", length}});
        };
        add(stem + catalog::split(style->format->endings, ' ').front(), bytes.tellp());
        if (image.tellp() > 0 && style->plain_tileset.empty()) add(style->image_name(level->document()), image.tellp());
        bytes << image.str();
        return files;
    });
}

}  // extern "C"
}  // namespace binding::studio
