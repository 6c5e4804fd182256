// Finding floor on which something can be put.
#pragma once

#include <warren/grid/detail/bit_words.hpp>
#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/detail/digging.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren::detail {

/// The name of the rooms that `find_chambers` makes.
inline constexpr std::string_view chamber_name = "chamber";

/// Clears the bits of the rectangle, as far as it lies in the grid.
inline void clear_bits(BitGrid& bits, Rect part) {
    part = part.clipped(Rect::at({}, bits.size()));
    for_each_word_column(part, [&](std::size_t column, BitGrid::Word mask) {
        for (std::int32_t y = part.y; y < part.bottom(); ++y) bits.row(y)[column] &= ~mask;
    });
}

/// Clears each bit that is clear in the other grid, which has the same size.
inline void keep_only(BitGrid& bits, const BitGrid& other) {
    for (std::int32_t y = 0; y < bits.size().height; ++y) {
        const BitGrid::Word* kept = other.row(y).data();
        for (BitGrid::Word& word : bits.row(y)) word &= *kept++;
    }
}

inline std::int64_t tile_count(const TileRoom& room) {
    std::int64_t tiles = 0;
    for_each_part(room, [&](Rect part) { tiles += part.size().area(); });
    return tiles;
}

/// The map has terrain.
inline GridView<const TerrainId> terrain_of(const TileMap& map) { return {map.terrain_cells().data(), map.size()}; }

/// The floor that nothing blocks. Doors are not floor.
inline BitGrid open_floor(const TileMap& map) { return unblocked_bits(map, floor_bits(map)); }

/// Clears the four tiles beside each door tile of the map.
inline void clear_doorways(BitGrid& floor, const TileMap& map) {
    for_each_door_tile(map, [&](Point door) {
        for (const Direction side : directions) {
            if (map.contains(door + side)) floor.set(door + side, false);
        }
    });
}

/// The floor that has no terrain and no thing, and is not in front of a door.
inline BitGrid vacant_floor(const TileMap& map) {
    BitGrid floor = floor_bits(map);
    if (map.has_terrain()) floor = bits_without(std::move(floor), *to_bits(terrain_of(map)));
    for (const Thing& thing : map.things()) clear_bits(floor, thing.area());
    clear_doorways(floor, map);
    return floor;
}

inline Result<void> require_open_floor(const TileMap& map, Point at, std::string_view subject) {
    WARREN_TRY(require_floor(map, at, subject));
    if (map.is_blocked(at)) return invalid_map("tiles: ", subject, " at ", at, " is blocked");
    return {};
}

/// What a step asks of a map on which it measures the way from the start to the goal.
inline Result<void> require_open_ends(const TileMap& map) {
    WARREN_TRY(map.validate_size());
    WARREN_TRY(require_open_floor(map, map.start(), "the start"));
    return require_open_floor(map, map.goal(), "the goal");
}

/// Whether the tile and all eight round it are set.
inline bool is_in_the_open(const BitGrid& floor, Point at) {
    if (!Rect::at({}, floor.size()).contains(tile_at(at).grown(1))) return false;
    for (std::int32_t y = at.y - 1; y <= at.y + 1; ++y) {
        if (!floor[{at.x - 1, y}] || !floor[{at.x, y}] || !floor[{at.x + 1, y}]) return false;
    }
    return true;
}

/// The room's `vacant` tile with the least cost, and in the open if any is.
template <CallableWith<Point> Cost>
std::optional<Point> best_tile(const TileRoom& room, const BitGrid& vacant, const BitGrid& floor, const Cost& cost) {
    std::optional<Point> best;
    std::pair<bool, std::int64_t> best_rank{true, INT64_MAX};
    for_each_part(room, [&](Rect part) {
        for_each_point(part, [&](Point at) {
            if (!vacant[at]) return;
            const std::pair<bool, std::int64_t> rank{!is_in_the_open(floor, at), cost(at)};
            if (rank >= best_rank) return;
            best = at;
            best_rank = rank;
        });
    });
    return best;
}

/// The `best_tile` that is nearest the room's middle.
inline std::optional<Point> middle_of(const TileRoom& room, const BitGrid& vacant, const BitGrid& floor) {
    const Point middle = room.area.centre();
    if (vacant[middle] && is_in_the_open(floor, middle)) return middle;
    return best_tile(room, vacant, floor, [middle](Point at) { return squared_distance(at, middle); });
}

}  // namespace warren::detail
