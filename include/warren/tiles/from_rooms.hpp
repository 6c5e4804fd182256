// A room map as tiles.
#pragma once

#include <warren/rooms/room_map.hpp>
#include <warren/rooms/validate.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/room_lattice.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

namespace warren {
namespace detail {

class RoomTiler {
public:
    static Result<RoomTiler> make(const RoomMap& rooms, RoomTileOptions options) {
        WARREN_TRY(RoomLattice::require_ranges(options));
        WARREN_TRY(RoomInspector{rooms}.inspect_structure());
        WARREN_TRY(require_locks_on_map(rooms, rooms.locks()));
        const Rect cells = rooms.bounds();
        const RoomLattice lattice{options, cells.origin()};
        const Result<Size> size = lattice.tiles_for(cells.size());
        WARREN_TRY(size);
        return RoomTiler{rooms, lattice, *size};
    }

    [[nodiscard]] const RoomLattice& lattice() const { return lattice_; }

    /// The rooms as plain floor, with no doors yet.
    [[nodiscard]] TileMap lay_rooms() const {
        TileMap map{Grid<Tile>{size_}};
        const SparseGrid<Index> ids = rooms_->ids_by_position();
        for (Index id = 0; id < rooms_->rooms().size(); ++id) {
            map.rooms().push_back(outline(id, ids));
            for_each_part(map.rooms().back(), [&](Rect part) { map.fill(part, Tile::floor); });
        }
        return map;
    }

    /// Adds the doors, ends and locks. `spot(id, what)` is where the "start", "goal" or "key" lies in that room.
    Result<void> finish(TileMap& map, const auto& spot) const {
        for (const Door& each : rooms_->doors()) add_door(map, each);
        map.set_ends(spot(rooms_->start_id(), "start"), spot(rooms_->boss_id(), "goal"));
        Vector<Lock> locks;
        for (const Lock& lock : rooms_->locks()) {
            locks.push_back({.passages = {}, .key = map.numbering().index_of(spot(lock.key, "key"))});
        }
        map.set_locks(std::move(locks));
        return link_doors(map);
    }

private:
    RoomTiler(const RoomMap& rooms, RoomLattice cells, Size size) : rooms_(&rooms), lattice_(cells), size_(size) {}

    /// A large room takes in the walls between its cells. It is one rectangle if it can be.
    [[nodiscard]] TileRoom outline(Index id, const SparseGrid<Index>& ids) const {
        const Role role = rooms_->room(id).role;
        if (rooms_->annexes(id).empty()) return {.area = lattice_.inside(rooms_->position(id)), .role = role};

        Vector<Rect> parts;
        const auto is_own = [&](Point cell) { return ids.value_or(cell, no_index) == id; };
        rooms_->for_each_cell(id, [&](const RoomCell& cell) {
            const Point at = cell.position;
            Rect part = lattice_.inside(at);
            const bool goes_east = is_own(at + Direction::east);
            const bool goes_south = is_own(at + Direction::south);
            const bool is_block = goes_east && goes_south && is_own(at + Point{1, 1});
            if (goes_east && goes_south && !is_block)
                parts.push_back({part.x, part.bottom(), part.width, lattice_.gap()});
            part.width += goes_east ? lattice_.gap() : 0;
            part.height += goes_south && (is_block || !goes_east) ? lattice_.gap() : 0;
            parts.push_back(part);
            if (at == rooms_->position(id)) std::swap(parts.front(), parts.back());
        });

        Rect whole;
        std::int64_t covered = 0;
        for (const Rect part : parts) {
            whole = whole.united(part);
            covered += part.size().area();
        }
        if (covered == whole.size().area()) return {.area = whole, .role = role};
        return {.area = parts.front(), .annexes = {parts.begin() + 1, parts.end()}, .role = role};
    }

    /// With a corridor there are two doors, of which the first takes the lock.
    void add_door(TileMap& map, const Door& between) const {
        const Point first = lattice_.door(between.position, between.facing);
        const Point second = lattice_.door(between.position + between.facing, opposite(between.facing));
        map.fill(Rect::at(first, {1, 1}).united(Rect::at(second, {1, 1})), Tile::floor);
        map[first] = map[second] = Tile::door;
        map.doors().push_back({.position = first, .lock = between.lock, .secret = between.secret});
        if (second != first) map.doors().push_back({.position = second, .secret = between.secret});
    }

    const RoomMap* rooms_;
    RoomLattice lattice_;
    Size size_;
};

}  // namespace detail

/// Plain rectangular rooms, with the ids, roles, large rooms, secret doors and locks of the room map. The start, the
/// goal and the keys lie at the centre of their room's first cell. The top left of `rooms.bounds()` is tile 0,0.
[[nodiscard]] inline Result<TileMap> to_tiles(const RoomMap& rooms, RoomTileOptions options = {}) {
    const Result<detail::RoomTiler> tiler = detail::RoomTiler::make(rooms, options);
    WARREN_TRY(tiler);
    TileMap map = tiler->lay_rooms();
    WARREN_TRY(tiler->finish(map, [&](Index id, std::string_view /*what*/) {
        return tiler->lattice().inside(rooms.position(id)).centre();
    }));
    return map;
}

}  // namespace warren
