// Shortest routes on a map of any kind.
#pragma once

#include <catalog/registry.hpp>

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace cli {

/// A room is named by its position. Only a maze can have a layer other than 0.
using Spot = warren::OnLayer<warren::Point>;

struct Question {
    /// Empty for the map's own.
    std::optional<Spot> from;
    std::optional<Spot> to;
    warren::Neighbours neighbours = warren::Neighbours::four;
};

/// A route by node number, whatever the kind of map.
struct Answer {
    std::vector<warren::Index> nodes = {};
    double length = 0;
    /// Those of its two ends that the picture has to point out.
    std::vector<warren::Index> marks = {};
};

/// Also moves the map's ends to those of the route, for the picture; but rooms keep their roles, and get `marks`.
[[nodiscard]] warren::Result<Answer> find_route(warren::AnyMap& map, const Question& question,
                                                const catalog::Watcher& watcher);

/// The length of each route in a Moving AI scenario file, one a line.
[[nodiscard]] warren::Result<std::string> scenario_lengths(const warren::TileMap& map, const std::string& file);

/// As JSON.
warren::Result<void> write_answer(std::ostream& stream, const warren::AnyMap& map, const Answer& answer);

}  // namespace cli
