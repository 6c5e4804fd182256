// Making rooms of a cave's chambers.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/detail/room_of.hpp>
#include <warren/tiles/detail/vacant_floor.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace warren {

struct ChamberOptions {
    /// The fewest tiles in a chamber, at least 1.
    std::int32_t smallest = 24;
    /// Two wide places are separate chambers where the neck between them has less than this share of the narrower
    /// one's width. From 0, which makes one chamber of all that is wide, to 100.
    std::int32_t neck_percent = 75;
};

namespace detail {

/// A watershed. Take each tile's distance from the walls as a height: chambers are the hills, and necks the passes.
class ChamberFinder {
public:
    ChamberFinder(const BitGrid& floor, ChamberOptions options)
        : options_(options), rows_(floor.size()), heights_(rows_.count(), 0), hills_(rows_.count(), no_index) {
        measure_heights(floor);
        spread_to_walls(join_hills());
    }

    /// In the reading order of their first tiles. No two touch along a side.
    [[nodiscard]] Regions chambers() const {
        const GridView<const Index> hills{hills_.data(), rows_.size()};
        return *label_regions(hills, [](Index hill) { return hill != no_index; });
    }

private:
    // A step costs 3 and a diagonal 4, which is near enough to a circle.
    static constexpr int step = 3;
    static constexpr int diagonal = 4;
    /// Higher than the middle of a passage that is four tiles wide.
    static constexpr int least_height = 2 * step + 1;
    static constexpr int highest = UINT8_MAX;

    [[nodiscard]] Index down() const { return static_cast<Index>(rows_.size().width); }

    /// The map's rim stays at 0, so that every tile with a height has eight neighbours.
    void measure_heights(const BitGrid& floor) {
        const Rect inside = Rect::at({}, floor.size()).grown(-1);
        for_each_set_point(floor, [&](Point at) {
            if (inside.contains(at)) heights_[rows_.index_of(at)] = highest;
        });
        const auto lower = [&](Index tile, Index beside, Index across) {
            const int straight = smaller(heights_[beside], heights_[across]) + step;
            const int slanted = smaller(heights_[across - 1], heights_[across + 1]) + diagonal;
            heights_[tile] = static_cast<std::uint8_t>(smaller<int>(heights_[tile], smaller(straight, slanted)));
        };
        for (Index tile = 0; tile < rows_.count(); ++tile) {
            if (heights_[tile] > 0) lower(tile, tile - 1, tile - down());
        }
        for (Index tile = rows_.count(); tile-- > 0;) {
            if (heights_[tile] > 0) lower(tile, tile + 1, tile + down());
        }
    }

    [[nodiscard]] std::array<Index, 4> beside(Index tile) const {
        return {tile - down(), tile + 1, tile + down(), tile - 1};
    }

    /// The tiles that are high enough for a hill, the highest first and then in reading order.
    [[nodiscard]] Vector<Index> from_the_top() const {
        std::array<Index, highest + 2> starts{};
        const auto rank = [&](Index tile) { return Index{highest} - heights_[tile]; };
        for (Index tile = 0; tile < rows_.count(); ++tile) {
            if (heights_[tile] >= least_height) ++starts[rank(tile) + 1];
        }
        for (Index each = 1; each < starts.size(); ++each) starts[each] += starts[each - 1];
        Vector<Index> tiles(starts.back());
        for (Index tile = 0; tile < rows_.count(); ++tile) {
            if (heights_[tile] >= least_height) tiles[starts[rank(tile)]++] = tile;
        }
        return tiles;
    }

    /// Each tile joins the hills beside it into one, unless it is a neck between them, and then it joins none.
    Vector<Index> join_hills() {
        Vector<Index> tiles = from_the_top();
        DisjointSets sets;
        Vector<int> peaks;  // By the hill that stands for a set.
        for (const Index tile : tiles) {
            Index own = no_index;
            for (const Index next : beside(tile)) {
                if (hills_[next] == no_index) continue;
                const Index other = sets.find(hills_[next]);
                hills_[tile] = own = own == no_index ? other : own;
                if (other == own) continue;
                if (heights_[tile] * 100 < smaller(peaks[own], peaks[other]) * options_.neck_percent) {
                    hills_[tile] = no_index;
                    break;
                }
                peaks[own] = peaks[other] = larger(peaks[own], peaks[other]);
                sets.join(own, other);
                own = sets.find(own);
            }
            if (own != no_index) continue;
            hills_[tile] = sets.add();
            peaks.push_back(heights_[tile]);
        }
        std::erase_if(tiles, [&](Index tile) { return hills_[tile] == no_index; });
        for (const Index tile : tiles) hills_[tile] = sets.find(hills_[tile]);
        return tiles;
    }

    /// The hills take the low tiles round them, but for those that would make two touch. From here on, the height of
    /// a hill's tile is how many steps it may still spread.
    void spread_to_walls(const Vector<Index>& tiles) {
        constexpr std::uint8_t reach_in_steps = 4;
        for (const Index tile : tiles) heights_[tile] = reach_in_steps;
        spread_from(tiles, [&](Index tile, auto reach) {
            const auto is_foreign = [&](Index other) {
                return hills_[other] != no_index && hills_[other] != hills_[tile];
            };
            for (const Index next : beside(tile)) {
                if (heights_[next] == 0 || hills_[next] != no_index) continue;
                const std::array<Index, 4> around = beside(next);
                if (std::any_of(around.begin(), around.end(), is_foreign)) continue;
                hills_[next] = hills_[tile];
                heights_[next] = static_cast<std::uint8_t>(heights_[tile] - 1);
                if (heights_[next] > 0) reach(next);
            }
            return true;
        });
    }

    ChamberOptions options_;
    Rows rows_;
    Buffer<std::uint8_t> heights_;
    Buffer<Index> hills_;
};

}  // namespace detail

/// Adds a room named "chamber" for each wide place outside the map's rooms, so that it can have a role and things of
/// its own. Passages up to four tiles wide stay corridor. No tile changes, and an error leaves the map as it was.
/// O(tiles) time.
inline Result<void> find_chambers(TileMap& map, ChamberOptions options = {}) {
    WARREN_TRY(detail::require_count("chambers: smallest", options.smallest, 1, max_cells));
    WARREN_TRY(detail::require_range("chambers: neck_percent", options.neck_percent, 0, 100));
    WARREN_TRY(link_doors(map));
    const BitGrid floor = detail::bits_without(detail::floor_bits(map), detail::room_bits(map));
    const Regions chambers = detail::ChamberFinder{floor, options}.chambers();
    Vector<BitGrid> outlines;
    for (const Region& chamber : chambers) outlines.emplace_back(chamber.bounds.size());
    chambers.for_each_run([&](Rect run, Index number) {
        detail::set_bits(outlines[number], Rect::at(run.origin() - chambers[number].bounds.origin(), run.size()));
    });
    for (Index number = 0; number < chambers.count(); ++number) {
        if (chambers[number].count < options.smallest) continue;
        TileRoom room = detail::room_of(outlines[number], chambers[number].bounds.origin());
        room.name = detail::chamber_name;
        if (room.contains(map.goal())) room.role = Role::boss;
        if (room.contains(map.start())) room.role = Role::start;
        map.rooms().push_back(std::move(room));
    }
    return link_doors(map);
}

}  // namespace warren
