// A map's tiles, and which outer corners of its walls can be seen from each.
//
// A shortest route bends only at a corner: an open tile that has wall on a diagonal, and open tiles on both sides of
// that wall. Between two corners it is a beeline. (Uras, Koenig and Hernandez call corners subgoals.)
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/memory.hpp>
#include <warren/graph/passable.hpp>
#include <warren/search/detail/routes/heading.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// So many of the same step.
struct Leg {
    Point step;
    std::int32_t count;
};

class CornerGrid {
public:
    /// What a tile holds if it is no corner. A corner holds its number.
    static constexpr Index wall = no_index;
    static constexpr Index plain = no_index - 1;

    CornerGrid() = default;
    /// `number(point)` gives each corner its number.
    template <TileGraph Map, CallableWith<Point> Number>
    CornerGrid(const Map& map, Neighbours neighbours, Number&& number)
        : size_(map.numbering().size()),
          has_diagonals_(neighbours == Neighbours::eight),
          strides_{-down(), 1, down(), -1},
          tiles_(static_cast<std::size_t>(down() * (size_.height + 2)), Entry{wall, {}}) {
        for_each_point(size_, [&](Point at) { entry(at)->holds = map.is_open(at) ? plain : wall; });
        for_each_point(size_, [&](Point at) {
            if (is_corner(at)) entry(at)->holds = number(at);
            measure_run(entry(at), Direction::north);
            measure_run(entry(at), Direction::west);
        });
        for_each_point(size_, [&](Point from_end) {
            Entry* const tile = entry(Point{size_.width - 1, size_.height - 1} - from_end);
            measure_run(tile, Direction::south);
            measure_run(tile, Direction::east);
        });
    }

    [[nodiscard]] Size size() const { return size_; }
    /// The point may lie one step outside the map.
    [[nodiscard]] Index holds(Point at) const { return entry(at)->holds; }
    bool operator[](Point at) const { return holds(at) != wall; }

    [[nodiscard]] bool is_corner(Point at) const {
        const Entry* const here = entry(at);
        if (here->holds == wall) return false;
        bool found = false;
        for (const Direction side : directions) {
            found |= has_open_sides(here, side) && here[stride(side) + stride(rotate(side))].holds == wall;
        }
        return found;
    }

    void set(Point at, Index held) {
        entry(at)->holds = held;
        for (const Direction side : directions) {
            Point behind = at + opposite(side);
            while (size_.contains(behind) && measure_run(entry(behind), side)) behind = behind + opposite(side);
        }
    }

    [[nodiscard]] Beeline beeline(Point from, Point to) const {
        return has_diagonals_ ? EightWay::beeline(to - from) : FourWay::beeline(to - from);
    }

    [[nodiscard]] unsigned heading(Point from, Point to) const { return heading_of(to - from, has_diagonals_); }
    [[nodiscard]] Fan fan(unsigned arrival, unsigned walls) const { return {arrival, walls, has_diagonals_}; }

    /// The mask of the moves from a tile to a wall.
    [[nodiscard]] unsigned walls_around(Point at) const {
        unsigned walls = 0;
        unrolled<8>([&](auto move) { walls |= unsigned{holds(at + move_offsets[move]) == wall} << move; });
        return walls;
    }

    /// A beeline as steps: the diagonal or level ones, and then the rest.
    [[nodiscard]] std::array<Leg, 2> legs(Point from, Point to) const {
        const Point away = to - from;
        const Point way{away.x < 0 ? -1 : 1, away.y < 0 ? -1 : 1};
        const Leg level{{way.x, 0}, magnitude(away.x)};
        const Leg upright{{0, way.y}, magnitude(away.y)};
        if (!has_diagonals_) return {level, upright};
        const Beeline line = EightWay::beeline(away);
        return {Leg{way, line.diagonals}, Leg{level.count > upright.count ? level.step : upright.step, line.straights}};
    }

