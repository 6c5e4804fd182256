// The options that the generators with rooms share: their ranges, and how many rooms they ask for.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/tiles/detail/sizes.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace warren::detail {

struct RoomRules {
    Size size;
    std::optional<std::int32_t> rooms;
    Size smallest;
    Size largest;
    std::int32_t corridor_width;
    std::int32_t loop_percent;

    [[nodiscard]] Result<void> require_ranges() const {
        WARREN_TRY(require_tile_size(size));
        if (rooms) WARREN_TRY(require_count("tiles: rooms", *rooms, 1, max_rooms));
        WARREN_TRY(require_range("tiles: corridor_width", corridor_width, 1, widest_corridor));
        WARREN_TRY(require_range("tiles: loop_percent", loop_percent, 0, 100));
        WARREN_TRY(require_size("tiles: smallest_room", smallest));
        if (smaller(smallest.width, smallest.height) < corridor_width) {
            return make_error(ErrorCode::invalid_argument, "tiles: smallest_room ", smallest,
                              " is narrower than corridor_width ", corridor_width);
        }
        if (largest.width < smallest.width || largest.height < smallest.height) {
            return make_error(ErrorCode::invalid_argument, "tiles: largest_room ", largest,
                              " is smaller than smallest_room ", smallest);
        }
        return {};
    }

    /// `largest`, or as much of it as the map has space for.
    [[nodiscard]] Size largest_inside() const {
        return {smaller(largest.width, size.width - 2), smaller(largest.height, size.height - 2)};
    }

    /// The count that was asked for. Without one, as many as would cover `cover` percent of the map, each being of
    /// middle size with its walls and a corridor round it. `capacity` rooms of the smallest size fit.
    [[nodiscard]] Result<std::int32_t> room_count(std::int64_t capacity, std::int32_t cover) const {
        if (rooms.value_or(1) > capacity) {
            const bool one = rooms.value_or(1) == 1;
            return make_error(ErrorCode::impossible, "tiles: ", rooms.value_or(1), one ? " room" : " rooms",
                              " of at least ", smallest, one ? " does" : " do", " not fit in ", size,
                              " tiles (at most ", capacity, capacity == 1 ? " does)" : " do)");
        }
        if (rooms) return *rooms;
        const std::int32_t around = 2 + corridor_width;
        const Size plot{(smallest.width + largest_inside().width) / 2 + around,
                        (smallest.height + largest_inside().height) / 2 + around};
        const std::int64_t suited = (size.area() * cover / plot.area() + 50) / 100;
        return static_cast<std::int32_t>(
            std::clamp<std::int64_t>(suited, 1, smaller<std::int64_t>(capacity, max_rooms)));
    }
};

}  // namespace warren::detail
