// Writes the parts that the kinds of document share: the heading, places, roles, locks and keys.
#pragma once

#include <warren/io/detail/json/cells.hpp>
#include <warren/io/detail/json/extras.hpp>
#include <warren/io/document.hpp>

#include <span>
#include <string_view>

namespace warren::detail {

inline void put_heading(Output& out, const Extras& extras) {
    out.print(R"({{"format":"warren","version":{},"kind":"{}",)", document_version, extras.kind());
    put_recipe(out, extras.metadata());
    if (!extras.steps().empty()) out.print(R"(,"steps":{})", extras.steps());
}

template <Graph Map>
void put_node(Output& out, std::string_view name, const Map& map, Index node) {
    out.print(R"(,"{}":)", name);
    put_place(out, map.numbering(), node);
}

template <Topology Cells>
void put_key(Output& out, const Maze<Cells>& maze, Index cell) {
    put_node(out, "cell", maze, cell);
}
inline void put_key(Output& out, const RoomMap& map, Index room) { put_node(out, "room", map, room); }
inline void put_key(Output& out, const TileMap& map, Index tile) {
    out.print(R"(,"x":{},"y":{})", map.position(tile).x, map.position(tile).y);
}

template <Graph Map>
void put_keys_and_locks(Output& out, const Map& map, const Extras& extras) {
    const std::span<const Lock> locks = map.locks();
    JsonArray keys{out, R"(,"keys":)"};
    for (Index lock = 0; lock < locks.size(); ++lock) {
        keys.next().print(R"({{"lock":{})", lock);
        put_key(out, map, locks[lock].key);
        extras.close(out, "keys[", lock, "]");
    }
    keys.close();
    if (locks.empty()) return;
    JsonArray steps{out, R"(,"locks":)"};
    for (Index lock = 0; lock < locks.size(); ++lock) {
        for (const Passage step : locks[lock].passages) {
            steps.next().print(R"({{"lock":{})", lock);
            put_node(out, "from", map, step.from);
            put_node(out, "to", map, step.to);
            extras.close(out, "locks[", step.from, ",", step.to, "]");
        }
    }
    steps.close();
}

/// The user's name, if there is one, takes the place of the Role, which follows it unless a reader would assume it.
inline void put_role(Output& out, std::string_view own, Role role) {
    if (own.empty()) return out.print(R"(,"role":"{}")", name(role));
    out.print(R"(,"role":{})", dumped(own));
    if (role != Role::normal || is_built_in_role(own)) out.print(R"(,"base_role":"{}")", name(role));
}

inline void put_door_state(Output& out, Index lock, bool secret) {
    if (lock != no_index) out.print(R"(,"lock":{})", lock);
    if (secret) out.put(R"(,"secret":true)");
}

inline void put_door_place(Output& out, Point at, Direction facing) {
    out.print(R"("x":{},"y":{},"facing":"{}")", at.x, at.y, name(facing));
}

}  // namespace warren::detail
