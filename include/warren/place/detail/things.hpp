// Rectangles that do not overlap, as bits.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/grid/detail/bit_words.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// A search for room reads one bit a cell and nothing else, so it stays in the cache. The bits lie in pages of 64x64
/// cells, each stored only while something lies in it, with a list of its parts that tells the things apart.
class Things {
public:
    using Word = BitGrid::Word;

    /// Where things may lie. Every area passed to `is_free`, `add` and `remove` is inside it, and not empty.
    [[nodiscard]] Rect bounds() const { return bounds_; }

    /// The new bounds hold every thing.
    void set_bounds(Rect changed) {
        bounds_ = changed;
        const Rect keys = Rect::at(key_of(changed.origin()), {1, 1})
                              .united(Rect::at(key_of({changed.right() - 1, changed.bottom() - 1}), {1, 1}));
        if (keys == keys_) return;
        Grid<Page> pages{keys.size()};
        for_each_point(keys.clipped(keys_), [&](Point key) { pages[key - keys.origin()] = std::move(page(key)); });
        pages_ = std::move(pages);
        keys_ = keys;
    }

    [[nodiscard]] WARREN_INLINE bool is_free(Rect area) const {
        return all_parts(area, [&](Point key, Part part) WARREN_INLINE_LAMBDA {
            const Word* rows = page(key).rows.data();
            Word hit = 0;
            for (Index row = part.top; rows != nullptr && row < part.bottom(); ++row) hit |= rows[row];
            return (hit & part.columns()) == 0;
        });
    }

    /// `thing` is free.
    void add(Rect thing, bool is_reserved) {
        all_parts(thing, [&](Point key, Part part) {
            Page& held = page(key);
            if (held.part_count++ == 0) held.rows = Buffer<Word>(64, 0);
            held.flip(part);
            if (thing.size() == Size{1, 1} && !is_reserved) return true;
            part.is_reserved = is_reserved;
            for (const Direction side : directions) {
                if (thing.contains(part.cell_beyond(key, side))) part.goes_on = part.goes_on.with(side);
            }
            held.parts.push_back(part);
            return true;
        });
    }

    /// `thing` was added. Says whether it was reserved.
    bool remove(Rect thing) {
        bool was_reserved = false;
        all_parts(thing, [&](Point key, Part part) {
            Page& held = page(key);
            held.flip(part);
            if (const std::size_t listed = held.find(part.left, part.top); listed < held.parts.size()) {
                was_reserved = std::exchange(held.parts[listed], held.parts.back()).is_reserved;
                held.parts.pop_back();
                if (held.parts.size() * 4 < held.parts.capacity()) held.parts.shrink_to_fit();
            }
            if (--held.part_count == 0) held = {};
            return true;
        });
        return was_reserved;
    }

    [[nodiscard]] std::optional<Rect> thing_at(Point cell) const {
        if (!bounds_.contains(cell) || is_free(Rect::at(cell, {1, 1}))) return std::nullopt;
        const Part first = part_at(cell);
        Rect thing = first.area(key_of(cell));
        for (const Direction side : first.goes_on) {
            Point key = key_of(cell);
            for (Part part = first; part.goes_on.has(side); key = key + side) {
                part = part_at(part.cell_beyond(key, side));
                thing = thing.united(part.area(key + side));
            }
        }
        return thing;
    }

    /// The smallest rectangle around everything.
    [[nodiscard]] Rect extent() const {
        Rect around;
        for_each_taken_word(bounds_, [&](Point first, Word word) { around = around.united(span_of(word, first)); });
        return around;
    }

