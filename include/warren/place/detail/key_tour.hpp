// Which keys to fetch on the way to a goal, and in what order.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/observer.hpp>
#include <warren/place/detail/legs.hpp>
#include <warren/place/validate_locks.hpp>
#include <warren/search/a_star.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// A tour is a list of stops: places where a key is picked up, and last the goal. Between them lie shortest legs.
template <Graph Map, Ways Moves>
class KeyTour {
public:
    KeyTour(const Map& map, const Moves& ways, Slice<const Lock> locks, Passage ends)
        : map_(map),
          ways_(ways),
          locks_(locks),
          ends_(ends),
          keys_(node_count(map), locks),
          legs_(ways, node_count(map)) {}

    template <Observer Watcher>
    Result<Route<PlaceOf<Map>>> route(Watcher& observer) {
        WARREN_TRY(go_nearest_first());
        if (!locks_.empty() && locks_.size() <= most_locks_compared) compare_orders();
        return walk(observer);
    }

private:
    static constexpr std::size_t most_locks_compared = 32;
    /// Five keys have 81 states: none held, or some held with one of them taken last.
    static constexpr std::uint64_t most_passes = 81;
    static constexpr std::uint64_t least_work = 1U << 22U;
    static constexpr std::size_t most_states = 2048;

    /// A tour in the making.
    struct State {
        Effort effort;
        std::uint32_t held;  // A bit for each lock.
        Index node;
        Index before;  // In the list of settled states.

        /// The least effort is on top of a heap.
        friend bool operator<(const State& a, const State& b) {
            if (a.effort != b.effort) return b.effort < a.effort;
            return std::array{b.held, b.node, b.before} < std::array{a.held, a.node, a.before};
        }
    };

    [[nodiscard]] bool has_new_key(Index node, const KeyRing& held) const {
        // The keys of a node are picked up together, so the first speaks for all.
        return keys_.first_at(node) != no_index && !held[keys_.first_at(node)];
    }

    void pick_up(Index node, KeyRing& held) const {
        keys_.for_each_at(node, [&](Index lock) { held[lock] = true; });
    }

    /// A key never closes a way, so this wins wherever any tour does.
    Result<void> go_nearest_first() {
        KeyRing held(locks_.size(), false);
        for (Index at = ends_.from; at != ends_.to; stops_.push_back(at)) {
            pick_up(at, held);
            at = legs_.run(at, held, [&](Index node, Effort effort) {
                if (node != ends_.to && !has_new_key(node, held)) return Then::go_on;
                effort_ = effort_ + effort;
                return Then::stop;
            });
            if (at == no_index) return why_stuck(held);
            if (effort_.length / straight_length < std::uint64_t{max_cells}) continue;
            return make_error(ErrorCode::too_large, "the route by way of the keys is past the limit of ", max_cells,
                              " steps");
        }
        return {};
    }

    /// Dijkstra's search over the keys held and the place where the last was taken. It keeps any tour that is better
    /// than the best so far, and gives up when its work is spent.
    void compare_orders() {
        const std::uint64_t most_work = legs_.work() + larger(most_passes * node_count(map_), least_work);
        Buffer<State> waiting(1, {{0, 0}, with_keys_at(ends_.from, 0), ends_.from, no_index});
        Buffer<State> settled;
        SparseGrid<bool> seen;
        while (!waiting.empty() && waiting.front().effort < effort_) {
            if (legs_.work() >= most_work || settled.size() == most_states) return;
            std::pop_heap(waiting.begin(), waiting.end());
            const State state = waiting.back();
            waiting.pop_back();
            if (!seen.insert(step_key(state.held, state.node), true)) continue;
            settled.push_back(state);
            go_on_from(settled, waiting);
        }
    }

    [[nodiscard]] std::uint32_t with_keys_at(Index node, std::uint32_t held) const {
        keys_.for_each_at(node, [&](Index lock) { held |= 1U << lock; });
        return held;
    }

