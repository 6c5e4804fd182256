// One search that tells every monster which way to go.
#pragma once

#include <warren/graph/passable.hpp>
#include <warren/search/detail/cost_queue.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

namespace warren {

/// No value of a DistanceMap is farther from 0 than this.
inline constexpr std::int32_t max_distance = 1'000'000'000;
inline constexpr std::int32_t max_tile_cost = 65'535;
inline constexpr std::int32_t max_step_cost = 1'000;

/// The cost of an open tile that is to count as a wall.
inline constexpr std::int32_t impassable = INT32_MAX;

/// A place that walkers head for.
struct DistanceSource {
    Point position = {};
    /// Its own value. A source at -10 draws a walker as much as one at 0 that is 10 nearer.
    std::int32_t value = 0;
};

struct DistanceOptions {
    Neighbours neighbours = Neighbours::four;
    /// Whether a diagonal needs only its two ends open. Otherwise it needs both tiles beside it too.
    bool cut_corners = false;
    /// What a step adds, times the cost of its tile: 1 to `max_step_cost`. With 5 and 7, values follow true lengths.
    std::int32_t straight_cost = 1;
    std::int32_t diagonal_cost = 1;
};

/// Gives the cost of an open tile: a whole number from 1 to `max_tile_cost`, or `impassable`.
template <class T>
concept TileCost = requires(const T& cost, Point tile) {
    { cost(tile) } -> std::integral;
};

namespace detail {
struct EvenCost {
    constexpr std::int32_t operator()(Point /*tile*/) const { return 1; }
};
}  // namespace detail

/// A value for each tile: the least, over all sources, of the source's value plus the cost of the way from it.
/// It holds 6 bytes a tile, may outlive the map, and does not see later changes.
class DistanceMap {
public:
    /// Reaches no tile.
    DistanceMap() = default;

    /// What `distance_map` calls.
    template <TileGraph Map, TileCost Cost>
    [[nodiscard]] static Result<DistanceMap> make(const Map& map, std::span<const DistanceSource> sources,
                                                  DistanceOptions options, const Cost& cost) {
        WARREN_TRY(detail::require_valid_size(map));
        WARREN_TRY(detail::require_range("distance map: straight_cost", options.straight_cost, 1, max_step_cost));
        WARREN_TRY(detail::require_range("distance map: diagonal_cost", options.diagonal_cost, 1, max_step_cost));
        if (sources.empty()) return make_error(ErrorCode::invalid_argument, "a distance map needs at least one source");
        DistanceMap made;
        made.size_ = map.numbering().size();
        made.options_ = options;
        WARREN_TRY(made.read_costs(map, cost));
        made.clear_values();
        detail::CostQueue queue;
        for (const DistanceSource& source : sources) {
            WARREN_TRY(detail::require_place(map, source.position, "distance map: the source"));
            const Index tile = made.index_of(source.position);
            if (made.costs_[tile] == shut_cost) {
                return make_error(ErrorCode::invalid_argument, "distance map: the source ", source.position,
                                  " is on an impassable tile");
            }
            WARREN_TRY(made.add_source(queue, tile, source.value));
        }
        WARREN_TRY(made.spread(queue));
        return made;
    }

    [[nodiscard]] Size size() const { return size_; }

    /// Empty for a tile that is shut, cut off from every source, or not on the map.
    [[nodiscard]] std::optional<std::int32_t> to(Point tile) const {
        if (!size_.contains(tile) || !is_reached(values_[index_of(tile)])) return std::nullopt;
        return values_[index_of(tile)];
    }

    /// The next tile on the best way from `from` to a source, or `from` itself where no step gains anything. Of equally
    /// good steps it takes a straight one before a diagonal, and then the first clockwise from north.
    [[nodiscard]] Point downhill(Point from) const {
        return downhill(from, [](Point /*tile*/) { return true; });
    }

