// The corners of a map, joined by beelines, each with its distances from a few landmarks.
//
// If a landmark is 90 steps from one corner and 20 from another, those two are at least 70 apart, whatever walls lie
// between them. That holds as long as no link is shorter than the difference between the marks at its two ends. So a
// link that goes needs no repair, and a new one only lowers the marks that it is a short cut to.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/search/bfs.hpp>
#include <warren/search/detail/radix_heap.hpp>
#include <warren/search/detail/routes/corner_grid.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren::detail {

inline constexpr std::size_t landmark_count = 8;

/// A corner's distance from each landmark. To fit 32 bits, marks keep only the top 8 of a length's 32 bits of fraction.
using Marks = std::array<std::int32_t, landmark_count>;
inline constexpr unsigned bits_dropped_from_marks = 24;
/// Greater distances count as this, which weakens an estimate but never makes it wrong.
inline constexpr std::int32_t greatest_mark = 1 << 29;

/// Each step is rounded down, so a beeline counts the same however it is split.
constexpr std::int32_t in_marks(Beeline line) {
    const std::uint64_t sum =
        static_cast<std::uint64_t>(line.straights) * (straight_length >> bits_dropped_from_marks) +
        static_cast<std::uint64_t>(line.diagonals) * (diagonal_length >> bits_dropped_from_marks);
    return static_cast<std::int32_t>(smaller(sum, std::uint64_t{greatest_mark}));
}

class CornerGraph {
public:
    /// The corner that it leads to, times `heading_count`, plus its heading.
    struct Link {
        Index both;

        [[nodiscard]] Index to() const { return both / heading_count; }
        [[nodiscard]] unsigned heading() const { return both % heading_count; }
    };

    CornerGraph() = default;
    template <TileGraph Map>
    CornerGraph(const Map& map, Neighbours neighbours) {
        grid_ = CornerGrid{map, neighbours, [&](Point at) { return add_corner(at); }};
        for (Index corner = 0; corner < count(); ++corner) link(corner);
        choose_landmarks();
    }

    [[nodiscard]] const CornerGrid& grid() const { return grid_; }
    [[nodiscard]] Index count() const { return count_of(corners_); }
    [[nodiscard]] Point position(Index corner) const { return corners_[corner].position; }
    [[nodiscard]] const Marks& marks(Index corner) const { return corners_[corner].marks; }
    [[nodiscard]] Slice<const Link> links(Index corner) const {
        return {links_.data() + corners_[corner].first_link, corners_[corner].link_count};
    }

    [[nodiscard]] Fan fan(Index corner, unsigned arrival) const { return grid_.fan(arrival, corners_[corner].walls); }
    WARREN_INLINE void prefetch_corner(Index corner) const {
        prefetch(&corners_[corner].marks, 0);
        prefetch(&corners_[corner].walls, 0);
    }

    /// Only the tiles round `at` can become or stop being corners, and only those in view of them need new links.
    void set_open(Point at, bool open) {
        if (grid_[at] == open) return;
        const Rect around = Rect::at(at, {1, 1}).grown(1).clipped(Rect::at({}, grid_.size()));
        Vector<Index> stale;
        const auto note_corners_in_view = [&](Point tile) {
            if (grid_.holds(tile) < CornerGrid::plain) stale.push_back(grid_.holds(tile));
            if (grid_[tile]) grid_.for_each_corner_in_view(tile, [&](Index corner) { stale.push_back(corner); });
        };
        for_each_point(around, note_corners_in_view);
        remove_corner(at);
        grid_.set(at, open ? CornerGrid::plain : CornerGrid::wall);
        for_each_point(around, [&](Point tile) {
            if (!grid_.is_corner(tile)) {
                remove_corner(tile);
            } else if (grid_.holds(tile) == CornerGrid::plain) {
                grid_.set(tile, add_corner(tile));
            }
        });
        for_each_point(around, note_corners_in_view);

        std::sort(stale.begin(), stale.end());
        stale.erase(std::unique(stale.begin(), stale.end()), stale.end());
        std::erase_if(stale, [&](Index corner) { return grid_.holds(position(corner)) != corner; });
        for (const Index corner : stale) link(corner);
        for (std::size_t landmark = 0; landmark < landmark_count; ++landmark) spread_marks(landmark, stale);
    }

private:
    struct Corner {
        Marks marks;
        Point position;
        std::size_t first_link;
        Index link_count;
        Index link_room;
        unsigned walls;
    };

