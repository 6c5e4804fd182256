// Wave function collapse on a grid of your own tile numbers.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/tiles/detail/wfc/solver.hpp>
#include <warren/tiles/patterns.hpp>

#include <algorithm>
#include <cstdint>

namespace warren {

/// The most working memory for the sets of one map: 16 bytes a tile for each 128 patterns or part of that.
inline constexpr std::int64_t max_collapse_bytes = std::int64_t{1} << 30U;

struct FixedTile {
    Point position = {};
    std::int32_t tile = 0;
};

struct CollapseOptions {
    /// In tiles. At least 1x1.
    Size size = {80, 50};
    /// Tiles that the map must have. The rest is fitted around them.
    Vector<FixedTile> fixed = {};
};

namespace detail::wfc {

/// A cell is a pattern's top left corner. It gives that one tile, and the last of a row or column the rest too.
struct Cells {
    Size tiles;
    Size size;

    Cells(Size map, std::int32_t side)
        : tiles(map), size{larger(map.width - side + 1, 1), larger(map.height - side + 1, 1)} {}

    [[nodiscard]] Point cell_of(Point tile) const {
        return {smaller(tile.x, size.width - 1), smaller(tile.y, size.height - 1)};
    }
    [[nodiscard]] Rect tiles_of(Point cell) const {
        return Rect::at(cell, {cell.x + 1 == size.width ? tiles.width - cell.x : 1,
                               cell.y + 1 == size.height ? tiles.height - cell.y : 1});
    }
};

inline Result<void> require_collapsible(const Model& model, const CollapseOptions& options) {
    if (model.count() == 0) return make_error(ErrorCode::invalid_argument, "wfc: no patterns have been learnt");
    WARREN_TRY(require_size("wfc: the size", options.size));
    const std::int64_t most_tiles = max_collapse_bytes / std::int64_t{sizeof(Block)} / model.supports.blocks();
    if (options.size.area() > most_tiles) {
        return make_error(ErrorCode::too_large, "wfc: the size ", options.size, " has ", options.size.area(),
                          " tiles; the limit with ", model.count(), " patterns is ", most_tiles);
    }
    for (const FixedTile& fixed : options.fixed) {
        if (options.size.contains(fixed.position)) continue;
        return make_error(ErrorCode::invalid_argument, "wfc: the fixed tile at ", fixed.position,
                          " is outside the map of ", options.size);
    }
    return {};
}

/// `origin` is added to each place that an error or the observer is given.
template <Observer Watcher>
Result<Grid<std::int32_t>> collapse_at(Point origin, const Model& model, const CollapseOptions& options, Seed seed,
                                       Watcher& observer) {
    WARREN_TRY(require_collapsible(model, options));
    const Cells cells{options.size, model.side};
    Grid<std::int32_t> tiles{options.size};
    bool going = true;
    const auto paint = [&](Point cell, Index pattern) {
        for_each_point(cells.tiles_of(cell), [&](Point at) {
            tiles[at] = model.windows[pattern][slot_of(at - cell)];
            going = going && notify(observer, {.kind = StepKind::tile,
                                               .position = origin + at,
                                               .value = static_cast<std::uint32_t>(tiles[at])});
        });
        return going;
    };
    Point trouble;
    const auto plans = plans_for(model.count());
    for (Index attempt = 0; attempt < plans.size(); ++attempt) {
        const Plan plan = plans[attempt];
        if (!plan.is_thorough && size_of(model.endless) == 0) continue;
        Solver solver{model, cells.size, plan, seed.child("wfc").child(attempt)};
        for (const FixedTile& fixed : options.fixed) {
            const Point cell = cells.cell_of(fixed.position);
            if (solver.fix(cell, fixed.position - cell, fixed.tile)) continue;
            return make_error(ErrorCode::impossible, "wfc: no pattern can put the fixed tile ", fixed.tile, " at ",
                              origin + fixed.position);
        }
        const bool is_possible = solver.prepare();
        if (is_possible && solver.run(paint)) return tiles;
        if (!going) return cancelled();
        trouble = origin + solver.trouble();
        if (is_possible || !plan.is_thorough) continue;
        return make_error(ErrorCode::impossible, "wfc: the patterns", options.fixed.empty() ? "" : " and fixed tiles",
                          " allow no map of this size: nothing fits at ", trouble);
    }
    return make_error(ErrorCode::impossible, "wfc: no map was found: every try left a gap near ", trouble,
                      " that no pattern fits");
}

}  // namespace detail::wfc

/// A grid in which every square of a pattern's size occurs in the sample, or every two neighbours are a pair of the
/// rules. Patterns are about as common as they were there, unless they are very hard to fit together. A contradiction
/// is repaired where it arose, so time and memory are proportional to the area. The observer sees each tile as it is
/// chosen, and again if it is chosen anew.
template <Observer Watcher = NoObserver>
[[nodiscard]] Result<Grid<std::int32_t>> collapse(const Patterns& patterns, const CollapseOptions& options, Seed seed,
                                                  Watcher&& observer = {}) {
    return detail::wfc::collapse_at({}, patterns.model(), options, seed, observer);
}

}  // namespace warren
