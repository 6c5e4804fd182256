#include "arguments.hpp"

#include "command_words.hpp"
#include "commands.hpp"
#include "help.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <sstream>
#include <utility>

namespace cli {
namespace {

constexpr const char* examples = R"(Examples:
  warren rooms --rooms 15 --seed 7
  warren maze --algorithm kruskal --size 50x50 --solution --output maze.svg
  warren tiles --algorithm caves --seed "daily 7" --format json | warren solve -
  warren make crypt.json --seed 7 --output crypt.png
  warren sweep rooms --algorithm growth --dead-ends 5 --seeds 1..10000

`warren maze --help` lists a command's options. Exit status: 0 done, 1 cannot be done, 2 wrong usage.)";

class Reader {
public:
    explicit Reader(catalog::Names words) : words_(std::move(words)) {
        app_.set_version_flag("--version", "warren " WARREN_VERSION);
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(help_column);
        for (const Command& command : making_commands()) add(app_, command);
        for (const Command& command : file_commands()) add(app_, command);
        CLI::App& sweep = *app_.add_subcommand("sweep", "Validate the maps of many seeds, and show their spread");
        for (const Command& command : sweeping_commands()) add(sweep, command);
        app_.footer(examples);
    }

    warren::Result<Arguments> read() {
        // With no command, none of the options is known, and the parser says what is wrong.
        const warren::Result<catalog::Names> words = checked_words(words_, known_);
        if (!words && (has_command_ || words_.size() == 1)) return words.error();
        const catalog::Names& forwards = words ? *words : words_;
        try {
            app_.parse(catalog::Names(forwards.rbegin(), forwards.rend()));
        } catch (const CLI::Success& shown) {
            std::ostringstream text;
            app_.exit(shown, text);
            // CLI11 shows a flag that turns something off as `--no-ends{false}`.
            fmt::print("{}", catalog::replaced(text.str(), "{false}", "       "));
            return Arguments{};
        } catch (const CLI::ParseError& wrong) {
            return catalog::usage_error(fmt::format("{}; see --help", wrong.what()));
        }
        if (arguments_.run != nullptr) return arguments_;
        const catalog::Names makers = catalog::names_of(making_commands());
        if (app_.got_subcommand("sweep")) return catalog::usage_error("sweep needs one of " + catalog::listed(makers));
        return catalog::usage_error(fmt::format("a command is needed: {}, {} or sweep; see --help",
                                                catalog::joined(makers, ", "),
                                                catalog::joined(catalog::names_of(file_commands()), ", ")));
    }

private:
    void add(CLI::App& parent, const Command& command) {
        CLI::App& added = *parent.add_subcommand(command.name, command.help);
        added.preparse_callback([this, run = command.run, name = command.name](std::size_t /*left*/) {
            arguments_.run = run;
            arguments_.command = name;
        });
        if (!command.file_help.empty()) {
            added.add_option("FILE", arguments_.file, command.file_help)->type_name("")->required(command.needs_file);
        }
        const bool is_named = catalog::is_among(command.name, words_);
        if (!is_named || (&parent != &app_ && !catalog::is_among(parent.get_name(), words_))) return;
        has_command_ = true;
        const Options options = command.options(command.name);
        for (const catalog::Option& option : options) {
            if (added.get_option_no_throw("--" + option.name) != nullptr) continue;
            add(added, option, help_for(option.name, options))->group(option.group);
        }
    }

    CLI::Option* add(CLI::App& command, const catalog::Option& option, const std::string& help) {
        const auto store = [this, name = option.name](const std::string& text) { arguments_.options[name] = text; };
        if (option.type != catalog::Type::flag) {
            known_.with_value.push_back(option.name);
            return command
                .add_option_function<std::string>((option.name == "output" ? "-o,--" : "--") + option.name, store, help)
                ->type_name(std::string{option.placeholder()})
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        }
        const auto store_flag = [store](std::int64_t count) { store(count > 0 ? "true" : "false"); };
        known_.flags.push_back(option.name);
        if (option.fallback != catalog::Value{true})
            return command.add_flag_function("--" + option.name, store_flag, help);
        known_.flags.push_back("no-" + option.name);
        return command.add_flag_function(fmt::format("--{0},!--no-{0}", option.name), store_flag, help + " [on]");
    }

    catalog::Names words_;
    CLI::App app_{"Makes mazes, room maps and tile levels. The same options and seed give the same map everywhere.",
                  "warren"};
    KnownOptions known_{{}, {"help", "version"}};
    bool has_command_ = false;
    Arguments arguments_;
};

}  // namespace

warren::Result<Arguments> read_arguments(int count, const char* const* words) {
    return Reader{catalog::Names(words + (count > 0 ? 1 : 0), words + count)}.read();
}

}  // namespace cli
