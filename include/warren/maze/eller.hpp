// The maze that is made one row at a time.
#pragma once

#include <warren/maze/square_rows.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>

namespace warren {

/// The rows of an Eller maze, top first, for as long as you ask. It keeps 10 bytes a column and nothing else.
/// `Eller::rows` makes one. Mask is DoorMask, or an integer for its bits.
template <class Mask>
class EllerRows {
public:
    /// The doors of the next row, valid until the next call.
    std::span<const Mask> next() WARREN_LIFETIMEBOUND { return make_row<false>(); }

    /// The doors of a last row, which makes the rows so far a perfect maze. Any row after it starts a new maze.
    std::span<const Mask> finish() WARREN_LIFETIMEBOUND { return make_row<true>(); }

private:
    friend struct Eller;

    /// The columns of a set form a ring, in rising order. Passages cannot cross, so two columns side by side are in one
    /// set exactly when one follows the other, and two rings join with one splice.
    struct Link {
        Index before;
        Index after;
    };

    EllerRows(Index width, std::int32_t horizontal_bias, Seed seed)
        : links_(width), open_below_(width, false), row_(width), rng_(seed), horizontal_bias_(horizontal_bias) {
        for (Index column = 0; column < width; ++column) links_[column] = {column, column};
    }

    /// Joins the column's set to that of the next one, if asked and if they differ.
    WARREN_INLINE static bool join_east(Link* links, Index column, bool wanted) {
        const Index after = links[column].after;
        if (!wanted || after == column + 1) return false;
        const Index before = links[column + 1].before;
        links[before].after = after;
        links[after].before = before;
        links[column].after = column + 1;
        links[column + 1].before = column;
        return true;
    }

    /// Takes the column out of its set, if asked and if it is not the last one in it.
    WARREN_INLINE static bool wall_below(Link* links, Index column, bool wanted) {
        const Link link = links[column];
        if (!wanted || link.after == column) return false;
        links[link.before].after = link.after;
        links[link.after].before = link.before;
        links[column] = {column, column};
        return true;
    }

    template <bool IsLast>
    std::span<const Mask> make_row() {
        const Index width = detail::count_of(row_);
        Link* const links = links_.data();
        bool* const open_below = open_below_.data();
        Mask* const row = row_.data();
        unsigned west = 0;
        for (Index block = 0; block < width; block += 64) {
            std::uint64_t joins = IsLast ? UINT64_MAX : detail::toss_coins(rng_, horizontal_bias_);
            std::uint64_t walls = IsLast ? UINT64_MAX : detail::toss_coins(rng_, horizontal_bias_);
            for (Index column = block; column < detail::smaller(block + 64, width); ++column) {
                const unsigned east = column + 1 < width && join_east(links, column, (joins & 1U) != 0);
                const bool south = !wall_below(links, column, (walls & 1U) != 0) && !IsLast;
                const unsigned north = open_below[column];
                row[column] = static_cast<Mask>(north | east << 1U | unsigned{south} << 2U | west << 3U);
                open_below[column] = south;
                west = east;
                joins >>= 1U;
                walls >>= 1U;
            }
        }
        return {row, width};
    }

    detail::Buffer<Link> links_;
    detail::Buffer<bool> open_below_;
    detail::Buffer<Mask> row_;
    Rng rng_;
    std::int32_t horizontal_bias_;
};

/// Carves row by row and remembers only the latest: about three cells in ten are dead ends. O(n) time, 10 bytes a
/// column of scratch.
///
/// The rule: each cell has two coins (see toss_coins; for each 64 columns, the first coins and then the second). From
/// west to east, a cell opens east if its first coin is set and that makes no loop. It then opens south, unless its
/// second coin is set and another cell of the row that is joined to it has opened south or still may. The last row
/// opens east wherever that makes no loop.
struct Eller {
    /// -100 to 100: each coin is set with a chance of (100 + this) / 200.
    std::int32_t horizontal_bias = 0;

    template <Observer Watcher = NoObserver>
    Result<void> carve(Maze<SquareCells>& maze, Seed seed, Watcher&& observer = {}) const {
        const Size size = maze.topology().size();
        auto source = rows<std::uint8_t>(size.width, seed);
        WARREN_TRY(source);
        const auto width = static_cast<Index>(size.width);
        for (Index first = 0; first < maze.cell_count(); first += width) {
            const auto row = first + width < maze.cell_count() ? source->next() : source->finish();
            std::copy(row.begin(), row.end(), maze.masks().data() + first);
            if (!detail::show_cells(maze, first, first + width, observer)) return cancelled();
        }
        return {};
    }

    /// The same maze as `generate` makes, without its height.
    template <class Mask = DoorMask>
        requires std::same_as<Mask, DoorMask> || std::unsigned_integral<Mask>
    [[nodiscard]] Result<EllerRows<Mask>> rows(std::int32_t width, Seed seed) const {
        WARREN_TRY(detail::require_bias(horizontal_bias));
        WARREN_TRY(detail::require_count("maze: the width", width, 1, max_cells));
        return EllerRows<Mask>{static_cast<Index>(width), horizontal_bias, seed};
    }
};

}  // namespace warren
