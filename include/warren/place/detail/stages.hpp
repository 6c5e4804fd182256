// The way from start to goal, sliced into as many separate cuts as it has.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/memory.hpp>
#include <warren/graph/graph.hpp>
#include <warren/place/lock_sites.hpp>

#include <utility>

namespace warren::detail {

/// A node's level is the fewest lockable steps from the start. Its stage is the highest level that it need not go
/// below on its way to the goal, so a side branch has the stage of the place where it leaves the route. The steps from
/// stage s to s + 1 are all lockable and part the start from the goal, and no map has more such cuts that share no
/// step. A route leads from start to goal. O(n) time.
class Stages {
public:
    template <Graph Map, LockSites Sites>
    Stages(const Map& map, Passage ends, const Sites& sites) : stages_(node_count(map), no_index) {
        const Buffer<Index> levels = measure_levels(map, ends, sites);
        const Index last = levels[ends.to];
        cut_ends_.assign(std::size_t{last} + 1, 0);
        Vector<Index> waiting{ends.to};
        stages_[ends.to] = last;
        for (Index stage = last;; --stage) {
            const Index cut_begin = count_of(steps_);
            while (!waiting.empty()) {
                const Index node = waiting.back();
                waiting.pop_back();
                map.for_each_neighbour(node, [&](Index next) {
                    if (stages_[next] != no_index) return;
                    if (levels[next] < stage) return steps_.push_back({next, node});
                    stages_[next] = stage;
                    waiting.push_back(next);
                });
            }
            if (stage == 0) break;
            cut_ends_[stage - 1] = count_of(steps_);
            for (const Passage step : Slice<const Passage>{steps_}.after(cut_begin)) {
                if (std::exchange(stages_[step.from], stage - 1) == no_index) waiting.push_back(step.from);
            }
        }
    }

    /// The goal's stage, which is also the number of cuts.
    [[nodiscard]] Index last() const { return count_of(cut_ends_) - 1; }
    /// `no_index` for a node that cannot be reached.
    [[nodiscard]] Index of(Index node) const { return stages_[node]; }
    /// The steps from that stage to the next.
    [[nodiscard]] Slice<const Passage> cut_after(Index stage) const {
        return {steps_.data() + cut_ends_[stage + 1], cut_ends_[stage] - cut_ends_[stage + 1]};
    }

private:
    /// Stops at the goal's level: a node that it leaves at `no_index` is at least as far.
    template <Graph Map, LockSites Sites>
    static Buffer<Index> measure_levels(const Map& map, Passage ends, const Sites& sites) {
        Buffer<Index> levels(node_count(map), no_index);
        Vector<Index> waiting{ends.from};
        Vector<Index> beyond;
        levels[ends.from] = 0;
        for (Index level = 0; level < levels[ends.to] && !waiting.empty(); ++level) {
            while (!waiting.empty()) {
                const Index node = waiting.back();
                waiting.pop_back();
                if (levels[node] != level) continue;
                map.for_each_neighbour(node, [&](Index next) {
                    if (levels[next] <= level) return;
                    const bool lockable = sites.can_lock(node, next);
                    if (lockable && levels[next] == level + 1) return;
                    levels[next] = lockable ? level + 1 : level;
                    (lockable ? beyond : waiting).push_back(next);
                });
            }
            waiting.swap(beyond);
        }
        return levels;
    }

    Buffer<Index> stages_;
    Vector<Passage> steps_;  // The cuts, from the goal backward.
    Vector<Index> cut_ends_;
};

}  // namespace warren::detail
