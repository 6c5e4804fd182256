// A room map as line art.
#pragma once

#include <warren/io/detail/picture/symbols.hpp>
#include <warren/rooms/room_map.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace warren::detail::picture {

/// Every outline is drawn first, as a larger shape in ink, and floors go on top. That opens the doors, and makes one
/// shape of a large room's cells.
class RoomPainter {
public:
    RoomPainter(const Easel& easel, const RoomMap& map)
        : easel_(easel), canvas_(easel.canvas), map_(map), doors_(map.doors()) {}

    void draw() {
        draw_walls();
        draw_floors();
        draw_route();
        draw_words();
        draw_things();
        for (const Index room : easel_.options.marks) {
            draw_disc(canvas_, "mark", centre(room) + Spot{-0.28, -0.28}, 0.1, colours::mark);
        }
    }

private:
    static constexpr double half_floor = 0.27;
    static constexpr double rounding = 0.14;
    static constexpr double door_width = 0.2;
    static constexpr double wall = 0.04;

    /// The middle of a rectangular room, and otherwise of its first cell.
    [[nodiscard]] Spot centre(Index id) const {
        Rect around;
        map_.for_each_cell(id, [&](const RoomCell& cell) { around = around.united(Rect::at(cell.position, {1, 1})); });
        const bool is_rectangle = around.size().area() == std::ssize(map_.annexes(id)) + 1;
        return is_rectangle ? box_of(around).centre() : centre_of(map_.position(id));
    }

    [[nodiscard]] bool is_secret(Index id) const { return map_.room(id).role == Role::secret; }
    [[nodiscard]] static Spot middle(const Door& door) {
        return (centre_of(door.position) + centre_of(door.position + door.facing)) * 0.5;
    }

    void outline(Index id) {
        const auto has = [&](Point at) { return map_.find_cell(id, at) != nullptr; };
        map_.for_each_cell(id, [&](const RoomCell& cell) {
            const Point at = cell.position;
            const auto reach = [&](Point step) {
                canvas_.box(Box{centre_of(at), centre_of(at + step)}.grown(half_floor));
            };
            const bool east = has(at + Direction::east);
            const bool south = has(at + Direction::south);
            if (east && south && has(at + Point{1, 1})) return reach({1, 1});
            if (east) reach({1, 0});
            if (south || !east) reach({0, south ? 1 : 0});
        });
    }

    void draw_doorways(bool secret, double half_length) {
        for (const Door& door : doors_) {
            const Spot along = spot_of(offset(door.facing)) * half_length;
            if (door.secret == secret) canvas_.line(middle(door) - along, middle(door) + along);
        }
    }

    void draw_walls() {
        canvas_.use({"secret-doors", colours::secret, Nib::round, 0.06});
        for (const Door& door : doors_) {
            if (!door.secret) continue;
            for (const double along : {-0.09, 0.0, 0.09}) {
                const Spot dot = middle(door) + spot_of(offset(door.facing)) * along;
                canvas_.line(dot, dot);
            }
        }
        canvas_.use({"walls", easel_.theme.ink, Nib::square, door_width + 2 * wall});
        draw_doorways(false, 0.05);
        for (const bool secret : {false, true}) {
            canvas_.use({"walls", secret ? colours::secret : easel_.theme.ink, Nib::fill, rounding + 2 * wall});
            for (Index id = 0; id < node_count(map_); ++id) {
                if (is_secret(id) == secret) outline(id);
            }
        }
    }

    void draw_floors() {
        const auto fill = [&](std::string_view name, Colour colour, Index id) {
            canvas_.use({name, colour, Nib::fill, rounding});
            outline(id);
        };
        canvas_.use({"doors", easel_.theme.floor, Nib::square, door_width});
        draw_doorways(false, 0.1);
        for (Index id = 0; id < node_count(map_); ++id) {
            if (easel_.overlay.shade(id) == 0) fill("rooms", easel_.theme.floor, id);
        }
        draw_heat(easel_, {"heat", {}, Nib::fill, rounding}, [&](Index id) { outline(id); });
        LabelColours colour_of;
        for (Index id = 0; id < node_count(map_) && easel_.options.labels && !easel_.options.heat_map; ++id) {
            const std::string_view label = label_of(easel_.options, id);
            if (easel_.overlay.is_end(id) || (label.empty() && !is_secret(id))) continue;
            fill("role", mix(easel_.theme.paper, is_secret(id) ? colours::secret : colour_of(label), 80), id);
        }
        if (easel_.overlay.goal != no_index) fill("boss", colours::goal, easel_.overlay.goal);
        if (easel_.overlay.start != no_index) fill("start", colours::start, easel_.overlay.start);
    }

