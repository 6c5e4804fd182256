// Reading the files that the command is given.
#pragma once

#include "arguments.hpp"

#include <warren/io/map_file.hpp>
#include <warren/io/read_moving_ai.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace cli {

using LoadedMap = warren::MapFile;

/// Takes `--wall-letters` and its like out of the arguments.
[[nodiscard]] warren::Result<warren::ReadOptions> take_read_options(Arguments& arguments);

/// A reader's error after the file's name, with its options spelt as the command has them.
[[nodiscard]] warren::Error in_file(const std::string& name, const warren::Error& error);

// Each takes "-" for standard input, and puts the file's name in its errors. No output may then replace
// the file.

[[nodiscard]] warren::Result<std::string> load_bytes(const std::string& name);
/// One map in any format, or several documents, one a line.
[[nodiscard]] warren::Result<std::vector<LoadedMap>> load_maps(const std::string& name,
                                                               const warren::ReadOptions& options);
/// A file that an option names. A Tiled map is given as the text of a sample or of a prefab.
[[nodiscard]] warren::Result<std::string> load_drawing(const std::string& name, bool is_sample);
[[nodiscard]] warren::Result<std::vector<warren::Scenario>> load_scenarios(const std::string& name);
/// As rows of `.` and `#` with a slash between them.
[[nodiscard]] warren::Result<std::string> load_mask(const std::string& name);

}  // namespace cli
