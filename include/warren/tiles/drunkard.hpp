// Caverns dug by random walks.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/drunkard_walks.hpp>

#include <cstdint>

namespace warren {

/// Ragged tunnels and chambers, with no rooms and no doors. O(tiles) expected time.
///
/// The rule: stand one waypoint at random in each square of about 16x16 tiles, and join them as a Backtracker maze
/// does. From the middle outward, a drunkard staggers from each waypoint to the next; one alone would leave a blob
/// in the middle of a large map. Others then wander from the waypoints in turn, each time for longer, until the share
/// of floor is reached. A tile of wall that is left standing alone is dug too.
struct Drunkard {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// The share of the tiles inside the border that become floor, 1 to 90 percent, rounded up. The start and the
    /// goal need two.
    std::int32_t floor_percent = 38;
    /// Chance, 0 to 90, that a wandering step repeats the last one, which makes longer and thinner tunnels.
    std::int32_t straightness = 20;

    [[nodiscard]] Size size_in_tiles() const { return size; }

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

template <Observer Watcher>
Result<TileMap> Drunkard::generate(Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_tile_size(size));
    WARREN_TRY(detail::require_range("tiles: floor_percent", floor_percent, 1, 90));
    WARREN_TRY(detail::require_range("tiles: straightness", straightness, 0, 90));
    return detail::DrunkardWalks<std::remove_reference_t<Watcher>>{size, floor_percent, seed, observer}.build(
        straightness);
}

}  // namespace warren
