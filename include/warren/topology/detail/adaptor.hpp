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

template <class T>
concept CountsPieces = requires(const T& topology) { topology.piece_count(); };

}  // namespace warren::detail
