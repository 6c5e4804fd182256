// The commands that read a map from a file.
#include "commands.hpp"
#include "tasks.hpp"

namespace cli {
namespace {

constexpr const char* map_file_help =
    "Warren documents, a map or maze drawn in text, a PNG, a Tiled map or a Moving AI map; - is standard input";

Options reading_options() {
    return {own("Reading", "wall-letters", "TEXT", "text: the letters that are wall, in place of #"),
            own("Reading", "floor-letters", "TEXT", "text: the letters that are floor, beside ."),
            own("Reading", "start-letter", "C", "text: in place of S"),
            own("Reading", "goal-letter", "C", "text: in place of G or E"),
            own("Reading", "wall-layer", "NAME", "Tiled: the layer that has a tile wherever there is wall")};
}

Options route_options() {
    return {own("Route", "from", "X,Y", "Or X,Y,LAYER. Without it, the map's own start"),
            own("Route", "to", "X,Y", "Without it, the map's own boss or nearest goal")};
}

Options solve_options(const std::string& /*command*/) {
    return route_options() +
           Options{own("Route", "ignore-locks", "", "The shortest route, as if every door were open"),
                   own("Route", "moves", "4|8", "With 8, a diagonal costs the square root of 2 [4]"),
                   own("Route", "cut-corners", "", "With --moves 8, a diagonal may pass between walls"),
                   own("Route", "scenarios", "FILE", "A Moving AI .scen: print the length of each route")} +
           reading_options() + output_options(Product::route) + animation_options();
}

Options check_options(const std::string& /*command*/) {
    return route_options() + reading_options() +
           Options{format_option(Product::figures), own("Output", "output", "FILE", "Standard output by default")};
}

Options convert_options(const std::string& /*command*/) { return reading_options() + output_options(Product::map); }

}  // namespace

std::vector<Command> file_commands() {
    return {
        {"solve", "Find the route that a player can walk on a map in a file", solve, solve_options, map_file_help,
         true},
        {"check", "Say whether a map in a file can be won, or why not", check_map, check_options, map_file_help, true},
        {"convert", "Write a map in a file in another format", convert, convert_options, map_file_help, true}};
}

}  // namespace cli
