// Registering rooms that are drawn as text.
#pragma once

#include <warren/rooms/prefab_set.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/room_lattice.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren {

struct TextPrefabOptions {
    /// As in RoomTileOptions. A large room takes in the corridor's length, and so is drawn for one value of it.
    std::int32_t corridor_length = 0;
};

namespace detail {

constexpr bool is_drawn_wall(char letter) { return letter == '#' || letter == ' '; }
constexpr bool is_drawn_door(char letter) { return letter == '+' || letter == '?'; }
constexpr bool is_drawn_floor(char letter) { return !is_drawn_wall(letter) && !is_drawn_door(letter); }

/// A prefab's characters, short rows being filled up with spaces.
struct Drawing {
    Grid<char> letters;
    /// Where the start, the goal or a key goes: the floor nearest the middle, and no marker if that can be helped.
    Point spot = {};
};

inline Result<Drawing> to_drawing(const TextPrefab& text) {
    std::int64_t width = 0;
    for (const String& row : text.rows) width = larger<std::int64_t>(width, std::ssize(row));
    const Result<Size> size = require_tile_count(width, std::ssize(text.rows));
    WARREN_TRY(size);
    WARREN_TRY(require_size("prefabs: the size of \"" + text.name + "\",", *size, {3, 3}));
    Drawing drawing{Grid<char>{*size, ' '}};
    for (std::int32_t y = 0; y < size->height; ++y) {
        const String& row = text.rows[static_cast<Index>(y)];
        std::copy(row.begin(), row.end(), drawing.letters.row(y).begin());
    }
    struct Rank {
        bool is_solid;
        bool is_marked;
        std::int64_t from_middle;
        auto operator<=>(const Rank&) const = default;
    };
    const auto rank = [&](Point at) {
        const char letter = drawing.letters[at];
        return Rank{!is_drawn_floor(letter), letter != '.', squared_distance(at, Rect::at({}, *size).centre())};
    };
    for_each_point(*size, [&](Point at) { drawing.spot = rank(at) < rank(drawing.spot) ? at : drawing.spot; });
    return drawing;
}

/// Reads a prefab's shape and doors off its drawing.
class DrawingReader {
public:
    DrawingReader(const TextPrefab& text, const Grid<char>& letters, RoomLattice lattice)
        : text_(text), letters_(letters), lattice_(lattice), prefab_{.role = text.role, .weight = text.weight} {}

    Result<Prefab<Role>> read() {
        WARREN_TRY(read_shape());
        WARREN_TRY(read_orientations());
        for (Point at; at.y < letters_.size().height; ++at.y) {
            for (at.x = 0; at.x < letters_.size().width; ++at.x) {
                if (is_drawn_door(letters_[at])) WARREN_TRY(read_door(at));
                if (is_drawn_floor(letters_[at]) && !is_inside(at))
                    return faulty(" has floor in its outer wall at ", at);
            }
        }
        const Regions floor = *label_regions(letters_, [](char letter) { return is_drawn_floor(letter); });
        if (floor.count() == 0) return faulty(" has no floor");
        if (floor.count() > 1)
            return faulty(" has floor at ", floor[1].first, " that is cut off from ", floor[0].first);
        return prefab_;
    }

private:
    template <Describable... Parts>
    [[nodiscard]] Error faulty(const Parts&... parts) const {
        return make_error(ErrorCode::invalid_argument, "prefabs: \"", text_.name, "\"", parts...);
    }

