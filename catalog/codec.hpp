// How the type of an option struct's member maps to a Value.
#pragma once

#include "option.hpp"

#include <warren/core/memory.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace catalog {

/// Specialise it for a type with a notation of its own. `type` is what has to stand before `cpp(value)` where the
/// compiler cannot tell what is meant, as in a `std::optional`.
template <class Member>
struct Codec;

/// For a Codec's `assign`, where the library does the reading.
template <class Member>
Result<void> store(Member& member, Result<Member> read) {
    WARREN_TRY(read);
    member = std::move(*read);
    return {};
}

/// For the types that a Value holds as they are.
template <class Member, Type OptionType>
struct PlainCodec {
    static constexpr std::string_view type = OptionType == Type::size    ? "warren::Size"
                                             : OptionType == Type::point ? "warren::Point"
                                                                         : "";

    static void describe(Option& option) { option.type = OptionType; }
    static Value write(const Member& member) { return member; }
    static Result<void> assign(Member& member, const Value& value) {
        member = std::get<Member>(value);
        return {};
    }
    static std::string cpp(const Value& value) { return to_cpp(value); }
};

template <>
struct Codec<bool> : PlainCodec<bool, Type::flag> {};
template <>
struct Codec<std::int32_t> : PlainCodec<std::int32_t, Type::number> {};
template <>
struct Codec<warren::Size> : PlainCodec<warren::Size, Type::size> {};
template <>
struct Codec<warren::Point> : PlainCodec<warren::Point, Type::point> {};
template <>
struct Codec<warren::Rect> : PlainCodec<warren::Rect, Type::rect> {};
template <>
struct Codec<std::string> : PlainCodec<std::string, Type::text> {};

/// For a type that is read from a file, and so has no default to show.
struct FileCodec {
    static void describe(Option& option) { option.type = Type::file; }
    template <class Member>
    static std::optional<Value> write(const Member& /*member*/) {
        return std::nullopt;
    }
};

template <class Member>
struct Codec<std::optional<Member>> {
    static void describe(Option& option) { Codec<Member>::describe(option); }
    static std::optional<Value> write(const std::optional<Member>& member) {
        if (!member) return std::nullopt;
        return Codec<Member>::write(*member);
    }
    static Result<void> assign(std::optional<Member>& member, const Value& value) {
        return Codec<Member>::assign(member.emplace(), value);
    }
    static std::string cpp(const Value& value) { return std::string{Codec<Member>::type} + Codec<Member>::cpp(value); }
};

/// `{a, b}`, with each item spelled by `cpp`.
[[nodiscard]] std::string list_cpp(const Value& list, std::string (*cpp)(const Value&));

template <class Item>
struct Codec<warren::Vector<Item>> {
    static void describe(Option& option) {
        option.type = Type::list;
        Codec<Item>::describe(option.members.emplace_back());
        option.shape = "NAME,...";
    }
    static Value write(const warren::Vector<Item>& member) {
        List items;
        for (const Item& item : member) items.push_back(Codec<Item>::write(item));
        return items;
    }
    static Result<void> assign(warren::Vector<Item>& member, const Value& value) {
        member.clear();
        for (const Value& item : std::get<List>(value)) WARREN_TRY(Codec<Item>::assign(member.emplace_back(), item));
        return {};
    }
    static std::string cpp(const Value& value) { return list_cpp(value, &Codec<Item>::cpp); }
};

/// Specialise it for an enum, with its C++ `name` and a `choices()` that lists every enumerator by its number. A
/// number that none has gets an empty name.
template <class Enum>
struct Enumeration;

void describe_choices(Option& option, const std::vector<Choice>& choices);
[[nodiscard]] std::size_t number_among(const std::vector<Choice>& choices, const Value& value);

template <class Enum>
    requires std::is_enum_v<Enum>
struct Codec<Enum> {
    static constexpr std::string_view type = {};

    static void describe(Option& option) { describe_choices(option, Enumeration<Enum>::choices()); }
    static Value write(Enum member) { return Enumeration<Enum>::choices().at(static_cast<std::size_t>(member)).name; }
    static Result<void> assign(Enum& member, const Value& value) {
        member = static_cast<Enum>(number_among(Enumeration<Enum>::choices(), value));
        return {};
    }
    static std::string cpp(const Value& value) {
        return std::string{Enumeration<Enum>::name} + "::" + identifier(to_text(value));
    }
};

}  // namespace catalog
