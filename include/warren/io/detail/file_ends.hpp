// The start and the goal of a map whose file may mark them, leave gaps for them in its border, or do neither.
#pragma once

#include <warren/graph/ends.hpp>
#include <warren/io/detail/guarded.hpp>
#include <warren/io/map_file.hpp>
#include <warren/search/bfs.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace warren::detail {

struct MarkedEnds {
    std::optional<Point> start = {};
    std::vector<Point> goals = {};

    [[nodiscard]] bool empty() const { return !start && goals.empty(); }

    /// The start is the one that comes first in reading order.
    static MarkedEnds between(Point a, Point b) {
        if (std::pair{b.y, b.x} < std::pair{a.y, a.x}) std::swap(a, b);
        return {a, {b}};
    }
};

/// Makes the first floor tile the start and the last the goal.
inline Result<void> set_usual_ends(TileMap& map) {
    const std::span<const Tile> tiles = map.tiles();
    const auto first = static_cast<Index>(std::find(tiles.begin(), tiles.end(), Tile::floor) - tiles.begin());
    const auto end = static_cast<Index>(tiles.rend() - std::find(tiles.rbegin(), tiles.rend(), Tile::floor));
    if (first >= end) return invalid_file("there is no floor");
    return map.set_ends(map.position(first), map.position(end - 1));
}

/// The middles of the two gaps in the rim of `frame`. Nothing unless it has just two, and is mostly wall.
inline MarkedEnds gaps_in_border(const TileMap& map, Rect frame) {
    if (frame.width < 3 || frame.height < 3) return {};
    std::vector<Point> rim;
    Point at = frame.origin();
    for (const Direction way : {Direction::east, Direction::south, Direction::west, Direction::north}) {
        for (; frame.contains(at + way); at = at + way) rim.push_back(at);
    }
    const auto is_gap = [&](Point tile) { return map[tile] == Tile::floor; };
    if (2 * std::count_if(rim.begin(), rim.end(), is_gap) >= std::ssize(rim)) return {};
    std::rotate(rim.begin(), std::find_if_not(rim.begin(), rim.end(), is_gap), rim.end());
    std::vector<Point> middles;
    for (auto end = rim.begin(), first = end; (first = std::find_if(end, rim.end(), is_gap)) != rim.end();) {
        end = std::find_if_not(first, rim.end(), is_gap);
        middles.push_back(first[(end - first) / 2]);
    }
    return middles.size() == 2 ? MarkedEnds::between(middles[0], middles[1]) : MarkedEnds{};
}

/// Gives the map the ends that are marked, and tells `file` of them. An end that is not marked stays where it is.
template <MapWithEnds Map>
Result<void> settle_ends(Map& map, MarkedEnds marked, MapFile& file) {
    using Place = PlaceOf<Map>;
    file.has_start = marked.start.has_value();
    file.has_goal = !marked.goals.empty();
    const Place start = marked.start ? Place{*marked.start} : map.start();
    if (marked.goals.empty()) return map.set_ends(start, map.goal());
    WARREN_TRY(require_count("the number of goals", std::ssize(marked.goals), 1, max_goals));
    auto nearest = marked.goals.begin();
    if (marked.goals.size() > 1) {
        const auto distances = bfs_distances(map, start);
        WARREN_TRY(distances);
        const auto steps = [&](Point goal) {
            return distances->of(map.numbering().index_of(Place{goal})).value_or(UINT32_MAX);
        };
        nearest = std::min_element(nearest, marked.goals.end(), [&](Point a, Point b) { return steps(a) < steps(b); });
    }
    WARREN_TRY(map.set_ends(start, Place{*nearest}));
    marked.goals.erase(nearest);
    file.other_goals = std::move(marked.goals);
    return {};
}

}  // namespace warren::detail
