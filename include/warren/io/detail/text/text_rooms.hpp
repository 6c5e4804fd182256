// A room map as text: a box for each room, and double lines for its doors.
#pragma once

#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/detail/text/text_symbols.hpp>
#include <warren/rooms/room_map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace warren::detail::picture {

/// Every box is as large as the fullest room needs: a line for the step count and keys, up to two for labels, and one
/// for masks.
class RoomPrinter {
public:
    RoomPrinter(Sheet& sheet, const RoomMap& map, const Overlay& overlay, const PictureOptions& options)
        : sheet_(sheet),
          map_(map),
          overlay_(overlay),
          options_(options),
          bounds_(map.bounds()),
          steps_(overlay.steps()) {
        for (Index lock = 0; lock < overlay.locks.size(); ++lock) keys_[overlay.locks[lock].key] += key_letter(lock);
        for (const Token token : options.tokens) keys_[token.place] += token.letter;
        for (const Index room : options.marks) keys_[room] += '@';
        std::size_t longest = 5;
        std::int32_t label_lines = 0;
        for (Index id = 0; id < node_count(map); ++id) {
            longest = larger(longest, heading(id).size());
            for_each_label_line(id, [&](std::int32_t number, std::string_view words) {
                label_lines = larger(label_lines, number);
                longest = larger(longest, words.size());
            });
            map.for_each_cell(id, [&](const RoomCell& cell) { cells_.push_back({&cell, id}); });
        }
        box_ = {static_cast<std::int32_t>(longest | 1U) + 2, 3 + label_lines + (options.door_masks ? 1 : 0)};
        std::sort(cells_.begin(), cells_.end(), [](Cell a, Cell b) { return a.cell->position.y < b.cell->position.y; });
        if (options.keys && !map.locks().empty()) doors_ = map.doors();
        std::erase_if(doors_, [](const Door& door) { return door.lock == no_index; });
    }

    Result<void> print() {
        const std::int64_t width = std::int64_t{bounds_.width} * (box_.width + 1) - 1;
        const std::int64_t height = std::int64_t{bounds_.height} * (box_.height + 1) - 1;
        return sheet_.print(options_.title, width, height, [&] {
            const auto first = std::partition_point(cells_.begin(), cells_.end(), [&](Cell each) {
                return box_at(each.cell->position).bottom() + 1 < sheet_.band().y;
            });
            const auto last = std::partition_point(first, cells_.end(), [&](Cell each) {
                return box_at(each.cell->position).y <= sheet_.band().bottom();
            });
            std::for_each(first, last, [&](Cell each) { print_walls(*each.cell, each.room); });
            std::for_each(first, last, [&](Cell each) { print_inside(*each.cell, each.room); });
            for (const Door& door : doors_) {
                const Point at = doorway(door.position, door.facing) + door.facing;
                sheet_.put(at, static_cast<Glyph>(lock_letter(door.lock)), accent(door.lock));
            }
        });
    }

private:
    struct Cell {
        const RoomCell* cell;
        Index room;
    };

    static constexpr std::size_t longest_line = 15;

    [[nodiscard]] bool is_secret(Index id) const { return map_.room(id).role == Role::secret; }

    [[nodiscard]] std::string heading(Index id) const {
        std::string words;
        if (id == overlay_.start) words += 'S';
        if (id == overlay_.goal) words += 'B';
        if (options_.labels && is_secret(id)) words += '?';
        const auto add = [&](const std::string& word) { words += (words.empty() ? "" : " ") + word; };
        if (options_.distances && map_.room(id).has_distance()) add(std::to_string(map_.room(id).distance));
        if (const unsigned shade = overlay_.shade(id); shade != 0 && !sheet_.has_colour()) {
            add({'h', static_cast<char>(heat_digit(shade))});
        }
        if (const auto keys = keys_.find(id); keys != keys_.end()) add(keys->second);
        return words;
    }

