// Rooms and corridors on a coarse lattice, which keeps a wall between any two that no door joins.
#pragma once

#include <warren/tiles/detail/areas.hpp>
#include <warren/tiles/detail/bit_rects.hpp>
#include <warren/tiles/detail/bridges.hpp>
#include <warren/tiles/detail/canvas.hpp>
#include <warren/tiles/detail/partition.hpp>
#include <warren/tiles/detail/random_rect.hpp>
#include <warren/tiles/detail/room_rules.hpp>
#include <warren/tiles/detail/tile_ends.hpp>

#include <algorithm>
#include <cstdint>

namespace warren::detail {

/// A cell is a square as wide as a corridor, with one tile of wall before the next. A room stands in the top left of
/// a block of cells, with at least one free cell before any other. Cells count from 1,1, inside a rim of bedrock.
template <Observer Watcher>
class FloorPlan {
public:
    /// The room count that the rules ask for, once they are found to be in range and possible.
    static Result<std::int32_t> room_count(const RoomRules& rules, std::int32_t cover) {
        WARREN_TRY(rules.require_ranges());
        return rules.room_count(Partition::capacity(cells_in(rules), block_for(rules.smallest, rules), 1), cover);
    }

    /// Throws each room down at random until it lands clear. If one never does, the map is too tight for luck, and
    /// all of them go into the plots of a Partition.
    FloorPlan(const RoomRules& rules, std::int32_t count, Seed seed, Watcher& observer)
        : rules_(rules),
          has_one_room_(count == 1),
          pitch_(rules.corridor_width + 1),
          cells_(Rect::at({1, 1}, cells_in(rules))),
          origin_{1 + (rules.size.width - 1) % pitch_ / 2, 1 + (rules.size.height - 1) % pitch_ / 2},
          owners_(solid_rock(cells_.grown(1).size())),
          canvas_(rules.size, observer) {
        Rng rng{seed};
        Buffer<Spot> spots;
        spots.reserve(static_cast<Index>(count));
        BitGrid taken{owners_.size()};
        while (count_of(spots) < static_cast<Index>(count) && throw_room(spots, taken, rng)) {
        }
        if (count_of(spots) < static_cast<Index>(count)) {
            spots.clear();
            const Partition partition{cells_, count, block_for(rules.smallest, rules), 1, rng};
            for (const auto& plot : partition.plots) spots.push_back(draw_room(plot.area, rules.largest, rng));
        }
        // In reading order, every later pass over the rooms runs through memory once.
        std::sort(spots.begin(), spots.end(), [](const Spot& a, const Spot& b) {
            return a.block.y != b.block.y ? a.block.y < b.block.y : a.block.x < b.block.x;
        });
        canvas_.map().rooms().reserve(spots.size());
        for (const Spot& spot : spots) {
            owners_.fill(spot.block, count_of(canvas_.map().rooms()));
            canvas_.add_room(Rect::at(tiles_of(spot.block.origin()).origin(), spot.inside));
        }
    }

    [[nodiscard]] Rect cells() const { return cells_; }
    /// The room on each cell, or `rock`.
    [[nodiscard]] const Grid<Index>& owners() const { return owners_; }

    /// Whether a room's cell may have a door on that side: the corridor has to meet the room squarely, and away from
    /// its corners if the wall is long enough.
    [[nodiscard]] WARREN_INLINE bool can_leave(Point cell, Direction side) {
        const bool is_level = offset(side).x == 0;
        const Rect room = transposed(canvas_.map().rooms()[owners_[cell]].area, is_level);
        const std::int32_t lane = transposed(tiles_of(cell), is_level).y - room.y;
        const std::int32_t inset = room.height > pitch_ + rules_.corridor_width ? 1 : 0;
        return static_cast<Index>(lane - inset) <= static_cast<Index>(room.height - rules_.corridor_width - 2 * inset);
    }

