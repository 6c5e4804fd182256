// Shortcuts through the walls of a tile map, where they save the longest walk.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/tiles/detail/detours.hpp>
#include <warren/tiles/detail/digging.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren {

struct LoopOptions {
    /// Up to this many. Left empty, as many as save `least_detour` steps.
    std::optional<std::int32_t> count = {};
    /// A shortcut has to save at least this many steps between its two ends. At least 1.
    std::int32_t least_detour = 30;
    /// The thickest wall that a shortcut goes through, from 1 to 64 tiles.
    std::int32_t longest_tunnel = 4;
    /// Whether a shortcut gets a door where it enters a room.
    bool doors = true;
};

namespace detail {

/// Digs the shortcut that saves most, again and again. Measuring one is a search, so each waits in a heap under the
/// most that it could save, and is measured only when it comes to the top.
class LoopDigger {
public:
    LoopDigger(TileMap& map, const LoopOptions& options)
        : map_(map), options_(options), open_(unbarred_bits(map)), kept_(kept_walls(map)) {
        BitGrid rim{map.size()};
        set_rim(rim);
        for_each_set_point(rim, [&](Point at) { open_.set(at, false); });
        zones_ = *label_regions(open_);
    }

    /// Returns the tiles of each shortcut. Detours past `long_detour` count as equal; with 0, the size decides that.
    Vector<Rect> dig(Seed seed, std::int32_t long_detour = 0) {
        Buffer<Shortcut> shortcuts = find_shortcuts();
        if (shortcuts.empty()) return {};
        Rng{seed}.shuffle(shortcuts);
        Vector<Index> roots;
        for (const Region& zone : zones_) roots.push_back(number(zone.first));
        Detours detours{open_, roots, horizon(long_detour)};

        Buffer<std::pair<std::int32_t, Index>> heap;  // The steps that it saves, and the shortcut.
        const auto wait = [&](Index shortcut, std::int32_t saved) {
            if (saved < options_.least_detour) return;
            heap.push_back({saved, shortcut});
            std::push_heap(heap.begin(), heap.end());
        };
        for (Index each = 0; each < shortcuts.size(); ++each) {
            const Shortcut& way = shortcuts[each];
            wait(each, way.saving(detours.at_most(number(way.from), number(way.to()))));
        }
        Vector<Rect> dug;
        while (!heap.empty() && std::ssize(dug) < options_.count.value_or(INT32_MAX)) {
            std::pop_heap(heap.begin(), heap.end());
            const Index top = heap.back().second;
            heap.pop_back();
            const Shortcut& way = shortcuts[top];
            if (length_from(way.from, way.way) != way.length) continue;
            const std::int32_t saved = way.saving(detours.exactly(number(way.from), number(way.to())));
            if (saved < (heap.empty() ? options_.least_detour : heap.front().first)) {
                wait(top, saved);
                continue;
            }
            dug.push_back(tile_at(way.from + way.way).united(tile_at(way.to() + opposite(way.way))));
            for_each_point(dug.back(), [&](Point at) {
                replace_tile(map_, at, Tile::floor);
                detours.open(number(at));
            });
        }
        return dug;
    }

private:
    /// A straight tunnel east or south, of `length` tiles, between the floor at `from` and at `to()`.
    struct Shortcut {
        Point from;
        Direction way;
        std::int32_t length;

        [[nodiscard]] Point to() const { return from + offset(way) * (length + 1); }
        [[nodiscard]] std::int32_t saving(std::uint32_t walk) const {
            return static_cast<std::int32_t>(walk) - (length + 1);
        }
    };

    [[nodiscard]] Index number(Point at) const { return map_.numbering().index_of(at); }

    /// On a large map, the searches are kept short by counting all long detours as equal.
    [[nodiscard]] std::uint32_t horizon(std::int64_t long_detour) const {
        constexpr std::int64_t small_side = 128;
        if (long_detour == 0) long_detour = map_.size().area() <= small_side * small_side ? max_cells : small_side;
        const std::int64_t needed = std::int64_t{options_.least_detour} + options_.longest_tunnel + 1;
        return static_cast<std::uint32_t>(smaller(larger(long_detour, needed), map_.size().area()));
    }

