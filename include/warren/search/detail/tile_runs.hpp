// The tiles that pass a test, as runs along the rows.
#pragma once

#include <warren/search/to_bits.hpp>

#include <cstddef>
#include <cstdint>

namespace warren::detail {

/// The rows lie end to end, with a gap of one tile after each, and a tile's place on that line is its offset. So no
/// loop over the runs has to guess where a row ends. Run n goes from edge 2n up to but not including edge 2n + 1.
///
///     rows, end to end   . # # . _ # # # # _      # passes the test, and _ is the gap
///     edges                0   1   2       3      A tile is in a run if an odd number of edges are at or before it.
class TileRuns {
public:
    TileRuns() = default;

    /// The grid's size is valid.
    template <GridLike Cells, class Test>
    TileRuns(const Cells& grid, const Test& test) : size_(grid.size()) {
        if (size_.area() == 0) return;
        stride_ = size_.width + 1;
        by_stride_ = Divider{stride_};
        words_ = Buffer<Edges>(static_cast<std::size_t>(stride_ * size_.height) / 64 + 2, Edges{});
        read_tiles(grid, test);
        find_edges();
        list_edges();
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Index count() const { return count_; }
    /// From a tile's offset to that of the tile below.
    [[nodiscard]] std::int32_t stride() const { return stride_; }

    /// Run `count()` begins too, after every offset.
    [[nodiscard]] std::int32_t begin(Index run) const { return edges_[std::size_t{run} * 2]; }
    [[nodiscard]] std::int32_t end(Index run) const { return edges_[std::size_t{run} * 2 + 1]; }

    [[nodiscard]] WARREN_INLINE Point tile_at(std::int32_t offset) const {
        const auto y = static_cast<std::int32_t>(by_stride_.quotient(static_cast<Index>(offset)));
        return {offset - y * stride(), y};
    }
    [[nodiscard]] WARREN_INLINE Rect tiles(Index run) const {
        return Rect::at(tile_at(begin(run)), {end(run) - begin(run), 1});
    }

    /// By counting bits, where a search would mispredict its branches.
    [[nodiscard]] WARREN_INLINE Index edges_before(std::int32_t offset) const {
        const Edges& word = words_[static_cast<Index>(offset) / 64];
        return word.earlier + bit_count(word.bits & ((Word{1} << static_cast<Index>(offset) % 64) - 1));
    }

    /// The run that holds a tile, or `no_index`.
    [[nodiscard]] Index run_at(Point tile) const {
        if (!size_.contains(tile)) return no_index;
        const Index edges = edges_before(tile.y * stride() + tile.x + 1);
        return edges % 2 == 1 ? edges / 2 : no_index;
    }

private:
    using Word = BitGrid::Word;

    /// The offsets in one word at which a run begins or ends, and how many there are before that word.
    struct Edges {
        Word bits;
        Index earlier;
    };

    static constexpr unsigned batch = 10;

    template <class Cells, class Test>
    void read_tiles(const Cells& grid, const Test& test) {
        Edges* const words = words_.data();
        const Size whole = size_;
        for (std::int32_t y = 0; y < whole.height; ++y) {
            const auto offset = static_cast<Index>(y * (whole.width + 1));
            Edges* into = words + offset / 64;
            for (std::int32_t column = 0; column * 64 < whole.width; ++column, ++into) {
                const Word tiles = tested_word(grid, test, column, y);
                into[0].bits |= tiles << offset % 64;
                into[1].bits = tiles >> 1U >> (63 - offset % 64);
            }
        }
    }

    /// Turns the words of tiles into words of edges.
    void find_edges() {
        Index found = 0;
        Word carried = 0;
        for (Edges& word : words_) {
            const Word tiles = word.bits;
            word = {tiles ^ (tiles << 1U | carried), found};
            carried = tiles >> 63U;
            found += bit_count(word.bits);
        }
        count_ = found / 2;
    }

    /// Offsets go out a batch at a time, the surplus being overwritten, so that the loop seldom has to guess how many
    /// a word has.
    void list_edges() {
        edges_ = Buffer<std::int32_t>(std::size_t{count_} * 2 + batch);
        Index first = 0;
        for (const Edges& word : words_) {
            std::int32_t* out = edges_.data() + word.earlier;
            Word bits = word.bits;
            while (bits != 0) {
                unrolled<batch>([&](auto each) WARREN_INLINE_LAMBDA {
                    out[each] = static_cast<std::int32_t>(first + lowest_bit(bits | Word{1} << 63U));
                    bits &= bits - 1;
                });
                out += batch;
            }
            first += 64;
        }
        edges_[std::size_t{count_} * 2] = INT32_MAX;
    }

    Size size_;
    std::int32_t stride_ = 1;
    Divider by_stride_;
    Buffer<Edges> words_;
    Buffer<std::int32_t> edges_;
    Index count_ = 0;
};

}  // namespace warren::detail
