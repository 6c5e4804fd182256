#include "option.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace catalog {
namespace {

Result<Value> read_option(const Option& option, std::string_view text) {
    std::vector<std::string> names;
    names.reserve(option.choices.size());
    for (const Choice& choice : option.choices) names.push_back(choice.name);
    if (names.empty() || std::find(names.begin(), names.end(), text) != names.end()) {
        return read_value(option.name, option.type, text);
    }
    return usage_error(fmt::format("--{} must be {}, not {}", option.name, listed(names), cited(text)));
}

}  // namespace

Objection needs(std::string name) {
    return [name = std::move(name)](const Settings& settings) {
        return settings.is_changed(name) ? "" : "needs --" + name;
    };
}

Option Option::unless(Objection reason) && {
    objection = std::move(reason);
    return std::move(*this);
}

Settings::Settings(std::span<const Option> options, const Request& request) {
    for (const Option& option : options) {
        if (!suits_algorithm(option) || (option.objection && !option.objection(*this).empty())) continue;
        Setting& setting = settings_.emplace_back(Setting{&option, option.fallback});
        const auto given = request.find(option.name);
        if (given == request.end()) continue;
        const Result<Value> read = read_option(option, given->second);
        if (read) setting.value = *read;
        if (!read && fault_) fault_ = read.error();
    }
    for (const auto& [name, text] : request) {
        if (fault_ && find(name) == nullptr) fault_ = require_used(options, name, text);
    }
}

const Setting* Settings::find(std::string_view name) const {
    const auto found = std::find_if(settings_.begin(), settings_.end(),
                                    [&](const Setting& setting) { return setting.option->name == name; });
    return found == settings_.end() ? nullptr : &*found;
}

bool Settings::is_changed(std::string_view name) const {
    const Setting* setting = find(name);
    return setting != nullptr && setting->is_changed();
}

bool Settings::is(std::string_view name, std::string_view choice) const {
    const Setting* setting = find(name);
    return setting != nullptr && setting->value == Value{std::string{choice}};
}

const Value& Settings::value(std::string_view name) const {
    const Setting* setting = find(name);
    WARREN_REQUIRE(setting != nullptr && setting->value, "the option has no value");
    return *setting->value;
}

bool Settings::suits_algorithm(const Option& option) const {
    const auto is_chosen = [&](const std::string& algorithm) { return is("algorithm", algorithm); };
    return option.algorithms.empty() || std::any_of(option.algorithms.begin(), option.algorithms.end(), is_chosen);
}

Result<void> Settings::require_used(std::span<const Option> options, std::string_view name,
                                    std::string_view text) const {
    std::string reason;
    std::vector<std::string> takers;
    bool is_turned_off = false;
    for (const Option& option : options) {
        if (option.name != name) continue;
        takers.insert(takers.end(), option.algorithms.begin(), option.algorithms.end());
        const Result<Value> read = read_option(option, text);
        if (option.holds_by_default && read && *read == option.fallback) return {};
        is_turned_off = option.fallback == Value{true} && read && *read == Value{false};
        if (suits_algorithm(option)) reason = option.objection(*this);
    }
    if (reason.empty() && takers.empty()) return usage_error("there is no option " + cited(name));
    if (reason.empty()) {
        reason = fmt::format("does not apply to --algorithm {}, only to {}", get<std::string>("algorithm"),
                             listed(takers, "and"));
    }
    return usage_error(fmt::format("--{}{} {}", is_turned_off ? "no-" : "", name, reason));
}

std::string listed(std::span<const std::string> words, std::string_view last_joint) {
    std::string list;
    for (const std::string& word : words) {
        if (!list.empty()) list += &word == &words.back() ? fmt::format(" {} ", last_joint) : ", ";
        list += word;
    }
    return list;
}

}  // namespace catalog
