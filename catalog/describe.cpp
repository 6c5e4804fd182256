#include "describe.hpp"

#include "json.hpp"
#include "registry.hpp"
#include "style.hpp"

#include <array>

namespace catalog {
namespace {

Record introduced(std::string_view name, std::string_view help) {
    return {{"name", std::string{name}}, {"help", std::string{help}}};
}

Record described(const Condition& condition) {
    constexpr std::array tests{"changed", "unchanged", "is", "is-not"};
    Record entry{{"option", condition.option}, {"test", tests.at(static_cast<std::size_t>(condition.test))}};
    if (condition.test >= Condition::Test::is)
        entry["choices"] = List(condition.choices.begin(), condition.choices.end());
    return entry;
}

Record described(const Choice& choice) { return introduced(choice.name, choice.help); }
Record described(const Option& option);
Record described(const Step& step);

template <class Items>
List all_described(const Items& items) {
    List list;
    for (const auto& item : items) list.emplace_back(described(item));
    return list;
}

Record described(const Option& option) {
    Record entry = introduced(option.name, option.help);
    entry["type"] = std::string{name(option.type)};
    entry["placeholder"] = std::string{option.placeholder()};
    if (!option.group.empty()) entry["group"] = option.group;
    if (option.fallback) entry["default"] = *option.fallback;
    if (option.is_required) entry["required"] = true;
    if (const Range range = option.range; range.least != range.most) {
        entry.insert({{"least", range.least}, {"most", range.most}, {"open_ended", range.open_ended}});
    }
    if (!option.choices.empty()) entry["choices"] = all_described(option.choices);
    if (!option.conditions.empty()) entry["when"] = all_described(option.conditions);
    if (!option.step.empty()) entry["step"] = option.step;
    if (option.type == Type::list) entry["item"] = described(option.members.front());
    if (option.type == Type::record) entry["members"] = all_described(option.members);
    if (option.notation != nullptr) entry["has_notation"] = true;
    return entry;
}

Record described(const Step& step) {
    Record entry = introduced(step.name, step.help);
    entry["options"] = all_described(step.options);
    if (!step.gives.empty()) entry["gives"] = step.gives;
    return entry;
}

Record described(const Algorithm& algorithm, const Kind& kind) {
    List options;
    for (const Option& option : std::span{kind.options}.subspan(1)) {
        if (option.algorithms.empty() || is_among(algorithm.name, option.algorithms)) {
            options.emplace_back(described(option));
        }
    }
    Record entry = introduced(algorithm.name, algorithm.help);
    entry["options"] = std::move(options);
    return entry;
}

}  // namespace

std::string describe() {
    List all_kinds;
    for (const Kind& kind : kinds()) {
        List algorithms;
        for (const Algorithm& algorithm : kind.algorithms) algorithms.emplace_back(described(algorithm, kind));
        Record entry = introduced(kind.name, kind.help);
        entry["algorithms"] = std::move(algorithms);
        entry["steps"] = all_described(kind.steps);
        entry["style"] = all_described(style_options(kind.name));
        all_kinds.emplace_back(std::move(entry));
    }
    List all_formats;
    for (const Format& format : formats()) {
        Names endings = split(format.endings, ' ');
        endings.pop_back();
        Record entry = introduced(format.name, format.help);
        entry["mime"] = std::string{format.mime};
        entry["endings"] = List(endings.begin(), endings.end());
        all_formats.emplace_back(std::move(entry));
    }
    return to_json(Record{{"version", WARREN_VERSION}, {"kinds", all_kinds}, {"formats", all_formats}});
}

}  // namespace catalog