    /// Joins two neighbouring cells, by a door if one is a room's. False once the observer has said to stop.
    WARREN_INLINE bool dig(Point cell, Direction side) {
        const Point next = cell + side;
        if ((owners_[cell] & owners_[next]) != rock) {
            owners_[next] == rock ? dig_door(cell, side) : dig_door(next, opposite(side));
        } else if (rules_.corridor_width == 1 && !canvas_.is_watched()) {
            // The usual case, with no branch on the side.
            const Point first = tiles_of(cell).origin();
            unrolled<3>([&](auto step) { canvas_.map()[first + (next - cell) * int{step}] = Tile::floor; });
        } else {
            canvas_.dig(tiles_of(cell).united(tiles_of(next)));
        }
        return !canvas_.stopped();
    }

    Result<TileMap> finish() {
        if (canvas_.stopped()) return cancelled();
        TileMap& map = canvas_.map();
        Areas areas{map};
        // All that `link_doors` would find: each door is one tile, and the rooms are plain and walled.
        map.doors().reserve(door_count_);
        for_each_door_tile(map, [&](Point at) { map.doors().push_back(areas.linked({.position = at})); });
        choose_end_rooms(map);
        return canvas_.finish();
    }

private:
    /// A room on its block of cells.
    struct Spot {
        Rect block;
        Size inside;
    };

    static Size cells_in(const RoomRules& rules) {
        const std::int32_t pitch = rules.corridor_width + 1;
        return {(rules.size.width - 1) / pitch, (rules.size.height - 1) / pitch};
    }
    static Size block_for(Size inside, const RoomRules& rules) {
        const std::int32_t pitch = rules.corridor_width + 1;
        return {inside.width / pitch + 1, inside.height / pitch + 1};
    }
    static Point nearest_in(Rect area, Point point) {
        return {larger(area.x, smaller(point.x, area.right() - 1)),
                larger(area.y, smaller(point.y, area.bottom() - 1))};
    }

    [[nodiscard]] Rect tiles_of(Point cell) const {
        return Rect::at(origin_ + (cell - Point{1, 1}) * pitch_, {rules_.corridor_width, rules_.corridor_width});
    }

    /// From a room's cell.
    void dig_door(Point cell, Direction side) {
        const Rect corridor = tiles_of(cell + side);
        const Rect walls = canvas_.map().rooms()[owners_[cell]].area.grown(1);
        const Point door = nearest_in(walls, corridor.centre());
        canvas_.set(door, Tile::door);
        canvas_.dig(corridor.united(Rect::at(door + side, {1, 1})));
        ++door_count_;
    }

    Spot draw_room(Rect space, Size most, Rng& rng) const {
        const Size fitting{smaller(most.width, space.width * pitch_ - 1),
                           smaller(most.height, space.height * pitch_ - 1)};
        const Size inside = draw_room_size(rules_.smallest, fitting, has_one_room_, rng);
        return {draw_rect(space, block_for(inside, rules_), rng), inside};
    }

    /// A room keeps its size for several throws, or large ones would be rare; the later throws are of the smallest.
    bool throw_room(Buffer<Spot>& spots, BitGrid& taken, Rng& rng) const {
        constexpr std::int32_t sizes = 24;
        constexpr std::int32_t throws = 8;
        for (std::int32_t round = 0; round < sizes; ++round) {
            Spot spot = draw_room(cells_, round < sizes / 4 ? rules_.largest : rules_.smallest, rng);
            for (std::int32_t each = 0; each < throws; ++each) {
                if (is_clear(taken, spot.block.grown(1))) {
                    set_bits(taken, spot.block);
                    spots.push_back(spot);
                    return true;
                }
                spot.block = draw_rect(cells_, spot.block.size(), rng);
            }
        }
        return false;
    }

    RoomRules rules_;
    bool has_one_room_;
    std::int32_t pitch_;
    Rect cells_;
    Point origin_;  // The top left tile of cell 1,1.
    Grid<Index> owners_;
    Canvas<Watcher> canvas_;
    Index door_count_ = 0;
};

}  // namespace warren::detail
