// Testing each promise that a topology makes.
#pragma once

#include <warren/topology/shapes.hpp>

#include <cstdint>

namespace warren::detail {

template <Describable... Parts>
Error broken_topology(Index cell, const Parts&... parts) {
    return make_error(ErrorCode::invalid_map, "topology: cell ", cell, parts...);
}

template <Topology Cells>
Result<void> require_sound_cell(const Cells& cells, Index cell) {
    const Index again = cells.index_of(cells.place_of(cell));
    if (again != cell) return broken_topology(cell, " has a place for which index_of gives ", again);
    if ((cells.exits(cell) | sides_of(cells, cell)) >= exit_bit(Cells::max_exits)) {
        return broken_topology(cell, " has an exit or side that is not below max_exits");
    }
    return {};
}

template <Topology Cells>
Result<void> require_sound_exit(const Cells& cells, Index cell, Exit side) {
    const Index next = cells.neighbour(cell, side);
    if (next >= cells.count()) return broken_topology(cell, ", exit ", side, " leads to ", next, ", which is no cell");
    if (next == cell) return broken_topology(cell, ", exit ", side, " leads to its own cell");
    const Exit back = cells.way_back(cell, side);
    if (back >= Cells::max_exits || (cells.exits(next) & exit_bit(back)) == 0) {
        return broken_topology(cell, ", exit ", side, " has the way back ", back, ", which cell ", next, " lacks");
    }
    if (cells.neighbour(next, back) != cell || cells.way_back(next, back) != side) {
        return broken_topology(cell, ", exit ", side, " is not where exit ", back, " of cell ", next, " leads back to");
    }
    for (Exit other = 0; other < side; ++other) {
        if ((cells.exits(cell) & exit_bit(other)) == 0 || cells.neighbour(cell, other) != next) continue;
        return broken_topology(cell, " has two exits, ", other, " and ", side, ", to cell ", next);
    }
    return {};
}

template <Lattice Cells>
Result<void> require_sound_stride(const Cells& cells, Index cell, Exit side) {
    const std::int64_t stride = cells.stride(cell, side);
    const std::int64_t next = cell + stride;
    const Exit back = cells.way_back(cell, side);
    if (magnitude(stride) > cells.longest_stride()) {
        return broken_topology(cell, ", exit ", side, " has a stride beyond longest_stride");
    }
    if (UniformLattice<Cells> && (stride != cells.stride(0, side) || back != cells.way_back(0, side))) {
        return broken_topology(cell, ", exit ", side, " is unlike that of cell 0, though is_uniform is set");
    }
    const bool has_exit = (cells.exits(cell) & exit_bit(side)) != 0;
    if (has_exit && next != cells.neighbour(cell, side)) {
        return broken_topology(cell, ", exit ", side, " has a stride that misses its neighbour");
    }
    const bool lands = next >= 0 && next < cells.count();
    if (back >= Cells::max_exits || (!has_exit && lands && (cells.exits(static_cast<Index>(next)) >> back & 1U) != 0)) {
        return broken_topology(cell, " lacks exit ", side, ", but its stride lands on a cell that has the way back");
    }
    return {};
}

/// Each wall ends where another begins, and they run clockwise round the centre.
template <ShapedTopology Cells>
Result<void> require_sound_shape(const Cells& cells, Index cell) {
    const WorldPoint centre = cells.centre(cell);
    double twice_the_area = 0;
    bool is_round = false;
    for (ExitMask left = sides_of(cells, cell); left != 0; left &= left - 1) {
        const WallShape wall = cells.wall(cell, lowest_bit(left));
        bool goes_on = false;
        for_each_bit(sides_of(cells, cell),
                     [&](Exit side) { goes_on |= coincide(wall.to, cells.wall(cell, side).from); });
        if (!goes_on) return broken_topology(cell, ", wall ", lowest_bit(left), " ends where no other begins");
        twice_the_area +=
            (wall.from.x - centre.x) * (wall.to.y - centre.y) - (wall.to.x - centre.x) * (wall.from.y - centre.y);
        is_round |= wall.radius > 0;
    }
    if (twice_the_area > 0 || (is_round && twice_the_area > -1e-9)) return {};
    return broken_topology(cell, " has walls that do not run clockwise");
}

template <Topology Cells>
Result<void> require_sound_runs(const Cells& cells) {
    Index reached = 0;
    bool is_sound = true;
    for_each_run(cells, 0, cells.count(), [&](Index begin, Index end, ExitMask exits) {
        is_sound = is_sound && begin == reached && end <= cells.count();
        while (is_sound && reached < end && cells.exits(reached) == exits) ++reached;
    });
    if (is_sound && reached == cells.count()) return {};
    return broken_topology(reached, " is not in a run with its own exits");
}

}  // namespace warren::detail