    /// The same among the lower tiles for which `is_free(tile)` holds, so that monsters walk round one another.
    /// `from` may be a shut tile, as it is where the walker is a solid thing.
    template <std::predicate<Point> IsFree>
    [[nodiscard]] Point downhill(Point from, const IsFree& is_free) const {
        if (!size_.contains(from)) return from;
        const Index tile = index_of(from);
        const std::int32_t here = to(from).value_or(unreached);
        Point best = from;
        std::int32_t least = unreached;
        bool is_worth_leaving = false;
        for (unsigned move = 0; move < move_count(); ++move) {
            const Point next = from + moves[move];
            const std::int32_t there = to(next).value_or(unreached);
            if (there >= here || !is_clear(tile, moves[move])) continue;
            const std::int32_t by_there =
                there + step_cost(moves[move]) * detail::larger<std::int32_t>(costs_[tile], 1);
            is_worth_leaving = is_worth_leaving || by_there <= here;
            if (by_there >= least || !is_free(next)) continue;
            least = by_there;
            best = next;
        }
        return is_worth_leaving ? best : from;
    }

    /// A map whose `downhill` leads away from the sources, by Brian Walker's method: each tile becomes a source at
    /// `-percent`% of its value, rounded toward 0. Above 100, a cornered walker slips past its hunter to reach a far
    /// exit, and the sooner the higher it is. From 1 to 1,000.
    [[nodiscard]] Result<DistanceMap> fleeing(std::int32_t percent = 120) const {
        WARREN_TRY(detail::require_range("distance map: the percent for fleeing", percent, 1, 1'000));
        DistanceMap away = *this;
        away.clear_values();
        detail::CostQueue queue;
        for (Index tile = 0; tile < values_.size(); ++tile) {
            if (!is_reached(values_[tile])) continue;
            WARREN_TRY(away.add_source(queue, tile, std::int64_t{values_[tile]} * -percent / 100));
        }
        WARREN_TRY(away.spread(queue));
        return away;
    }

private:
    // No value improves on a shut tile's, and a rim of shut tiles saves every test for the edge of the map.
    static constexpr std::int32_t shut = INT32_MIN;
    static constexpr std::int32_t unreached = INT32_MAX;
    static constexpr std::uint16_t shut_cost = 0;
    static constexpr std::array<Point, 8> moves{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

    static bool is_reached(std::int32_t value) { return value != shut && value != unreached; }
    static constexpr bool is_diagonal(Point move) { return move.x != 0 && move.y != 0; }
    /// The queue's costs start at 0.
    static std::uint64_t queued(std::int32_t value) {
        return static_cast<std::uint32_t>(value) + std::uint32_t{max_distance};
    }

    [[nodiscard]] Index stride(Point move) const { return static_cast<Index>(move.y * (size_.width + 2) + move.x); }
    [[nodiscard]] Index index_of(Point tile) const { return stride(tile + Point{1, 1}); }
    [[nodiscard]] unsigned move_count() const { return options_.neighbours == Neighbours::eight ? 8 : 4; }
    [[nodiscard]] std::int32_t step_cost(Point move) const {
        return is_diagonal(move) ? options_.diagonal_cost : options_.straight_cost;
    }
    /// Whether no corner is in the way of a move.
    [[nodiscard]] bool is_clear(Index tile, Point move) const {
        return !is_diagonal(move) || options_.cut_corners ||
               (costs_[tile + stride({move.x, 0})] != shut_cost && costs_[tile + stride({0, move.y})] != shut_cost);
    }

    template <class Map, class Cost>
    Result<void> read_costs(const Map& map, const Cost& cost) {
        costs_ = {std::size_t{index_of({size_.width, size_.height})} + 1, shut_cost};
        for (std::int32_t y = 0; y < size_.height; ++y) {
            std::uint16_t* const row = &costs_[index_of({0, y})];
            detail::in_blocks<16>(size_.width, row, [&](std::int32_t x) WARREN_INLINE_LAMBDA {
                return std::uint16_t{map.is_open({x, y})};
            });
            if constexpr (!std::same_as<Cost, detail::EvenCost>) WARREN_TRY(weigh_row(row, y, cost));
        }
        return {};
    }

    template <class Cost>
    Result<void> weigh_row(std::uint16_t* row, std::int32_t y, const Cost& cost) const {
        for (std::int32_t x = 0; x < size_.width; ++x) {
            if (row[x] == shut_cost) continue;
            const auto asked = +cost(Point{x, y});
            const bool is_shut = std::cmp_equal(asked, impassable);
            if (!is_shut && (asked < 1 || std::cmp_greater(asked, max_tile_cost))) {
                return make_error(ErrorCode::invalid_argument, "distance map: the tile ", Point{x, y}, " costs ", asked,
                                  " but must cost from 1 to ", max_tile_cost, ", or be impassable");
            }
            row[x] = is_shut ? shut_cost : static_cast<std::uint16_t>(asked);
        }
        return {};
    }

    void clear_values() {
        values_ = detail::Buffer<std::int32_t>(costs_.size());
        const std::uint16_t* const costs = costs_.data();
        detail::in_blocks<16>(static_cast<std::int32_t>(costs_.size()), values_.data(),
                              [costs](std::int32_t tile) { return costs[tile] == shut_cost ? shut : unreached; });
    }

    static Error too_far(std::int64_t value) {
        return make_error(ErrorCode::too_large, "distance map: a value comes to ", value, "; the limit is ",
                          max_distance, " either side of 0");
    }

    Result<void> add_source(detail::CostQueue& queue, Index tile, std::int64_t value) {
        if (detail::magnitude(value) > max_distance) return too_far(value);
        if (value >= values_[tile]) return {};
        values_[tile] = static_cast<std::int32_t>(value);
        queue.add({queued(values_[tile]), tile});
        return {};
    }

    Result<void> spread(detail::CostQueue& queue) {
        if (move_count() == 4) return spread<4, false>(queue);
        return options_.cut_corners ? spread<8, true>(queue) : spread<8, false>(queue);
    }

    /// Dijkstra's search. Each neighbour is written and offered, better or not, so there is no branch to mispredict.
    template <unsigned MoveCount, bool CutsCorners>
    Result<void> spread(detail::CostQueue& queue) {
        const std::ptrdiff_t down = std::ptrdiff_t{size_.width} + 2;
        const std::array<std::int32_t, 2> step_costs{options_.straight_cost, options_.diagonal_cost};
        std::int32_t here = 0;
        const bool fits = queue.drain([&](Index tile, std::uint64_t cost, auto& offers) WARREN_INLINE_LAMBDA {
            std::int32_t* const values = values_.data() + tile;
            const std::uint16_t* const costs = costs_.data() + tile;
            here = *values;
            if (queued(here) != cost) return true;  // A better way came here first.
            if (here > max_distance) return false;
            offers.make_room();
            detail::unrolled<MoveCount>([&](auto number) WARREN_INLINE_LAMBDA {
                constexpr Point move = moves[decltype(number)::value];
                const std::ptrdiff_t next = move.y * down + move.x;
                std::int32_t value = here + step_costs[is_diagonal(move)] * costs[next];
                if constexpr (is_diagonal(move) && !CutsCorners) {
                    value = detail::smaller(costs[move.x], costs[move.y * down]) == shut_cost ? unreached : value;
                }
                const std::int32_t before = values[next];
                values[next] = detail::smaller(before, value);
                offers.offer({queued(value), tile + static_cast<Index>(next)}, value < before);
            });
            return true;
        });
        if (!fits) return too_far(here);
        return {};
    }

    Size size_;
    DistanceOptions options_;
    detail::Buffer<std::uint16_t> costs_;
    detail::Buffer<std::int32_t> values_;
};

/// The way to the nearest or most tempting source, from everywhere. `cost(tile)` is asked once for each open tile, and
/// a way from a source pays for each tile that it enters. O(n) time.
template <TileGraph Map, TileCost Cost = detail::EvenCost>
[[nodiscard]] Result<DistanceMap> distance_map(const Map& map, std::span<const DistanceSource> sources,
                                               DistanceOptions options = {}, const Cost& cost = {}) {
    return DistanceMap::make(map, sources, options, cost);
}

/// For sources that are written out: `{{player}, {gold, 10}}`.
template <TileGraph Map, TileCost Cost = detail::EvenCost>
[[nodiscard]] Result<DistanceMap> distance_map(const Map& map, std::initializer_list<DistanceSource> sources,
                                               DistanceOptions options = {}, const Cost& cost = {}) {
    return DistanceMap::make(map, {sources.begin(), sources.size()}, options, cost);
}

/// For one source, at 0.
template <TileGraph Map, TileCost Cost = detail::EvenCost>
[[nodiscard]] Result<DistanceMap> distance_map(const Map& map, Point source, DistanceOptions options = {},
                                               const Cost& cost = {}) {
    return distance_map(map, {DistanceSource{source}}, options, cost);
}

}  // namespace warren
