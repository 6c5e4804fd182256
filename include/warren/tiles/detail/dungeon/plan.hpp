// What one try at a Dungeon aims for, and how that changes when it falls short.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/dungeon/districts.hpp>
#include <warren/tiles/detail/vaults.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace warren::detail {

/// The square root, rounded down.
constexpr std::int32_t root_of(std::int64_t number) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 30; bit > 0; bit /= 2) root += (root + bit) * (root + bit) <= number ? bit : 0;
    return static_cast<std::int32_t>(root);
}

/// A rectangle of that size in `space`, which is no smaller, as near as can be to lying at `origin`.
constexpr Rect nearest_within(Rect space, Point origin, Size size) {
    return {std::clamp(origin.x, space.x, space.right() - size.width),
            std::clamp(origin.y, space.y, space.bottom() - size.height), size.width, size.height};
}

struct DungeonPlan {
    /// The tiles of map that go to each room, at the usual scale.
    static constexpr std::int64_t tiles_a_room = 125;
    static constexpr std::int32_t least_scale = 25;

    Size size = {};
    /// Where floor may go.
    Rect space = {};
    RoomTastes tastes = {};
    Index least_rooms = 0;
    /// The count that is aimed for, and the top of the range that it was drawn from.
    Index most_rooms = 0;
    Index most_allowed = 0;
    Slice<const Vault> vaults = {};
    Index vault_count = 0;
    Index locks = 0;
    std::optional<Point> start = {};
    /// From 100 down to 0: how hard a try is judged for its looks.
    std::int32_t rigour = 100;

    [[nodiscard]] bool fills_map() const { return most_rooms == max_rooms; }
    [[nodiscard]] Rect inside_border() const { return Rect::at({}, size).grown(-1); }

    /// Draws the count from its range, and suits the scale to it. Many rooms are made smaller, as are those of a small
    /// map. A few are made larger, and keep to one part of the map.
    void suit_room_count(Rng rng) {
        space = inside_border();
        const std::int64_t area = space.size().area();
        const auto usual =
            static_cast<std::int32_t>(smaller<std::int64_t>(55 + area / 45, 100)) * rng.between(90, 110) / 100;
        Index count = least_rooms;
        if (!fills_map()) {
            const auto plenty = static_cast<Index>(2 * area / tiles_a_room);
            count += rng.below(std::clamp(plenty, count, most_rooms) - count + 1);
            most_rooms = count;
        }
        const std::int32_t filling_scale = larger(root_of(area * 100 * 100 / (tiles_a_room * count)), 1);
        tastes.scale = std::clamp(filling_scale, least_scale, fills_map() ? usual : usual * 5 / 4);
        tastes.is_crowded = tastes.scale < 75;
        if (fills_map()) return;

        const std::int64_t percent = smaller(100, tastes.scale * 130 / filling_scale + 1);
        const auto share_of = [&](std::int32_t side, std::int32_t least) {
            return larger(static_cast<std::int32_t>(side * percent / 100), smaller(side, least));
        };
        const Size part{share_of(space.width, 48), share_of(space.height, 32)};
        space = nearest_within(space, start.value_or(space.centre()) - Rect::at({}, part).centre(), part);
    }

    /// After a try that ran out of space with that many rooms.
    void pack_closer(Index rooms) {
        tastes.is_crowded = true;
        space = inside_border();
        shrink(static_cast<std::int32_t>(48 + 50 * std::int64_t{smaller(rooms, least_rooms)} / least_rooms));
    }

    /// After a try in which something found no place. The first few may just have been unlucky.
    void make_space(std::int32_t attempt) {
        if (attempt < 3) return;
        space = inside_border();
        most_rooms = smaller(most_rooms + 1, most_allowed);
        shrink(98);
    }

private:
    void shrink(std::int32_t percent) { tastes.scale = larger(least_scale, tastes.scale * percent / 100); }
};

}  // namespace warren::detail
