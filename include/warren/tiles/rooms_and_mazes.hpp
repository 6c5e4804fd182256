// Rooms with a maze in the space between them.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/floor_plan.hpp>
#include <warren/tiles/detail/maze_between_rooms.hpp>

#include <cstdint>
#include <optional>

namespace warren {

/// Rooms in a tangle of winding corridors, after Bob Nystrom's generator of that name. O(tiles) time.
///
/// The rule: throw each room down where it touches no other, and lay a Backtracker maze over what is left. In random
/// order, open each wall or door that joins two pieces, and by chance more doors. Then fill dead ends in.
struct RoomsAndMazes {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// Exactly this many, at least 1. Left empty, a count that suits the size.
    std::optional<std::int32_t> rooms = {};
    /// The range of a room's walkable inside, in tiles.
    Size smallest_room = {5, 3};
    Size largest_room = {11, 9};
    /// In tiles, from 1 to 64 and at most `smallest_room`. Doors stay one tile wide.
    std::int32_t corridor_width = 1;
    /// Chance, 0 to 100, that a wall of a room gets a door although it needs none.
    std::int32_t loop_percent = 30;
    /// Chance, 0 to 100, that a dead end stays. At 100 the maze fills all the space.
    std::int32_t dead_end_percent = 15;

    [[nodiscard]] Size size_in_tiles() const { return size; }

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

template <Observer Watcher>
Result<TileMap> RoomsAndMazes::generate(Seed seed, Watcher&& observer) const {
    using Plan = detail::FloorPlan<std::remove_reference_t<Watcher>>;
    const detail::RoomRules rules{size, rooms, smallest_room, largest_room, corridor_width, loop_percent};
    WARREN_TRY(detail::require_range("tiles: dead_end_percent", dead_end_percent, 0, 100));
    constexpr std::int32_t cover_percent = 40;
    const Result<std::int32_t> count = Plan::room_count(rules, cover_percent);
    WARREN_TRY(count);

    Plan plan{rules, *count, seed.child("rooms"), observer};
    detail::MazeBetweenRooms<Plan> corridors{plan, static_cast<Index>(*count), seed.child("corridors")};
    corridors.join_pieces(loop_percent);
    corridors.fill_dead_ends(dead_end_percent);
    corridors.dig();
    return plan.finish();
}

}  // namespace warren
