// What was asked for, and by whom.
#pragma once

#include "option.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

/// Options as a command line or an address has them: names without their dashes, and values as text.
using Request = std::map<std::string, std::string, std::less<>>;

[[nodiscard]] Record record_of(const Request& request);

/// Who asks, which decides the words of an error, and what files can be had.
struct Caller {
    /// What comes before an option's name: "--" for the command, or a path such as "steps[2].".
    std::string prefix = {};
    /// Without one, a file can only be written out in place.
    Loader load = {};
    /// How many recipes this one lies inside.
    int depth = 0;

    [[nodiscard]] static Caller command(const Loader& loader = {}) { return {"--", loader}; }
    [[nodiscard]] bool is_command() const { return prefix.starts_with("--"); }
    [[nodiscard]] Caller inside(std::string_view path) const { return {prefix + std::string{path}, load, depth}; }
};

/// What a caller with that prefix calls an option: `--floor`, or `options.floor`.
[[nodiscard]] std::string called(std::string_view prefix, std::string_view option);

/// The value as the option's type has it, with its files read and its members' defaults filled in.
[[nodiscard]] Result<Value> read_option(const Option& option, const Value& given, const Caller& caller);

struct Setting {
    const Option* option = nullptr;
    std::optional<Value> value;
    /// The text that a list was given as, if it was.
    std::string typed = {};

    [[nodiscard]] bool is_changed() const { return value != option->fallback; }
    /// As a document or a command line has it.
    [[nodiscard]] Value written() const { return typed.empty() ? *value : Value{typed}; }
};

/// The options that apply, in order, each with its value or default. It points into the list that it was made from.
class Settings {
public:
    /// Reads what it can. `fault` then has the first name or value that is wrong, or that does not apply.
    Settings(std::span<const Option> options, const Record& given, const Caller& caller = Caller::command());

    [[nodiscard]] const Result<void>& fault() const { return fault_; }
    [[nodiscard]] std::span<const Setting> all() const { return settings_; }
    /// Those that have a value.
    [[nodiscard]] Record values() const;
    /// What the caller calls the option.
    [[nodiscard]] std::string called(std::string_view name) const { return catalog::called(prefix_, name); }

    /// Null if the option does not apply.
    [[nodiscard]] const Setting* find(std::string_view name) const;
    /// Whether the option applies, and has a value other than its default.
    [[nodiscard]] bool is_changed(std::string_view name) const;
    [[nodiscard]] bool is(std::string_view name, std::string_view choice) const;

    /// The value of an option that applies and has one.
    [[nodiscard]] const Value& value(std::string_view name) const;
    template <class T>
    [[nodiscard]] const T& get(std::string_view name) const {
        return std::get<T>(value(name));
    }

private:
    void take(const Option& option, const Value* given, const Caller& caller);
    [[nodiscard]] bool suits_algorithm(const Option& option) const;
    [[nodiscard]] bool holds(const Condition& condition) const;
    /// The first that does not hold, or null.
    [[nodiscard]] const Condition* unmet(const Option& option) const;
    [[nodiscard]] std::string said(const Condition& condition) const;
    [[nodiscard]] Result<void> require_used(std::span<const Option> options, std::string_view name, const Value& given,
                                            const Caller& caller) const;

    std::string prefix_;
    std::vector<Setting> settings_;
    Result<void> fault_;
};

}  // namespace catalog
