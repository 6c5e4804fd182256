// The commands that read a map from a file.
#include "commands.hpp"
#include "tasks.hpp"

namespace cli {
namespace {

constexpr const char* map_file_help =
    "A warren document, a text map of # and ., or a Moving AI map; - is standard input";

Options solve_options(const std::string& /*command*/) {
    return Options{own("Route", "from", "X,Y", "Or X,Y,LAYER. Without it, the map's own start"),
                   own("Route", "to", "X,Y", "Without it, the map's own goal or boss"),
                   own("Route", "moves", "4|8", "With 8, a diagonal costs the square root of 2 [4]"),
                   own("Route", "scenarios", "FILE", "A Moving AI .scen: print the length of each route")} +
           output_options(Product::route) + animation_options();
}

Options convert_options(const std::string& /*command*/) { return output_options(Product::map); }

}  // namespace

std::vector<Command> file_commands() {
    return {{"solve", "Find a shortest route on a map in a file", solve, solve_options, map_file_help, true},
            {"convert", "Write a map in a file in another format", convert, convert_options, map_file_help, true}};
}

}  // namespace cli
