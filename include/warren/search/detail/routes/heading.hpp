// Which way a beeline points, and which ways a shortest route can go on after it.
//
// Headings are numbered clockwise from north, 0 to 15. Twice the number of a move is a beeline of that move alone, and
// one of two moves lies halfway between them. Any order of those moves is as good, so a route that is to be shortest
// must not turn sharply from either of them: no more than 45 degrees, or 90 round a wall or with four-way moves.
#pragma once

#include <warren/search/detail/tile_moves.hpp>

#include <cstdint>

namespace warren::detail {

inline constexpr unsigned heading_count = 16;

constexpr unsigned heading_of(Point away, bool has_diagonals) {
    const std::int32_t across = magnitude(away.x);
    const std::int32_t down = magnitude(away.y);
    // As if it pointed between north and east, and then mirrored.
    unsigned heading = 2U + unsigned{down == 0} - unsigned{across == 0};
    heading += unsigned{has_diagonals ? across > down : down == 0};
    heading -= unsigned{has_diagonals ? across < down : across == 0};
    heading = blend(away.y > 0, heading_count / 2 - heading, heading);
    return blend(away.x < 0, heading_count - heading, heading);
}

/// The headings with which a route may leave a tile.
class Fan {
public:
    /// `walls` is the mask of the moves from that tile to a wall.
    constexpr Fan(unsigned arrival, unsigned walls, bool has_diagonals) {
        const unsigned between_moves = has_diagonals ? eighth : quarter;
        const unsigned leftmost = arrival & (0U - between_moves);
        const unsigned rightmost = (arrival + between_moves - 1) & (0U - between_moves);
        const auto sharpest = [=](unsigned move, unsigned back) {
            const unsigned rounds_wall = unsigned{move % quarter == 0} & walls >> back % heading_count / eighth;
            return between_moves << (rounds_wall & unsigned{has_diagonals});
        };
        first_ = rightmost - sharpest(rightmost, rightmost - 3 * eighth);
        width_ = leftmost + sharpest(leftmost, leftmost + 3 * eighth) - first_;
    }

    [[nodiscard]] constexpr bool has(unsigned heading) const { return (heading - first_) % heading_count <= width_; }

private:
    static constexpr unsigned eighth = heading_count / 8;
    static constexpr unsigned quarter = heading_count / 4;

    unsigned first_ = 0;
    unsigned width_ = 0;
};

}  // namespace warren::detail
