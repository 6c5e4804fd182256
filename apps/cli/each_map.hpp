// Writing something for each map of a file that may hold many.
#pragma once

#include "destination.hpp"
#include "inputs.hpp"

#include <functional>
#include <iosfwd>
#include <vector>

namespace cli {

struct MapWriter {
    /// To a destination that is this map's alone.
    std::function<warren::Result<void>(LoadedMap&, const Destination&)> alone;
    /// After the map before it. Empty for a format whose file holds one map.
    std::function<warren::Result<void>(LoadedMap&, std::ostream&)> in_turn;
};

/// Each map gets a file of its own if the output's name has `{seed}`, or `{floor}` for its place in the file.
warren::Result<void> write_each(std::vector<LoadedMap>& maps, const Destination& destination, Outputs& outputs,
                                const MapWriter& writer);

/// Shows the file's title, unless the options give one, and the goals that the map itself cannot hold.
void show_file(const LoadedMap& loaded, const Destination& destination, catalog::Style& style);

}  // namespace cli
