// Registering rooms that are drawn as text.
#pragma once

#include <warren/rooms/prefab_set.hpp>
#include <warren/tiles/detail/read_drawing.hpp>
#include <warren/tiles/room_lattice.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren {

/// The most roles in one TextPrefabSet.
inline constexpr std::int32_t max_prefab_roles = 256;

struct TextPrefabOptions {
    /// As in RoomTileOptions. A large room takes in the corridor's length, and so is drawn for one value of it.
    std::int32_t corridor_length = 0;
};

namespace detail {

/// A generator's role among roles by name.
inline String role_key(Role role) { return role == Role::normal ? String{} : String{name(role)}; }

/// Reads a prefab's shape and doors on the lattice off its drawing.
class LatticeFitter {
public:
    LatticeFitter(const TextPrefab& text, const Drawing& drawing, RoomLattice lattice)
        : text_(text), drawing_(drawing), lattice_(lattice) {}

    Result<Prefab<String>> read() {
        prefab_.role = text_.role_name.empty() ? role_key(text_.role) : text_.role_name;
        prefab_.weight = text_.weight;
        WARREN_TRY(read_shape());
        WARREN_TRY(read_orientations());
        for (Point at; at.y < drawing_.size().height; ++at.y) {
            for (at.x = 0; at.x < drawing_.size().width; ++at.x) {
                const Drawn tile = drawing_.tiles[at];
                if (tile == Drawn::door_place || tile == Drawn::required_door) WARREN_TRY(read_door(at));
                if (tile >= Drawn::inner_door && !is_inside(at)) {
                    return faulty(" has floor in its outer wall at ", DrawnAt{at, text_.line});
                }
            }
        }
        return prefab_;
    }

private:
    template <Describable... Parts>
    [[nodiscard]] Error faulty(const Parts&... parts) const {
        return faulty_prefab(text_, parts...);
    }

    [[nodiscard]] bool is_blank(Point at) const {
        const String& row = text_.rows[static_cast<Index>(at.y)];
        return at.x >= std::ssize(row) || row[static_cast<Index>(at.x)] == ' ';
    }

    Result<void> read_shape() {
        const Size size = drawing_.size();
        const Size one = lattice_.inside({0, 0}).grown(1).size();
        const Size two = lattice_.inside({0, 0}).united(lattice_.inside({1, 1})).grown(1).size();
        if ((size.width != one.width && size.width != two.width) ||
            (size.height != one.height && size.height != two.height)) {
            return faulty(" is ", size, ", but one cell is ", one, " and two each way are ", two);
        }
        unsigned cells = 0;
        for_each_point(Size{2, 2}, [&](Point cell) {
            const Point centre = lattice_.inside(cell).centre();
            if (size.contains(centre) && (size != two || !is_blank(centre))) cells |= 1U << box_number(cell);
        });
        prefab_.shape = static_cast<RoomShape>(cells);
        if (size == two && bit_count(cells) < 3) return faulty(" leaves more than one of its four cells blank");
        return {};
    }

    /// A door has to stay in the middle of its wall.
    Result<void> read_orientations() {
        const Size room = lattice_.room_size();
        const bool is_turned = text_.turns != Turns::none;
        const bool swaps_east = is_turned || text_.mirrors == Mirrors::east_west || text_.mirrors == Mirrors::both;
        const bool swaps_north = is_turned || text_.mirrors == Mirrors::north_south || text_.mirrors == Mirrors::both;
        if ((swaps_east && room.width % 2 == 0) || (swaps_north && room.height % 2 == 0)) {
            return faulty(" cannot be turned or flipped, since the room size ", room, " is even");
        }
        if (text_.turns == Turns::quarter && room.width != room.height) {
            return faulty(" cannot take quarter turns, since the room size ", room, " is not square");
        }
        prefab_.turns = text_.turns;
        prefab_.mirrors = text_.mirrors;
        return {};
    }

    /// A `?` where the lattice has no door is wall.
    Result<void> read_door(Point at) {
        const bool is_required = drawing_.tiles[at] == Drawn::required_door;
        for (unsigned number = 0; number < 4; ++number) {
            const Point cell = box_cell(number);
            for (const Direction side : outer_sides(prefab_.shape).at(cell)) {
                if (lattice_.door(cell, side) != at) continue;
                if (drawing_.is_reached(at + opposite(side))) {
                    CellDoors& doors = is_required ? prefab_.required : prefab_.optional;
                    doors = doors.with(cell, DoorMask{side});
                } else if (is_required) {
                    return faulty(" has no floor inside the door at ", DrawnAt{at, text_.line},
                                  " that leads into the room");
                }
                return {};
            }
        }
        if (!is_required || is_in_run_with_door(at)) return {};
        return faulty(" has a door at ", DrawnAt{at, text_.line}, ", which is not the middle of an outer wall");
    }

    /// A door may go anywhere along a run, so it is enough that the run takes in the middle of a wall.
    [[nodiscard]] bool is_in_run_with_door(Point at) const {
        return std::any_of(drawing_.doors.begin(), drawing_.doors.end(), [&](const DoorRun& run) {
            bool has_door = false;
            for_each_point(Size{2, 2}, [&](Point cell) {
                has_door |= outer_sides(prefab_.shape).at(cell).has(run.side) &&
                            run.tiles.contains(lattice_.door(cell, run.side));
            });
            return has_door && run.tiles.contains(at);
        });
    }

