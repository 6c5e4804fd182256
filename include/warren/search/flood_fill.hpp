// Spreading from one tile over all the like tiles that are joined to it.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/search/detail/queue.hpp>
#include <warren/search/flood.hpp>
#include <warren/search/to_bits.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

struct FloodOptions {
    /// Whether the fill also spreads across corners.
    Neighbours neighbours = Neighbours::four;
    /// Adds the tiles that stopped the fill, as a minesweeper shows the numbers around its blank squares.
    bool with_rim = false;
};

namespace detail {

/// The runs of set bits in `open` that hold a bit of `seeds`, which is a part of `open`:
///
///     open    0 1 1 1 0 1 1 0
///     seeds   0 0 1 0 0 0 0 0
///     runs    0 1 1 1 0 0 0 0
WARREN_INLINE BitGrid::Word runs_holding(BitGrid::Word open, BitGrid::Word seeds) {
    // A carry runs up to the end of each run by itself. Going down takes six strides, each twice the last.
    BitGrid::Word runs = (((open + seeds) ^ open) & open) | seeds;
    unrolled<6>([&](auto doubling) WARREN_INLINE_LAMBDA {
        runs |= runs >> (1U << doubling) & open;
        open &= open >> (1U << doubling);
    });
    return runs;
}

/// Fills 64 tiles at a time inside a window, which it widens for as long as the fill touches its edge. So the cost
/// follows the size of the fill, and the loop that spreads it never asks whether a tile has been tested yet.
/// Rectangles here count words across and rows down.
template <bool Diagonals>
class Flooder {
public:
    using Word = BitGrid::Word;
    static constexpr std::int32_t word_bits = BitGrid::word_bits;
    static constexpr unsigned last_bit = word_bits - 1;

    explicit Flooder(Size tiles)
        : tiles_(tiles), whole_{0, 0, (tiles.width + word_bits - 1) / word_bits, tiles.height} {}

    /// `read(column, y)` gives a word of the tiles that the fill may enter.
    template <class Read>
    Flood fill(Point start, bool with_rim, const Read& read) {
        constexpr std::int32_t first_reach = 48;  // Rows above and below: most fills of a game need no more.
        const Point word{start.x / word_bits, start.y};
        const Word seed = Word{1} << static_cast<unsigned>(start.x % word_bits);
        widen(Rect{word.x, word.y - first_reach, 1, 2 * first_reach}.clipped(whole_), read);
        Patch* first = at(word);
        if ((first->open & seed) == 0) return {tiles_, {word.x * word_bits, word.y}, lone_tile(start, with_rim)};

        // The start counts as filled but stays open, so that the first visit spreads from it.
        first->filled = seed;
        Work work{store_};
        work.push(first);
        for (spread(work); widened() != window_; spread(work)) {
            const Rect old = window_;
            widen(widened(), read);
            for_each_edge_word(old.grown(1).clipped(window_), [&](Point edge) { work.push(at(edge)); });
        }
        return {tiles_, {window_.x * word_bits, window_.y}, filled_tiles(with_rim)};
    }

private:
    struct Patch {
        Word open;  // Tiles that may be entered and have not been yet.
        Word filled;
    };
    using Work = Queue<Patch*>;

    /// The window has a ring of shut patches around it, whose left side is its right side too.
    [[nodiscard]] std::ptrdiff_t stride() const { return window_.width + 1; }
    Patch* at(Point word) { return patches_.data() + (word.y - window_.y + 1) * stride() + (word.x - window_.x + 1); }

    template <class Visit>
    static void for_each_edge_word(Rect area, Visit visit) {
        for (std::int32_t y = area.y; y < area.bottom(); ++y) {
            const std::int32_t hop = y == area.y || y + 1 == area.bottom() ? 1 : larger(area.width - 1, 1);
            for (std::int32_t x = area.x; x < area.right(); x += hop) visit(Point{x, y});
        }
    }

    /// The tiles of a patch that are filled, or neighbours of a filled tile.
    WARREN_INLINE static Word touched(const Patch* patch, std::ptrdiff_t down) {
        const auto column = [&](const Patch* middle) WARREN_INLINE_LAMBDA {
            return Diagonals ? middle[-down].filled | middle->filled | middle[down].filled : middle->filled;
        };
        const Word here = column(patch);
        const Word beside = here << 1U | here >> 1U | column(patch - 1) >> last_bit | column(patch + 1) << last_bit;
        return beside | patch[-down].filled | patch->filled | patch[down].filled;
    }

