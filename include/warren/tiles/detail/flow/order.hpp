// The order in which a flow's rooms are put down.
//
// Loops are the hard part, so they go before what hangs from them. Each is added as an arc: the shortest path of new
// rooms between two that are down already. Of the branches that hang from a place, the lightest goes first, so that
// few rooms wait for long.
#pragma once

#include <warren/graph/disjoint_sets.hpp>
#include <warren/tiles/detail/flow/cast.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace warren::detail::flow {

struct Turn {
    Index room = no_index;
    /// On an arc: the room at the other side of the gap that is left, and how many rooms are to fill that gap.
    Index toward = no_index;
    Index left = 0;
    /// The rooms that can only be put down by way of this one, itself included.
    Index load = 1;
};

struct Order {
    Buffer<Turn> turns;
    /// By room.
    Vector<Index> turn_of;
};

/// A breadth-first tree, and which rooms lie on loops together. A link between two knots is a bridge.
struct Skeleton {
    Vector<Index> order;   // Parents first.
    Vector<Index> parent;  // By room.
    Vector<Index> below;   // By room: the size of its subtree.
    DisjointSets knots;    // Rooms that loops tie together.

    explicit Skeleton(const CastGraph& graph)
        : parent(graph.node_count(), no_index), below(graph.node_count(), 1), knots(graph.node_count()) {
        Vector<Index> depth(graph.node_count(), no_index);
        const Index root = 0;
        depth[root] = 0;
        spread_from({&root, 1}, [&](Index room, const auto& reach) {
            order.push_back(room);
            for (const auto link : graph.links(room)) {
                if (depth[link.to] != no_index) continue;
                depth[link.to] = depth[room] + 1;
                parent[link.to] = room;
                reach(link.to);
            }
            return true;
        });
        for (Index nth = count_of(order); nth-- > 1;) below[parent[order[nth]]] += below[order[nth]];
        for (Index edge = 0; edge < graph.edge_count(); ++edge) {
            Passage ends = graph.ends(edge);
            if (parent[ends.from] == ends.to || parent[ends.to] == ends.from) continue;
            // A link outside the tree closes a loop: climb from both its ends until they meet.
            while (ends.from != ends.to) {
                Index& deeper = depth[ends.from] > depth[ends.to] ? ends.from : ends.to;
                knots.join(deeper, parent[deeper]);
                deeper = parent[deeper];
            }
        }
    }

    /// The rooms on the far side of a bridge.
    [[nodiscard]] Index beyond(Index from, Index to) const {
        return parent[to] == from ? below[to] : count_of(order) - below[from];
    }
};

class Orderer {
public:
    explicit Orderer(const CastGraph& graph)
        : graph_(graph), skeleton_(graph), turn_of_(graph.node_count(), no_index), trails_(graph.node_count()) {}

    Order order() && {
        Buffer<Branch> waiting(1, {0, first_room()});
        while (!waiting.empty()) {
            const Index first = count_of(turns_);
            add({.room = waiting.back().room});
            waiting.pop_back();
            while (!loose_ends_.empty()) add_shortest_arc();
            const auto earlier = std::ssize(waiting);
            for (Index turn = first; turn < turns_.size(); ++turn) {
                for (const auto link : graph_.links(turns_[turn].room)) {
                    if (!is_down(link.to)) waiting.push_back({skeleton_.beyond(turns_[turn].room, link.to), link.to});
                }
            }
            std::sort(waiting.begin() + earlier, waiting.end(), [](Branch a, Branch b) {
                return std::pair{b.rooms, b.room} < std::pair{a.rooms, a.room};
            });
        }
        weigh();
        hasten_twigs();
        return {std::move(turns_), std::move(turn_of_)};
    }

private:
    /// A twig is a branch of so few rooms that it could be shut in while it waits for a long loop to be finished.
    static constexpr Index heaviest_twig = 8;
    static constexpr Index longest_wait = 24;

    struct Branch {
        Index rooms;
        Index room;
    };

    /// How a search for an arc came to a room.
    struct Trail {
        Index search = no_index;
        Index loose_end = 0;
        Index before = no_index;
    };

    [[nodiscard]] bool is_down(Index room) const { return turn_of_[room] != no_index; }

