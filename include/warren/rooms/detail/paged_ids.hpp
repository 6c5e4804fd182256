// Ids by position, for a floor of any size and shape.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/core/direction.hpp>
#include <warren/grid/sparse_grid.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// The endless lattice as linked square pages of ids, made as they are walked onto. A step within a page is an
/// addition. A SparseGrid would cost a look-up for each, and makes a walk four times as slow, and Growth twice.
///
/// A slot stands for a place: a page's number times its area, plus a place in it. Page 0 stays blank, and stands for
/// all that are not made.
class PagedIds {
    static constexpr unsigned width_bits = 4;
    static constexpr Index width = 1U << width_bits;
    static constexpr Index area = width * width;

public:
    using Slot = Index;

    /// The slot of 0,0: the middle of page 1.
    static constexpr Slot origin = area + area / 2 + width / 2;

    /// Sets aside pages for that many rooms, which fill about a quarter of those that they touch.
    explicit PagedIds(Index rooms) : pages_(4 * std::size_t{rooms} / area), ids_(pages_.size() * area) {
        add_page({});
        add_page({0, 0});
        for (const Direction toward : directions) link(origin / area, toward, blank);
    }

    /// `no_index` where none was stored.
    [[nodiscard]] WARREN_INLINE Index& id(Slot slot) { return ids_[slot]; }

    [[nodiscard]] WARREN_INLINE Point position(Slot slot) const {
        const Page& page = pages_[slot / area];
        const auto along = [](std::int32_t pages, Index within) {
            return pages * std::int32_t{width} + static_cast<std::int32_t>(within % width - width / 2);
        };
        return {along(page.x, slot), along(page.y, slot / width)};
    }

    /// For a place that no step leads to, at the cost of a look-up.
    [[nodiscard]] Index id_at(Point place) const { return ids_[found_slot(place)]; }
    [[nodiscard]] Slot slot_at(Point place) {
        if (found_slot(place) < area) add_linked(page_of(place));
        return found_slot(place);
    }

    /// Makes the page that the step leads onto, if need be.
    [[nodiscard]] WARREN_INLINE Slot step(Slot slot, unsigned side) {
        if (stays_on_page(slot, side)) [[likely]] {
            return slot + strides[side];
        }
        if (slot + pages_[slot / area].leaps[side] < area) add_beside(slot / area, static_cast<Direction>(side));
        return slot + pages_[slot / area].leaps[side];
    }

    [[nodiscard]] WARREN_INLINE Index id_beside(Slot slot, unsigned side) const {
        const Slot leap = pages_[slot / area].leaps[side];
        return ids_[slot + (stays_on_page(slot, side) ? strides[side] : leap)];
    }

private:
    static constexpr Index blank = 0;
    static constexpr Index few_pages = 8;  // These need no allocation.
    // For each direction: the step, the bits of a slot that it changes, and their value at the page's edge.
    static constexpr std::array<Slot, 4> strides{0U - width, 1, width, 0U - 1};
    static constexpr std::array<Slot, 4> axes{area - width, width - 1, area - width, width - 1};
    static constexpr std::array<Slot, 4> edges{0, width - 1, area - width, 0};

    struct Page {
        std::int32_t x;
        std::int32_t y;
        std::array<Slot, 4> leaps;  // What a step off each edge adds to a slot.
    };

    [[nodiscard]] static bool stays_on_page(Slot slot, unsigned side) { return (slot & axes[side]) != edges[side]; }

    [[nodiscard]] static Point page_of(Point place) {
        return {(place.x + std::int32_t{width / 2}) >> width_bits, (place.y + std::int32_t{width / 2}) >> width_bits};
    }
    [[nodiscard]] Slot found_slot(Point place) const {
        const auto within = [](std::int32_t at) { return (static_cast<Index>(at) + width / 2) % width; };
        return page_at(page_of(place)) * area + within(place.y) * width + within(place.x);
    }

    void link(Index from, Direction toward, Index to) {
        const auto side = static_cast<std::size_t>(toward);
        pages_[from].leaps[side] = (to - from) * area - (width - 1) * strides[side];
    }

    void add_page(Point at) {
        const std::size_t used = page_count_++;
        if (used == pages_.size()) {
            pages_.grow(used * 2, used);
            ids_.grow(used * 2 * area, used * area);
        }
        pages_[used] = {at.x, at.y, {}};
        fill_blocks<16>(ids_.data() + used * area, area, no_index);
    }

    [[nodiscard]] Index page_at(Point at) const {
        for (Index page = 1; page < smaller(page_count_, few_pages); ++page) {
            if (Point{pages_[page].x, pages_[page].y} == at) return page;
        }
        return later_pages_.value_or(at, blank);
    }

    WARREN_NOINLINE void add_beside(Index page, Direction side) {
        add_linked(Point{pages_[page].x, pages_[page].y} + side);
    }

    void add_linked(Point at) {
        const Index added = page_count_;
        add_page(at);
        if (added >= few_pages) later_pages_.insert(at, added);
        for (const Direction toward : directions) {
            const Index other = page_at(at + toward);
            link(added, toward, other);
            link(other, opposite(toward), added);
        }
    }

    Scratch<Page, few_pages> pages_;
    Scratch<Index, std::size_t{few_pages} * area> ids_;
    SparseGrid<Index> later_pages_;
    Index page_count_ = 0;
};

}  // namespace warren::detail
