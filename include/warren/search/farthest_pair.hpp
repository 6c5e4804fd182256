// The two places that are the most steps apart.
#pragma once

#include <warren/core/seed.hpp>
#include <warren/search/bfs.hpp>
#include <warren/search/detail/flat_graph.hpp>
#include <warren/search/detail/rival_pairs.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace warren {

template <class Place>
struct FarthestPair {
    Place first;
    Place second;
    std::uint32_t steps = 0;

    friend constexpr bool operator==(const FarthestPair&, const FarthestPair&) = default;
};

namespace detail {

struct AnyNode {
    constexpr bool operator()(Index /*node*/) const { return true; }
};

/// Takes and Kosters's bounding of eccentricities. A node's eccentricity is the steps to the node farthest from it.
/// A search from one node bounds it for all the others, so a few searches rule out nearly every node.
/// Only nodes that pass `IsEnd` count as the ends of a route.
template <Graph Map, TestOf<Index> IsEnd = AnyNode>
class Diameter {
public:
    explicit Diameter(const Map& map, IsEnd is_end = {})
        : map_(map),
          is_end_(is_end),
          margin_(FrontierFor<Map>::margin(map)),
          steps_(node_count(map) + 2 * margin_),
          frontier_(map, steps_.data() + margin_),
          bounds_(node_count(map), Bounds{}) {
        frontier_.clear();
    }

    /// `first` is `no_index` if every node is a wall or no end.
    FarthestPair<Index> find() {
        for (Index node = 0; node < node_count(map_); ++node) {
            if (bounds_[node].most == unknown && !warren::is_wall(map_, node) && is_end_(node)) settle_piece(node);
        }
        FarthestPair<Index> pair{best_.first, no_index, best_.steps};
        if (pair.first == no_index) return pair;
        spread(frontier_, std::array{pair.first}, [&](Index node, std::uint32_t steps) {
            if (steps == pair.steps && is_end_(node)) pair.second = smaller(pair.second, node);
            return true;
        });
        return pair;
    }

    /// How many it took to find `first`.
    [[nodiscard]] Index searches() const { return searches_; }

private:
    static constexpr std::uint32_t unknown = unreached<std::uint32_t>;

    struct Bounds {
        std::uint32_t least = 0;
        std::uint32_t most = unknown;
    };

    /// Nodes worth a search: the likeliest end of a longer route, and the one that would tighten the most bounds.
    struct Leads {
        Index outermost = no_index;
        Index innermost = no_index;
    };

    void settle_piece(Index node) {
        constexpr unsigned patience = 7;
        search_from(node);
        // The second and third searches go end to end, which on a map without loops leaves only its centre to search.
        for (unsigned round = 0;; ++round) {
            const Leads next = leads();
            if (next.outermost == no_index) return;
            if (round == patience) return settle_by_pairs();
            search_from(round < 2 || round % 2 == 1 ? next.outermost : next.innermost);
        }
    }

    /// For a piece on which the bounds are slow to meet.
    void settle_by_pairs() {
        Vector<Index> rivals;
        for (const Index node : piece_) {
            if (bounds_[node].most >= best_.steps && is_end_(node)) rivals.push_back(node);
        }
        std::sort(rivals.begin(), rivals.end());
        // The piece needs its lower bounds no more, so they make way for the nodes' numbers in the copy.
        const auto number_of = [&](Index node) -> Index& { return bounds_[node].least; };
        for (Index number = 0; number < piece_.size(); ++number) number_of(piece_[number]) = number;
        for (Index& rival : rivals) rival = number_of(rival);
        const FlatGraph copy{map_, piece_, number_of};
        RivalPairs pairs{copy, piece_, rivals, best_};
        best_ = pairs.settle();
        searches_ += pairs.searches();
    }

    [[nodiscard]] bool beats_best(Index node, std::uint32_t eccentricity) const {
        return eccentricity >= best_.needed_from(node) && is_end_(node);
    }

