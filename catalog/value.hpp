// The values that options take: read from text, and written as text and as C++.
#pragma once

#include <warren/core/geometry.hpp>
#include <warren/core/result.hpp>
#include <warren/core/seed.hpp>
#include <warren/io/cited.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace catalog {

using warren::cited;
using warren::Result;

enum class Type : std::uint8_t {
    flag,    ///< "true" or "false"; empty means true.
    number,  ///< 32 bits, with a sign.
    side,    ///< A number, which may also be written as the size NxN.
    size,    ///< "WxH", or "N" for NxN.
    point,   ///< "X,Y".
    rect,    ///< "X,Y,W,H", or a size around 0,0.
    choice,
    text,
    rows,  ///< Lines of text with a slash between them.
};

using Value = std::variant<bool, std::int32_t, warren::Size, warren::Point, warren::Rect, std::string>;

/// An error in what was asked for.
[[nodiscard]] warren::Error usage_error(std::string_view message);

/// What stands for a value in a line of help, such as "WxH".
[[nodiscard]] std::string_view placeholder(Type type);

/// The pieces between the separators, empty ones too.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);

/// The error names the option.
[[nodiscard]] Result<Value> read_value(std::string_view option, Type type, std::string_view text);
[[nodiscard]] std::string to_text(const Value& value);
[[nodiscard]] std::string to_cpp(const Value& value);

/// A seed as it was given. Digits alone are a number, and anything else is text.
struct NamedSeed {
    std::string name;
    warren::Seed seed;
};

[[nodiscard]] NamedSeed named_seed(std::uint64_t number);
[[nodiscard]] Result<NamedSeed> read_seed(std::string_view text);
[[nodiscard]] std::string to_cpp(const NamedSeed& seed);

/// Both ends are included.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

/// "A..B".
[[nodiscard]] Result<SeedRange> read_seeds(std::string_view text);

}  // namespace catalog
