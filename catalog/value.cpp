#include "value.hpp"

#include "json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace catalog {
namespace {

using warren::Point;
using warren::Rect;
using warren::Size;

/// Reads exactly as many numbers as there is room for.
template <class Number>
std::errc read_numbers(std::string_view text, std::string_view separator, std::span<Number> numbers) {
    for (Number& number : numbers) {
        const bool is_last = &number == &numbers.back();
        const std::string_view piece = is_last ? text : text.substr(0, text.find(separator));
        if (!is_last && piece.size() == text.size()) return std::errc::invalid_argument;
        std::string_view digits = piece.substr(0, piece.find_last_not_of(' ') + 1);
        digits.remove_prefix(std::min(digits.find_first_not_of(' '), digits.size()));
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (end != digits.data() + digits.size()) return std::errc::invalid_argument;
        if (failure != std::errc{}) return failure;
        text.remove_prefix(std::min(text.size(), piece.size() + separator.size()));
    }
    return {};
}

Rect around_origin(Size size) { return Rect::at({-(size.width / 2), -(size.height / 2)}, size); }

Result<Value> read_numeric(std::string_view name, Type type, std::string_view text) {
    std::array<std::int32_t, 4> numbers{};
    const auto& [first, second, third, fourth] = numbers;
    std::errc failure{};
    const auto reads = [&](std::size_t count, std::string_view separator) {
        const std::errc outcome = read_numbers<std::int32_t>(text, separator, std::span{numbers}.first(count));
        if (outcome == std::errc::result_out_of_range) failure = outcome;
        if (count == 1) numbers[1] = numbers[0];
        return outcome == std::errc{};
    };
    const auto reads_size = [&] { return reads(1, "") || reads(2, "x") || reads(2, "X"); };

    if ((type == Type::number || type == Type::range) && reads(1, "")) return Value{first};
    if (type == Type::range && reads(2, "..")) return range_value({first, second});
    if (type == Type::side && reads_size() && first == second) return Value{first};
    if (type == Type::size && reads_size()) return Value{Size{first, second}};
    if (type == Type::point && reads(2, ",")) return Value{Point{first, second}};
    if (type == Type::rect && reads(4, ",")) return Value{Rect{first, second, third, fourth}};
    if (type == Type::rect && reads_size()) return Value{around_origin({first, second})};
    const std::string shown = cited(text);
    if (failure == std::errc{}) {
        return usage_error(fmt::format("{} must be {}, in whole numbers, not {}", name, placeholder(type), shown));
    }
    return usage_error(
        fmt::format("{} {} is out of range: a number must be from {} to {}", name, shown, INT32_MIN, INT32_MAX));
}

/// Escapes are octal, which unlike hexadecimal ones stop after three digits.
std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || (letter == '?' && literal.back() == '?')) literal += '\\';
        const auto byte = static_cast<unsigned char>(letter);
        literal += byte >= ' ' && byte <= '~' ? std::string{letter} : fmt::format("\\{:03o}", byte);
    }
    return literal + '"';
}

bool is_number(std::string_view text) { return text.find_first_not_of("0123456789") == std::string_view::npos; }

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool operator==(const Value& a, const Value& b) {
    return static_cast<const Value::variant&>(a) == static_cast<const Value::variant&>(b);
}

std::string_view name(Type type) {
    constexpr std::array names{"flag", "number", "side", "range",  "size",  "point", "rect",  "choice",
                               "text", "rows",   "list", "record", "table", "file",  "recipe"};
    return names.at(static_cast<std::size_t>(type));
}

std::string_view placeholder(Type type) {
    constexpr std::array names{"",        "N",    "N",           "N or A..B", "WxH",      "X,Y",      "WxH or X,Y,W,H",
                               "NAME",    "TEXT", "ROW/ROW/...", "a list",    "a record", "a record", "FILE",
                               "a recipe"};
    return names.at(static_cast<std::size_t>(type));
}

