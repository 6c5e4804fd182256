// Rooms on an endless lattice, with doors between them.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/memory.hpp>
#include <warren/core/role.hpp>
#include <warren/graph/ends.hpp>
#include <warren/graph/graph.hpp>
#include <warren/graph/lock.hpp>
#include <warren/grid/sparse_grid.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace warren {

/// One lattice cell of a room.
struct RoomCell {
    Point position = {};
    /// The room behind each door, in the order of Direction; `no_index` where there is no door.
    std::array<Index, 4> beyond{no_index, no_index, no_index, no_index};
    /// The sides with a door to another room. A side that faces the same room has none.
    DoorMask doors = {};

    /// The room behind that door, or `no_index`.
    [[nodiscard]] constexpr Index through(Direction side) const { return beyond[static_cast<std::size_t>(side)]; }

    /// Sets this side of a door; `no_index` walls it up.
    constexpr void set_door(Direction side, Index room) {
        beyond[static_cast<std::size_t>(side)] = room;
        doors = room == no_index ? doors.without(side) : doors.with(side);
    }

    friend constexpr bool operator==(const RoomCell&, const RoomCell&) = default;
};

/// The `distance` of a room that cannot be reached.
inline constexpr std::uint32_t no_distance = UINT32_MAX;

/// A room's id is its place in `RoomMap::rooms()`. As a RoomCell it is the room's first cell, which for most rooms is
/// the only one; `RoomMap::annexes` has the others.
struct Room : RoomCell {
    Role role = Role::normal;
    /// From the start, by the generator's measure: doors passed on the shortest way, unless another was chosen.
    std::uint32_t distance = 0;

    /// False where no way leads to it from the start.
    [[nodiscard]] constexpr bool has_distance() const { return distance != no_distance; }

    friend constexpr bool operator==(const Room&, const Room&) = default;
};

/// A door between two rooms, `from` being the lower id.
struct Door {
    /// The cell of `from` that has the door, and the side it is on.
    Point position = {};
    Direction facing = Direction::north;
    Index from = no_index;
    Index to = no_index;
    /// The number of the lock that shuts it, or `no_index`.
    Index lock = no_index;
    /// Whether one of the two rooms is secret.
    bool secret = false;

    friend constexpr bool operator==(const Door&, const Door&) = default;
};

/// As a graph, its places are room ids. It does not test edits: `validate` does.
class RoomMap {
public:
    RoomMap() = default;
    /// Takes rooms whose doors are set already.
    explicit RoomMap(Vector<Room> linked) : rooms_(std::move(linked)) {}

    [[nodiscard]] std::span<const Room> rooms() const WARREN_LIFETIMEBOUND { return rooms_; }
    [[nodiscard]] std::span<Room> rooms() WARREN_LIFETIMEBOUND { return rooms_; }
    [[nodiscard]] const Room& room(Index id) const WARREN_LIFETIMEBOUND {
        WARREN_ASSERT(id < rooms_.size(), "no such room");
        return rooms_[id];
    }
    [[nodiscard]] Room& room(Index id) WARREN_LIFETIMEBOUND {
        WARREN_ASSERT(id < rooms_.size(), "no such room");
        return rooms_[id];
    }

    [[nodiscard]] Index start_id() const { return start_; }
    [[nodiscard]] Index boss_id() const { return boss_; }
    [[nodiscard]] const Room& start() const WARREN_LIFETIMEBOUND { return room(start_); }
    [[nodiscard]] const Room& boss() const WARREN_LIFETIMEBOUND { return room(boss_); }

    /// See MapWithEnds. The two roles move with them, and `measure_distances` brings the distances up to date.
    EndsResult set_ends(Index new_start, Index new_boss) {
        WARREN_TRY(detail::require_ends_on(numbering(), new_start, new_boss, "rooms"));
        for (const Index old : {start_, boss_}) {
            if (room(old).role != Role::secret) room(old).role = Role::normal;
        }
        start_ = new_start;
        boss_ = new_boss;
        room(boss_).role = Role::boss;
        room(start_).role = Role::start;
        return {};
    }

    [[nodiscard]] bool has_large_rooms() const { return !annexes_.empty(); }

    /// The cells of a large room after its first.
    [[nodiscard]] std::span<const RoomCell> annexes(Index id) const WARREN_LIFETIMEBOUND {
        if (id >= annexes_.size()) return {};
        return {annexes_[id].data(), annexes_[id].size()};
    }

    template <CallableWith<const RoomCell&> Visit>
    WARREN_INLINE void for_each_cell(Index id, Visit&& visit) const {
        visit(static_cast<const RoomCell&>(room(id)));
        for (const RoomCell& annex : annexes(id)) visit(annex);
    }

    /// The cell of that room at that position, or null.
    [[nodiscard]] const RoomCell* find_cell(Index id, Point at) const WARREN_LIFETIMEBOUND {
        return find_cell_in(*this, id, at);
    }
    [[nodiscard]] RoomCell* find_cell(Index id, Point at) WARREN_LIFETIMEBOUND { return find_cell_in(*this, id, at); }

