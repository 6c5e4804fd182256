#include "arguments.hpp"

#include "product.hpp"

#include <catalog/registry.hpp>
#include <catalog/style.hpp>

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>
#include <set>
#include <span>
#include <sstream>
#include <vector>

namespace cli {
namespace {

using catalog::Option;
using catalog::Type;
using Options = std::vector<Option>;

constexpr std::size_t help_column = 30;
constexpr std::size_t help_width = 110;

constexpr const char* examples = R"(Examples:
  warren rooms --rooms 15 --seed 7
  warren maze --algorithm kruskal --size 50x50 --solution --output maze.svg
  warren tiles --algorithm caves --seed "daily 7" --format json | warren solve -
  warren sweep rooms --algorithm growth --dead-ends 5 --seeds 1..10000

`warren maze --help` lists a command's options. Exit status: 0 done, 1 cannot be done, 2 wrong usage.)";

/// An option of the command's own.
Option own(const char* group, const char* name, const char* value, const char* help) {
    return {
        .name = name, .type = *value == '\0' ? Type::flag : Type::text, .help = help, .group = group, .shape = value};
}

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

std::string describe(const Option& option) {
    const catalog::Range range = option.range;
    std::string text = option.help;
    if (range.most != 0 && !range.open_ended) text += fmt::format(", {} to {}", range.least, range.most);
    if (option.fallback && option.type != Type::flag && !catalog::to_text(*option.fallback).empty()) {
        text += fmt::format(" [{}]", catalog::to_text(*option.fallback));
    }
    for (const auto& [name, help] : option.choices) text += fmt::format("\n  {}: {}", name, help);
    return text;
}

/// One line for each meaning that the name has, with the algorithms that give it that meaning.
std::string help_for(std::string_view name, std::span<const Option> options, std::size_t algorithm_count) {
    std::vector<std::pair<std::string, std::vector<std::string>>> meanings;
    for (const Option& option : options) {
        if (option.name != name) continue;
        auto same = std::find_if(meanings.begin(), meanings.end(),
                                 [text = describe(option)](const auto& meaning) { return meaning.first == text; });
        if (same == meanings.end()) same = meanings.insert(same, {describe(option), {}});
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

/// CLI11 shows a flag that turns something off as `--no-ends{false}`.
std::string without_flag_values(std::string help) {
    constexpr std::string_view mark = "{false}";
    for (std::size_t at = 0; (at = help.find(mark, at)) != std::string::npos;)
        help.replace(at, mark.size(), mark.size(), ' ');
    return help;
}

class Reader {
public:
    explicit Reader(std::span<const char* const> words) : words_(words) {
        app_.set_version_flag("--version", "warren " WARREN_VERSION);
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(help_column);
        for (const catalog::Kind& kind : catalog::kinds()) add_maker(kind);
        add_solve();
        add_convert();
        CLI::App& sweep = add_command(app_, "sweep", "Validate the maps of many seeds, and show their spread", "sweep");
        for (const catalog::Kind& kind : catalog::kinds()) add_sweeper(sweep, kind);
        app_.footer(examples);
    }

    warren::Result<Arguments> read() {
        WARREN_TRY(require_flag_values());
        try {
            app_.parse(static_cast<int>(words_.size()), words_.data());
        } catch (const CLI::Success& shown) {
            std::ostringstream text;
            app_.exit(shown, text);
            fmt::print("{}", without_flag_values(text.str()));
            return Arguments{};
        } catch (const CLI::ParseError& wrong) {
            return catalog::usage_error(fmt::format("{}; see --help", wrong.what()));
        }
        if (arguments_.task.empty()) {
            return catalog::usage_error("a command is needed: maze, rooms, tiles, solve, convert or sweep; see --help");
        }
        return arguments_;
    }

private:
    /// CLI11 would read the VALUE of `--flag=VALUE` as a count, and throw an error that names nothing.
    [[nodiscard]] warren::Result<void> require_flag_values() const {
        for (std::size_t at = 1; at < words_.size(); ++at) {
            const std::string_view word = words_[at];
            const std::size_t sign = word.find('=');
            if (!word.starts_with("--") || sign == std::string_view::npos) continue;
            const std::string_view name = word.substr(2, sign - 2);
            if (flags_.contains(name)) WARREN_TRY(catalog::read_value(name, Type::flag, word.substr(sign + 1)));
        }
        return {};
    }

    CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help, const char* task,
                          const std::string& kind = {}) {
        return *parent.add_subcommand(name, help)->preparse_callback([this, task, kind](std::size_t /*left*/) {
            arguments_.task = task;
            arguments_.kind = kind;
        });
    }

    /// Giving every command its options would take longer than making a small map.
    [[nodiscard]] bool may_be_used(const CLI::App& command) const {
        const auto is_named = [&](const CLI::App* each) {
            return each == &app_ || std::find(words_.begin(), words_.end(), each->get_name()) != words_.end();
        };
        return is_named(&command) && is_named(command.get_parent());
    }

    void add(CLI::App& command, std::span<const Option> options, std::size_t algorithm_count = 0) {
        if (!may_be_used(command)) return;
        for (const Option& option : options) {
            if (command.get_option_no_throw("--" + option.name) != nullptr) continue;
            const std::string help = help_for(option.name, options, algorithm_count);
            const auto store = [this, name = option.name](const std::string& text) { arguments_.options[name] = text; };
            if (option.type != Type::flag) {
                command
                    .add_option_function<std::string>((option.name == "output" ? "-o,--" : "--") + option.name, store,
                                                      help)
                    ->type_name(std::string{option.placeholder()})
                    ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast)
                    ->group(option.group);
                continue;
            }
            const auto store_flag = [store](std::int64_t count) { store(count > 0 ? "true" : "false"); };
            const bool is_on = option.fallback == catalog::Value{true};
            flags_.insert({option.name, "no-" + option.name});
            const std::string names = fmt::format(fmt::runtime(is_on ? "--{0},!--no-{0}" : "--{0}"), option.name);
            command.add_flag_function(names, store_flag, help + (is_on ? " [on]" : ""))->group(option.group);
        }
    }

    void add_kind(CLI::App& command, const catalog::Kind& kind) {
        add(command, kind.options, kind.algorithms.size());
        if (command.get_option_no_throw("--mask-rows") != nullptr) {
            add(command, Options{own("Cells", "mask", "FILE", "The maze's shape: a text of . and #, or a PNG")});
        }
        add(command, Options{own("Seed", "like", "FILE", "Take the options and seed that a document was made with")});
    }

    /// An option that `kind` never takes is left out of the help but still read, so that its error can say why.
    void add_output(CLI::App& command, Product product, std::string_view kind = {}) {
        if (!may_be_used(command)) return;
        add(command, Options{format_option(product)});
        const std::span<const Option> all = catalog::style_options(kind.empty() ? "maze" : kind);
        const catalog::Settings pictured{all, {{"format", "svg"}}};
        for (Option option : all) {
            if (!kind.empty() && pictured.find(option.name) == nullptr) option.group.clear();
            if (product != Product::route || option.name != "solution") add(command, {&option, 1});
        }
        add(command, Options{own("Output", "output", "FILE",
                                 "Standard output by default. Its ending chooses the format. {seed} in it stands for "
                                 "the seed")});
        if (product != Product::map) return;
        add(command, Options{own("Output", "tileset", "FILE",
                                 "tiled: the image's name, relative to the map. One that exists is kept")});
    }

    void add_animation(CLI::App& command) {
        add(command, Options{own("Output", "animate", "", "Play the steps in the terminal first"),
                             own("Output", "speed", "N", "Steps a second; without it, all in about five seconds")});
    }

    void add_maker(const catalog::Kind& kind) {
        CLI::App& command = add_command(app_, kind.name, kind.help, "make", kind.name);
        add_kind(command, kind);
        add(command, Options{own("Seed", "seed", "NUMBER|TEXT", "Without it, a random one, shown on standard error"),
                             own("Seed", "seeds", "A..B", "A map for each seed, both ends included")});
        add_output(command, Product::map, kind.name);
        add(command, Options{own("Output", "cpp", "", "Write the C++ lines that make the map, in place of the map")});
        add_animation(command);
    }

    void add_sweeper(CLI::App& sweep, const catalog::Kind& kind) {
        CLI::App& command = add_command(sweep, kind.name, kind.help, "sweep", kind.name);
        add_kind(command, kind);
        add(command,
            Options{own("Seed", "seeds", "A..B", "Required; both ends included"), format_option(Product::figures),
                    own("Output", "output", "FILE", "Standard output by default"),
                    own("Output", "threads", "N", "Without it, one for each core")});
    }

    CLI::App& add_file_command(const char* name, const char* help) {
        CLI::App& command = add_command(app_, name, help, name);
        command
            .add_option("FILE", arguments_.file,
                        "A warren document, a text map of # and ., or a Moving AI map; - is standard input")
            ->type_name("")
            ->required();
        return command;
    }

    void add_solve() {
        CLI::App& command = add_file_command("solve", "Find a shortest route on a map in a file");
        add(command, Options{own("Route", "from", "X,Y", "Or X,Y,LAYER. Without it, the map's own start"),
                             own("Route", "to", "X,Y", "Without it, the map's own goal or boss"),
                             own("Route", "moves", "4|8", "With 8, a diagonal costs the square root of 2 [4]"),
                             own("Route", "scenarios", "FILE", "A Moving AI .scen: print the length of each route")});
        add_output(command, Product::route);
        add_animation(command);
    }

    void add_convert() {
        add_output(add_file_command("convert", "Write a map in a file in another format"), Product::map);
    }

    std::span<const char* const> words_;
    CLI::App app_{"Makes mazes, room maps and tile levels. The same options and seed give the same map everywhere.",
                  "warren"};
    std::set<std::string, std::less<>> flags_{"help", "version"};
    Arguments arguments_;
};

}  // namespace

warren::Result<Arguments> read_arguments(int count, const char* const* words) {
    return Reader{{words, static_cast<std::size_t>(count)}}.read();
}

}  // namespace cli
