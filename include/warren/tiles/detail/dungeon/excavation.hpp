// A Dungeon in the making: what has been dug, and whether more fits.
#pragma once

#include <warren/tiles/detail/bit_rects.hpp>
#include <warren/tiles/detail/door_tiles.hpp>
#include <warren/tiles/detail/dungeon/blueprint.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// It decides nothing. No room that `fits` touches another's floor, even at a corner, but they may share a wall.
class Excavation {
public:
    /// What a room was made from.
    struct Record {
        Shape shape;
        Rect bounds;
        /// The way in from the room that it grew from. Empty for the first.
        Rect way_in = {};
        /// A tile of that room, where the way leaves it.
        Point source = {};
        /// Whether the way ends in a door that is there to stay.
        bool has_door = false;
    };

    /// Floor goes only in `space`, which lies inside the border.
    Excavation(Size size, Rect space) : map_(Grid<Tile>{size}), dug_(size), taken_(size) {
        for (const Direction side : directions) {
            const std::int32_t all = larger(size.width, size.height);
            set_bits(taken_, beyond(widened(space, side, all), side, all));
        }
    }

    [[nodiscard]] TileMap& map() { return map_; }
    [[nodiscard]] const TileMap& map() const { return map_; }
    [[nodiscard]] Index count() const { return count_of(records_); }
    [[nodiscard]] const Record& record(Index room) const { return records_[room]; }
    /// Whether all of it could be a new room's floor.
    [[nodiscard]] bool is_free(Rect part) const { return is_clear(taken_, part); }

    /// Whether the least room could lie before the middle of a wall.
    [[nodiscard]] bool has_space_before(const DoorRun& wall) const {
        return is_free(widened(beyond(tile_at(wall.tiles.centre()), wall.side, 3), wall.side));
    }

    /// The tiles of `part` that are not free. It lies in the map, and is at most a word wide.
    [[nodiscard]] BitGrid taken_in(Rect part) const {
        BitGrid bits{part.size()};
        for_each_word_column(part, [&](std::size_t column, BitGrid::Word mask) {
            for (std::int32_t y = 0; y < part.height; ++y) {
                bits.row(y)[0] |= std::rotr(taken_.row(part.y + y)[column] & mask,
                                            static_cast<std::uint8_t>(part.x % BitGrid::word_bits));
            }
        });
        return bits;
    }

    /// The tiles of the largest rectangle of rock that could have been floor.
    [[nodiscard]] std::int64_t largest_void() const {
        return largest_rectangle(*to_bits(taken_, [](bool is_taken) { return !is_taken; })).size().area();
    }

    [[nodiscard]] bool fits(const Blueprint& blueprint, Point origin) const {
        bool is_free_so_far = true;
        for_each_part(blueprint.room,
                      [&](Rect part) { is_free_so_far = is_free_so_far && is_free(moved(part, origin)); });
        if (blueprint.vault == nullptr) return is_free_so_far;
        for (const Rect part : blueprint.vault->drawing.outline) {
            is_free_so_far =
                is_free_so_far && is_clear(dug_, blueprint.vault->laid(part, blueprint.orientation, origin));
        }
        return is_free_so_far;
    }

    /// Whether a joint could leave the room there: it has floor behind it, and wall for a frame.
    [[nodiscard]] bool can_open(Index room, const DoorRun& mouth) const {
        if (!is_clear(dug_, widened(mouth.tiles, mouth.side))) return false;
        bool has_floor = true;
        for_each_point(beyond(mouth.tiles, opposite(mouth.side)), [&](Point at) {
            has_floor &= has_tile(map_, at, Tile::floor) && map_.rooms()[room].contains(at);
        });
        return has_floor;
    }

    /// Whether the blueprint fits, and the joint leads from the room to it between walls.
    [[nodiscard]] bool can_add(const Blueprint& blueprint, Point origin, Index room, const Joint& joint) const {
        const Direction way = joint.mouth.side;
        if (!fits(blueprint, origin) || !can_open(room, joint.mouth)) return false;
        if (joint.length > 1 && !is_free(beyond(joint.mouth.tiles, way, joint.length - 1))) return false;
        const Rect walled = moved(widened(joint.tiles(), way), origin * -1);
        bool is_apart = true;
        for_each_part(blueprint.room, [&](Rect part) { is_apart &= !part.overlaps(walled); });
        return is_apart && has_space_at_doors(blueprint, origin, joint);
    }

