// What the adaptors share.
#pragma once

#include <warren/topology/shapes.hpp>

namespace warren::detail {

/// One more than the highest exit that a cell can really have.
template <Topology Cells>
inline constexpr Exit exits_in_use = Cells::max_exits;
template <Topology Cells>
    requires requires { Cells::exits_in_use; }
inline constexpr Exit exits_in_use<Cells> = Cells::exits_in_use;

/// A generator's draws depend on `max_exits`. Every adaptor of a built-in shape has this many, so that a combination
/// gives the same maze whether it is spelled as a type or chosen at run time.
inline constexpr Exit adapted_exits = 8;

/// An adaptor that keeps its base's places and exits keeps its `Doors` too.
template <class Cells>
struct DoorsLike {
    friend constexpr bool operator==(DoorsLike, DoorsLike) = default;
};
template <class Cells>
    requires requires { typename Cells::Doors; }
struct DoorsLike<Cells> {
    using Doors = typename Cells::Doors;

    friend constexpr bool operator==(DoorsLike, DoorsLike) = default;
};

template <Topology Cells, TestOf<Index> Test>
WARREN_INLINE ExitMask asking_each_exit(const Cells& cells, Index cell, Test test) {
    const ExitMask exits = cells.exits(cell);
    ExitMask found = 0;
    unrolled<exits_in_use<Cells>>([&](auto side) WARREN_INLINE_LAMBDA {
        if ((exits & exit_bit(side)) != 0) found |= ExitMask{test(cells.neighbour(cell, side))} << side;
    });
    return found;
}

/// The exits of a cell whose neighbours pass the test.
template <Topology Cells, TestOf<Index> Test>
WARREN_INLINE ExitMask exits_toward(const Cells& cells, Index cell, Test test) {
    if constexpr (requires { cells.exits_toward(cell, test); }) {
        return cells.exits_toward(cell, test);
    } else {
        return asking_each_exit(cells, cell, test);
    }
}

template <class T>
concept CountsPieces = requires(const T& topology) { topology.piece_count(); };

}  // namespace warren::detail
