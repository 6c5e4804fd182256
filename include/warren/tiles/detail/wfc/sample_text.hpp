// A sample's text as a grid of numbers.
#pragma once

#include <warren/grid/grid.hpp>
#include <warren/tiles/patterns.hpp>
#include <warren/tiles/tile_map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace warren::detail::wfc {

/// It refers to the text.
struct SampleText {
    /// Each different letter. The first three are the symbols of the Tiles, and the rest come as they are first drawn.
    Vector<std::string_view> letters{"#", ".", "+"};
    /// Numbers of letters, row by row.
    Vector<std::int32_t> cells;
    Size size;

    static constexpr std::int32_t first_terrain = 3;

    [[nodiscard]] GridView<const std::int32_t> view() const { return {cells.data(), size}; }

    /// Rows end in LF. Blank lines, and blanks around a row, mean nothing.
    Result<void> read(std::string_view text) {
        constexpr std::string_view blanks = " \t\r";
        for (std::size_t line = 1; !text.empty(); ++line) {
            std::string_view row = text.substr(0, text.find('\n'));
            text.remove_prefix(smaller(row.size() + 1, text.size()));
            row.remove_prefix(smaller(row.find_first_not_of(blanks), row.size()));
            if (!row.empty()) WARREN_TRY(add_row(row.substr(0, row.find_last_not_of(blanks) + 1), line));
        }
        if (cells.empty()) return make_error(ErrorCode::invalid_argument, "wfc: the sample has no rows");
        return {};
    }

private:
    Result<void> add_row(std::string_view row, std::size_t line) {
        const auto fault = [line](ErrorCode code, const auto&... words) {
            return make_error(code, "wfc: line ", line, " of the sample ", words...);
        };
        // In UTF-8, each byte of a letter but its first is 10xxxxxx.
        const auto begins_letter = [](char byte) { return static_cast<unsigned char>(byte) >> 6U != 0b10; };
        std::int32_t width = 0;
        for (; !row.empty(); ++width) {
            const std::string_view letter = row.substr(
                0, static_cast<std::size_t>(std::find_if(row.begin() + 1, row.end(), begins_letter) - row.begin()));
            row.remove_prefix(letter.size());
            if (static_cast<unsigned char>(letter[0]) <= ' ' || letter[0] == '\x7f') {
                return fault(ErrorCode::invalid_argument, "has a space or a control character as tile ", width + 1,
                             "; floor is \".\"");
            }
            if (cells.size() == max_sample_tiles)
                return fault(ErrorCode::too_large, "passes the limit of ", max_sample_tiles, " tiles");
            cells.push_back(
                static_cast<std::int32_t>(std::find(letters.begin(), letters.end(), letter) - letters.begin()));
            if (static_cast<std::size_t>(cells.back()) == letters.size()) letters.push_back(letter);
            if (letters.size() - first_terrain < max_terrain_kinds) continue;
            return fault(ErrorCode::too_large, "passes the limit of ", max_terrain_kinds - 1, " letters for terrain");
        }
        if (size.height > 0 && width != size.width) {
            return fault(ErrorCode::invalid_argument, "is ", width, " wide, but the first row is ", size.width);
        }
        size = {width, size.height + 1};
        return {};
    }
};

}  // namespace warren::detail::wfc
