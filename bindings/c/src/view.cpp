#include "view.hpp"

#include "places.hpp"

#include <fmt/format.h>

#include <concepts>
#include <type_traits>
#include <utility>
#include <variant>

namespace binding {
namespace {

using warren::Index;

// C's enumerations have the library's values.
static_assert(sizeof(warren::Tile) == 1 && static_cast<int>(warren::Tile::door) == WARREN_DOOR);
static_assert(std::is_same_v<std::variant_alternative_t<WARREN_NUMBER, warren::PropertyValue>, double>);
static_assert(static_cast<std::int32_t>(warren::no_index) == WARREN_NONE);
static_assert(static_cast<std::int32_t>(warren::no_distance) == WARREN_NONE);

constexpr std::int32_t number(std::integral auto index) { return static_cast<std::int32_t>(index); }
constexpr std::int32_t side_bit(warren::Direction side) { return warren::DoorMask{}.with(side).bits(); }

/// As a document has it: the recipe's name for the role, or else the room's own, or else the generator's.
const char* role_of(const warren::Metadata& metadata, Index id, warren::Role role, const char* own = "") {
    if (id < metadata.role_names.size() && !metadata.role_names[id].empty()) return metadata.role_names[id].c_str();
    return *own != '\0' ? own : name(role).data();
}

warren_door door_at(warren::Rect area, const auto& door) {
    return {to_c(area), side_bit(door.facing), number(door.from), number(door.to), number(door.lock), door.secret};
}

double number_in(const warren::String& /*text*/) { return 0; }
double number_in(auto value) { return static_cast<double>(value); }

}  // namespace

template <warren::Graph Map>
void View::read_ends_and_locks(const Map& map) {
    const Places places{map};
    const auto point_of = [&](Index node) { return places.point_of(map.numbering().place_of(node)); };
    map_.bounds = to_c(places.bounds());
    map_.layers = places.layers();
    map_.start = places.point_of(warren::start_of(map));
    map_.goal = places.point_of(warren::goal_of(map));
    for (const warren::Lock& lock : map.locks()) {
        for (const auto [from, to] : lock.passages)
            locks_.push_back({point_of(from), point_of(to), number(keys_.size())});
        keys_.push_back(point_of(lock.key));
    }
}

template <warren::Topology Cells>
void View::read(const warren::Maze<Cells>& maze, const warren::Metadata& /*metadata*/) {
    static_assert(Cells::max_exits <= 8);
    const Places places{maze};
    constexpr bool is_grid = std::derived_from<Cells, warren::Rows>;
    map_.kind = WARREN_MAZE;
    map_.masks = maze.masks().data();
    if (is_grid && maze.openings().empty()) return;
    if (is_grid) {
        grid_.assign(maze.masks().begin(), maze.masks().end());
    } else {
        grid_.resize(places.slot_count());
        for (Index cell = 0; cell < maze.cell_count(); ++cell) grid_[places.slot_of(cell)] = maze.masks()[cell];
    }
    for (const warren::Opening opening : maze.openings()) {
        grid_[places.slot_of(opening.cell)] = static_cast<std::uint8_t>(maze.doors_of(opening.cell));
    }
    map_.masks = grid_.data();
}

void View::read_doors(const warren::RoomMap& map) {
    const warren::Vector<warren::Door> doors = map.doors();
    doors_.reserve(doors.size());
    for (const warren::Door& door : doors) doors_.push_back(door_at(warren::Rect::at(door.position, {1, 1}), door));
}

void View::read(const warren::RoomMap& map, const warren::Metadata& metadata) {
    map_.kind = WARREN_ROOMS;
    // Fresh memory costs more than filling it, so the doors come first, and the rooms take the place of their list.
    read_doors(map);
    rooms_.reserve(map.rooms().size());
    parts_.reserve(map.rooms().size());
    for (Index id = 0; id < map.rooms().size(); ++id) {
        warren::Rect bounds;
        std::int32_t mask = 0;
        map.for_each_cell(id, [&](const warren::RoomCell& cell) {
            const auto area = warren::Rect::at(cell.position, {1, 1});
            parts_.push_back({to_c(area), cell.doors.bits()});
            bounds = bounds.united(area);
            mask |= cell.doors.bits();
        });
        rooms_.push_back({to_c(bounds), mask, number(map.room(id).distance), number(map.annexes(id).size() + 1),
                          nullptr, role_of(metadata, id, map.room(id).role), "", ""});
    }
}

void View::read(const warren::TileMap& map, const warren::Metadata& metadata) {
    map_.kind = WARREN_TILES;
    map_.tiles = reinterpret_cast<const std::uint8_t*>(map.tiles().data());
    if (!map.has_terrain()) grid_.resize(map.tiles().size());
    map_.terrain = map.has_terrain() ? map.terrain_cells().data() : grid_.data();
    for (const warren::Terrain& kind : map.terrain_kinds()) {
        terrain_kinds_.push_back({kind.name.c_str(), kind.blocks, kind.opaque});
    }
    for (const warren::TileDoor& door : map.doors()) doors_.push_back(door_at(door.area(), door));
    read_rooms(map, metadata);
    read_things(map);
}

void View::read_rooms(const warren::TileMap& map, const warren::Metadata& metadata) {
    for (const warren::TileRoom& room : map.rooms()) {
        parts_.push_back({to_c(room.area), 0});
        for (const warren::Rect annex : room.annexes) parts_.push_back({to_c(annex), 0});
        const char* role = role_of(metadata, static_cast<Index>(rooms_.size()), room.role, room.role_name.c_str());
        rooms_.push_back({to_c(room.bounds()), 0, WARREN_NONE, number(room.annexes.size() + 1), nullptr, role,
                          room.name.c_str(), room.prefab ? room.prefab->name.c_str() : ""});
    }
    const auto open_sides = [&](const auto& way) {
        if (way.from == way.to) return;
        if (way.from < rooms_.size()) rooms_[way.from].mask |= side_bit(way.facing);
        if (way.to < rooms_.size()) rooms_[way.to].mask |= side_bit(opposite(way.facing));
    };
    for (const warren::TileDoor& door : map.doors()) open_sides(door);
    for (const warren::TileArch& arch : map.arches()) open_sides(arch);
}

void View::read_things(const warren::TileMap& map) {
    for (const warren::Thing& thing : map.things()) {
        things_.push_back({to_c(thing.area()), thing.solid, number(thing.room), number(thing.properties.size()),
                           nullptr, thing.name.c_str()});
        for (const warren::Property& property : thing.properties) {
            const auto add = [&](const auto& value) {
                properties_.push_back({number_in(value), property.name.c_str(),
                                       texts_.emplace_back(fmt::to_string(value)).c_str(),
                                       number(property.value.index())});
            };
            std::visit(add, property.value);
        }
    }
}

/// Once no list grows any more.
void View::link_lists() {
    const auto link = [](const auto& list, auto& first, std::int32_t& count) {
        first = list.empty() ? nullptr : list.data();
        count = number(list.size());
    };
    link(terrain_kinds_, map_.terrain_kinds, map_.terrain_kind_count);
    link(rooms_, map_.rooms, map_.room_count);
    link(doors_, map_.doors, map_.door_count);
    link(keys_, map_.keys, map_.key_count);
    link(locks_, map_.locks, map_.lock_count);
    link(things_, map_.things, map_.thing_count);
    const warren_part* part = parts_.data();
    for (warren_room& room : rooms_) room.parts = std::exchange(part, part + room.part_count);
    const warren_property* property = properties_.data();
    for (warren_thing& thing : things_) thing.properties = std::exchange(property, property + thing.property_count);
}

View::View(const warren::Document& document) {
    const auto read_all = [&](const auto& map) {
        read_ends_and_locks(map);
        read(map, document.metadata);
    };
    std::visit(read_all, document.map);
    link_lists();
}

}  // namespace binding
