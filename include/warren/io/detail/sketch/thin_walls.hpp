// The walls and marks of a maze that is drawn with lines between its cells.
#pragma once

#include <warren/io/detail/sketch/marks.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace warren::detail::sketch {

inline constexpr std::u32string_view post_letters = U"+oO.:*";

/// Whether the first row is like `+--+--+`, `o---o` or `┌───┐`.
inline bool has_thin_walls(const Page& page) {
    const std::u32string top = characters(unindented(page.rows().front().text));
    if (std::any_of(top.begin(), top.end(), is_box_line)) return true;
    const auto has_upright = [](const TextLine& line) { return is_among('|', line.text); };
    return page.legend().empty() && is_among(top[0], post_letters) && is_among(U'-', top) && !is_among(U'#', top) &&
           std::any_of(page.rows().begin(), page.rows().end(), has_upright);
}

enum class Side : std::uint8_t { wall, gap, tunnel };

/// Each character is a post, a piece of a wall or the inside of a cell, by its place alone. It refers to the letters
/// and the marks, and notes the marks.
///
///     +---+---+    The pitch, from one post to the next, is 4 by 2 here.
///     | S   G |
///     +---+---+
class ThinWalls {
public:
    struct LockedSide {
        Point cell;
        Direction side;
        Index lock;
    };

    ThinWalls(const Letters& letters, Marks& marks, const ReadOptions& options)
        : letters_(letters),
          marks_(marks),
          places_(marks.place_letters()),
          passed_over_(U" •·*.^v<>0123456789░" + characters(options.floor_letters)),
          has_tunnels_(letters.has_any(letters.bytes_for("─│"))) {}

    Result<void> read() {
        WARREN_TRY(measure());
        sides_ = Grid<Side>{{2 * cells_.width + 1, 2 * cells_.height + 1}};
        filled_ = BitGrid{cells_};
        // Parts are numbered like the tiles of `to_tiles`: posts are even both ways, and cells odd.
        for (Point part; part.y < sides_.size().height; ++part.y) {
            for (part.x = 0; part.x < sides_.size().width; ++part.x) WARREN_TRY(read_part(part));
        }
        return {};
    }

    [[nodiscard]] Size size() const { return cells_; }
    [[nodiscard]] Side side(Point cell, Direction way) const { return sides_[cell * 2 + Point{1, 1} + way]; }
    /// Whether anything is written in the cell.
    [[nodiscard]] bool is_filled(Point cell) const { return filled_[cell]; }
    [[nodiscard]] bool has_box_lines() const { return has_tunnels_; }
    [[nodiscard]] const std::vector<LockedSide>& locked_sides() const { return locked_; }

private:
    [[nodiscard]] char32_t at(Point place) const { return letters_.character(letters_[place]); }
    static bool is_level(char32_t letter) { return is_among(letter, U"-─━═"); }
    static bool is_upright(char32_t letter) { return is_among(letter, U"|│┃║"); }

    [[nodiscard]] Result<void> require_flat_maze() const {
        for (const char letter : letters_.bytes_for("▲▼◆╞╡╥╨╎╌")) {
            return letters_.refused(letters_.find(letter), " belongs to a picture of layers or of rooms, which cannot ",
                                    "be read back; save the map as JSON");
        }
        return {};
    }

    /// The pitch is the greatest that puts every wall and post on the lattice.
    Result<void> measure() {
        WARREN_TRY(require_flat_maze());
        const char32_t post = at({0, 0});
        const bool is_boxed = !is_among(post, post_letters);
        bool is_narrow = false;
        for_each_point(letters_.size(), [&](Point place) {
            const char32_t letter = at(place);
            const bool is_joint = is_box_line(letter) || (!is_boxed && letter == post && place.x * place.y == 0);
            if (is_upright(letter) || (is_joint && !is_level(letter))) pitch_.x = std::gcd(pitch_.x, place.x);
            if (is_level(letter) || (is_joint && !is_upright(letter))) pitch_.y = std::gcd(pitch_.y, place.y);
            is_narrow |= place.x % 2 == 1 && is_among(letters_[place], places_);
        });
        // Box lines have no post where walls do not meet, so a small maze may show only every second or third.
        const Point last{letters_.size().width - 1, letters_.size().height - 1};
        if (is_boxed && pitch_.x > 2 && pitch_.x % 2 == 0 && (pitch_.x % 4 == 0 || pitch_.x == last.x)) {
            pitch_.x = pitch_.x % 4 == 0 && !is_narrow ? 4 : 2;
        }
        if (is_boxed && pitch_.y > 2 && pitch_.y % 2 == 0) pitch_.y = 2;
        if (pitch_.x < 2 || pitch_.y < 2) {
            return invalid_file(
                "the lines do not lie on an even grid of cells; to read a letter a tile, give wall_letters");
        }
        if (last.y % pitch_.y != 0) {
            return invalid_file("line ", letters_.line_number(last.y), ": the maze does not end with a row of walls");
        }
        cells_ = {(last.x + pitch_.x - 1) / pitch_.x, last.y / pitch_.y};
        return require_size("the size with its walls", {2 * cells_.width + 1, 2 * cells_.height + 1});
    }

