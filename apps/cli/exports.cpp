#include "exports.hpp"

#include "inputs.hpp"
#include "product.hpp"

#include <warren/io/tmx.hpp>
#include <warren/io/write_vtt.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <sstream>
#include <string_view>
#include <utility>

namespace cli {
namespace {

using warren::Result;

/// Empty for a file that is not there yet.
Result<std::string> bytes_kept(const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(file, absent)) return std::string{};
    Result<std::string> bytes = load_bytes(file.string());
    Outputs::release(file.string());  // The export itself decides whether a tileset may be replaced.
    return bytes;
}

class TiledExport {
public:
    TiledExport(Outputs& outputs, const std::string& file, const TiledRequest& request, std::int32_t scale)
        : outputs_(outputs), file_(file), request_(request), scale_(scale), map_(Outputs::is_file(file) ? file : "") {
        if (scale != 0) options_.scale = scale;
        options_.autotile = request.autotile;
    }

    Result<void> write(const warren::Document& document) {
        if (!map_.empty()) options_.tileset = map_.stem().string() + ".tileset.png";
        if (request_.tileset) WARREN_TRY(take_tileset(*request_.tileset));
        const bool has_terrain_sets = options_.art && !options_.art->image;
        if (!has_terrain_sets && !(request_.wall_terrain + request_.floor_terrain).empty()) {
            return catalog::usage_error("--wall-terrain and --floor-terrain need a .tsx or .tsj as --tileset");
        }
        if (options_.art || options_.autotile) options_.tileset = sheet_name(document);

        // A stream has nothing beside it.
        const bool has_folder = !map_.empty() || request_.tileset;
        const auto write_both = [&](std::ostream& stream) -> Result<void> {
            std::ostringstream image;
            WARREN_TRY(request_.is_xml ? warren::write_tmx(stream, image, document, options_)
                                       : warren::write_tiled(stream, image, document, options_));
            return has_folder && !image.str().empty() ? write_image(image.str()) : Result<void>{};
        };
        WARREN_TRY(outputs_.write(file_, write_both, Outputs::Streams::held));
        if (!has_folder) fmt::print(stderr, "note: the tileset image is written only with --output or --tileset\n");
        return {};
    }

private:
    [[nodiscard]] std::filesystem::path beside(const std::string& name) const {
        return (map_.has_parent_path() ? map_.parent_path() : ".") / name;
    }

    /// Named for what it shows, so that maps which look alike share it and no other takes its place.
    [[nodiscard]] std::string sheet_name(const warren::Document& document) const {
        std::string name = fmt::format("warren-sheet-{}", options_.art ? options_.art->scale : options_.scale);
        if (const auto* tiles = std::get_if<warren::TileMap>(&document.map); tiles != nullptr && tiles->has_terrain()) {
            std::string kinds;
            for (const warren::Terrain& kind : tiles->terrain_kinds())
                kinds += fmt::format("{} {}\n", kind.name, kind.blocks);
            name += fmt::format("-{:08x}", warren::Seed::from_text(kinds).value() & UINT32_MAX);
        }
        return name + ".png";
    }

    /// The user's own art if it is there, or else the name of a picture to start from.
    Result<void> take_tileset(const std::string& name) {
        const std::filesystem::path path = beside(name).lexically_normal();
        if (path == map_.lexically_normal()) return catalog::usage_error("--tileset names the same file as --output");
        Result<std::string> bytes = bytes_kept(path);
        WARREN_TRY(bytes);
        const bool is_picture = ending_of(name) == ".png" || warren::is_png(*bytes);
        if (bytes->empty() && !is_picture) {
            return warren::make_error(warren::ErrorCode::invalid_file, "there is no tileset ", path.string(),
                                      "; --tileset is relative to the map, and only a .png is made where none exists");
        }
        if (bytes->empty() && request_.autotile) {
            bytes = warren::blob_sheet_png(options_.scale);
            WARREN_TRY(bytes);
            WARREN_TRY(outputs_.write(path.string(), *bytes));
        }
        const warren::Size size = warren::png_size(*bytes).value_or({});
        if (is_picture && !request_.autotile && size.width == 3 * size.height) {
            options_.tileset = name;
            return {};
        }
        const warren::TilesetOptions wanted{name, scale_, request_.wall_terrain, request_.floor_terrain};
        Result<warren::Tileset> art = ending_of(name) == ".tsx" || ending_of(name) == ".xml"
                                          ? warren::read_tsx(*bytes, wanted)
                                          : warren::read_tileset(*bytes, wanted);
        if (!art) return in_file(path.string(), art.error());
        if (scale_ != 0 && scale_ != art->scale) {
            return catalog::usage_error(
                fmt::format("--scale is {}, but the tiles of {} are {}", scale_, name, art->scale));
        }
        options_.art = std::move(*art);
        return {};
    }

    /// Unless the file is there and may be painted. One that other maps may share is kept even if it never was.
    Result<void> write_image(const std::string& image) {
        const std::string file = beside(options_.tileset).string();
        const Result<std::string> kept = bytes_kept(file);
        WARREN_TRY(kept);
        if (kept->empty()) return outputs_.write(file, image);

        const auto refused = [&](const auto&... fault) {
            return warren::make_error(warren::ErrorCode::impossible, "the tileset ", file, " is kept, but ", fault...,
                                      "; remove it, or name another with --tileset");
        };
        const Result<warren::Size> size = warren::png_size(*kept);
        if (!size) return refused("is not a PNG");
        const warren::Size needed = *warren::png_size(image);
        if (*size == needed) return {};
        if (!request_.asks_for_art() && warren::tileset_png(size->height).value_or("") == *kept)
            return outputs_.write(file, image);
        return refused("it is ", *size, " pixels and --scale ", options_.scale, " needs ", needed);
    }

    Outputs& outputs_;
    const std::string& file_;
    const TiledRequest& request_;
    std::int32_t scale_;  // 0 unless it was given.
    std::filesystem::path map_;
    warren::TiledOptions options_;
};

}  // namespace

Result<void> export_tiled(Outputs& outputs, const std::string& file, const warren::Document& document,
                          const catalog::Style& style, const TiledRequest& request) {
    return TiledExport{outputs, file, request, style.picture.scale}.write(document);
}

Result<void> export_vtt(Outputs& outputs, const std::string& file, const warren::Document& document,
                        const catalog::Style& style) {
    WARREN_TRY(outputs.write(file, [&](std::ostream& stream) { return style.write(stream, document); }));
    if (!Outputs::is_file(file)) return {};
    return outputs.write(std::filesystem::path{file}.replace_extension(".gm.png").string(),
                         [&](std::ostream& stream) { return warren::write_game_master_png(stream, document); });
}

}  // namespace cli
