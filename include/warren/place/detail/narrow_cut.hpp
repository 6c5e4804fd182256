// The fewest doors that shut one stretch of the route.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/place/detail/locked_walk.hpp>
#include <warren/place/detail/stages.hpp>
#include <warren/search/bfs.hpp>

#include <algorithm>
#include <cstdint>

namespace warren::detail {

/// From stage `first` to stage `last`. Of cuts that are as narrow, one near the end of stage `aim` is taken.
struct Stretch {
    Index first;
    Index last;
    Index aim;
};

/// Ford and Fulkerson's minimum cut, on stretches that do not overlap. Each search stays inside its stretch and finds
/// one more way through, so all stretches together cost at most `widest_exact` passes over the map.
template <Graph Map, LockSites Sites>
class NarrowCuts {
public:
    /// A stretch that has no cut narrower than this gets the narrowest of those between its stages.
    static constexpr Index widest_exact = 16;

    NarrowCuts(const Map& map, const Stages& stages, const Sites& sites) : map_(map), stages_(stages), sites_(sites) {}

    /// Ordered by `from`, then `to`.
    Vector<Passage> find(Stretch stretch) {
        stretch_ = stretch;
        const Slice<const Passage> plain = narrowest_between_stages();
        Vector<Passage> cut{plain.begin(), plain.end()};
        // A cut of one step always lies between two stages, so only a wider one than two can be bettered.
        if (plain.size() > 2 && is_narrower_than(smaller(count_of(plain), widest_exact))) cut = saturated_cut();
        std::sort(cut.begin(), cut.end());
        cut.erase(std::unique(cut.begin(), cut.end()), cut.end());
        return cut;
    }

private:
    struct Mark {
        Index search = 0;
        Index parent = no_index;
        bool has_flow = false;
    };

    [[nodiscard]] Slice<const Passage> narrowest_between_stages() const {
        const auto cost = [&](Index stage) {
            return std::pair{stages_.cut_after(stage).size(), magnitude(std::int64_t{stage} - stretch_.aim)};
        };
        Index best = stretch_.first;
        for (Index stage = best + 1; stage < stretch_.last; ++stage) best = cost(stage) < cost(best) ? stage : best;
        return stages_.cut_after(best);
    }

    [[nodiscard]] bool is_inside(Index node) const {
        return stages_.of(node) > stretch_.first && stages_.of(node) < stretch_.last;
    }

    /// Whether one more way can take this step.
    [[nodiscard]] bool has_room(Index from, Index to) const {
        return !marks_[from].has_flow || !marks_[to].has_flow || !sites_.can_lock(from, to) ||
               flow_.value_or(step_key(from, to), 0) < 1;
    }

    void begin_search() {
        ++search_;
        reached_.clear();
    }

    /// False if this search has reached it before.
    bool reach(Index to, Index from) {
        if (std::exchange(marks_[to].search, search_) == search_) return false;
        marks_[to].parent = from;
        reached_.push_back(to);
        return true;
    }

    /// Spreads from the nodes reached so far along the steps that `can_step`. Returns the first node past the stretch.
    Index spread(auto can_step) {
        Index past = no_index;
        spread_from(Vector<Index>{reached_}, [&](Index node, auto go_on_to) {
            if (stages_.of(node) == stretch_.last) {
                past = node;
                return false;
            }
            map_.for_each_neighbour(node, [&](Index next) {
                if (stages_.of(next) > stretch_.first && can_step(node, next) && reach(next, node)) go_on_to(next);
            });
            return true;
        });
        return past;
    }

    void begin_at_entrances() {
        begin_search();
        for (const Passage step : stages_.cut_after(stretch_.first)) reach(step.from, no_index);
    }

    Index spread_onward() {
        return spread([&](Index from, Index to) { return has_room(from, to); });
    }

    bool is_narrower_than(Index width) {
        if (marks_.empty()) marks_ = Buffer<Mark>(node_count(map_), Mark{});
        flow_ = {};
        for (Index ways = 0; ways < width; ++ways) {
            begin_at_entrances();
            Index node = spread_onward();
            if (node == no_index) return true;
            for (marks_[node].has_flow = true; marks_[node].parent != no_index; node = marks_[node].parent) {
                const Index parent = marks_[node].parent;
                marks_[parent].has_flow = true;
                ++flow_[step_key(parent, node)];
                --flow_[step_key(node, parent)];
            }
        }
        return false;
    }

    /// Once no way is left, any set of nodes that no step with room leaves is the near side of a narrowest cut. This
    /// one takes in all that it can of the stages up to the aim.
    Vector<Passage> saturated_cut() {
        begin_at_entrances();
        spread([&](Index /*from*/, Index to) { return stages_.of(to) <= stretch_.aim; });
        const Vector<Index> early = reached_;

        begin_search();
        for (const Passage step : stages_.cut_after(stretch_.last - 1)) {
            if (has_room(step.from, step.to)) reach(step.from, no_index);
        }
        spread([&](Index to, Index from) { return is_inside(from) && has_room(from, to); });
        const Index leads_out = search_;

        begin_search();
        for (const Index node : early) {
            if (marks_[node].search != leads_out) reach(node, no_index);
        }
        spread_onward();

        Vector<Passage> cut;
        for (const Index node : reached_) {
            map_.for_each_neighbour(node, [&](Index next) {
                if (stages_.of(next) > stretch_.first && marks_[next].search != search_) cut.push_back({node, next});
            });
        }
        return cut;
    }

    const Map& map_;
    const Stages& stages_;
    const Sites& sites_;
    Stretch stretch_{};
    Buffer<Mark> marks_;
    SparseGrid<std::int32_t> flow_;  // By step: the ways that take it, less those that take it backward.
    Vector<Index> reached_;
    Index search_ = 0;
};

}  // namespace warren::detail
