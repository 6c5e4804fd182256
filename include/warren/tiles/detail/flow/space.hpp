// The boxes that are down so far, sorted into buckets by where they lie.
#pragma once

#include <warren/tiles/detail/flow/piece.hpp>

#include <cstdint>

namespace warren::detail::flow {

/// A stack: boxes are taken up in the opposite order to that in which they were put down. The square of buckets wraps
/// round, so it serves a layout of any extent.
class Space {
public:
    /// What `undo_to` needs.
    struct Mark {
        Index entries = 0;
        Rect bounds = {};
    };

    explicit Space(Index rooms) {
        while (static_cast<Index>(side_ * side_) < 2 * rooms) side_ *= 2;
        newest_.assign(static_cast<Index>(side_ * side_), no_index);
    }

    /// Around all the boxes.
    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] Mark mark() const { return {count_of(entries_), bounds_}; }
    /// How many boxes have been looked at.
    [[nodiscard]] std::int64_t work() const { return work_; }

    void count_work(std::int64_t boxes) { work_ += boxes; }

    void add(Rect box) {
        bounds_ = bounds_.united(box);
        for_each_point(buckets_under(box), [&](Point place) {
            const Index bucket = bucket_at(place);
            entries_.push_back({box, bucket, newest_[bucket]});
            newest_[bucket] = count_of(entries_) - 1;
        });
    }

    void undo_to(Mark mark) {
        for (; entries_.size() > mark.entries; entries_.pop_back())
            newest_[entries_.back().bucket] = entries_.back().older;
        bounds_ = mark.bounds;
    }

    /// Whether `test(box)` holds for any box that clashes with the area.
    template <TestOf<Rect> Test>
    bool any_in(Rect area, const Test& test) {
        if (bounds_.empty() || !clash(area, bounds_)) return false;
        const Rect buckets = buckets_under(area.clipped(bounds_));
        for (Point place = buckets.origin(); place.y < buckets.bottom(); ++place.y) {
            for (place.x = buckets.x; place.x < buckets.right(); ++place.x) {
                for (Index each = newest_[bucket_at(place)]; each != no_index; each = entries_[each].older) {
                    ++work_;
                    if (clash(area, entries_[each].box) && test(entries_[each].box)) return true;
                }
            }
        }
        return false;
    }

    bool is_free(Rect box) {
        return !any_in(box, [](Rect /*other*/) { return true; });
    }

private:
    /// A bucket is 16 tiles each way.
    static constexpr std::int32_t bucket_bits = 4;

    struct Entry {
        Rect box;
        Index bucket;
        Index older;
    };

    [[nodiscard]] Rect buckets_under(Rect area) const {
        const Point first{area.x >> bucket_bits, area.y >> bucket_bits};
        const Point last{(area.right() - 1) >> bucket_bits, (area.bottom() - 1) >> bucket_bits};
        return {first.x, first.y, smaller(last.x - first.x + 1, side_), smaller(last.y - first.y + 1, side_)};
    }

    [[nodiscard]] Index bucket_at(Point place) const {
        return static_cast<Index>((place.y & (side_ - 1)) * side_ + (place.x & (side_ - 1)));
    }

    std::int32_t side_ = 16;  // A power of two.
    Vector<Index> newest_;    // By bucket.
    Buffer<Entry> entries_;
    Rect bounds_;
    std::int64_t work_ = 0;
};

}  // namespace warren::detail::flow
