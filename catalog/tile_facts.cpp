#include "tile_facts.hpp"

#include <warren/tiles/detail/room_finder.hpp>

#include <algorithm>
#include <deque>
#include <optional>
#include <vector>

namespace catalog {
namespace {

using namespace warren;

std::int64_t count_blind_rooms(const TileMap& map) {
    std::vector<int> ways(map.rooms().size());
    const auto count_way = [&](Index area) {
        if (area < ways.size()) ++ways[area];
    };
    for (const TileDoor& door : map.doors()) {
        if (door.secret || door.from == door.to) continue;
        count_way(door.from);
        count_way(door.to);
    }
    for (const TileArch& arch : map.arches()) {
        count_way(arch.from);
        count_way(arch.to);
    }
    if (const Index start = map.room_at(map.start()); start != no_index) ways[start] = 0;
    return std::count(ways.begin(), ways.end(), 1);
}

/// Whether a corridor that leaves towards `out` has its blind end here, at its left hand: a strip between two straight
/// walls, shut at this end, and longer than it is wide. A gap in the map's border is a way out.
bool is_blind_end(const TileMap& map, Point corner, Direction out) {
    const auto is_way = [&](Point tile) { return !map.contains(tile) || map[tile] != Tile::wall; };
    const Point ahead = offset(out);
    const Point across{-ahead.y, ahead.x};
    const auto is_way_at = [&](std::int32_t along, std::int32_t aside) {
        return is_way({corner.x + ahead.x * along + across.x * aside, corner.y + ahead.y * along + across.y * aside});
    };
    if (is_way_at(0, -1)) return false;
    std::int32_t width = 0;
    for (; is_way_at(0, width); ++width) {
        if (is_way_at(-1, width)) return false;
    }
    for (std::int32_t along = 1; along <= width; ++along) {
        for (std::int32_t aside = -1; aside <= width; ++aside) {
            if (is_way_at(along, aside) != (aside >= 0 && aside < width)) return false;
        }
    }
    return width > 0;
}

class Islands {
public:
    explicit Islands(const TileMap& map) : rooms_(map), walls_(map.size()), seen_(map.size()) {
        for_each_point(map.size(), [&](Point tile) { walls_.set(tile, map[tile] == Tile::wall); });
        for (const TileDoor& door : map.doors()) {
            for_each_point(door.area(), [&](Point tile) { walls_.set(tile, door.secret); });
        }
    }

    /// Goes over the piece of wall that has this tile, corner to corner too, unless it has done so before.
    bool is_new_loop(Point first) {
        if (!walls_[first] || seen_[first]) return false;
        touches_border_ = false;
        is_pillar_ = true;
        room_around_.reset();
        std::deque<Point> waiting{first};
        seen_.set(first, true);
        for (; !waiting.empty(); waiting.pop_front()) {
            for_each_point(Rect::at(waiting.front(), {1, 1}).grown(1), [&](Point tile) {
                if (joins(tile)) waiting.push_back(tile);
            });
        }
        return !touches_border_ && !is_pillar_;
    }

private:
    bool joins(Point tile) {
        if (!Rect::at({}, walls_.size()).contains(tile)) {
            touches_border_ = true;
        } else if (!walls_[tile]) {
            const Index room = rooms_.at(tile);
            is_pillar_ = is_pillar_ && room != no_index && room == room_around_.value_or(room);
            room_around_ = room;
        } else if (!seen_[tile]) {
            seen_.set(tile, true);
            return true;
        }
        return false;
    }

    detail::RoomFinder rooms_;
    BitGrid walls_;
    BitGrid seen_;
    bool touches_border_ = false;
    bool is_pillar_ = true;
    std::optional<Index> room_around_;
};

}  // namespace

std::int64_t count_dead_ends(const TileMap& map) {
    const detail::RoomFinder rooms{map};
    std::int64_t ends = count_blind_rooms(map);
    for_each_point(map.size(), [&](Point tile) {
        if (map[tile] == Tile::wall || rooms.at(tile) != no_index) return;
        for (const Direction out : {Direction::north, Direction::east, Direction::south, Direction::west}) {
            ends += is_blind_end(map, tile, out) ? 1 : 0;
        }
    });
    return ends;
}

std::int64_t count_loops(const TileMap& map) {
    Islands islands{map};
    std::int64_t loops = 0;
    for_each_point(map.size(), [&](Point tile) { loops += islands.is_new_loop(tile) ? 1 : 0; });
    return loops;
}

}  // namespace catalog
