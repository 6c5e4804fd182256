// The maze that grows by a random cell of its frontier.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/cell_list.hpp>
#include <warren/maze/detail/digger.hpp>
#include <warren/maze/generate.hpp>

namespace warren {

/// Carves very many short dead ends, over a third of the cells, along routes that spread from one point. O(n) time;
/// the scratch is as long as the frontier.
///
/// The rule: open a random exit of a random cell. Whenever a cell joins the maze, its new neighbours join the frontier,
/// a list, in the order of its exits. Draw a cell of the frontier, whose place the last one takes, and open a random
/// one of its exits into the maze.
struct Prim {
    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// Moves the cell's untouched neighbours to the frontier, where a word is 0, and returns its exits into the maze.
template <Topology Cells>
WARREN_INLINE ExitMask widen_frontier(const Digger<Cells>& digger, CellList& frontier, Cursor from) {
    using Word = typename Digger<Cells>::Word;
    const ExitMask exits = digger.topology().exits(from.cell);
    ExitMask inward = 0;
    unrolled<Cells::max_exits>([&](auto side) WARREN_INLINE_LAMBDA {
        if ((exits & exit_bit(side)) == 0) return;
        const Index next = digger.beyond(from, side).cell;
        const ExitMask word = digger.word(next);
        const ExitMask passages = word & Digger<Cells>::low_half;
        inward |= ExitMask{passages != 0} << side;
        digger.word(next) = static_cast<Word>(passages);
        frontier.add_if(word != passages, next);
    });
    return inward;
}

template <Topology Cells, Observer Watcher>
WARREN_INLINE Result<void> grow_by_frontier(const Digger<Cells>& digger, CellList& frontier, Index first, Rng& rng,
                                            Watcher& observer) {
    using Die = typename Digger<Cells>::Die;
    const Exit first_side = Die::pick(digger.topology().exits(first), Die::roll(rng));
    digger.enter(first);
    const Cursor second = digger.dig(digger.at(first), first_side);
    if (!notify(observer, {.index = first, .other = second.cell, .value = first_side})) return cancelled();
    for (const Cursor cursor : {digger.at(first), second}) widen_frontier(digger, frontier, cursor);

    while (!frontier.empty()) {
        Index& drawn = frontier[rng.below(frontier.size())];
        const Cursor cursor = digger.at(drawn);
        drawn = frontier.take();
        const ExitMask inward = widen_frontier(digger, frontier, cursor);
        if (!notify(observer, digger.join(cursor, Die::pick(inward, Die::roll(rng))))) return cancelled();
    }
    return {};
}

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> Prim::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    return detail::with_digger(maze, [&](const detail::Digger<Cells> digger) {
        detail::CellList::Store store;
        detail::CellList frontier{store};
        Rng rng{seed};
        return detail::for_each_untouched(digger, rng.below(maze.cell_count()), [&](Index first) WARREN_INLINE_LAMBDA {
            return detail::grow_by_frontier(digger, frontier, first, rng, observer);
        });
    });
}

}  // namespace warren
