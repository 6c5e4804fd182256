// Covering a share of the floor with blobs of terrain: the work of `add_lakes` and `add_patches`.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/blobs.hpp>
#include <warren/tiles/detail/crossings.hpp>
#include <warren/tiles/detail/vacant_floor.hpp>
#include <warren/tiles/lake_kind.hpp>
#include <warren/tiles/link_doors.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren::detail {

struct Flooding {
    /// What starts an error: "lakes".
    String subject;
    Slice<const LakeKind> kinds;
    std::int32_t percent;
    std::int32_t smallest;
    std::int32_t largest;
    /// Without a name, a blob that would need one is left out.
    Terrain bridge = {};
    bool breaks_walls = false;
    std::uint32_t raggedness = 0;

    [[nodiscard]] Result<void> require_ranges() const {
        WARREN_TRY(require_range(subject + ": percent", percent, 0, 100));
        WARREN_TRY(require_count(subject + ": smallest", smallest, 1, max_lake_tiles));
        WARREN_TRY(require_count(subject + ": largest", largest, smallest, max_lake_tiles));
        WARREN_TRY(require_count(subject + ": the number of kinds", std::ssize(kinds), 1, max_terrain_kinds));
        const auto refusal = [&](const auto&... cause) {
            return make_error(ErrorCode::invalid_argument, subject, ": ", cause...);
        };
        if (bridge.blocks) return refusal("the bridge, \"", bridge.name, "\", must not block");
        for (const LakeKind& kind : kinds) {
            if (kind.terrain.name.empty() || kind.terrain.name == "none") return refusal("the terrain needs a name");
            if (kind.shore.blocks) return refusal("the shore, \"", kind.shore.name, "\", must not block");
            WARREN_TRY(require_range(subject + ": the weight of \"" + kind.terrain.name + '"', kind.weight, 1, 1000));
        }
        return {};
    }
};

/// Works on the map in place, so give it a copy.
class LakeMaker {
public:
    LakeMaker(TileMap& map, const Flooding& flood, const RoomFinder& rooms, Rng rng)
        : map_(map),
          flood_(flood),
          rooms_(rooms),
          rng_(rng),
          blobs_(map.size()),
          floor_(open_floor(map)),
          dry_(map.size()),
          kept_(map.size()),
          floor_count_(floor_bits(map).count()) {
        shield();
        for (const TileRoom& room : map.rooms()) {
            room_allowances_.push_back(static_cast<std::int32_t>(tile_count(room) * 2 / 3));
        }
    }

    /// Tries each tile in the open as a centre, in random order. Where that is not enough, it tries every tile again,
    /// with the terrain that can be walked on if there is any.
    Result<void> run() {
        WARREN_TRY(try_centres(flood_.kinds, true));
        if (is_done()) return {};
        Vector<LakeKind> shallows;
        for (const LakeKind& kind : flood_.kinds) {
            const Terrain& terrain = kind.terrain.blocks ? kind.shore : kind.terrain;
            if (!terrain.name.empty()) shallows.push_back({terrain, {}, kind.weight});
        }
        WARREN_TRY(try_centres(shallows.empty() ? flood_.kinds : Slice<const LakeKind>{shallows}, false));
        if (is_done()) return {};
        const bool has_prefabs = std::any_of(map_.rooms().begin(), map_.rooms().end(),
                                             [](const TileRoom& room) { return room.prefab.has_value(); });
        return make_error(ErrorCode::impossible, flood_.subject, ": ", flood_.percent,
                          " percent of the floor is asked for, but only ", covered_ * 100 / floor_count_,
                          " can be covered", has_prefabs ? "; they keep out of rooms made from prefabs" : "");
    }

    [[nodiscard]] bool has_dug() const { return has_dug_; }

private:
    static constexpr std::int32_t smallest_pool = 4;
    static constexpr std::int32_t district_width = 12;

    void keep_dry(Rect area) {
        set_bits(dry_, area);
        set_bits(kept_, area.grown(1));
    }

    void shield() {
        keep_dry(tile_at(map_.start()));
        keep_dry(tile_at(map_.goal()));
        for (const Lock& lock : map_.locks()) {
            if (lock.key < node_count(map_)) keep_dry(tile_at(map_.position(lock.key)));
        }
        for (const Thing& thing : map_.things()) keep_dry(thing.area());
        for_each_door_tile(map_, [&](Point door) { keep_dry(tile_at(door)); });
        for (const TileRoom& room : map_.rooms()) {
            if (room.prefab) for_each_part(room, [&](Rect part) { keep_dry(part); });
            if (room.role == Role::normal) continue;
            for_each_part(room, [&](Rect part) { set_bits(kept_, part.grown(1)); });
        }
        if (!map_.has_terrain()) return;
        for_each_set_point(*to_bits(terrain_of(map_)), [&](Point at) { keep_dry(tile_at(at)); });
    }

