// Mazes with a line of text for each row of cells, in which `_` is the wall under a cell.
#pragma once

#include <warren/io/detail/sketch/maze.hpp>

#include <algorithm>
#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace warren::detail::sketch {

/// Whether it is like this:
///
///      _____
///     |_  | |
///     |_____|
inline bool has_underscores(const Page& page) {
    const auto is_of = [](const TextLine& line, std::string_view letters) {
        return line.text.find_first_not_of(letters) == std::string_view::npos;
    };
    const std::vector<TextLine>& rows = page.rows();
    return rows.size() > 1 && is_of(rows[0], "_ .") && is_among('_', rows[0].text) && is_among('|', rows[1].text) &&
           std::all_of(rows.begin(), rows.end(), [&](const TextLine& line) { return is_of(line, "_| ."); });
}

/// Redraws it with posts, so that there is one reader of thin walls.
inline Result<MapFile> maze_in_underscores(const Page& page, const ReadOptions& options) {
    std::size_t indent = SIZE_MAX;
    std::size_t width = 0;
    for (const TextLine& line : page.rows()) {
        indent = smaller(indent, line.text.find('|'));
        width = larger(width, line.text.size());
    }
    width = (width - indent) / 2 * 2 + 1;
    std::deque<std::string> texts;
    std::vector<TextLine> rows;
    for (const TextLine& line : page.rows()) {
        if (line.text.size() + 2 < indent + width - 2 || line.text.find_first_not_of(' ') < indent) {
            return invalid_file("line ", line.number, ": the row is not as wide as the others");
        }
        std::string uprights(width, ' ');
        std::string levels(width, '+');
        for (std::size_t x = 0; x < width; ++x) {
            const char letter = indent + x < line.text.size() ? line.text[indent + x] : ' ';
            if (letter == '|') uprights[x] = '|';
            if (x % 2 == 1) levels[x] = letter == '_' ? '-' : ' ';
        }
        if (!rows.empty()) rows.push_back({texts.emplace_back(uprights), line.number});
        rows.push_back({texts.emplace_back(levels), line.number});
    }
    return maze_on(page, rows, options);
}

}  // namespace warren::detail::sketch
