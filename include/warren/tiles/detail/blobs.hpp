// Growing the natural shapes of lakes and patches.
#pragma once

#include <warren/core/direction.hpp>
#include <warren/core/rng.hpp>
#include <warren/grid/bit_grid.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// A hollow in the ground: an oval bowl at some slant, with hills and dips that give its outline bays and lobes.
class Hollow {
public:
    /// For a blob of about that many tiles. `raggedness`, from 0 to 255, is how much each tile differs from the next.
    Hollow(Point centre, std::int32_t tiles, std::uint32_t raggedness, Rng& rng)
        : centre_(centre), raggedness_(raggedness) {
        constexpr std::array<Point, 8> axes{{{5, 0}, {5, 2}, {4, 4}, {2, 5}, {0, 5}, {-2, 5}, {-4, 4}, {-5, 2}}};
        axis_ = rng.pick(axes);
        stretch_ = rng.between(1, 4);
        luck_ = Seed{rng.next()};
        while (hill_width_ * hill_width_ * 5 < tiles) ++hill_width_;
    }

    /// Whether a tile is close enough to be part of it, however walls squeeze the blob.
    [[nodiscard]] bool reaches(Point at) const {
        return manhattan_distance(at, centre_) <= std::int64_t{5} * hill_width_;
    }

    /// Lowest at the centre. The point is not negative.
    [[nodiscard]] std::uint64_t height(Point at) const {
        const Point away = at - centre_;
        const std::int64_t along = away.x * axis_.x + away.y * axis_.y;
        const std::int64_t across = away.x * axis_.y - away.y * axis_.x;
        const std::uint64_t slope = 96 + hills(at) + byte_at(Point{-1, -1} - at) * raggedness_ / 256;
        return static_cast<std::uint64_t>(along * along + across * across * stretch_) * slope * slope;
    }

private:
    [[nodiscard]] std::uint32_t byte_at(Point at) const {
        return static_cast<std::uint32_t>(luck_.draw(packed(at)) >> 56U);
    }

    /// From 0 to 255: random at the corners of a coarse lattice, and blended between them.
    [[nodiscard]] std::uint32_t hills(Point at) const {
        const Point corner{at.x / hill_width_, at.y / hill_width_};
        const auto blended = [whole = static_cast<std::uint32_t>(hill_width_)](std::uint32_t a, std::uint32_t b,
                                                                               std::int32_t part) {
            return a * (whole - static_cast<std::uint32_t>(part)) + b * static_cast<std::uint32_t>(part);
        };
        const auto row = [&](std::int32_t y) {
            return blended(byte_at({corner.x, y}), byte_at({corner.x + 1, y}), at.x % hill_width_);
        };
        return blended(row(corner.y), row(corner.y + 1), at.y % hill_width_) /
               static_cast<std::uint32_t>(hill_width_ * hill_width_);
    }

    Point centre_;
    std::uint32_t raggedness_;
    Point axis_;
    std::int32_t stretch_ = 1;
    std::int32_t hill_width_ = 3;
    Seed luck_;
};

/// Fills hollows as water would, the lowest tile at the water's edge first. Each takes time for its own tiles alone.
class Blobs {
public:
    explicit Blobs(Size size) : seen_(size) {}

    /// Up to `count` connected tiles, the centre first. `hardness(tile)` multiplies a tile's height, and is 0 for one
    /// that cannot be filled.
    template <CallableWith<Point> Hardness>
    Vector<Point> fill(const Hollow& hollow, Point centre, std::int32_t count, const Hardness& hardness) {
        Vector<Point> tiles;
        tiles.reserve(static_cast<Index>(count));
        edge_.clear();
        edge_.push_back({0, centre});
        seen_.set(centre);
        while (!edge_.empty() && std::ssize(tiles) < count) {
            std::pop_heap(edge_.begin(), edge_.end());
            tiles.push_back(edge_.back().tile);
            edge_.pop_back();
            for (const Direction side : directions) {
                const Point next = tiles.back() + side;
                if (!seen_.contains(next) || seen_[next] || !hollow.reaches(next)) continue;
                const std::uint64_t factor = hardness(next);
                if (factor == 0) continue;
                seen_.set(next);
                edge_.push_back({hollow.height(next) * factor, next});
                std::push_heap(edge_.begin(), edge_.end());
            }
        }
        for (const Point tile : tiles) seen_.set(tile, false);
        for (const Waiting& each : edge_) seen_.set(each.tile, false);
        return tiles;
    }

private:
    struct Waiting {
        std::uint64_t height;
        Point tile;

        /// The lowest is on top of a heap, and no two are equal.
        friend bool operator<(const Waiting& a, const Waiting& b) {
            return a.height != b.height ? a.height > b.height : packed(a.tile) > packed(b.tile);
        }
    };

    BitGrid seen_;
    Buffer<Waiting> edge_;
};

}  // namespace warren::detail
