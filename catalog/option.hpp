// What can be asked for.
#pragma once

#include "value.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

/// The bytes of a file that an option names. The catalog opens none itself.
using Loader = std::function<Result<std::string>(const std::string& name)>;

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

/// What must be true of an earlier option for another to apply. One that does not apply is unchanged, and is nothing.
struct Condition {
    enum class Test : std::uint8_t { changed, unchanged, is, is_not };

    std::string option;
    Test test = Test::changed;
    /// For `is` and `is_not`.
    Names choices = {};
    /// What the error says after the option's name. `$name` is an option, and `{}` the value that was tested.
    std::string otherwise = {};
};

using Conditions = std::vector<Condition>;

/// The option of that name is away from its default.
[[nodiscard]] Condition needs(const std::string& name);
[[nodiscard]] Condition without(const std::string& name, const std::string& otherwise);
[[nodiscard]] Condition only_if(const std::string& name, const Names& choices, const std::string& otherwise);
[[nodiscard]] Condition unless(const std::string& name, const Names& choices, const std::string& otherwise);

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
    Names algorithms = {};
    Conditions conditions = {};
    /// Whether the default is true even where the option does not apply, like one layer, and so may be asked for.
    bool holds_by_default = false;
    bool is_required = false;
    /// What stands for its value in a line of help, where its type does not say enough.
    std::string shape = {};
    /// A record's members, or the one option that each item of a list is.
    std::vector<Option> members = {};
    /// Reads a record from a short text, such as "shop:dead-end".
    Result<Record> (*notation)(std::string_view text) = nullptr;
    /// For a file that may name others: its text with those written into it.
    Result<std::string> (*gather)(const std::string& text, const Loader& load) = nullptr;
    /// For a kind's option that is short for a step: that step, and its option.
    std::string step = {};
    std::string step_option = {};

    [[nodiscard]] std::string_view placeholder() const { return shape.empty() ? catalog::placeholder(type) : shape; }
    /// Adds to `conditions`.
    [[nodiscard]] Option when(const Conditions& more) &&;
};

/// The names of options, choices, algorithms or steps.
template <class Named>
[[nodiscard]] Names names_of(const Named& all) {
    Names names;
    names.reserve(all.size());
    for (const auto& each : all) names.emplace_back(each.name);
    return names;
}

}  // namespace catalog
