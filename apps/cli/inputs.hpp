// Reading the files that the command is given.
#pragma once

#include <warren/io/document.hpp>
#include <warren/io/read_moving_ai.hpp>

#include <string>
#include <vector>

namespace cli {

struct LoadedMap {
    warren::Document document;
    /// Whether the file names them, as a document does, and a text map with `S` and `G`.
    bool has_start = false;
    bool has_goal = false;
};

// Each takes "-" for standard input, and puts the file's name in its errors.

[[nodiscard]] warren::Result<std::string> load_bytes(const std::string& name);
/// A warren document, a text map or a Moving AI map.
[[nodiscard]] warren::Result<LoadedMap> load_map(const std::string& name);
[[nodiscard]] warren::Result<std::vector<warren::Scenario>> load_scenarios(const std::string& name);
/// As rows of `.` and `#` with a slash between them.
[[nodiscard]] warren::Result<std::string> load_mask(const std::string& name);

}  // namespace cli
