// What the command needs of the operating system beyond the standard library.
#pragma once

#include <warren/core/geometry.hpp>

#include <cstdio>

namespace cli {

/// Makes the standard streams pass bytes as they are, and a console show UTF-8 and escape codes.
void prepare_streams();

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Whether standard output is a terminal that wants colour.
[[nodiscard]] bool wants_colour();

/// The columns and lines of the terminal on standard output.
[[nodiscard]] warren::Size terminal_size();

}  // namespace cli
