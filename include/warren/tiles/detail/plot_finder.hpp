// Finding the place where something new does a map the least harm.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/tiles/detail/bit_rects.hpp>
#include <warren/tiles/detail/turning.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>

namespace warren::detail {

/// The tiles that something takes, its walls included, with its top left at 0,0.
struct Footprint {
    Size size = {};
    Vector<Rect> parts = {};

    [[nodiscard]] bool avoids(const BitGrid& bits, Point origin) const {
        return std::all_of(parts.begin(), parts.end(), [&](Rect part) { return is_clear(bits, moved(part, origin)); });
    }
    void mark(BitGrid& bits, Point origin) const {
        for (const Rect part : parts) set_bits(bits, moved(part, origin));
    }
};

/// Which of several footprints goes where.
struct Plot {
    Index footprint = 0;
    Point origin = {};
};

class PlotFinder {
public:
    explicit PlotFinder(const TileMap& map) : size_(map.size()), floor_before_({size_.width + 1, size_.height + 1}, 0) {
        for_each_point(size_, [&](Point at) {
            floor_before_[at + Point{1, 1}] = floor_before_[at + Direction::east] +
                                              floor_before_[at + Direction::south] - floor_before_[at] +
                                              (map[at] == Tile::wall ? 0 : 1);
        });
    }

    /// Of the plots that it `accepts`, one that covers the least floor, and then is close to some. It goes through all
    /// plots in a random order, but once it has one it looks at only a few thousand.
    template <TestOf<Plot> Accepts>
    std::optional<Plot> find(const Buffer<Footprint>& footprints, Rng& rng, const Accepts& accepts) const {
        constexpr std::uint64_t enough = 8192;
        const auto tiles = static_cast<std::uint32_t>(size_.area());
        if (tiles == 0) return std::nullopt;
        std::uint32_t stride = 1 + rng.below(tiles);
        while (std::gcd(stride, tiles) != 1) ++stride;
        Index tile = rng.below(tiles);
        const Index first = rng.below(count_of(footprints));
        const Rows rows{size_};

        std::optional<Plot> best;
        std::int64_t least = INT64_MAX;
        for (Index seen = 0; seen < tiles && least > 0 && (!best || seen < enough); ++seen) {
            tile = (tile + stride) % tiles;
            for (Index each = 0; each < footprints.size(); ++each) {
                const Plot plot{(first + each) % count_of(footprints), rows.place_of(tile)};
                const std::int64_t harm = harm_of(footprints[plot.footprint], plot.origin);
                if (harm >= least || !accepts(plot)) continue;
                least = harm;
                best = plot;
            }
        }
        return best;
    }

private:
    [[nodiscard]] std::int32_t floor_in(Rect part) const {
        part = part.clipped(Rect::at({}, size_));
        return floor_before_[{part.right(), part.bottom()}] - floor_before_[{part.x, part.bottom()}] -
               (floor_before_[{part.right(), part.y}] - floor_before_[part.origin()]);
    }

    /// A tile of floor that is lost counts for more than any distance from the rest.
    [[nodiscard]] std::int64_t harm_of(const Footprint& footprint, Point origin) const {
        constexpr std::int32_t distance_grades = 6;
        const Rect bounds = Rect::at(origin, footprint.size);
        if (!Rect::at({}, size_).contains(bounds)) return INT64_MAX;
        std::int64_t covered = 0;
        for (const Rect part : footprint.parts) covered += floor_in(moved(part, origin));
        if (covered > 0) return covered + distance_grades;
        std::int32_t grade = 0;
        while (grade < distance_grades && floor_in(bounds.grown(2 << grade)) == 0) ++grade;
        return grade;
    }

    Size size_;
    Grid<std::int32_t> floor_before_;  // How many tiles to the north-west of each corner are not wall.
};

}  // namespace warren::detail
