// Text as editors really save it: what every reader does before it looks at its own format.
#pragma once

#include <warren/core/numbers.hpp>
#include <warren/io/cited.hpp>
#include <warren/io/detail/guarded.hpp>

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace warren::detail {

/// Spaces, and the mark with which DOS ended a file.
inline constexpr std::string_view blanks = " \t\x1a";

constexpr char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
constexpr char upper_case(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// Whether they are equal but for letter case.
constexpr bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower_case(x) == lower_case(y); });
}

constexpr std::string_view unindented(std::string_view text) {
    return text.substr(smaller(text.find_first_not_of(blanks), text.size()));
}

/// Without its trailing blanks.
constexpr std::string_view trimmed(std::string_view text) { return text.substr(0, text.find_last_not_of(blanks) + 1); }

struct TextLine {
    /// Without its ending and trailing blanks.
    std::string_view text;
    /// From 1.
    std::size_t number = 0;

    /// "line 3, column 7", for a part of `text`.
    [[nodiscard]] std::string where(std::string_view part) const {
        return fmt::format("line {}, column {}", number, part.data() - text.data() + 1);
    }
};

/// Goes through lines that end in LF, CRLF or CR. A copy remembers its place.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    std::optional<TextLine> next() {
        if (rest_.empty()) return std::nullopt;
        const auto is_ending = [](char letter) { return letter == '\n' || letter == '\r'; };
        const auto length = std::find_if(rest_.begin(), rest_.end(), is_ending) - rest_.begin();
        const std::string_view text = rest_.substr(0, static_cast<std::size_t>(length));
        rest_.remove_prefix(text.size());
        // CRLF that was converted a second time is CR CR LF.
        const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : 1 + std::size_t{rest_.starts_with("\r\n")};
        rest_.remove_prefix(smaller(ending, rest_.size()));
        return TextLine{trimmed(text), ++number_};
    }

    /// The next line that is not blank.
    std::optional<TextLine> next_filled() {
        std::optional<TextLine> line = next();
        while (line && line->text.empty()) line = next();
        return line;
    }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

/// Of a text that is not empty. A byte that begins no character of UTF-8 stands alone.
inline std::string_view first_character(std::string_view text) {
    constexpr std::size_t most_bytes = 4;
    for (std::size_t length = 1; length <= most_bytes; ++length) {
        if (utf8::is_valid(text.substr(0, length))) return text.substr(0, length);
    }
    return text.substr(0, 1);
}

/// The whole number that a word of the line is, if it is in the range. `what` names it in the error.
inline Result<std::int32_t> number_in(const TextLine& line, std::string_view word, std::string_view what,
                                      std::int32_t least, std::int32_t most = INT32_MAX) {
    std::int32_t number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (failure == std::errc{} && end == word.data() + word.size() && number >= least && number <= most) return number;
    return invalid_file(line.where(word), ": ", what, " is ", cited(word), " but must be a whole number from ", least,
                        " to ", most);
}

/// Removes the first word from `text` and returns it. It is empty if there is none.
constexpr std::string_view take_word(std::string_view& text) {
    text = unindented(text);
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

/// What a file that is often mistaken for text is, by its first bytes. Empty for any other.
constexpr std::string_view binary_kind(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "a PNG picture";
    if (bytes.starts_with("\xFF\xD8\xFF")) return "a JPEG picture";
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "a GIF picture";
    if (bytes.starts_with("PK\x03\x04")) return "a ZIP archive or a spreadsheet";
    return bytes.starts_with("\x1F\x8B") ? "compressed with gzip" : "";
}

/// The Result of `read()`. Every error starts with `subject` and blames the file, and no exception gets out.
template <std::invocable Read>
std::invoke_result_t<Read> reading(std::string_view subject, const Read& read) {
    return guarded(subject, [&]() -> std::invoke_result_t<Read> {
        std::invoke_result_t<Read> outcome = read();
        if (outcome) return outcome;
        const Error& error = outcome.error();
        const ErrorCode code = error.code() == ErrorCode::too_large ? error.code() : ErrorCode::invalid_file;
        return make_error(code, subject, ": ", error.message());
    });
}

/// `read(text)` for the bytes as UTF-8 with no byte order mark. UTF-16 is known by its mark. Errors are as
/// `reading` makes them.
template <CallableWith<std::string_view> Read>
std::invoke_result_t<Read, std::string_view> read_as_text(std::string_view subject, std::string_view bytes,
                                                          const Read& read) {
    using Outcome = std::invoke_result_t<Read, std::string_view>;
    const auto decode_and_read = [&]() -> Outcome {
        const bool is_big_endian = bytes.starts_with("\xFE\xFF");
        if (!is_big_endian && !bytes.starts_with("\xFF\xFE")) {
            if (const std::string_view kind = binary_kind(bytes); !kind.empty()) {
                return invalid_file("the file is ", kind, ", not text");
            }
            while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
            if (bytes.substr(0, 64).find('\0') == std::string_view::npos) return read(bytes);
            return invalid_file("the file has zero bytes, so it is not text; save it as UTF-8");
        }
        if (bytes.size() % 2 != 0) return invalid_file("the UTF-16 text is cut off inside a character");
        std::u16string units(bytes.size() / 2 - 1, u'\0');
        for (std::size_t each = 0; each < units.size(); ++each) {
            const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[2 * each + 2 + second]); };
            units[each] = static_cast<char16_t>(byte(!is_big_endian) << 8U | byte(is_big_endian));
        }
        return read(utf8::utf16to8(units));
    };
    return reading(subject, decode_and_read);
}

}  // namespace warren::detail
