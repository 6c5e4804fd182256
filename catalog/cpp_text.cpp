#include "cpp_text.hpp"

#include "json.hpp"

namespace catalog {

std::string indented(const std::string& lines) {
    return lines.empty() ? "" : "    " + replaced(lines.substr(0, lines.size() - 1), "\n", "\n    ") + '\n';
}

std::string filled(std::string_view text, const Request& words) {
    std::string line;
    for (std::size_t mark = 0; (mark = text.find('$')) != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", mark + 1);
        line.append(text.substr(0, mark)).append(words.find(text.substr(mark + 1, end - mark - 1))->second);
        text.remove_prefix(end);
    }
    return line.append(text);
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
