#include "ground.hpp"

#include <warren/io/detail/picture/subject.hpp>
#include <warren/rooms/movement.hpp>

#include <cmath>
#include <variant>

namespace bridge {
namespace {

using namespace warren;
using namespace warren::detail::picture;

Ground ground(const RoomMap& map) {
    const auto ways_from = [&map](const Stand& from) {
        const Spot corner = from.centre - Spot{0.5, 0.5};
        const RoomPlace place{from.node, {static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y)}};
        std::vector<Way> ways;
        for (const Direction side : DoorMask{}.walls()) {
            const RoomPlace next = step(map, place, side);
            if (next != place) ways.push_back({{next.room, centre_of(next.position)}, spot_of(offset(side))});
        }
        return ways;
    };
    return {{map.start_id(), centre_of(map.start().position)}, map.boss_id(), node_count(map), map.locks(), ways_from};
}

Ground ground(const MazeView& maze) {
    const auto ways_from = [maze](const Stand& from) {
        std::vector<Way> ways;
        const CellSides found = maze.sides(from.node);
        warren::detail::for_each_bit(found.doors & found.exits, [&](Exit side) {
            const Index next = maze.neighbour(from.node, side);
            const bool is_stairs = (found.sides & exit_bit(side)) == 0;
            ways.push_back({.to = {next, maze.centre(next)},
                            .heading = is_stairs ? Spot{} : maze.wall(from.node, side).outward(),
                            .climb = !is_stairs         ? 0
                                     : next > from.node ? 1
                                                        : -1,
                            .jumps = maze.jumps(from.node, side)});
        });
        return ways;
    };
    return {{maze.start(), maze.centre(maze.start())}, maze.goal(), node_count(maze), maze.locks(), ways_from};
}

Ground ground(const TileMap& map) {
    const auto stand = [&map](Index tile) { return Stand{tile, centre_of(map.position(tile))}; };
    const auto ways_from = [&map, stand](const Stand& from) {
        std::vector<Way> ways;
        map.for_each_neighbour(from.node, [&](Index next) {
            ways.push_back({stand(next), stand(next).centre - from.centre});
        });
        return ways;
    };
    const auto& tiles = map.numbering();
    return {stand(tiles.index_of(map.start())), tiles.index_of(map.goal()), tiles.count(), map.locks(), ways_from};
}

}  // namespace

Ground ground_of(const AnyMap& map) {
    return std::visit([](const auto& held) { return ground(subject_of(held)); }, map);
}

}  // namespace bridge