    /// Whether those legs can be walked.
    [[nodiscard]] bool is_clear(Point from, Point to) const {
        const Entry* here = entry(from);
        for (const Leg leg : legs(from, to)) {
            const std::ptrdiff_t across = leg.step.x;
            const std::ptrdiff_t along = leg.step.y * down();
            for (std::int32_t left = leg.count; left > 0; --left, here += across + along) {
                if (here[across].holds == wall || here[along].holds == wall || here[across + along].holds == wall) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Visits each corner to which every beeline from an open tile passes neither a wall nor another corner.
    ///
    /// It sweeps each quarter of the view. From every tile along the quarter's diagonal (with four-way moves, along its
    /// first side) it looks straight out, and never farther than from the tile before:
    ///
    ///     @ - - - - - #        @  the tile     \  its diagonal
    ///       \ - - C            -  a look       C  a corner that is visited
    ///         \ - -
    template <CallableWith<Index> Visit>
    void for_each_corner_in_view(Point from, Visit&& visit) const {
        const Entry* const eye = entry(from);
        std::array<std::int32_t, 4> reach{};
        for (const Direction side : directions) reach[index(side)] = look(eye, side, INT32_MAX, visit);

        for (const Direction left : directions) {
            const Direction right = rotate(left);
            std::int32_t left_reach = has_diagonals_ ? reach[index(left)] : 0;
            std::int32_t right_reach = reach[index(right)];
            const std::ptrdiff_t step = stride(left) + (has_diagonals_ ? stride(right) : 0);
            for (const Entry* here = eye; has_diagonals_ ? has_open_sides(here, left) : right_reach > 0;) {
                here += step;
                if (has_diagonals_ && here->holds < plain) visit(here->holds);
                if (here->holds != plain) break;
                if (left_reach > 0) left_reach = look(here, left, left_reach, visit);
                if (right_reach > 0) right_reach = look(here, right, right_reach, visit);
            }
        }
    }

private:
    static constexpr std::uint8_t longest_run = 255;

    struct Entry {
        Index holds;
        /// By Direction: how many plain tiles follow this one, up to `longest_run`.
        std::array<std::uint8_t, 4> runs;
    };

    static constexpr std::size_t index(Direction side) { return static_cast<std::size_t>(side); }
    [[nodiscard]] std::ptrdiff_t down() const { return std::ptrdiff_t{size_.width} + 2; }
    [[nodiscard]] std::ptrdiff_t stride(Direction side) const { return strides_[index(side)]; }
    [[nodiscard]] const Entry* entry(Point at) const { return tiles_.data() + (at.y + 1) * down() + (at.x + 1); }
    [[nodiscard]] Entry* entry(Point at) { return tiles_.data() + (at.y + 1) * down() + (at.x + 1); }

    /// The two sides of the diagonal that lies clockwise from `side`.
    [[nodiscard]] bool has_open_sides(const Entry* here, Direction side) const {
        return here[stride(side)].holds != wall && here[stride(rotate(side))].holds != wall;
    }

    /// From the next tile's run. True if that changes it.
    bool measure_run(Entry* tile, Direction side) {
        const Entry& next = tile[stride(side)];
        const int run = next.holds == plain ? smaller(next.runs[index(side)] + 1, int{longest_run}) : 0;
        return std::exchange(tile->runs[index(side)], static_cast<std::uint8_t>(run)) != run;
    }

    /// Counts the plain tiles that way, up to `most`, and visits the corner that ends them before that.
    template <class Visit>
    WARREN_INLINE std::int32_t look(const Entry* here, Direction side, std::int32_t most, Visit& visit) const {
        std::int32_t seen = 0;
        for (std::uint8_t run = longest_run; run == longest_run && seen < most; seen += run) {
            run = here[seen * stride(side)].runs[index(side)];
        }
        if (seen >= most) return most;
        if (const Index end = here[(seen + 1) * stride(side)].holds; end != wall) visit(end);
        return seen;
    }

    Size size_;
    bool has_diagonals_ = false;
    std::array<std::ptrdiff_t, 4> strides_{};
    Buffer<Entry> tiles_;  // With a rim of wall.
};

}  // namespace warren::detail
