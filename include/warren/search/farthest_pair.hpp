// The two places that are the most steps apart.
#pragma once

#include <warren/core/seed.hpp>
#include <warren/search/bfs.hpp>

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
    /// It gives up once its searches have reached `budget` nodes in all.
    explicit Diameter(const Map& map, IsEnd is_end = {}, std::int64_t budget = INT64_MAX)
        : map_(map),
          budget_(budget),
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
        if (best_.first == no_index) return best_;
        spread(frontier_, std::array{best_.first}, [&](Index node, std::uint32_t steps) {
            if (steps == best_.steps && is_end_(node)) best_.second = smaller(best_.second, node);
            return true;
        });
        return best_;
    }

    [[nodiscard]] bool has_given_up() const { return budget_ < 0; }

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
        constexpr unsigned patience = 8;
        search_from(node, [] {});
        // The second and third searches go end to end, which on a map without loops leaves only its centre to search.
        for (unsigned round = 0; !has_given_up(); ++round) {
            const Leads next = leads();
            if (next.outermost == no_index || (round % patience == patience - 1 && settle_by_pairs())) return;
            search_from(round < 2 || round % 2 == 1 ? next.outermost : next.innermost, [] {});
        }
    }

    /// On the rim of a disc every node is about as far out as any other, and a search rules out only those beside it.
    /// But two nodes are no farther apart than by way of a third, and the routes across share a few highways. So the
    /// pairs that are left are tested against the searches so far, and one that stands gets two more: from its first
    /// node, and from halfway along its route. False, with nothing done, if there are too many pairs.
    bool settle_by_pairs() {
        constexpr std::uint64_t pairs_a_node = 256;
        Vector<Index> rivals;
        for (const Index node : piece_) {
            if (bounds_[node].most >= best_.steps && is_end_(node)) rivals.push_back(node);
        }
        if (std::uint64_t{rivals.size()} * rivals.size() / pairs_a_node > piece_.size()) return false;
        std::sort(rivals.begin(), rivals.end());

        Vector<Vector<std::uint32_t>> searches;  // Each has the steps to every rival.
        const auto note = [&] {
            Vector<std::uint32_t>& noted = searches.emplace_back();
            for (const Index rival : rivals) noted.push_back(steps_to(rival));
        };
        std::size_t useful = 0;  // The search that ruled out the last pair is likely to rule out the next.
        const auto may_beat_best = [&](Index a, Index b) {
            const std::uint32_t needed = best_.steps + (rivals[a] < best_.first ? 0 : 1);
            for (std::size_t left = searches.size(); left > 0; --left, useful = (useful + 1) % searches.size()) {
                if (searches[useful][a] + searches[useful][b] < needed) return false;
            }
            return true;
        };
        for (Index a = 0; a < rivals.size() && !has_given_up(); ++a) {
            if (!beats_best(rivals[a], bounds_[rivals[a]].most)) continue;
            Index b = a + 1;
            while (b < rivals.size() && !may_beat_best(a, b)) ++b;
            if (b == rivals.size()) continue;
            Index halfway = no_index;
            search_from(rivals[a], [&] {
                note();
                halfway = halfway_to(rivals[b]);
            });
            search_from(halfway, note);
        }
        return true;
    }

    [[nodiscard]] std::uint32_t steps_to(Index node) const { return steps_[margin_ + node]; }

    [[nodiscard]] Index halfway_to(Index node) const {
        for (const std::uint32_t half = steps_to(node) / 2; steps_to(node) > half;) {
            map_.for_each_neighbour(node, [&](Index next) { node = steps_to(next) < steps_to(node) ? next : node; });
        }
        return node;
    }

    [[nodiscard]] bool beats_best(Index node, std::uint32_t eccentricity) const {
        return (eccentricity > best_.steps || (eccentricity == best_.steps && node < best_.first)) && is_end_(node);
    }

    /// Calls `inspect()` while `steps_to` has the steps from the source.
    void search_from(Index source, auto inspect) {
        piece_.clear();
        std::uint32_t eccentricity = 0;
        spread(frontier_, std::array{source}, [&](Index node, std::uint32_t steps) {
            piece_.push_back(node);
            if (is_end_(node)) eccentricity = steps;
            return true;
        });
        budget_ -= count_of(piece_);
        inspect();
        const bool from_end = is_end_(source);
        for (const Index node : piece_) {
            const std::uint32_t steps = steps_to(node);
            frontier_.forget(node);
            Bounds& bounds = bounds_[node];
            bounds.least =
                larger(bounds.least, larger(from_end ? steps : 0, eccentricity - smaller(steps, eccentricity)));
            bounds.most = smaller(bounds.most, eccentricity + steps);
            if (beats_best(node, bounds.least)) best_ = {node, no_index, bounds.least};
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
    std::int64_t budget_;
    IsEnd is_end_;
    std::size_t margin_;
    Buffer<std::uint32_t> steps_;
    FrontierFor<Map> frontier_;
    Buffer<Bounds> bounds_;
    Vector<Index> piece_;  // The nodes that the last search reached.
    FarthestPair<Index> best_{no_index, no_index, 0};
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
/// lowest `first`, then the lowest `second`, by node number. 16 bytes a node. Takes about six searches without loops
/// and usually a few dozen with them; a map that looks alike from everywhere, such as a ring, takes one a node.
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
