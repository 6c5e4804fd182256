// Making doors where a map has none: across its narrow places.
#pragma once

#include <warren/tiles/detail/vacant_floor.hpp>

#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// A straight line of floor from wall to wall, which can become wall with one door in it. The floor along each of its
/// two sides is one unbroken stretch that the door touches, so building it cuts no route.
struct Gate {
    Rect line;
    Point door;

    void build(TileMap& map) const {
        map.fill(line, Tile::wall);
        map[door] = Tile::door;
        map.doors().push_back({.position = door, .facing = best_facing(map, door)});
    }
};

/// Finds gates on bare floor outside the rooms, clear of the doors, the things, the start and the goal.
class GateFinder {
public:
    /// The `layout` is the map's tiles and doors, with wall wherever they are blocked.
    GateFinder(const TileMap& map, const TileMap& layout)
        : map_(map), layout_(layout), walls_(*to_bits(map, is_wall)) {}

    /// The narrowest first, as many as can stand together with `spacing` tiles between them, which is at least 1. Of
    /// those that are as narrow, the first in reading order, and one down the map before one across.
    Buffer<Gate> choose(std::int32_t widest, std::int32_t spacing) {
        if (widest != widest_) find(widest);
        BitGrid crowded{map_.size()};
        Buffer<Gate> chosen;
        for (Index length = 1; length < by_length_.size(); ++length) {
            for (const Found found : by_length_[length]) {
                const Gate gate = gate_of(found, static_cast<std::int32_t>(length));
                if (!is_clear(crowded, gate.line)) continue;
                chosen.push_back(gate);
                crowd(crowded, gate, spacing);
            }
        }
        return chosen;
    }

private:
    /// A gate's first tile, and its door.
    struct Found {
        Index first;
        std::uint32_t door : 31;  // Counted along it.
        std::uint32_t runs_south : 1;
    };

    /// The floor on a line of tiles that is read from its start.
    struct Span {
        std::int32_t begin = 0;
        std::int32_t end = 0;
        std::int32_t count = 0;

        WARREN_INLINE void read(Tile tile, std::int32_t step) {
            const std::int32_t is_floor = tile != Tile::wall;
            count += is_floor;
            begin += std::int32_t{count == 0};
            end = larger(end, is_floor * (step + 1));
        }
        [[nodiscard]] std::int32_t gaps() const { return end - begin - count; }
    };

    static constexpr auto is_wall = [](Tile tile) { return tile == Tile::wall; };

    [[nodiscard]] Gate gate_of(Found found, std::int32_t length) const {
        const Point first = map_.position(found.first);
        const auto door = static_cast<std::int32_t>(found.door);
        return found.runs_south ? Gate{Rect::at(first, {1, length}), first + Point{0, door}}
                                : Gate{Rect::at(first, {length, 1}), first + Point{door, 0}};
    }

    /// Marks the floor in front of the gate and behind it as far as the first wall, so that the corridor next door
    /// can still have a gate of its own.
    void crowd(BitGrid& crowded, const Gate& gate, std::int32_t spacing) const {
        const Direction across = gate.line.height == 1 ? Direction::south : Direction::east;
        const auto mark = [&](Point at, Direction side) {
            for (std::int32_t step = 0; step <= spacing && has_tile(layout_, at, Tile::floor); ++step) {
                crowded.set(at);
                at = at + side;
            }
        };
        const bool is_one_tile = gate.line.size() == Size{1, 1};
        for_each_point(gate.line, [&](Point at) {
            for (const Direction side : directions) {
                if (is_one_tile || side == across || side == opposite(across)) mark(at, side);
            }
        });
    }

    /// A cave's chambers fill nearly all of it, so a gate may stand in one that has no role. As a last resort, when it
    /// may have any width, it may stand in that of the start or the boss too.
    [[nodiscard]] BitGrid free_floor(std::int32_t widest) const {
        const auto keeps_gates_out = [widest](const TileRoom& room) {
            return room.name != chamber_name || !room.role_name.empty() ||
                   (room.role != Role::normal && widest < max_cells);
        };
        BitGrid floor = bits_without(vacant_floor(map_), room_bits(map_, keeps_gates_out));
        for (const TileDoor& door : layout_.doors()) clear_bits(floor, door.area().grown(1));
        for (const Thing& thing : map_.things()) clear_bits(floor, thing.area().grown(1));
        floor.set(map_.start(), false);
        floor.set(map_.goal(), false);
        return floor;
    }

    /// A gate can begin at each free tile that has a wall to its north or west, which 64 tiles say at once.
    void find(std::int32_t widest) {
        using Word = BitGrid::Word;
        widest_ = widest;
        free_ = free_floor(widest);
        by_length_.clear();
        for (std::int32_t y = 1; y + 1 < map_.size().height; ++y) {
            Word carried = 0;
            for (Index column = 0; column < free_.row(y).size(); ++column) {
                const Word walls = walls_.row(y)[column];
                const Word going_south = free_.row(y)[column] & walls_.row(y - 1)[column];
                const Word going_east = free_.row(y)[column] & (walls << 1U | std::exchange(carried, walls >> 63U));
                for_each_bit(going_south | going_east, [&](unsigned bit) {
                    const Point first{static_cast<std::int32_t>(column * 64 + bit), y};
                    if (first.x == 0 || first.x + 1 == map_.size().width) return;
                    if ((going_south >> bit & 1U) != 0) consider(first, {0, 1});
                    if ((going_east >> bit & 1U) != 0) consider(first, {1, 0});
                });
            }
        }
    }

    WARREN_INLINE void consider(Point first, Point along) {
        const Index tile = map_.numbering().index_of(first);
        const std::ptrdiff_t down = map_.size().width;
        const std::ptrdiff_t onward = along.y == 1 ? down : 1;
        const std::ptrdiff_t aside = along.y == 1 ? 1 : down;
        Span left;
        Span right;
        std::int32_t length = 0;
        Point past = first;
        const std::int32_t to_rim = along.y == 1 ? map_.size().height - 1 - first.y : map_.size().width - 1 - first.x;
        for (const Tile* at = &layout_.tiles()[tile]; length < smaller(widest_, to_rim) && free_[past]; at += onward) {
            left.read(at[-aside], length);
            right.read(at[aside], length++);
            past += along;
        }
        const Span both{larger(left.begin, right.begin), smaller(left.end, right.end)};
        if ((int{!walls_[past]} | left.gaps() | right.gaps() | int{both.begin >= both.end}) != 0) return;
        if (std::ssize(by_length_) <= length) by_length_.resize(static_cast<Index>(length) + 1);
        const auto door = static_cast<std::uint32_t>((both.begin + both.end) / 2);
        by_length_[static_cast<Index>(length)].push_back({tile, door & INT32_MAX, along.y == 1});
    }

    const TileMap& map_;
    const TileMap& layout_;
    BitGrid free_;
    BitGrid walls_;
    std::int32_t widest_ = 0;
    Buffer<Buffer<Found>> by_length_;
};

}  // namespace warren::detail
