// Ties options to the members of the library's option structs, which gives each its type, default and C++ spelling.
// All but a few words of it is compiled once, whatever the struct.
#pragma once

#include "codec.hpp"
#include "settings.hpp"

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

/// A Codec with its type erased.
struct Coding {
    void (*describe)(Option& option);
    std::optional<Value> (*write)(const void* member);
    Result<void> (*assign)(void* member, const Value& value);
    std::string (*cpp)(const Value& value);
};

template <class Member, class Coder = Codec<Member>>
inline constexpr Coding coding_of{
    &Coder::describe,
    [](const void* member) -> std::optional<Value> { return Coder::write(*static_cast<const Member*>(member)); },
    [](void* member, const Value& value) { return Coder::assign(*static_cast<Member*>(member), value); }, &Coder::cpp};

template <class Struct>
const Struct& defaults_of() {
    static const Struct defaults{};
    return defaults;
}

/// An option and the member that it sets. The option is called like the member, with dashes.
struct Field {
    template <class Struct, class Member>
    Field(const char* member_name, Member Struct::*pointer, std::string_view help, Range range = {})
        : Field(member_name, help, range, coding_of<Member>, &defaults_of<Struct>(),
                &(defaults_of<Struct>().*pointer)) {}
    Field(const Field& other);
    Field& operator=(const Field& other) = delete;
    ~Field();

    Field& called(std::string_view name);
    /// For a member that is read otherwise than its type is, and has no default.
    Field& coded_by(const Coding& other);
    Field& required();
    Field& holding_by_default();
    /// For a member that documents of the same map lack: it is written only where it is asked for.
    Field& unwritten();
    Field& when(const Conditions& conditions);
    Field& shown_as(std::string_view shape);

    Option option;
    std::string member;
    std::optional<Value> own_default;
    std::ptrdiff_t offset = 0;
    const Coding* coding = nullptr;

private:
    Field(const char* member_name, std::string_view help, Range range, const Coding& its_coding, const void* defaults,
          const void* default_member);
};

/// An option struct, filled in.
using Built = std::shared_ptr<const void>;

/// The options of one struct.
class Fields {
public:
    /// Of no struct.
    Fields();
    Fields(const Fields& other);
    Fields& operator=(const Fields& other) = delete;
    ~Fields();

    /// Each of the fields is a member of `Struct`.
    template <class Struct>
    [[nodiscard]] static Fields of(std::initializer_list<Field> fields = {}) {
        return Fields{fields, []() -> void* { return new Struct{}; },
                      [](void* object) { delete static_cast<Struct*>(object); }};
    }
    [[nodiscard]] Fields with(std::initializer_list<Field> more) const;

    [[nodiscard]] std::vector<Option> options() const;
    /// Errors name the option.
    [[nodiscard]] Result<Built> build(const Settings& settings) const;
    Result<void> fill(void* object, const Settings& settings) const;
    Result<void> assign(void* object, const Record& values) const;
    [[nodiscard]] Record write(const void* object) const;

    /// `{.rooms = 15}`: the members that differ from the struct's defaults.
    [[nodiscard]] std::string cpp(const Record& values) const;
    /// Each option's value alone, by its name.
    [[nodiscard]] Request cpp_by_name(const Record& values) const;

private:
    Fields(std::initializer_list<Field> fields, void* (*create)(), void (*destroy)(void*));

    std::vector<Field> fields_;
    void* (*create_)() = nullptr;
    void (*destroy_)(void*) = nullptr;
};

/// Specialise it for a struct that is a member or an item, with its C++ `name` and `Fields fields()`. It may have a
/// `notation`, as Option does.
template <class Struct>
struct Members;

template <class Struct>
    requires requires { Members<Struct>::name; }
struct Codec<Struct> {
    static constexpr std::string_view type = Members<Struct>::name;

    static const Fields& fields() {
        static const Fields all = Members<Struct>::fields();
        return all;
    }
    static void describe(Option& option) {
        option.type = Type::record;
        option.members = fields().options();
        if constexpr (requires { &Members<Struct>::notation; }) option.notation = &Members<Struct>::notation;
    }
    static Value write(const Struct& member) { return fields().write(&member); }
    static Result<void> assign(Struct& member, const Value& value) {
        member = Struct{};
        return fields().assign(&member, std::get<Record>(value));
    }
    static std::string cpp(const Value& value) { return fields().cpp(std::get<Record>(value)); }
};

}  // namespace catalog