    /// Each door once, ordered by `from`. Made on each call, in time proportional to the rooms.
    [[nodiscard]] Vector<Door> doors() const {
        const SparseGrid<Index> locked = locks_by_pair();
        Vector<Door> found;
        for (Index from = 0; from < rooms_.size(); ++from) {
            for_each_cell(from, [&](const RoomCell& cell) {
                for (const Direction side : cell.doors) {
                    const Index to = cell.through(side);
                    if (to < from) continue;
                    const bool secret = room(from).role == Role::secret || room(to).role == Role::secret;
                    found.push_back(
                        {cell.position, side, from, to, locked.value_or(detail::pair_key(from, to), no_index), secret});
                }
            });
        }
        return found;
    }

    /// The id of the room at each position. Made on each call, so keep it.
    [[nodiscard]] SparseGrid<Index> ids_by_position() const {
        SparseGrid<Index> ids;
        for (Index id = 0; id < rooms_.size(); ++id) {
            for_each_cell(id, [&](const RoomCell& cell) { ids.insert(cell.position, id); });
        }
        return ids;
    }

    /// The smallest rectangle around the rooms, found in time proportional to their number.
    [[nodiscard]] Rect bounds() const {
        Rect around;
        for (Index id = 0; id < rooms_.size(); ++id) {
            for_each_cell(id, [&](const RoomCell& cell) { around = around.united(Rect::at(cell.position, {1, 1})); });
        }
        return around;
    }

    /// Adds a room with no door, and returns its id.
    Index add_room(Point at) {
        rooms_.emplace_back().position = at;
        return detail::count_of(rooms_) - 1;
    }

    /// Makes a room one cell larger.
    void add_annex(Index id, Point at) {
        WARREN_REQUIRE(id < rooms_.size(), "no such room");
        while (annexes_.size() <= id) annexes_.push_back({});
        annexes_[id].push_back({.position = at});
    }

    /// Makes a door, from both sides, out of room `from`'s cell at `at` into room `to`.
    void connect(Index from, Point at, Direction side, Index to) {
        RoomCell* here = find_cell(from, at);
        RoomCell* there = find_cell(to, at + side);
        WARREN_REQUIRE(here != nullptr && there != nullptr && from != to, "the rooms do not touch there");
        here->set_door(side, to);
        there->set_door(opposite(side), from);
    }

    [[nodiscard]] std::span<const Lock> locks() const WARREN_LIFETIMEBOUND { return locks_; }
    void set_locks(Vector<Lock> placed) { locks_ = std::move(placed); }

    /// An error if a door leads past the last room, as an edit can make it. O(n) time.
    [[nodiscard]] Result<void> validate_size() const {
        const Index count = detail::count_of(rooms_);
        for (Index id = 0; id < count; ++id) {
            unsigned astray = 0;
            for_each_cell(id, [&](const RoomCell& cell) {
                for (unsigned side = 0; side < 4; ++side) {
                    const bool is_door = (cell.doors.bits() >> side & 1U) != 0;
                    astray |=
                        unsigned{cell.beyond[side] >= count} & (is_door | unsigned{cell.beyond[side] != no_index});
                }
            });
            if (astray != 0)
                return make_error(ErrorCode::invalid_map, "rooms: a door of room ", id, " leads to no room");
        }
        return {};
    }

    [[nodiscard]] Indices numbering() const { return Indices{detail::count_of(rooms_)}; }
    [[nodiscard]] Point position(Index id) const { return room(id).position; }

    template <CallableWith<Index> Visit>
    void for_each_neighbour(Index id, Visit&& visit) const {
        for_each_cell(id, [&](const RoomCell& cell) {
            for (const Direction side : cell.doors) visit(cell.through(side));
        });
    }

    friend bool operator==(const RoomMap&, const RoomMap&) = default;

private:
    template <class Self, class Cell = std::conditional_t<std::is_const_v<Self>, const RoomCell, RoomCell>>
    static Cell* find_cell_in(Self& map, Index id, Point at) {
        if (map.room(id).position == at) return &map.room(id);
        if (id >= map.annexes_.size()) return nullptr;
        for (Cell& annex : map.annexes_[id]) {
            if (annex.position == at) return &annex;
        }
        return nullptr;
    }

    [[nodiscard]] SparseGrid<Index> locks_by_pair() const {
        SparseGrid<Index> locked;
        for (Index lock = 0; lock < locks_.size(); ++lock) {
            for (const Passage& passage : locks_[lock].passages)
                locked.insert(detail::pair_key(passage.from, passage.to), lock);
        }
        return locked;
    }

    Vector<Room> rooms_;
    detail::Buffer<detail::Buffer<RoomCell>> annexes_;  // By room id, as far as the last large room.
    Vector<Lock> locks_;
    Index start_ = 0;
    Index boss_ = 0;
};

}  // namespace warren
