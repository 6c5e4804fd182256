// Placing things so that they never overlap.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/grid/sparse_grid.hpp>
#include <warren/place/detail/spots.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren {

struct OccupancyOptions {
    /// In cells, at least 1x1. With `spacing` added on every side it has at most `max_cells`.
    Size size = {16, 16};
    /// The top left cell, at most `max_cells` from 0,0 along each axis.
    Point origin = {};
    /// Whether the space extends in all four directions when nothing fits, and shrinks again as it empties.
    bool grow = false;
    /// The fewest empty cells, 0 to 1000, between a placed thing and anything else, across corners too.
    std::int32_t spacing = 0;
};

/// A space for rectangles that never overlap and never move. The same calls with the same Rng give the same spots on
/// every platform. Options that are out of range make each call that adds a thing fail, with their error.
class Occupancy {
public:
    Occupancy() : Occupancy(OccupancyOptions{}) {}
    explicit Occupancy(OccupancyOptions options) : options_(options), validity_(validate(options)) {
        if (validity_) set_bounds(Rect::at(options.origin, options.size));
        space_.spacing = options.spacing;
    }

    /// Things are placed only on cells for which `allowed(cell)` holds. The predicate is kept, and must
    /// give the same answer each time. A fixed space asks it only about its own cells.
    template <TestOf<Point> Allowed>
    Occupancy(OccupancyOptions options, Allowed allowed) : Occupancy(options) {
        space_.rule = detail::CellRule{std::move(allowed)};
    }

    /// At a random spot, each that fits being equally likely. For a given size it takes constant expected time,
    /// amortised over the things placed, however full the space is.
    Result<Rect> place(Size thing, Rng& rng) {
        return place(thing, rng, [](Rect /*spot*/) { return true; });
    }

    /// Like `place`, among the spots for which `accept(spot)` holds, which may change from call to call. Finding that
    /// it accepts none takes time in proportion to the spots that fit.
    template <TestOf<Rect> Accept>
    Result<Rect> place(Size thing, Rng& rng, Accept&& accept) {
        return place_by(thing, [&] { return random_spot(thing, rng, accept); });
    }

    /// `count` things at random spots, or an error that says how many fitted, and none placed.
    Result<Vector<Rect>> place_many(std::int32_t count, Size thing, Rng& rng) {
        WARREN_TRY(detail::require_count("occupancy: the count", count, 0, max_cells));
        Vector<Rect> spots;
        while (spots.size() < static_cast<Index>(count)) {
            const Result<Rect> spot = place(thing, rng);
            if (spot) {
                spots.push_back(*spot);
                continue;
            }
            for (const Rect placed : spots) release(placed);
            if (spot.error().code() != ErrorCode::impossible) return spot.error();
            return make_error(ErrorCode::impossible, "occupancy: ", count, " things of ", thing, " do not fit in ",
                              bounds().size(), " (only ", spots.size(), " fit)");
        }
        return spots;
    }

    /// At the spot whose `centre()` is nearest to `target` in a straight line; of several, the first in reading order.
    /// The time follows the area searched, which calls for the same size and target share until a release.
    Result<Rect> place_nearest(Size thing, Point target) {
        return place_by(thing, [&] {
            std::optional<detail::NearestSpots>& nearest = lists_[key_of(thing)].nearest;
            if (!nearest || nearest->target() != target) nearest.emplace(space_, thing, target);
            return nearest->next(space_);
        });
    }

    /// Exactly there, if the spacing and the predicate allow it. A growing space extends to hold it.
    Result<void> place_at(Rect thing) { return add_at(thing, false); }

    /// Keeps things out of an area, which has only to be free: the spacing and the predicate are not asked. Things
    /// placed later keep their spacing from it. A growing space extends to hold it.
    Result<void> reserve(Rect area) { return add_at(area, true); }

    /// Frees exactly what one call placed or reserved. False, with nothing changed, for any other rectangle.
    bool release(Rect thing) {
        if (thing_at(thing.origin()) != thing) return false;
        tally(thing, space_.things.remove(thing), -1);
        if (options_.grow && taken_cells_ * 2 < most_taken_cells_) shrink();
        for (const auto& entry : lists_) {
            Lists& lists = lists_[entry.position];
            lists.nearest.reset();
            if (lists.random) lists.random->reopen(space_, thing);
        }
        return true;
    }

    /// The thing or reserved area that covers a cell.
    [[nodiscard]] std::optional<Rect> thing_at(Point cell) const { return space_.things.thing_at(cell); }

    /// Whether nothing covers any cell of the area.
    [[nodiscard]] bool is_free(Rect area) const {
        const Rect inside = area.clipped(bounds());
        return inside.empty() || space_.things.is_free(inside);
    }

    /// Whether `place` could choose this spot without growing.
    [[nodiscard]] bool fits(Rect thing) const {
        return !thing.empty() && bounds().contains(thing) && space_.fits(thing);
    }

    /// How many things are placed. Reserved areas do not count.
    [[nodiscard]] std::int32_t count() const { return count_; }
    [[nodiscard]] Rect bounds() const { return space_.things.bounds(); }

private:
    /// What is known of the spots for one size of thing.
    struct Lists {
        std::optional<detail::RandomSpots> random;
        std::optional<detail::NearestSpots> nearest;
    };

