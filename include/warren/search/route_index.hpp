// Many shortest routes on one map of tiles.
#pragma once

#include <warren/search/a_star.hpp>
#include <warren/search/detail/routes/corner_search.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

struct RouteIndexOptions {
    /// With eight, a diagonal costs the square root of 2, and needs both tiles beside it open.
    Neighbours neighbours = Neighbours::four;
};

/// Prepares a map once, and then finds routes as short as those of `a_star`, many times as fast. Among equally short
/// ones it may choose another. It copies which tiles are open, at 8 bytes a tile and about 100 for each outer corner of
/// a wall. Any number of threads may call `route` at once.
class RouteIndex {
public:
    template <TileGraph Map>
    explicit RouteIndex(const Map& map, RouteIndexOptions options = {})
        : readiness_(detail::require_grid_size(map.numbering().size())) {
        if (readiness_) graph_ = detail::CornerGraph{map, options.neighbours};
    }

    /// Every tile of a shortest route.
    [[nodiscard]] Result<Route<Point>> route(Point start, Point goal) const {
        WARREN_TRY(readiness_);
        WARREN_TRY(detail::require_ends(passable(graph_.grid()), start, goal));
        Vector<Point> bends;
        if (!graph_.grid().is_clear(start, goal)) {
            bends = detail::CornerSearch{graph_, start}.bends_from(goal);
            if (bends.empty()) return detail::no_route(start, goal);
        }
        bends.push_back(goal);
        return walk(start, bends);
    }

    /// Opens or shuts one tile, such as a door, while no other thread uses the index. It takes microseconds, but for
    /// the first opening of a short cut, which takes time for the corners that it brings nearer.
    Result<void> set_open(Point tile, bool open) {
        WARREN_TRY(readiness_);
        if (!graph_.grid().size().contains(tile)) {
            return make_error(ErrorCode::invalid_argument, "the tile ", tile, " is outside the map");
        }
        graph_.set_open(tile, open);
        return {};
    }

private:
    /// The beelines from the start through each of the stops.
    [[nodiscard]] Route<Point> walk(Point start, const Vector<Point>& stops) const {
        detail::Beeline whole{0, 0};
        Point at = start;
        for (const Point stop : stops) {
            const detail::Beeline part = graph_.grid().beeline(std::exchange(at, stop), stop);
            whole = {whole.straights + part.straights, whole.diagonals + part.diagonals};
        }
        Route<Point> found{Vector<Point>(static_cast<std::size_t>(1 + whole.straights + whole.diagonals)),
                           whole.in_tiles()};
        Point* next = found.path.data();
        *next = at = start;
        for (const Point stop : stops) {
            for (const detail::Leg leg : graph_.grid().legs(at, stop)) {
                for (std::int32_t left = leg.count; left > 0; --left) *++next = at += leg.step;
            }
        }
        return found;
    }

    Result<void> readiness_;
    detail::CornerGraph graph_;
};

}  // namespace warren
