// Writes a map as a warren document.
#pragma once

#include <warren/io/detail/json/cells.hpp>
#include <warren/io/detail/json/output.hpp>
#include <warren/io/document.hpp>

#include <algorithm>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <variant>

namespace warren {
namespace detail {

inline void put_heading(Output& out, std::string_view kind, const Metadata& metadata) {
    out.print(R"({{"format":"warren","version":{},"kind":"{}",)", document_version, kind);
    put_recipe(out, metadata);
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
void put_keys_and_locks(Output& out, const Map& map) {
    const std::span<const Lock> locks = map.locks();
    JsonArray keys{out, R"(,"keys":)"};
    for (Index lock = 0; lock < locks.size(); ++lock) {
        keys.next().print(R"({{"lock":{})", lock);
        put_key(out, map, locks[lock].key);
        out.put('}');
    }
    keys.close();
    if (locks.empty()) return;
    JsonArray steps{out, R"(,"locks":)"};
    for (Index lock = 0; lock < locks.size(); ++lock) {
        for (const Passage step : locks[lock].passages) {
            steps.next().print(R"({{"lock":{})", lock);
            put_node(out, "from", map, step.from);
            put_node(out, "to", map, step.to);
            out.put('}');
        }
    }
    steps.close();
}

/// The user's name takes the place of the Role, which follows it unless a reader would assume it.
inline void put_role(Output& out, const Metadata& metadata, Index room, Role role) {
    const std::string_view own = own_role_name(metadata, room);
    if (own.empty()) return out.print(R"(,"role":"{}")", name(role));
    out.print(R"(,"role":{})", dumped(own));
    if (role != Role::normal || is_built_in_role(own)) out.print(R"(,"base_role":"{}")", name(role));
}

inline void put_door_end(Output& out, Index lock, bool secret) {
    if (lock != no_index) out.print(R"(,"lock":{})", lock);
    out.put(secret ? R"(,"secret":true})" : "}");
}

inline void put_door_place(Output& out, Point at, Direction facing) {
    out.print(R"("x":{},"y":{},"facing":"{}",)", at.x, at.y, name(facing));
}

template <Topology Cells>
void put_map(Output& out, const Maze<Cells>& maze, const Metadata& metadata) {
    put_heading(out, "maze", metadata);
    put_topology(out, maze.topology());
    JsonArray doors{out, R"(,"doors":)"};
    const auto masks = maze.masks();
    std::span<const Opening> openings = maze.openings();
    put_small_numbers(out, maze.cell_count(), (1U << Cells::max_exits) - 1, [&](Index cell) {
        ExitMask open_sides = masks[cell];
        for (; !openings.empty() && openings[0].cell == cell; openings = openings.subspan(1)) {
            open_sides |= exit_bit(openings[0].side);
        }
        return open_sides;
    });
    doors.close();
    put_node(out, "start", maze, maze.topology().index_of(maze.start()));
    put_node(out, "goal", maze, maze.topology().index_of(maze.goal()));
    if (!maze.locks().empty()) put_keys_and_locks(out, maze);
}

inline void put_map(Output& out, const RoomMap& map, const Metadata& metadata) {
    const auto put_cell = [&](const RoomCell& cell) {
        out.print(R"("x":{},"y":{},"doors":{})", cell.position.x, cell.position.y, cell.doors.bits());
    };
    put_heading(out, "rooms", metadata);
    out.print(R"(,"start":{},"boss":{})", map.start_id(), map.boss_id());
    JsonArray rooms{out, R"(,"rooms":)"};
    for (Index id = 0; id < node_count(map); ++id) {
        rooms.next().print(R"({{"id":{},)", id);
        put_cell(map.room(id));
        out.print(R"(,"distance":{})", map.room(id).distance);
        put_role(out, metadata, id, map.room(id).role);
        if (!map.annexes(id).empty()) {
            JsonArray annexes{out, R"(,"annexes":)"};
            for (const RoomCell& annex : map.annexes(id)) {
                annexes.next().put('{');
                put_cell(annex);
                out.put('}');
            }
            annexes.close();
        }
        out.put('}');
    }
    rooms.close();
    JsonArray doors{out, R"(,"doors":)"};
    for (const Door& door : map.doors()) {
        doors.next().put('{');
        // Two rooms of one cell each can share a door in only one place.
        if (!map.annexes(door.from).empty() || !map.annexes(door.to).empty()) {
            put_door_place(out, door.position, door.facing);
        }
        out.print(R"("from":{},"to":{})", door.from, door.to);
        put_door_end(out, door.lock, door.secret);
    }
    doors.close();
    put_keys_and_locks(out, map);
}

inline void put_tile_room(Output& out, const TileRoom& room, Index id, const Metadata& metadata) {
    const auto put_rect = [&](Rect area) {
        out.print(R"("x":{},"y":{},"width":{},"height":{})", area.x, area.y, area.width, area.height);
    };
    out.print(R"({{"id":{},)", id);
    put_rect(room.area);
    put_role(out, metadata, id, room.role);
    if (room.shaped) out.put(R"(,"shaped":true)");
    if (!room.annexes.empty()) {
        JsonArray annexes{out, R"(,"annexes":)"};
        for (const Rect annex : room.annexes) {
            annexes.next().put('{');
            put_rect(annex);
            out.put('}');
        }
        annexes.close();
    }
    out.put('}');
}

inline void put_map(Output& out, const TileMap& map, const Metadata& metadata) {
    put_heading(out, "tiles", metadata);
    out.print(R"(,"width":{},"height":{})", map.size().width, map.size().height);
    JsonArray rows{out, R"(,"tiles":)"};
    constexpr std::array symbols{symbol(Tile{0}), symbol(Tile{1}), symbol(Tile{2})};
    std::string letters(static_cast<std::size_t>(map.size().width), ' ');
    for (std::int32_t y = 0; y < map.size().height; ++y) {
        std::transform(map.row(y).begin(), map.row(y).end(), letters.begin(),
                       [&](Tile tile) { return symbols[static_cast<std::size_t>(tile)]; });
        rows.next().print(R"("{}")", letters);
    }
    rows.close();
    out.print(R"(,"start":[{},{}],"goal":[{},{}])", map.start().x, map.start().y, map.goal().x, map.goal().y);
    JsonArray rooms{out, R"(,"rooms":)"};
    for (Index id = 0; id < map.rooms().size(); ++id) put_tile_room(rooms.next(), map.rooms()[id], id, metadata);
    rooms.close();
    JsonArray doors{out, R"(,"doors":)"};
    for (const TileDoor& door : map.doors()) {
        doors.next().put('{');
        put_door_place(out, door.position, door.facing);
        out.print(R"("from":{},"to":{})", door.from, door.to);
        put_door_end(out, door.lock, door.secret);
    }
    doors.close();
    put_keys_and_locks(out, map);
}

}  // namespace detail

/// Writes one line, with its line feed, that `read_json` turns into an equal map and metadata. It streams: only a room
/// map's list of doors is held in memory. Faulty metadata is refused before anything is written. O(n) time.
template <DocumentMap Map>
Result<void> write_json(std::ostream& stream, const Map& map, const Metadata& metadata = {}) {
    return detail::write_with(stream, "json", map, metadata, [&](detail::Output& out) {
        detail::put_map(out, map, metadata);
        out.put("}\n");
        return Result<void>{};
    });
}

template <std::same_as<Document> Whole>
Result<void> write_json(std::ostream& stream, const Whole& document) {
    return std::visit([&](const auto& map) { return write_json(stream, map, document.metadata); }, document.map);
}

}  // namespace warren
