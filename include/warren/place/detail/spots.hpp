// Lists of the spots where one size of thing may fit, which keep a crowded space as quick as an empty one.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/graph/numbering.hpp>
#include <warren/place/detail/space.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// The first that fits of some random spots. This needs no memory, and seldom fails before so few spots are left that
/// a list of them is short.
template <class Accept>
std::optional<Rect> draw_blindly(const Space& space, Size thing, Rng& rng, Accept& accept) {
    constexpr Index most_tries = 200;
    const Rect area = space.spots(thing);
    const Rows numbers{area.size()};
    for (Index tries = 0; tries < most_tries; ++tries) {
        const Rect spot = Rect::at(area.origin() + numbers.place_of(rng.below(numbers.count())), thing);
        if (space.fits(spot) && accept(spot)) return spot;
    }
    return std::nullopt;
}

/// Lists each spot that fits once, among some that no longer do. Those are struck out when they are drawn, so
/// placing a thing updates no list, and every fitting spot stays as likely as any other.
class RandomSpots {
public:
    RandomSpots(const Space& space, Size thing) : thing_(thing), area_(space.spots(thing)), numbers_(area_.size()) {
        relist(space);
    }

    template <class Accept>
    std::optional<Rect> draw(const Space& space, Rng& rng, Accept& accept) {
        // Striking out the spots of a very large thing one by one can cost more than listing them all again.
        const std::int64_t words_a_test = 1 + Rect::at({}, thing_).grown(space.spacing).size().area() / 32;
        const std::int64_t patience = 64 + space.things.bounds().size().area() / words_a_test;
        std::int64_t struck = 0;
        // The spots that `accept` has refused are kept behind the first `untried`.
        for (Index untried = count_of(spots_); untried > 0;) {
            const Index drawn = rng.below(untried);
            const Point spot = numbers_.place_of(spots_[drawn]);
            const Rect thing = Rect::at(area_.origin() + spot, thing_);
            const bool fits = space.fits(thing);
            if (fits && accept(thing)) return thing;
            std::swap(spots_[drawn], spots_[--untried]);
            if (fits) continue;
            spots_[untried] = spots_.back();
            spots_.pop_back();
            listed_.set(spot, false);
            if (++struck == patience) untried = relist(space);
        }
        return std::nullopt;
    }

    /// Lists the spots that the release of `freed` has opened.
    void reopen(const Space& space, Rect freed) {
        const Rect around = freed.grown(space.spacing);
        const Rect area = Rect{around.x - thing_.width + 1, around.y - thing_.height + 1,
                               around.width + thing_.width - 1, around.height + thing_.height - 1}
                              .clipped(area_);
        for_each_set_point(space.fitting(area, thing_), [&](Point within) {
            const Point spot = area.origin() + within - area_.origin();
            if (!listed_[spot]) spots_.push_back(numbers_.index_of(spot));
            listed_.set(spot);
        });
    }

private:
    Index relist(const Space& space) {
        listed_ = space.fitting(area_, thing_);
        spots_.clear();
        spots_.reserve(static_cast<std::size_t>(listed_.count()));
        for_each_set_point(listed_, [&](Point spot) { spots_.push_back(numbers_.index_of(spot)); });
        return count_of(spots_);
    }

    Size thing_;
    Rect area_;
    Rows numbers_;
    BitGrid listed_;
    Vector<Index> spots_;
};

/// Hands out the spots around one point nearest first, a ring at a time. It holds until something is released.
class NearestSpots {
public:
    NearestSpots(const Space& space, Size thing, Point target)
        : thing_(thing), target_(target), area_(space.spots(thing)) {
        const auto clamped = [](std::int64_t value, std::int32_t first, std::int32_t end) {
            return static_cast<std::int32_t>(smaller<std::int64_t>(larger<std::int64_t>(value, first), end - 1));
        };
        best_ = {clamped(std::int64_t{target.x} - thing.width / 2, area_.x, area_.right()),
                 clamped(std::int64_t{target.y} - thing.height / 2, area_.y, area_.bottom())};
    }

    [[nodiscard]] Point target() const { return target_; }

    std::optional<Rect> next(const Space& space) {
        if (reach_ == 0 && space.fits(Rect::at(best_, thing_))) return Rect::at(best_, thing_);
        while (!ring_.empty() || widen(space)) {
            const Rect thing = Rect::at(ring_.back().spot, thing_);
            ring_.pop_back();
            if (space.fits(thing)) return thing;
        }
        return std::nullopt;
    }

private:
    struct Candidate {
        std::uint64_t distance;
        Point spot;
    };

    /// Squared, and unsigned so that it holds for any target.
    [[nodiscard]] std::uint64_t distance(Point spot) const {
        const Point centre = Rect::at(spot, thing_).centre();
        const auto across = static_cast<std::uint64_t>(std::int64_t{centre.x} - target_.x);
        const auto down = static_cast<std::uint64_t>(std::int64_t{centre.y} - target_.y);
        return across * across + down * down;
    }

    /// Looks farther out until the ring has a spot. False when the whole space has been looked at.
    bool widen(const Space& space) {
        while (ring_.empty() && window_ != area_) {
            reach_ += reach_ / 4 + 2;
            window_ = Rect::at(best_, {1, 1}).grown(reach_).clipped(area_);
            // No spot outside the window is as near as this.
            const auto reach = static_cast<std::uint64_t>(reach_);
            const std::uint64_t limit = window_ == area_ ? UINT64_MAX : distance(best_) + reach * reach;
            for_each_set_point(space.fitting(window_, thing_), [&](Point within) {
                const Candidate candidate{distance(window_.origin() + within), window_.origin() + within};
                if (candidate.distance <= limit) ring_.push_back(candidate);
            });
        }
        sort_ring();
        return !ring_.empty();
    }

    /// A radix sort, which takes linear time and keeps equally near spots in reading order.
    void sort_ring() {
        std::uint64_t differing = 0;
        for (const Candidate& candidate : ring_) differing |= candidate.distance ^ ring_.front().distance;
        Buffer<Candidate> sorted(ring_.size());
        for (unsigned shift = 0; differing != 0; shift += 7, differing >>= 7U) {
            std::array<Index, 129> starts{};
            const auto digit = [shift](const Candidate& each) {
                return static_cast<Index>(each.distance >> shift) % 128;
            };
            for (const Candidate& candidate : ring_) ++starts[digit(candidate) + 1];
            for (Index each = 1; each < 128; ++each) starts[each] += starts[each - 1];
            for (const Candidate& candidate : ring_) sorted[starts[digit(candidate)]++] = candidate;
            std::swap(ring_, sorted);
        }
        std::reverse(ring_.begin(), ring_.end());
    }

    Size thing_;
    Point target_;
    Rect area_;
    Point best_;  // The nearest spot, were the space empty.
    std::int32_t reach_ = 0;
    Rect window_;
    Buffer<Candidate> ring_;  // The nearest last.
};

}  // namespace warren::detail
