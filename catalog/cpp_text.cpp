#include "cpp_text.hpp"

#include "json.hpp"

#include <algorithm>

namespace catalog {
namespace {

constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz_";

/// Of the name, the string literal or the one character with which the code begins.
std::size_t token_length(std::string_view code) {
    if (code[0] != '"') return std::clamp<std::size_t>(code.find_first_not_of(name_letters), 1, code.size());
    std::size_t end = 1;
    while (code[end] != '"') end += code[end] == '\\' ? 2U : 1U;
    return end + 1;
}

}  // namespace

std::string indented(const std::string& lines) {
    return lines.empty() ? "" : "    " + replaced(lines.substr(0, lines.size() - 1), "\n", "\n    ") + '\n';
}

std::string filled(std::string_view text, const Request& words) {
    std::string line;
    for (std::size_t mark = 0; (mark = text.find('$')) != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of(name_letters, mark + 1);
        line.append(text.substr(0, mark)).append(words.find(text.substr(mark + 1, end - mark - 1))->second);
        text.remove_prefix(end);
    }
    return line.append(text);
}

std::string prefixed(std::string_view lines, std::string_view prefix, const Names& variables) {
    std::string text;
    for (std::size_t length = 0; !lines.empty(); lines.remove_prefix(length)) {
        length = token_length(lines);
        const std::string_view token = lines.substr(0, length);
        const std::string_view last_word = token.substr(token.rfind('_') + 1);
        const bool is_member = text.ends_with('.') || text.ends_with("::");
        if (!is_member && std::find(variables.begin(), variables.end(), last_word) != variables.end()) text += prefix;
        text += token;
    }
    return text;
}

std::string file_cpp(const Value& file) {
    std::string literals;
    for (const Value& line : std::get<List>(file)) {
        literals += "\n    " + to_cpp(line);
        literals.insert(literals.size() - 1, "\\n");
    }
    return literals;
}

}  // namespace catalog
