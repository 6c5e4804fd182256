// Reads an artist's tileset for `write_tiled`: a `.tsj` with terrain sets, or a sheet in the 47-tile order.
#pragma once

#include <warren/io/detail/pixels.hpp>
#include <warren/io/detail/tiled/wang_sets.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

struct TilesetOptions {
    /// What the map is to call the file: its path from the map's folder.
    std::string file = {};
    /// A sheet's pixels along a tile's side. With 0, the most that give it at least 47 tiles.
    std::int32_t scale = 0;
    /// The terrain that is wall. By default the one with "wall" in its name, or the only one.
    std::string wall_terrain = {};
    /// The terrain that is floor. By default the one with "floor" in its name, or the one that wall most often meets.
    std::string floor_terrain = {};
};

namespace detail::tiled {

inline Result<Tileset> sheet_in(std::string_view png, const TilesetOptions& options) {
    constexpr std::int32_t most_pixels = 1 << 26;
    const Result<Pixels> pixels = Pixels::decode(png, most_pixels);
    WARREN_TRY(pixels);
    const Size size = pixels->size();
    const auto count_at = [&](std::int32_t side) {
        return size.width % side == 0 && size.height % side == 0 ? size.width / side * (size.height / side) : 0;
    };
    std::int32_t side = options.scale > 0 ? options.scale : std::gcd(size.width, size.height);
    while (options.scale <= 0 && side > 1 && count_at(side) < blob_tile_count) --side;
    // A sheet with far more is some other picture, or has a size that was guessed wrong.
    constexpr std::int32_t most_guessed = 2 * blob_tile_count;
    if (count_at(side) < blob_tile_count || count_at(side) > (options.scale > 0 ? max_tileset_tiles : most_guessed)) {
        return invalid_file("a picture of ", size, " is not a sheet of 47 square tiles",
                            options.scale > 0 ? " at that scale" : "; if it has more, give their scale");
    }
    Tileset sheet{.file = options.file, .image = size, .scale = side, .count = count_at(side), .walls = blob_from(0)};
    const auto is_painted = [&](std::int32_t tile) {
        const std::int32_t columns = size.width / side;
        const Point corner = Point{tile % columns, tile / columns} * side;
        return tile < sheet.count && (*pixels)[corner + Point{side / 2, side / 2}].is_opaque();
    };
    if (is_painted(sheet_floor)) sheet.floor = sheet_floor;
    if (is_painted(sheet_doors) && is_painted(sheet_doors + 1)) sheet.doors = {{sheet_doors, sheet_doors + 1}};
    return sheet;
}

class TilesetReader {
public:
    TilesetReader(const JsonField& root, const TilesetOptions& options) : root_(root), options_(options) {}

    Result<Tileset> read() {
        const Size tile{root_["tilewidth"].integer(1, 1024), root_["tileheight"].integer(1, 1024)};
        Tileset tileset{
            .file = options_.file, .scale = tile.width, .count = root_["tilecount"].integer(0, max_tileset_tiles)};
        root_["wangsets"].for_each([&](const JsonField& field, Index /*number*/) { sets_.emplace_back(field); });
        WARREN_TRY(root_.outcome());
        if (tile.width != tile.height) return invalid_file("its tiles are ", tile, ", but must be square");
        WARREN_TRY(list_paints());
        WARREN_TRY(choose_tiles(tileset));
        for (const WangSet& set : sets_) tileset.count = larger(tileset.count, set.highest_tile() + 1);
        if (root_["tiles"].is(JsonField::Type::array)) read_classes(tileset);
        WARREN_TRY(root_.outcome());
        return tileset;
    }

private:
    /// One colour of one set.
    struct Paint {
        const WangSet* set;
        std::int32_t colour;

        [[nodiscard]] bool is_named(std::string_view name) const {
            return same_word(set->name(colour), name) || same_word(set->set_name(), name);
        }
        [[nodiscard]] bool mentions(std::string_view word) const {
            std::string names = fmt::format("{} {}", set->name(colour), set->set_name());
            std::transform(names.begin(), names.end(), names.begin(), lower_case);
            return names.find(word) != std::string::npos;
        }
        [[nodiscard]] Autotiles against(const std::optional<Paint>& ground) const {
            return set->autotiles(colour, ground && ground->set == set ? ground->colour : 0);
        }
    };

