// Splitting a grid into its separate areas.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/search/regions.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

struct RegionOptions {
    /// Whether tiles that share only a corner are joined.
    Neighbours neighbours = Neighbours::four;
};

namespace detail {

/// A union-find over runs of tiles, never over single tiles. Its roots are the earliest runs of their regions, so
/// parents come before their children.
class RegionLabeller {
public:
    RegionLabeller(TileRuns&& runs, Neighbours neighbours)
        : runs_(std::move(runs)), parents_(runs_.count()), corner_reach_(neighbours == Neighbours::eight ? 1 : 0) {}

    Regions label() && {
        for (Index run = 0; run < runs_.count(); run += batch) link(run, smaller(run + batch, runs_.count()));
        Vector<Region> regions = number_regions();
        return {std::move(regions), std::move(runs_), std::move(parents_)};
    }

private:
    static constexpr Index batch = 64;

    /// Each run takes the parent of the first that it touches above. The few that touch more are noted with no
    /// branch, and joined afterwards.
    void link(Index first, Index past) {
        std::array<Index, batch> first_above;
        std::uint64_t touching_more = 0;
        Index roots = 0;
        const std::int32_t back = runs_.stride() + corner_reach_ - 1;
        // A run above must begin before this one's end, moved by this much.
        const std::int32_t reach = corner_reach_ - runs_.stride();
        // Two short loops, since the processor overlaps more turns of each than of one long one.
        for (Index run = first; run < past; ++run) {
            first_above[run - first] = runs_.edges_before(larger(runs_.begin(run) - back, 0)) / 2;
            parents_[run] = run;
        }
        for (Index run = first; run < past; ++run) {
            const Index above = first_above[run - first];
            const std::int32_t limit = runs_.end(run) + reach;
            const bool touches = runs_.begin(above) < limit;
            touching_more = touching_more * 2 + (runs_.begin(above + 1) < limit);
            roots += !touches;
            parents_[run] = parents_[blend(touches, above, run)];
        }
        for_each_bit(touching_more, [&](unsigned from_last) WARREN_INLINE_LAMBDA {
            const Index run = past - 1 - from_last;
            Index above = first_above[run - first] + 1;
            do {
                roots -= join(run, above);
            } while (runs_.begin(++above) < runs_.end(run) + reach);
        });
        root_count_ += roots;
    }

    /// Two hops are taken unasked, since they are nearly always enough.
    WARREN_INLINE Index root_of(Index run) {
        const auto skip_parent = [&](Index child) { return parents_[child] = parents_[parents_[child]]; };
        Index root = skip_parent(run);
        while (parents_[root] != root) root = skip_parent(root);
        return root;
    }

    /// False if they were joined already.
    WARREN_INLINE bool join(Index run, Index other) {
        const Index a = root_of(run);
        const Index b = root_of(other);
        parents_[larger(a, b)] = smaller(a, b);
        return a != b;
    }

    /// Replaces each run's parent with its region's number, and sums the runs of each region.
    Vector<Region> number_regions() {
        // Until the end, `first.x` holds an offset, and the width and height of the bounds their right and bottom.
        Vector<Region> regions(std::size_t{root_count_} + 1, {.bounds = {INT32_MAX, 0, 0, 0}});
        const Index count = runs_.count();
        Index* const numbers = parents_.data();
        Region* const all = regions.data();
        // Each run is written as if it began the next region, and only a root's stays: no branch to mispredict.
        for (Index run = 0, next = 0; run < count; ++run) {
            const Index parent = std::exchange(numbers[run], next);
            numbers[run] = numbers[parent];
            all[next].first.x = runs_.begin(run);
            next += parent == run;
        }
        regions.pop_back();
        for (Index run = 0; run < count; ++run) {
            const Rect tiles = runs_.tiles(run);
            Region& region = all[numbers[run]];
            region.count += tiles.width;
            region.bounds.x = smaller(region.bounds.x, tiles.x);
            region.bounds.width = larger(region.bounds.width, tiles.right());
            region.bounds.height = tiles.bottom();
        }
        for (Region& region : regions) {
            region.first = runs_.tile_at(region.first.x);
            region.bounds.y = region.first.y;
            region.bounds.width -= region.bounds.x;
            region.bounds.height -= region.bounds.y;
        }
        return regions;
    }

    TileRuns runs_;
    Buffer<Index> parents_;
    Index root_count_ = 0;
    std::int32_t corner_reach_;
};

}  // namespace detail

/// The separate areas of the tiles for which `belongs(value)` holds, each with its size and bounds. O(n) time.
template <GridLike Cells, TileTest<Cells> Test>
[[nodiscard]] Result<Regions> label_regions(const Cells& grid, const Test& belongs, RegionOptions options = {}) {
    WARREN_TRY(detail::require_grid_size(grid.size()));
    return detail::RegionLabeller{detail::TileRuns{grid, belongs}, options.neighbours}.label();
}

/// The areas of the tiles that are true or not zero.
template <GridLike Cells>
    requires TileTest<detail::IsSet, Cells>
[[nodiscard]] Result<Regions> label_regions(const Cells& grid, RegionOptions options = {}) {
    return label_regions(grid, detail::IsSet{}, options);
}

}  // namespace warren
