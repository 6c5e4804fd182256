// A plan as a line for the shell.
#include "json.hpp"
#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace catalog {
namespace {

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.,/+-";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string{text};
    return '\'' + replaced(std::string{text}, "'", R"('\'')") + '\'';
}

std::string shell_option(std::string_view name, const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return fmt::format(" --{}{}", *flag ? "" : "no-", name);
    const std::string text = to_text(value);
    return fmt::format(" --{}{}{}", name, text.starts_with('-') ? '=' : ' ', shell_word(text));
}

std::string shell_options(const Settings& settings) {
    std::string line;
    for (const Setting& setting : settings.all()) {
        if (setting.is_changed()) line += shell_option(setting.option->name, setting.written());
    }
    return line;
}

bool has_no_text(const Setting& setting) {
    return setting.is_changed() && setting.option->type >= Type::list && setting.typed.empty();
}

}  // namespace

std::string Plan::command_line(const NamedSeed& seed, const Settings& more) const {
    const std::string rest = shell_option("seed", seed.name) + shell_options(more);
    const std::span<const Setting> all = settings().all();
    if (recipe_.steps.empty() && generators_.size() == 1 && std::none_of(all.begin(), all.end(), has_no_text)) {
        return fmt::format("warren {}{}{}", recipe_.kind, shell_options(settings()), rest);
    }
    return fmt::format("printf %s {} | warren make -{}{}", shell_word(to_json(record_of(recipe_))),
                       map_count() > 1 ? " --floor 1" : "", rest);
}

}  // namespace catalog
