// The parts of a text that holds a drawing: its heading, its rows and its legend.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/io/detail/text/lines.hpp>
#include <warren/io/map_file.hpp>

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A sketch is a map that someone drew as text.
namespace warren::detail::sketch {

inline constexpr std::int32_t max_lines = 1 << 24;

inline std::u32string characters(std::string_view text) { return utf8::utf8to32(utf8::replace_invalid(text)); }

constexpr bool is_among(char32_t letter, std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
}
constexpr bool is_digit(char32_t letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_box_line(char32_t letter) { return letter >= U'─' && letter <= U'╿'; }

/// A line such as `^ lava (terrain, blocks)` or `g goblin (thing)`, as `write_text` puts under a level.
struct LegendLine {
    TextLine line;
    std::string_view letter;
    std::string_view name;
    bool is_thing = false;
    bool blocks = false;
    bool opaque = false;

    static std::optional<LegendLine> in(const TextLine& line) {
        std::string_view rest = line.text;
        const std::size_t bracket = rest.rfind(" (");
        if (!rest.ends_with(')') || bracket == std::string_view::npos) return std::nullopt;
        std::string_view flags = rest.substr(bracket + 2, rest.size() - bracket - 3);
        rest = rest.substr(0, bracket);
        const std::string_view symbol = take_word(rest);
        LegendLine entry{line, symbol, unindented(rest)};
        const auto take = [&](std::string_view word) {
            const bool is_there = same_word(flags.substr(0, word.size()), word);
            if (is_there) flags.remove_prefix(word.size());
            return is_there;
        };
        entry.is_thing = take("thing");
        if (!entry.is_thing && !take("terrain")) return std::nullopt;
        entry.blocks = take(entry.is_thing ? ", solid" : ", blocks");
        entry.opaque = !entry.is_thing && take(", opaque");
        if (!flags.empty() || characters(symbol).size() != 1) return std::nullopt;
        return entry;
    }
};

/// It refers to the text.
class Page {
public:
    static Result<Page> of(std::string_view text, const ReadOptions& options) {
        Page page;
        Lines lines{text};
        std::vector<TextLine> empty_rows;
        while (const std::optional<TextLine> line = lines.next()) {
            const std::optional<TextLine> empty = page.as_empty_row(*line, text);
            if (empty) empty_rows.push_back(*empty);
            if (!empty && !line->text.empty()) page.rows_.push_back(*line);
            if (page.rows_.size() + empty_rows.size() > max_lines)
                WARREN_TRY(require_count("the line count", max_lines + 1, 0, max_lines));
        }
        if (page.rows_.empty()) return invalid_file("there are no rows");
        page.take_footing();
        page.take_heading(
            characters(options.wall_letters + options.floor_letters + options.start_letter + options.goal_letter) +
            U"#.█+-|_*");
        WARREN_TRY(page.take_floor_rows(empty_rows, options));
        WARREN_TRY(page.require_even_spacing());
        return page;
    }

    /// At least one.
    [[nodiscard]] const std::vector<TextLine>& rows() const { return rows_; }
    [[nodiscard]] const std::vector<LegendLine>& legend() const { return legend_; }
    [[nodiscard]] std::string_view title() const { return title_; }

    /// A line above the rows may give their width and height in either order, or the cells of a maze drawn in them.
    [[nodiscard]] Result<void> require_size_told(Size size) const {
        for (const TextLine& line : size_lines_) {
            const std::vector<std::int32_t> told = numbers_in(line.text);
            const auto is_told = [&](Size one) {
                if (told.size() == 1) return told[0] == one.width || told[0] == one.height;
                return Size{told[0], told[1]} == one || Size{told[1], told[0]} == one;
            };
            if (is_told(size) || is_told({(size.width - 1) / 2, (size.height - 1) / 2})) continue;
            return invalid_file("line ", line.number, ": ", cited(line.text), " is not the size of the map, which is ",
                                size);
        }
        return {};
    }

private:
    static constexpr std::string_view between_numbers = " \t,;xX";

    /// Whether a line of commas or semicolons lies outside a drawing in which those are letters.
    [[nodiscard]] bool is_table(std::string_view line) const {
        return line.size() > 1 && (rows_.empty() || rows_.back().text.size() > line.size() + 1);
    }

    /// A spreadsheet saves an empty row as its commas, and a drawing has one as spaces. The answer keeps those spaces.
    [[nodiscard]] std::optional<TextLine> as_empty_row(const TextLine& line, std::string_view text) const {
        if (line.text.find_first_not_of(",; ") != std::string_view::npos) return std::nullopt;
        if (!line.text.empty()) return is_table(line.text) ? std::optional{line} : std::nullopt;
        const std::string_view rest = text.substr(static_cast<std::size_t>(line.text.data() - text.data()));
        const std::string_view spaces = rest.substr(0, rest.find_first_not_of(' '));
        if (spaces.size() < 2) return std::nullopt;
        return TextLine{spaces, line.number};
    }

    /// Whether floor has a letter of its own throughout, so that an empty row is no floor.
    [[nodiscard]] bool spells_floor(const ReadOptions& options) const {
        const std::string floor = ".0" + options.floor_letters;
        bool has_letter = false;
        for (const TextLine& row : rows_) {
            if (row.text.find(",,") != std::string_view::npos || row.text.find(";;") != std::string_view::npos)
                return false;
            has_letter = has_letter || row.text.find_first_of(floor) != std::string_view::npos;
        }
        return has_letter;
    }

    /// Where floor is left empty, so is a row of it. Such rows count unless they lie beyond a whole wall or a heading.
    Result<void> take_floor_rows(const std::vector<TextLine>& empty_rows, const ReadOptions& options) {
        if (empty_rows.empty() || spells_floor(options)) return {};
        const std::string walls = options.wall_letters.empty() ? "#█" : options.wall_letters;
        const auto has_walls = [&](const TextLine& row) {
            return characters(row.text).find_first_of(characters(walls)) != std::u32string::npos;
        };
        const auto is_whole_wall = [&](std::string_view row) {
            return row.find_first_not_of(walls + ",;") == std::string_view::npos &&
                   row.find(",,") == std::string_view::npos && row.find(";;") == std::string_view::npos;
        };
        const bool is_of_tiles = std::any_of(rows_.begin(), rows_.end(), has_walls);
        const std::size_t width = rows_.front().text.size();
        const std::size_t first = is_whole_wall(unindented(rows_.front().text)) ? rows_.front().number : heading_end_;
        const std::size_t last = is_whole_wall(unindented(rows_.back().text)) ? rows_.back().number : footing_start_;
        const std::ptrdiff_t filled = std::ssize(rows_);
        for (const TextLine& row : empty_rows) {
            if (row.number < first || row.number > last) continue;
            if (!unindented(row.text).empty()) {
                rows_.push_back(row);
            } else if (is_of_tiles && row.text.size() >= width) {
                return invalid_file("line ", row.number, ": a row of spaces may be floor or a blank line; ",
                                    R"(draw the floor as ".", or remove the line)");
            }
        }
        std::inplace_merge(rows_.begin(), rows_.begin() + filled, rows_.end(),
                           [](const TextLine& a, const TextLine& b) { return a.number < b.number; });
        return {};
    }

    /// Empty unless the line is one whole number or two.
    static std::vector<std::int32_t> numbers_in(std::string_view line) {
        std::vector<std::int32_t> numbers;
        for (line = unindented(line); !line.empty();) {
            const auto [end, failure] = std::from_chars(line.data(), line.data() + line.size(), numbers.emplace_back());
            if (failure != std::errc{} || numbers.size() > 2) return {};
            line.remove_prefix(static_cast<std::size_t>(end - line.data()));
            line.remove_prefix(smaller(line.find_first_not_of(between_numbers), line.size()));
        }
        return numbers;
    }

    /// The legend, and the length that `warren solve` prints.
    void take_footing() {
        if (std::string_view rest = rows_.back().text; rows_.size() > 1 && same_word(take_word(rest), "length")) {
            footing_start_ = rows_.back().number;
            rows_.pop_back();
        }
        for (; rows_.size() > 1 && LegendLine::in(rows_.back()); rows_.pop_back()) {
            footing_start_ = rows_.back().number;
            legend_.push_back(*LegendLine::in(rows_.back()));
        }
        std::reverse(legend_.begin(), legend_.end());
    }

    /// Whether the line is like the `last` row but for a stray word: as many fields with a tile among them, or a run of
    /// tiles with the word in it.
    static bool is_spoilt_row(std::u32string_view line, std::u32string_view last, std::u32string_view ground) {
        const auto is_tile = [&](char32_t letter) { return is_among(letter, ground) && is_among(letter, last); };
        const auto is_between = [](char32_t letter) { return is_among(letter, U" \t,;"); };
        const bool has_as_many_fields =
            std::count_if(line.begin(), line.end(), is_between) == std::count_if(last.begin(), last.end(), is_between);
        while (!line.empty()) {
            const std::u32string_view word = line.substr(0, line.find_first_of(U" \t,;"));
            line.remove_prefix(smaller(word.size() + 1, line.size()));
            const auto tiles = std::count_if(word.begin(), word.end(), is_tile);
            if (tiles == 0) continue;
            if (tiles == std::ssize(word) ? has_as_many_fields
                                          : tiles > 1 && (is_tile(word[0]) || is_tile(word.back())))
                return true;
        }
        return false;
    }

    /// Whether a row follows other words on the line, as in `grid = [[0,1,0],` or `grid: 0,1,0`.
    static bool ends_in_row(std::u32string_view line, std::u32string_view last, std::u32string_view ground) {
        const std::size_t bracket = line.find_last_of(U"[{(");
        if (bracket != std::u32string_view::npos && last.find_first_of(U"]})") != std::u32string_view::npos)
            return line.find_first_of(ground, bracket) != std::u32string_view::npos;
        constexpr std::size_t shortest_row = 3;
        if (last.size() < shortest_row || line.size() <= last.size()) return false;
        const std::u32string_view end = line.substr(line.size() - last.size());
        return std::equal(end.begin(), end.end(), last.begin(), [&](char32_t here, char32_t below) {
            return is_among(below, U" \t,;") ? here == below : is_among(here, ground) || is_among(here, U"SG");
        });
    }

    /// Words, and not a row with a mistake in it, which must not be passed over. `ground` is what rows are made of.
    static bool is_title(std::u32string_view line, std::u32string_view last, std::u32string_view ground) {
        if (is_spoilt_row(line, last, ground) || ends_in_row(line, last, ground)) return false;
        const auto count = [&](auto test) { return std::count_if(line.begin(), line.end(), test); };
        const auto drawn = count([&](char32_t letter) { return is_among(letter, ground) || is_box_line(letter); });
        const auto marks = count([&](char32_t letter) { return is_among(letter, U"SGEsge \t,;[]\"'"); });
        const auto words = count(
            [](char32_t letter) { return is_digit(letter) || (letter >= 'A' && !is_among(letter, U"[\\]^_`{|}~")); });
        const auto spaces = count([](char32_t letter) { return is_among(letter, U" \t,;"); });
        if (words == 0 || drawn + marks >= std::ssize(line) || 2 * drawn >= std::ssize(line) - spaces) return false;
        if (line.size() != last.size()) return true;
        const auto repeats = count([&](char32_t letter) { return letter == line.back() || is_digit(letter); });
        return drawn == 0 && repeats + spaces + 1 < std::ssize(line);
    }

    void take_heading(std::u32string ground) {
        constexpr std::size_t most_lines = 16;
        const std::string_view last = unindented(rows_.back().text);
        const std::u32string last_letters = characters(last);
        const bool is_of_digits = last.find_first_of("01") != std::string_view::npos && last.front() != '#';
        if (is_of_digits) ground += U"01";
        std::size_t taken = 0;
        for (; taken < smaller(most_lines, rows_.size() - 1); ++taken) {
            const std::string_view line = unindented(rows_[taken].text);
            const std::size_t numbers = numbers_in(line).size();
            if (numbers == 2 || (numbers == 1 && is_of_digits)) {
                const bool is_row = is_of_digits && line.size() == last.size() &&
                                    line.find_first_of(between_numbers) == last.find_first_of(between_numbers);
                if (is_row) break;
                size_lines_.push_back(rows_[taken]);
            } else if (numbers == 1 || is_title(characters(line), last_letters, ground)) {
                if (title_.empty()) title_ = rows_[taken].text;
            } else {
                break;
            }
        }
        if (taken > 0) heading_end_ = rows_[taken - 1].number;
        rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(taken));
    }

    /// Blank lines may stand between all rows or none, since a gap could be a lost row or the start of another map.
    [[nodiscard]] Result<void> require_even_spacing() const {
        for (std::size_t row = 2; row < rows_.size(); ++row) {
            if (rows_[row].number - rows_[row - 1].number == rows_[1].number - rows_[0].number) continue;
            return invalid_file("line ", rows_[row].number, ": blank lines stand between some rows; remove them");
        }
        return {};
    }

    std::vector<TextLine> rows_;
    std::vector<TextLine> size_lines_;
    std::vector<LegendLine> legend_;
    std::string_view title_;
    std::size_t heading_end_ = 0;  // Line numbers.
    std::size_t footing_start_ = SIZE_MAX;
};

}  // namespace warren::detail::sketch
