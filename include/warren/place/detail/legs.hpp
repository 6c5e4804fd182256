// The least effort from one place to the others, with some keys in hand.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/place/detail/locked_walk.hpp>
#include <warren/search/detail/queue.hpp>
#include <warren/search/detail/tile_moves.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// What a walk costs. No length is as bad as one more step onto a secret place.
struct Effort {
    std::uint64_t secrets;
    std::uint64_t length;  // In the units of `straight_length`.

    friend constexpr auto operator<=>(const Effort&, const Effort&) = default;
    friend constexpr Effort operator+(Effort a, Effort b) { return {a.secrets + b.secrets, a.length + b.length}; }
};

/// By lock: whether the player has its key.
using KeyRing = Buffer<bool>;

/// The moves of a player on a map with locks. `visit(next, is_diagonal)` hears of those that the keys allow.
template <class T>
concept Ways = requires(const T& ways, Index node, const KeyRing& held, void (*visit)(Index, bool)) {
    ways.for_each_move(node, held, visit);
    { ways.lock_on(node, node) } -> std::same_as<Index>;
    { ways.is_secret(node) } -> std::same_as<bool>;
};

template <Graph Map, LockSites Sites>
class GraphWays {
public:
    GraphWays(const Map& map, Slice<const Lock> locks, const Sites& sites)
        : map_(map), sites_(sites), steps_(node_count(map), locks) {}

    [[nodiscard]] Index lock_on(Index from, Index to) const { return steps_.lock_on(from, to); }
    [[nodiscard]] bool is_secret(Index node) const { return sites_.is_secret(node); }

    template <CallableWith<Index, bool> Visit>
    void for_each_move(Index node, const KeyRing& held, Visit&& visit) const {
        map_.for_each_neighbour(node, [&](Index next) {
            const Index lock = lock_on(node, next);
            if (lock == no_index || held[lock]) visit(next, false);
        });
    }

private:
    const Map& map_;
    const Sites& sites_;
    LockedSteps steps_;
};

/// What a search does at a node that it has reached.
enum class Then : std::uint8_t { go_on, turn_back, stop };

/// Dijkstra's search, for running many times: each run takes time for the nodes that it reaches, not for the map. It
/// needs no heap, since a move has one of four costs and a plain queue for each cost stays sorted.
template <Ways Moves>
class Legs {
public:
    Legs(const Moves& ways, Index nodes) : ways_(ways), parents_(nodes, no_index) {}

    /// How many nodes all the runs have reached.
    [[nodiscard]] std::uint64_t work() const { return work_; }

    /// Calls `Then visit(node, effort)`, least effort first. Returns the node at which it was stopped, or `no_index`.
    template <CallableWith<Index, Effort> Visit>
    Index run(Index from, const KeyRing& held, Visit&& visit) {
        for (const Index node : reached_) parents_[node] = no_index;
        reached_.clear();
        for (std::size_t cost = 0; cost < costs.size(); ++cost) queues_[cost] = Line{stores_[cost]};
        queues_[0].push({{0, 0}, from, from});
        for (Line* line = queues_.data(); !line->empty(); line = cheapest()) {
            const Entry entry = line->pop();
            if (parents_[entry.node] != no_index) continue;
            parents_[entry.node] = entry.parent;
            reached_.push_back(entry.node);
            ++work_;
            const Then then = visit(entry.node, entry.effort);
            if (then == Then::stop) return entry.node;
            if (then == Then::go_on) expand(entry, held);
        }
        return no_index;
    }

    /// The last run's way to a node that it reached, from the node after the first.
    [[nodiscard]] Vector<Index> way_to(Index node) const {
        Vector<Index> way;
        for (; parents_[node] != node; node = parents_[node]) way.push_back(node);
        std::reverse(way.begin(), way.end());
        return way;
    }

private:
    struct Entry {
        Effort effort;
        Index node;
        Index parent;
    };
    using Line = Queue<Entry, 64>;

    static constexpr std::array<Effort, 4> costs{
        {{0, straight_length}, {0, diagonal_length}, {1, straight_length}, {1, diagonal_length}}};
    static constexpr Entry nothing{{UINT64_MAX, 0}, no_index, no_index};

    void expand(const Entry& entry, const KeyRing& held) {
        ways_.for_each_move(entry.node, held, [&](Index next, bool is_diagonal) {
            if (parents_[next] != no_index) return;
            const std::size_t cost = (ways_.is_secret(next) ? 2U : 0U) + (is_diagonal ? 1U : 0U);
            queues_[cost].push({entry.effort + costs[cost], next, entry.node});
        });
    }

    /// An empty one only if all are.
    Line* cheapest() {
        return &*std::min_element(queues_.begin(), queues_.end(), [](const Line& a, const Line& b) {
            return a.peek_or(nothing).effort < b.peek_or(nothing).effort;
        });
    }

    const Moves& ways_;
    Buffer<Index> parents_;  // The first node is its own.
    Vector<Index> reached_;
    std::array<typename Line::Store, costs.size()> stores_;
    std::array<Line, costs.size()> queues_;
    std::uint64_t work_ = 0;
};

}  // namespace warren::detail
