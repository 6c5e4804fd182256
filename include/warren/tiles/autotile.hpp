// Which picture each tile needs so that it matches its neighbours.
#pragma once

#include <warren/grid/grid.hpp>
#include <warren/search/detail/row_window.hpp>

#include <array>
#include <cstdint>

namespace warren {

/// What `edge_masks` and `blob_tiles` give for a tile that does not belong.
inline constexpr std::uint8_t no_autotile = 255;

inline constexpr std::int32_t blob_tile_count = 47;

struct AutotileOptions {
    /// Whether what lies outside the grid counts as belonging, so that a border wall has no outer edge.
    bool count_outside = true;
};

namespace detail {

/// A corner counts only where both its edges do. Edges are the even bits.
constexpr unsigned without_loose_corners(unsigned mask) {
    const unsigned edges = mask & 0x55U;
    return edges | (mask & edges << 1U & (edges >> 1U | edges << 7U));
}

struct BlobTables {
    std::array<std::uint8_t, 256> tile_of_mask{};
    std::array<std::uint8_t, blob_tile_count> mask_of_tile{};
};

/// A template, so that only those who use it pay to compile it.
template <class Tables = BlobTables>
inline constexpr Tables blob_tables = [] {
    Tables tables;
    std::uint8_t count = 0;
    for (unsigned mask = 0; mask < 256; ++mask) {
        const unsigned reduced = without_loose_corners(mask);
        if (reduced == mask) tables.mask_of_tile[count] = static_cast<std::uint8_t>(mask);
        tables.tile_of_mask[mask] = reduced == mask ? count++ : tables.tile_of_mask[reduced];
    }
    return tables;
}();

}  // namespace detail

/// The blob tile, 0 to 46, for a mask of neighbours: north 1, north-east 2, and so on clockwise to north-west 128.
/// Tiles are numbered in the order of their `blob_mask`.
template <class Tables = detail::BlobTables>
[[nodiscard]] constexpr std::uint8_t blob_tile(std::uint8_t neighbours) {
    return detail::blob_tables<Tables>.tile_of_mask[neighbours];
}

/// The neighbours that a blob tile, 0 to 46, is drawn for: 0, 1, 4, 5, 7, 16 and so on to 255.
template <class Tables = detail::BlobTables>
[[nodiscard]] constexpr std::uint8_t blob_mask(std::uint8_t tile) {
    WARREN_REQUIRE(tile < blob_tile_count, "there are 47 blob tiles");
    return detail::blob_tables<Tables>.mask_of_tile[tile];
}

/// For a set of 16 pictures. Each tile for which `belongs(value)` holds gets the sides on which its neighbour belongs
/// too, as in a DoorMask: north 1, east 2, south 4, west 8. O(tiles) time.
template <GridLike Cells, TileTest<Cells> Test>
[[nodiscard]] Result<Grid<std::uint8_t>> edge_masks(const Cells& grid, const Test& belongs,
                                                    AutotileOptions options = {}) {
    return detail::map_windows(grid, belongs, options.count_outside, 0, [](detail::RowWindow rows, std::int32_t x) {
        // One less than a tile that does not belong has every bit set, which is no_autotile.
        return (rows.above[x] + 2 * rows.here[x + 1] + 4 * rows.below[x] + 8 * rows.here[x - 1]) | (rows.here[x] - 1);
    });
}

/// For a set of 47 pictures, which has inner corners too. Each tile that belongs gets its `blob_tile`. O(tiles) time.
template <GridLike Cells, TileTest<Cells> Test>
[[nodiscard]] Result<Grid<std::uint8_t>> blob_tiles(const Cells& grid, const Test& belongs,
                                                    AutotileOptions options = {}) {
    return detail::map_windows(grid, belongs, options.count_outside, 0, [](auto rows, std::int32_t x) {
        const int around = rows.above[x] + 2 * rows.above[x + 1] + 4 * rows.here[x + 1] + 8 * rows.below[x + 1] +
                           16 * rows.below[x] + 32 * rows.below[x - 1] + 64 * rows.here[x - 1] +
                           128 * rows.above[x - 1];
        return blob_tile(static_cast<std::uint8_t>(around)) | (rows.here[x] - 1);
    });
}

/// For a dual grid: 16 pictures drawn half a tile up and to the left, so one more each way. Picture x,y covers the top
/// left corner of tile x,y, and gets the tiles around that corner that belong: north-west 1, north-east 2,
/// south-east 4, south-west 8. O(tiles) time.
template <GridLike Cells, TileTest<Cells> Test>
[[nodiscard]] Result<Grid<std::uint8_t>> corner_masks(const Cells& grid, const Test& belongs,
                                                      AutotileOptions options = {}) {
    return detail::map_windows(grid, belongs, options.count_outside, 1, [](detail::RowWindow rows, std::int32_t x) {
        return rows.above[x - 1] + 2 * rows.above[x] + 4 * rows.here[x] + 8 * rows.here[x - 1];
    });
}

}  // namespace warren
