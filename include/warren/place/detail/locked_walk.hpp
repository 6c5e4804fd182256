// Exploring a map whose locks open one at a time.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/graph/lock.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/place/lock_sites.hpp>

#include <cstdint>
#include <utility>

namespace warren::detail {

/// Which lock shuts each step, from either side. Where several claim a step, the first has it.
class LockedSteps {
public:
    LockedSteps(Index nodes, Slice<const Lock> locks) : has_lock_(nodes, false) {
        for (Index lock = 0; lock < locks.size(); ++lock) {
            for (const Passage step : locks[lock].passages) {
                has_lock_[step.from] = has_lock_[step.to] = true;
                locks_.insert(pair_key(step.from, step.to), lock);
            }
        }
    }

    /// `no_index` for a step that is free.
    [[nodiscard]] Index lock_on(Index from, Index to) const {
        return has_lock_[from] && has_lock_[to] ? locks_.value_or(pair_key(from, to), no_index) : no_index;
    }

private:
    Buffer<bool> has_lock_;  // Saves nearly every step its look-up.
    SparseGrid<Index> locks_;
};

/// The locks whose keys lie at each node, as linked lists. The keys are on the map.
class KeysByNode {
public:
    KeysByNode(Index nodes, Slice<const Lock> locks) : first_(nodes, no_index), next_(locks.size()) {
        for (Index lock = 0; lock < locks.size(); ++lock) next_[lock] = std::exchange(first_[locks[lock].key], lock);
    }

    /// `no_index` where no key lies.
    [[nodiscard]] Index first_at(Index node) const { return first_[node]; }

    template <CallableWith<Index> Visit>
    void for_each_at(Index node, Visit&& visit) const {
        for (Index lock = first_[node]; lock != no_index; lock = next_[lock]) visit(lock);
    }

private:
    Buffer<Index> first_;  // By node.
    Buffer<Index> next_;   // By lock.
};

/// A player who goes everywhere that is open and not secret. O(n) time in all, however many locks there are.
template <Graph Map, LockSites Sites>
class LockedWalk {
public:
    LockedWalk(const Map& map, Index start, Slice<const Lock> locks, const Sites& sites)
        : map_(map),
          locks_(locks),
          sites_(sites),
          steps_(node_count(map), locks),
          is_open_(locks.size(), false),
          reached_(node_count(map), false),
          waiting_{start} {
        reached_[start] = true;
    }

    [[nodiscard]] bool has_reached(Index node) const { return reached_[node]; }

    /// Calls `visit` with each node that can be reached now and was not before. `visit` may open locks.
    template <CallableWith<Index> Visit>
    void explore(Visit&& visit) {
        while (!waiting_.empty()) {
            const Index node = waiting_.back();
            waiting_.pop_back();
            visit(node);
            map_.for_each_neighbour(node, [&](Index next) {
                if (reached_[next]) return;
                const Index lock = steps_.lock_on(node, next);
                if (lock == no_index || is_open_[lock]) enter(next);
            });
        }
    }

    void open(Index lock) {
        is_open_[lock] = true;
        for (const Passage step : locks_[lock].passages) {
            if (reached_[step.from] != reached_[step.to]) enter(reached_[step.from] ? step.to : step.from);
        }
    }

private:
    void enter(Index node) {
        if (sites_.is_secret(node)) return;
        reached_[node] = true;
        waiting_.push_back(node);
    }

    const Map& map_;
    Slice<const Lock> locks_;
    const Sites& sites_;
    LockedSteps steps_;
    Buffer<bool> is_open_;
    Buffer<bool> reached_;
    Vector<Index> waiting_;
};

}  // namespace warren::detail
