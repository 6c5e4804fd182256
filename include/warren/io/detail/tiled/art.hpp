// Which picture of a tileset each tile of a map gets.
#pragma once

#include <warren/grid/bit_grid.hpp>
#include <warren/io/blob_sheet.hpp>
#include <warren/io/detail/text/lines.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace warren::detail::tiled {

/// The global ids of all that a map is drawn with. The user's tileset comes first, and warren's sheet fills its gaps.
class Palette {
public:
    Palette(const TileMap& map, const std::optional<Tileset>& art) : sheet_first_(art ? art->count + 1 : 1) {
        walls_ = art ? global(art->walls) : from_sheet(0);
        floor_ = art && art->floor ? *art->floor + 1 : from_sheet(sheet_floor).tiles[0];
        if (art && art->doors) {
            doors_ = {(*art->doors)[0] + 1, (*art->doors)[1] + 1};
        } else if (!map.doors().empty()) {
            const std::int32_t first = from_sheet(sheet_doors).tiles[0];
            doors_ = {first, first + 1};
        }
        const std::vector<Autotiles> none;
        const std::vector<Autotiles>& drawn = art ? art->terrain : none;
        for (std::int32_t first = sheet_terrain; const Terrain& kind : map.terrain_kinds().subspan(1)) {
            const auto found = std::find_if(drawn.begin(), drawn.end(),
                                            [&](const Autotiles& each) { return same_word(each.name, kind.name); });
            terrain_.push_back(found != drawn.end() ? global(*found) : from_sheet(first));
            first += sheet_stride;
        }
    }

    [[nodiscard]] const Autotiles& walls() const { return walls_; }
    [[nodiscard]] const Autotiles& terrain(Index kind) const { return terrain_[kind - 1]; }
    [[nodiscard]] std::int32_t floor() const { return floor_; }
    [[nodiscard]] std::int32_t door(Direction facing) const { return doors_[offset(facing).x == 0 ? 0 : 1]; }

    [[nodiscard]] bool uses_sheet() const { return uses_sheet_; }
    [[nodiscard]] std::int32_t sheet_first() const { return sheet_first_; }

private:
    static Autotiles global(Autotiles local) {
        for (std::int32_t& tile : local.tiles) ++tile;
        if (!local.corners) return local;
        for (std::int32_t& tile : *local.corners) ++tile;
        return local;
    }
    Autotiles from_sheet(std::int32_t first) {
        uses_sheet_ = true;
        return blob_from(sheet_first_ + first);
    }

    std::int32_t sheet_first_;
    bool uses_sheet_ = false;
    Autotiles walls_;
    std::vector<Autotiles> terrain_;
    std::int32_t floor_ = 0;
    std::array<std::int32_t, 2> doors_{};
};

template <TestOf<Point> Test>
BitGrid bits_where(Size size, const Test& test) {
    BitGrid all{size};
    for_each_point(size, [&](Point at) { all.set(at, test(at)); });
    return all;
}

/// A layer's global ids, with 0 where it is empty.
using Ids = Grid<std::uint16_t>;

/// It refers to the map. A secret door looks like wall.
class Art {
public:
    Art(const TileMap& map, const std::optional<Tileset>& tileset)
        : map_(map), palette_(map, tileset), doors_(map.size()) {
        for (const TileDoor& door : map.doors()) {
            if (!door.secret) doors_.fill(door.area(), static_cast<std::uint16_t>(palette_.door(door.facing)));
        }
    }

    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] bool looks_solid(Point at) const { return map_[at] != Tile::floor && doors_[at] == 0; }

    [[nodiscard]] const Ids& doors() const { return doors_; }
    [[nodiscard]] Ids walls() const {
        return autotiled(palette_.walls(), [&](Point at) { return looks_solid(at); });
    }
    [[nodiscard]] Ids terrain(TerrainId kind) const {
        return autotiled(palette_.terrain(kind), [&](Point at) { return map_.terrain_at(at) == kind; });
    }

private:
    /// Everything joins on to wall, so terrain has no bank there.
    template <TestOf<Point> Covers>
    [[nodiscard]] Ids autotiled(const Autotiles& pictures, const Covers& covers) const {
        const BitGrid joined = bits_where(map_.size(), [&](Point at) { return covers(at) || looks_solid(at); });
        const Grid<std::uint8_t> blobs = *blob_tiles(joined, [](bool belongs) { return belongs; });
        Ids ids{map_.size()};
        for_each_point(map_.size(), [&](Point at) {
            if (covers(at)) ids[at] = static_cast<std::uint16_t>(pictures.tiles[blobs[at]]);
        });
        return ids;
    }

    const TileMap& map_;
    Palette palette_;
    Ids doors_;
};

}  // namespace warren::detail::tiled