Result<Value> read_value(std::string_view option, Type type, std::string_view text, std::string_view prefix) {
    if (type >= Type::choice) return Value{std::string{text}};
    const std::string called = fmt::format("{}{}", prefix, option);
    if (type != Type::flag) return read_numeric(called, type, text);
    if (text.empty() || text == "true" || text == "1") return Value{true};
    if (text == "false" || text == "0") return Value{false};
    return usage_error(fmt::format("{} must be true or false, not {}", called, cited(text)));
}

Value range_value(Bounds bounds) {
    if (bounds.least == bounds.most) return bounds.least;
    return fmt::format("{}..{}", bounds.least, bounds.most);
}

Bounds bounds_in(const Value& range) {
    if (const auto* number = std::get_if<std::int32_t>(&range)) return {*number, *number};
    std::array<std::int32_t, 2> ends{};
    static_cast<void>(read_numbers<std::int32_t>(std::get<std::string>(range), "..", ends));
    return {ends[0], ends[1]};
}

Names texts_of(const List& list) {
    Names texts;
    texts.reserve(list.size());
    for (const Value& each : list) texts.push_back(to_text(each));
    return texts;
}

std::string to_text(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* number = std::get_if<std::int32_t>(&value)) return std::to_string(*number);
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
    if (const auto* size = std::get_if<Size>(&value)) return fmt::format("{}x{}", size->width, size->height);
    if (const auto* point = std::get_if<Point>(&value)) return fmt::format("{},{}", point->x, point->y);
    if (const auto* rect = std::get_if<Rect>(&value)) {
        if (*rect == around_origin(rect->size())) return fmt::format("{}x{}", rect->width, rect->height);
        return fmt::format("{},{},{},{}", rect->x, rect->y, rect->width, rect->height);
    }
    if (const auto* list = std::get_if<List>(&value)) return joined(texts_of(*list), ",");
    return std::holds_alternative<Record>(value) ? to_json(value) : std::get<std::string>(value);
}

std::string to_cpp(const Value& value) {
    if (const auto* size = std::get_if<Size>(&value)) return fmt::format("{{{}, {}}}", size->width, size->height);
    if (const auto* point = std::get_if<Point>(&value)) return fmt::format("{{{}, {}}}", point->x, point->y);
    if (const auto* rect = std::get_if<Rect>(&value)) {
        return fmt::format("warren::Rect{{{}, {}, {}, {}}}", rect->x, rect->y, rect->width, rect->height);
    }
    if (const auto* text = std::get_if<std::string>(&value)) return string_literal(*text);
    return to_text(value);
}

NamedSeed named_seed(std::uint64_t number) { return {std::to_string(number), warren::Seed{number}}; }

Result<NamedSeed> read_seed(std::string_view text, std::string_view prefix) {
    if (text.empty()) return usage_error(fmt::format("{}seed is empty", prefix));
    if (!is_number(text)) return NamedSeed{std::string{text}, warren::Seed::from_text(text)};
    std::uint64_t number = 0;
    if (read_numbers<std::uint64_t>(text, "", {&number, 1}) == std::errc{}) return named_seed(number);
    return usage_error(
        fmt::format("{}seed {} is out of range: a number must be at most {}", prefix, cited(text), UINT64_MAX));
}

std::string to_cpp(const NamedSeed& seed) {
    if (!is_number(seed.name)) return fmt::format("warren::Seed::from_text({})", string_literal(seed.name));
    return fmt::format("warren::Seed{{{}{}}}", seed.name, seed.seed.value() > INT64_MAX ? "U" : "");
}

Result<SeedRange> read_seeds(std::string_view text) {
    std::array<std::uint64_t, 2> ends{};
    if (read_numbers<std::uint64_t>(text, "..", ends) != std::errc{}) {
        return usage_error(fmt::format("--seeds must be A..B, each from 0 to {}, not {}", UINT64_MAX, cited(text)));
    }
    if (ends[0] > ends[1]) return usage_error(fmt::format("--seeds {} runs backwards", text));
    return SeedRange{ends[0], ends[1]};
}

}  // namespace catalog
