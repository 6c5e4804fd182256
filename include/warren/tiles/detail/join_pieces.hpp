// Tunnelling between the separate pieces of a map's floor, with care for what the map holds.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/grid/detail/bit_words.hpp>
#include <warren/tiles/detail/bridges.hpp>
#include <warren/tiles/detail/digging.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren::detail {

/// Walls up each piece of fewer than `smallest` tiles that reaches into `around`, unless it is the largest or holds a
/// room, a door, an end, a key or a thing.
inline void fill_small_pieces(TileMap& map, std::int32_t smallest, Rect around) {
    if (smallest <= 1) return;
    const Regions pieces = *label_regions(map, [](Tile tile) { return tile != Tile::wall; });
    const BitGrid kept = kept_floor(map);
    const BitGrid rooms = room_bits(map);
    Buffer<bool> stays(pieces.count(), false);
    pieces.for_each_run([&](Rect run, Index piece) {
        stays[piece] = stays[piece] || pieces[piece].count >= smallest || !pieces[piece].bounds.overlaps(around) ||
                       !is_clear(kept, run) || !is_clear(rooms, run);
    });
    for_each_door_tile(map, [&](Point at) { stays[pieces.label(at)] = true; });
    const Index largest = pieces.largest();
    pieces.for_each_run([&](Rect run, Index piece) {
        if (!stays[piece] && piece != largest)
            for_each_point(run, [&](Point at) { replace_tile(map, at, Tile::wall); });
    });
}

/// One round of tunnels between the pieces that a map has when this is made.
class PieceJoiner {
public:
    /// The `closed` tiles are neither joined nor dug.
    PieceJoiner(const TileMap& map, const BitGrid& closed)
        : map_(map), closed_(closed), pieces_(*label_regions(walkable_bits(map))), is_wanted_(pieces_.count(), false) {
        find_wanted_pieces();
    }

    /// A tile of each of two pieces that have yet to be joined, if there are two.
    [[nodiscard]] std::optional<std::pair<Point, Point>> two_pieces() const {
        std::optional<Point> first;
        for (Index piece = 0; piece < pieces_.count(); ++piece) {
            if (!is_wanted_[piece]) continue;
            if (first) return std::pair{*first, pieces_[piece].first};
            first = pieces_[piece].first;
        }
        return std::nullopt;
    }

    /// Calls `dig` with each tile of the tunnels, open or not. If `is_careful`, they keep out of `kept_walls`, and meet
    /// each piece in front of its locked and secret doors.
    template <CallableWith<Point> Dig>
    void tunnel(bool is_careful, Seed seed, Dig dig) const {
        // Bridges needs a rim that is no piece, and a map may have floor on its border.
        constexpr Point rim{1, 1};
        Grid<Index> owners = solid_rock(Rect::at({}, map_.size()).grown(1).size());
        const auto shut = [&](Point at) { owners[at + rim] = bedrock; };
        for_each_set_point(is_careful ? kept_walls(map_) : hard_walls(), shut);
        for_each_set_point(closed_, shut);
        pieces_.for_each_run([&](Rect run, Index piece) {
            owners.fill(Rect::at(run.origin() + rim, run.size()), is_wanted_[piece] ? piece : bedrock);
        });
        if (has_barriers(map_)) guard_zones(is_careful, shut);
        Bridges{std::move(owners), pieces_.count(), seed, [](Point /*tile*/, Direction /*side*/) { return true; }}
            .build(0, [&](Point at, Direction /*side*/) {
                dig(at - rim);
                return true;
            });
    }

private:
    /// All but a prefab's sealed alcoves, which are the pieces inside it other than its largest.
    void find_wanted_pieces() {
        const BitGrid prefabs = room_bits(map_, [](const TileRoom& room) { return room.prefab.has_value(); });
        pieces_.for_each_run([&](Rect run, Index piece) {
            for (Point at = run.origin(); at.x < run.right() && !is_wanted_[piece]; ++at.x) {
                is_wanted_[piece] = !prefabs[at] && !closed_[at];
            }
        });
        for (const TileRoom& room : map_.rooms()) {
            if (!room.prefab || closed_[room.area.origin()]) continue;
            const Index piece = main_piece_of(room);
            if (piece != no_index) is_wanted_[piece] = true;
        }
    }

    /// One that leads out of the room, or else the largest.
    [[nodiscard]] Index main_piece_of(const TileRoom& room) const {
        const auto rank = [&](Index piece) { return std::pair{is_wanted_[piece], pieces_[piece].count}; };
        Index best = no_index;
        for_each_part(room, [&](Rect part) {
            for_each_point(part, [&](Point at) {
                const Index piece = pieces_.label(at);
                if (piece != no_index && (best == no_index || rank(best) < rank(piece))) best = piece;
            });
        });
        return best;
    }

