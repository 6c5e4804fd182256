// A* from corner to corner, for one route.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/core/detail/slice.hpp>
#include <warren/search/detail/routes/corner_graph.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// It changes nothing but itself, and clears only two bits a corner.
class CornerSearch {
public:
    CornerSearch(const CornerGraph& graph, Point goal)
        : graph_(graph), goal_(goal), visits_(graph.count()), flags_(graph.count() / corners_a_word + 1, 0) {
        low_.fill(2 * greatest_mark);
        high_.fill(-greatest_mark);
        graph.grid().for_each_corner_in_view(goal, [&](Index corner) {
            set(corner, sees_goal);
            const std::int32_t last_leg = in_marks(graph.grid().beeline(graph.position(corner), goal));
            for (std::size_t each = 0; each < landmark_count; ++each) {
                low_[each] = smaller(low_[each], graph.marks(corner)[each] + last_leg);
                high_[each] = larger(high_[each], graph.marks(corner)[each] - last_leg);
            }
        });
    }

    /// The corners at which a shortest route bends, from the goal's end back. None if no route passes a corner.
    Vector<Point> bends_from(Point start) {
        graph_.grid().for_each_corner_in_view(start, [&](Index corner) {
            const Point at = graph_.position(corner);
            improve(corner, graph_.grid().beeline(start, at).length(), no_index, graph_.grid().heading(start, at));
            heap_.add(visits_[corner].estimate, corner);
        });
        Index last = no_index;
        while (last == no_index && heap_.least() != RadixHeap::nothing) last = press_on();
        Vector<Point> bends;
        bends.reserve(usual_bends);
        for (; last != no_index; last = visits_[last].before) bends.push_back(graph_.position(last));
        return bends;
    }

private:
    static constexpr std::size_t usual_bends = 64;
    static constexpr unsigned seen = 1;
    static constexpr unsigned sees_goal = 2;
    static constexpr unsigned corners_a_word = 32;

    struct Visit {
        std::uint64_t walked;
        /// Of the whole route through here.
        std::uint64_t estimate;
        Index before;
        unsigned heading;
    };

    [[nodiscard]] bool has(Index corner, unsigned flag) const {
        return (flags_[corner / corners_a_word] >> corner % corners_a_word * 2 & flag) != 0;
    }
    void set(Index corner, std::uint64_t flag) {
        flags_[corner / corners_a_word] |= flag << corner % corners_a_word * 2;
    }

    /// No route from the corner to the goal is shorter than this.
    [[nodiscard]] std::uint64_t least_left(Index corner) const {
        const Marks& marks = graph_.marks(corner);
        std::int32_t by_marks = 0;
        for (std::size_t each = 0; each < landmark_count; ++each) {
            by_marks = larger(by_marks, larger(marks[each] - high_[each], low_[each] - marks[each]));
        }
        return larger(static_cast<std::uint64_t>(by_marks) << bits_dropped_from_marks,
                      graph_.grid().beeline(graph_.position(corner), goal_).length());
    }

    /// Goes on from the corners with the lowest estimate. Open ground has a great many equally short routes, so it
    /// follows one to its end before the next, for as long as the estimate holds. Returns a corner that sees the goal,
    /// if it comes to one: what is left from there is a beeline, so its estimate is exact.
    Index press_on() {
        const std::uint64_t lowest = heap_.least();
        heap_.take_least([&](Index corner) {
            if (visits_[corner].estimate == lowest) as_good_.push(corner);
        });
        while (!as_good_.empty()) {
            const Index here = as_good_.pop_newest();
            if (has(here, sees_goal)) return here;
            const std::uint64_t walked = visits_[here].walked;
            for (const CornerGraph::Link link : onward_links(here)) {
                const Index next = link.to();
                const Beeline line = graph_.grid().beeline(graph_.position(here), graph_.position(next));
                if (!improve(next, walked + line.length(), here, link.heading())) continue;
                const std::uint64_t estimate = visits_[next].estimate;
                if (estimate == lowest) {
                    as_good_.push(next);
                } else {
                    heap_.add(estimate, next);
                }
            }
        }
        return no_index;
    }

    /// Those that a shortest route may take next. On a large map the time goes in waiting for memory, so it asks for
    /// all that they lead to at once.
    WARREN_INLINE Slice<const CornerGraph::Link> onward_links(Index corner) {
        const Fan fan = graph_.fan(corner, visits_[corner].heading);
        const auto links = graph_.links(corner);
        if (onward_.size() < links.size()) onward_.grow(2 * links.size(), 0);
        std::size_t count = 0;
        for (const CornerGraph::Link link : links) {
            const bool is_onward = fan.has(link.heading());
            graph_.prefetch_corner(blend(is_onward, link.to(), corner));
            onward_[count] = link;
            count += is_onward;
        }
        return {onward_.data(), count};
    }

    /// False unless this is the shortest way to the corner so far.
    WARREN_INLINE bool improve(Index corner, std::uint64_t walked, Index before, unsigned heading) {
        Visit& visit = visits_[corner];
        const bool is_new = !has(corner, seen);
        if (!is_new && visit.walked <= walked) return false;
        set(corner, seen);
        prefetch(graph_.links(corner).data(), 0);
        visit = {walked, walked + (is_new ? least_left(corner) : visit.estimate - visit.walked), before, heading};
        return true;
    }

    const CornerGraph& graph_;
    Point goal_;
    // The goal has no marks of its own. Seen from a corner with higher marks they are `high_`, and else `low_`.
    Marks low_{};
    Marks high_{};
    Buffer<Visit> visits_;  // Uninitialised until `seen`.
    Buffer<std::uint64_t> flags_;
    RadixHeap heap_;
    Scratch<CornerGraph::Link, 64> onward_;
    Queue<Index>::Store store_;
    Queue<Index> as_good_{store_};  // Corners with the lowest estimate.
};

}  // namespace warren::detail
