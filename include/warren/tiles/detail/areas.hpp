// Reading a tile map's rooms and corridors off its tiles, whatever it holds.
#pragma once

#include <warren/place/validate_locks.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/tile_map.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren::detail {

/// False outside the map.
inline bool has_tile(const TileMap& map, Point point, Tile tile) { return map.contains(point) && map[point] == tile; }

/// The connected stretches of floor, which doors part, numbered as TileDoor says.
class Areas {
public:
    explicit Areas(const TileMap& map)
        : map_(map),
          regions_(*label_regions(map, [](Tile tile) { return tile == Tile::floor; })),
          areas_(regions_.count(), no_index),
          count_(count_of(map.rooms())) {}

    [[nodiscard]] const Regions& regions() const { return regions_; }

    /// `no_index` for a tile that is no floor, or whose area has no number yet.
    [[nodiscard]] Index of(Point point) const {
        const Index region = regions_.label(point);
        return region == no_index ? no_index : areas_[region];
    }

    /// Tests that each room is exactly one stretch of floor. It stops at the first overlap, so the time is linear.
    Result<void> number_rooms() {
        BitGrid covered{map_.size()};
        for (Index id = 0; id < map_.rooms().size(); ++id) {
            const TileRoom& room = map_.rooms()[id];
            Survey survey{id};
            WARREN_TRY(cover(room.area, covered, survey));
            for (const Rect annex : room.annexes) WARREN_TRY(cover(annex, covered, survey));
            if (survey.floor == 0) return faulty(id, " has no floor");
            if (survey.floor != regions_[survey.region].count) {
                return faulty(id, " has an opening at ", find_opening(room), " that is no door");
            }
            areas_[survey.region] = id;
        }
        return {};
    }

    /// The door with its `facing`, `from` and `to` as the tiles have them. Corridors get their numbers here, so ask
    /// about the doors in their order.
    Result<TileDoor> linked(TileDoor door) {
        const Point at = door.position;
        const auto both = [&](Direction side, Tile tile) {
            return has_tile(map_, at + side, tile) && has_tile(map_, at + opposite(side), tile);
        };
        door.facing = both(Direction::east, Tile::floor) ? Direction::east : Direction::south;
        if (!both(door.facing, Tile::floor) || !both(rotate(door.facing), Tile::wall)) {
            return invalid_map("tiles: the door at ", at,
                               " must have wall on two opposite sides and floor on the other two");
        }
        door.from = number(at + opposite(door.facing));
        door.to = number(at + door.facing);
        if (door.from > door.to) {
            std::swap(door.from, door.to);
            door.facing = opposite(door.facing);
        }
        return door;
    }

private:
    struct Survey {
        Index id;
        Index region = no_index;
        std::int32_t floor = 0;
    };

    template <Describable... Parts>
    [[nodiscard]] Error faulty(Index id, const Parts&... parts) const {
        return invalid_map("tiles: room ", id, ", ", map_.rooms()[id].area, ",", parts...);
    }

    Index number(Point floor) {
        Index& area = areas_[regions_.label(floor)];
        if (area == no_index) area = count_++;
        return area;
    }

    Result<void> cover(Rect part, BitGrid& covered, Survey& survey) const {
        if (part.empty()) return faulty(survey.id, " has a rectangle with no tiles");
        if (!Rect::at({}, map_.size()).contains(part)) return faulty(survey.id, " reaches outside the map");
        for (std::int32_t y = part.y; y < part.bottom(); ++y) {
            const std::optional<std::int32_t> overlap = claim(covered.row(y), part.x, part.right());
            if (overlap) return faulty(survey.id, " overlaps a room at ", Point{*overlap, y});
            const std::span<const Tile> row = map_.row(y);
            const auto end = row.begin() + part.right();
            for (auto tile = row.begin() + part.x; tile != end;) {
                const Point at{static_cast<std::int32_t>(tile - row.begin()), y};
                const auto run_end = std::find_if(tile, end, [kind = *tile](Tile next) { return next != kind; });
                if (*tile == Tile::floor) {
                    if (!is_same_region(survey, at)) return faulty(survey.id, " is in pieces at ", at);
                    survey.floor += static_cast<std::int32_t>(run_end - tile);
                } else if (*tile != Tile::wall || !map_.rooms()[survey.id].shaped) {
                    return faulty(survey.id, " is not floor at ", at);
                }
                tile = run_end;
            }
        }
        return {};
    }

    /// Sets the bits from `begin` up to `end`, unless it finds one that is set already.
    static std::optional<std::int32_t> claim(std::span<BitGrid::Word> row, std::int32_t begin, std::int32_t end) {
        for (std::int32_t first = begin / 64 * 64; first < end; first += 64) {
            BitGrid::Word& word = row[static_cast<std::size_t>(first / 64)];
            constexpr BitGrid::Word all = ~BitGrid::Word{0};
            const BitGrid::Word run = all << larger(begin - first, 0) & all >> larger(first + 64 - end, 0);
            if ((word & run) != 0) return first + static_cast<std::int32_t>(lowest_bit(word & run));
            word |= run;
        }
        return std::nullopt;
    }

    bool is_same_region(Survey& survey, Point floor) const {
        const Index region = regions_.label(floor);
        if (survey.region == no_index) survey.region = region;
        return survey.region == region;
    }

    /// Floor outside the room that touches floor inside it.
    [[nodiscard]] Point find_opening(const TileRoom& room) const {
        BitGrid inside{map_.size()};
        for_each_part(room, [&](Rect part) { for_each_point(part, [&](Point at) { inside.set(at); }); });
        std::optional<Point> opening;
        for_each_point(map_.size(), [&](Point at) {
            if (opening || !inside[at] || map_[at] != Tile::floor) return;
            for (const Direction side : directions) {
                if (has_tile(map_, at + side, Tile::floor) && !inside[at + side]) opening = at + side;
            }
        });
        return *opening;
    }

    const TileMap& map_;
    Regions regions_;
    Vector<Index> areas_;  // By region.
    Index count_;
};

/// Calls `visit` with each door tile, row by row.
template <std::invocable<Point> Visit>
void for_each_door_tile(const TileMap& map, Visit&& visit) {
    const std::string_view bytes{reinterpret_cast<const char*>(map.tiles().data()), map.tiles().size()};
    constexpr auto door = static_cast<char>(Tile::door);
    for (std::size_t at = bytes.find(door); at != std::string_view::npos; at = bytes.find(door, at + 1)) {
        visit(map.position(static_cast<Index>(at)));
    }
}

}  // namespace warren::detail
