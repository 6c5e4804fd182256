// Filling in the corridors of a tile map that lead nowhere.
#pragma once

#include <warren/core/rng.hpp>
#include <warren/tiles/detail/digging.hpp>
#include <warren/tiles/detail/sizes.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace warren {

struct DeadEndOptions {
    /// Chance, 0 to 100, that a dead end is filled in.
    std::int32_t percent = 100;
    /// The widest corridor that counts, from 1 to 64 tiles.
    std::int32_t corridor_width = 1;
};

namespace detail {

/// A dead end's tip is a line of tiles with wall at both ends and all along its back. Filling it cuts no route if what
/// lies before it is one open stretch.
class DeadEndFiller {
public:
    DeadEndFiller(TileMap& map, std::int32_t widest)
        : map_(map), kept_(kept_floor(map)), rooms_(room_bits(map)), widest_(widest) {}

    /// The tip whose top or left tile this is.
    [[nodiscard]] std::optional<Rect> tip_at(Point first) const {
        if (is_wall(first) || rooms_[first]) return std::nullopt;
        for (const Direction back : directions) {
            const Point along = along_door(back);
            if (!is_wall(first + back) || !is_wall(first - along)) continue;
            std::int32_t width = 1;
            while (width <= widest_ && !is_wall(first + along * width)) ++width;
            const Rect line = tiles_across(first, back, width);
            if (width <= widest_ && is_tip(line, back)) return line;
        }
        return std::nullopt;
    }

    /// Fills the tip, and each that this uncovers. Returns how many tiles that was.
    std::int32_t fill_from(Point first) {
        std::int32_t filled = 0;
        for (waiting_.push_back(first); !waiting_.empty();) {
            const std::optional<Rect> tip = tip_at(waiting_.back());
            waiting_.pop_back();
            if (!tip) continue;
            for_each_point(*tip, [&](Point at) { replace_tile(map_, at, Tile::wall); });
            filled += tip->width * tip->height;
            // A tip that this uncovers may begin as far to the north or west as a corridor is wide.
            const Rect around = tip->grown(1).united(tile_at(tip->origin() - Point{widest_, widest_}));
            for_each_point(around, [&](Point at) {
                if (!is_wall(at)) waiting_.push_back(at);
            });
        }
        return filled;
    }

private:
    [[nodiscard]] bool is_wall(Point at) const { return !map_.contains(at) || map_[at] == Tile::wall; }

    [[nodiscard]] bool is_tip(Rect line, Direction back) const {
        bool is_sound = is_clear(kept_, line) && is_clear(rooms_, line);
        std::int32_t stretches = 0;
        bool was_open = false;
        for_each_point(line, [&](Point at) {
            const Point before = at + opposite(back);
            const bool is_open = !is_wall(before) && map_.is_open(before);
            stretches += is_open && !was_open ? 1 : 0;
            was_open = is_open;
            is_sound &= is_wall(at + back);
        });
        return is_sound && stretches <= 1;
    }

    TileMap& map_;
    BitGrid kept_;
    BitGrid rooms_;
    std::int32_t widest_;
    Vector<Point> waiting_;
};

}  // namespace detail

/// Fills in corridors from their dead ends back to the nearest fork, doors included, and returns how many tiles that
/// was. It stops at rooms, the ends, keys, things, and locked and secret doors. O(tiles x corridor_width^2) time.
inline Result<std::int32_t> remove_dead_ends(TileMap& map, DeadEndOptions options, Seed seed) {
    WARREN_TRY(detail::require_range("dead ends: percent", options.percent, 0, 100));
    WARREN_TRY(detail::require_range("dead ends: corridor_width", options.corridor_width, 1, detail::widest_corridor));
    Result<TileMap> work = detail::working_copy(map);
    WARREN_TRY(work);

    detail::DeadEndFiller filler{*work, options.corridor_width};
    Rng rng{seed.child("dead ends")};
    Vector<Point> chosen;
    for_each_point(map.size(), [&](Point at) {
        if (filler.tip_at(at) && rng.chance(options.percent)) chosen.push_back(at);
    });
    std::int32_t filled = 0;
    for (const Point tip : chosen) filled += filler.fill_from(tip);
    for (const TileDoor& door : map.doors()) {
        if (detail::is_framed(map, door) && !detail::is_framed(*work, door)) detail::unhang_door(*work, door);
    }
    WARREN_TRY(link_doors(*work));
    map = std::move(*work);
    return filled;
}

}  // namespace warren
