// Numbers that describe a maze.
#pragma once

#include <warren/graph/disjoint_sets.hpp>
#include <warren/maze/maze.hpp>
#include <warren/search/path.hpp>

#include <cstdint>
#include <optional>

namespace warren {

/// Of the route that `shortest_path` gives from the start to the goal.
struct SolutionMeasures {
    std::int32_t length = 0;  ///< In steps.
    std::int32_t turns = 0;   ///< Steps that leave by another exit than the step before.
    std::int32_t forks = 0;   ///< Cells before the goal where another passage leads on.

    [[nodiscard]] constexpr std::int32_t difficulty() const { return length + turns + forks; }

    friend constexpr bool operator==(SolutionMeasures, SolutionMeasures) = default;
};

/// An opening in the outer wall counts as a door, but not as a passage.
struct MazeMeasures {
    std::int32_t cells = 0;      ///< Cells with a door.
    std::int32_t dead_ends = 0;  ///< Cells with one door.
    std::int32_t junctions = 0;  ///< Cells with three or more.
    std::int64_t passages = 0;
    std::int64_t loops = 0;  ///< How many passages could be shut with no cell cut off.
    /// A corridor runs, around any bends, between cells that do not have exactly two passages; or it is a ring.
    std::int64_t corridors = 0;
    std::int32_t longest_corridor = 0;  ///< In steps. The mean is `passages / corridors`.
    /// Element n is the number of corridors of n steps.
    Vector<std::int64_t> corridor_lengths = {};
    /// Empty where no route leads from the start to the goal.
    std::optional<SolutionMeasures> solution = {};

    friend bool operator==(const MazeMeasures&, const MazeMeasures&) = default;
};

/// The `solution` of `measure`, alone.
template <Topology Cells>
[[nodiscard]] std::optional<SolutionMeasures> measure_solution(const Maze<Cells>& maze) {
    const Cells& cells = maze.topology();
    const auto path = shortest_path(maze, maze.start(), maze.goal());
    if (!path) return std::nullopt;
    SolutionMeasures found;
    Index cell = cells.index_of(maze.start());
    Exit heading = 0;
    for (auto place = path->begin() + 1; place != path->end(); ++place, ++found.length) {
        const Index next = cells.index_of(*place);
        ExitMask sides = maze.passages(cell);
        found.forks += detail::bit_count(sides) > (found.length == 0 ? 1U : 2U);
        while (cells.neighbour(cell, detail::lowest_bit(sides)) != next) sides &= sides - 1;
        found.turns +=
            std::exchange(heading, detail::lowest_bit(sides)) != detail::lowest_bit(sides) && found.length > 0;
        cell = next;
    }
    return found;
}

namespace detail {

/// Walks each corridor once, rubbing its passages out of a copy of the masks.
template <Topology Cells>
void measure_corridors(const Maze<Cells>& maze, MazeMeasures& found) {
    using Mask = typename Maze<Cells>::Mask;
    const Cells& cells = maze.topology();
    Vector<Mask> unwalked(maze.masks().begin(), maze.masks().end());
    DisjointSets joined{maze.cell_count()};
    const auto walk_from = [&](Index first) {
        Index cell = first;
        Index length = 0;
        do {
            const Exit side = lowest_bit(unwalked[cell]);
            const Index next = cells.neighbour(cell, side);
            unwalked[cell] &= static_cast<Mask>(~exit_bit(side));
            unwalked[next] &= static_cast<Mask>(~exit_bit(cells.way_back(cell, side)));
            cell = next;
            ++length;
        } while (unwalked[cell] != 0 && bit_count(maze.passages(cell)) == 2);
        if (length >= found.corridor_lengths.size()) found.corridor_lengths.resize(length + 1);
        ++found.corridor_lengths[length];
        ++found.corridors;
        found.passages += length;
        found.loops += !joined.join(first, cell);
    };
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        while (unwalked[cell] != 0 && bit_count(maze.passages(cell)) != 2) walk_from(cell);
    }
    // Only rings are left.
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        if (unwalked[cell] != 0) walk_from(cell);
    }
    found.longest_corridor = larger(static_cast<std::int32_t>(found.corridor_lengths.size()) - 1, 0);
}

}  // namespace detail

/// O(n) time, about 5 bytes a cell.
template <Topology Cells>
[[nodiscard]] MazeMeasures measure(const Maze<Cells>& maze) {
    MazeMeasures found;
    auto opening = maze.openings().begin();
    for (Index cell = 0; cell < maze.cell_count(); ++cell) {
        unsigned doors = detail::bit_count(maze.passages(cell));
        for (; opening != maze.openings().end() && opening->cell == cell; ++opening) ++doors;
        found.cells += doors > 0;
        found.dead_ends += doors == 1;
        found.junctions += doors > 2;
    }
    detail::measure_corridors(maze, found);
    found.solution = measure_solution(maze);
    return found;
}

}  // namespace warren
