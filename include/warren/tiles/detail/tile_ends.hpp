// Putting a tile map's start and goal far apart.
#pragma once

#include <warren/search/bfs.hpp>
#include <warren/search/to_bits.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <array>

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

/// A frontier for `spread` that keeps no distances, only a bit for each tile that is open and not yet reached, so a
/// large map's search stays in the cache. It relies on a solid border.
class BitFrontier {
public:
    using Entry = Index;

    BitFrontier(BitGrid::Word* waiting, Index width) : words_(waiting), down_(width) {}

    WARREN_INLINE void start(Index node, Queue<Entry>& queue) const { reach(node, queue); }
    [[nodiscard]] static Reached settle(Entry node) { return {node, 0, true}; }

    WARREN_INLINE void expand(Entry node, std::uint32_t /*steps*/, Queue<Entry>& queue) const {
        queue.make_room();
        reach(node - down_, queue);
        reach(node + 1, queue);
        reach(node + down_, queue);
        reach(node - 1, queue);
    }

private:
    WARREN_INLINE void reach(Index node, Queue<Entry>& queue) const {
        BitGrid::Word& word = words_[node / 64];
        const BitGrid::Word bit = word & BitGrid::Word{1} << node % 64;
        word ^= bit;
        queue.offer(node, bit != 0);
    }

    BitGrid::Word* words_;
    Index down_;
};

/// A bit for each tile by its number. Unlike a BitGrid's, its rows are not padded.
using TileBits = Buffer<BitGrid::Word>;

inline TileBits open_tiles(const TileMap& map) {
    const GridView<const Tile> line{map.tiles().data(), {static_cast<std::int32_t>(node_count(map)), 1}};
    TileBits open((node_count(map) + 63) / 64);
    for (Index word = 0; word < open.size(); ++word) {
        open[word] = tested_word(
            line, [](Tile tile) { return tile != Tile::wall; }, static_cast<std::int32_t>(word), 0);
    }
    return open;
}

/// The last of the `targets` that a breadth-first search of `open` reaches.
inline Point farthest_target(const TileMap& map, TileBits open, const TileBits& targets, Point from) {
    Index last = map.numbering().index_of(from);
    const BitFrontier frontier{open.data(), static_cast<Index>(map.size().width)};
    spread(frontier, std::array{last}, [&](Index tile, std::uint32_t /*steps*/) {
        last = blend((targets[tile / 64] >> tile % 64 & 1U) != 0, tile, last);
        return true;
    });
    return map.position(last);
}

/// The start is the room that is the longest walk from room 0, and the goal the longest from that.
inline void choose_end_rooms(TileMap& map) {
    const Vector<TileRoom>& rooms = map.rooms();
    const TileBits open = open_tiles(map);
    TileBits centres(open.size(), 0);
    for (const TileRoom& room : rooms) {
        const Index tile = map.numbering().index_of(room.area.centre());
        centres[tile / 64] |= BitGrid::Word{1} << tile % 64;
    }
    const auto farthest_from = [&](Index source) {
        const Point centre = farthest_target(map, open, centres, rooms[source].area.centre());
        Index id = 0;
        while (rooms[id].area.centre() != centre) ++id;
        return id;
    };
    const Index start = farthest_from(0);
    set_end_rooms(map, start, farthest_from(start));
}

/// For maps without rooms: the start is the tile that is the longest walk from the first floor tile, and the goal the
/// longest from that.
inline void choose_end_tiles(TileMap& map) {
    const TileBits open = open_tiles(map);
    Index first = 0;
    while (map.is_wall(first)) ++first;
    const Point start = farthest_target(map, open, open, map.position(first));
    map.set_ends(start, farthest_target(map, open, open, start));
}

}  // namespace warren::detail