    /// An arrowhead in each door on the way, which leaves the rooms clear for their numbers. Where the way comes back
    /// from a key, the two keep to the right.
    void draw_route() {
        canvas_.use({"route", colours::route, Nib::fill, 0.04});
        const std::set<Passage> steps = easel_.overlay.steps();
        for (const Passage step : steps) {
            const double aside = steps.contains({step.to, step.from}) ? 0.08 : 0;
            map_.for_each_cell(step.from, [&](const RoomCell& cell) {
                for (const Direction side : cell.doors) {
                    if (cell.through(side) != step.to) continue;
                    const Spot ahead = spot_of(offset(side));
                    const Spot at = centre_of(cell.position) + ahead * 0.5 + right_of(ahead) * aside;
                    canvas_.move_to(at + ahead * 0.08);
                    canvas_.line_to(at - ahead * 0.07 + right_of(ahead) * 0.065);
                    canvas_.line_to(at - ahead * 0.07 - right_of(ahead) * 0.065);
                }
            });
        }
    }

    [[nodiscard]] std::string_view caption(Index id) const {
        const std::string_view label = label_of(easel_.options, id);
        const Role role = map_.room(id).role;
        return label.empty() && easel_.options.labels && role != Role::normal ? name(role) : label;
    }

    [[nodiscard]] Colour ink(Index id) const { return easel_.overlay.is_end(id) ? colours::white : easel_.theme.ink; }

    /// The step count and the caption's lines stand in a column, centred in the room.
    void draw_column(Index id) {
        constexpr double count_height = 0.27;
        constexpr double line_height = 0.15;
        const auto [first, second] = in_two_lines(caption(id), 9);
        const double lines = (first.empty() ? 0 : line_height) + (second.empty() ? 0 : line_height);
        const bool shows_distance = easel_.options.distances && map_.room(id).has_distance();
        Spot top = centre(id) - Spot{0, (lines + (shows_distance ? count_height : 0)) / 2};
        const auto write = [&](std::string_view words, double height, double size) {
            if (!words.empty()) canvas_.write(top + Spot{0, height / 2}, words, {ink(id), size, 0.64});
            top.y += height;
        };
        if (shows_distance) write(std::to_string(map_.room(id).distance), count_height, 0.3);
        write(first, line_height, line_height);
        write(second, line_height, line_height);
    }

    void draw_words() {
        for (Index id = 0; id < node_count(map_); ++id) draw_column(id);
        for (Index id = 0; id < node_count(map_) && easel_.options.door_masks; ++id) {
            map_.for_each_cell(id, [&](const RoomCell& cell) {
                canvas_.write(centre_of(cell.position) + Spot{-0.22, -0.24}, std::to_string(cell.doors.bits()),
                              {ink(id), 0.13});
            });
        }
    }

    void draw_things() {
        for (const Door& door : doors_) {
            if (easel_.options.keys && door.lock != no_index) draw_lock(canvas_, middle(door), 0.32, door.lock);
        }
        std::map<Index, std::int32_t> things_in;
        const auto free_spot = [&](Index room) { return centre(room) + Spot{0.3, -0.3 + 0.22 * things_in[room]++}; };
        for (Index lock = 0; lock < easel_.overlay.locks.size(); ++lock) {
            const Index room = easel_.overlay.locks[lock].key;
            draw_key(canvas_, free_spot(room), 0.34, lock);
        }
        for (const Token token : easel_.options.tokens) draw_token(canvas_, free_spot(token.place), 0.3, token);
    }

    const Easel& easel_;
    Canvas& canvas_;
    const RoomMap& map_;
    Vector<Door> doors_;
};

inline Extent extent_of(const RoomMap& map) { return {.box = box_of(map.bounds()), .scale = 72, .margin = 0.25}; }

inline void draw(const Easel& easel, const RoomMap& map) { RoomPainter{easel, map}.draw(); }

}  // namespace warren::detail::picture
