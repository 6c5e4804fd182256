// Several floors whose stairs line up.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/sizes.hpp>
#include <warren/tiles/detail/stairs.hpp>
#include <warren/tiles/validate.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

namespace warren {

/// The most floors that `Floors` makes.
inline constexpr std::int32_t max_floors = 10'000;

/// Moves the ends of floors that you made yourself, the top one first, so that each floor's goal is the same point as
/// the next floor's start: those are the stairs. They are as far from the start as the two maps allow. No tile changes,
/// the first start stays, and each end keeps to its side of every lock and off things and keys. An error leaves the
/// floors as they were. O(tiles) time.
inline Result<void> align_stairs(std::span<TileMap> floors) {
    for (const TileMap& map : floors) WARREN_TRY(validate(map, Soundness::consistent));
    if (floors.size() < 2) return {};

    Vector<Point> starts{floors[0].start()};
    for (Index level = 0; level + 1 < floors.size(); ++level) {
        const auto stairs = detail::StairFinder{floors[level], starts[level]}.down_to(floors[level + 1]);
        if (!stairs) {
            return make_error(ErrorCode::impossible, "floors: floors ", level, " and ", level + 1,
                              " share no floor tile for stairs", detail::stairs_hint(floors[level]));
        }
        starts.push_back(stairs->position);
    }
    for (Index level = 0; level + 1 < floors.size(); ++level) {
        detail::move_ends(floors[level], starts[level], starts[level + 1]);
    }
    detail::end_last_floor(floors.back(), starts.back());
    return {};
}

/// `make(floor, seed)` makes the floor with that number, from 0 at the top. With a third parameter it is also told
/// where the floor above has its goal, which is empty for the top floor.
template <class T>
concept FloorMaker = std::is_invocable_r_v<Result<TileMap>, T&, std::int32_t, Seed> ||
                     std::is_invocable_r_v<Result<TileMap>, T&, std::int32_t, Seed, std::optional<Point>>;

namespace detail {

inline Result<void> require_floor_tiles(std::int64_t tiles) {
    return require_count("floors: the tile count", tiles, 1, max_cells);
}

template <FloorMaker Make>
inline constexpr bool is_told_start = CallableWith<Make&, std::int32_t, Seed, std::optional<Point>>;

template <FloorMaker Make>
Result<TileMap> make_floor(Make& make, Index floor, Seed seed, [[maybe_unused]] std::optional<Point> start) {
    if constexpr (is_told_start<Make>) {
        return make(static_cast<std::int32_t>(floor), seed, start);
    } else {
        return make(static_cast<std::int32_t>(floor), seed);
    }
}

/// Adds a floor below the last. True if the new one's start had to move.
template <FloorMaker Make, Observer Watcher>
Result<bool> add_floor_below(Vector<TileMap>& floors, Make& make, Seed seed, Watcher& observer) {
    TileMap& upper = floors.back();
    const Index floor = count_of(floors);
    const auto tries = static_cast<Index>(std::clamp<std::int64_t>(max_cells / 16 / upper.size().area(), 32, 1024));
    std::optional<StairFinder> finder;
    for (Index attempt = 0; attempt < tries; ++attempt) {
        if (!notify(observer, {.kind = StepKind::reset})) return cancelled();
        Result<TileMap> lower = make_floor(make, floor, seed.child(floor).child(attempt), upper.goal());
        WARREN_TRY(lower);
        const bool must_move = !is_told_start<Make> || lower->start() != upper.goal();
        if (must_move) {
            if (!finder) finder.emplace(upper, upper.start());
            const std::optional<Stairs> stairs = finder->down_to(*lower);
            if (!stairs || !stairs->is_far) continue;
            move_ends(upper, upper.start(), stairs->position);
            move_ends(*lower, stairs->position, lower->goal());
        }
        floors.push_back(std::move(*lower));
        return must_move;
    }
    return make_error(ErrorCode::impossible, "floors: floors ", floor - 1, " and ", floor,
                      " share no floor tile for stairs far from the start, in ", tries, " tries", stairs_hint(upper));
}

}  // namespace detail

/// From 1 to `max_floors` floors with at most `max_cells` tiles in all, the top one first, with stairs as
/// `align_stairs` places them. The two stairs of a floor are far apart: the walk between them is at least a third of
/// the longest from the start to a place where the goal could be, and they share a room only if no such walk ends
/// outside it. A floor that was told where to start, and does, is kept as it was made.
///
/// The rule: floor n comes from `seed.child(n).child(0)`, or from the first such child that allows far stairs from the
/// floor above. There are 32 to 1024 tries, fewer for a larger map. An observer sees a `reset` before each map but the
/// first.
template <FloorMaker Make, Observer Watcher = NoObserver>
[[nodiscard]] Result<Vector<TileMap>> make_floors(std::int32_t count, Seed seed, Make make, Watcher&& observer = {}) {
    WARREN_TRY(detail::require_count("floors: the count", count, 1, max_floors));
    Result<TileMap> top = detail::make_floor(make, 0, seed.child(0).child(0), std::nullopt);
    WARREN_TRY(top);
    Vector<TileMap> floors;
    floors.push_back(std::move(*top));
    std::int64_t tiles = 0;
    for (std::int32_t left = count; left > 1; --left) {
        // Floors that are still to come count as being of the latest one's size.
        WARREN_TRY(detail::require_floor_tiles(tiles + floors.back().size().area() * left));
        tiles += floors.back().size().area();
        const Result<bool> has_moved = detail::add_floor_below(floors, make, seed, observer);
        WARREN_TRY(has_moved);
        if (left == 2 && *has_moved) detail::end_last_floor(floors.back(), floors.back().start());
    }
    return floors;
}

/// An option struct that makes a TileMap. Two members are optional: `Size size_in_tiles()` says how large the map will
/// be, and a field `std::optional<Point> start` says where it is to start.
template <class T>
concept TileGenerator = Generator<T> && requires(const T& generator, Seed seed) {
    { warren::generate(generator, seed) } -> std::same_as<Result<TileMap>>;
};

/// `make_floors` with one generator for all.
template <TileGenerator Options>
struct Floors {
    Options each = {};
    /// From 1 to `max_floors`, with at most `max_cells` tiles in all.
    std::int32_t count = 3;

    template <Observer Watcher = NoObserver>
    Result<Vector<TileMap>> generate(Seed seed, Watcher&& observer = {}) const {
        WARREN_TRY(detail::require_count("floors: the count", count, 1, max_floors));
        if constexpr (requires { Size{each.size_in_tiles()}; }) {
            WARREN_TRY(detail::require_tile_size(each.size_in_tiles()));
            WARREN_TRY(detail::require_floor_tiles(each.size_in_tiles().area() * count));
        }
        if constexpr (requires { requires std::same_as<decltype(each.start), std::optional<Point>>; }) {
            const auto make = [&](std::int32_t /*floor*/, Seed own, std::optional<Point> start) {
                Options placed = each;
                if (start) placed.start = start;
                return warren::generate(placed, own, observer);
            };
            return make_floors(count, seed, make, observer);
        } else {
            const auto make = [&](std::int32_t /*floor*/, Seed own) { return warren::generate(each, own, observer); };
            return make_floors(count, seed, make, observer);
        }
    }
};

}  // namespace warren