    /// Sets the bit of each taken cell, in a grid whose top left stands for `corner`.
    void mark_taken(BitGrid& window, Point corner) const {
        for_each_taken_word(Rect::at(corner, window.size()).clipped(bounds_), [&](Point first, Word word) {
            const std::int32_t x = larger(first.x - corner.x, 0);
            word >>= x - (first.x - corner.x);
            Word* into = &window.row(first.y - corner.y)[static_cast<std::size_t>(x / 64)];
            into[0] |= word << x % 64;
            if (const Word spilt = word >> 1U >> (63 - x % 64); spilt != 0) into[1] |= spilt;
        });
    }

private:
    /// The part of a rectangle that lies in one page.
    struct Part {
        std::uint8_t left, top, width, height;
        DoorMask goes_on = {};  // The sides on which the next page has more of it.
        bool is_reserved = false;

        /// From `cell` to the end of the page, or as much of that as `most` allows.
        static Part from(Point cell, Size most) {
            const auto byte = [](std::int32_t value) { return static_cast<std::uint8_t>(value); };
            return {byte(cell.x & 63), byte(cell.y & 63), byte(smaller(most.width, 64 - (cell.x & 63))),
                    byte(smaller(most.height, 64 - (cell.y & 63)))};
        }

        [[nodiscard]] Index bottom() const { return Index{top} + height; }
        [[nodiscard]] Word columns() const { return ~Word{0} >> (64 - width) << left; }
        [[nodiscard]] Rect area(Point key) const { return Rect::at(key * 64 + Point{left, top}, {width, height}); }
        [[nodiscard]] Point cell_beyond(Point key, Direction side) const {
            const Point way = offset(side);
            return area(key).origin() + Point{way.x > 0 ? width : way.x, way.y > 0 ? height : way.y};
        }
    };

    struct Page {
        Buffer<Word> rows;
        Buffer<Part> parts;  // A taken cell that none of them covers is a placed thing of its own.
        Index part_count = 0;

        void flip(Part part) {
            for (Index row = part.top; row < part.bottom(); ++row) rows[row] ^= part.columns();
        }

        /// The number of the part that covers a cell of this page, or that of all the parts.
        [[nodiscard]] std::size_t find(unsigned x, unsigned y) const {
            const auto covers = [x, y](Part part) {
                return (x - part.left < part.width) + (y - part.top < part.height) == 2;
            };
            return static_cast<std::size_t>(std::find_if(parts.begin(), parts.end(), covers) - parts.begin());
        }
    };

    static Point key_of(Point cell) { return {cell.x >> 6, cell.y >> 6}; }
    [[nodiscard]] Page& page(Point key) { return pages_[key - keys_.origin()]; }
    [[nodiscard]] const Page& page(Point key) const { return pages_[key - keys_.origin()]; }

    /// `cell` is taken.
    [[nodiscard]] Part part_at(Point cell) const {
        const Page& held = page(key_of(cell));
        const Part alone = Part::from(cell, {1, 1});
        const std::size_t listed = held.find(alone.left, alone.top);
        return listed < held.parts.size() ? held.parts[listed] : alone;
    }

    /// Calls `visit(key, part)` for each page under an area, until it returns false.
    template <class Visit>
    WARREN_INLINE static bool all_parts(Rect area, Visit visit) {
        for (std::int32_t y = area.y; y < area.bottom(); y = (y | 63) + 1) {
            for (std::int32_t x = area.x; x < area.right(); x = (x | 63) + 1) {
                if (!visit(key_of({x, y}), Part::from({x, y}, {area.right() - x, area.bottom() - y}))) return false;
            }
        }
        return true;
    }

    /// Calls `visit(first, word)` with the taken cells of an area, bit 0 standing for the cell `first`.
    template <class Visit>
    void for_each_taken_word(Rect area, Visit visit) const {
        all_parts(area, [&](Point key, Part part) {
            const Page& held = page(key);
            for (Index row = part.top; held.part_count > 0 && row < part.bottom(); ++row) {
                const Word word = held.rows[row] & part.columns();
                if (word != 0) visit(key * 64 + Point{0, static_cast<std::int32_t>(row)}, word);
            }
            return true;
        });
    }

    Rect bounds_;
    Rect keys_;
    Grid<Page> pages_;
};

}  // namespace warren::detail
