#include "exports.hpp"

#include "inputs.hpp"
#include "product.hpp"

#include <warren/io/tmx.hpp>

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
    TiledExport(Outputs& outputs, const std::string& file, const TiledRequest& request, catalog::Style style)
        : outputs_(outputs),
          file_(file),
          request_(request),
          style_(std::move(style)),
          map_(Outputs::is_file(file) ? file : "") {
        style_.stem = map_.stem().string();
        style_.image = &image_;
    }

    Result<void> write(const warren::Document& document) {
        if (request_.tileset) WARREN_TRY(take_tileset(*request_.tileset));
        const bool has_terrain_sets = style_.art && !style_.art->image;
        if (!has_terrain_sets && request_.names_terrain()) {
            return catalog::usage_error("--wall-terrain and --floor-terrain need a .tsx or .tsj as --tileset");
        }

        // A stream has nothing beside it.
        const bool has_folder = !map_.empty() || request_.tileset;
        const auto write_both = [&](std::ostream& stream) -> Result<void> {
            WARREN_TRY(style_.write(stream, document));
            const std::string image = image_.str();
            return has_folder && !image.empty() ? write_image(style_.image_name(document), image) : Result<void>{};
        };
        WARREN_TRY(outputs_.write(file_, write_both, Outputs::Streams::held));
        if (!has_folder) fmt::print(stderr, "note: the tileset image is written only with --output or --tileset\n");
        return {};
    }

private:
    [[nodiscard]] std::filesystem::path beside(const std::string& name) const {
        return (map_.has_parent_path() ? map_.parent_path() : ".") / name;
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
        if (bytes->empty() && style_.autotile) {
            bytes = warren::blob_sheet_png(style_.tile_side());
            WARREN_TRY(bytes);
            WARREN_TRY(outputs_.write(path.string(), *bytes));
        }
        if (is_picture && !style_.autotile && !warren::png_size(*bytes)) {
            style_.plain_tileset = name;  // It is made later, or refused.
            return {};
        }
        return style_.take_tileset(name, *bytes, [&]() -> Result<warren::Tileset> {
            const warren::TilesetOptions wanted{name, style_.picture.scale, request_.wall_terrain,
                                                request_.floor_terrain};
            const bool is_xml = ending_of(name) == ".tsx" || ending_of(name) == ".xml";
            Result<warren::Tileset> art =
                is_xml ? warren::read_tsx(*bytes, wanted) : warren::read_tileset(*bytes, wanted);
            if (art) return art;
            return in_file(path.string(), art.error());
        });
    }

    /// Unless the file is there and may be painted. One that other maps may share is kept even if it never was.
    Result<void> write_image(const std::string& name, const std::string& image) {
        const std::string file = beside(name).string();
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
        if (!request_.tileset && !style_.autotile && warren::tileset_png(size->height).value_or("") == *kept)
            return outputs_.write(file, image);
        return refused("it is ", *size, " pixels and --scale ", style_.tile_side(), " needs ", needed);
    }

    Outputs& outputs_;
    const std::string& file_;
    const TiledRequest& request_;
    catalog::Style style_;
    std::filesystem::path map_;
    std::ostringstream image_;
};

}  // namespace

Result<void> export_tiled(Outputs& outputs, const std::string& file, const warren::Document& document,
                          const catalog::Style& style, const TiledRequest& request) {
    return TiledExport{outputs, file, request, style}.write(document);
}

Result<void> export_vtt(Outputs& outputs, const std::string& file, const warren::Document& document,
                        const catalog::Style& style) {
    std::filesystem::path path{file};
    std::ostringstream image;
    catalog::Style own = style;
    own.stem = path.stem().string();
    if (Outputs::is_file(file)) own.image = &image;
    WARREN_TRY(outputs.write(file, [&](std::ostream& stream) { return own.write(stream, document); }));
    if (own.image == nullptr) return {};
    return outputs.write(path.replace_filename(own.image_name(document)).string(), image.str());
}

}  // namespace cli
