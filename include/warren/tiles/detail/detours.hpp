// How far apart, on foot, two tiles are that a wall parts.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/grid/detail/bit_words.hpp>
#include <warren/search/bfs.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// Measures walks between the open tiles of a grid whose rim is shut. A walk of `horizon` steps or more is `horizon`.
class Detours {
public:
    /// `roots` has a tile of each separate region.
    Detours(const BitGrid& open, Slice<const Index> roots, std::uint32_t horizon)
        : width_(static_cast<Index>(open.size().width)),
          horizon_(horizon),
          marks_(static_cast<std::size_t>(open.size().area()), shut),
          depths_(breadth_first(passable(open), roots, [](Index /*tile*/, std::uint32_t /*steps*/) { return true; })) {
        for_each_set_point(open, [&](Point at) { marks_[depths_.numbering().index_of(at)] = unseen; });
        for (Buffer<Index>& trail : trails_) trail = Buffer<Index>(marks_.size());
    }

    /// The length of some walk between two tiles of one region, found with no search: both go toward the root until
    /// they meet. Digging never makes it too short.
    [[nodiscard]] std::uint32_t at_most(Index a, Index b) const {
        std::uint32_t depth_a = *depths_.of(a);
        std::uint32_t depth_b = *depths_.of(b);
        std::uint32_t steps = 0;
        for (; a != b && steps < horizon_; ++steps) {
            if (depth_a < depth_b) {
                std::swap(a, b);
                std::swap(depth_a, depth_b);
            }
            --depth_a;
            Index nearer = a + 1;
            for (const Index next : {a - 1, a + width_, a - width_}) {
                nearer = blend(depths_.of(next) == depth_a, next, nearer);
            }
            a = nearer;
        }
        return steps;
    }

    /// The shortest walk. A search spreads from each end, the one with the shorter front going next, until they touch.
    /// Two such reach far fewer tiles than one, and only those are wiped afterwards: so this is not `spread`.
    std::uint32_t exactly(Index a, Index b) {
        std::array<Search, 2> searches{Search{trails_[0].data(), from_first}, Search{trails_[1].data(), from_second}};
        for (const Index side : {0U, 1U}) {
            searches[side].trail[0] = side == 0 ? a : b;
            marks_[searches[side].trail[0]] = searches[side].mark;
        }
        std::uint32_t steps = 1;
        while (steps < horizon_ && !advance(searches[searches[0].front() <= searches[1].front() ? 0 : 1])) ++steps;
        for (const Search& search : searches) {
            for (Index each = 0; each < search.reached; ++each) marks_[search.trail[each]] = unseen;
        }
        return steps;
    }

    void open(Index tile) { marks_[tile] = unseen; }

private:
    // Each is a bit of its own, so that one test tells whether any of many tiles had the other search's mark.
    static constexpr std::uint8_t unseen = 0;
    static constexpr std::uint8_t from_first = 1;
    static constexpr std::uint8_t from_second = 2;
    static constexpr std::uint8_t shut = 4;

    struct Search {
        Index* trail;
        std::uint8_t mark;
        Index expanded = 0;
        Index reached = 1;

        [[nodiscard]] Index front() const { return reached - expanded; }
    };

    /// One step farther. True if it touched the other search.
    bool advance(Search& search) {
        std::uint8_t* const marks = marks_.data();
        Index* const trail = search.trail;
        const std::uint8_t own = search.mark;
        const Index down = width_;
        const Index front_end = search.reached;
        Index reached = front_end;
        unsigned touched = 0;
        const auto reach = [&](Index next) WARREN_INLINE_LAMBDA {
            const std::uint8_t mark = marks[next];
            touched |= mark;
            marks[next] = blend(mark == unseen, own, mark);
            trail[reached] = next;
            reached += mark == unseen ? 1U : 0U;
        };
        for (Index each = search.expanded; each < front_end; ++each) {
            const Index tile = trail[each];
            reach(tile - down);
            reach(tile + 1);
            reach(tile + down);
            reach(tile - 1);
        }
        search.expanded = front_end;
        search.reached = reached;
        return (touched & (from_first | from_second) & ~unsigned{own}) != 0;
    }

    Index width_;
    std::uint32_t horizon_;
    Buffer<std::uint8_t> marks_;
    Distances<Rows> depths_;
    std::array<Buffer<Index>, 2> trails_;  // The tiles that each search has reached, nearest first.
};

}  // namespace warren::detail
