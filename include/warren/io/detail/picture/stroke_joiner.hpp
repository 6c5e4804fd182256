// Joins loose walls into long lines.
#pragma once

#include <warren/io/detail/picture/maze_view.hpp>
#include <warren/io/detail/picture/symbols.hpp>

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace warren::detail::picture {

/// Walls that go straight on become one segment, and what is left is joined round corners. It holds a batch that stays
/// in the cache, so in a large maze a line may be cut where one batch ends.
class StrokeJoiner {
public:
    explicit StrokeJoiner(Canvas& canvas) : canvas_(&canvas) {}

    void add(const Stroke& stroke) {
        strokes_.push_back(stroke);
        if (strokes_.size() == batch) flush();
    }

    void flush() {
        ends_.assign(2 * strokes_.size(), {});
        corners_.assign(std::bit_ceil(4 * strokes_.size()), no_index);
        for (Index end = 0; end < ends_.size(); ++end) meet(end);
        for (Index end = 0; end < ends_.size(); ++end) {
            pair_up(end, [](Index /*other*/) { return true; });
        }
        for (const bool loops : {false, true}) {
            for (Index end = 0; end < ends_.size(); ++end) {
                if (!ends_[end].drawn && (loops || ends_[end].partner == no_index)) draw_from(end);
            }
        }
        strokes_.clear();
    }

private:
    static constexpr std::size_t batch = 1 << 14;

    /// Stroke n has the ends 2n and 2n + 1.
    struct End {
        Index earlier = no_index;  // The last end that was met at the same corner.
        Index partner = no_index;
        bool drawn = false;
    };

    /// The stroke as it runs from that end.
    [[nodiscard]] Stroke from(Index end) const {
        const Stroke& stroke = strokes_[end / 2];
        return end % 2 == 0 ? stroke : Stroke{stroke.to, stroke.from, -stroke.radius};
    }

    static bool goes_on(const Stroke& first, const Stroke& second) {
        if (first.radius != 0 || second.radius != 0) return first.radius == second.radius;
        return continues(first.to - first.from, second.to - second.from);
    }

    void meet(Index end) {
        const Stroke leaving = from(end);
        // The odd offset keeps round coordinates away from the places where rounding could part them.
        const auto whole = [](double value) { return static_cast<std::uint64_t>(nearest(value * 16 + 0.123)); };
        const std::uint64_t hash =
            whole(leaving.from.x) * 0x9e3779b97f4a7c15 + whole(leaving.from.y) * 0xc2b2ae3d27d4eb4f;
        auto slot = static_cast<std::size_t>(hash >> 40U) & (corners_.size() - 1);
        while (corners_[slot] != no_index && !coincide(from(corners_[slot]).from, leaving.from)) {
            slot = (slot + 1) & (corners_.size() - 1);
        }
        ends_[end].earlier = std::exchange(corners_[slot], end);
        pair_up(end, [&](Index other) { return goes_on(from(other ^ 1U), leaving); });
    }

    template <TestOf<Index> Suits>
    void pair_up(Index end, Suits suits) {
        if (ends_[end].partner != no_index) return;
        for (Index other = ends_[end].earlier; other != no_index; other = ends_[other].earlier) {
            if (ends_[other].partner != no_index || !suits(other)) continue;
            ends_[other].partner = end;
            ends_[end].partner = other;
            return;
        }
    }

    void draw_from(Index end) {
        Trail trail{*canvas_};
        trail.jump_to(from(end).from);
        for (; end != no_index && !ends_[end].drawn; end = ends_[end ^ 1U].partner) {
            ends_[end].drawn = ends_[end ^ 1U].drawn = true;
            trail.go_to(from(end).to, from(end).radius);
        }
        trail.finish();
    }

    Canvas* canvas_;
    std::vector<Stroke> strokes_;
    std::vector<End> ends_;
    std::vector<Index> corners_;  // A hash table of the latest end at each corner.
};

}  // namespace warren::detail::picture