    /// Returns the room's id. An error is for a vault's terrain.
    Result<Index> add(const Blueprint& blueprint, Point origin) {
        const Index id = count();
        if (blueprint.vault != nullptr) {
            const Vault& vault = *blueprint.vault;
            WARREN_TRY(stamp_drawing(map_, *vault.prefab, vault.drawing, blueprint.orientation, origin));
            for (const Rect part : vault.drawing.outline)
                set_bits(taken_, vault.laid(part, blueprint.orientation, origin));
        } else {
            TileRoom& room = map_.rooms().emplace_back(blueprint.room);
            room.area = moved(room.area, origin);
            for (Rect& annex : room.annexes) annex = moved(annex, origin);
            room.name = name(blueprint.shape);
            for_each_set_point(blueprint.floor, [&](Point at) { map_[origin + at] = Tile::floor; });
        }
        for_each_part(map_.rooms()[id], [&](Rect part) { claim(part); });
        records_.push_back({blueprint.shape, map_.rooms()[id].bounds()});
        return id;
    }

    /// The way into the latest room.
    void join(const Joint& joint) {
        Record& latest = records_.back();
        latest.way_in = joint.tiles();
        latest.source = joint.mouth.tiles.origin() + opposite(joint.mouth.side);
        latest.has_door = !joint.is_door_spare && (joint.has_last_door || (joint.has_first_door && joint.length == 1));
        map_.fill(joint.tiles(), Tile::floor);
        claim(joint.tiles());
        if (joint.has_last_door) hang(joint.last(), joint, map_.rooms().back().role == Role::secret);
        if (joint.has_first_door && (joint.length > 1 || !joint.has_last_door)) hang(joint.mouth.tiles, joint, false);
    }

    /// Wears away the rock round the way into the latest room, wherever that opens nothing but it and `other`.
    void erode_way_in(Index other, std::int32_t radius) {
        const Rect way = records_.back().way_in;
        const Rect around = way.grown(radius).clipped(Rect::at({}, map_.size()).grown(-1));
        BitGrid foreign{around.size()};
        for_each_point(around.grown(1), [&](Point at) {
            if (!dug_[at] || way.contains(at) || map_.rooms().back().contains(at) || map_.rooms()[other].contains(at))
                return;
            set_bits(foreign, tile_at(at - around.origin()).grown(1));
        });
        for (std::int32_t reach = 1; reach <= radius; ++reach) {
            for_each_point(around, [&](Point at) {
                const Point nearest{std::clamp(at.x, way.x, way.right() - 1),
                                    std::clamp(at.y, way.y, way.bottom() - 1)};
                if (dug_[at] || foreign[at - around.origin()] || manhattan_distance(at, nearest) != reach) return;
                std::int32_t open_sides = 0;
                for (const Direction side : directions) open_sides += map_[at + side] == Tile::floor ? 1 : 0;
                if (open_sides < 2) return;
                map_[at] = Tile::floor;
                claim(tile_at(at));
            });
        }
    }

    /// Takes out the spare doors that got no lock.
    void unhang_spare_doors() {
        for (const Index number : spare_doors_) {
            if (map_.doors()[number].lock == no_index) map_.fill(map_.doors()[number].area(), Tile::floor);
        }
    }

private:
    /// Whether each door that a vault requires, but for the one that it is entered by, has space for a room before it.
    [[nodiscard]] bool has_space_at_doors(const Blueprint& blueprint, Point origin, const Joint& joint) const {
        return std::all_of(blueprint.walls.begin(), blueprint.walls.end(), [&](const DoorRun& wall) {
            if (!wall.required || moved(wall.tiles, origin) == joint.last()) return true;
            const Rect porch = widened(beyond(moved(wall.tiles, origin), wall.side, 3), wall.side);
            return is_free(porch) && !porch.overlaps(joint.tiles().grown(1));
        });
    }

    void claim(Rect part) {
        set_bits(dug_, part);
        set_bits(taken_, part.grown(1));
    }

    void hang(Rect tiles, const Joint& joint, bool is_secret) {
        map_.fill(tiles, Tile::door);
        if (joint.is_door_spare) spare_doors_.push_back(count_of(map_.doors()));
        map_.doors().push_back(
            {.position = tiles.origin(), .facing = joint.mouth.side, .secret = is_secret, .width = joint.width()});
    }

    TileMap map_;
    BitGrid dug_;    // Rooms' insides, and joints.
    BitGrid taken_;  // Those with their walls, and all outside the space.
    Buffer<Record> records_;
    Vector<Index> spare_doors_;
};

}  // namespace warren::detail
