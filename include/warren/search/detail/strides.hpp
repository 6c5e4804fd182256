// Breadth-first search over a rectangle with no branch, for a caller that keeps its own marks.
#pragma once

#include <warren/search/bfs.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace warren::detail {

/// Like `spread_from`, where whether a neighbour is new is a toss-up that a branch would often get wrong. It calls
/// `expand(node, queue)`, which may offer up to `Queue::headroom` nodes.
template <CallableWith<Index, Queue<Index>&> Expand>
WARREN_INLINE void spread_by_offers(std::span<const Index> sources, Expand expand) {
    const auto by_rule = [&](Index node, Queue<Index>& queue) WARREN_INLINE_LAMBDA {
        queue.make_room();
        expand(node, queue);
    };
    spread(RuleFrontier<decltype(by_rule)>{by_rule}, sources,
           [](Index /*node*/, std::uint32_t /*steps*/) { return true; });
}

/// How many sides each door mask has. A load takes fewer instructions than `nibble_count`.
inline constexpr std::array<std::uint8_t, 16> side_counts{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

/// The steps between the numbered cells of a rectangle, by the number of a Direction.
class Strides {
public:
    explicit Strides(std::int32_t width) {
        const auto down = static_cast<Index>(width);
        const std::array<Index, 4> strides{0U - down, 1, down, 0U - 1};
        unrolled<16>([&](auto sides) {
            unrolled<4>([&](auto nth) { by_sides_[sides][nth] = strides[nth_sides[sides][nth]]; });
        });
    }

    [[nodiscard]] WARREN_INLINE Index beside(Index cell, unsigned side) const { return cell + by_sides_.back()[side]; }

    /// Lists the neighbours on the sides in a door mask, and counts them. It always writes four numbers, in one go, so
    /// that where it writes does not wait for the mask.
    WARREN_INLINE unsigned list(Index cell, std::size_t sides, Index* out) const {
        in_blocks<4>(4, out,
                     [cell, strides = by_sides_[sides].data()](std::int32_t nth) { return cell + strides[nth]; });
        return side_counts[sides];
    }
    WARREN_INLINE void offer(Index cell, std::size_t sides, Queue<Index>& queue) const {
        queue.keep(list(cell, sides, queue.spare()));
    }

private:
    alignas(16) std::array<std::array<Index, 4>, 16> by_sides_;
};

/// The door mask of the sides for which `test(side)` holds. It asks clockwise from north, with no loop.
template <class Test>
WARREN_INLINE unsigned sides_where(Test test) {
    unsigned sides = 0;
    unrolled<4>([&](auto side) WARREN_INLINE_LAMBDA { sides += unsigned{test(side)} << side; });
    return sides;
}

}  // namespace warren::detail
