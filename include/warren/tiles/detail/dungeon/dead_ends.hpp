// The dead ends that a Dungeon keeps for the game: its shop, its treasure room, a side lock.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/tiles/detail/dungeon/excavation.hpp>

namespace warren::detail {

/// One for every eight rooms, up to three.
inline Index dead_ends_wanted(const Excavation& dig) { return smaller(dig.count() / 8, 3U); }

/// As many as are wanted of the ordinary rooms from which no other grew, or all if there are fewer. Those behind a door
/// come first, since a lock can be put on it.
inline Vector<Index> choose_dead_ends(const Excavation& dig, Seed seed) {
    const TileMap& map = dig.map();
    BitGrid sources{map.size()};
    for (Index id = 1; id < dig.count(); ++id) sources.set(dig.record(id).source);

    Vector<Index> chosen;
    for (const bool has_door : {true, false}) {
        Vector<Index> found;
        for (Index id = 0; id < dig.count(); ++id) {
            const TileRoom& room = map.rooms()[id];
            bool is_fit = room.role == Role::normal && room.role_name.empty() && dig.record(id).has_door == has_door;
            for_each_part(room, [&](Rect part) { is_fit = is_fit && is_clear(sources, part); });
            if (is_fit) found.push_back(id);
        }
        Rng{seed.child("dead ends")}.shuffle(found);
        chosen.insert(chosen.end(), found.begin(), found.end());
    }
    chosen.resize(smaller(count_of(chosen), dead_ends_wanted(dig)));
    return chosen;
}

}  // namespace warren::detail
