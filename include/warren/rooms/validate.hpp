// Testing a room map, whoever made or edited it.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/place/validate_locks.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/search/bfs.hpp>
#include <warren/search/dfs.hpp>

#include <array>
#include <cstdint>

namespace warren {

/// No room lies farther from 0,0 along an axis, so that no sum or difference of positions overflows.
inline constexpr std::int32_t max_room_coordinate = 1 << 29;

namespace detail {

class RoomInspector {
public:
    explicit RoomInspector(const RoomMap& map) : map_(map) {}

    /// All that a search relies on.
    Result<void> inspect_structure() {
        if (map_.rooms().empty()) return invalid_map("rooms: the map has no room");
        WARREN_TRY(require_count("rooms: the room count", node_count(map_), 1, max_rooms));
        for (Index id = 0; id < node_count(map_); ++id) {
            WARREN_TRY(inspect_role(id));
            WARREN_TRY(enter_cell(id, map_.room(id)));
            for (const RoomCell& annex : map_.annexes(id)) WARREN_TRY(enter_cell(id, annex));
        }
        for (const auto& [position, cell] : cells_) {
            for (const Direction side : directions) WARREN_TRY(inspect_side(cell, side));
        }
        return inspect_large_rooms();
    }

    /// The distances are right if any one DistanceRule gives them all.
    [[nodiscard]] Result<void> inspect_distances() const {
        const Index start = map_.start_id();
        const auto steps = bfs_distances(map_, start);
        const Index wrong = first_wrong([&](Index id) { return steps->of(id).value_or(unreached<std::uint32_t>); });
        if (wrong == no_index || follows_another_rule()) return {};
        if (!steps->of(wrong)) return unreachable(wrong);
        if (!map_.room(wrong).has_distance()) {
            return faulty(wrong, " has no distance but is ", *steps->of(wrong), " doors from the start");
        }
        return faulty(wrong, " has the distance ", map_.room(wrong).distance, " but is ", *steps->of(wrong),
                      " doors from the start");
    }

    [[nodiscard]] Result<void> inspect_routes(Soundness soundness) const {
        const RoomLockSites sites{map_};
        LockedWalk<RoomMap, RoomLockSites> walk{map_, map_.start_id(), {}, sites};
        walk.explore([](Index /*id*/) {});
        const auto steps = bfs_distances(map_, map_.start_id());
        for (Index id = 0; id < node_count(map_); ++id) {
            if (soundness != Soundness::complete && id != map_.boss_id()) continue;
            if (!steps->of(id)) return unreachable(id);
            if (walk.has_reached(id) || sites.is_secret(id)) continue;
            return faulty(id, " can be reached only through a secret room");
        }
        return {};
    }

private:
    struct OwnedCell {
        Index id;
        Index number;  // Among all cells.
        const RoomCell* cell;
    };

    template <Describable... Parts>
    [[nodiscard]] Error faulty(Index id, const Parts&... parts) const {
        return invalid_map("rooms: room ", id, " at ", map_.position(id), parts...);
    }

    [[nodiscard]] Error unreachable(Index id) const { return faulty(id, " cannot be reached from the start"); }

    [[nodiscard]] Result<void> inspect_role(Index id) const {
        const Role role = map_.room(id).role;
        if (role > Role::secret) return faulty(id, " has an unknown role");
        const Role as_end = id == map_.start_id() ? Role::start : Role::boss;
        if (id == map_.start_id() || id == map_.boss_id()) {
            if (role != as_end) return faulty(id, " is the ", name(as_end), " but has the role ", name(role));
        } else if (role == Role::start || role == Role::boss) {
            return faulty(id, " has the role ", name(role), ", which belongs to another room");
        }
        return {};
    }

    Result<void> enter_cell(Index id, const RoomCell& cell) {
        const Point at = cell.position;
        if (larger(magnitude(std::int64_t{at.x}), magnitude(std::int64_t{at.y})) > max_room_coordinate) {
            return faulty(id, " reaches past the limit of ", max_room_coordinate, " from 0,0");
        }
        if (cells_.insert(at, {id, static_cast<Index>(cells_.count()), &cell})) return {};
        return faulty(id, " overlaps room ", cells_.find(at)->id, " at ", at);
    }