    [[nodiscard]] BitGrid hard_walls() const {
        BitGrid hard{map_.size()};
        set_rim(hard);
        for (const Thing& thing : map_.things()) {
            if (thing.solid) set_bits(hard, thing.area());
        }
        for (const TileDoor& door : map_.doors()) {
            if (is_barrier(door)) set_bits(hard, with_frame(door));
        }
        return hard;
    }

    /// By zone, whether a tunnel may meet it. A piece's front is the zone of the start, or else of its first key, or
    /// else its largest. Behind the start, a tunnel may also meet any zone that keys alone lead to.
    [[nodiscard]] Buffer<bool> find_fronts(const Regions& zones) const {
        Vector<Index> fronts(pieces_.count(), no_index);
        const auto offer = [&](Point at) {
            if (zones.label(at) != no_index) fronts[pieces_.label(at)] = zones.label(at);
        };
        for (const Region& zone : zones) {
            const Index front = fronts[pieces_.label(zone.first)];
            if (front == no_index || zones[front].count < zone.count) offer(zone.first);
        }
        for (Index lock = count_of(map_.locks()); lock-- > 0;) offer(map_.position(map_.locks()[lock].key));
        offer(map_.start());

        DisjointSets by_keys{zones.count()};
        for (const TileDoor& door : map_.doors()) {
            const Passage sides = zones_beside(map_, zones, door);
            if (!door.secret && sides.from != no_index && sides.to != no_index) by_keys.join(sides.from, sides.to);
        }
        const Index start = zones.label(map_.start());
        Buffer<bool> is_front(zones.count());
        for (Index zone = 0; zone < zones.count(); ++zone) {
            is_front[zone] =
                fronts[pieces_.label(zones[zone].first)] == zone || (start != no_index && by_keys.joined(start, zone));
        }
        return is_front;
    }

    /// Shuts the tiles whose digging would join two zones of one piece, or open a zone that is no front.
    template <CallableWith<Point> Shut>
    void guard_zones(bool is_careful, const Shut& shut) const {
        const Regions zones = *label_regions(unbarred_bits(map_));
        const Buffer<bool> is_front = is_careful ? find_fronts(zones) : Buffer<bool>(zones.count(), true);
        const auto is_one_piece = [&](Index a, Index b) {
            return pieces_.label(zones[a].first) == pieces_.label(zones[b].first);
        };
        for_each_point(map_.size(), [&](Point at) {
            Index seen = no_index;
            for (const Direction side : directions) {
                const Index zone = zones.label(at + side);
                if (zone == no_index || zone == seen) continue;
                if (!is_front[zone] || (seen != no_index && is_one_piece(seen, zone))) shut(at);
                seen = zone;
            }
        });
    }

    const TileMap& map_;
    const BitGrid& closed_;
    Regions pieces_;
    Buffer<bool> is_wanted_;
};

/// Digs or bridges those of the tiles that are shut, and adds them to `changed`. A door whose frame it digs goes.
inline Result<void> open_up(TileMap& map, Slice<const Point> tiles, const Terrain& bridge, Vector<Point>& changed) {
    BitGrid dug{map.size()};
    for (const Point at : tiles) {
        if (map.is_open(at)) continue;
        changed.push_back(at);
        if (map[at] == Tile::wall) {
            replace_tile(map, at, Tile::floor);
            dug.set(at);
            continue;
        }
        const Result<TerrainId> kind = bridge.name.empty() ? no_terrain : map.add_terrain_kind(bridge);
        WARREN_TRY(kind);
        map.set_terrain(at, *kind);
    }
    for (const TileDoor& door : map.doors()) {
        if (!is_clear(dug, with_frame(door).clipped(Rect::at({}, map.size())))) unhang_door(map, door);
    }
    return {};
}

/// Joins all pieces but the `closed` ones, and returns the tiles that it changed. What care cannot join is then joined
/// without. The map's lists are up to date before, and not after.
inline Result<Vector<Point>> join_pieces(std::string_view step, TileMap& map, const BitGrid& closed,
                                         const Terrain& bridge, Seed seed) {
    Vector<Point> changed;
    for (std::uint64_t round = 0;; ++round) {
        const PieceJoiner joiner{map, closed};
        const auto apart = joiner.two_pieces();
        if (!apart) return changed;
        if (round == 2) {
            return make_error(ErrorCode::impossible, step, ": no tunnel can join the floor at ", apart->first,
                              " to that at ", apart->second);
        }
        Vector<Point> tunnels;
        joiner.tunnel(round == 0, seed.child(round), [&](Point at) { tunnels.push_back(at); });
        WARREN_TRY(open_up(map, tunnels, bridge, changed));
    }
}

}  // namespace warren::detail
