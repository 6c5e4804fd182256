// Tiled's terrain sets, which give each tile a colour at its sides and corners.
#pragma once

#include <warren/io/detail/tiled/properties.hpp>
#include <warren/io/tileset.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace warren::detail::tiled {

/// Colours count from 1, and 0 is none. Places run clockwise from the top, like the bits of a `blob_mask`.
class WangSet {
public:
    static constexpr std::int32_t max_colours = 255;

    explicit WangSet(const JsonField& field) {
        field["colors"].for_each([&](const JsonField& colour, Index /*number*/) {
            names_.emplace_back(text_in(colour["name"]));
            if (std::ssize(names_) > max_colours) colour.refuse("is past the limit of ", max_colours, " colours");
        });
        // A set of one colour often has the telling name itself.
        if (names_.size() == 1) set_name_ = text_in(field["name"]);
        if (names_.empty()) return;
        field["wangtiles"].for_each([&](const JsonField& tile, Index /*number*/) {
            tiles_.push_back({tile["tileid"].integer(0, max_tileset_tiles - 1), tile["wangid"].integers<8>()});
            for (unsigned place = 0; place < 8; ++place) {
                const std::int32_t colour = tiles_.back().colours[place];
                if (colour < 0 || colour > colour_count()) tile.refuse("has a colour that the set lacks");
                if (colour != 0) used_places_ |= 1U << place;
            }
        });
    }

    [[nodiscard]] std::int32_t colour_count() const { return static_cast<std::int32_t>(names_.size()); }
    [[nodiscard]] std::string_view name(std::int32_t colour) const {
        const std::string& own = names_[static_cast<std::size_t>(colour - 1)];
        return own.empty() ? set_name_ : own;
    }
    /// Empty unless it has just one colour.
    [[nodiscard]] std::string_view set_name() const { return set_name_; }

    [[nodiscard]] bool is_drawn(std::int32_t colour) const {
        return std::any_of(tiles_.begin(), tiles_.end(), [&](const WangTile& tile) { return tile.has(colour); });
    }
    [[nodiscard]] std::int32_t highest_tile() const {
        std::int32_t highest = 0;
        for (const WangTile& tile : tiles_) highest = larger(highest, tile.id);
        return highest;
    }

    /// The colour that most often shares a tile with that one, or 0.
    [[nodiscard]] std::int32_t partner_of(std::int32_t colour) const {
        std::vector<std::size_t> meetings(names_.size() + 1);
        for (const WangTile& tile : tiles_) {
            for (const std::int32_t other : tile.colours) {
                meetings[static_cast<std::size_t>(other)] += other != 0 && other != colour && tile.has(colour);
            }
        }
        return static_cast<std::int32_t>(std::max_element(meetings.begin(), meetings.end()) - meetings.begin());
    }

    /// For a colour that `is_drawn`, where it meets `ground`.
    [[nodiscard]] Autotiles autotiles(std::int32_t colour, std::int32_t ground) const {
        Autotiles made{std::string{name(colour)}};
        made.tiles.fill(nearest(all_places, colour, ground));
        if ((used_places_ & sides) == 0) {
            for (unsigned mask = 0; std::int32_t & tile : made.corners.emplace()) {
                // North-west 1, north-east 2, south-east 4 and south-west 8 are the places 7, 1, 3 and 5.
                tile = nearest((mask & 1U) << 7U | (mask & 2U) | (mask & 4U) << 1U | (mask & 8U) << 2U, colour, ground);
                ++mask;
            }
            return made;
        }
        for (std::uint8_t blob = 1; blob < blob_tile_count; ++blob)
            made.tiles[blob] = nearest(blob_mask(blob), colour, ground);
        // A tile that stands alone has its colour at no place. Unless one is listed so, it is drawn as a full one.
        for (const WangTile& tile : tiles_) {
            if (tile.colours == std::array<std::int32_t, 8>{}) made.tiles[0] = tile.id;
        }
        return made;
    }

private:
    static constexpr unsigned all_places = 0xff;
    static constexpr unsigned sides = 0x55;

    struct WangTile {
        std::int32_t id;
        std::array<std::int32_t, 8> colours;

        [[nodiscard]] bool has(std::int32_t colour) const {
            return std::find(colours.begin(), colours.end(), colour) != colours.end();
        }
    };

    /// The first tile that comes nearest to having the colour at those places and the ground at the others. A wrong
    /// side shows more than any wrong corners, and those more than a wrong ground.
    [[nodiscard]] std::int32_t nearest(unsigned places, std::int32_t colour, std::int32_t ground) const {
        const auto misfit = [&](const WangTile& tile) {
            unsigned total = tile.has(colour) ? 0 : 10'000;
            for_each_bit(used_places_, [&](unsigned place) {
                const bool is_wanted = (places >> place & 1U) != 0;
                if (is_wanted != (tile.colours[place] == colour)) total += place % 2 == 0 ? 100U : 10U;
                total += !is_wanted && tile.colours[place] != ground;
            });
            return total;
        };
        const auto fits_better = [&](const WangTile& a, const WangTile& b) { return misfit(a) < misfit(b); };
        return std::min_element(tiles_.begin(), tiles_.end(), fits_better)->id;
    }

    std::vector<std::string> names_;
    std::string set_name_;
    std::vector<WangTile> tiles_;
    unsigned used_places_ = 0;
};

}  // namespace warren::detail::tiled
