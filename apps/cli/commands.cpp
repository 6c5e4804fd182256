#include "commands.hpp"

#include "tasks.hpp"

#include <catalog/style.hpp>

namespace cli {
namespace {

/// A flow has a command of its own, and a blank map is of use only in a recipe.
Options tile_options(bool of_flow) {
    const auto is_apart = [](const std::string& algorithm) { return algorithm == "flow" || algorithm == "blank"; };
    Options options;
    for (catalog::Option option : (*catalog::find_kind("tiles"))->options) {
        const bool is_for_all = option.algorithms.empty();
        const bool suits_flow = is_for_all || catalog::is_among("flow", option.algorithms);
        std::erase_if(option.algorithms, is_apart);
        if (!is_for_all && option.algorithms.empty()) continue;
        if (of_flow && (!suits_flow || option.name == "algorithm")) continue;
        if (of_flow) option.algorithms.clear();
        std::erase_if(option.choices, [&](const catalog::Choice& choice) { return is_apart(choice.name); });
        options.push_back(option);
    }
    return options;
}

/// What says which map is wanted, but for its seed.
Options plan_options(const std::string& command) {
    const Options like{own("Seed", "like", "FILE", "Take the options, steps and seed that a document was made with")};
    if (command == "make") return like + Options{own("Floors", "floor", "N", "Only this floor, counted from 1")};
    Options options = command == "flow" || command == "tiles" ? tile_options(command == "flow")
                                                              : (*catalog::find_kind(command))->options;
    if (command == "maze")
        options.push_back(own("Cells", "mask", "FILE", "The maze's shape: a text of . and #, or a PNG"));
    return options + like;
}

Options making_options(const std::string& command) {
    return plan_options(command) +
           Options{own("Seed", "seed", "NUMBER|TEXT", "Without it, a random one, shown on standard error"),
                   own("Seed", "seeds", "A..B", "A map for each seed, both ends included")} +
           output_options(Product::map, command == "make"   ? ""
                                        : command == "flow" ? "tiles"
                                                            : command) +
           Options{own("Output", "cpp", "", "Write the C++ lines that make the map, in place of the map")} +
           animation_options();
}

Options sweeping_options(const std::string& command) {
    return plan_options(command) + Options{own("Seed", "seeds", "A..B", "Required; both ends included"),
                                           format_option(Product::figures),
                                           own("Output", "output", "FILE", "Standard output by default"),
                                           own("Output", "threads", "N", "Without it, one for each core")};
}

}  // namespace

std::vector<Command> making_commands() {
    std::vector<Command> commands;
    for (const catalog::Kind& kind : catalog::kinds()) commands.push_back({kind.name, kind.help, make, making_options});
    commands.push_back({"flow", "Lay out your own graph of rooms as a level", make, making_options,
                        "A flow in JSON; - is standard input"});
    commands.push_back({"make", "Follow a recipe: a generator, and then any steps", make, making_options,
                        "A recipe in JSON, or a document that was made from one; - is standard input"});
    return commands;
}

std::vector<Command> sweeping_commands() {
    std::vector<Command> commands = making_commands();
    for (Command& command : commands) {
        command.run = sweep;
        command.options = sweeping_options;
    }
    return commands;
}

catalog::Option own(const char* group, const char* name, const char* value, const char* help) {
    const catalog::Type type = *value == '\0' ? catalog::Type::flag : catalog::Type::text;
    return {.name = name, .type = type, .help = help, .group = group, .shape = value};
}

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Options output_options(Product product, std::string_view kind) {
    Options options{format_option(product)};
    const std::span<const catalog::Option> all = catalog::style_options(kind.empty() ? "maze" : kind);
    const catalog::Settings pictured{all, {{"format", "svg"}, {"solution", true}}};
    for (catalog::Option option : all.subspan(1)) {
        const bool is_of_tiled = option.group == "Tiled";
        if (!kind.empty() && !is_of_tiled && pictured.find(option.name) == nullptr) option.group.clear();
        const bool is_of_solution = option.name == "solution" || option.name == "ignore-locks";
        if (product != Product::route || !(is_of_solution || is_of_tiled)) options.push_back(option);
    }
    options.push_back(
        own("Output", "output", "FILE",
            "Standard output by default. Its ending chooses the format. {seed} in it stands for the seed"));
    if (product != Product::map) return options;
    return options +
           Options{own("Tiled", "tileset", "FILE",
                       "Relative to the map: your .tsx, .tsj or sheet of 47 tiles, or a new .png to start from"),
                   own("Tiled", "wall-terrain", "NAME", "The tileset's terrain that is wall, unless its name says so"),
                   own("Tiled", "floor-terrain", "NAME", "Likewise for floor")};
}

Options animation_options() {
    return {own("Output", "animate", "", "Play the steps in the terminal first"),
            own("Output", "speed", "N", "Steps a second; without it, all in about five seconds")};
}

}  // namespace cli