    Result<void> list_paints() {
        constexpr std::int64_t most_paints = 1024;
        for (const WangSet& set : sets_) {
            for (std::int32_t colour = 1; colour <= set.colour_count(); ++colour) {
                if (set.is_drawn(colour)) paints_.push_back({&set, colour});
            }
        }
        if (paints_.empty())
            return invalid_file("it has no terrain set; make one, or save it again, in Tiled 1.5 or later");
        return require_count("the number of terrains", std::ssize(paints_), 1, most_paints);
    }

    /// The first with that name. With none `given`, `usual` may also be a part of the name of just one.
    [[nodiscard]] std::optional<Paint> find(std::string_view given, std::string_view usual) const {
        std::vector<Paint> near_misses;
        for (const Paint& paint : paints_) {
            if (paint.is_named(given.empty() ? usual : given)) return paint;
            if (given.empty() && paint.mentions(usual)) near_misses.push_back(paint);
        }
        return near_misses.size() == 1 ? std::optional{near_misses[0]} : std::nullopt;
    }

    [[nodiscard]] Error unclear(std::string_view option) const {
        constexpr std::size_t longest_list = 400;
        std::string names;
        for (const Paint& paint : paints_) {
            if (names.size() < longest_list)
                names += (names.empty() ? "" : ", ") + cited(paint.set->name(paint.colour));
        }
        return invalid_file(option, " must name one of its terrains: ", names);
    }

    Result<void> choose_tiles(Tileset& tileset) const {
        std::optional<Paint> floor = find(options_.floor_terrain, "floor");
        std::optional<Paint> wall = find(options_.wall_terrain, "wall");
        if (!wall && !floor && options_.wall_terrain.empty() && paints_.size() == 1) wall = paints_[0];
        if (!wall) return unclear("wall_terrain");
        if (!floor && !options_.floor_terrain.empty()) return unclear("floor_terrain");
        const std::int32_t partner = wall->set->partner_of(wall->colour);
        if (!floor && partner != 0) floor = Paint{wall->set, partner};
        tileset.walls = wall->against(floor);
        if (floor) tileset.floor = floor->against({}).tiles.back();
        for (const Paint& paint : paints_) tileset.terrain.push_back(paint.against(floor));
        return {};
    }

    /// Tiles of the classes `floor`, `door` and `pillar`. A second door is for ways that run east and west.
    void read_classes(Tileset& tileset) const {
        root_["tiles"].for_each([&](const JsonField& tile, Index /*number*/) {
            const std::int32_t id = tile["id"].integer(0, max_tileset_tiles - 1);
            tileset.count = larger(tileset.count, id + 1);
            const std::string_view kind = class_of(tile);
            if (same_word(kind, "floor") && options_.floor_terrain.empty()) tileset.floor = id;
            if (same_word(kind, "pillar")) tileset.walls.tiles[0] = id;
            if (same_word(kind, "door")) tileset.doors = {{tileset.doors ? (*tileset.doors)[0] : id, id}};
        });
    }

    JsonField root_;
    const TilesetOptions& options_;
    std::vector<WangSet> sets_;
    std::vector<Paint> paints_;
};

inline Result<Tileset> tileset_in(std::string_view json, const TilesetOptions& options) {
    return with_root(json, [&](const JsonField& root) { return TilesetReader{root, options}.read(); });
}

}  // namespace detail::tiled

/// Reads a `.tsj` with a corner, edge or mixed terrain set, or a PNG whose tiles begin like those of `blob_sheet_png`.
/// For a `.tsx`, see `read_tsx` in tmx.hpp. Tiles are square and up to 1,024 pixels a side; there may be
/// `max_tileset_tiles` of them, and 1,024 terrains.
[[nodiscard]] inline Result<Tileset> read_tileset(std::string_view bytes, const TilesetOptions& options) {
    if (is_png(bytes)) return detail::reading("tileset", [&] { return detail::tiled::sheet_in(bytes, options); });
    return detail::read_as_text("tileset", bytes,
                                [&](std::string_view text) { return detail::tiled::tileset_in(text, options); });
}

}  // namespace warren
