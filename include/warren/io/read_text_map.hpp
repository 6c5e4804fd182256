// Reads a map drawn with `#` and `.`.
#pragma once

#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/detail/text/letter_rows.hpp>
#include <warren/tiles/link_doors.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace warren {
namespace detail {

/// Makes the first floor tile the start and the last the goal.
inline Result<void> set_usual_ends(TileMap& map) {
    const std::span<const Tile> tiles = map.tiles();
    const auto first = static_cast<Index>(std::find(tiles.begin(), tiles.end(), Tile::floor) - tiles.begin());
    const auto end = static_cast<Index>(tiles.rend() - std::find(tiles.rbegin(), tiles.rend(), Tile::floor));
    if (first >= end) return invalid_file("there is no floor");
    map.set_ends(map.position(first), map.position(end - 1));
    return {};
}

/// Walls and floor, with the usual ends.
inline Result<TileMap> tiles_in(const Lines& lines, const Legend& legend, const std::optional<Size>& declared = {}) {
    const Result<Size> size = measure_rows(lines, legend, declared);
    WARREN_TRY(size);
    TileMap map{Grid<Tile>{*size}};
    for_each_row(lines, [&](std::int32_t y, std::string_view letters) {
        std::transform(letters.begin(), letters.end(), map.row(y).begin(),
                       [&](char letter) { return legend.is_open(letter) ? Tile::floor : Tile::wall; });
    });
    WARREN_TRY(set_usual_ends(map));
    return map;
}

class TextMapReader {
public:
    /// `write_text` letters locks from A with no gap, so a letter past a gap is no lock.
    explicit TextMapReader(std::string_view text) : text_(text) {
        for (Index lock = 0; lock < picture::lock_letters.size() && has(picture::lock_letter(lock)); ++lock) {
            doors_ += picture::lock_letter(lock);
            open_ += picture::key_letter(lock);
        }
    }

    Result<TileMap> read() const {
        Result<TileMap> map = tiles_in(Lines{text_}, {open_, "#", "use # for wall and . for floor"});
        WARREN_TRY(map);
        WARREN_TRY(read_doors(*map));
        const Result<Point> start = place_of("S", map->start());
        WARREN_TRY(start);
        const Result<Point> goal = place_of("G", map->goal());
        WARREN_TRY(goal);
        map->set_ends(*start, *goal);
        return map;
    }

private:
    struct Mark {
        Point at;
        char letter;
        TextLine line;

        [[nodiscard]] Error refused(std::string_view reason) const {
            const std::string_view text = unindented(line.text).substr(static_cast<std::size_t>(at.x), 1);
            return invalid_file(line.where(text), ": ", cited(text), reason);
        }
    };

    [[nodiscard]] bool has(char letter) const { return text_.find(letter) != std::string_view::npos; }
    [[nodiscard]] bool has_any(std::string_view letters) const {
        return std::any_of(letters.begin(), letters.end(), [&](char letter) { return has(letter); });
    }

    /// Calls `visit(Mark)` for each of those letters in the rows, up to its first error.
    template <class Visit>
    Result<void> for_each_mark(std::string_view letters, const Visit& visit) const {
        if (!has_any(letters)) return {};
        Lines lines{text_};
        for (std::int32_t y = 0; const std::optional<TextLine> line = lines.next_filled(); ++y) {
            const std::string_view row = unindented(line->text);
            for (const char letter : letters) {
                for (std::size_t x = 0; (x = row.find(letter, x)) != std::string_view::npos; ++x) {
                    WARREN_TRY(visit(Mark{{static_cast<std::int32_t>(x), y}, letter, *line}));
                }
            }
        }
        return {};
    }

    Result<Point> place_of(std::string_view letter, Point otherwise) const {
        std::optional<Point> found;
        WARREN_TRY(for_each_mark(letter, [&](const Mark& mark) -> Result<void> {
            if (found) return mark.refused(" is given twice");
            found = mark.at;
            return {};
        }));
        return found.value_or(otherwise);
    }

    /// Each is judged with all the others in place, so that two side by side are both floor.
    Result<void> read_doors(TileMap& map) const {
        if (!has_any(doors_)) return {};
        WARREN_TRY(for_each_mark(doors_, [&](const Mark& mark) {
            map[mark.at] = Tile::door;
            return Result<void>{};
        }));
        Vector<Point> misshapen;
        WARREN_TRY(for_each_mark(doors_, [&](const Mark& mark) -> Result<void> {
            if (is_framed(map, {mark.at, best_facing(map, mark.at)})) return {};
            if (mark.letter != '+') return mark.refused(" would be a lock, but is not in a doorway");
            misshapen.push_back(mark.at);
            return {};
        }));
        for (const Point at : misshapen) map[at] = Tile::floor;
        WARREN_TRY(set_usual_ends(map));
        return link_doors(map);
    }

    std::string_view text_;
    std::string doors_ = "+";
    std::string open_ = ".+SG*0123456789";
};

}  // namespace detail

/// Reads rows of equal length in which `#` is wall and `.` floor. A `+` is a door where it has wall on two opposite
/// sides and floor on the other two, and floor elsewhere. `S` is the start, or else the first floor tile, and `G` the
/// goal, or else the last. The map has no rooms and needs no border. Up to `max_cells` tiles, in O(n) time.
///
/// It also takes what `write_text` draws: a route, heat and keys are floor, and locks are plain doors.
[[nodiscard]] inline Result<TileMap> read_text_map(std::string_view bytes) {
    return detail::read_as_text("text map", bytes,
                                [](std::string_view text) { return detail::TextMapReader{text}.read(); });
}

}  // namespace warren
