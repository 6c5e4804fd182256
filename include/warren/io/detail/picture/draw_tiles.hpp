// A tile map as line art.
#pragma once

#include <warren/io/detail/picture/legend.hpp>
#include <warren/io/detail/picture/symbols.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace warren::detail::picture {

class TilePainter {
public:
    TilePainter(const Easel& easel, const TileMap& map)
        : easel_(easel), canvas_(easel.canvas), map_(map), signs_(map) {}

    void draw() {
        draw_ground();
        draw_rooms();
        draw_terrain();
        draw_heat(easel_, {"heat", {}, Nib::mosaic}, [&](Index tile) {
            canvas_.box(box_of(Rect::at(map_.position(tile), {1, 1})));
        });
        if (easel_.options.margin && easel_.scale >= 8) draw_grid();
        draw_doors();
        draw_route();
        for (const Thing& thing : map_.things()) draw_thing(canvas_, box_of(thing.area()), signs_.of(thing));
        draw_labels();
        // Symbols are larger than a small tile, so that they can be found.
        const double size = larger(20 / easel_.scale, 0.9);
        for (const TileDoor& door : map_.doors()) {
            if (easel_.options.keys && door.lock != no_index)
                draw_lock(canvas_, box_of(door.area()).centre(), size, door.lock);
        }
        const auto centre = [&](Index tile) { return centre_of(map_.position(tile)); };
        draw_ends(easel_, size, centre);
        draw_tokens(easel_, size, centre);
    }

private:
    /// Covers the tiles of `area` whose value is `wanted` with boxes: each run of a row, joined to the same run in the
    /// rows below.
    template <class Value, TestOf<Value> Wanted>
    void outline(std::span<const Value> values, Rect area, Wanted wanted) {
        const Rect shown = area.clipped(Rect::at({}, map_.size()));
        std::vector<Rect> above;
        std::vector<Rect> here;
        for (std::int32_t y = shown.y; y < shown.bottom(); ++y) {
            const Value* const row = &values[map_.numbering().index_of({0, y})];
            const Value* const last = row + shown.right();
            auto earlier = above.begin();
            for (const Value* end = row + shown.x;;) {
                const Value* begin = std::find_if(end, last, wanted);
                if (begin == last) break;
                end = std::find_if_not(begin, last, wanted);
                Rect run{static_cast<std::int32_t>(begin - row), y, static_cast<std::int32_t>(end - begin), 1};
                for (; earlier != above.end() && earlier->x <= run.x; ++earlier) {
                    if (earlier->x == run.x && earlier->width == run.width) {
                        run = run.united(*earlier);
                    } else {
                        canvas_.box(box_of(*earlier));
                    }
                }
                here.push_back(run);
            }
            for (; earlier != above.end(); ++earlier) canvas_.box(box_of(*earlier));
            above.swap(here);
            here.clear();
        }
        for (const Rect run : above) canvas_.box(box_of(run));
    }

    void outline_floor(Rect area) {
        outline(map_.tiles(), area, [](Tile tile) { return tile != Tile::wall; });
    }

    void draw_terrain() {
        for (const Sign& sign : signs_.all()) {
            if (sign.is_thing()) return;
            canvas_.use({"terrain", sign.colour, Nib::mosaic});
            outline(map_.terrain_cells(), sign.bounds, [&](TerrainId kind) { return kind == sign.terrain; });
        }
    }

    void draw_ground() {
        const Rect whole = Rect::at({}, map_.size());
        if (easel_.scale >= 4) {
            canvas_.use({"masonry", colours::masonry, Nib::fill, easel_.sharp(0.6)});
            outline_floor(whole);
        }
        canvas_.use({"floor", map_.rooms().empty() ? colours::room : colours::corridor, Nib::mosaic});
        outline_floor(whole);
    }

    /// The caller's name for the room's role, or else the map's.
    [[nodiscard]] std::string_view role_label(Index id) const {
        const std::string_view given = label_of(easel_.options, id);
        return given.empty() && easel_.options.labels ? std::string_view{map_.rooms()[id].role_name} : given;
    }

