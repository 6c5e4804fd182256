// The user's own roles for rooms, in a notation that fits on a command line.
#include "registry.hpp"

#include <warren/rooms/assign_roles.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace catalog {
namespace {

using Rule = warren::RoleRule<std::string>;

// In the order of their enums.
constexpr std::array<std::string_view, 4> where_words{"anywhere", "dead-end", "on-main-path", "off-main-path"};
constexpr std::array<std::string_view, 3> prefer_words{"random", "nearest", "farthest"};

constexpr std::string_view rule_words =
    "a count, a range of distances such as 2..5, dead-end, on-main-path, off-main-path, nearest, farthest or optional";

bool read_number(std::string_view text, std::int32_t& number) {
    const Result<Value> read = read_value("roles", Type::number, text);
    if (read) number = std::get<std::int32_t>(*read);
    return read.has_value();
}

template <class Enum>
bool read_word(std::string_view text, std::span<const std::string_view> words, Enum& meaning) {
    const auto found = std::find(words.begin(), words.end(), text);
    if (found != words.end()) meaning = static_cast<Enum>(found - words.begin());
    return found != words.end();
}

bool read_condition(std::string_view word, Rule& rule) {
    if (const std::size_t dots = word.find(".."); dots != std::string_view::npos) {
        return read_number(word.substr(0, dots), rule.least_distance) &&
               read_number(word.substr(dots + 2), rule.most_distance);
    }
    rule.optional |= word == "optional";
    return word == "optional" || read_word(word, where_words, rule.where) ||
           read_word(word, prefer_words, rule.prefer) || read_number(word, rule.count);
}

Result<warren::Vector<Rule>> read_rules(const Settings& settings) {
    warren::Vector<Rule> rules;
    for (const std::string& text : split(settings.get<std::string>("roles"), ',')) {
        const std::vector<std::string> words = split(text, ':');
        if (words.front().empty() || warren::is_built_in_role(words.front())) {
            return usage_error("--roles: each needs a name of your own, not " + cited(words.front()));
        }
        rules.push_back({.role = words.front()});
        for (const std::string& word : std::span{words}.subspan(1)) {
            if (!read_condition(word, rules.back()))
                return usage_error(fmt::format("--roles: {} must be {}", cited(word), rule_words));
        }
    }
    return rules;
}

Result<void> name_rooms(warren::Document& document, const Settings& settings, warren::Seed seed) {
    const Result<warren::Vector<Rule>> rules = read_rules(settings);
    WARREN_TRY(rules);
    const auto names = warren::assign_roles(std::get<warren::RoomMap>(document.map), *rules, seed);
    WARREN_TRY(names);
    document.metadata.role_names.assign(names->begin(), names->end());
    return {};
}

std::string rule_cpp(const Rule& rule) {
    const Rule usual;
    const auto spelled = [](auto words, auto meaning) {
        return identifier(std::string{words.at(static_cast<std::size_t>(meaning))});
    };
    std::string members = ".role = " + to_cpp(Value{rule.role});
    if (rule.count != usual.count) members += fmt::format(", .count = {}", rule.count);
    if (rule.where != usual.where) members += ", .where = warren::Where::" + spelled(where_words, rule.where);
    if (rule.prefer != usual.prefer) members += ", .prefer = warren::Prefer::" + spelled(prefer_words, rule.prefer);
    if (rule.least_distance != usual.least_distance)
        members += fmt::format(", .least_distance = {}", rule.least_distance);
    if (rule.most_distance != usual.most_distance) members += fmt::format(", .most_distance = {}", rule.most_distance);
    return '{' + members + (rule.optional ? ", .optional = true}" : "}");
}

std::string roles_cpp(const Settings& settings) {
    std::string list;
    for (const Rule& rule : read_rules(settings).value_or({})) list += (list.empty() ? "" : ", ") + rule_cpp(rule);
    return "auto roles = warren::assign_roles<std::string>(map, {" + list + "}, seed).value();\n";
}

}  // namespace

Stage roles_stage() {
    const Option roles{
        .name = "roles",
        .type = Type::text,
        .help = fmt::format("Such as shop:dead-end,trap:3. After a name and a colon may come {}", rule_words),
        .fallback = std::string{},
        .shape = "NAME:...,..."};
    return {"Roles", {roles}, name_rooms, roles_cpp};
}

}  // namespace catalog