    void spread(Work& waiting) const {
        const std::ptrdiff_t down = stride();
        Work work = waiting;
        while (!work.empty()) {
            Patch* patch = work.pop();
            const Word added = runs_holding(patch->open, touched(patch, down) & patch->open);
            patch->open ^= added;
            patch->filled |= added;

            work.make_room();
            const auto offer = [&](std::ptrdiff_t way, Word entering)
                                   WARREN_INLINE_LAMBDA { work.offer(patch + way, (patch[way].open & entering) != 0); };
            const auto offer_sides = [&](std::ptrdiff_t row) WARREN_INLINE_LAMBDA {
                offer(row - 1, added << last_bit);
                offer(row + 1, added >> last_bit);
            };
            const Word across = Diagonals ? added << 1U | added | added >> 1U : added;
            offer(-down, across);
            offer(down, across);
            offer_sides(0);
            if constexpr (Diagonals) {
                offer_sides(-down);
                offer_sides(down);
            }
        }
        waiting = work;
    }

    /// The window, with twice its length added on each side that the fill touches.
    Rect widened() {
        if (window_ == whole_) return window_;
        DoorMask sides;
        for_each_edge_word(window_, [&](Point word) {
            const Word filled = at(word)->filled;
            if (word.y == window_.y && filled != 0) sides = sides.with(Direction::north);
            if (word.y + 1 == window_.bottom() && filled != 0) sides = sides.with(Direction::south);
            if (word.x == window_.x && (filled & 1U) != 0) sides = sides.with(Direction::west);
            if (word.x + 1 == window_.right() && filled >> last_bit != 0) sides = sides.with(Direction::east);
        });
        const auto gain = [&](Direction side, std::int32_t length) { return sides.has(side) ? 2 * length : 0; };
        const Point before{gain(Direction::west, window_.width), gain(Direction::north, window_.height)};
        const Size size{before.x + window_.width + gain(Direction::east, window_.width),
                        before.y + window_.height + gain(Direction::south, window_.height)};
        return Rect::at(window_.origin() - before, size).clipped(whole_);
    }

    template <class Read>
    void widen(Rect wider, const Read& read) {
        const auto row_length = static_cast<std::size_t>(wider.width) + 1;
        Buffer<Patch> patches(row_length * (static_cast<std::size_t>(wider.height) + 2) + 1);
        Patch* next = std::fill_n(patches.data(), row_length + 1, Patch{});
        for (std::int32_t y = wider.y; y < wider.bottom(); ++y) {
            for (std::int32_t x = wider.x; x < wider.right(); ++x) {
                *next++ = window_.contains(Point{x, y}) ? *at({x, y}) : Patch{read(x, y), 0};
            }
            *next++ = Patch{};
        }
        std::fill_n(next, row_length, Patch{});
        patches_ = std::move(patches);
        window_ = wider;
    }

    static BitGrid lone_tile(Point start, bool is_shown) {
        BitGrid bits{{start.x % word_bits + 1, 1}};
        bits.set({start.x % word_bits, 0}, is_shown);
        return bits;
    }

    BitGrid filled_tiles(bool with_rim) {
        BitGrid bits{{smaller(window_.right() * word_bits, tiles_.width) - window_.x * word_bits, window_.height}};
        for (std::int32_t y = 0; y < window_.height; ++y) {
            const Patch* patch = at({window_.x, window_.y + y});
            for (Word& word : bits.row(y)) {
                word = with_rim ? touched(patch, stride()) : patch->filled;
                ++patch;
            }
            bits.row(y).back() &= bits.last_word_mask();
        }
        return bits;
    }

    Size tiles_;
    Rect whole_;
    Rect window_;
    Buffer<Patch> patches_;
    typename Work::Store store_;
};

}  // namespace detail

/// The tiles that can be reached from `start` over tiles for which `spreads(value)` holds. From a tile where it does
/// not hold that is nothing, or with the rim that tile alone. Time and memory (under half a byte a tile) follow the
/// rectangle around the fill, not the grid.
template <GridLike Cells, TileTest<Cells> Test>
[[nodiscard]] Result<Flood> flood_fill(const Cells& grid, Point start, const Test& spreads, FloodOptions options = {}) {
    const Size size = grid.size();
    WARREN_TRY(detail::require_grid_size(size));
    if (!size.contains(start)) {
        return make_error(ErrorCode::invalid_argument, "flood fill: the start ", start, " is outside the grid of ",
                          size);
    }
    const auto read = [&](std::int32_t column, std::int32_t y) {
        return detail::tested_word(grid, spreads, column, y);
    };
    if (options.neighbours == Neighbours::eight) return detail::Flooder<true>{size}.fill(start, options.with_rim, read);
    return detail::Flooder<false>{size}.fill(start, options.with_rim, read);
}

/// Spreads over the tiles that are true or not zero.
template <GridLike Cells>
    requires TileTest<detail::IsSet, Cells>
[[nodiscard]] Result<Flood> flood_fill(const Cells& grid, Point start, FloodOptions options = {}) {
    return flood_fill(grid, start, detail::IsSet{}, options);
}

}  // namespace warren
