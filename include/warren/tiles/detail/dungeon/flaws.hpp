// What makes a sound Dungeon a poor one, which is worth another try.
#pragma once

#include <warren/tiles/detail/dungeon/excavation.hpp>
#include <warren/tiles/detail/dungeon/plan.hpp>
#include <warren/tiles/detail/vacant_floor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// Closer than about half the length of the space, although there are rooms enough to cross it.
inline bool has_ends_close(const TileMap& map, const DungeonPlan& plan) {
    const auto needed =
        smaller<std::int64_t>(lying_down(plan.space.size()).width * 11 / 20, std::int64_t{plan.most_rooms} * 3);
    return manhattan_distance(map.start(), map.goal()) * 100 < needed * plan.rigour;
}

/// A large part of the map left empty. Nothing grows from the boss's room, so it can shut off part of a small map.
inline bool has_void(const Excavation& dig, const DungeonPlan& plan) {
    constexpr std::int64_t small_side = 128;
    const std::int64_t area = plan.space.size().area();
    if (!plan.fills_map() || lying_down(plan.size).height > small_side) return false;
    return dig.largest_void() * plan.rigour > (16 + area / 25) * 100;
}

/// Whether over a fifth of the tiles that can be walked lie in no open square of 2x2.
inline bool is_cramped(const TileMap& map) {
    using Word = BitGrid::Word;
    constexpr unsigned last_bit = BitGrid::word_bits - 1;
    const BitGrid open = walkable_bits(map);
    BitGrid wide{map.size()};
    for (std::int32_t y = 0; y + 1 < map.size().height; ++y) {
        const std::size_t words = open.row(y).size();
        const auto pairs = [&](std::size_t column) {
            return column < words ? open.row(y)[column] & open.row(y + 1)[column] : 0;
        };
        Word carried = 0;
        for (std::size_t column = 0; column < words; ++column) {
            const Word left_halves = pairs(column) & (pairs(column) >> 1U | pairs(column + 1) << last_bit);
            const Word squares = left_halves | left_halves << 1U | carried;
            carried = left_halves >> last_bit;
            wide.row(y)[column] |= squares;
            wide.row(y + 1)[column] |= squares;
        }
    }
    return std::int64_t{wide.count()} * 5 < std::int64_t{open.count()} * 4;
}

/// A key that is neither in the open nor in a prefab, or that lies in a start room that should have none.
inline bool has_poor_key(const TileMap& map, bool is_start_keyless) {
    const BitGrid floor = open_floor(map);
    return std::any_of(map.locks().begin(), map.locks().end(), [&](const Lock& lock) {
        const Point key = map.position(lock.key);
        if (is_start_keyless && map.rooms()[0].contains(key)) return true;
        if (is_in_the_open(floor, key)) return false;
        const Index room = map.room_at(key);
        return room == no_index || !map.rooms()[room].prefab;
    });
}

}  // namespace warren::detail
