// The uniform maze, by one random walk (Aldous, 1990; Broder, 1989).
#pragma once

#include <warren/core/observer.hpp>
#include <warren/maze/detail/digger.hpp>
#include <warren/maze/detail/walks.hpp>
#include <warren/maze/generate.hpp>

namespace warren {

/// Makes every possible maze equally likely, as Wilson does in far less time. O(n log^2 n) time on a compact shape (see
/// `max_steps_across`), no scratch on square cells.
///
/// The rule: walk at random from the root of each piece (see pieces_to_wander) until all its cells are touched; a side
/// that the cell lacks is drawn again. Open the passage by which each cell is first entered.
struct AldousBroder {
    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// The walk crosses touched cells too, so their words keep their exits, and a cell is new if it has no passage.
template <Topology Cells, Observer Watcher>
WARREN_INLINE bool cover(const Digger<Cells>& digger, Piece piece, Digits<Cells::max_exits>& sides, Watcher& observer) {
    Cursor at = digger.at(piece.root);
    ExitMask word = digger.word(at.cell);
    for (Index untouched = piece.cells - 1; untouched > 0;) {
        const Exit side = sides.next();
        if ((word >> digger.half & exit_bit(side)) == 0) continue;
        const Cursor next = digger.beyond(at, side);
        word = digger.word(next.cell);
        if ((word & digger.low_half) == 0) [[unlikely]] {
            --untouched;
            if (!notify(observer, digger.join(at, side))) return false;
        } else if (!notify(observer, {.kind = StepKind::move, .index = next.cell})) {
            return false;
        }
        at = next;
    }
    return true;
}

}  // namespace detail

template <Topology Cells, Observer Watcher>
Result<void> AldousBroder::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    constexpr std::int32_t limit = Cells::max_exits > 6 ? max_adapted_steps_across : max_steps_across;
    const auto pieces = detail::pieces_to_wander(maze.topology(), "Aldous-Broder", limit);
    WARREN_TRY(pieces);
    return detail::with_digger(maze, [&](const detail::Digger<Cells> digger) -> Result<void> {
        detail::Digits<Cells::max_exits> sides{seed};
        for (const detail::Piece piece : *pieces) {
            if (!detail::cover(digger, piece, sides, observer)) return cancelled();
        }
        for (Index cell = 0; cell < digger.topology().count(); ++cell) digger.word(cell) &= digger.low_half;
        return {};
    });
}

}  // namespace warren
