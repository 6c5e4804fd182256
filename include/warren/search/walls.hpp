// The walls of a tile grid as long lines, for drawing, colliders and lines of sight.
#pragma once

#include <warren/grid/layout.hpp>
#include <warren/search/to_bits.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {
namespace detail {

/// Joins walls one cell long, given in the reading order of the corners where they begin, into the longest lines.
class WallJoiner {
public:
    explicit WallJoiner(std::int32_t columns) : southward_(static_cast<std::size_t>(columns) + 1, no_index) {}

    /// `corner.x` is from 0 to the number of columns.
    void add(Point corner, bool runs_east, bool runs_south) {
        if (runs_east) extend(eastward_, corner, Direction::east);
        if (runs_south) extend(southward_[static_cast<std::size_t>(corner.x)], corner, Direction::south);
    }

    [[nodiscard]] auto lines() && { return std::move(lines_); }

private:
    void extend(Index& latest, Point corner, Direction way) {
        if (latest == no_index || lines_[latest].to != corner) {
            latest = count_of(lines_);
            lines_.push_back({corner, corner});
        }
        lines_[latest].to = corner + way;
    }

    Vector<Segment> lines_;
    Buffer<Index> southward_;  // The latest line down each column.
    Index eastward_ = no_index;
};

/// The lines between open and shut tiles, the outside being shut.
inline Vector<Segment> outline(const BitGrid& open) {
    using Word = BitGrid::Word;
    const Size size = open.size();
    const auto word_at = [&](std::int32_t x, std::int32_t y) {
        return size.contains({x, y}) ? open.row(y)[static_cast<std::size_t>(x / 64)] : 0;
    };
    WallJoiner joiner{size.width};
    for (std::int32_t y = 0; y <= size.height; ++y) {
        for (std::int32_t x = 0; x <= size.width; x += 64) {
            const Word here = word_at(x, y);
            const Word eastward = here ^ word_at(x, y - 1);
            const Word southward = here ^ (here << 1U | word_at(x - 64, y) >> 63U);
            for_each_bit(eastward | southward, [&](unsigned bit) {
                joiner.add({x + static_cast<std::int32_t>(bit), y}, (eastward >> bit & 1U) != 0,
                           (southward >> bit & 1U) != 0);
            });
        }
    }
    return std::move(joiner).lines();
}

}  // namespace detail

/// The lines that part the tiles for which `is_open(value)` holds from the others, and from the outside. Without a
/// test, tiles that are true or not zero are open. Each line runs east or south and is as long as it can be, and
/// they come in the reading order of their first ends. O(n) time.
template <GridLike Cells, TileTest<Cells> Test = detail::IsSet>
[[nodiscard]] Result<Vector<Segment>> wall_segments(const Cells& grid, const Test& is_open = {}) {
    const Result<BitGrid> open = to_bits(grid, is_open);
    WARREN_TRY(open);
    return detail::outline(*open);
}

}  // namespace warren
