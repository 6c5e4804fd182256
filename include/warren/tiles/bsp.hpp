// Rooms in a binary space partition.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/bsp_builder.hpp>

#include <cstdint>
#include <optional>

namespace warren {

/// A building: rooms that fill the map evenly, with short corridors between neighbours. O(tiles) time.
///
/// The rule: cut the map in two, and each part again, until there is a plot for each room. Across each cut, join the
/// two rooms that face each other most squarely, and by chance each other two whose plots touch. A corridor runs
/// straight out to the cut and along it, and a room has at most one door in each wall.
struct Bsp {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// Exactly this many, at least 1. Left empty, a count that suits the size.
    std::optional<std::int32_t> rooms = {};
    /// The range of a room's walkable inside, in tiles.
    Size smallest_room = {4, 3};
    Size largest_room = {14, 9};
    /// In tiles, from 1 to 64 and at most `smallest_room`. Doors stay one tile wide.
    std::int32_t corridor_width = 1;
    /// Chance, 0 to 100, that two neighbouring rooms are joined although they need not be.
    std::int32_t loop_percent = 25;

    [[nodiscard]] Size size_in_tiles() const { return size; }

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

template <Observer Watcher>
Result<TileMap> Bsp::generate(Seed seed, Watcher&& observer) const {
    using Builder = detail::BspBuilder<std::remove_reference_t<Watcher>>;
    const detail::RoomRules rules{size, rooms, smallest_room, largest_room, corridor_width, loop_percent};
    WARREN_TRY(rules.require_ranges());
    constexpr std::int32_t cover_percent = 58;
    const auto count = rules.room_count(Builder::capacity(rules), cover_percent);
    WARREN_TRY(count);
    return Builder{rules, *count, seed, observer}.build();
}

}  // namespace warren