    /// The length of the tunnel that can be dug from there, with wall on both sides, to floor of the same zone; or 0.
    [[nodiscard]] std::int32_t length_from(Point from, Direction way) const {
        const Point aside = along_door(way);
        Point at = from + way;
        std::int32_t length = 0;
        for (; map_[at] == Tile::wall; at = at + way, ++length) {
            if (length == options_.longest_tunnel || kept_[at]) return 0;
            if (map_[at + aside] != Tile::wall || map_[at - aside] != Tile::wall) return 0;
        }
        const bool joins_floor = map_[from] == Tile::floor && map_[at] == Tile::floor;
        return length > 0 && joins_floor && zones_.label(at) == zones_.label(from) ? length : 0;
    }

    /// Of tunnels that lie side by side, only the middle one of every few.
    [[nodiscard]] Buffer<Shortcut> find_shortcuts() const {
        Buffer<Shortcut> found;
        for (const Direction way : {Direction::east, Direction::south}) {
            const Point aside = along_door(way);
            BitGrid passed{map_.size()};
            for_each_edge(way, [&](Point from) {
                constexpr std::int32_t most_abreast = 7;
                const std::int32_t length = passed[from] ? 0 : length_from(from, way);
                if (length == 0) return;
                std::int32_t abreast = 1;
                for (Point next = from + aside; abreast < most_abreast; next += aside, ++abreast) {
                    if (!open_[next] || length_from(next, way) != length) break;
                    passed.set(next);
                }
                found.push_back({from + aside * (abreast / 2), way, length});
            });
        }
        return found;
    }

    /// Calls `visit` with each open tile whose neighbour to the east, or to the south, is not open.
    template <CallableWith<Point> Visit>
    void for_each_edge(Direction way, Visit&& visit) const {
        BitGrid edges = open_;
        for (std::int32_t y = 0; y + 1 < map_.size().height; ++y) {
            const std::span<const BitGrid::Word> row = open_.row(y);
            for (std::size_t column = 0; column < row.size(); ++column) {
                const BitGrid::Word carried = column + 1 < row.size() ? row[column + 1] << (BitGrid::word_bits - 1) : 0;
                edges.row(y)[column] &=
                    ~(way == Direction::east ? row[column] >> 1U | carried : open_.row(y + 1)[column]);
            }
        }
        for_each_set_point(edges, visit);
    }

    TileMap& map_;
    LoopOptions options_;
    BitGrid open_;
    BitGrid kept_;
    Regions zones_;
};

/// `add_loops` in place, with doors only for `rooms`. The map's lists are up to date before, and not after.
inline std::int32_t dig_loops(TileMap& map, const LoopOptions& options, const BitGrid& rooms, Seed seed,
                              std::int32_t long_detour = 0) {
    const Vector<Rect> shortcuts = LoopDigger{map, options}.dig(seed.child("loops"), long_detour);
    Vector<Point> dug;
    for (const Rect shortcut : shortcuts) for_each_point(shortcut, [&](Point at) { dug.push_back(at); });
    if (options.doors) hang_doors(map, dug, rooms);
    return static_cast<std::int32_t>(shortcuts.size());
}

}  // namespace detail

/// Digs straight shortcuts, the one that saves the longest walk first, and returns how many. Past 128x128 tiles, all
/// detours of over 128 steps count as equal, which keeps the time near O(tiles).
///
/// No shortcut leads round a locked or secret door, or into a prefab, a boss room or a secret room. An error leaves the
/// map as it was.
inline Result<std::int32_t> add_loops(TileMap& map, const LoopOptions& options, Seed seed) {
    WARREN_TRY(detail::require_range("loops: the count", options.count.value_or(0), 0, INT32_MAX));
    WARREN_TRY(detail::require_range("loops: least_detour", options.least_detour, 1, max_cells));
    WARREN_TRY(detail::require_range("loops: longest_tunnel", options.longest_tunnel, 1, 64));
    Result<TileMap> work = detail::working_copy(map);
    WARREN_TRY(work);
    const std::int32_t count = detail::dig_loops(*work, options, detail::room_bits(*work), seed);
    WARREN_TRY(link_doors(*work));
    map = std::move(*work);
    return count;
}

}  // namespace warren
