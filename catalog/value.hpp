// The values that options take: read from text, and written as text and as C++.
#pragma once

#include "words.hpp"

#include <warren/core/geometry.hpp>
#include <warren/core/seed.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace catalog {

/// Where a type is written with several numbers, JSON may also give them as a list.
enum class Type : std::uint8_t {
    flag,    ///< "true" or "false"; empty means true.
    number,  ///< 32 bits, with a sign.
    side,    ///< A number, which may also be written as the size NxN.
    range,   ///< "A..B", or a number for both.
    size,    ///< "WxH", or "N" for NxN.
    point,   ///< "X,Y".
    rect,    ///< "X,Y,W,H", or a size around 0,0.
    choice,
    text,
    rows,    ///< Lines of text with a slash between them, or a list of them.
    list,    ///< Of one type. As text, the items have commas between them.
    record,  ///< Named members, each an option itself.
    table,   ///< Texts under names of the user's own.
    file,    ///< A file's name, or what it holds: a list of lines, text of several lines, or a JSON object.
    recipe,
};

struct Value;
using List = std::vector<Value>;
using Record = std::map<std::string, Value, std::less<>>;

/// Only a `table` holds a double. Copying a value is compiled once, and not in every file that holds an option.
struct Value
    : std::variant<bool, std::int32_t, double, warren::Size, warren::Point, warren::Rect, std::string, List, Record> {
    using variant::variant;

    Value();
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    friend bool operator==(const Value& a, const Value& b);
};

[[nodiscard]] std::string_view name(Type type);
/// What stands for a value in a line of help, such as "WxH".
[[nodiscard]] std::string_view placeholder(Type type);

/// A value of one of the types up to `rows`. The error names the option, after the prefix.
[[nodiscard]] Result<Value> read_value(std::string_view option, Type type, std::string_view text,
                                       std::string_view prefix = "--");

/// The two ends of a `range`, both included.
struct Bounds {
    std::int32_t least = 0;
    std::int32_t most = 0;
};

[[nodiscard]] Value range_value(Bounds bounds);
[[nodiscard]] Bounds bounds_in(const Value& range);

[[nodiscard]] Names texts_of(const List& list);
[[nodiscard]] std::string to_text(const Value& value);
[[nodiscard]] std::string to_cpp(const Value& value);

/// A seed as it was given. Digits alone are a number, and anything else is text.
struct NamedSeed {
    std::string name;
    warren::Seed seed;
};

[[nodiscard]] NamedSeed named_seed(std::uint64_t number);
[[nodiscard]] Result<NamedSeed> read_seed(std::string_view text, std::string_view prefix = "--");
[[nodiscard]] std::string to_cpp(const NamedSeed& seed);

/// Both ends are included.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

/// "A..B".
[[nodiscard]] Result<SeedRange> read_seeds(std::string_view text);

}  // namespace catalog
