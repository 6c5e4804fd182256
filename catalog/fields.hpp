// Ties options to the members of the library's option structs, which gives each its type, default and C++ spelling.
#pragma once

#include "option.hpp"

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace catalog {

/// Specialise it for an enum, with its C++ `name` and a `choices()` that lists every enumerator in order.
template <class Enum>
struct Enumeration;

/// How a member's type maps to a Value. Specialise it for a type that has a notation of its own.
template <class Member>
struct Codec {
    static void describe(Option& option, const Member& fallback) {
        if constexpr (std::same_as<Member, bool>) option.type = Type::flag;
        if constexpr (std::same_as<Member, std::int32_t>) option.type = Type::number;
        if constexpr (std::same_as<Member, warren::Size>) option.type = Type::size;
        if constexpr (std::same_as<Member, warren::Point>) option.type = Type::point;
        if constexpr (std::same_as<Member, warren::Rect>) option.type = Type::rect;
        if constexpr (std::same_as<Member, std::string>) option.type = Type::text;
        option.fallback = fallback;
    }
    static Result<Member> read(const Value& value) { return std::get<Member>(value); }
    static std::string cpp(const Value& value) { return to_cpp(value); }
};

template <class Member>
struct Codec<std::optional<Member>> {
    static void describe(Option& option, const std::optional<Member>& fallback) {
        Codec<Member>::describe(option, fallback.value_or(Member{}));
        if (!fallback) option.fallback.reset();
    }
    static Result<Member> read(const Value& value) { return Codec<Member>::read(value); }
    static std::string cpp(const Value& value) {
        return (std::same_as<Member, warren::Size> ? "warren::Size" : "") + Codec<Member>::cpp(value);
    }
};

/// "guided-dfs" as "guided_dfs".
[[nodiscard]] std::string identifier(std::string name);

template <class Enum>
    requires std::is_enum_v<Enum>
struct Codec<Enum> {
    static void describe(Option& option, Enum fallback) {
        option.type = Type::choice;
        option.choices = Enumeration<Enum>::choices();
        option.fallback = option.choices.at(static_cast<std::size_t>(fallback)).name;
    }
    static Result<Enum> read(const Value& value) {
        const std::vector<Choice> choices = Enumeration<Enum>::choices();
        std::size_t number = 0;
        while (choices.at(number).name != std::get<std::string>(value)) ++number;
        return static_cast<Enum>(number);
    }
    static std::string cpp(const Value& value) {
        return std::string{Enumeration<Enum>::name} + "::" + identifier(to_text(value));
    }
};

/// An option and the member that it sets, whatever their types.
struct Binding {
    Option option;
    std::string member;
    std::optional<Value> own_default;
    std::ptrdiff_t offset = 0;
    Result<void> (*assign)(void* member, const Value& value) = nullptr;
    std::string (*cpp)(const Value& value) = nullptr;

    Binding(std::string_view member_name, std::string_view help, Range range);
};

template <class Member>
Result<void> assign_to(void* member, const Value& value) {
    const auto read = Codec<Member>::read(value);
    WARREN_TRY(read);
    *static_cast<Member*>(member) = *read;
    return {};
}

template <class Struct>
struct Field : Binding {
    /// The option is called like the member, with dashes, unless `called` says otherwise.
    template <class Member>
    Field(std::string_view member_name, Member Struct::*pointer, std::string_view help, Range range = {})
        : Binding(member_name, help, range) {
        const Struct defaults{};
        Codec<Member>::describe(option, defaults.*pointer);
        own_default = option.fallback;
        offset = reinterpret_cast<const char*>(&(defaults.*pointer)) - reinterpret_cast<const char*>(&defaults);
        assign = &assign_to<Member>;
        cpp = &Codec<Member>::cpp;
    }

    [[nodiscard]] Field called(std::string_view name) && {
        option.name = name;
        return std::move(*this);
    }
    /// For a step that the library takes by default once it is called, and the command only when asked.
    [[nodiscard]] Field by_default(const Value& fallback) && {
        option.fallback = fallback;
        return std::move(*this);
    }
    [[nodiscard]] Field holding_by_default() && {
        option.holds_by_default = true;
        return std::move(*this);
    }
    [[nodiscard]] Field unless(const Objection& reason) && {
        option.objection = reason;
        return std::move(*this);
    }
};

/// The options of one struct, with its type erased.
class Bindings {
public:
    [[nodiscard]] std::vector<Option> options() const;
    /// `{.rooms = 15}`: the members that differ from the struct's defaults.
    [[nodiscard]] std::string cpp(const Settings& settings) const;
    /// `object` is of the struct that the fields were made for.
    Result<void> assign(void* object, const Settings& settings) const;

protected:
    void add(const Binding& binding);

private:
    std::vector<Binding> bindings_;
};

template <class Struct>
class Fields : public Bindings {
public:
    Fields() = default;
    Fields(std::initializer_list<Field<Struct>> fields) {
        for (const Binding& field : fields) add(field);
    }

    Result<void> fill(Struct& object, const Settings& settings) const { return assign(&object, settings); }

    [[nodiscard]] Result<Struct> build(const Settings& settings) const {
        Struct built{};
        WARREN_TRY(fill(built, settings));
        return built;
    }
};

}  // namespace catalog