    [[nodiscard]] std::int64_t tiles_wanted() const { return (floor_count_ * flood_.percent + 50) / 100 - covered_; }

    /// By how many tiles the lake and its shore would pass the share and its leeway.
    std::int64_t excess_of(Slice<const Point> lake, const LakeKind& kind) {
        const auto leeway = larger<std::int64_t>(floor_count_ / 100, smallest_pool);
        return std::ssize(lake) + std::ssize(shore_of(lake, kind)) - tiles_wanted() - leeway;
    }

    /// It makes no puddle for the last few tiles.
    [[nodiscard]] bool is_done() const {
        const auto slack = larger<std::int64_t>(floor_count_ / 200, smallest_pool);
        return tiles_wanted() < (covered_ == 0 ? 1 : smaller<std::int64_t>(slack, flood_.smallest));
    }

    [[nodiscard]] bool can_cover(Point at, bool blocks) const { return floor_[at] && !(blocks ? kept_ : dry_)[at]; }

    /// That of a lake in this square of the map or one beside it, so that one cavern does not hold both lava and
    /// water. Otherwise by weight.
    Index kind_for(Point district, const Grid<Index>& districts, Slice<const LakeKind> kinds) {
        Index kind = no_index;
        for_each_point(tile_at(district).grown(1).clipped(Rect::at({}, districts.size())), [&](Point at) {
            if (districts[at] != no_index && (kind == no_index || at == district)) kind = districts[at];
        });
        if (kind != no_index) return kind;
        std::int32_t total = 0;
        for (const LakeKind& each : kinds) total += each.weight;
        kind = 0;
        for (std::int32_t left = rng_.between(1, total); left > kinds[kind].weight; ++kind) left -= kinds[kind].weight;
        return kind;
    }

    Result<void> try_centres(Slice<const LakeKind> kinds, bool is_choosy) {
        constexpr std::int32_t misses_a_halving = 8;
        constexpr std::int64_t patience_a_tile = 32;  // How many tiles the blobs that come to nothing may have.
        Vector<Point> centres;
        centres.reserve(static_cast<Index>(floor_count_));
        for_each_set_point(floor_, [&](Point at) { centres.push_back(at); });
        Grid<Index> districts{{map_.size().width / district_width + 1, map_.size().height / district_width + 1},
                              no_index};
        std::int64_t patience = patience_a_tile * map_.size().area();
        for (std::int32_t misses = 0; !centres.empty() && !is_done() && patience > 0; centres.pop_back()) {
            std::swap(rng_.pick(centres), centres.back());
            const Point centre = centres.back();
            if (dry_[centre] || (is_choosy && !is_in_the_open(floor_, centre))) continue;
            const Point district{centre.x / district_width, centre.y / district_width};
            const Index kind = kind_for(district, districts, kinds);
            if (!can_cover(centre, kinds[kind].terrain.blocks)) continue;
            const std::int32_t size = draw_size(smaller(misses / misses_a_halving, 16));
            const Result<bool> is_made = try_blob(kinds[kind], centre, size, is_choosy ? (size + 1) / 2 : 1);
            WARREN_TRY(is_made);
            misses = *is_made ? 0 : misses + 1;
            patience -= *is_made ? 0 : size;
            if (*is_made) districts[district] = kind;
        }
        return {};
    }

    /// The last one takes all that is left.
    std::int32_t draw_size(std::int32_t halvings) {
        const std::int32_t size = rng_.between(flood_.smallest, larger(flood_.largest >> halvings, flood_.smallest));
        if (tiles_wanted() >= size + flood_.smallest) return size;
        return static_cast<std::int32_t>(smaller<std::int64_t>(tiles_wanted(), halvings == 0 ? flood_.largest : size));
    }

    /// Rock is harder than floor, so that a lake runs along a room before it breaks out.
    [[nodiscard]] std::uint32_t hardness(Point at, bool blocks) const {
        if (map_[at] != Tile::wall) return can_cover(at, blocks) ? 2 : 0;
        const bool can_break = blocks && flood_.breaks_walls && !kept_[at];
        return can_break && Rect::at({}, map_.size()).grown(-1).contains(at) ? 3 : 0;
    }

