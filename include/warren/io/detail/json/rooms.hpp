// Reads a document of the kind "rooms".
#pragma once

#include <warren/io/detail/json/parts.hpp>
#include <warren/rooms/ends.hpp>
#include <warren/rooms/validate.hpp>

#include <optional>
#include <utility>

namespace warren::detail {

/// The cells' masks say where the doors are, and the list of doors then has to say the same.
class RoomsReader {
public:
    RoomsReader(const JsonField& root, Metadata& metadata) : root_(root), metadata_(metadata) {}

    Result<AnyMap> read() {
        keep_own_fields(root_, known::rooms, metadata_, "");
        WARREN_TRY(read_rooms());
        WARREN_TRY(link_masks());
        WARREN_TRY(read_doors());
        if (!map_.start().has_distance()) WARREN_TRY(measure_distances(map_, map_.start_id()));
        WARREN_TRY(validate(map_, Soundness::consistent));
        return AnyMap{std::move(map_)};
    }

private:
    struct Site {
        Index room;
        /// The doors that the list has named so far.
        DoorMask listed = {};
    };

    Result<void> read_rooms() {
        const JsonField rooms = root_["rooms"];
        const Index count = rooms.length();
        WARREN_TRY(root_.outcome());
        WARREN_TRY(require_count("the room count", count, 1, max_rooms));
        const Index start = root_["start"].index(count, "rooms");
        const Index boss = root_["boss"].index(count, "rooms");
        map_ = RoomMap{Vector<Room>(count)};
        map_.set_ends(start, boss);
        rooms.for_each([&](const JsonField& field, Index id) {
            Room& room = map_.room(id);
            field.expect_id(id);
            room.position = enter(field, id);
            room.doors = mask_in(field);
            room.role = role_in(field, id, count, room.role, metadata_);
            const JsonField distance = field["distance"];
            room.distance = distance ? distance.integer<std::uint32_t>(0, UINT32_MAX) : no_distance;
            keep_own_fields(field, known::room, metadata_, "rooms[", id, "]");
            field["annexes"].for_each([&](const JsonField& annex, Index number) {
                if (number == max_annexes) annex.refuse("is past the limit of ", max_annexes, " annexes a room");
                const Point at = enter(annex, id);
                map_.add_annex(id, at);
                map_.find_cell(id, at)->doors = mask_in(annex);
                keep_own_fields(annex, known::room_annex, metadata_, "rooms[", id, "].annexes[", number, "]");
            });
        });
        return root_.outcome();
    }

    static DoorMask mask_in(const JsonField& cell) { return DoorMask{cell["doors"].integer(0U, 15U)}; }

    static Point position_in(const JsonField& field) {
        return {field["x"].integer(-max_room_coordinate, max_room_coordinate),
                field["y"].integer(-max_room_coordinate, max_room_coordinate)};
    }

    Point enter(const JsonField& cell, Index id) {
        const Point at = position_in(cell);
        if (!sites_.insert(at, {id})) cell.refuse("overlaps room ", room_at(at), " at ", at);
        return at;
    }

    [[nodiscard]] Index room_at(Point at) const { return sites_.value_or(at, {no_index}).room; }

    Result<void> link_masks() {
        for (const auto& [at, site] : sites_) {
            RoomCell& cell = *map_.find_cell(site.room, at);
            for (const Direction side : cell.doors) {
                const Index to = room_at(at + side);
                if (to == no_index || to == site.room) return bad_door(site.room, at, side, "leads to no other room");
                if (!map_.find_cell(to, at + side)->doors.has(opposite(side))) {
                    return bad_door(site.room, at, side, "is a wall from the other side");
                }
                cell.set_door(side, to);
            }
        }
        return {};
    }

    static Error bad_door(Index room, Point at, Direction side, std::string_view fault) {
        return invalid_file("the ", side, " door of room ", room, " at ", at, " ", fault);
    }

