// A tile map as text: one ASCII character a tile.
#pragma once

#include <warren/io/detail/picture/signs.hpp>
#include <warren/io/detail/text/text_symbols.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace warren::detail::picture {

class TilePrinter {
public:
    TilePrinter(Sheet& sheet, const TileMap& map, const Overlay& overlay, const PictureOptions& options)
        : sheet_(sheet),
          map_(map),
          overlay_(overlay),
          options_(options),
          signs_(map),
          on_route_(overlay.on_route(node_count(map))) {
        std::copy_if(map.doors().begin(), map.doors().end(), std::back_inserter(special_doors_),
                     [&](const TileDoor& door) { return door.secret || is_locked(door); });
    }

    Result<void> print() {
        return sheet_.print(
            options_.title, map_.size().width, map_.size().height, [&] { print_band(); }, legend());
    }

private:
    [[nodiscard]] bool is_locked(const TileDoor& door) const { return options_.keys && door.lock != no_index; }

    void print_band() {
        for (std::int32_t y = sheet_.band().y; y < sheet_.band().bottom(); ++y) {
            const auto row = map_.row(y);
            std::transform(row.begin(), row.end(), sheet_.row(y),
                           [](Tile tile) { return static_cast<Glyph>(symbol(tile)); });
        }
        if (sheet_.has_colour() || map_.has_terrain() || !overlay_.shades.empty() || !on_route_.empty()) {
            for_each_point(sheet_.band(), [&](Point at) { decorate(at); });
        }
        for (const Thing& thing : map_.things()) {
            const Rect shown = thing.area().clipped(sheet_.band());
            if (!shown.empty()) fill(shown, signs_.of(thing).symbol, signs_.of(thing).colour);
        }
        for (const TileDoor& door : special_doors_) {
            sheet_.tint(door.area(), colours::secret);
            if (is_locked(door)) fill(door.area(), lock_letter(door.lock), accent(door.lock));
        }
        print_places(sheet_, overlay_, options_, [&](Index tile) { return map_.position(tile); });
    }

    void fill(Rect area, char letter, Colour ink) {
        for_each_point(area, [&](Point at) { sheet_.put(at, static_cast<Glyph>(letter), ink); });
    }

    void decorate(Point at) {
        const Rect here = Rect::at(at, {1, 1});
        const Index tile = map_.numbering().index_of(at);
        const unsigned shade = overlay_.shade(tile);
        if (map_[at] != Tile::floor) sheet_.tint(here, map_[at] == Tile::door ? colours::door : colours::masonry);
        if (shade != 0) sheet_.shade(here, heat_colour(shade));
        if (map_[at] != Tile::floor) return;
        if (const TerrainId kind = map_.terrain_at(at); kind != no_terrain) {
            // Lighter, so that even a chasm shows on a black terminal.
            fill(here, signs_.of(kind).symbol, mix(signs_.of(kind).colour, colours::white, 60));
        }
        if (shade != 0 && !sheet_.has_colour()) sheet_.put(at, heat_digit(shade));
        if (!on_route_.empty() && on_route_[tile]) sheet_.put(at, '*', colours::route);
    }

    /// A blank line, and then lines like `^ lava (terrain, blocks)`.
    [[nodiscard]] std::string legend() const {
        if (!options_.legend) return {};
        std::string lines;
        for (const Sign& sign : signs_.in_sight(map_, options_)) {
            const std::string_view in_the_way = sign.is_thing() ? ", solid" : ", blocks";
            lines += fmt::format("{} {} ({}{}{})\n", sign.symbol, printable(sign.name),
                                 sign.is_thing() ? "thing" : "terrain", sign.blocks ? in_the_way : "",
                                 sign.opaque ? ", opaque" : "");
        }
        return lines.empty() ? lines : "\n" + lines;
    }

    Sheet& sheet_;
    const TileMap& map_;
    const Overlay& overlay_;
    const PictureOptions& options_;
    Signs signs_;
    std::vector<bool> on_route_;
    std::vector<TileDoor> special_doors_;
};

inline Result<void> print(Sheet& sheet, const TileMap& map, const Overlay& overlay, const PictureOptions& options) {
    return TilePrinter{sheet, map, overlay, options}.print();
}

}  // namespace warren::detail::picture
