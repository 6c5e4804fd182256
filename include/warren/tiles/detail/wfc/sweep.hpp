// The order in which cells are decided.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace warren::detail::wfc {

/// Goes through a rectangle line by line, back and forth, and returns to any cell that is given back.
///
///     slant 1   0 1 2 3     Diagonals treat across and down alike, so they leave no grain.
///               1 2 3 4
///     slant 0   0 0 0 0     Rows stretch shapes downward, but seldom leave a gap that nothing fits.
///               1 1 1 1
class Sweep {
public:
    Sweep(Size size, std::int32_t slant)
        : slant_(slant), lines_(static_cast<std::size_t>(size.height + slant * (size.width - 1))) {
        for (std::int32_t line = 0; Columns & waiting : lines_) {
            waiting = slant == 0 ? Columns{0, size.width - 1}
                                 : Columns{larger(line - size.height + 1, 0), smaller(line, size.width - 1)};
            ++line;
        }
    }

    /// A cell may come again although it was not given back, where it lies between two that were.
    WARREN_INLINE std::optional<Point> next() {
        for (; line_ < lines_.size(); ++line_) {
            Columns& waiting = lines_[line_];
            if (waiting.first > waiting.last) continue;
            const std::int32_t x = line_ % 2 == 0 ? waiting.first++ : waiting.last--;
            return Point{x, static_cast<std::int32_t>(line_) - slant_ * x};
        }
        return std::nullopt;
    }

    void give_back(Point cell) {
        const auto line = static_cast<std::size_t>(cell.y + slant_ * cell.x);
        Columns& waiting = lines_[line];
        if (waiting.first > waiting.last) waiting = {cell.x, cell.x};
        waiting = {smaller(waiting.first, cell.x), larger(waiting.last, cell.x)};
        line_ = smaller(line_, line);
    }

private:
    struct Columns {
        std::int32_t first;
        std::int32_t last;
    };

    std::int32_t slant_;
    Buffer<Columns> lines_;
    std::size_t line_ = 0;
};

}  // namespace warren::detail::wfc
