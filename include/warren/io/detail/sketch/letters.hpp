// The rows of a drawing as a rectangle of one byte a character.
#pragma once

#include <warren/grid/grid.hpp>
#include <warren/io/detail/sketch/page.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace warren::detail::sketch {

/// `1.0` and `1.000e+00`, as spreadsheets and NumPy save a 1, become the digit. Any other text stays as it is.
constexpr std::string_view without_decimals(std::string_view field) {
    if (field.size() < 3 || !is_digit(static_cast<unsigned char>(field[0]))) return field;
    std::string_view rest = field.substr(1);
    if (rest.ends_with("e+00") || rest.ends_with("E+00")) rest.remove_suffix(4);
    const bool is_whole = rest.empty() || (rest[0] == '.' && rest.find_first_not_of('0', 1) == std::string_view::npos);
    return is_whole ? field.substr(0, 1) : field;
}

/// ASCII stands for itself, and the drawing's other characters are numbered from 128. It refers to the rows.
class Letters {
public:
    /// Before a row's first letter and after its last, where an editor may have dropped spaces.
    static constexpr char margin = '\0';

    /// A `separator` other than 0 parts each row into fields of one character.
    static Result<Letters> of(std::span<const TextLine> rows, char separator = 0) {
        Letters letters{rows, separator};
        std::size_t width = 0;
        std::size_t total = 0;
        for (const TextLine& line : rows) {
            const Result<std::string_view> row = letters.narrowed(line);
            WARREN_TRY(row);
            width = larger(width, row->size());
            total += line.text.size();
        }
        const std::uint64_t area = std::uint64_t{width} * rows.size();
        WARREN_TRY(require_count("the cell count", static_cast<std::int64_t>(area), 1, max_cells));
        constexpr std::uint64_t most_filling = 64;
        if (area > most_filling * total) return invalid_file("the rows differ far too much in length");
        letters.grid_ = Grid<char>{{static_cast<std::int32_t>(width), static_cast<std::int32_t>(rows.size())}, margin};
        for (std::int32_t y = 0; const TextLine& line : rows) {
            const std::string_view row = *letters.narrowed(line);
            const std::size_t first = smaller(row.find_first_not_of(' '), row.size());
            std::copy(row.begin() + first, row.end(), letters.grid_.row(y++).data() + first);
        }
        letters.take_stock();
        return letters;
    }

    [[nodiscard]] Size size() const { return grid_.size(); }
    [[nodiscard]] std::span<const char> row(std::int32_t y) const { return grid_.row(y); }
    /// The margin outside the rectangle.
    char operator[](Point at) const { return grid_.contains(at) ? grid_[at] : margin; }

    [[nodiscard]] bool has(char letter) const { return present_[static_cast<unsigned char>(letter)]; }
    [[nodiscard]] bool has_any(std::string_view letters) const {
        return std::any_of(letters.begin(), letters.end(), [&](char letter) { return has(letter); });
    }
    /// The first place of a letter that it has.
    [[nodiscard]] Point find(char letter) const {
        const auto place = std::find(grid_.cells().begin(), grid_.cells().end(), letter) - grid_.cells().begin();
        return {static_cast<std::int32_t>(place % size().width), static_cast<std::int32_t>(place / size().width)};
    }

    /// The bytes for those of the characters that are ASCII or in the drawing.
    [[nodiscard]] std::string bytes_for(std::string_view text) const {
        std::string bytes;
        for (const char32_t code : characters(text)) {
            if (is_plain(code)) bytes += static_cast<char>(code);
            if (is_among(code, others_)) bytes += static_cast<char>(ascii + others_.find(code));
        }
        return bytes;
    }
    /// A space for the margin.
    [[nodiscard]] char32_t character(char letter) const {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= ascii) return others_[byte - ascii];
        return letter == margin ? U' ' : char32_t{byte};
    }

    /// An error that says where the letter is, and quotes it.
    template <Describable... Parts>
    [[nodiscard]] Error refused(Point at, const Parts&... parts) const {
        const std::size_t column = indent_ + static_cast<std::size_t>(at.x) * pitch_ + 1;
        const std::string letter = utf8::utf32to8(std::u32string(1, character((*this)[at])));
        return invalid_file("line ", line_number(at.y), separator_ == 0 ? ", column " : ", field ", column, ": ",
                            cited(letter), parts...);
    }
    [[nodiscard]] std::size_t line_number(std::int32_t y) const { return rows_[static_cast<std::size_t>(y)].number; }

    /// Drops the columns between letters that are set apart by spaces throughout, as in `0 1 0`.
    void close_up() {
        const std::int32_t pitch = spacing();
        if (pitch == 1) return;
        Grid<char> closed{{(size().width - 1) / pitch + 1, size().height}};
        for_each_point(closed.size(), [&](Point at) { closed[at] = grid_[{at.x * pitch, at.y}]; });
        grid_ = std::move(closed);
        pitch_ = static_cast<std::size_t>(pitch);
        take_stock();
    }