    void search_from(Index source) {
        piece_.clear();
        std::uint32_t eccentricity = 0;
        spread(frontier_, std::array{source}, [&](Index node, std::uint32_t steps) {
            piece_.push_back(node);
            if (is_end_(node)) eccentricity = steps;
            return true;
        });
        ++searches_;
        const bool from_end = is_end_(source);
        for (const Index node : piece_) {
            const std::uint32_t steps = steps_[margin_ + node];
            frontier_.forget(node);
            Bounds& bounds = bounds_[node];
            bounds.least =
                larger(bounds.least, larger(from_end ? steps : 0, eccentricity - smaller(steps, eccentricity)));
            bounds.most = smaller(bounds.most, eccentricity + steps);
            if (beats_best(node, bounds.least)) best_ = {node, bounds.least};
        }
    }

    [[nodiscard]] Leads leads() const {
        Leads found;
        Bounds extremes{unknown, 0};
        for (const Index node : piece_) {
            const Bounds bounds = bounds_[node];
            if (bounds.least == bounds.most) continue;
            if (bounds.least < extremes.least) {
                extremes.least = bounds.least;
                found.innermost = node;
            }
            if (bounds.most >= extremes.most && beats_best(node, bounds.most)) {
                extremes.most = bounds.most;
                found.outermost = node;
            }
        }
        return found;
    }

    const Map& map_;
    IsEnd is_end_;
    std::size_t margin_;
    Buffer<std::uint32_t> steps_;
    FrontierFor<Map> frontier_;
    Buffer<Bounds> bounds_;
    Vector<Index> piece_;  // The nodes that the last search reached.
    LongestRoute best_;
    Index searches_ = 0;
};

/// A step that does not lead back, if there is one.
template <Graph Map>
std::optional<Passage> one_way_step(const Map& map) {
    std::optional<Passage> found;
    const auto for_each_step = [&](auto visit) {
        for (Index node = 0; node < node_count(map); ++node) {
            map.for_each_neighbour(node, [&](Index next) { visit(Passage{node, next}); });
        }
    };
    // Looking for each way back is slow around a hub, so first see whether the steps' hashes cancel out.
    std::uint64_t balance = 0;
    for_each_step([&](Passage step) {
        balance += scramble(packed(step_key(step.from, step.to))) - scramble(packed(step_key(step.to, step.from)));
    });
    if (balance == 0) return found;
    for_each_step([&](Passage step) {
        if (!found && !leads_back(map, step)) found = step;
    });
    return found;
}

}  // namespace detail

/// The two places with the longest shortest route between them, exactly. Of several pairs it is the one with the
/// lowest `first`, then the lowest `second`, by node number. It takes about six searches and 16 bytes a node without
/// loops. With them it takes a few dozen searches and 40 bytes; on a torus, a hundred or so and up to 300 bytes.
template <Graph Map>
[[nodiscard]] Result<FarthestPair<PlaceOf<Map>>> farthest_pair(const Map& map) {
    WARREN_TRY(detail::require_valid_size(map));
    if (const auto step = detail::is_two_way<Map> ? std::nullopt : detail::one_way_step(map)) {
        return make_error(ErrorCode::invalid_argument, "the farthest pair needs two-way steps, but the one from ",
                          detail::described(map.numbering().place_of(step->from)), " to ",
                          detail::described(map.numbering().place_of(step->to)), " does not lead back");
    }
    const FarthestPair<Index> pair =
        node_count(map) == 0 ? FarthestPair<Index>{no_index, no_index} : detail::Diameter<Map>{map}.find();
    if (pair.first == no_index) return make_error(ErrorCode::invalid_argument, "the map has no place to stand on");
    return FarthestPair<PlaceOf<Map>>{map.numbering().place_of(pair.first), map.numbering().place_of(pair.second),
                                      pair.steps};
}

}  // namespace warren
