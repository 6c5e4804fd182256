// The shapes that a room can have, and its doors cell by cell.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/error.hpp>
#include <warren/rooms/room_map.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren {

/// The cells that a room takes of a 2x2 box, one bit each: north-west 1, north-east 2, south-west 4, south-east 8.
/// An ell is named for the corner where it bends.
enum class RoomShape : std::uint8_t {
    single = 1,
    wide = 3,
    tall = 5,
    north_west_ell = 7,
    north_east_ell = 11,
    south_west_ell = 13,
    south_east_ell = 14,
    square = 15,
};

/// Empty for a number that is no shape.
[[nodiscard]] constexpr std::string_view name(RoomShape shape) {
    switch (shape) {
        case RoomShape::single: return "single";
        case RoomShape::wide: return "wide";
        case RoomShape::tall: return "tall";
        case RoomShape::north_west_ell: return "north_west_ell";
        case RoomShape::north_east_ell: return "north_east_ell";
        case RoomShape::south_west_ell: return "south_west_ell";
        case RoomShape::south_east_ell: return "south_east_ell";
        case RoomShape::square: return "square";
    }
    return {};
}

namespace detail {

/// Where cell 0 to 3 lies in the box.
constexpr Point box_cell(unsigned number) {
    return {static_cast<std::int32_t>(number % 2), static_cast<std::int32_t>(number / 2)};
}
constexpr unsigned box_number(Point cell) { return static_cast<unsigned>(cell.y * 2 + cell.x); }

constexpr bool covers(RoomShape shape, Point cell) {
    return Size{2, 2}.contains(cell) && (static_cast<unsigned>(shape) >> box_number(cell) & 1U) != 0;
}

inline Result<void> require_shape(std::string_view subject, RoomShape shape) {
    if (!name(shape).empty()) return {};
    return make_error(ErrorCode::invalid_argument, subject, " ", static_cast<unsigned>(shape), " is no RoomShape");
}

}  // namespace detail

/// In cells.
[[nodiscard]] constexpr Size size_of(RoomShape shape) {
    return {shape == RoomShape::single || shape == RoomShape::tall ? 1 : 2,
            shape == RoomShape::single || shape == RoomShape::wide ? 1 : 2};
}

/// A DoorMask for each cell of a room's 2x2 box. For a single room, write its DoorMask.
class CellDoors {
public:
    constexpr CellDoors() = default;
    constexpr CellDoors(DoorMask north_west, DoorMask north_east = {}, DoorMask south_west = {},
                        DoorMask south_east = {})
        : bits_(static_cast<std::uint16_t>(north_west.bits() | north_east.bits() << 4U | south_west.bits() << 8U |
                                           south_east.bits() << 12U)) {}

    [[nodiscard]] static constexpr CellDoors from_bits(unsigned bits) {
        return {DoorMask{bits}, DoorMask{bits >> 4U}, DoorMask{bits >> 8U}, DoorMask{bits >> 12U}};
    }

    /// Four bits a cell, row by row. For a single room they are those of its DoorMask.
    [[nodiscard]] constexpr unsigned bits() const { return bits_; }
    /// The doors of cell 0,0 to 1,1.
    [[nodiscard]] constexpr DoorMask at(Point cell = {}) const { return DoorMask{bits() >> shift(cell)}; }
    [[nodiscard]] constexpr CellDoors with(Point cell, DoorMask doors) const {
        return from_bits(bits() | unsigned{doors.bits()} << shift(cell));
    }

    friend constexpr bool operator==(CellDoors, CellDoors) = default;

private:
    static constexpr unsigned shift(Point cell) {
        WARREN_ASSERT((Size{2, 2}.contains(cell)), "the cell is outside the box");
        return 4 * detail::box_number(cell);
    }

    std::uint16_t bits_ = 0;
};

/// "north_east" where only the first cell has doors, and otherwise "north at 0,0 and east at 1,0".
inline void append_text(String& text, CellDoors doors) {
    if (doors.bits() < 16) return append_text(text, doors.at().name());
    std::string_view joint;
    for_each_point(Size{2, 2}, [&](Point cell) {
        if (doors.at(cell).empty()) return;
        text.append(std::exchange(joint, " and ")).append(doors.at(cell).name()).append(" at ");
        append_text(text, cell);
    });
}

/// A room as a prefab sees it.
struct RoomOutline {
    /// The lattice position of the top left of its box.
    Point origin = {};
    RoomShape shape = RoomShape::single;
    CellDoors doors = {};

    friend constexpr bool operator==(const RoomOutline&, const RoomOutline&) = default;
};

/// Empty for a room, made by hand, that has none of the shapes.
[[nodiscard]] inline std::optional<RoomOutline> outline_of(const RoomMap& map, Index id) {
    RoomOutline outline{.origin = map.position(id), .doors = map.room(id).doors};
    if (map.annexes(id).empty()) return outline;
    for (const RoomCell& annex : map.annexes(id)) {
        outline.origin = {detail::smaller(outline.origin.x, annex.position.x),
                          detail::smaller(outline.origin.y, annex.position.y)};
    }
    outline.doors = {};
    unsigned cells = 0;
    map.for_each_cell(id, [&](const RoomCell& cell) {
        const bool is_in_box = Rect::at(outline.origin, {2, 2}).contains(cell.position);
        cells |= is_in_box ? 1U << detail::box_number(cell.position - outline.origin) : 16U;
        if (is_in_box) outline.doors = outline.doors.with(cell.position - outline.origin, cell.doors);
    });
    outline.shape = static_cast<RoomShape>(cells);
    if (name(outline.shape).empty()) return std::nullopt;
    return outline;
}

}  // namespace warren
