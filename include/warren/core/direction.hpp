// The four directions, and the mask of those in which a cell or room is open.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/numbers.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string_view>

namespace warren {

/// Clockwise from north. A direction's number is the position of its bit in a DoorMask.
enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr std::array<Direction, 4> directions{Direction::north, Direction::east, Direction::south,
                                                     Direction::west};

/// Whether a tile's diagonal neighbours count.
enum class Neighbours : std::uint8_t { four = 4, eight = 8 };

/// Turned clockwise; a negative count turns the other way.
[[nodiscard]] constexpr Direction rotate(Direction direction, std::int32_t quarter_turns = 1) {
    return static_cast<Direction>((static_cast<unsigned>(direction) + static_cast<unsigned>(quarter_turns)) % 4);
}

[[nodiscard]] constexpr Direction opposite(Direction direction) { return rotate(direction, 2); }

namespace detail {
inline constexpr std::array<Point, 4> direction_offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<std::string_view, 4> direction_names{"north", "east", "south", "west"};
inline constexpr std::array<std::string_view, 16> door_mask_names{
    "closed",           "north", "east",       "north_east", "south",           "north_south", "east_south",
    "north_east_south", "west",  "north_west", "east_west",  "north_east_west", "south_west",  "north_south_west",
    "east_south_west",  "all"};
}  // namespace detail

/// One step that way. Like `rotate` and `name`, it is safe on any byte, so a corrupted map can be validated.
[[nodiscard]] constexpr Point offset(Direction direction) {
    return detail::direction_offsets[static_cast<std::size_t>(direction) % 4];
}

[[nodiscard]] constexpr Point operator+(Point point, Direction direction) { return point + offset(direction); }

[[nodiscard]] constexpr std::string_view name(Direction direction) {
    return detail::direction_names[static_cast<std::size_t>(direction) % 4];
}

/// The open sides of a cell or room: north 1, east 2, south 4, west 8. Iterates over them clockwise from north.
class DoorMask {
public:
    class Iterator {
    public:
        using value_type = Direction;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Direction;
        using iterator_category = std::forward_iterator_tag;

        constexpr Iterator() = default;
        explicit constexpr Iterator(unsigned bits) : remaining_(bits) {}
        constexpr Direction operator*() const { return static_cast<Direction>(detail::lowest_bit(remaining_)); }
        constexpr Iterator& operator++() {
            remaining_ &= remaining_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            return Iterator{std::exchange(remaining_, remaining_ & (remaining_ - 1))};
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        unsigned remaining_ = 0;
    };

    // Each of the 16 masks, its open sides named in the order of their bits.
    static const DoorMask closed, north, east, north_east, south, north_south, east_south, north_east_south, west,
        north_west, east_west, north_east_west, south_west, north_south_west, east_south_west, all;

    constexpr DoorMask() = default;
    /// Takes the low four bits.
    explicit constexpr DoorMask(unsigned bits) : bits_(static_cast<std::uint8_t>(bits & 15U)) {}
    constexpr DoorMask(std::initializer_list<Direction> open) {
        for (const Direction side : open) *this = with(side);
    }

    /// 0 to 15: the index into a table of prefabs.
    [[nodiscard]] constexpr std::uint8_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool has(Direction side) const { return (bits_ & bit(side)) != 0; }
    /// Whether every door of `others` is here too.
    [[nodiscard]] constexpr bool has(DoorMask others) const { return (*this & others) == others; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr std::int32_t count() const {
        return static_cast<std::int32_t>(detail::nibble_count(bits_));
    }

    /// The sides that are shut.
    [[nodiscard]] constexpr DoorMask walls() const { return DoorMask{~unsigned{bits_}}; }
    [[nodiscard]] constexpr DoorMask with(Direction side) const { return DoorMask{bits_ | bit(side)}; }
    [[nodiscard]] constexpr DoorMask without(Direction side) const { return DoorMask{bits_ & ~bit(side)}; }

    /// Turned clockwise; a negative count turns the other way.
    [[nodiscard]] constexpr DoorMask rotate(std::int32_t quarter_turns = 1) const {
        const unsigned shifted = unsigned{bits_} << (static_cast<unsigned>(quarter_turns) % 4);
        return DoorMask{shifted | shifted >> 4U};
    }
    /// East and west swapped. `mirror().rotate(2)` swaps north and south.
    [[nodiscard]] constexpr DoorMask mirror() const {
        return DoorMask{(bits_ & 5U) | (bits_ & 2U) << 2U | (bits_ & 8U) >> 2U};
    }

    /// The name of the constant that equals this mask, such as "north_east".
    [[nodiscard]] constexpr std::string_view name() const { return detail::door_mask_names[bits_]; }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator{bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return {}; }

    friend constexpr bool operator==(DoorMask, DoorMask) = default;
    friend constexpr DoorMask operator|(DoorMask a, DoorMask b) { return DoorMask{unsigned{a.bits_} | b.bits_}; }
    friend constexpr DoorMask operator&(DoorMask a, DoorMask b) { return DoorMask{unsigned{a.bits_} & b.bits_}; }

private:
    static constexpr unsigned bit(Direction side) { return 1U << static_cast<unsigned>(side); }

    std::uint8_t bits_ = 0;
};

inline constexpr DoorMask DoorMask::closed{0U}, DoorMask::north{1U}, DoorMask::east{2U}, DoorMask::north_east{3U},
    DoorMask::south{4U}, DoorMask::north_south{5U}, DoorMask::east_south{6U}, DoorMask::north_east_south{7U},
    DoorMask::west{8U}, DoorMask::north_west{9U}, DoorMask::east_west{10U}, DoorMask::north_east_west{11U},
    DoorMask::south_west{12U}, DoorMask::north_south_west{13U}, DoorMask::east_south_west{14U}, DoorMask::all{15U};

}  // namespace warren
