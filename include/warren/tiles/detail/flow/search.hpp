// Putting a flow's rooms down one by one, and going back when one finds no place.
#pragma once

#include <warren/tiles/detail/flow/placer.hpp>

#include <cstdint>
#include <utility>

namespace warren::detail::flow {

/// Names the room of a turn that was never passed, and the loop that it was to close.
inline Error why_stuck(const Script& script, const Cast& cast, const Order& order, Index turn) {
    const CastGraph& graph = cast.graph;
    const Index room = order.turns[turn].room;
    Vector<Index> anchors;
    for (const auto link : graph.links(room)) {
        if (order.turn_of[link.to] < turn) anchors.push_back(link.to);
    }
    String within;
    if (script.rules.bounds != Size{}) warren::append_text(within = " within the bounds of ", script.rules.bounds);
    if (anchors.size() < 2) {
        return impossible("room ", list_of(script, cast, {&room, 1}), " found no place",
                          anchors.empty() ? "" : " beside ", list_of(script, cast, anchors), within);
    }
    // The shortest way round, among the rooms that were down.
    Vector<Index> before(graph.node_count(), no_index);
    before[anchors[0]] = room;
    spread_from({anchors.data(), 1}, [&](Index here, const auto& reach) {
        for (const auto link : graph.links(here)) {
            if (order.turn_of[link.to] >= turn || before[link.to] != no_index) continue;
            before[link.to] = here;
            reach(link.to);
        }
        return true;
    });
    Vector<Index> loop{room};
    for (Index here = anchors.back(); here != room; here = before[here]) loop.push_back(here);
    return impossible("the loop ", list_of(script, cast, loop), " would not close", within, ": room ",
                      list_of(script, cast, {&room, 1}), " found no place where it meets ",
                      list_of(script, cast, anchors));
}

/// Up to half a second for a flow of 30 rooms, and as much again for each 1,000.
constexpr std::int64_t most_work_for(Index rooms) {
    return smaller<std::int64_t>(rooms, 30) * 2'000'000 + std::int64_t{rooms} * 50'000;
}

/// When a turn fails again and again it goes back 1, 2, 1, 4, 1, 2, 1, 8 ... turns, so that as much work goes into
/// mending a near cause as a far one.
inline Result<Layout> lay_out(const Script& script, const Cast& cast, Kit& kit, Seed seed) {
    const Order order = Orderer{cast.graph}.order();
    const Index count = count_of(order.turns);
    Placer placer{script, cast, order, kit, seed};
    Vector<Index> failures(count, 0);  // By turn, since it last succeeded.
    Index farthest = 0;
    for (Index turn = 0; turn < count;) {
        farthest = larger(farthest, turn);
        if (placer.work() > most_work_for(count)) return why_stuck(script, cast, order, farthest);
        if (placer.put_down(turn)) {
            failures[turn++] = 0;
            continue;
        }
        const Index back = smaller(Index{1} << lowest_bit(++failures[turn]), turn);
        for (const Index first = turn - back; turn > first;) placer.take_up(--turn);
    }
    return std::move(placer).finish();
}

}  // namespace warren::detail::flow