    /// Like `RoomMap::find_cell`, for any number, and in constant time however large the room.
    [[nodiscard]] const RoomCell* cell_of(Index id, Point at) const {
        if (id < node_count(map_) && map_.position(id) == at) return &map_.room(id);
        const OwnedCell* found = cells_.find(at);
        return found != nullptr && found->id == id ? found->cell : nullptr;
    }

    [[nodiscard]] Result<void> inspect_side(const OwnedCell& here, Direction side) const {
        const Index to = here.cell->through(side);
        const Point at = here.cell->position;
        const auto bad_door = [&](const auto&... parts) {
            return invalid_map("rooms: the ", side, " door of room ", here.id, " at ", at, parts...);
        };
        if (here.cell->doors.has(side) != (to != no_index)) {
            return bad_door(to == no_index ? " leads to no room" : " is missing from its mask");
        }
        if (to == no_index) return {};
        if (to == here.id) return bad_door(" leads to the same room");
        const RoomCell* there = cell_of(to, at + side);
        if (there == nullptr) return bad_door(" leads to room ", to, ", which is not there");
        if (there->through(opposite(side)) != here.id) return bad_door(" is a wall in room ", to);
        return {};
    }

    [[nodiscard]] Result<void> inspect_large_rooms() const {
        if (static_cast<Index>(cells_.count()) == node_count(map_)) return {};
        DisjointSets parts{static_cast<Index>(cells_.count())};
        for (const auto& [position, here] : cells_) {
            if (map_.annexes(here.id).empty()) continue;
            for (const Direction side : {Direction::east, Direction::south}) {
                const OwnedCell* there = cells_.find(position + side);
                if (there != nullptr && there->id == here.id) parts.join(here.number, there->number);
            }
        }
        for (const auto& [position, here] : cells_) {
            if (parts.size_of(here.number) <= map_.annexes(here.id).size()) return faulty(here.id, " is in pieces");
        }
        return {};
    }

    [[nodiscard]] Index first_wrong(const auto& distance_to) const {
        for (Index id = 0; id < node_count(map_); ++id) {
            if (std::int64_t{map_.room(id).distance} != std::int64_t{distance_to(id)}) return id;
        }
        return no_index;
    }

    [[nodiscard]] bool follows_another_rule() const {
        const Index start = map_.start_id();
        const auto fits = [&](const auto& distance_to) { return first_wrong(distance_to) == no_index; };
        if (fits([&](Index id) { return manhattan_distance(map_.position(id), map_.position(start)); })) return true;
        const auto depths = dfs_distances(map_, start);
        if (fits([&](Index id) { return depths->of(id).value_or(unreached<std::uint32_t>); })) return true;
        if (node_count(map_) > Index{max_guided_nodes}) return false;
        DepthFirst<RoomMap> search{map_};
        return fits([&](Index id) { return guided_depth(search, map_, start, id); });
    }

    const RoomMap& map_;
    SparseGrid<OwnedCell> cells_;
};

}  // namespace detail

/// Says what is wrong with a room map, and where. It is safe whatever the rooms and locks hold. The distances must all
/// follow one DistanceRule, so call `measure_distances` after an edit. O(n) time, or that of guided DFS for its maps.
WARREN_LAZY Result<void> validate(const RoomMap& map, Soundness soundness = Soundness::complete) {
    detail::RoomInspector inspector{map};
    WARREN_TRY(inspector.inspect_structure());
    if (soundness != Soundness::consistent) WARREN_TRY(inspector.inspect_routes(soundness));
    WARREN_TRY(inspector.inspect_distances());
    return validate_locks(map, map.start_id(), map.boss_id(), map.locks(), soundness, detail::RoomLockSites{map});
}

}  // namespace warren
