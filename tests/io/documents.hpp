// Maps with every feature that a file has to hold, and short ways to write them.
#pragma once

#include <support/test.hpp>
#include <warren/io/read_json.hpp>
#include <warren/io/write_json.hpp>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace documents {

/// Text that breaks out of any format which does not escape it.
inline const std::string markup = "a\"b\\\"];<script>&amp;</script>\\N\n\xC3\xA9\\";

inline const std::string controls{"\0\x01\t\r\x1B[2J\x7F\xC2\x9B\xEF\xBF\xBF", 14};

/// `path` starts in the tests folder.
inline std::string file_bytes(const std::string& path) {
    const std::ifstream file{WARREN_TESTS_DIR "/" + path, std::ios::binary};
    REQUIRE(file.is_open());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

/// A sample of version 1. These files never change: every later release must open them as they are.
inline std::string sample_text(std::string_view name) { return file_bytes(fmt::format("io/documents/{}.json", name)); }

inline std::vector<std::string> sample_names() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator{WARREN_TESTS_DIR "/io/documents"}) {
        if (file.is_regular_file()) names.push_back(file.path().stem().string());
    }
    return names;
}

inline warren::Document sample(std::string_view name) { return must(warren::read_json(sample_text(name))); }

template <class Map>
Map sample_map(std::string_view name) {
    return std::get<Map>(sample(name).map);
}

inline std::string json_of(const warren::Document& document) {
    std::ostringstream text;
    REQUIRE(message_of(warren::write_json(text, document)) == "no error");
    return text.str();
}

/// As Windows saves "Unicode" text. Each byte of `latin1` is one character.
inline std::string utf16(std::string_view latin1, bool big_endian = false) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : latin1) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
    REQUIRE(text.find(old) != std::string::npos);
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

inline std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

/// The text, whose lines end in LF, as other editors would save it.
inline std::vector<std::string> saved_otherwise(const std::string& text) {
    const std::string windows = replaced(text, "\n", "\r\n");
    return {windows,
            replaced(text, "\n", "\r"),
            replaced(text, "\n", "\r\r\n"),
            replaced(text, "\n", " \t\n"),
            "\xEF\xBB\xBF" + windows,
            utf16(windows),
            utf16(text, true),
            text + "\n  \n",
            text.substr(0, text.size() - 1)};
}

template <class T>
bool is_refused(const warren::Result<T>& result, std::string_view words) {
    return fails_with(result, warren::ErrorCode::invalid_file, words);
}

}  // namespace documents