    /// Tries each next stop after the last settled state.
    void go_on_from(const Buffer<State>& settled, Buffer<State>& waiting) {
        const State state = settled.back();
        KeyRing held(locks_.size(), false);
        for_each_bit(state.held, [&](unsigned lock) { held[lock] = true; });
        legs_.run(state.node, held, [&](Index node, Effort leg) {
            const Effort effort = state.effort + leg;
            if (effort >= effort_) return Then::stop;
            if (node == ends_.to) {
                adopt(settled, effort);
                return Then::stop;
            }
            if (!has_new_key(node, held)) return Then::go_on;
            waiting.push_back({effort, with_keys_at(node, state.held), node, count_of(settled) - 1});
            std::push_heap(waiting.begin(), waiting.end());
            return Then::turn_back;
        });
    }

    void adopt(const Buffer<State>& settled, Effort effort) {
        effort_ = effort;
        stops_ = {ends_.to};
        for (Index state = count_of(settled) - 1; state != 0; state = settled[state].before) {
            stops_.push_back(settled[state].node);
        }
        std::reverse(stops_.begin(), stops_.end());
    }

    template <Observer Watcher>
    Result<Route<PlaceOf<Map>>> walk(Watcher& observer) {
        Route<PlaceOf<Map>> found{{map_.numbering().place_of(ends_.from)}};
        KeyRing held(locks_.size(), false);
        Index at = ends_.from;
        std::uint64_t length = 0;
        for (const Index stop : stops_) {
            pick_up(at, held);
            bool is_wanted = true;
            at = legs_.run(at, held, [&](Index node, Effort effort) {
                const auto walked = static_cast<std::uint32_t>((length + effort.length) / straight_length);
                if (node == stop) length += effort.length;
                is_wanted = notify(observer, {.kind = StepKind::reach, .index = node, .value = walked});
                return is_wanted && node != stop ? Then::go_on : Then::stop;
            });
            if (!is_wanted) return cancelled();
            for (const Index node : legs_.way_to(stop)) found.path.push_back(map_.numbering().place_of(node));
        }
        const std::uint64_t moves = found.path.size() - 1;
        const std::uint64_t diagonals = (length - moves * straight_length) / (diagonal_length - straight_length);
        found.length =
            Beeline{static_cast<std::int32_t>(moves - diagonals), static_cast<std::int32_t>(diagonals)}.in_tiles();
        return found;
    }

    /// The first step that the keys do not open, on the best way to a node with every lock open. Empty if there is no
    /// such way.
    Passage first_shut_step(Index target, const KeyRing& held) {
        const auto until_there = [target](Index node, Effort) { return node == target ? Then::stop : Then::go_on; };
        if (legs_.run(ends_.from, KeyRing(locks_.size(), true), until_there) == no_index) return {};
        Index at = ends_.from;
        for (const Index next : legs_.way_to(target)) {
            const Index lock = ways_.lock_on(at, next);
            if (lock != no_index && !held[lock]) return {at, next};
            at = next;
        }
        return {};
    }

    /// `held` has every key that can be had.
    Error why_stuck(const KeyRing& held) {
        Error plain = no_route(map_.numbering().place_of(ends_.from), map_.numbering().place_of(ends_.to));
        const Passage door = first_shut_step(ends_.to, held);
        if (door == Passage{}) return plain;
        const Index lock = ways_.lock_on(door.from, door.to);
        const auto stuck = [&](const auto&... cause) {
            return make_error(ErrorCode::no_route, plain.message(), ": lock ", lock, ", between ",
                              node_name(map_, door.from), " and ", node_name(map_, door.to),
                              ", is in the way, and its key, at ", node_name(map_, locks_[lock].key), ", ", cause...);
        };
        const Passage before_key = first_shut_step(locks_[lock].key, held);
        if (before_key == Passage{}) return stuck("is walled off");
        const Index other = ways_.lock_on(before_key.from, before_key.to);
        return other == lock ? stuck("lies behind it") : stuck("lies behind lock ", other, ", which cannot be opened");
    }

    const Map& map_;
    const Moves& ways_;
    Slice<const Lock> locks_;
    Passage ends_;
    KeysByNode keys_;
    Legs<Moves> legs_;
    Vector<Index> stops_;  // Of the best tour so far.
    Effort effort_{0, 0};
};

}  // namespace warren::detail
