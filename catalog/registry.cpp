#include "registry.hpp"

#include "entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace catalog {
namespace {

template <class Named>
const Named* find_named(const std::vector<Named>& all, std::string_view name) {
    const auto found = std::find_if(all.begin(), all.end(), [&](const Named& each) { return each.name == name; });
    return found == all.end() ? nullptr : &*found;
}

}  // namespace

Kind::Kind(const Choice& named, const std::vector<Option>& shared, std::vector<Algorithm> makers,
           std::vector<Step> after, const std::vector<Shortcut>& shortcuts)
    : name(named.name), help(named.help), algorithms(std::move(makers)), steps(std::move(after)) {
    Option choice{"algorithm", Type::choice, "How the map is made", algorithms.front().name};
    for (const Algorithm& algorithm : algorithms) choice.choices.push_back({algorithm.name, algorithm.help});
    options.push_back(choice);
    for (const Algorithm& algorithm : algorithms) {
        for (const Option& own : algorithm.fields.options()) options.emplace_back(own).algorithms = {algorithm.name};
    }
    options.insert(options.end(), shared.begin(), shared.end());
    for (Option& option : options) {
        if (option.group.empty()) option.group = "Generator";
    }
    for (Step& step : steps) {
        step.options = step.leading.options();
        for (const Option& own : step.fields.options()) step.options.push_back(own);
    }
    for (const Shortcut& shortcut : shortcuts) add(shortcut);
}

void Kind::add(const Shortcut& shortcut) {
    const Step& step = *find_step(shortcut.step);
    const bool is_flag = shortcut.option.empty();
    Option trigger = is_flag ? Option{"", Type::flag, step.help} : *find_named(step.options, shortcut.option);
    trigger.name = shortcut.name;
    trigger.fallback = is_flag ? Value{false} : shortcut.fallback;
    trigger.group = shortcut.group;
    trigger.conditions = shortcut.conditions;
    trigger.holds_by_default = shortcut.holds_by_default;
    trigger.is_required = false;
    trigger.step = step.name;
    trigger.step_option = shortcut.option;
    // An algorithm with an option of that name takes the step itself.
    for (const Algorithm& algorithm : algorithms) {
        if (!is_among(trigger.name, names_of(algorithm.fields.options()))) trigger.algorithms.push_back(algorithm.name);
    }
    for (Option& own : options) {
        if (own.name == trigger.name && own.step.empty()) own.group = trigger.group;
    }
    if (trigger.algorithms.size() == algorithms.size()) trigger.algorithms.clear();
    options.push_back(trigger);
    if (!is_flag) return;
    for (Option option : step.options) {
        option.group = shortcut.group;
        option.conditions.insert(option.conditions.begin(), needs(shortcut.name));
        option.step = step.name;
        option.step_option = option.name;
        options.push_back(std::move(option));
    }
}

const Algorithm* Kind::find_algorithm(std::string_view wanted) const { return find_named(algorithms, wanted); }
const Step* Kind::find_step(std::string_view wanted) const { return find_named(steps, wanted); }

std::span<const Kind> kinds() {
    static const std::array all{maze_kind(), rooms_kind(), tiles_kind()};
    return all;
}

Result<const Kind*> find_kind(std::string_view name) {
    for (const Kind& kind : kinds()) {
        if (kind.name == name) return &kind;
    }
    return usage_error(fmt::format("the kind of map must be {}, not {}", listed(names_of(kinds())), cited(name)));
}

const Kind* kind_with(std::string_view algorithm) {
    for (const Kind& kind : kinds()) {
        if (kind.find_algorithm(algorithm) != nullptr) return &kind;
    }
    return nullptr;
}

}  // namespace catalog
