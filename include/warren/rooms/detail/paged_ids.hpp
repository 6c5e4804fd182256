// Room ids by position, for a walk of any size and shape.
#pragma once

#include <warren/core/detail/scratch.hpp>
#include <warren/core/direction.hpp>
#include <warren/grid/sparse_grid.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace warren::detail {

/// The endless lattice as linked square pages of ids, made as they are walked onto. A step within a page is an
/// addition, where a hash map would cost a look-up; and unlike one dense window, the memory follows the rooms.
///
/// A slot is a page's number times its area, plus a place in it. Page 0 stays blank, and stands for all that are not
/// made.
template <Index Width>
    requires(std::has_single_bit(Width))
class PagedIds {
    static constexpr Index area = Width * Width;

public:
    using Slot = Index;
    using Id = std::int32_t;

    /// The slot of 0,0: the middle of page 1.
    static constexpr Slot origin = area + area / 2 + Width / 2;

    explicit PagedIds(Index /*rooms*/) {
        add_page({});
        add_page({0, 0});
        for (const Direction toward : directions) link(origin / area, toward, blank);
    }

    [[nodiscard]] WARREN_INLINE Id& id(Slot slot) { return ids_[slot]; }

    [[nodiscard]] WARREN_INLINE Point position(Slot slot) const {
        const Page& page = pages_[slot / area];
        const auto along = [](std::int32_t pages, Index within) {
            return pages * std::int32_t{Width} + static_cast<std::int32_t>(within % Width - Width / 2);
        };
        return {along(page.x, slot), along(page.y, slot / Width)};
    }

    /// Makes the page that the step leads onto, if need be.
    [[nodiscard]] WARREN_INLINE Slot step(Slot slot, unsigned side) {
        if (stays_on_page(slot, side)) [[likely]] {
            return slot + strides[side];
        }
        if (slot + pages_[slot / area].leaps[side] < area) add_beside(slot / area, static_cast<Direction>(side));
        return slot + pages_[slot / area].leaps[side];
    }

    [[nodiscard]] WARREN_INLINE Id id_beside(Slot slot, unsigned side) const {
        const Slot leap = pages_[slot / area].leaps[side];
        return ids_[slot + (stays_on_page(slot, side) ? strides[side] : leap)];
    }

    [[nodiscard]] static bool keeps_apart(std::span<const Slot> /*slots*/) { return true; }

private:
    static constexpr Index blank = 0;
    static constexpr Index few_pages = 4;  // These need no allocation.
    // For each direction: the step, the bits of a slot that it changes, and their value at the page's edge.
    static constexpr std::array<Slot, 4> strides{0U - Width, 1, Width, 0U - 1};
    static constexpr std::array<Slot, 4> axes{area - Width, Width - 1, area - Width, Width - 1};
    static constexpr std::array<Slot, 4> edges{0, Width - 1, area - Width, 0};

    struct Page {
        std::int32_t x;
        std::int32_t y;
        std::array<Slot, 4> leaps;  // What a step off each edge adds to a slot.
    };

    [[nodiscard]] static bool stays_on_page(Slot slot, unsigned side) { return (slot & axes[side]) != edges[side]; }

    void link(Index page, Direction toward, Index other) {
        const auto side = static_cast<std::size_t>(toward);
        pages_[page].leaps[side] = (other - page) * area - (Width - 1) * strides[side];
    }

    void add_page(Point at) {
        const std::size_t used = page_count_++;
        if (used == pages_.size()) {
            pages_.grow(used * 4, used);
            ids_.grow(used * 4 * area, used * area);
        }
        pages_[used] = {at.x, at.y, {}};
        fill_blocks<16>(ids_.data() + used * area, area, Id{-1});
    }

    [[nodiscard]] Index page_at(Point at) const {
        for (Index page = 1; page < smaller(page_count_, few_pages); ++page) {
            if (Point{pages_[page].x, pages_[page].y} == at) return page;
        }
        return later_pages_.value_or(at, blank);
    }

    WARREN_NOINLINE void add_beside(Index page, Direction side) {
        const Point at = Point{pages_[page].x, pages_[page].y} + side;
        const Index added = page_count_;
        add_page(at);
        if (added >= few_pages) later_pages_.insert(at, added);
        for (const Direction toward : directions) {
            const Index other = page_at(at + toward);
            link(added, toward, other);
            link(other, opposite(toward), added);
        }
    }

    Scratch<Id, std::size_t{few_pages} * area> ids_;
    Scratch<Page, few_pages> pages_;
    SparseGrid<Index> later_pages_;
    Index page_count_ = 0;
};

}  // namespace warren::detail
