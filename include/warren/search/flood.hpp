// The tiles that a flood fill reached, or that an eye sees.
#pragma once

#include <warren/grid/detail/bit_words.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

/// A set of tiles. It holds one bit a tile for a window around them, and may outlive the grid.
class Flood {
public:
    Flood() = default;
    /// For the searches: the window's top left is `corner`, whose x is a multiple of 64, in a grid of size `whole`.
    Flood(Size whole, Point corner, BitGrid window) : window_(std::move(window)), corner_(corner), whole_(whole) {}

    /// False for a point outside the grid.
    [[nodiscard]] bool contains(Point point) const {
        return Rect::at(corner_, window_.size()).contains(point) && window_[point - corner_];
    }

    /// How many tiles there are. Counted on each call, 64 at a time.
    [[nodiscard]] std::int32_t count() const { return window_.count(); }
    [[nodiscard]] bool empty() const { return count() == 0; }

    /// The smallest rectangle around the tiles. Found on each call, 64 at a time.
    [[nodiscard]] Rect bounds() const {
        Rect around;
        detail::for_each_set_word(window_, [&](Point first, BitGrid::Word word) {
            around = around.united(detail::span_of(word, corner_ + first));
        });
        return around;
    }

    /// Calls `visit` with each tile, row by row.
    template <CallableWith<Point> Visit>
    void for_each(Visit&& visit) const {
        detail::for_each_set_point(window_, [&](Point tile) { visit(corner_ + tile); });
    }

    /// The tiles as a grid of the size that was filled.
    [[nodiscard]] BitGrid bits() const {
        BitGrid all{whole_};
        detail::for_each_set_word(window_, [&](Point first, BitGrid::Word word) {
            all.row(corner_.y + first.y)[static_cast<std::size_t>((corner_.x + first.x) / BitGrid::word_bits)] = word;
        });
        return all;
    }

private:
    BitGrid window_;
    Point corner_;
    Size whole_;
};

}  // namespace warren
