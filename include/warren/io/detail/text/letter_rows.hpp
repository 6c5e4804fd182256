// A rectangle drawn with two kinds of letter, as masks and Moving AI maps are.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/io/detail/text/lines.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace warren::detail {

/// Which letters are open and which are shut. A small letter stands for its capital too.
class Legend {
public:
    /// `hint` ends the error for any other letter.
    Legend(std::string_view open, std::string_view shut, std::string_view hint) : hint_(hint) {
        for (std::size_t byte = 0; byte < meanings_.size(); ++byte) {
            const std::array<char, 2> cases{static_cast<char>(byte), lower_case(static_cast<char>(byte))};
            const auto is_in = [&](std::string_view letters) {
                return letters.find_first_of(cases.data(), 0, cases.size()) != std::string_view::npos;
            };
            if (is_in(shut)) meanings_[byte] = Meaning::shut;
            if (is_in(open)) meanings_[byte] = Meaning::open;
        }
    }

    [[nodiscard]] bool is_open(char letter) const { return meaning(letter) == Meaning::open; }

    /// `row` is a part of the line.
    [[nodiscard]] Result<void> require_known(const TextLine& line, std::string_view row) const {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (meaning(row[column]) != Meaning::unknown) continue;
            return invalid_file(line.where(row.substr(column)), ": ", cited(first_character(row.substr(column))),
                                " means nothing here; ", hint_);
        }
        return {};
    }

private:
    enum class Meaning : std::uint8_t { unknown, open, shut };

    [[nodiscard]] Meaning meaning(char letter) const { return meanings_[static_cast<unsigned char>(letter)]; }

    std::array<Meaning, 256> meanings_{};
    std::string_view hint_;
};

/// The size of the rectangle that fills the rest of the text, found without allocating. Its rows may all be indented
/// alike. Where the size is `declared` the rows must match it, and blank lines mean nothing. Otherwise they may stand
/// between all rows or none, since a gap could be a lost row or the start of another map.
inline Result<Size> measure_rows(Lines lines, const Legend& legend, const std::optional<Size>& declared = {}) {
    std::optional<TextLine> line = lines.next_filled();
    if (!line) return invalid_file("there are no rows");
    const TextLine first = *line;
    const std::size_t indent = first.text.size() - unindented(first.text).size();
    const std::size_t width = declared ? static_cast<std::size_t>(declared->width) : first.text.size() - indent;
    std::size_t height = 0;
    for (std::size_t spacing = 0; line; line = lines.next_filled(), ++height) {
        const std::string_view row = unindented(line->text);
        if (height == 1) spacing = line->number - first.number;
        if (!declared && line->number != first.number + height * spacing) {
            return invalid_file("line ", line->number, ": blank lines stand between some rows; remove them");
        }
        WARREN_TRY(legend.require_known(*line, row));
        if (row.size() != width) {
            return invalid_file(line->where(row.substr(smaller(width, row.size()))), ": the row is ", row.size(),
                                " wide, but ", declared ? "the header says " : "the first is ", width);
        }
        if (line->text.size() != indent + width) {
            return invalid_file(line->where(row), ": the row is not indented like the first");
        }
    }
    if (declared && height != static_cast<std::size_t>(declared->height)) {
        return invalid_file("there are ", height, " rows, but the header says ", declared->height);
    }
    WARREN_TRY(require_count("the cell count", static_cast<std::int64_t>(width * height), 1, max_cells));
    return Size{static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
}

/// Calls `visit(y, letters)` for rows that `measure_rows` has passed.
template <CallableWith<std::int32_t, std::string_view> Visit>
void for_each_row(Lines lines, const Visit& visit) {
    for (std::int32_t y = 0; const std::optional<TextLine> line = lines.next_filled(); ++y)
        visit(y, unindented(line->text));
}

}  // namespace warren::detail