    /// A tile between two or four cells is inside if they all belong to the room.
    [[nodiscard]] bool is_inside(Point at) const {
        if (!Rect::at({}, drawing_.size()).grown(-1).contains(at)) return false;
        const Rect first = lattice_.inside({0, 0});
        const Rect last = lattice_.inside({1, 1});
        const Rect from{at.x >= last.x ? 1 : 0, at.y >= last.y ? 1 : 0, 1, 1};
        const Rect to{at.x >= first.right() ? 1 : 0, at.y >= first.bottom() ? 1 : 0, 1, 1};
        bool is_covered = true;
        for_each_point(from.united(to), [&](Point cell) { is_covered &= covers(prefab_.shape, cell); });
        return is_covered;
    }

    const TextPrefab& text_;
    const Drawing& drawing_;
    RoomLattice lattice_;
    Prefab<String> prefab_;
};

}  // namespace detail

/// Text prefabs that are known to be sound and to fit together on a lattice, numbered in the order in which they were
/// given. A door stays in the middle of its wall, so a side that is reversed must be of odd length, and quarter turns
/// need square rooms.
class TextPrefabSet {
public:
    /// The narrowest and the lowest prefab give the size of one cell. Each other is one or two cells each way, and an
    /// L is a 2x2 with one cell left blank. An error names the prefab and the tile.
    WARREN_LAZY [[nodiscard]] static Result<TextPrefabSet> make(const Vector<TextPrefab>& texts,
                                                                TextPrefabOptions options = {}) {
        WARREN_TRY(detail::require_count("prefabs: the count", std::ssize(texts), 1, max_prefabs));
        detail::Buffer<detail::Drawing> drawings;
        Size room{max_cells, max_cells};
        for (const TextPrefab& text : texts) {
            Result<detail::Drawing> drawing = detail::DrawingReader{text}.read();
            WARREN_TRY(drawing);
            const Size size = drawing->size();
            room = {detail::smaller(room.width, size.width - 2), detail::smaller(room.height, size.height - 2)};
            drawings.push_back(std::move(*drawing));
        }

        const RoomTileOptions tile_options{room, options.corridor_length};
        WARREN_TRY(detail::RoomLattice::require_ranges(tile_options));
        const detail::RoomLattice lattice{tile_options};
        Vector<Prefab<String>> named;
        Vector<Prefab<Role>> plain;
        Vector<String> roles;
        for (Index number = 0; number < texts.size(); ++number) {
            const TextPrefab& text = texts[number];
            const Result<Prefab<String>> read = detail::LatticeFitter{text, drawings[number], lattice}.read();
            WARREN_TRY(read);
            if (std::find(roles.begin(), roles.end(), read->role) == roles.end()) roles.push_back(read->role);
            WARREN_TRY(detail::require_count("prefabs: the count of roles", std::ssize(roles), 1, max_prefab_roles));
            named.push_back(*read);
            plain.push_back(
                {read->required, read->optional, text.role, read->shape, read->weight, read->turns, read->mirrors});
            if (!text.role_name.empty()) plain.back() = {};
        }
        Result<PrefabSet<Role>> plain_set = PrefabSet<Role>::make(std::move(plain));
        WARREN_TRY(plain_set);
        return TextPrefabSet{std::move(*plain_set), *PrefabSet<String>::make(std::move(named)), texts,
                             std::move(drawings), tile_options};
    }

    /// Their doors, shapes and roles. Its `uncovered()` lists the rooms that none of them suits. A prefab with a
    /// `role_name` has no doors here.
    [[nodiscard]] const PrefabSet<Role>& set() const WARREN_LIFETIMEBOUND { return set_; }
    /// The same with roles by name: a prefab's `role_name`, or else "start", "boss", "secret", or "" for normal.
    [[nodiscard]] const PrefabSet<String>& named_set() const WARREN_LIFETIMEBOUND { return named_set_; }
    /// The room size and corridor length that they are drawn for.
    [[nodiscard]] RoomTileOptions tile_options() const { return tile_options_; }
    [[nodiscard]] const TextPrefab& text(Index prefab) const WARREN_LIFETIMEBOUND { return texts_[prefab]; }
    /// For `to_tiles`.
    [[nodiscard]] const detail::Drawing& drawing(Index prefab) const WARREN_LIFETIMEBOUND { return drawings_[prefab]; }

private:
    TextPrefabSet(PrefabSet<Role> plain, PrefabSet<String> named, Vector<TextPrefab> texts,
                  detail::Buffer<detail::Drawing> drawings, RoomTileOptions options)
        : set_(std::move(plain)),
          named_set_(std::move(named)),
          texts_(std::move(texts)),
          drawings_(std::move(drawings)),
          tile_options_(options) {}

    PrefabSet<Role> set_;
    PrefabSet<String> named_set_;
    Vector<TextPrefab> texts_;
    detail::Buffer<detail::Drawing> drawings_;
    RoomTileOptions tile_options_;
};

}  // namespace warren
