// The uniform maze, by loop-erased walks (Wilson, 1996).
#pragma once

#include <warren/core/observer.hpp>
#include <warren/maze/detail/digger.hpp>
#include <warren/maze/detail/walks.hpp>
#include <warren/maze/generate.hpp>

namespace warren {

/// Makes every possible maze equally likely: about three cells in ten are dead ends. O(n log n) time on a compact
/// shape (see `max_steps_across`), no scratch on square cells.
///
/// The rule: the maze begins as the root of each piece (see pieces_to_wander). From each cell outside it, lowest first,
/// walk at random until the maze is met; a side that the cell lacks is drawn again. Then open the way that leaves each
/// cell as the walk last did.
struct Wilson {
    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// Walks until it meets the maze. An untouched cell has no passages, so the low half of its word is free to note the
/// exit by which it was last left: that erases the loops.
template <Topology Cells, Observer Watcher>
WARREN_INLINE bool walk_to_maze(const Digger<Cells>& digger, Cursor at, Digits<Cells::max_exits>& sides,
                                Watcher& observer) {
    for (ExitMask word = digger.word(at.cell); word > digger.low_half; word = digger.word(at.cell)) {
        const Exit side = sides.next();
        if ((word >> digger.half & exit_bit(side)) == 0) continue;
        digger.word(at.cell) = static_cast<typename Digger<Cells>::Word>((word & ~digger.low_half) | side);
        at = digger.beyond(at, side);
        if (!notify(observer, {.kind = StepKind::move, .index = at.cell})) return false;
    }
    return true;
}

template <Topology Cells, Observer Watcher>
WARREN_INLINE bool open_walk(const Digger<Cells>& digger, Cursor at, Watcher& observer) {
    ExitMask way_back = 0;
    ExitMask word = digger.word(at.cell);
    for (; word > digger.low_half; word = digger.word(at.cell)) {
        const Exit side = word & digger.low_half;
        const Cursor next = digger.beyond(at, side);
        digger.word(at.cell) = static_cast<typename Digger<Cells>::Word>(way_back | exit_bit(side));
        way_back = exit_bit(digger.way_back(at, side));
        if (!notify(observer, {.index = at.cell, .other = next.cell, .value = side})) return false;
        at = next;
    }
    digger.word(at.cell) = static_cast<typename Digger<Cells>::Word>(word | way_back);
    return true;
}

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> Wilson::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    const auto pieces = detail::pieces_to_wander(maze.topology(), "Wilson", max_steps_across);
    WARREN_TRY(pieces);
    return detail::with_digger(maze, [&](const detail::Digger<Cells> digger) {
        for (const detail::Piece piece : *pieces) digger.enter(piece.root);
        detail::Digits<Cells::max_exits> sides{seed};
        return detail::for_each_untouched(digger, 0, [&](Index first) WARREN_INLINE_LAMBDA -> Result<void> {
            const detail::Cursor start = digger.at(first);
            if (detail::walk_to_maze(digger, start, sides, observer) && detail::open_walk(digger, start, observer)) {
                return {};
            }
            return cancelled();
        });
    });
}

}  // namespace warren
