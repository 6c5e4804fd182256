// Writes a map as a warren document.
#pragma once

#include <warren/io/detail/consistent.hpp>
#include <warren/io/detail/json/put_parts.hpp>
#include <warren/io/detail/json/put_tiles.hpp>
#include <warren/io/document.hpp>

#include <concepts>
#include <cstddef>
#include <ostream>
#include <span>
#include <sstream>
#include <string_view>
#include <variant>

namespace warren {
namespace detail {

template <Topology Cells>
void put_map(Output& out, const Maze<Cells>& maze, const Extras& extras) {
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
    put_node(out, "start", maze, ends_of(maze).from);
    put_node(out, "goal", maze, ends_of(maze).to);
    if (!maze.locks().empty()) put_keys_and_locks(out, maze, extras);
}

inline void put_room(Output& out, const RoomMap& map, Index id, const Extras& extras) {
    const auto put_cell = [&](const RoomCell& cell) {
        out.print(R"("x":{},"y":{},"doors":{})", cell.position.x, cell.position.y, cell.doors.bits());
    };
    const Room& room = map.room(id);
    out.print(R"({{"id":{},)", id);
    put_cell(room);
    if (room.has_distance()) out.print(R"(,"distance":{})", room.distance);
    put_role(out, own_role_name(extras.metadata(), id), room.role);
    if (!map.annexes(id).empty()) {
        JsonArray annexes{out, R"(,"annexes":)"};
        for (Index number = 0; number < map.annexes(id).size(); ++number) {
            annexes.next().put('{');
            put_cell(map.annexes(id)[number]);
            extras.close(out, "rooms[", id, "].annexes[", number, "]");
        }
        annexes.close();
    }
    extras.close(out, "rooms[", id, "]");
}

inline void put_map(Output& out, const RoomMap& map, const Extras& extras) {
    out.print(R"(,"start":{},"boss":{})", map.start_id(), map.boss_id());
    JsonArray rooms{out, R"(,"rooms":)"};
    for (Index id = 0; id < node_count(map); ++id) put_room(rooms.next(), map, id, extras);
    rooms.close();
    JsonArray doors{out, R"(,"doors":)"};
    for (const Door& door : map.doors()) {
        doors.next().put('{');
        // Two rooms of one cell each can share a door in only one place.
        if (!map.annexes(door.from).empty() || !map.annexes(door.to).empty()) {
            put_door_place(out, door.position, door.facing);
            out.put(',');
        }
        out.print(R"("from":{},"to":{})", door.from, door.to);
        put_door_state(out, door.lock, door.secret);
        extras.close(out, RoomDoorPath{door.position, door.facing});
    }
    doors.close();
    put_keys_and_locks(out, map, extras);
}

/// The extras of the map's document, or an error for a map that no document can hold.
template <Topology Cells>
Result<Extras> extras_for(const Maze<Cells>& /*maze*/, const Metadata& metadata) {
    return Extras::make("maze", metadata, {});
}
inline Result<Extras> extras_for(const RoomMap& map, const Metadata& metadata) {
    for (Index id = 0; id < node_count(map); ++id) {
        if (map.annexes(id).size() <= max_annexes) continue;
        return make_error(ErrorCode::too_large, "json: room ", id, " is past the limit of ", max_annexes, " annexes");
    }
    return Extras::make("rooms", metadata, {});
}
inline Result<Extras> extras_for(const TileMap& map, const Metadata& metadata) {
    WARREN_TRY(require_json_holds(map));
    Result<Extras> extras = Extras::make("tiles", metadata, map.things());
    if (extras) WARREN_TRY(require_no_namesakes(map, *extras));
    return extras;
}

/// Calls `write(stream, item)` for each, into memory, so that a fault in the last leaves nothing half written.
template <class Item, CallableWith<std::ostream&, const Item&> Write>
Result<void> write_lines(std::ostream& stream, std::span<const Item> items, std::string_view noun, const Write& write) {
    if (items.empty()) return make_error(ErrorCode::invalid_argument, "json: there is no ", noun, " to write");
    return guarded("json", [&]() -> Result<void> {
        std::ostringstream lines;
        for (std::size_t number = 0; number < items.size(); ++number) {
            const Result<void> written = write(lines, items[number]);
            if (!written) return make_error(written.error().code(), noun, " ", number, ": ", written.error().message());
        }
        Output out{stream};
        out.put(lines.str());
        return out.finish();
    });
}

}  // namespace detail

/// Writes one line, with its line feed, that `read_json` turns into an equal map and metadata, or else returns an error
/// and writes nothing. An edited tile map is written as `mend` would leave it, and a room map whose distances no longer
/// hold with those that `measure_distances` gives. It streams, in O(n) time.
template <DocumentMap Map>
Result<void> write_json(std::ostream& stream, const Map& map, const Metadata& metadata = {}) {
    return detail::write_with(stream, "json", map, metadata, [&](detail::Output& out) {
        return detail::with_consistent("json", map, [&](const Map& sound) -> Result<void> {
            const Result<detail::Extras> extras = detail::extras_for(sound, metadata);
            WARREN_TRY(extras);
            detail::put_heading(out, *extras);
            detail::put_map(out, sound, *extras);
            extras->close(out, "");
            out.put('\n');
            return {};
        });
    });
}

template <std::same_as<Document> Whole>
Result<void> write_json(std::ostream& stream, const Whole& document) {
    return std::visit([&](const auto& map) { return write_json(stream, map, document.metadata); }, document.map);
}

/// One document a line, each with that metadata, for `read_floors`. It writes all of them or none.
inline Result<void> write_floors(std::ostream& stream, std::span<const TileMap> floors, const Metadata& metadata = {}) {
    return detail::write_lines(stream, floors, "floor",
                               [&](std::ostream& line, const TileMap& map) { return write_json(line, map, metadata); });
}

/// One document a line, for `read_documents`. It writes all of them or none.
template <std::convertible_to<std::span<const Document>> Documents>
Result<void> write_documents(std::ostream& stream, const Documents& documents) {
    return detail::write_lines(stream, std::span<const Document>{documents}, "document",
                               [](std::ostream& line, const auto& document) { return write_json(line, document); });
}

}  // namespace warren
