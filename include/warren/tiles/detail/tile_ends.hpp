// Putting a tile map's start and goal far apart.
#pragma once

#include <warren/search/detail/strides.hpp>
#include <warren/tiles/tile_map.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// The ends are the centres of the two rooms, or opposite corners where they are one.
inline void set_end_rooms(TileMap& map, Index start, Index goal) {
    const Rect first = map.rooms()[start].area;
    if (start == goal) {
        map.set_ends(first.origin(), {first.right() - 1, first.bottom() - 1});
    } else {
        map.set_ends(first.centre(), map.rooms()[goal].area.centre());
    }
    map.rooms()[goal].role = Role::boss;
    map.rooms()[start].role = Role::start;
}

/// The open tiles of a map with a solid border, by number, in the order in which a breadth-first search that tries
/// north, east, south, west reaches them. It needs a byte a tile where `bfs_distances` takes four.
template <CallableWith<Index> Visit>
WARREN_INLINE void for_each_tile_outward(const TileMap& map, Point from, Visit visit) {
    // Not a plain byte, since after writing one a compiler has to load everything else again.
    enum Waiting : std::uint8_t { no, yes };
    Buffer<Waiting> storage(node_count(map));
    Waiting* const waiting = storage.data();
    const std::ptrdiff_t down = map.size().width;
    copy_openness(map, waiting, down, [](bool is_open) { return is_open; });
    const Index first = map.numbering().index_of(from);
    const Strides strides{map.size().width};
    waiting[first] = no;
    spread_by_offers(std::array{first}, [&](Index tile, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
        visit(tile);
        Waiting* const here = waiting + tile;
        prefetch_around(here, 3 * down);
        const auto take = [here](std::ptrdiff_t way) -> std::size_t { return std::exchange(here[way], no); };
        const std::size_t north_and_east = take(-down) + 2 * take(1);
        strides.offer(tile, north_and_east + 4 * (take(down) + 2 * take(-1)), queue);
    });
}

/// The start is the room that is the longest walk from room 0, and the goal the longest from that.
inline void choose_end_rooms(TileMap& map) {
    const Vector<TileRoom>& rooms = map.rooms();
    const auto centre_of = [&](Index id) { return map.numbering().index_of(rooms[id].area.centre()); };
    Buffer<bool> is_centre(node_count(map), false);
    for (Index id = 0; id < rooms.size(); ++id) is_centre[centre_of(id)] = true;
    const auto farthest_from = [&](Index source) {
        Index last = 0;
        for_each_tile_outward(map, rooms[source].area.centre(),
                              [&last, marks = is_centre.data()](Index tile) { last = blend(marks[tile], tile, last); });
        Index id = 0;
        while (centre_of(id) != last) ++id;
        return id;
    };
    const Index start = farthest_from(0);
    set_end_rooms(map, start, farthest_from(start));
}

/// For maps without rooms: the start is the tile that is the longest walk from the first floor tile, and the goal the
/// longest from that.
inline void choose_end_tiles(TileMap& map) {
    const auto farthest_from = [&](Point source) {
        Index last = 0;
        for_each_tile_outward(map, source, [&last](Index tile) { last = tile; });
        return map.position(last);
    };
    Index first = 0;
    while (map.is_wall(first)) ++first;
    const Point start = farthest_from(map.position(first));
    map.set_ends(start, farthest_from(start));
}

}  // namespace warren::detail