    /// Marks a door of the masks as listed. False if they have none that is still free.
    bool claim(const JsonField& door, Passage rooms) {
        const bool is_placed = static_cast<bool>(door["facing"]);
        const Point only_at = is_placed ? position_in(door) : Point{};
        const DoorMask sides = is_placed ? DoorMask{door["facing"].choice(directions)} : DoorMask::all;
        bool claimed = false;
        map_.for_each_cell(rooms.from, [&](const RoomCell& cell) {
            if (is_placed && cell.position != only_at) return;
            for (const Direction side : sides& cell.doors) {
                if (claimed || cell.through(side) != rooms.to) continue;
                DoorMask& here = sites_.find(cell.position)->listed;
                DoorMask& there = sites_.find(cell.position + side)->listed;
                claimed = !here.has(side);
                if (claimed) keep_own_fields(door, known::room_door, metadata_, RoomDoorPath{cell.position, side});
                here = here.with(side);
                there = there.with(opposite(side));
            }
        });
        return claimed;
    }

    Result<void> read_doors() {
        Vector<Lock> locks = locks_in(root_, map_, known::room_key, metadata_,
                                      [&](const JsonField& key) { return node_in(key["room"], map_); });
        Vector<Door> listed;
        door_list(root_).for_each([&](const JsonField& door, Index /*number*/) {
            const Index from = door["from"].index(node_count(map_), "rooms");
            const Index to = door["to"].index(node_count(map_), "rooms");
            if (!claim(door, {from, to})) {
                door.refuse("joins rooms ", from, " and ", to, ", but is listed twice or is not in their masks");
            }
            const bool is_secret = map_.room(from).role == Role::secret || map_.room(to).role == Role::secret;
            if (door["secret"] && door["secret"].flag() != is_secret) {
                door.refuse(is_secret ? "is not secret, but one of its rooms is" : "is secret, but neither room is");
            }
            if (door["lock"] || !locks.empty())
                listed.push_back({.from = from, .to = to, .lock = lock_in(door, locks)});
        });
        WARREN_TRY(root_.outcome());
        for (const auto& [at, site] : sites_) {
            const DoorMask unlisted = map_.find_cell(site.room, at)->doors & site.listed.walls();
            if (!unlisted.empty()) return bad_door(site.room, at, *unlisted.begin(), "is missing from doors");
        }
        return locks.empty() ? Result<void>{} : set_locks(std::move(locks), listed);
    }

    /// Where the document has no `locks`, each locked door is entered from the room that is nearer to the start.
    Result<void> set_locks(Vector<Lock> locks, std::span<const Door> listed) {
        const auto pair = [](Index a, Index b) {
            return Point{static_cast<std::int32_t>(smaller(a, b)), static_cast<std::int32_t>(larger(a, b))};
        };
        SparseGrid<Index> locked;
        for (Index lock = 0; lock < locks.size(); ++lock) {
            for (const Passage step : locks[lock].passages) locked.insert(pair(step.from, step.to), lock);
        }
        const bool infers = !root_["locks"];
        const auto steps = bfs_distances(map_, map_.start_id());
        for (const Door& door : listed) {
            if (infers && door.lock != no_index && locked.insert(pair(door.from, door.to), door.lock)) {
                const bool is_reversed = steps->of(door.to) < steps->of(door.from);
                locks[door.lock].passages.push_back(is_reversed ? Passage{door.to, door.from}
                                                                : Passage{door.from, door.to});
            }
        }
        for (const Door& door : listed) {
            if (locked.value_or(pair(door.from, door.to), no_index) == door.lock) continue;
            return invalid_file("the document disagrees with itself on the lock between rooms ", door.from, " and ",
                                door.to);
        }
        map_.set_locks(std::move(locks));
        return {};
    }

    JsonField root_;
    Metadata& metadata_;
    RoomMap map_;
    SparseGrid<Site> sites_;
};

}  // namespace warren::detail
