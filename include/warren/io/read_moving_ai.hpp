// Reads the maps and scenarios of the Moving AI Lab's pathfinding benchmarks.
#pragma once

#include <warren/io/detail/file_ends.hpp>
#include <warren/io/detail/text/letter_rows.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// One line of a `.scen` file.
struct Scenario {
    std::int32_t bucket = 0;
    /// The name and size of the map that it is for.
    std::string map = {};
    Size size = {};
    Point start = {};
    Point goal = {};
    /// Of the shortest route with eight-way moves that cut no corner, rounded.
    double length = 0;
    /// Its line in the file, from 1.
    std::size_t line = 0;

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

namespace detail {

/// Reads up to and including the line `map`.
inline Result<Size> read_moving_ai_header(Lines& lines) {
    Size size;
    while (const std::optional<TextLine> line = lines.next_filled()) {
        std::string_view rest = line->text;
        const std::string_view word = take_word(rest);
        const std::string_view value = unindented(rest);
        if (same_word(word, "map") && value.empty()) {
            if (size.area() == 0) return invalid_file("the header lacks the ", size.width == 0 ? "width" : "height");
            WARREN_TRY(require_size("the size", size));
            return size;
        }
        if (same_word(word, "type")) {
            if (same_word(value, "octile")) continue;
            return invalid_file(line->where(value), ": the type is ", cited(value), " but must be octile");
        }
        if (!same_word(word, "width") && !same_word(word, "height")) {
            return invalid_file(line->where(word), ": ", cited(word), " is not one of type, height, width, map");
        }
        std::int32_t& extent = same_word(word, "width") ? size.width : size.height;
        if (extent != 0) return invalid_file(line->where(word), ": the ", word, " is given twice");
        const Result<std::int32_t> number =
            number_in(*line, value, same_word(word, "width") ? "the width" : "the height", 1, max_cells);
        WARREN_TRY(number);
        extent = *number;
    }
    return invalid_file(R"(the file is cut off before the line "map")");
}

/// `decimals` is lent, since a stream is slow to make.
inline Result<Scenario> scenario_in(const TextLine& line, std::istringstream& decimals) {
    // A map's name may have spaces, so the seven fields after it are taken from the right.
    std::string_view rest = line.text;
    const std::string_view bucket = take_word(rest);
    std::array<std::string_view, 7> words;
    for (std::size_t each = words.size(); each-- > 0;) {
        words[each] = rest.substr(rest.find_last_of(blanks) + 1);
        rest.remove_suffix(words[each].size());
        rest = trimmed(rest);
    }
    if (rest.empty()) {
        return invalid_file(
            "line ", line.number,
            ": a scenario needs 9 fields: bucket, map, width, height, start x and y, goal x and y, length");
    }

    Scenario route{.map = std::string{unindented(rest)}, .line = line.number};
    const auto read = [&](std::int32_t& field, std::string_view word, std::string_view what, std::int32_t least,
                          std::int32_t most) -> Result<void> {
        const Result<std::int32_t> number = number_in(line, word, what, least, most);
        WARREN_TRY(number);
        field = *number;
        return {};
    };
    WARREN_TRY(read(route.bucket, bucket, "the bucket", 0, INT32_MAX));
    WARREN_TRY(read(route.size.width, words[0], "the width", 1, max_cells));
    WARREN_TRY(read(route.size.height, words[1], "the height", 1, max_cells));
    WARREN_TRY(read(route.start.x, words[2], "the start's x", 0, route.size.width - 1));
    WARREN_TRY(read(route.start.y, words[3], "the start's y", 0, route.size.height - 1));
    WARREN_TRY(read(route.goal.x, words[4], "the goal's x", 0, route.size.width - 1));
    WARREN_TRY(read(route.goal.y, words[5], "the goal's y", 0, route.size.height - 1));
    decimals.clear();
    decimals.str(std::string{words[6]});
    if (decimals >> route.length && decimals.eof() && route.length >= 0) return route;
    return invalid_file(line.where(words[6]), ": the length is ", cited(words[6]),
                        " but must be a number such as 6.25");
}

}  // namespace detail

/// Reads a `.map`. `.`, `G` and swamp `S` become floor; `@`, `O`, trees `T` and water `W` become wall. The format lets
/// a route that starts in water stay in it, which walls cannot express. The ends are the first floor tile and the last.
/// Up to `max_cells` tiles, in O(n) time; nothing is allocated until the rows have matched the header.
[[nodiscard]] inline Result<TileMap> read_moving_ai_map(std::string_view bytes) {
    return detail::read_as_text("Moving AI map", bytes, [](std::string_view text) -> Result<TileMap> {
        detail::Lines lines{text};
        const Result<Size> size = detail::read_moving_ai_header(lines);
        WARREN_TRY(size);
        const detail::Legend legend{".gs", "@otw", "the terrains are . G S @ O T W"};
        WARREN_TRY(detail::measure_rows(lines, legend, *size));
        TileMap map{Grid<Tile>{*size}};
        detail::for_each_row(lines, [&](std::int32_t y, std::string_view letters) {
            std::transform(letters.begin(), letters.end(), map.row(y).begin(),
                           [&](char letter) { return legend.is_open(letter) ? Tile::floor : Tile::wall; });
        });
        WARREN_TRY(detail::set_usual_ends(map));
        return map;
    });
}

/// Reads a `.scen` of version 1, with tabs or spaces between its fields. Each start and goal lies inside the `size` on
/// its line; comparing that with the map is left to the caller. Time and memory follow the length of the text.
[[nodiscard]] inline Result<std::vector<Scenario>> read_scenarios(std::string_view bytes) {
    return detail::read_as_text("scenarios", bytes, [](std::string_view text) -> Result<std::vector<Scenario>> {
        detail::Lines lines{text};
        std::optional<detail::TextLine> line = lines.next_filled();
        if (!line) return detail::invalid_file("the file is empty");
        if (std::string_view rest = line->text; detail::same_word(detail::take_word(rest), "version")) {
            const std::string_view version = detail::unindented(rest);
            if (version != "1" && version != "1.0") {
                return detail::invalid_file(line->where(version), ": the version is ", cited(version),
                                            " but must be 1");
            }
            line = lines.next_filled();
        }
        std::istringstream decimals;
        decimals.imbue(std::locale::classic());
        std::vector<Scenario> scenarios;
        for (; line; line = lines.next_filled()) {
            Result<Scenario> route = detail::scenario_in(*line, decimals);
            WARREN_TRY(route);
            scenarios.push_back(std::move(*route));
        }
        return scenarios;
    });
}

}  // namespace warren