private:
    static constexpr std::size_t ascii = 128;

    Letters(std::span<const TextLine> rows, char separator) : rows_(rows), separator_(separator) {
        if (separator != 0) return;
        indent_ = SIZE_MAX;
        for (const TextLine& line : rows) indent_ = smaller(indent_, line.text.find_first_not_of(blanks));
    }

    static constexpr bool is_plain(char32_t code) { return code != 0 && code < ascii; }

    void take_stock() {
        present_ = {};
        for (const char letter : grid_.cells()) present_[static_cast<unsigned char>(letter)] = true;
    }

    /// Two for any letters; more only for digits, since a small maze can have wide gaps too. Otherwise one.
    [[nodiscard]] std::int32_t spacing() const {
        const auto is_filled = [](char letter) { return letter != ' ' && letter != margin; };
        std::int32_t pitch = 1;
        while (pitch < size().width && !is_filled(grid_[{pitch, 0}])) ++pitch;
        const bool has_digits = has_any("01");
        if (pitch == 1 || pitch == size().width || (!has_digits && (pitch > 2 || size().width < 5))) return 1;
        bool is_spaced = has_digits || size().height > 1;
        for_each_point(size(), [&](Point at) { is_spaced &= at.x % pitch == 0 || !is_filled(grid_[at]); });
        return is_spaced ? pitch : 1;
    }

    /// It lasts until the next call.
    Result<std::string_view> narrowed(const TextLine& line) {
        std::string_view row = line.text.substr(indent_);
        if (separator_ != 0) {
            WARREN_TRY(join_fields(line));
            row = fields_;
        }
        const auto is_ascii = [](char byte) { return is_plain(static_cast<unsigned char>(byte)); };
        if (std::all_of(row.begin(), row.end(), is_ascii)) return row;
        narrow_.clear();
        for (const char32_t code : characters(row)) {
            if (!is_plain(code) && !is_among(code, others_)) others_ += code;
            if (others_.size() > ascii) return invalid_file("line ", line.number, ": too many different characters");
            narrow_ += static_cast<char>(is_plain(code) ? code : ascii + others_.find(code));
        }
        return std::string_view{narrow_};
    }

    /// A field may be quoted, and an empty one is a space. Brackets round a row are dropped, as a program prints them.
    Result<void> join_fields(const TextLine& line) {
        const auto bare = [](std::string_view text, std::string_view wrapping) {
            text.remove_prefix(smaller(text.find_first_not_of(wrapping), text.size()));
            return text.substr(0, text.find_last_not_of(wrapping) + 1);
        };
        std::string_view rest = line.text;
        if (unindented(rest).starts_with('[')) rest = bare(rest, "[], \t");
        for (fields_.clear(); !rest.empty();) {
            const std::size_t length = smaller(rest.find(separator_), rest.size());
            const std::string_view field = without_decimals(bare(rest.substr(0, length), " \t\"'"));
            if (!field.empty() && first_character(field) != field) {
                return invalid_file(line.where(field), ": ", cited(field), " is more than the one letter of a tile");
            }
            fields_ += field.empty() && separator_ != ' ' ? " " : field;
            rest.remove_prefix(smaller(length + 1, rest.size()));
        }
        return {};
    }

    std::span<const TextLine> rows_;
    char separator_;
    std::size_t indent_ = 0;
    std::size_t pitch_ = 1;
    Grid<char> grid_;
    std::u32string others_;
    std::array<bool, 256> present_{};
    std::string fields_;
    std::string narrow_;
};

}  // namespace warren::detail::sketch
