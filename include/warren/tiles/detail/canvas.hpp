// A tile map in the making, and the observer that watches it.
#pragma once

#include <warren/core/observer.hpp>
#include <warren/tiles/detail/sizes.hpp>
#include <warren/tiles/tile_map.hpp>

#include <cstdint>
#include <utility>

namespace warren::detail {

/// Starts as solid wall. Once the observer has said to stop it hears no more, and generators leave at the next
/// `stopped()` that they ask.
template <Observer Watcher>
class Canvas {
public:
    Canvas(Size size, Watcher& observer) : map_(Grid<Tile>{size}), observer_(observer) {}

    [[nodiscard]] TileMap& map() { return map_; }
    [[nodiscard]] bool is_watched() const { return wants_steps(observer_); }
    [[nodiscard]] bool stopped() const { return is_watching<Watcher> && stopped_; }

    WARREN_INLINE void set(Point point, Tile tile) {
        if (map_[point] != tile) {
            show({.kind = StepKind::tile, .position = point, .value = static_cast<std::uint32_t>(tile)});
        }
        map_[point] = tile;
    }

    void dig(Rect area) { fill(area, Tile::floor); }

    void fill(Rect area, Tile tile) {
        if (is_watched()) {
            for_each_point(area, [&](Point point) { set(point, tile); });
        } else if (area.width == 1) {
            // Most corridors are one tile wide, and a call to fill each row would cost more than the rest of a Bsp.
            Tile* top = &map_[area.origin()];
            const std::ptrdiff_t down = map_.size().width;
            for (std::int32_t row = 0; row < area.height; ++row) top[row * down] = tile;
        } else if (area.width >= 4 && area.width <= 16) {
            // So would it for a room, each of whose rows is four blocks that overlap.
            for (std::int32_t y = area.y; y < area.bottom(); ++y) {
                Tile* const row = &map_[{area.x, y}];
                unrolled<4>(
                    [&](auto block) { fill_blocks<4>(row + smaller(4 * int{block}, area.width - 4), 4, tile); });
            }
        } else {
            map_.fill(area, tile);
        }
    }

    void add_room(Rect area) {
        show({.kind = StepKind::room, .index = count_of(map_.rooms()), .position = area.centre()});
        map_.rooms().push_back({.area = area});
        dig(area);
    }

    Result<TileMap> finish() {
        if (stopped()) return cancelled();
        if (map_.start() == map_.goal()) {
            return make_error(ErrorCode::impossible, "tiles: these options leave one tile to stand on in ", map_.size(),
                              ", and the start and the goal need two");
        }
        return std::move(map_);
    }

private:
    WARREN_INLINE void show(const Step& step) {
        if constexpr (is_watching<Watcher>) stopped_ = stopped_ || !notify(observer_, step);
    }

    TileMap map_;
    Watcher& observer_;
    bool stopped_ = false;
};

}  // namespace warren::detail
