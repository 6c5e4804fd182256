#include "settings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace catalog {

Record record_of(const Request& request) { return {request.begin(), request.end()}; }

std::string called(std::string_view prefix, std::string_view option) {
    // A recipe has its algorithm beside its options.
    constexpr std::string_view options = "options.";
    if (option == "algorithm" && prefix.ends_with(options)) prefix.remove_suffix(options.size());
    return fmt::format("{}{}", prefix, option);
}

Settings::Settings(std::span<const Option> options, const Record& given, const Caller& caller)
    : prefix_(caller.prefix) {
    settings_.reserve(options.size());
    for (const Option& option : options) {
        if (!suits_algorithm(option) || unmet(option) != nullptr) continue;
        const auto found = given.find(option.name);
        take(option, found == given.end() ? nullptr : &found->second, caller);
    }
    for (const auto& [name, value] : given) {
        if (fault_ && find(name) == nullptr) fault_ = require_used(options, name, value, caller);
    }
    for (const Setting& setting : settings_) {
        if (!fault_ || !setting.option->is_required || given.contains(setting.option->name)) continue;
        fault_ = usage_error(fmt::format("{} is missing. {}", called(setting.option->name), setting.option->help));
    }
}

void Settings::take(const Option& option, const Value* given, const Caller& caller) {
    Setting& setting = settings_.emplace_back(Setting{&option, option.fallback});
    if (given == nullptr) return;
    Result<Value> read = read_option(option, *given, caller);
    if (!read) {
        if (fault_) fault_ = read.error();
        return;
    }
    setting.value = std::move(*read);
    if (option.type == Type::list && std::holds_alternative<std::string>(*given)) setting.typed = to_text(*given);
}

Record Settings::values() const {
    Record all;
    for (const Setting& setting : settings_) {
        if (setting.value) all.emplace(setting.option->name, *setting.value);
    }
    return all;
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
    return setting != nullptr && setting->value && to_text(*setting->value) == choice;
}

const Value& Settings::value(std::string_view name) const {
    const Setting* setting = find(name);
    WARREN_REQUIRE(setting != nullptr && setting->value, "the option has no value");
    return *setting->value;
}

bool Settings::suits_algorithm(const Option& option) const {
    return option.algorithms.empty() || is_among(get<std::string>("algorithm"), option.algorithms);
}

bool Settings::holds(const Condition& condition) const {
    using Test = Condition::Test;
    if (condition.test == Test::changed) return is_changed(condition.option);
    if (condition.test == Test::unchanged) return !is_changed(condition.option);
    const auto is_chosen = [&](const std::string& choice) { return is(condition.option, choice); };
    return std::any_of(condition.choices.begin(), condition.choices.end(), is_chosen) == (condition.test == Test::is);
}

const Condition* Settings::unmet(const Option& option) const {
    const auto found = std::find_if(option.conditions.begin(), option.conditions.end(),
                                    [&](const Condition& condition) { return !holds(condition); });
    return found == option.conditions.end() ? nullptr : &*found;
}

std::string Settings::said(const Condition& condition) const {
    const std::string text = replaced(replaced(condition.otherwise, "$algorithm", called("algorithm")), "$", prefix_);
    const Setting* tested = find(condition.option);
    return tested != nullptr && tested->value ? replaced(text, "{}", to_text(*tested->value)) : text;
}

Result<void> Settings::require_used(std::span<const Option> options, std::string_view name, const Value& given,
                                    const Caller& caller) const {
    std::string reason;
    Names takers;
    bool is_turned_off = false;
    for (const Option& option : options) {
        if (option.name != name) continue;
        takers.insert(takers.end(), option.algorithms.begin(), option.algorithms.end());
        if (option.holds_by_default || option.type == Type::flag) {
            const Result<Value> read = read_option(option, given, caller);
            if (option.holds_by_default && read && *read == option.fallback) return {};
            is_turned_off = caller.is_command() && option.fallback == Value{true} && read && *read == Value{false};
        }
        if (suits_algorithm(option) && unmet(option) != nullptr) reason = said(*unmet(option));
    }
    if (reason.empty() && takers.empty()) {
        const std::string_view holder = std::string_view{prefix_}.substr(0, prefix_.find_last_not_of(".-") + 1);
        return within(holder, usage_error("there is no option " + cited(name) + nearest_hint(name, names_of(options))));
    }
    if (reason.empty()) {
        reason = fmt::format("does not apply to {} {}, only to {}", called("algorithm"), get<std::string>("algorithm"),
                             listed(takers, "and"));
    }
    return usage_error(fmt::format("{}{}{} {}", prefix_, is_turned_off ? "no-" : "", name, reason));
}

}  // namespace catalog
