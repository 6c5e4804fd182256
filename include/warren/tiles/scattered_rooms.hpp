// Rooms thrown down at random, and joined by a spanning tree.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/bridges.hpp>
#include <warren/tiles/detail/floor_plan.hpp>

#include <cstdint>
#include <optional>

namespace warren {

/// The classic dungeon: clusters of rooms with solid rock between them. O(tiles + rooms log rooms) time.
///
/// The rule: throw each room down where it touches no other. Dig the shortest corridors that join them all, which is
/// a minimum spanning tree, and by chance the shortest corridor between each other two neighbours.
struct ScatteredRooms {
    /// In tiles, the border included. At least 3x3.
    Size size = {80, 50};
    /// Exactly this many, at least 1. Left empty, a count that suits the size.
    std::optional<std::int32_t> rooms = {};
    /// The range of a room's walkable inside, in tiles.
    Size smallest_room = {4, 3};
    Size largest_room = {13, 9};
    /// In tiles, from 1 to 64 and at most `smallest_room`. Doors stay one tile wide.
    std::int32_t corridor_width = 1;
    /// Chance, 0 to 100, that two neighbouring rooms are joined although they need not be.
    std::int32_t loop_percent = 20;

    [[nodiscard]] Size size_in_tiles() const { return size; }

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const {
        using Plan = detail::FloorPlan<std::remove_reference_t<Watcher>>;
        const detail::RoomRules rules{size, rooms, smallest_room, largest_room, corridor_width, loop_percent};
        constexpr std::int32_t cover_percent = 45;
        const Result<std::int32_t> count = Plan::room_count(rules, cover_percent);
        WARREN_TRY(count);

        Plan plan{rules, *count, seed.child("rooms"), observer};
        detail::Bridges{plan.owners(), static_cast<Index>(*count), seed.child("corridors"),
                        [&](Point cell, Direction side) { return plan.can_leave(cell, side); }}
            .build(loop_percent, [&](Point cell, Direction side) { return plan.dig(cell, side); });
        return plan.finish();
    }
};

}  // namespace warren