    Index add_corner(Point at) {
        if (unused_.empty()) {
            unused_.push_back(count());
            corners_.push_back({});
        }
        const Index corner = unused_.back();
        unused_.pop_back();
        corners_[corner].position = at;
        corners_[corner].marks.fill(greatest_mark);
        return corner;
    }

    void remove_corner(Point at) {
        if (grid_.holds(at) >= CornerGrid::plain) return;
        unused_.push_back(grid_.holds(at));
        grid_.set(at, CornerGrid::plain);
    }

    /// The new links are gathered at the end of the list, and stay there unless they fit in the place of the old.
    void link(Index number) {
        Corner& corner = corners_[number];
        corner.walls = grid_.walls_around(corner.position);
        const std::size_t end = links_.size();
        grid_.for_each_corner_in_view(corner.position, [&](Index other) {
            links_.push_back({other * heading_count + grid_.heading(corner.position, position(other))});
        });
        corner.link_count = static_cast<Index>(links_.size() - end);
        if (corner.link_count > corner.link_room) {
            corner.first_link = end;
            corner.link_room = corner.link_count;
        } else {
            std::copy_n(links_.data() + end, corner.link_count, links_.data() + corner.first_link);
            links_.truncate(end);
        }
    }

    /// Each connected piece has landmarks of its own, and each of them is as far as can be from those before it.
    void choose_landmarks() {
        Buffer<std::int32_t> nearest(count(), -1);  // To a landmark; negative until the piece is found.
        Vector<Index> piece;
        for (Index first = 0; first < count(); ++first) {
            if (nearest[first] >= 0) continue;
            piece.clear();
            nearest[first] = greatest_mark;
            spread_from(std::array{first}, [&](Index corner, auto reach) {
                piece.push_back(corner);
                for (const Link& next : links(corner)) {
                    if (std::exchange(nearest[next.to()], greatest_mark) < 0) reach(next.to());
                }
                return true;
            });
            Index farthest = piece.back();
            for (std::size_t landmark = 0; landmark < landmark_count; ++landmark) {
                corners_[farthest].marks[landmark] = 0;
                spread_marks(landmark, std::array{farthest});
                nearest[farthest] = 0;
                for (const Index corner : piece) {
                    nearest[corner] = smaller(nearest[corner], marks(corner)[landmark]);
                    if (nearest[corner] > nearest[farthest]) farthest = corner;
                }
            }
        }
    }

    /// Dijkstra's search, which lowers marks until they suit every link. No link is shorter than a step, so the heap
    /// need only sort whole steps.
    void spread_marks(std::size_t landmark, Slice<const Index> sources) {
        const auto mark = [&](Index corner) -> std::int32_t& { return corners_[corner].marks[landmark]; };
        const auto steps = [&](Index corner) { return static_cast<std::uint64_t>(mark(corner)) / in_marks({1, 0}); };
        RadixHeap heap;
        Queue<Index>::Store store;
        Queue<Index> nearest{store};
        for (const Index source : sources) heap.add(steps(source), source);
        for (std::uint64_t least = heap.least(); least != RadixHeap::nothing; least = heap.least()) {
            heap.take_least([&](Index corner) {
                nearest.make_room();
                nearest.offer(corner, steps(corner) == least);
            });
            while (!nearest.empty()) {
                const Index corner = nearest.pop();
                for (const Link& next : links(corner)) {
                    const std::int32_t there =
                        mark(corner) + in_marks(grid_.beeline(position(corner), position(next.to())));
                    if (there >= mark(next.to())) continue;
                    mark(next.to()) = there;
                    heap.add(steps(next.to()), next.to());
                }
            }
        }
    }

    CornerGrid grid_;
    Buffer<Corner> corners_;
    Buffer<Link> links_;
    Vector<Index> unused_;  // The numbers of corners that an edit took away.
};

}  // namespace warren::detail