    Result<void> read_shape() {
        const Size size = letters_.size();
        const Size one = lattice_.inside({0, 0}).grown(1).size();
        const Size two = lattice_.inside({0, 0}).united(lattice_.inside({1, 1})).grown(1).size();
        if ((size.width != one.width && size.width != two.width) ||
            (size.height != one.height && size.height != two.height)) {
            return faulty(" is ", size, ", but one cell is ", one, " and two each way are ", two);
        }
        unsigned cells = 0;
        for_each_point(Size{2, 2}, [&](Point cell) {
            const Point centre = lattice_.inside(cell).centre();
            if (size.contains(centre) && (size != two || letters_[centre] != ' ')) cells |= 1U << box_number(cell);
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

    Result<void> read_door(Point at) {
        for (unsigned number = 0; number < 4; ++number) {
            const Point cell = box_cell(number);
            for (const Direction side : outer_sides(prefab_.shape).at(cell)) {
                if (lattice_.door(cell, side) != at) continue;
                if (!is_drawn_floor(letters_[at + opposite(side)]))
                    return faulty(" has no floor inside the door at ", at);
                CellDoors& doors = letters_[at] == '+' ? prefab_.required : prefab_.optional;
                doors = doors.with(cell, DoorMask{side});
                return {};
            }
        }
        return faulty(" has a door at ", at, ", which is not the middle of an outer wall");
    }

    /// A tile between two or four cells is inside if they all belong to the room.
    [[nodiscard]] bool is_inside(Point at) const {
        if (!Rect::at({}, letters_.size()).grown(-1).contains(at)) return false;
        const Rect first = lattice_.inside({0, 0});
        const Rect last = lattice_.inside({1, 1});
        const Rect from{at.x >= last.x ? 1 : 0, at.y >= last.y ? 1 : 0, 1, 1};
        const Rect to{at.x >= first.right() ? 1 : 0, at.y >= first.bottom() ? 1 : 0, 1, 1};
        bool is_covered = true;
        for_each_point(from.united(to), [&](Point cell) { is_covered &= covers(prefab_.shape, cell); });
        return is_covered;
    }

    const TextPrefab& text_;
    const Grid<char>& letters_;
    RoomLattice lattice_;
    Prefab<Role> prefab_;
};

}  // namespace detail

/// Text prefabs that are known to be sound and to fit together, numbered in the order in which they were given.
class TextPrefabSet {
public:
    /// The narrowest and the lowest prefab give the size of one cell. Each other is one or two cells each way, and an
    /// L is a 2x2 with one cell left blank. An error names the prefab and the tile.
    [[nodiscard]] static Result<TextPrefabSet> make(const Vector<TextPrefab>& texts, TextPrefabOptions options = {}) {
        WARREN_TRY(detail::require_count("prefabs: the count", std::ssize(texts), 1, max_prefabs));
        Vector<detail::Drawing> drawings;
        Size room{max_cells, max_cells};
        for (const TextPrefab& text : texts) {
            Result<detail::Drawing> drawing = detail::to_drawing(text);
            WARREN_TRY(drawing);
            const Size size = drawing->letters.size();
            room = {detail::smaller(room.width, size.width - 2), detail::smaller(room.height, size.height - 2)};
            drawings.push_back(std::move(*drawing));
        }

        const RoomTileOptions tile_options{room, options.corridor_length};
        WARREN_TRY(detail::RoomLattice::require_ranges(tile_options));
        Vector<Prefab<Role>> prefabs;
        for (Index number = 0; number < texts.size(); ++number) {
            const auto prefab = detail::DrawingReader{
                texts[number], drawings[number].letters,
                detail::RoomLattice{
                    tile_options}}.read();
            WARREN_TRY(prefab);
            prefabs.push_back(*prefab);
        }
        Result<PrefabSet<Role>> set = PrefabSet<Role>::make(std::move(prefabs));
        WARREN_TRY(set);
        return TextPrefabSet{std::move(*set), std::move(drawings), tile_options};
    }

    /// Their doors, shapes and roles. Its `uncovered()` lists the rooms that none of them suits.
    [[nodiscard]] const PrefabSet<Role>& set() const { return set_; }
    /// The room size and corridor length that they are drawn for.
    [[nodiscard]] RoomTileOptions tile_options() const { return tile_options_; }
    /// For `to_tiles`.
    [[nodiscard]] const detail::Drawing& drawing(Index prefab) const { return drawings_[prefab]; }

private:
    TextPrefabSet(PrefabSet<Role> prefabs, Vector<detail::Drawing> drawings, RoomTileOptions options)
        : set_(std::move(prefabs)), drawings_(std::move(drawings)), tile_options_(options) {}

    PrefabSet<Role> set_;
    Vector<detail::Drawing> drawings_;
    RoomTileOptions tile_options_;
};

}  // namespace warren
