// Making doors where a map has none: across its narrow places.
#pragma once

#include <warren/grid/bit_grid.hpp>
#include <warren/tiles/detail/areas.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace warren::detail {

/// Finds gates outside the rooms, clear of the doors, the start and the goal. The map is consistent.
class GateFinder {
public:
    /// A straight line of floor from wall to wall, which can become wall with one door in it. The floor along each of
    /// its two sides is one unbroken stretch that the door touches, so building it cuts no route.
    struct Gate {
        Rect line;
        Point door;

        [[nodiscard]] std::int64_t length() const { return line.size().area(); }

        void build(TileMap& map) const {
            map.fill(line, Tile::wall);
            map[door] = Tile::door;
        }
    };

    explicit GateFinder(const TileMap& map) : map_(map), taken_(map.size()) {
        for (const TileRoom& room : map.rooms()) for_each_part(room, [&](Rect part) { take(taken_, part); });
        for (const TileDoor& door : map.doors()) take(taken_, Rect::at(door.position, {1, 1}).grown(1));
        taken_.set(map.start());
        taken_.set(map.goal());

        for (std::int32_t y = 1; y + 1 < map.size().height; ++y) {
            for (std::int32_t x = 1; x + 1 < map.size().width; ++x) {
                if (map[{x, y}] != Tile::floor) continue;
                if (map[{x - 1, y}] == Tile::wall) consider({x, y}, Direction::east);
                if (map[{x, y - 1}] == Tile::wall) consider({x, y}, Direction::south);
            }
        }
        std::sort(gates_.begin(), gates_.end(), [](const Gate& a, const Gate& b) {
            if (a.length() != b.length()) return a.length() < b.length();
            if (a.line.y != b.line.y) return a.line.y < b.line.y;
            return a.line.x != b.line.x ? a.line.x < b.line.x : a.line.width < b.line.width;
        });
    }

    /// The narrowest first, as many as can stand together with `spacing` tiles between them, which is at least 1.
    [[nodiscard]] Vector<Gate> choose(std::int32_t widest, std::int32_t spacing) const {
        BitGrid crowded{map_.size()};
        Vector<Gate> chosen;
        for (const Gate& gate : gates_) {
            if (gate.length() > widest) break;
            bool is_clear = true;
            for_each_point(gate.line, [&](Point at) { is_clear &= !crowded[at]; });
            if (!is_clear) continue;
            chosen.push_back(gate);
            crowd(crowded, gate, spacing);
        }
        return chosen;
    }

private:
    static void take(BitGrid& bits, Rect area) {
        for_each_point(area, [&](Point at) { bits.set(at); });
    }

    /// Marks the floor in front of the gate and behind it as far as the first wall, so that the corridor next door
    /// can still have a gate of its own.
    void crowd(BitGrid& crowded, const Gate& gate, std::int32_t spacing) const {
        for_each_point(gate.line, [&](Point on_line) {
            for (const Direction side : directions) {
                Point at = on_line;
                for (std::int32_t step = 0; step <= spacing && has_tile(map_, at, Tile::floor); ++step) {
                    crowded.set(at);
                    at = at + side;
                }
            }
        });
    }

    void consider(Point first, Direction along) {
        std::int32_t length = 0;
        for (; has_tile(map_, first + offset(along) * length, Tile::floor); ++length) {
            if (taken_[first + offset(along) * length]) return;
        }
        if (!has_tile(map_, first + offset(along) * length, Tile::wall)) return;
        const std::optional<Span> left = only_floor(first + rotate(along, -1), along, length);
        const std::optional<Span> right = only_floor(first + rotate(along, 1), along, length);
        if (!left || !right) return;
        const Span both{larger(left->begin, right->begin), smaller(left->end, right->end)};
        if (both.begin >= both.end) return;
        gates_.push_back({Rect::at(first, along == Direction::east ? Size{length, 1} : Size{1, length}),
                          first + offset(along) * ((both.begin + both.end) / 2)});
    }

    struct Span {
        std::int32_t begin;
        std::int32_t end;
    };

    /// The floor on a line of tiles, if it is one stretch.
    [[nodiscard]] std::optional<Span> only_floor(Point first, Direction along, std::int32_t length) const {
        std::optional<Span> floor;
        for (std::int32_t step = 0; step < length; ++step) {
            if (map_[first + offset(along) * step] == Tile::wall) continue;
            if (floor && floor->end != step) return std::nullopt;
            floor = Span{floor ? floor->begin : step, step + 1};
        }
        return floor;
    }

    const TileMap& map_;
    BitGrid taken_;
    Vector<Gate> gates_;
};

}  // namespace warren::detail
