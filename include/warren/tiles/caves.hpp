// Caves grown by a cellular automaton.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/tiles/cave_step.hpp>
#include <warren/tiles/detail/bridges.hpp>
#include <warren/tiles/detail/canvas.hpp>
#include <warren/tiles/detail/tile_ends.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren {

/// Smooth natural caverns, with no rooms and no doors. O(tiles x steps) time.
///
/// The rule: make each tile inside the border wall by chance, and apply `cave_step` some times. Fill in the small
/// caves, and join the others by the shortest tunnels. Where no cave is large enough it starts again, 32 to 1024
/// times, more for a smaller map.
struct Caves {
    /// In tiles, the border included. At least 3x3, but the default rule leaves no cave below about 8x8.
    Size size = {80, 50};
    /// Chance, 0 to 100, that a tile starts as wall.
    std::int32_t wall_percent = 48;
    /// How many times the rule is applied, 0 to 100.
    std::int32_t steps = 4;
    CaveRule rule = {};
    /// A cave of fewer tiles is filled in, and the map has one that is not. At least 0.
    std::int32_t smallest_cave = 12;
    /// Chance, 0 to 100, of a tunnel between two neighbouring caves that need none.
    std::int32_t loop_percent = 0;
    /// Fills in every cave but the largest, so that no tunnel is dug.
    bool largest_only = false;

    [[nodiscard]] Size size_in_tiles() const { return size; }

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

/// Each bit is set with a chance of `percent`, to the nearest 256th. Going up the chance's binary digits, a 1 takes
/// the union with a fair draw and a 0 the intersection.
inline BitGrid random_bits(Size size, std::int32_t percent, Rng rng) {
    const auto chance = static_cast<unsigned>((percent * 256 + 50) / 100);
    BitGrid bits{size, true};
    for (std::int32_t y = 0; y < size.height && chance < 256; ++y) {
        for (BitGrid::Word& word : bits.row(y)) {
            BitGrid::Word drawn = 0;
            for (unsigned digit = 0; digit < 8; ++digit) {
                const BitGrid::Word fair = rng.next();
                drawn = (chance >> digit & 1U) != 0 ? drawn | fair : drawn & fair;
            }
            word &= drawn;
        }
    }
    return bits;
}

template <Observer Watcher>
class CaveBuilder {
public:
    CaveBuilder(const Caves& options, Watcher& observer) : options_(options), canvas_(options.size, observer) {}

    Result<TileMap> build(Seed seed) {
        const auto tries = static_cast<Index>(std::clamp<std::int64_t>((1 << 17) / options_.size.area(), 32, 1024));
        std::int32_t most_tiles = 0;
        for (Index attempt = 0; attempt < tries && !canvas_.stopped(); ++attempt) {
            const Regions caves = *label_regions(grow(seed.child(attempt)), [](bool is_wall) { return !is_wall; });
            if (caves.count() == 0) continue;
            const std::int32_t tiles = caves[caves.largest()].count;
            most_tiles = larger(most_tiles, tiles);
            const bool holds_both_ends = tiles > 1 || (caves.count() > 1 && !options_.largest_only);
            if (tiles < options_.smallest_cave || !holds_both_ends) continue;
            join(caves, seed.child("tunnels"));
            if (!canvas_.stopped()) choose_end_tiles(canvas_.map());
            return canvas_.finish();
        }
        if (canvas_.stopped()) return cancelled();
        String left = "no floor";
        if (most_tiles > 0) {
            left = "no cave of ";
            append_text(left, larger(options_.smallest_cave, 2));
            append_text(left += " tiles (the largest had ", most_tiles);
            left += "; see smallest_cave)";
        }
        return make_error(ErrorCode::impossible, "tiles: the cave rule left ", left, " in ", options_.size,
                          " tiles with walls at ", options_.wall_percent, " percent, in ", tries, " tries");
    }

private:
    static constexpr Point border{1, 1};

    /// The walls inside the border.
    BitGrid grow(Seed seed) {
        BitGrid walls = random_bits(Rect::at({}, options_.size).grown(-1).size(), options_.wall_percent, Rng{seed});
        show(walls);
        for (std::int32_t step = 0; step < options_.steps && !canvas_.stopped(); ++step) {
            cave_step(walls, options_.rule);
            show(walls);
        }
        return walls;
    }

    void show(const BitGrid& walls) {
        if (canvas_.is_watched()) {
            for_each_point(walls.size(),
                           [&](Point at) { canvas_.set(at + border, walls[at] ? Tile::wall : Tile::floor); });
        }
    }

    void join(const Regions& caves, Seed seed) {
        const Index largest = caves.largest();
        Vector<Index> pieces(caves.count(), rock);  // By cave: its number among those that stay.
        Index staying = 0;
        for (Index cave = 0; cave < caves.count(); ++cave) {
            const bool is_large = !options_.largest_only && caves[cave].count >= options_.smallest_cave;
            if (is_large || cave == largest) pieces[cave] = staying++;
        }
        const auto tile_of = [&](Index cave) { return pieces[cave] == rock ? Tile::wall : Tile::floor; };
        if (canvas_.is_watched()) {
            caves.for_each_run([&](Rect run, Index cave) {
                canvas_.fill(Rect::at(run.origin() + border, run.size()), tile_of(cave));
            });
        } else {
            paint_regions(caves, canvas_.map().tiles().data(), options_.size, border, Tile::wall, tile_of);
        }
        if (staying == 1) return;
        Grid<Index> owners{options_.size, rock};
        paint_regions(caves, owners.cells().data(), options_.size, border, rock,
                      [&](Index cave) { return pieces[cave]; });
        fill_rim(owners, bedrock);
        Bridges{std::move(owners), staying, seed, [](Point /*tile*/, Direction /*side*/) { return true; }}.build(
            options_.loop_percent, [&](Point tile, Direction /*side*/) {
                canvas_.set(tile, Tile::floor);
                return !canvas_.stopped();
            });
    }

    Caves options_;
    Canvas<Watcher> canvas_;
};

}  // namespace detail

template <Observer Watcher>
Result<TileMap> Caves::generate(Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_tile_size(size));
    WARREN_TRY(detail::require_range("tiles: wall_percent", wall_percent, 0, 100));
    WARREN_TRY(detail::require_range("tiles: steps", steps, 0, 100));
    WARREN_TRY(detail::require_range("tiles: the rule's birth", rule.birth, 0, 511));
    WARREN_TRY(detail::require_range("tiles: the rule's survival", rule.survival, 0, 511));
    WARREN_TRY(detail::require_range("tiles: smallest_cave", smallest_cave, 0, INT32_MAX));
    WARREN_TRY(detail::require_range("tiles: loop_percent", loop_percent, 0, 100));
    return detail::CaveBuilder<std::remove_reference_t<Watcher>>{*this, observer}.build(seed);
}

}  // namespace warren