    [[nodiscard]] Error misplaced(Point place) const {
        return letters_.refused(place, " does not belong there in a maze with thin walls; name it in floor_letters, ",
                                "start_letter or goal_letter, or give wall_letters to read a letter a tile");
    }

    Result<void> read_part(Point part) {
        const Point odd{part.x % 2, part.y % 2};
        const Rect area{part.x / 2 * pitch_.x + odd.x, part.y / 2 * pitch_.y + odd.y, odd.x == 1 ? pitch_.x - 1 : 1,
                        odd.y == 1 ? pitch_.y - 1 : 1};
        if (odd == Point{1, 1}) return read_cell({part.x / 2, part.y / 2}, area);
        if (odd != Point{0, 0}) return read_side(part, area);
        const char32_t post = at(area.origin());
        const bool is_post = is_box_line(post) || is_among(post, post_letters) || is_among(post, U" -|·");
        return is_post ? Result<void>{} : misplaced(area.origin());
    }

    /// A cell with two marks, or strewn with dots, is more likely a room drawn a letter a tile.
    Result<void> read_cell(Point cell, Rect area) {
        std::int32_t marks = 0;
        std::int32_t dots = 0;
        for (Point place = area.origin(); place.y < area.bottom(); ++place.y) {
            for (place.x = area.x; place.x < area.right(); ++place.x) {
                if (at(place) == ' ') continue;
                filled_.set(cell);
                const bool is_mark = is_among(letters_[place], places_);
                marks += is_mark;
                dots += at(place) == '.';
                if ((!is_mark && !is_among(at(place), passed_over_)) || marks + dots > 1) return misplaced(place);
                if (is_mark) WARREN_TRY(marks_.note(place, cell));
            }
        }
        return {};
    }

    /// All of it is wall, or none. A gap may hold a lock, and one in the outer wall the start or a goal.
    Result<void> read_side(Point part, Rect area) {
        const bool runs_east = part.x % 2 == 1;
        const Point cell{smaller(part.x / 2, cells_.width - 1), smaller(part.y / 2, cells_.height - 1)};
        const Direction back = runs_east ? Direction::north : Direction::west;
        const Direction way = cell * 2 + Point{1, 1} + back == part ? back : opposite(back);
        const bool is_outer = !Rect::at({}, sides_.size()).grown(-1).contains(part);
        const auto kind_of = [&](char32_t letter) {
            if (has_tunnels_ && letter == (runs_east ? U'═' : U'║')) return Side::tunnel;
            return (runs_east ? is_level(letter) : is_upright(letter)) ? Side::wall : Side::gap;
        };
        const Side kind = sides_[part] = kind_of(at(area.origin()));
        for (Point place = area.origin(); area.contains(place); place += runs_east ? Point{1, 0} : Point{0, 1}) {
            const char letter = letters_[place];
            if (const Index lock = marks_.lock_of(letter); lock != no_index && kind != Side::wall) {
                locked_.push_back({cell, way, lock});
            } else if (is_outer && kind == Side::gap && is_among(letter, places_)) {
                WARREN_TRY(marks_.note(place, cell));
            } else if (kind_of(at(place)) != kind || (kind == Side::gap && !is_among(at(place), passed_over_))) {
                return misplaced(place);
            }
        }
        return {};
    }

    const Letters& letters_;
    Marks& marks_;
    std::string places_;
    std::u32string passed_over_;  // Routes, heat, door masks and rock.
    bool has_tunnels_;            // Among single lines, a double one is a wall with a tunnel under it.
    Point pitch_;
    Size cells_;
    Grid<Side> sides_;
    BitGrid filled_;
    std::vector<LockedSide> locked_;
};

}  // namespace warren::detail::sketch
