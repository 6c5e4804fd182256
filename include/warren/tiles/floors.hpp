// Several floors whose stairs line up.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/detail/sizes.hpp>
#include <warren/tiles/validate.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace warren {

/// The most floors that `Floors` makes.
inline constexpr std::int32_t max_floors = 10'000;

namespace detail {

/// Whether the tile has floor on all eight sides, so that stairs there are in nobody's way.
inline bool is_in_the_open(const TileMap& map, Point at) {
    bool is_open = true;
    for_each_point(Rect::at(at, {1, 1}).grown(1), [&](Point each) { is_open &= has_tile(map, each, Tile::floor); });
    return is_open;
}

/// Floor that a player reaches from `start` with no secret door.
inline Distances<Rows> walk_from(const TileMap& map, Point start) {
    BitGrid open = *to_bits(map, [](Tile tile) { return tile != Tile::wall; });
    for (const TileDoor& door : map.doors()) open.set(door.position, !door.secret);
    return *bfs_distances(passable(open), start);
}

/// The tile that is floor on both maps and the longest walk from `start` on the upper. The walk counts double for each
/// of the two on which the tile is in the open.
inline std::optional<Point> find_stairs(const TileMap& upper, Point start, const TileMap& lower) {
    const auto steps = walk_from(upper, start);
    const auto below = walk_from(lower, lower.start());
    std::optional<Point> best;
    std::uint32_t best_score = 0;
    for_each_point(upper.size(), [&](Point at) {
        const std::uint32_t walk = steps.to(at).value_or(0);
        if (4 * walk <= best_score || !below.to(at) || upper[at] != Tile::floor || lower[at] != Tile::floor) return;
        const std::uint32_t score = walk * (is_in_the_open(upper, at) ? 2 : 1) * (is_in_the_open(lower, at) ? 2 : 1);
        if (score <= best_score) return;
        best = at;
        best_score = score;
    });
    return best;
}

/// The start and boss roles go with the ends.
inline void move_ends(TileMap& map, Point start, Point goal) {
    map.set_ends(start, goal);
    for (TileRoom& room : map.rooms()) {
        if (room.role == Role::secret) continue;
        room.role = Role::normal;
        for_each_part(room, [&](Rect part) {
            if (part.contains(goal) && room.role != Role::start) room.role = Role::boss;
            if (part.contains(start)) room.role = Role::start;
        });
    }
}

/// The last floor has no stairs down to match, so its goal is as far away as it can be.
inline void end_last_floor(TileMap& map, Point start) {
    move_ends(map, start, find_stairs(map, start, map).value_or(start));
}

}  // namespace detail

/// Moves the ends of floors that you made yourself, the top one first, so that each floor's goal is the same point as
/// the next floor's start: those are the stairs. No tile changes, and the first start stays. Add locks afterwards.
/// An error leaves the floors as they were. O(tiles) time.
inline Result<void> align_stairs(std::span<TileMap> floors) {
    for (Index level = 0; level < floors.size(); ++level) {
        WARREN_TRY(validate(floors[level], Soundness::consistent));
        if (floors[level].locks().empty()) continue;
        return make_error(ErrorCode::invalid_argument, "floors: floor ", level,
                          " has locks, which moving its ends would break; add them afterwards");
    }
    if (floors.size() < 2) return {};

    Vector<Point> starts{floors[0].start()};
    for (Index level = 0; level + 1 < floors.size(); ++level) {
        const auto stairs = detail::find_stairs(floors[level], starts[level], floors[level + 1]);
        if (!stairs) {
            return make_error(ErrorCode::impossible, "floors: floors ", level, " and ", level + 1,
                              " share no floor tile for stairs");
        }
        starts.push_back(*stairs);
    }
    for (Index level = 0; level + 1 < floors.size(); ++level) {
        detail::move_ends(floors[level], starts[level], starts[level + 1]);
    }
    detail::end_last_floor(floors.back(), starts.back());
    return {};
}

/// An option struct that makes a TileMap.
template <class T>
concept TileGenerator = Generator<T> && requires(const T& generator, Seed seed) {
    { warren::generate(generator, seed) } -> std::same_as<Result<TileMap>>;
};

/// Floors from one generator, the top one first, with stairs as `align_stairs` places them.
///
/// The rule: floor n comes from `seed.child(n).child(0)`, or from the first of 32 such children that shares a floor
/// tile with the floor above. An observer sees a `reset` before each map but the first.
template <TileGenerator Options>
struct Floors {
    Options each = {};
    /// From 1 to `max_floors`, with at most `max_cells` tiles in all.
    std::int32_t count = 3;

    using Maps = Vector<TileMap>;

    template <Observer Watcher = NoObserver>
    Result<Maps> generate(Seed seed, Watcher&& observer = {}) const {
        WARREN_TRY(detail::require_count("floors: the count", count, 1, max_floors));
        const auto require_tiles = [&](Size size) {
            return detail::require_count("floors: the tile count", size.area() * count, 1, max_cells);
        };
        if constexpr (requires { Size{each.size}; }) {
            WARREN_TRY(detail::require_tile_size(each.size));
            WARREN_TRY(require_tiles(each.size));
        }
        Result<TileMap> top = warren::generate(each, seed.child(0).child(0), observer);
        WARREN_TRY(top);
        WARREN_TRY(require_tiles(top->size()));

        Maps floors;
        floors.push_back(std::move(*top));
        while (detail::count_of(floors) < static_cast<Index>(count)) {
            WARREN_TRY(dig_below(floors, seed.child(detail::count_of(floors)), observer));
        }
        if (count > 1) detail::end_last_floor(floors.back(), floors.back().start());
        return floors;
    }

private:
    template <Observer Watcher>
    Result<void> dig_below(Maps& floors, Seed seed, Watcher& observer) const {
        constexpr std::uint64_t tries = 32;
        TileMap& upper = floors.back();
        for (std::uint64_t attempt = 0; attempt < tries; ++attempt) {
            if (!notify(observer, {.kind = StepKind::reset})) return cancelled();
            Result<TileMap> lower = warren::generate(each, seed.child(attempt), observer);
            WARREN_TRY(lower);
            const auto stairs = detail::find_stairs(upper, upper.start(), *lower);
            if (!stairs) continue;
            detail::move_ends(upper, upper.start(), *stairs);
            lower->set_ends(*stairs, *stairs);
            floors.push_back(std::move(*lower));
            return {};
        }
        return make_error(ErrorCode::impossible, "floors: floors ", floors.size() - 1, " and ", floors.size(),
                          " share no floor tile for stairs, in ", tries, " tries");
    }
};

}  // namespace warren
