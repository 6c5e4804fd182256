// The commands, and the options that each has.
#pragma once

#include "arguments.hpp"
#include "product.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

using Options = std::vector<catalog::Option>;

struct Command {
    std::string name;
    std::string help;
    warren::Result<void> (*run)(Arguments arguments) = nullptr;
    /// Called only if the command is named, since listing every command's takes longer than making a small map. One
    /// with no group is left out of the help but still read, so that its error can say why it does not apply.
    Options (*options)(const std::string& name) = nullptr;
    /// Says what its FILE is. Empty if it takes none.
    std::string file_help = {};
    bool needs_file = false;
};

/// Those that make maps, and the same under `sweep`.
[[nodiscard]] std::vector<Command> making_commands();
[[nodiscard]] std::vector<Command> sweeping_commands();
/// Those that read a map from a file.
[[nodiscard]] std::vector<Command> file_commands();

/// An option of the command's own. `value` stands for its value in the help, and is empty for a flag.
[[nodiscard]] catalog::Option own(const char* group, const char* name, const char* value, const char* help);
[[nodiscard]] Options operator+(Options first, const Options& second);

/// The format, the style and the file. `kind` is that of the map, where it is known.
[[nodiscard]] Options output_options(Product product, std::string_view kind = {});
[[nodiscard]] Options animation_options();

}  // namespace cli