    static Point key_of(Size thing) { return {thing.width, thing.height}; }

    static Result<void> validate(const OccupancyOptions& options) {
        WARREN_TRY(detail::require_range("occupancy: spacing", options.spacing, 0, 1000));
        WARREN_TRY(require_area("occupancy: the size", Rect::at(options.origin, options.size)));
        return require_room(Rect::at(options.origin, options.size), options.spacing);
    }

    /// Keeps all later sums inside 32 bits.
    static Result<void> require_area(std::string_view subject, Rect area) {
        WARREN_TRY(detail::require_size(subject, area.size()));
        WARREN_TRY(detail::require_range("occupancy: x", area.x, -max_cells, max_cells));
        return detail::require_range("occupancy: y", area.y, -max_cells, max_cells);
    }

    static Result<void> require_room(Rect wanted, std::int32_t spacing) {
        return detail::require_size("occupancy: with its spacing, a space of", wanted.grown(spacing).size());
    }

    template <class Find>
    Result<Rect> place_by(Size thing, Find find) {
        // Without a predicate the first growth makes room. With one that allows nothing, no growth ever would.
        constexpr std::int32_t most_growths = 8;
        WARREN_TRY(validity_);
        WARREN_TRY(detail::require_size("occupancy: a thing's size", thing));
        const Rect before = bounds();
        for (std::int32_t growths = 0;; ++growths) {
            if (const std::optional<Rect> spot = space_.spots(thing).empty() ? std::nullopt : find()) {
                add(*spot, false);
                return *spot;
            }
            if (!options_.grow || growths == most_growths) break;
            if (const Result<void> grown = extend(widened(thing)); !grown) {
                set_bounds(before);
                return grown.error();
            }
        }
        const Size searched = bounds().size();
        set_bounds(before);
        return make_error(ErrorCode::impossible, "occupancy: no room for a ", thing, " thing in ", searched, ": ",
                          count_, " fit (", taken_cells_, " cells are taken, ", reserved_cells_, " of them reserved)");
    }

    template <class Accept>
    std::optional<Rect> random_spot(Size thing, Rng& rng, Accept& accept) {
        if (Lists* lists = lists_.find(key_of(thing)); lists != nullptr && lists->random) {
            return lists->random->draw(space_, rng, accept);
        }
        if (const std::optional<Rect> spot = detail::draw_blindly(space_, thing, rng, accept)) return spot;
        return lists_[key_of(thing)].random.emplace(space_, thing).draw(space_, rng, accept);
    }

    Result<void> add_at(Rect area, bool is_reserved) {
        WARREN_TRY(validity_);
        WARREN_TRY(require_area("occupancy: a thing's size", area));
        const auto refusal = [&](std::string_view cause) {
            return make_error(ErrorCode::impossible, "occupancy: ", area, cause);
        };
        if (!options_.grow && !bounds().contains(area)) {
            return make_error(ErrorCode::invalid_argument, "occupancy: ", area, " is outside the space of ", bounds());
        }
        WARREN_TRY(require_room(bounds().united(area), options_.spacing));
        if (!is_free(area)) return refusal(" overlaps something");
        if (!is_reserved && !is_free(area.grown(options_.spacing)))
            return refusal(" is within the spacing of something");
        if (!is_reserved && !space_.rule.allows(area)) return refusal(" covers a cell that is not allowed");
        set_bounds(bounds().united(area));
        add(area, is_reserved);
        return {};
    }

    void add(Rect thing, bool is_reserved) {
        space_.things.add(thing, is_reserved);
        tally(thing, is_reserved, 1);
    }

    void tally(Rect thing, bool is_reserved, std::int32_t change) {
        const std::int32_t cells = change * thing.width * thing.height;
        taken_cells_ += cells;
        most_taken_cells_ = detail::larger(most_taken_cells_, taken_cells_);
        reserved_cells_ += is_reserved ? cells : 0;
        count_ += is_reserved ? 0 : change;
    }

    /// An eighth more on each side keeps the cost of growing constant for each thing.
    [[nodiscard]] Rect widened(Size thing) const {
        const Rect old = bounds();
        const Point margin{detail::larger(old.width / 8, thing.width + options_.spacing),
                           detail::larger(old.height / 8, thing.height + options_.spacing)};
        return Rect::at(old.origin() - margin, {old.width + 2 * margin.x, old.height + 2 * margin.y});
    }

    Result<void> extend(Rect wider) {
        WARREN_TRY(require_room(wider, options_.spacing));
        set_bounds(wider);
        return {};
    }

    void shrink() {
        set_bounds(Rect::at(options_.origin, options_.size).united(space_.things.extent()));
        lists_ = {};
        most_taken_cells_ = taken_cells_;
    }

    void set_bounds(Rect changed) {
        if (changed == bounds()) return;
        lists_ = {};
        space_.things.set_bounds(changed);
    }

    OccupancyOptions options_;
    Result<void> validity_;
    detail::Space space_;
    SparseGrid<Lists> lists_;  // By width and height, for the present bounds.
    std::int32_t count_ = 0;
    std::int32_t taken_cells_ = 0;
    std::int32_t reserved_cells_ = 0;
    std::int32_t most_taken_cells_ = 0;  // Since the space last shrank.
};

}  // namespace warren