    /// The busiest room of the largest knot; in a tree, its middle.
    Index first_room() {
        const auto rank = [&](Index room) {
            Index tied = 0;
            Index heaviest = 0;
            for (const auto link : graph_.links(room)) {
                const bool is_tied = skeleton_.knots.joined(room, link.to);
                tied += is_tied ? 1 : 0;
                if (!is_tied) heaviest = larger(heaviest, skeleton_.beyond(room, link.to));
            }
            return std::array{skeleton_.knots.size_of(room), tied, no_index - heaviest};
        };
        Index best = 0;
        auto best_rank = rank(0);
        for (Index room = 1; room < graph_.node_count(); ++room) {
            const auto its = rank(room);
            if (its <= best_rank) continue;
            best = room;
            best_rank = its;
        }
        return best;
    }

    void add(Turn turn) {
        turn_of_[turn.room] = count_of(turns_);
        turns_.push_back(turn);
        std::erase_if(loose_ends_, [&](Passage link) { return link.to == turn.room; });
        for (const auto link : graph_.links(turn.room)) {
            if (!is_down(link.to) && skeleton_.knots.joined(turn.room, link.to)) {
                loose_ends_.push_back({turn.room, link.to});
            }
        }
    }

    /// Searches from all the loose ends at once, until the trails from two of them meet.
    Passage find_meeting() {
        const Index search = count_of(turns_);
        Vector<Index> sources;
        for (Index end = 0; end < loose_ends_.size(); ++end) {
            const Passage link = loose_ends_[end];
            if (trails_[link.to].search == search) return {link.from, link.to};
            trails_[link.to] = {search, end, link.from};
            sources.push_back(link.to);
        }
        Passage meeting;
        spread_from(sources, [&](Index room, const auto& reach) {
            for (const auto link : graph_.links(room)) {
                if (is_down(link.to) || !skeleton_.knots.joined(room, link.to)) continue;
                Trail& trail = trails_[link.to];
                if (trail.search != search) {
                    trail = {search, trails_[room].loose_end, room};
                    reach(link.to);
                } else if (trail.loose_end != trails_[room].loose_end) {
                    meeting = {room, link.to};
                    return false;
                }
            }
            return true;
        });
        return meeting;
    }

    /// An arc grows from both its ends by turns, like a zip, so that the gap is never wide.
    void add_shortest_arc() {
        const Passage meeting = find_meeting();
        Vector<Index> arc{meeting.from};
        while (!is_down(arc.back())) arc.push_back(trails_[arc.back()].before);
        std::reverse(arc.begin(), arc.end());
        arc.push_back(meeting.to);
        while (!is_down(arc.back())) arc.push_back(trails_[arc.back()].before);

        Index low = 0;
        Index high = count_of(arc) - 1;
        for (bool is_low = true; high - low > 1; is_low = !is_low) {
            const Index room = is_low ? arc[++low] : arc[--high];
            add({.room = room, .toward = is_low ? arc[high] : arc[low], .left = high - low - 1});
        }
    }

    /// Joins the rooms up again from the last, to see how many hang together at each turn.
    void weigh() {
        DisjointSets later{graph_.node_count()};
        for (Index turn = count_of(turns_); turn-- > 0;) {
            const Index room = turns_[turn].room;
            for (const auto link : graph_.links(room)) {
                if (turn_of_[link.to] > turn) later.join(room, link.to);
            }
            turns_[turn].load = later.size_of(room);
        }
    }

    void hasten_twigs() {
        Vector<Index> due = turn_of_;
        for (const Turn& turn : turns_) {
            if (turn.toward != no_index || turn.load > heaviest_twig) continue;
            for (const auto link : graph_.links(turn.room)) {
                if (turn_of_[link.to] > turn_of_[turn.room]) continue;
                due[turn.room] = smaller(due[turn.room], due[link.to] + longest_wait);
            }
        }
        std::sort(turns_.begin(), turns_.end(), [&](const Turn& a, const Turn& b) {
            return std::pair{due[a.room], turn_of_[a.room]} < std::pair{due[b.room], turn_of_[b.room]};
        });
        for (Index turn = 0; turn < turns_.size(); ++turn) turn_of_[turns_[turn].room] = turn;
    }

    const CastGraph& graph_;
    Skeleton skeleton_;
    Buffer<Turn> turns_;
    Vector<Index> turn_of_;       // By room.
    Vector<Passage> loose_ends_;  // Links on loops, from a room that is down to one that is not.
    Buffer<Trail> trails_;        // By room.
};

}  // namespace warren::detail::flow
