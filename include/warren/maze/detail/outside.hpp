// Which sides of a maze face the open air, and not a hole inside its mask.
#pragma once

#include <warren/core/memory.hpp>
#include <warren/search/bfs.hpp>
#include <warren/topology/topology.hpp>

namespace warren::detail {

/// By the base's numbers: the cells that a mask leaves out, and that can be reached from the edge through others.
template <Topology Cells>
Vector<bool> open_air_around(const Cells& masked) {
    const auto& base = masked.base();
    Vector<bool> is_air(base.count(), false);
    const auto is_new_air = [&](Index cell) {
        if (is_air[cell] || masked.index_of(base.place_of(cell)) != no_index) return false;
        is_air[cell] = true;
        return true;
    };
    Vector<Index> edge;
    for (Index cell = 0; cell < base.count(); ++cell) {
        if (outer_sides(base, cell) != 0 && is_new_air(cell)) edge.push_back(cell);
    }
    spread_from(edge, [&](Index cell, auto reach) {
        for_each_bit(base.exits(cell), [&](Exit side) {
            if (is_new_air(base.neighbour(cell, side))) reach(base.neighbour(cell, side));
        });
        return true;
    });
    return is_air;
}

/// A function from a cell to those of its `outer_sides` that face the open air. It refers to `cells`.
template <Topology Cells>
auto outside_of(const Cells& cells) {
    if constexpr (requires { cells.base().count() * cells.layers(); }) {
        return [on_floor = outside_of(cells.base()), floor = cells.base().count()](Index cell) {
            return on_floor(cell % floor);
        };
    } else if constexpr (requires { cells.has_mask(); }) {
        return [&cells, is_air = open_air_around(cells)](Index cell) {
            ExitMask sides = outer_sides(cells, cell);
            const auto& base = cells.base();
            const Index old = base.index_of(cells.place_of(cell));
            for_each_bit(sides & base.exits(old), [&](Exit side) {
                if (!is_air[base.neighbour(old, side)]) sides &= ~exit_bit(side);
            });
            return sides;
        };
    } else {
        return [&cells](Index cell) { return outer_sides(cells, cell); };
    }
}

}  // namespace warren::detail
