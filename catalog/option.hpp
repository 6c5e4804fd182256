// What can be asked for, and what was.
#pragma once

#include "value.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

class Settings;

/// Option names without their dashes, and values as text.
using Request = std::map<std::string, std::string, std::less<>>;

struct Choice {
    std::string name;
    std::string help;
};

/// The values that a number usually takes, for help and for sliders. The library has the last word.
struct Range {
    std::int32_t least = 0;
    std::int32_t most = 0;
    /// Whether `most` is only where a slider stops.
    bool open_ended = false;
};

inline constexpr Range percent{0, 100};
[[nodiscard]] constexpr Range from(std::int32_t least, std::int32_t usual_most) { return {least, usual_most, true}; }

/// Why an option does not apply, given those before it, such as "needs --tiles". Empty if it does.
using Objection = std::function<std::string(const Settings&)>;

/// Objects unless the option of that name is away from its default.
[[nodiscard]] Objection needs(std::string name);

/// Several options may share a name, if at most one applies at a time.
struct Option {
    std::string name;
    Type type = Type::flag;
    std::string help;
    /// Empty where the option is off, or the library chooses.
    std::optional<Value> fallback = {};
    Range range = {};
    std::vector<Choice> choices = {};
    /// Its heading in the help and on the page.
    std::string group = {};
    /// The algorithms that take it; empty for all.
    std::vector<std::string> algorithms = {};
    Objection objection = {};
    /// Whether the default is true even where the option does not apply, like one layer, and so may be asked for.
    bool holds_by_default = false;
    /// What stands for its value in a line of help, where its type does not say enough.
    std::string shape = {};

    [[nodiscard]] std::string_view placeholder() const { return shape.empty() ? catalog::placeholder(type) : shape; }
    /// Sets `objection`.
    [[nodiscard]] Option unless(Objection reason) &&;
};

struct Setting {
    const Option* option = nullptr;
    std::optional<Value> value;

    [[nodiscard]] bool is_changed() const { return value != option->fallback; }
};

/// The options that apply, in order, each with its value or default. It points into the list that it was made from.
class Settings {
public:
    /// Reads what it can. `fault` then has the first name or value that is wrong, or that does not apply.
    Settings(std::span<const Option> options, const Request& request);

    [[nodiscard]] const Result<void>& fault() const { return fault_; }
    [[nodiscard]] std::span<const Setting> all() const { return settings_; }

    /// Null if the option does not apply.
    [[nodiscard]] const Setting* find(std::string_view name) const;
    /// Whether the option applies, and has a value other than its default.
    [[nodiscard]] bool is_changed(std::string_view name) const;
    [[nodiscard]] bool is(std::string_view name, std::string_view choice) const;

    /// The value of an option that applies and has one.
    template <class T>
    [[nodiscard]] const T& get(std::string_view name) const {
        return std::get<T>(value(name));
    }

private:
    [[nodiscard]] const Value& value(std::string_view name) const;
    [[nodiscard]] bool suits_algorithm(const Option& option) const;
    [[nodiscard]] Result<void> require_used(std::span<const Option> options, std::string_view name,
                                            std::string_view text) const;

    std::vector<Setting> settings_;
    Result<void> fault_;
};

/// "a, b or c".
[[nodiscard]] std::string listed(std::span<const std::string> words, std::string_view last_joint = "or");

}  // namespace catalog