    Result<bool> try_blob(const LakeKind& kind, Point centre, std::int32_t size, std::int32_t least) {
        const bool blocks = kind.terrain.blocks;
        const std::int32_t body = kind.shore.name.empty() ? size : size - size / 4;
        const Hollow hollow{centre, body, flood_.raggedness, rng_};
        Vector<Point> tiles = blobs_.fill(hollow, centre, body, [&](Point at) { return hardness(at, blocks); });
        const auto on_floor = std::count_if(tiles.begin(), tiles.end(), [&](Point at) { return floor_[at]; });
        if (std::ssize(tiles) < least || 2 * on_floor < std::ssize(tiles)) return false;
        for (std::int64_t excess = 0; tiles.size() > 1 && (excess = excess_of(tiles, kind)) > 0;) {
            tiles.resize(static_cast<Index>(larger<std::int64_t>(std::ssize(tiles) - (excess + 1) / 2, 1)));
        }

        Vector<Point> bridges;
        if (blocks) {
            const Crossings crossings{floor_, kept_, tiles};
            tiles.insert(tiles.end(), crossings.scraps().begin(), crossings.scraps().end());
            bridges.assign(crossings.bridges().begin(), crossings.bridges().end());
            const std::size_t most_bridge = flood_.bridge.name.empty() ? 0 : tiles.size() / 4;
            const bool spills = !crossings.scraps().empty() && excess_of(tiles, kind) > 0;
            if (bridges.size() > most_bridge || spills || !take_from_rooms(tiles)) return false;
        }
        const Vector<Point> shore = shore_of(tiles, kind);
        WARREN_TRY(paint(tiles, kind.terrain));
        WARREN_TRY(paint(shore, kind.shore));
        WARREN_TRY(paint(bridges, flood_.bridge));
        covered_ += std::ssize(tiles) + std::ssize(shore);
        // Lakes keep their distance, so that lava does not run into water.
        for (const Point tile : tiles) set_bits(kept_, tile_at(tile).grown(blocks ? 2 : 0));
        return true;
    }

    /// False, with nothing taken, if a room would be left with too little floor to stand on.
    bool take_from_rooms(Slice<const Point> tiles) {
        bool fits = true;
        const auto take = [&](std::int32_t count) {
            for (const Point tile : tiles) {
                const Index room = rooms_.at(tile);
                if (room == no_index) continue;
                room_allowances_[room] -= count;
                fits = fits && room_allowances_[room] >= 0;
            }
        };
        take(1);
        if (!fits) take(-1);
        return fits;
    }

    /// For a while it marks the lake and its shore as dry, so that no tile is listed twice.
    Vector<Point> shore_of(Slice<const Point> lake, const LakeKind& kind) {
        Vector<Point> shore;
        if (kind.shore.name.empty()) return shore;
        for (const Point tile : lake) dry_.set(tile);
        for (const Point tile : lake) {
            for (const Direction side : directions) {
                if (!map_.contains(tile + side) || !can_cover(tile + side, false)) continue;
                dry_.set(tile + side);
                shore.push_back(tile + side);
            }
        }
        for (const Point tile : lake) dry_.set(tile, false);
        for (const Point tile : shore) dry_.set(tile, false);
        return shore;
    }

    Result<void> paint(Slice<const Point> tiles, const Terrain& terrain) {
        if (tiles.empty()) return {};
        const Result<TerrainId> id = map_.add_terrain_kind(terrain);
        WARREN_TRY(id);
        for (const Point tile : tiles) {
            if (std::exchange(map_[tile], Tile::floor) == Tile::wall) {
                has_dug_ = true;
                ++floor_count_;
            }
            map_.set_terrain(tile, *id);
            floor_.set(tile, !terrain.blocks);
            dry_.set(tile);
            kept_.set(tile);
        }
        return {};
    }

    TileMap& map_;
    const Flooding& flood_;
    const RoomFinder& rooms_;
    Rng rng_;
    Blobs blobs_;
    BitGrid floor_;                         // That can be walked on.
    BitGrid dry_;                           // No terrain may go here.
    BitGrid kept_;                          // None that blocks may, and no wall here may break.
    Vector<std::int32_t> room_allowances_;  // By room: how many more of its tiles may be blocked.
    std::int64_t floor_count_;
    std::int64_t covered_ = 0;
    bool has_dug_ = false;
};

inline Result<void> add_flood(TileMap& map, const Flooding& flood, Seed seed) {
    WARREN_TRY(flood.require_ranges());
    WARREN_TRY(map.validate_size());
    if (flood.percent == 0) return {};
    const RoomFinder rooms{map};
    WARREN_TRY(rooms.outcome());
    TileMap flooded = map;
    LakeMaker maker{flooded, flood, rooms, Rng{seed}};
    WARREN_TRY(maker.run());
    if (maker.has_dug()) WARREN_TRY(link_doors(flooded));
    map = std::move(flooded);
    return {};
}

}  // namespace warren::detail
