// The loop that Backtracker and HuntAndKill share: dig until stuck, then go on from a cell that was passed.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/steering.hpp>

namespace warren::detail {

/// Digs one piece, from a cell that was just entered. The digger says what `choices` a cell has (0 for none), and can
/// `advance` along one of them. Forks holds the cells that were left with a choice to spare, and `take` says which is
/// next. `untouched` counts down, so that the work ends with the last cell. False if the observer cancels.
template <class AnyDigger, class Forks, Observer Watcher>
WARREN_INLINE bool dig_corridors(AnyDigger& digger, Forks& forks, Index cell, Index& untouched, Rng& rng,
                                 Watcher& observer) {
    const auto is_spent = [&](Index fork) WARREN_INLINE_LAMBDA { return digger.choices(digger.at(fork)) == 0; };
    auto cursor = digger.at(cell);
    for (--untouched; untouched > 0; --untouched) {
        auto choices = digger.choices(cursor);
        while (choices == 0) {
            if (forks.empty()) return true;
            cursor = digger.at(forks.take());
            choices = digger.choices(cursor);
        }
        const Advance advance = digger.advance(cursor, choices, rng);
        forks.add_if(advance.forked, advance.step.index, is_spent);
        if (!notify(observer, advance.step)) return false;
    }
    return true;
}

/// Digs each piece of a maze from its first cell. Forks is a handle, cheap to make, on its `Store`.
template <class Forks, Topology Cells, class Options, Observer Watcher>
Result<void> carve_corridors(Maze<Cells>& maze, const Options& options, Seed seed, Watcher& observer) {
    return with_steered_digger(maze, options, [&](auto digger) -> Result<void> {
        typename Forks::Store store{maze.cell_count()};
        Forks forks{store};
        Rng rng{seed};
        Index untouched = maze.cell_count();
        for (Index first = 0; untouched > 0 && first < maze.cell_count(); ++first) {
            if (!digger.is_untouched(first)) continue;
            digger.enter(first);
            if (!dig_corridors(digger, forks, first, untouched, rng, observer)) return cancelled();
        }
        return {};
    });
}

}  // namespace warren::detail
