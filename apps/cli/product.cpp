#include "product.hpp"

#include <catalog/style.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <vector>

namespace cli {
namespace {

constexpr std::string_view cpp_endings = ".cpp .cc .cxx .hpp .h .inc .txt ";

std::vector<catalog::Choice> choices_for(Product product) {
    switch (product) {
        case Product::map: return catalog::style_options("maze").front().choices;
        case Product::route:
            return {{"text", "The map with the route, and its length"},
                    {"json", R"({"length": 12, "path": [[x, y], ...]})"},
                    {"svg", "A picture of the route, to print or scale"},
                    {"png", "A picture of the route, in pixels"}};
        case Product::figures: return {{"text", "To read"}, {"json", "For a program"}};
        default: return {};
    }
}

}  // namespace

std::string ending_of(std::string_view file) {
    std::string name = std::filesystem::path{file}.filename().string();
    name.erase(0, name.rfind('.'));
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return name;
}

catalog::Option format_option(Product product) {
    return {"format", catalog::Type::choice, "How it is written", "text", {}, choices_for(product), "Output"};
}

warren::Result<std::optional<std::string>> choose_format(Product product, const std::optional<std::string>& asked,
                                                         std::string_view file) {
    const catalog::Option option = format_option(product);
    if (asked) {
        if (product == Product::cpp) return catalog::usage_error("--cpp takes no --format");
        const catalog::Settings settings{{&option, 1}, {{"format", *asked}}};
        WARREN_TRY(settings.fault());
        return asked;
    }
    const std::string ending = ending_of(file);
    const auto is_in = [&](std::string_view endings) { return endings.find(ending + ' ') != std::string_view::npos; };
    std::string known{product == Product::cpp ? cpp_endings : ""};
    if (ending.empty() || is_in(known)) return std::optional<std::string>{};
    for (const catalog::Format& format : catalog::formats()) {
        const auto is_it = [&](const catalog::Choice& choice) { return choice.name == format.name; };
        if (std::none_of(option.choices.begin(), option.choices.end(), is_it)) continue;
        if (is_in(format.endings)) return std::optional{std::string{format.name}};
        known += format.endings;
    }
    known.pop_back();
    return catalog::usage_error(fmt::format("--output ends in {}, but this can be written only as {}{}",
                                            catalog::cited(ending), catalog::listed(catalog::split(known, ' ')),
                                            product == Product::cpp ? "" : "; with --format any name will do"));
}

}  // namespace cli