    /// A flow's corridor that is a prefab counts as a room, but is shown as any other corridor.
    [[nodiscard]] bool is_corridor(Index id) const { return map_.rooms()[id].role_name == "corridor"; }

    [[nodiscard]] Colour room_colour(Index id, LabelColours& colour_of) const {
        const auto tinted = [](Colour tint) { return mix(colours::room, tint, 64); };
        const std::string_view label = role_label(id);
        switch (easel_.options.labels ? map_.rooms()[id].role : Role::normal) {
            case Role::start: return tinted(colours::start);
            case Role::boss: return tinted(colours::goal);
            case Role::secret: return tinted(colours::secret);
            default: return label.empty() ? colours::room : tinted(colour_of(label));
        }
    }

    void draw_rooms() {
        LabelColours colour_of;
        for (Index id = 0; id < map_.rooms().size(); ++id) {
            if (is_corridor(id)) continue;
            canvas_.use({"rooms", room_colour(id, colour_of), Nib::mosaic});
            outline_floor(map_.rooms()[id].area);
            for (const Rect annex : map_.rooms()[id].annexes) outline_floor(annex);
        }
    }

    /// In the colour of the rock, so that it shows on floors alone.
    void draw_grid() {
        const Spot corner = box_of(Rect::at({}, map_.size())).most;
        canvas_.use({"grid", colours::rock, Nib::square, 1 / easel_.scale, 24});
        for (std::int32_t x = 1; x < map_.size().width; ++x)
            canvas_.line(spot_of({x, 0}), {static_cast<double>(x), corner.y});
        for (std::int32_t y = 1; y < map_.size().height; ++y)
            canvas_.line(spot_of({0, y}), {corner.x, static_cast<double>(y)});
    }

    /// A leaf across the passage.
    void draw_door(Point at) {
        const auto is_floor = [&](Direction side) {
            return map_.contains(at + side) && map_[at + side] == Tile::floor;
        };
        const Spot half = is_floor(Direction::west) || is_floor(Direction::east) ? Spot{0.25, 0.5} : Spot{0.5, 0.25};
        canvas_.box({centre_of(at) - half, centre_of(at) + half});
    }

    void draw_doors() {
        canvas_.use({"doors", colours::door});
        for (Index tile = 0; tile < node_count(map_); ++tile) {
            if (map_.tiles()[tile] == Tile::door) draw_door(map_.position(tile));
        }
        canvas_.use({"secret-doors", colours::secret});
        for (const TileDoor& door : map_.doors()) {
            if (door.secret) for_each_point(door.area(), [&](Point at) { draw_door(at); });
        }
    }

    void draw_route() {
        const std::vector<Index>& route = easel_.overlay.route;
        if (route.empty()) return;
        canvas_.use({"route", colours::route, Nib::round, larger(0.32, 2 / easel_.scale)});
        Trail trail{canvas_};
        trail.jump_to(centre_of(map_.position(route.front())));
        for (const Index tile : route) trail.go_to(centre_of(map_.position(tile)));
        trail.finish();
    }

    void draw_labels() {
        for (Index id = 0; id < map_.rooms().size(); ++id) {
            std::string_view label = role_label(id);
            if (label.empty() && easel_.options.labels && easel_.options.room_names) label = map_.rooms()[id].name;
            if (label.empty() || is_corridor(id)) continue;
            const Box area = box_of(map_.rooms()[id].area);
            canvas_.write({area.centre().x, area.least.y + 0.8}, label, {colours::rock, 1, area.width()});
        }
    }

    const Easel& easel_;
    Canvas& canvas_;
    const TileMap& map_;
    Signs signs_;
};

inline Extent extent_of_tiles(Box box) {
    return {.box = box, .scale = 12, .least_scale = 1, .margin = 1, .is_underground = true};
}

inline Extent extent_of(const TileMap& map) { return extent_of_tiles(box_of(Rect::at({}, map.size()))); }

inline void draw(const Easel& easel, const TileMap& map) { TilePainter{easel, map}.draw(); }

}  // namespace warren::detail::picture
