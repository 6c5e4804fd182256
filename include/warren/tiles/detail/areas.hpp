// Reading a tile map's rooms and corridors off its tiles, whatever it holds.
#pragma once

#include <warren/place/validate_locks.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/detail/door_tiles.hpp>
#include <warren/tiles/detail/room_finder.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace warren::detail {

/// The bits that `taken`, which has the same size, lacks.
inline BitGrid bits_without(BitGrid bits, const BitGrid& taken) {
    for (std::int32_t y = 0; y < bits.size().height; ++y) {
        const BitGrid::Word* taken_word = taken.row(y).data();
        for (BitGrid::Word& word : bits.row(y)) word &= ~*taken_word++;
    }
    return bits;
}

/// Those of the map's tiles that no terrain or thing blocks.
inline BitGrid unblocked_bits(const TileMap& map, BitGrid tiles) {
    if (!map.has_obstacles()) return tiles;
    return bits_without(std::move(tiles), *to_bits(map.obstacles()));
}

/// A bit for each tile that `is_open`.
inline BitGrid walkable_bits(const TileMap& map) {
    return unblocked_bits(map, *to_bits(map, [](Tile tile) { return tile != Tile::wall; }));
}

inline BitGrid floor_bits(const TileMap& map) {
    return *to_bits(map, [](Tile tile) { return tile == Tile::floor; });
}

/// A tile of the room that is no floor, if it has one. The room lies inside the map.
inline std::optional<Point> find_solid_tile(const TileMap& map, const TileRoom& room) {
    std::optional<Point> found;
    for_each_part(room, [&](Rect part) {
        for (std::int32_t y = part.y; y < part.bottom() && !found; ++y) {
            const Tile* const row = map.row(y).data();
            const Tile* solid =
                std::find_if(row + part.x, row + part.right(), [](Tile at) { return at != Tile::floor; });
            if (solid != row + part.right()) found = Point{static_cast<std::int32_t>(solid - row), y};
        }
    });
    return found;
}

/// The rooms, and the connected stretches of floor outside them, numbered as TileDoor says. Corridors get their
/// numbers as they are met, so ask about the doors in their order, and then for the arches.
class Areas {
public:
    explicit Areas(const TileMap& map)
        : map_(map),
          rooms_(map),
          corridors_(*label_regions(bits_without(floor_bits(map), rooms_.covered()))),
          numbers_(corridors_.count(), no_index),
          count_(count_of(map.rooms())) {}

    /// Ask for its `outcome` first.
    [[nodiscard]] const RoomFinder& rooms() const { return rooms_; }

    /// `no_index` for a tile that is no floor, or whose corridor has no number yet.
    [[nodiscard]] Index of(Point point) const {
        if (!has_tile(map_, point, Tile::floor)) return no_index;
        const Index corridor = corridors_.label(point);
        return corridor == no_index ? rooms_.at(point) : numbers_[corridor];
    }

    /// The door, which lies inside the map, with its `facing`, `from` and `to` as the tiles have them.
    TileDoor linked(TileDoor door) {
        if (door.width == 1) {
            door.facing = best_facing(map_, door.position);
        } else {
            door.facing = runs_east(door.facing) ? Direction::south : Direction::east;
        }
        door.from = number(floor_beside(map_, door, opposite(door.facing)));
        door.to = number(floor_beside(map_, door, door.facing));
        if (door.from > door.to) {
            std::swap(door.from, door.to);
            door.facing = opposite(door.facing);
        }
        return door;
    }

    /// By room, then by side, then along the wall, however the rooms are cut into rectangles.
    Vector<TileArch> find_arches() {
        Vector<TileArch> steps;
        for (Index id = 0; id < map_.rooms().size(); ++id) {
            for_each_part(map_.rooms()[id], [&](Rect part) {
                for (const Direction side : directions) find_steps_out(id, part, side, steps);
            });
        }
        std::sort(steps.begin(), steps.end(), [](const TileArch& a, const TileArch& b) {
            if (a.from != b.from) return a.from < b.from;
            if (a.facing != b.facing) return a.facing < b.facing;
            const Point apart = a.position - b.position;
            const Point across_then_along = runs_east(a.facing) ? Point{apart.y, apart.x} : apart;
            return (across_then_along.x != 0 ? across_then_along.x : across_then_along.y) < 0;
        });

        Vector<TileArch> arches;
        for (TileArch step : steps) {
            step.to = number(step.position);
            if (!arches.empty() && continues(arches.back(), step)) {
                ++arches.back().width;
            } else {
                arches.push_back(step);
            }
        }
        return arches;
    }

private:
    /// Like `of`, but it numbers a corridor that is new.
    Index number(Point point) {
        const Index corridor = corridors_.label(point);
        if (corridor == no_index) return has_tile(map_, point, Tile::floor) ? rooms_.at(point) : no_index;
        if (numbers_[corridor] == no_index) numbers_[corridor] = count_++;
        return numbers_[corridor];
    }

    /// Adds an arch of one tile for each step from floor to floor out of that side of a room's rectangle. Where two
    /// rooms touch, the lower has it.
    void find_steps_out(Index id, Rect part, Direction side, Vector<TileArch>& steps) const {
        const Point corner{side == Direction::east ? part.right() - 1 : part.x,
                           side == Direction::south ? part.bottom() - 1 : part.y};
        Point at = corner + side;
        if (!map_.contains(at)) return;
        const Point along = along_door(side);
        const std::ptrdiff_t stride = runs_east(side) ? 1 : map_.size().width;
        const Tile* const first = map_.tiles().data() + map_.numbering().index_of(at);
        for (std::int32_t step = 0; step < (runs_east(side) ? part.width : part.height); ++step, at += along) {
            if (first[step * stride] != Tile::floor) continue;
            if (map_[at + opposite(side)] == Tile::floor && rooms_.at(at) > id) steps.push_back({at, side, id});
        }
    }

    static bool continues(const TileArch& arch, const TileArch& step) {
        return step == TileArch{arch.position + along_door(arch.facing) * arch.width, arch.facing, arch.from, arch.to};
    }

    const TileMap& map_;
    RoomFinder rooms_;
    Regions corridors_;
    Vector<Index> numbers_;  // By corridor.
    Index count_;
};

}  // namespace warren::detail
