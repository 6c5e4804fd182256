// The family of mazes between Backtracker and Prim.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/core/rng.hpp>
#include <warren/maze/detail/cell_list.hpp>
#include <warren/maze/detail/steering.hpp>
#include <warren/maze/generate.hpp>

#include <concepts>
#include <cstdint>
#include <span>

namespace warren {

/// Grows from the newest cell (long corridors), the oldest (straight spokes) or a random one (short dead ends), in a
/// mix. O(n) time; the scratch is as long as the list.
///
/// The rule: start a list with a random cell. Choose a cell of the list. If it has untouched neighbours, dig to a
/// random one, which joins the list. If it has none left, it leaves the list and, unless it was the newest, the oldest
/// takes its place. A choice is two draws: one among the weights, and one among the cells.
struct GrowingTree {
    /// How often each is chosen: weights from 0 to 100, not all 0.
    std::int32_t newest = 50;
    std::int32_t oldest = 0;
    std::int32_t random = 50;
    /// Chance, 0 to 100, of going straight on from the cell that was dug last, where that is possible.
    std::int32_t straightness = 0;
    /// Chance, 0 to 100, of staying in the row where that is possible; 0 to -100, of leaving it.
    std::int32_t horizontal_bias = 0;

    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;
};

/// Given the numbers of the cells in a growing tree's list, never empty and with the newest last, returns a place in
/// it.
template <class T>
concept CellChooser = requires(const T& choose, std::span<const Index> cells, Rng& rng) {
    { choose(cells, rng) } -> std::integral;
};

/// A GrowingTree whose cells you choose. A place outside the list is an error.
template <CellChooser Chooser>
struct GrowingTreeWith {
    Chooser choose;
    /// As in GrowingTree.
    std::int32_t straightness = 0;
    std::int32_t horizontal_bias = 0;

    template <Topology Cells, Observer Watcher = NoObserver>
    Result<void> carve(Maze<Cells>& maze, Seed seed, Watcher&& observer = {}) const;
};

template <class Chooser, class... Options>
GrowingTreeWith(Chooser, Options...) -> GrowingTreeWith<Chooser>;

namespace detail {

template <class AnyDigger, CellChooser Chooser, Observer Watcher>
WARREN_INLINE Result<void> grow_tree(AnyDigger& digger, CellList& list, const Chooser& choose, Rng& rng,
                                     Watcher& observer) {
    while (!list.empty()) {
        const auto chosen = choose(list.cells(), rng);
        if (static_cast<std::uint64_t>(chosen) >= list.size()) {
            return make_error(ErrorCode::invalid_argument, "maze: the chooser gave place ", +chosen, " in a list of ",
                              list.size());
        }
        const auto place = static_cast<Index>(chosen);
        Cursor cursor = digger.at(list[place]);
        const auto choices = digger.choices(cursor);
        list.remove_if((choices & (choices - 1)) == 0, place);  // It has no choice, or is about to use its last.
        if (choices == 0) continue;
        const Advance advance = digger.advance(cursor, choices, rng);
        if (!notify(observer, advance.step)) return cancelled();
        list.add_if(true, advance.step.other);
    }
    return {};
}

/// GrowingTree's chooser. It makes both draws every time, which costs less than a branch on the first.
struct MixedChooser {
    Index newest;
    Index newest_or_oldest;
    Index total;

    WARREN_INLINE Index operator()(std::span<const Index> cells, Rng& rng) const {
        const Index kind = rng.below(total);
        const Index any = rng.below(count_of(cells));
        // The oldest is at place 0, so at most one of these is anything else.
        return blend(kind < newest, count_of(cells) - 1, Index{0}) + blend(kind >= newest_or_oldest, any, Index{0});
    }
};

}  // namespace detail

template <CellChooser Chooser>
template <Topology Cells, Observer Watcher>
Result<void> GrowingTreeWith<Chooser>::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    return detail::with_steered_digger(maze, *this, [&](auto digger) {
        detail::CellList::Store store;
        detail::CellList list{store};
        Rng rng{seed};
        return detail::for_each_untouched(digger, rng.below(maze.cell_count()), [&](Index first) WARREN_INLINE_LAMBDA {
            digger.enter(first);
            list.add_if(true, first);
            return detail::grow_tree(digger, list, choose, rng, observer);
        });
    });
}

template <Topology Cells, Observer Watcher>
Result<void> GrowingTree::carve(Maze<Cells>& maze, Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_range("maze: newest", newest, 0, 100));
    WARREN_TRY(detail::require_range("maze: oldest", oldest, 0, 100));
    WARREN_TRY(detail::require_range("maze: random", random, 0, 100));
    const detail::MixedChooser mix{static_cast<Index>(newest), static_cast<Index>(newest + oldest),
                                   static_cast<Index>(newest + oldest + random)};
    if (mix.total == 0) return make_error(ErrorCode::invalid_argument, "maze: newest, oldest and random are all 0");
    return GrowingTreeWith<detail::MixedChooser>{mix, straightness, horizontal_bias}.carve(maze, seed, observer);
}

}  // namespace warren
