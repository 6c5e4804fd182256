// What each letter of a tile map's drawing means. Where a reader could be of two minds, that is an error.
#pragma once

#include <warren/io/detail/sketch/marks.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace warren::detail::sketch {

/// It refers to the letters.
class TileLegend {
public:
    TileLegend(const Letters& letters, const Page& page, const ReadOptions& options)
        : letters_(letters),
          walls_(letters.bytes_for(options.wall_letters)),
          floors_(letters.bytes_for(options.floor_letters)),
          has_usual_walls_(options.wall_letters.empty()) {
        for (const LegendLine& entry : page.legend()) listed_ += letters.bytes_for(entry.letter);
    }

    /// The letters that the options and the page's legend explain.
    [[nodiscard]] std::string taken() const { return walls_ + floors_ + listed_; }

    Result<void> settle(const Marks& marks) {
        for (const char letter : walls_) {
            if (!letters_.has(letter) || !is_among(letter, floors_)) continue;
            return letters_.refused(letters_.find(letter), " is in both wall_letters and floor_letters");
        }
        give(walls_, Tile::wall);
        give(floors_ + listed_ + marks.place_letters() + '.', Tile::floor);
        give(marks.lock_letters(), Tile::door);
        if (has_usual_walls_) {
            WARREN_TRY(settle_usual_letters());
        } else {
            give("+", Tile::door);
            if (is_among('0', walls_) || is_among('1', walls_)) give("01", Tile::floor);
        }
        for (std::size_t byte = 1; byte < tiles_.size(); ++byte) {
            const auto letter = static_cast<char>(byte);
            if (letter == ' ' || tiles_[byte] || !letters_.has(letter)) continue;
            return first_unknown();
        }
        if (is_route_) WARREN_TRY(require_route());
        return settle_spaces();
    }

    /// Once it is settled, for a letter that is drawn.
    Tile operator[](char letter) const { return *meaning(letter); }

private:
    static constexpr std::string_view digits = "0123456789";

    [[nodiscard]] std::optional<Tile> meaning(char letter) const { return tiles_[static_cast<unsigned char>(letter)]; }
    static bool is_blank(char letter) { return letter == ' ' || letter == Letters::margin; }

    /// The first meaning that a letter is given stands.
    void give(std::string_view letters, Tile tile) {
        for (const char letter : letters) {
            if (!meaning(letter)) tiles_[static_cast<unsigned char>(letter)] = tile;
        }
    }

    template <TestOf<Point> Test>
    [[nodiscard]] std::optional<Point> first_place(const Test& test) const {
        for (Point at; at.y < letters_.size().height; ++at.y) {
            for (at.x = 0; at.x < letters_.size().width; ++at.x) {
                if (test(at)) return at;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Error first_unknown() const {
        const Point at =
            *first_place([&](Point each) { return !is_blank(letters_[each]) && !meaning(letters_[each]); });
        return letters_.refused(at, " means nothing here; name it in wall_letters, floor_letters, start_letter or ",
                                "goal_letter");
    }

    /// Doors, routes and heat are known only among walls of `#`, since others draw their walls with those letters.
    Result<void> settle_usual_letters() {
        const std::string walls = letters_.bytes_for("#█");
        give(walls, Tile::wall);
        const bool has_walls = std::any_of(walls.begin(), walls.end(), [&](char letter) {
            return letters_.has(letter) && meaning(letter) == Tile::wall;
        });
        for (const char letter : "*+" + std::string{digits}) {
            if (has_walls || meaning(letter) || !letters_.has(letter)) continue;
            return letters_.refused(letters_.find(letter), " may be wall or floor, as the map has no #; say which ",
                                    "letters are wall with wall_letters");
        }
        is_route_ = letters_.has('*') && !meaning('*');
        give("+", Tile::door);
        give("*" + std::string{digits}, Tile::floor);
        return {};
    }

    /// A route leads on from each of its stars, to another star or to a mark that covers one. It has two loose ends
    /// only where the start and the goal are not drawn.
    [[nodiscard]] Result<void> require_route() const {
        std::int32_t loose_ends = letters_.has_any("SG") ? 0 : 2;
        const auto is_trodden = [&](char letter) {
            return !is_blank(letter) && letter != '.' && !is_among(letter, digits) && meaning(letter) != Tile::wall;
        };
        const std::optional<Point> stray = first_place([&](Point at) {
            if (letters_[at] != '*') return false;
            std::int32_t neighbours = -1;
            for_each_point(Rect::at(at, {1, 1}).grown(1),
                           [&](Point next) { neighbours += is_trodden(letters_[next]); });
            return neighbours == 0 || (neighbours == 1 && --loose_ends < 0);
        });
        if (!stray) return {};
        return letters_.refused(*stray, " is not on a route; name it in wall_letters or floor_letters");
    }

    /// Spaces are the floor of a map that has no other. Beside other floor they are rock if they never touch it.
    Result<void> settle_spaces() {
        const bool has_spaces = letters_.has(' ');
        if (has_spaces && !letters_.has_any(floors_ + ".01")) give(" ", Tile::floor);
        if (!meaning(' ') && (has_spaces || letters_.has(Letters::margin))) {
            const auto is_open = [&](Point at) { return meaning(letters_[at]).value_or(Tile::wall) != Tile::wall; };
            const std::optional<Point> touch = first_place([&](Point at) {
                const auto leads_on = [&](Direction side) { return is_open(at + side); };
                return is_blank(letters_[at]) && std::any_of(directions.begin(), directions.end(), leads_on);
            });
            if (touch && !has_spaces) return letters_.refused(*touch, " leaves the row shorter than the others");
            if (touch && (meaning('#') != Tile::wall || !letters_.has('#'))) {
                return letters_.refused(*touch, " may be wall or floor; put a space in wall_letters or floor_letters");
            }
            give(" ", touch ? Tile::floor : Tile::wall);
        }
        tiles_[Letters::margin] = meaning(' ');
        return {};
    }

    const Letters& letters_;
    std::string walls_;
    std::string floors_;
    std::string listed_;
    bool has_usual_walls_;
    bool is_route_ = false;
    std::array<std::optional<Tile>, 256> tiles_{};
};

}  // namespace warren::detail::sketch
