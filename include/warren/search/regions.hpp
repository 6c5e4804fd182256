// The separate areas of a grid, as `label_regions` finds them.
#pragma once

#include <warren/search/detail/bit_pen.hpp>
#include <warren/search/detail/tile_runs.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

struct Region {
    /// Its first tile in reading order.
    Point first = {};
    Rect bounds = {};
    /// How many tiles it has.
    std::int32_t count = 0;

    friend constexpr bool operator==(const Region&, const Region&) = default;
};

namespace detail {

/// Writes `value_of(region)` on each region's tiles, moved by `corner`, in a grid of that size
/// which is all `blank`. Any tile that is in no region may have `blank` written again.
template <class T, class ValueOf>
void paint_regions(const auto& regions, T* cells, Size size, Point corner, T blank, ValueOf value_of) {
    regions.for_each_run([&](Rect run, Index region) WARREN_INLINE_LAMBDA {
        // Whole blocks and then one that wipes their surplus cost less than a loop of unforeseen length.
        constexpr std::int32_t block = 16;
        const std::int32_t first = (corner.y + run.y) * size.width + corner.x + run.x;
        if (first + run.width + block > size.area()) {
            std::fill_n(cells + first, run.width, value_of(region));
            return;
        }
        fill_blocks<block>(cells + first, static_cast<std::size_t>(run.width), value_of(region));
        fill_blocks<block>(cells + first + run.width, block, blank);
    });
}

}  // namespace detail

/// Regions are numbered from 0 in the reading order of their first tiles. It stores runs of tiles, 12 bytes each,
/// and 2 bits a tile. It may outlive the grid.
class Regions {
public:
    Regions() = default;
    /// For `label_regions`: `labels` has the region of each run.
    Regions(Vector<Region> regions, detail::TileRuns runs, detail::Buffer<Index> labels)
        : regions_(std::move(regions)), runs_(std::move(runs)), labels_(std::move(labels)) {}

    [[nodiscard]] Index count() const { return detail::count_of(regions_); }
    [[nodiscard]] const Region& operator[](Index number) const WARREN_LIFETIMEBOUND {
        WARREN_ASSERT(number < count(), "no such region");
        return regions_[number];
    }
    [[nodiscard]] auto begin() const { return regions_.begin(); }
    [[nodiscard]] auto end() const { return regions_.end(); }

    /// The number of the region with the most tiles; of several, the lowest. `no_index` if there is none.
    [[nodiscard]] Index largest() const {
        Index best = regions_.empty() ? no_index : 0;
        for (Index number = 1; number < count(); ++number) {
            if (regions_[number].count > regions_[best].count) best = number;
        }
        return best;
    }

    /// The number of the region that has this tile, or `no_index`. Constant time.
    [[nodiscard]] Index label(Point point) const {
        const Index run = runs_.run_at(point);
        return run == no_index ? no_index : labels_[run];
    }

    /// Calls `visit(run, region)` for each run of tiles, a rectangle one row high, in reading order.
    template <CallableWith<Rect, Index> Visit>
    void for_each_run(Visit&& visit) const {
        for (Index run = 0; run < runs_.count(); ++run) visit(runs_.tiles(run), labels_[run]);
    }

    /// Every tile's `label`, at 4 bytes a tile.
    [[nodiscard]] Grid<Index> labels() const {
        Grid<Index> all{runs_.size(), no_index};
        detail::paint_regions(*this, all.cells().data(), all.size(), {}, no_index, [](Index region) { return region; });
        return all;
    }

    /// The tiles of one region, as a grid of the size that was labelled.
    [[nodiscard]] BitGrid bits(Index number) const {
        BitGrid all{runs_.size()};
        for_each_run([&](Rect run, Index region) {
            if (region == number) detail::BitPen{all}.eastward(run.origin(), run.width);
        });
        return all;
    }

private:
    Vector<Region> regions_;
    detail::TileRuns runs_;
    detail::Buffer<Index> labels_;
};

}  // namespace warren
