// How far each place is from where a search began.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/graph/graph.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren {
namespace detail {

/// Values from this one up mean "not reached". Steps stay below it, since no map has more nodes.
template <std::unsigned_integral Value>
inline constexpr Value first_unreached = sizeof(Value) == 4 ? Value{max_cells} : ~Value{0};

template <std::unsigned_integral Value>
inline constexpr Value unreached = ~Value{0};

}  // namespace detail

/// Steps or costs by place. It keeps its own copy of the map's numbering, so it may outlive the map.
template <Numbering Places, std::unsigned_integral Value = std::uint32_t>
class Distances {
public:
    using Place = typename Places::Place;

    /// For solvers: node n's distance is `values[margin + n]`, all bits set where it was not reached.
    Distances(Places places, detail::Buffer<Value> values, std::size_t margin = 0)
        : places_(std::move(places)), values_(std::move(values)), margin_(margin) {}

    /// Empty for a place that cannot be reached, or is not on the map.
    [[nodiscard]] std::optional<Value> to(const Place& place) const { return of(places_.index_of(place)); }

    /// Like `to`, by node number.
    [[nodiscard]] std::optional<Value> of(Index node) const {
        if (node >= places_.count() || values_[margin_ + node] >= detail::first_unreached<Value>) return std::nullopt;
        return values_[margin_ + node];
    }

    /// The reached place with the greatest distance; of several, the one with the lowest number. O(n) time.
    [[nodiscard]] Place farthest() const { return places_.place_of(farthest_node()); }

    /// The distance to `farthest()`.
    [[nodiscard]] Value greatest() const { return of(farthest_node()).value_or(0); }

    [[nodiscard]] const Places& numbering() const WARREN_LIFETIMEBOUND { return places_; }

private:
    [[nodiscard]] Index farthest_node() const {
        Index best = 0;
        for (Index node = 1; node < places_.count(); ++node) {
            if (of(node) > of(best)) best = node;
        }
        return best;
    }

    Places places_;
    detail::Buffer<Value> values_;
    std::size_t margin_;
};

template <Graph Map, std::unsigned_integral Value = std::uint32_t>
using DistancesOn = Distances<NumberingOf<Map>, Value>;

/// Places in the order in which they are walked, both ends included: one more than the steps taken.
template <Graph Map>
using PathOn = Vector<PlaceOf<Map>>;

namespace detail {

template <class Place>
[[nodiscard]] Error no_route(const Place& from, const Place& to) {
    return make_error(ErrorCode::no_route, "no route leads from ", described(from), " to ", described(to));
}

}  // namespace detail
}  // namespace warren
