#include <games/shell/arguments.hpp>

#include <catalog/value.hpp>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <cstdio>
#include <cstdlib>
#include <random>
#include <type_traits>
#include <utility>

namespace games {
namespace {

constexpr int wrong_usage = 2;

template <class T>
T accepted(warren::Result<T> result) {
    if (!result) std::exit(refuse(result.error()));
    return std::move(result).value();
}

/// A number or a size, read as the `warren` command reads it.
template <class T>
void add_argument(CLI::App& app, const Argument& argument, T& value) {
    constexpr catalog::Type type = std::is_same_v<T, warren::Size> ? catalog::Type::size : catalog::Type::number;
    const auto store = [&](const std::string& text) {
        value = std::get<T>(accepted(catalog::read_value(std::string_view{argument.name}.substr(2), type, text)));
    };
    app.add_option_function<std::string>(argument.name, store, argument.help)
        ->option_text(fmt::format("{} [{}]", catalog::placeholder(type), catalog::to_text(value)));
}

void add_argument(CLI::App& app, const Argument& argument, std::string& text) {
    app.add_option(argument.name, text, argument.help)->check(CLI::IsMember(argument.choices))->capture_default_str();
}

}  // namespace

warren::Seed read_arguments(int count, char** words, const char* about, std::initializer_list<Argument> arguments) {
    CLI::App app{about};
    std::string seed = std::to_string(std::random_device{}());
    app.add_option("--seed", seed, "The same number or text gives the same game");
    for (const Argument& argument : arguments) {
        std::visit([&](auto* value) { add_argument(app, argument, *value); }, argument.value);
    }
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        std::exit(app.exit(error) == 0 ? 0 : wrong_usage);
    }
    return accepted(catalog::read_seed(seed)).seed;
}

int refuse(const warren::Error& error) {
    fmt::print(stderr, "{}\n", error.message());
    return wrong_usage;
}

}  // namespace games