    /// Lines are numbered from 1.
    template <CallableWith<std::int32_t, std::string_view> Visit>
    void for_each_label_line(Index id, const Visit& visit) const {
        const std::string label = printable(label_of(options_, id), Alphabet::ascii);
        for (std::int32_t number = 0; const std::string_view line : in_two_lines(label, 9)) {
            if (!line.empty()) visit(++number, line.substr(0, longest_line));
        }
    }

    /// Walls included.
    [[nodiscard]] Rect box_at(Point position) const {
        const Point from_corner = position - bounds_.origin();
        return Rect::at({from_corner.x * (box_.width + 1), from_corner.y * (box_.height + 1)}, box_);
    }

    /// The corner at which a side begins, going clockwise.
    [[nodiscard]] Point corner(Point position, Direction side) const {
        const Rect box = box_at(position);
        const bool is_east = side == Direction::east || side == Direction::south;
        return {is_east ? box.right() - 1 : box.x, side >= Direction::south ? box.bottom() - 1 : box.y};
    }

    [[nodiscard]] Point doorway(Point position, Direction side) const {
        const Rect box = box_at(position);
        const Point wall = corner(position, side);
        return offset(side).x == 0 ? Point{box.centre().x, wall.y} : Point{wall.x, box.y + (box.height - 1) / 2};
    }

    void print_walls(const RoomCell& cell, Index id) {
        const auto has = [&](Point at) { return map_.find_cell(id, at) != nullptr; };
        for (const Direction side : directions) {
            const Point begin = corner(cell.position, side);
            const Direction aside = rotate(side, -1);
            if (!has(cell.position + side)) {
                sheet_.wall(begin, corner(cell.position, rotate(side)));
            } else if (!has(cell.position + aside) || !has(cell.position + aside + side)) {
                sheet_.wall(begin, begin + offset(side) * 2);
            }
        }
    }

    void print_door(const RoomCell& cell, Index id, Direction side) {
        const Index beyond = cell.through(side);
        const Point at = doorway(cell.position, side);
        const bool across = offset(side).y == 0;
        if (is_secret(id) || is_secret(beyond)) {
            sheet_.put(at + side, across ? glyphs::dashes_across : glyphs::dashes_down, colours::secret);
        } else {
            sheet_.put(at, static_cast<Glyph>(glyphs::doorway + static_cast<Glyph>(side)));
            sheet_.put(at + side, across ? glyphs::door_across : glyphs::door_down);
        }
        if (steps_.contains({id, beyond}) || steps_.contains({beyond, id}))
            sheet_.put(at + side, glyphs::dot, colours::route);
    }

    void print_inside(const RoomCell& cell, Index id) {
        const Rect box = box_at(cell.position);
        for (const Direction side : cell.doors) print_door(cell, id, side);
        const Point top{box.centre().x, box.y + 1};
        if (cell.position == map_.position(id)) {
            sheet_.write(top, heading(id));
            for_each_label_line(id, [&](std::int32_t number, std::string_view words) {
                sheet_.write(top + Point{0, number}, words);
            });
        }
        if (options_.door_masks) sheet_.write({top.x, box.bottom() - 2}, "m" + std::to_string(cell.doors.bits()));
        if (options_.labels && is_secret(id)) sheet_.tint(box, colours::secret);
        if (id == overlay_.goal) sheet_.tint(box, colours::goal);
        if (id == overlay_.start) sheet_.tint(box, colours::start);
        if (overlay_.shade(id) != 0) sheet_.shade(box.grown(-1), heat_colour(overlay_.shade(id)));
    }

    Sheet& sheet_;
    const RoomMap& map_;
    const Overlay& overlay_;
    const PictureOptions& options_;
    Rect bounds_;
    std::set<Passage> steps_;
    std::map<Index, std::string> keys_;
    std::vector<Cell> cells_;  // From the top row down.
    Vector<Door> doors_;       // The locked ones.
    Size box_;
};

inline Result<void> print(Sheet& sheet, const RoomMap& map, const Overlay& overlay, const PictureOptions& options) {
    return RoomPrinter{sheet, map, overlay, options}.print();
}

}  // namespace warren::detail::picture
