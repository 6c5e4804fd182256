// A sample for Wfc, from a text file.
#pragma once

#include <warren/io/detail/text/lines.hpp>
#include <warren/tiles/detail/wfc/sample_text.hpp>

#include <optional>
#include <string_view>

namespace warren {

/// The text for `Wfc::sample`, from UTF-8 or UTF-16 with any line endings: each row and an LF, and nothing else. The
/// rows must be equally wide, with up to `max_sample_tiles` in all. O(n) time.
[[nodiscard]] inline Result<String> read_sample(std::string_view bytes) {
    const Result<String> lines = detail::read_as_text("sample", bytes, [](std::string_view text) -> Result<String> {
        String all;
        detail::Lines rest{text};
        while (const std::optional<detail::TextLine> line = rest.next()) {
            if (!utf8::is_valid(line->text))
                return detail::invalid_file("line ", line->number, " is not UTF-8; save the file as that");
            (all += detail::unindented(line->text)) += '\n';
        }
        return all;
    });
    WARREN_TRY(lines);
    // Blank lines stay until the rows have been tested, so that an error has the file's line number.
    if (const Result<void> rows = detail::wfc::SampleText{}.read(*lines); !rows) {
        const bool is_too_large = rows.error().code() == ErrorCode::too_large;
        return Error{is_too_large ? ErrorCode::too_large : ErrorCode::invalid_file, rows.error().message()};
    }
    String sample;
    detail::Lines rest{*lines};
    while (const std::optional<detail::TextLine> line = rest.next_filled()) (sample += line->text) += '\n';
    return sample;
}

}  // namespace warren
