#include "help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace cli {
namespace {

using catalog::Option;

constexpr std::size_t help_width = 110;

/// The lines of `text`, broken between words to fit the help's second column.
std::string wrapped(std::string text) {
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = std::min(text.find('\n', start), text.size());
        if (end - start > help_width - help_column) end = text.rfind(' ', start + help_width - help_column);
        if (end == text.size() || end < start) break;
        text[end] = '\n';
        start = end + 1;
    }
    return text;
}

std::string described(const Option& option) {
    const catalog::Range range = option.range;
    std::string text = option.help;
    if (range.most != 0 && !range.open_ended) text += fmt::format(", {} to {}", range.least, range.most);
    // A default that has no short text is in the manual.
    const std::string fallback = option.fallback && option.type != catalog::Type::flag ? to_text(*option.fallback) : "";
    if (!fallback.empty() && !fallback.starts_with('{')) text += fmt::format(" [{}]", fallback);
    for (const auto& [name, help] : option.choices) text += fmt::format("\n  {}: {}", name, help);
    return text;
}

}  // namespace

std::string help_for(std::string_view name, std::span<const Option> options) {
    const std::size_t algorithm_count = options.front().name == "algorithm" ? options.front().choices.size() : 0;
    std::vector<std::pair<std::string, std::vector<std::string>>> meanings;
    for (const Option& option : options) {
        if (option.name != name) continue;
        // A step's option means what an algorithm's own does, though it may show no default.
        auto same = std::find_if(meanings.begin(), meanings.end(), [&, text = described(option)](const auto& meaning) {
            return meaning.first == text || (!option.step.empty() && meaning.first.starts_with(text));
        });
        if (same == meanings.end()) same = meanings.insert(same, {described(option), {}});
        same->second.insert(same->second.end(), option.algorithms.begin(), option.algorithms.end());
    }
    std::string help;
    for (const auto& [text, algorithms] : meanings) {
        if (!help.empty()) help += '\n';
        if (!algorithms.empty() && algorithms.size() < algorithm_count)
            help += catalog::listed(algorithms, "and") + ": ";
        help += text;
    }
    return wrapped(help);
}

}  // namespace cli
