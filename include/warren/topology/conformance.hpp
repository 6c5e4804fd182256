// Testing a topology of your own.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/topology/detail/promises.hpp>

namespace warren {

/// The conformance test: whether a topology keeps every promise of the concepts that it models, and if not, which cell
/// breaks which. Run it in your tests, on small and odd sizes. O(n) time.
template <Topology Cells>
Result<void> validate(const Cells& topology) {
    WARREN_TRY(detail::require_valid_size(topology));
    WARREN_TRY(detail::require_count("topology: the cell count", topology.count(), 1, max_cells));
    DisjointSets pieces{topology.count()};
    for (Index cell = 0; cell < topology.count(); ++cell) {
        WARREN_TRY(detail::require_sound_cell(topology, cell));
        for (Exit side = 0; side < Cells::max_exits; ++side) {
            if ((topology.exits(cell) & exit_bit(side)) != 0) {
                WARREN_TRY(detail::require_sound_exit(topology, cell, side));
                pieces.join(cell, topology.neighbour(cell, side));
            }
            if constexpr (Lattice<Cells>) WARREN_TRY(detail::require_sound_stride(topology, cell, side));
        }
        if constexpr (ShapedTopology<Cells>) WARREN_TRY(detail::require_sound_shape(topology, cell));
    }
    WARREN_TRY(detail::require_sound_runs(topology));
    Index declared = 1;
    if constexpr (requires { topology.piece_count(); }) declared = topology.piece_count();
    if (pieces.set_count() != declared) {
        return make_error(ErrorCode::invalid_map, "topology: the number of separate pieces is ", pieces.set_count(),
                          ", not ", declared);
    }
    const Passage ends = detail::default_ends_of(topology);
    if (ends.from >= topology.count() || ends.to >= topology.count()) {
        return make_error(ErrorCode::invalid_map, "topology: default_ends are not both cells");
    }
    return {};
}

}  // namespace warren
