// The walls of a room map as long lines, for drawing, colliders and lines of sight.
#pragma once

#include <warren/grid/layout.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/rooms/room_map.hpp>

namespace warren {
namespace detail {

/// The sides of the rooms' cells, each kept once under the corner from which it runs east or south.
class RoomSides {
public:
    explicit RoomSides(const RoomMap& map) {
        for (Index id = 0; id < node_count(map); ++id) {
            map.for_each_cell(id, [&](const RoomCell& cell) {
                for (const Direction side : directions) {
                    if (map.find_cell(id, cell.position + side) == nullptr) add(cell, side);
                }
            });
        }
    }

    /// Calls `visit(line, way, has_door_before, has_door_after)` for each longest stretch of wall. A line has no
    /// length where only the posts of doors stand.
    template <class Visit>
    void for_each_stretch(Visit visit) const {
        for (const auto& [corner, sides] : corners_) {
            for (const Direction way : {Direction::east, Direction::south}) {
                const bool is_door = sides.doors.has(way);
                if (!is_door && !sides.walls.has(way)) continue;
                const Sides before = corners_.value_or(corner + opposite(way), {});
                if (!before.walls.has(way) && !before.doors.has(way)) trace(corner, way, false, visit);
                if (is_door) trace(corner + way, way, true, visit);
            }
        }
    }

private:
    struct Sides {
        DoorMask walls;
        DoorMask doors;
    };

    void add(const RoomCell& cell, Direction side) {
        const bool is_far_side = side == Direction::east || side == Direction::south;
        const Direction way = offset(side).x == 0 ? Direction::east : Direction::south;
        Sides& sides = corners_[is_far_side ? cell.position + side : cell.position];
        DoorMask& kind = cell.doors.has(side) ? sides.doors : sides.walls;
        kind = kind.with(way);
    }

    template <class Visit>
    void trace(Point from, Direction way, bool has_door_before, Visit& visit) const {
        Point to = from;
        while (corners_.value_or(to, {}).walls.has(way)) to = to + way;
        visit(Segment{from, to}, way, has_door_before, corners_.value_or(to, {}).doors.has(way));
    }

    SparseGrid<Sides> corners_;
};

}  // namespace detail

/// Every side of a room that has no door. Each line runs east or south and is as long as it can be. O(n) time.
WARREN_LAZY [[nodiscard]] Vector<Segment> wall_segments(const RoomMap& map) {
    Vector<Segment> lines;
    detail::RoomSides{map}.for_each_stretch([&](Segment line, Direction /*way*/, bool /*before*/, bool /*after*/) {
        if (line.from != line.to) lines.push_back(line);
    });
    return lines;
}

/// The walls in world units, with a gap of `door_width` world units in the middle of each side that has a door.
/// A width below 0 counts as 0, and one longer than the side as the whole side.
WARREN_LAZY [[nodiscard]] Vector<WorldSegment> wall_segments(const RoomMap& map, const Layout& layout,
                                                             double door_width) {
    Vector<WorldSegment> lines;
    detail::RoomSides{map}.for_each_stretch([&](Segment line, Direction way, bool door_before, bool door_after) {
        const double side = way == Direction::east ? layout.cell_width : layout.cell_height;
        const double post = (1 - detail::smaller(detail::larger(0.0, door_width / side), 1.0)) / 2;
        const auto moved = [&](Point corner, double cells) {
            return layout.at(corner.x + cells * offset(way).x, corner.y + cells * offset(way).y);
        };
        if (line.from == line.to && post == 0) return;
        lines.push_back({moved(line.from, door_before ? -post : 0), moved(line.to, door_after ? post : 0)});
    });
    return lines;
}

}  // namespace warren
