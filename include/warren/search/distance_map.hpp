// One search that tells every monster which way to go.
#pragma once

#include <warren/graph/passable.hpp>
#include <warren/search/detail/distance_field.hpp>
#include <warren/search/to_bits.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

namespace warren {

/// Every value of a DistanceMap is nearer to 0 than this.
inline constexpr std::int32_t max_distance = detail::DistanceField::limit;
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
        made.field_.size = map.numbering().size();
        made.field_.step_costs = {options.straight_cost, options.neighbours == Neighbours::eight
                                                             ? options.diagonal_cost
                                                             : options.straight_cost};
        made.field_.is_even = std::same_as<Cost, detail::EvenCost>;
        made.options_ = options;
        WARREN_TRY(made.read_costs(map, cost));
        made.field_.clear_values();
        std::int32_t lowest = 0;
        for (const DistanceSource& source : sources) lowest = detail::smaller(lowest, source.value);
        detail::FieldSearch search{made.field_, detail::larger(lowest, -max_distance)};
        for (const DistanceSource& source : sources) {
            WARREN_TRY(detail::require_place(map, source.position, "distance map: the source"));
            const Index tile = made.field_.index_of(source.position);
            if (made.field_.costs[tile] == Field::shut_cost) {
                return make_error(ErrorCode::invalid_argument, "distance map: the source ", source.position,
                                  " is on an impassable tile");
            }
            if (detail::magnitude(std::int64_t{source.value}) >= max_distance) return too_far();
            search.add_source(tile, source.value);
        }
        WARREN_TRY(made.run(search));
        return made;
    }

    [[nodiscard]] Size size() const { return field_.size; }

    /// Empty for a tile that is shut, cut off from every source, or not on the map.
    [[nodiscard]] std::optional<std::int32_t> to(Point tile) const {
        if (!field_.size.contains(tile) || !Field::is_reached(field_.values[field_.index_of(tile)]))
            return std::nullopt;
        return field_.values[field_.index_of(tile)];
    }

    /// The next tile on the best way from `from` to a source, or `from` itself where no step gains anything. Of equally
    /// good steps it takes a straight one before a diagonal, and then the first clockwise from north.
    [[nodiscard]] Point downhill(Point from) const {
        return downhill(from, [](Point /*tile*/) { return true; });
    }

    /// The same among the lower tiles for which `is_free(tile)` holds, so that monsters walk round one another.
    /// `from` may be a shut tile, as it is where the walker is a solid thing.
    template <TestOf<Point> IsFree>
    [[nodiscard]] Point downhill(Point from, const IsFree& is_free) const {
        if (!field_.size.contains(from)) return from;
        const Index tile = field_.index_of(from);
        const std::int32_t here = to(from).value_or(Field::unreached);
        Point best = from;
        std::int32_t least = Field::unreached;
        bool is_worth_leaving = false;
        for (unsigned move = 0; move < move_count(); ++move) {
            const Point next = from + Field::moves[move];
            const std::int32_t there = to(next).value_or(Field::unreached);
            if (there >= here || !is_clear(tile, Field::moves[move])) continue;
            const std::int32_t by_there = there + field_.step_costs[Field::is_diagonal(Field::moves[move])] *
                                                      detail::larger<std::int32_t>(field_.costs[tile], 1);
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
        away.field_.clear_values();
        detail::FieldSearch search{away.field_, -max_distance};
        for (Index tile = 0; tile < field_.values.size(); ++tile) {
            if (!Field::is_reached(field_.values[tile])) continue;
            const std::int64_t value = std::int64_t{field_.values[tile]} * -percent / 100;
            if (detail::magnitude(value) >= max_distance) return too_far();
            search.add_source(tile, static_cast<std::int32_t>(value));
        }
        WARREN_TRY(away.run(search));
        return away;
    }

private:
    using Field = detail::DistanceField;

    [[nodiscard]] unsigned move_count() const { return options_.neighbours == Neighbours::eight ? 8 : 4; }
    /// Whether no corner is in the way of a move.
    [[nodiscard]] bool is_clear(Index tile, Point move) const {
        return !Field::is_diagonal(move) || options_.cut_corners ||
               (field_.costs[tile + field_.stride({move.x, 0})] != Field::shut_cost &&
                field_.costs[tile + field_.stride({0, move.y})] != Field::shut_cost);
    }

    template <class Map, class Cost>
    Result<void> read_costs(const Map& map, const Cost& cost) {
        field_.costs = {std::size_t{field_.index_of({field_.size.width, field_.size.height})} + 1, Field::shut_cost};
        const auto row = [&](std::int32_t y) { return field_.costs.data() + field_.index_of({0, y}); };
        detail::copy_openness(map, row(0), field_.row_length(), [](bool is_open) { return is_open; });
        if (field_.is_even) return {};
        return weigh(GridView{row(0), field_.size, field_.row_length()}, cost);
    }

    /// It takes the open tiles from words of bits, since a test of each would often be mispredicted.
    template <class Cost>
    static Result<void> weigh(GridView<std::uint16_t> costs, const Cost& cost) {
        constexpr std::int32_t word_bits = BitGrid::word_bits;
        for (std::int32_t y = 0; y < costs.size().height; ++y) {
            for (std::int32_t x = 0; x < costs.size().width; x += word_bits) {
                BitGrid::Word open = detail::tested_word(costs, detail::IsSet{}, x / word_bits, y);
                for (; open != 0; open &= open - 1) {
                    const Point tile{x + static_cast<std::int32_t>(detail::lowest_bit(open)), y};
                    const auto asked = +cost(tile);
                    const bool is_shut = std::cmp_equal(asked, impassable);
                    if (!is_shut && (asked < 1 || std::cmp_greater(asked, max_tile_cost))) return bad_cost(tile, asked);
                    costs[tile] = is_shut ? Field::shut_cost : static_cast<std::uint16_t>(asked);
                }
            }
        }
        return {};
    }

    static Error bad_cost(Point tile, std::integral auto asked) {
        return make_error(ErrorCode::invalid_argument, "distance map: the tile ", tile, " costs ", asked,
                          " but must cost from 1 to ", max_tile_cost, ", or be impassable");
    }

    static Error too_far() {
        return make_error(ErrorCode::too_large, "distance map: a value reaches the limit of ", max_distance,
                          " either side of 0");
    }

    Result<void> run(detail::FieldSearch& search) const {
        const auto run_eight_way = [&] {
            return options_.cut_corners ? search.run<8, true>() : search.run<8, false>();
        };
        if (move_count() == 8 ? run_eight_way() : search.run<4, false>()) return {};
        return too_far();
    }

    DistanceOptions options_;
    Field field_;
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
