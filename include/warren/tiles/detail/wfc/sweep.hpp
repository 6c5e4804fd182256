// The order in which cells are decided.
//
// Any straight front leaves a grain: rows stretch shapes downward, and diagonals make them lean. So the map is woven.
// Squares of 8 x 8 cells come diagonal by diagonal, and each is filled back and forth, by rows or by columns as chance
// has it. Plain rows are for stubborn samples, since they seldom leave a gap that nothing fits.
#pragma once

#include <warren/core/seed.hpp>
#include <warren/grid/grid.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail::wfc {

enum class Order : std::uint8_t { woven, rows };

/// Gives each cell in its turn, and goes back for any that is given back.
class Sweep {
public:
    Sweep(Size size, Order order, Seed seed)
        : slant_(order == Order::woven ? 1 : 0),
          shift_(order == Order::woven ? square_shift : 0),
          luck_(seed),
          waiting_({((size.width - 1) >> shift_) + 1, ((size.height - 1) >> shift_) + 1}),
          lines_(line_of({waiting_.size().width, waiting_.size().height}), Columns{}) {
        for_each_point(size, [&](Point cell) { give_back(cell); });
    }

    WARREN_INLINE std::optional<Point> next() {
        while (line_ < lines_.size()) {
            Columns& columns = lines_[line_];
            if (columns.first > columns.last) {
                ++line_;
                continue;
            }
            const bool is_forward = line_ % 2 == 0;
            const std::int32_t x = is_forward ? columns.first : columns.last;
            const Point square{x, static_cast<std::int32_t>(line_) - slant_ * x};
            if (std::uint64_t& turns = waiting_[square]; turns != 0) {
                const auto turn = static_cast<std::int32_t>(lowest_bit(std::exchange(turns, turns & (turns - 1))));
                return square * (1 << shift_) + transposed(square, snaked({turn % square_side, turn / square_side}));
            }
            columns = is_forward ? Columns{x + 1, columns.last} : Columns{columns.first, x - 1};
        }
        return std::nullopt;
    }

    WARREN_INLINE void give_back(Point cell) {
        const Point square{cell.x >> shift_, cell.y >> shift_};
        const Point turn = snaked(transposed(square, cell - square * (1 << shift_)));
        waiting_[square] |= std::uint64_t{1} << (turn.y * square_side + turn.x);
        Columns& columns = lines_[line_of(square)];
        if (columns.first > columns.last) columns = {square.x, square.x};
        columns = {smaller(columns.first, square.x), larger(columns.last, square.x)};
        line_ = smaller(line_, line_of(square));
    }

private:
    static constexpr std::int32_t square_shift = 3;
    static constexpr std::int32_t square_side = 1 << square_shift;

    /// The squares of a line that may have cells waiting.
    struct Columns {
        std::int32_t first = 0;
        std::int32_t last = -1;
    };

    [[nodiscard]] std::size_t line_of(Point square) const {
        return static_cast<std::size_t>(square.y) + static_cast<std::size_t>(slant_ * square.x);
    }

    // Each of these two undoes itself.
    static Point snaked(Point at) { return {at.y % 2 == 0 ? at.x : square_side - 1 - at.x, at.y}; }
    [[nodiscard]] Point transposed(Point square, Point at) const {
        return luck_.draw(packed(square)) % 2 == 0 ? at : Point{at.y, at.x};
    }

    std::int32_t slant_;
    std::int32_t shift_;  // In plain rows, each cell is a square of its own.
    Seed luck_;
    Grid<std::uint64_t> waiting_;  // By square: a bit for each cell, in the order of their turns.
    Buffer<Columns> lines_;
    std::size_t line_ = 0;
};

}  // namespace warren::detail::wfc
