// What a maze generator needs to know of a shape of cell.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/numbers.hpp>
#include <warren/graph/graph.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace warren {

/// The number of one side of a cell, from 0 to the topology's `max_exits` - 1.
using Exit = unsigned;

/// A set of exits: bit n stands for exit n.
using ExitMask = unsigned;

/// Numbers its cells, and answers three questions: which `exits` a cell has, which `neighbour` an exit leads to, and
/// which exit of that neighbour is the `way_back`. The last two are asked only of exits that the cell has. No exit
/// leads to its own cell, and no two to the same neighbour. `validate(topology)` tests all this.
///
/// Optional members:
/// - `Result<void> validate_size()` refuses a size that cannot be built. It is asked before anything else.
/// - `Index piece_count()` says how many separate pieces the cells form, each of which gets a maze. Without it
///   `generate` counts them, and refuses more than one.
/// - `ExitMask sides(Index)` says which exits are walls of the cell, with or without a neighbour beyond. Without it
///   all `max_exits` are. An exit that is no side is a way out of the plane, such as stairs.
/// - `Passage default_ends()` is a new maze's start and goal, in place of the first and the last cell.
/// - `using Doors` is the type that `Maze::doors` returns, made from an ExitMask.
/// - `Point position(Index)`, where places are not Points, lets solvers tell directions.
/// - `ExitMask exits_toward(Index, test)` gives the exits whose neighbours pass `test(Index)`, where that is faster
///   than asking for each. It may test any cell.
/// - `for_each_run(first, last, visit)`: see the free function of that name.
template <class T>
concept Topology = Numbering<T> && requires(const T& topology, Index cell, Exit side) {
    requires T::max_exits >= 1 && T::max_exits <= 16;
    { topology.exits(cell) } -> std::same_as<ExitMask>;
    { topology.neighbour(cell, side) } -> std::same_as<Index>;
    { topology.way_back(cell, side) } -> std::same_as<Exit>;
};

/// A topology whose neighbours can be looked at without first asking which exits exist, which saves a hot loop its
/// branches. `stride(cell, exit)` is `neighbour - cell`. It and `way_back` also answer for an exit that the cell
/// lacks: the stride then lands on a cell that lacks the way back, or at most `longest_stride()` outside the cells.
template <class T>
concept Lattice = Topology<T> && requires(const T& topology, Index cell, Exit side) {
    { topology.stride(cell, side) } -> std::same_as<std::ptrdiff_t>;
    { topology.longest_stride() } -> std::same_as<Index>;
};

/// A Lattice whose strides and ways back are the same for every cell.
template <class T>
concept UniformLattice = Lattice<T> && requires { requires T::is_uniform; };

/// A topology whose exits are the four Directions.
template <class T>
concept HasDirections = Topology<T> && std::same_as<typename T::Doors, DoorMask>;

/// Square cells at the points of a rectangle, with or without holes.
template <class T>
concept SquareTopology = HasDirections<T> && std::same_as<typename T::Place, Point>;

/// A rectangle cut from a pattern that goes on without end and repeats every `period()` cells. `beyond` is the place
/// that a side leads to, inside the rectangle or not, and `way_back` answers for every side.
template <class T>
concept Tiling =
    Topology<T> && std::same_as<typename T::Place, Point> && requires(const T& cells, Point at, Exit side) {
        { cells.size() } -> std::same_as<Size>;
        { cells.period() } -> std::same_as<Size>;
        { cells.beyond(at, side) } -> std::same_as<Point>;
    };

[[nodiscard]] constexpr ExitMask exit_bit(Exit side) { return 1U << side; }

/// The exits that are walls of a cell, whether or not another cell lies beyond them.
template <Topology Cells>
[[nodiscard]] constexpr ExitMask sides_of(const Cells& topology, Index cell) {
    if constexpr (requires { topology.sides(cell); }) {
        return topology.sides(cell);
    } else {
        return exit_bit(Cells::max_exits) - 1;
    }
}

/// The sides with no cell beyond, which is where an entrance can be cut.
template <Topology Cells>
[[nodiscard]] constexpr ExitMask outer_sides(const Cells& topology, Index cell) {
    return sides_of(topology, cell) & ~topology.exits(cell);
}

/// Calls `visit(begin, end, exits)` for runs of cells that have the same exits and together cover `first` up to but
/// not including `last`, in order. A topology can provide the runs itself, to save working out each cell's exits.
template <Topology Cells, CallableWith<Index, Index, ExitMask> Visit>
WARREN_INLINE constexpr void for_each_run(const Cells& topology, Index first, Index last, Visit&& visit) {
    if constexpr (requires { topology.for_each_run(first, last, visit); }) {
        topology.for_each_run(first, last, visit);
    } else {
        for (Index cell = first; cell < last; ++cell) visit(cell, cell + 1, topology.exits(cell));
    }
}

namespace detail {

template <Topology Cells>
constexpr Passage default_ends_of(const Cells& topology) {
    if constexpr (requires { topology.default_ends(); }) {
        return topology.default_ends();
    } else {
        return {0, topology.count() - 1};
    }
}

/// The runs of a rectangle in which only the cells on the rim lack an exit.
template <class Cells, class Visit>
WARREN_INLINE constexpr void for_each_run_inside_rim(const Cells& topology, Index first, Index last, Visit& visit) {
    const Size size = topology.size();
    while (first < last) {
        const Point at = topology.place_of(first);
        const bool is_inside = at.x > 0 && at.y > 0 && at.y + 1 < size.height;
        const Index end = smaller(first + static_cast<Index>(is_inside ? larger(size.width - 1 - at.x, 1) : 1), last);
        visit(first, end, topology.exits(first));
        first = end;
    }
}

/// A small topology is copied, so that the compiler knows that writing a cell's byte does not change it.
template <Topology Cells>
using HeldTopology = std::conditional_t<std::is_trivially_copyable_v<Cells>, const Cells, const Cells&>;

/// How far past each end an array of cells must reach for a Lattice's strides to stay inside it.
template <Topology Cells>
constexpr std::size_t margin_of(const Cells& topology) {
    if constexpr (Lattice<Cells>) {
        return topology.longest_stride();
    } else {
        return 0;
    }
}

}  // namespace detail
}  // namespace warren
