#include "ground.hpp"

#include <warren/io/detail/picture/subject.hpp>
#include <warren/rooms/movement.hpp>

#include <span>
#include <variant>

namespace catalog::studio {
namespace {

using namespace warren;
using namespace warren::detail::picture;

Stand stand_on(const RoomMap& map, Index room) { return {room, centre_of(map.position(room))}; }
Stand stand_on(const MazeView& maze, Index cell) { return {cell, maze.centre(cell)}; }
Stand stand_on(const TileMap& map, Index tile) { return {tile, centre_of(map.position(tile))}; }

std::vector<Way> open_ways(const RoomMap& map, const Stand& from) {
    const Spot corner = from.centre - Spot{0.5, 0.5};
    const RoomPlace place{from.node, {static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y)}};
    std::vector<Way> ways;
    for (const Direction side : DoorMask{}.walls()) {
        const RoomPlace next = step(map, place, side);
        if (next != place) ways.push_back({{next.room, centre_of(next.position)}, spot_of(offset(side))});
    }
    return ways;
}

std::vector<Way> open_ways(const MazeView& maze, const Stand& from) {
    std::vector<Way> ways;
    const CellSides found = maze.sides(from.node);
    warren::detail::for_each_bit(found.doors & found.exits, [&](Exit side) {
        Way way{.to = stand_on(maze, maze.neighbour(from.node, side)), .jumps = maze.jumps(from.node, side)};
        if ((found.sides & exit_bit(side)) != 0) {
            way.heading = maze.wall(from.node, side).outward();
        } else {
            way.climb = way.to.node > from.node ? 1 : -1;
        }
        ways.push_back(way);
    });
    return ways;
}

std::vector<Way> open_ways(const TileMap& map, const Stand& from) {
    std::vector<Way> ways;
    map.for_each_neighbour(from.node, [&](Index tile) {
        const Stand next = stand_on(map, tile);
        ways.push_back({next, next.centre - from.centre});
    });
    return ways;
}

Spot gate_of(const RoomMap& map, Passage passage) {
    Spot gate;
    map.for_each_cell(passage.from, [&](const RoomCell& cell) {
        for (const Direction side : cell.doors) {
            if (cell.through(side) == passage.to) gate = centre_of(cell.position) + spot_of(offset(side)) * 0.5;
        }
    });
    return gate;
}

Spot gate_of(const MazeView& maze, Passage passage) {
    const Exit side = maze.exit_toward(passage.from, passage.to).value_or(0);
    const bool is_stairs = (maze.sides(passage.from).sides & exit_bit(side)) == 0;
    return is_stairs ? maze.centre(passage.from) : maze.wall(passage.from, side).middle();
}

Spot gate_of(const TileMap& map, Passage passage) { return stand_on(map, passage.to).centre; }

Index lock_between(std::span<const Lock> locks, Index one, Index other) {
    for (Index lock = 0; lock < locks.size(); ++lock) {
        for (const Passage shut : locks[lock].passages) {
            if (shut == Passage{one, other} || shut == Passage{other, one}) return lock;
        }
    }
    return no_index;
}

template <class Subject>
Ground ground(const Subject& map) {
    Ground found{stand_on(map, ends_of(map).from), ends_of(map).to};
    for (const Lock& lock : map.locks()) {
        const auto number = static_cast<Index>(found.locks.size());
        found.locks.push_back({lock_letter(number), accent(number), stand_on(map, lock.key)});
        for (const Passage passage : lock.passages) found.locks.back().gates.push_back(gate_of(map, passage));
    }
    return found;
}

}  // namespace

Ground ground_of(const AnyMap& map) {
    return std::visit([](const auto& held) { return ground(subject_of(held)); }, map);
}

std::vector<Way> ways_from(const AnyMap& map, const Stand& from) {
    return std::visit(
        [&](const auto& held) {
            std::vector<Way> ways = open_ways(subject_of(held), from);
            for (Way& way : ways) way.lock = lock_between(held.locks(), from.node, way.to.node);
            return ways;
        },
        map);
}

}  // namespace catalog::studio
