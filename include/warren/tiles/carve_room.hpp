// Digging a room of some shape into a tile map.
#pragma once

#include <warren/tiles/detail/draw_shape.hpp>
#include <warren/tiles/detail/overlay.hpp>
#include <warren/tiles/shapes.hpp>

#include <optional>
#include <utility>

namespace warren {

struct CarveOptions {
    Shape shape = Shape::rectangle;
    /// Its walkable inside, which is at least the shape's `smallest_size`. A cavern need not reach every side.
    Size size = {9, 9};
    /// The top left of its inside. Left empty, wherever it covers the least floor.
    std::optional<Point> at = {};
    /// Left empty, the name of its shape.
    String name = {};
    /// The game's own role for it.
    String role_name = {};
    /// Whether it is walled off from floor that it touches. Otherwise it opens onto that floor.
    bool walls = false;
    /// Whether the map is then joined up, as by `connect`.
    bool connect = true;
};

/// Digs a room, and returns its id. It takes its tiles from the rooms, doors, terrain and things that were there, and
/// a room that loses them all goes from the list. A map with no ends on floor gets both in the new room.
///
/// It covers no key, locked door or prefab, and opens no way round a lock. An error leaves the map as it was. O(tiles)
/// time.
inline Result<Index> carve_room(TileMap& map, const CarveOptions& options, Seed seed) {
    WARREN_TRY(detail::require_known_shape("carve room: the shape", options.shape));
    if (!detail::has_space_for(options.shape, options.size)) {
        return make_error(ErrorCode::invalid_argument, "carve room: the size ", options.size, " is too small for a ",
                          name(options.shape), " room, which needs ", smallest_size(options.shape));
    }
    WARREN_TRY(detail::require_count("carve room: the longer side", detail::lying_down(options.size).width, 1,
                                     max_shape_side));
    const Rect inside_border = Rect::at({}, map.size()).grown(-1);
    const Rect asked = Rect::at(options.at.value_or(inside_border.origin()), options.size);
    if (!inside_border.contains(asked)) {
        return make_error(ErrorCode::invalid_argument, "carve room: ", asked,
                          " is not inside the border of the map of ", map.size());
    }

    constexpr Point wall{1, 1};
    Rng rng{seed.child("shape")};
    const BitGrid floor = detail::draw_shape(options.shape, options.size, rng);
    const detail::Footprint walled = detail::walled_footprint(floor, wall, asked.grown(1).size());
    const detail::Footprint bare{options.size, detail::rects_of(detail::with_pillars(floor), detail::IsSet{})};
    const std::optional<Point> corner = options.at ? std::optional{*options.at - wall} : std::nullopt;

    return detail::lay_over("carve room", map, options.connect, seed, [&](detail::Overlay& overlay) -> Result<Index> {
        const Result<detail::Plot> plot = overlay.choose("the room", {1, walled}, corner, detail::any_plot);
        WARREN_TRY(plot);
        const Point origin = plot->origin + wall;
        overlay.claim(bare, origin);
        if (options.walls) overlay.claim(walled, plot->origin);
        overlay.clear();
        if (options.walls) overlay.fill_scraps();

        TileMap& work = overlay.map();
        detail::for_each_set_point(floor, [&](Point at) { work[origin + at] = Tile::floor; });
        TileRoom& room = work.rooms().emplace_back(detail::room_of(floor, origin));
        room.name = options.name.empty() ? String{name(options.shape)} : options.name;
        room.role_name = options.role_name;
        const Point spot = origin + detail::largest_rectangle(floor).centre();
        overlay.adopt_ends(spot, spot);
        overlay.unhang_doors();
        if (options.connect) WARREN_TRY(overlay.join());
        return detail::count_of(work.rooms()) - 1;
    });
}

}  // namespace warren
