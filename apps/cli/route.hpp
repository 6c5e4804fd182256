// Shortest routes on a map of any kind.
#pragma once

#include <catalog/registry.hpp>

#include <warren/search/a_star.hpp>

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
    warren::RouteOptions moves;
    bool ignores_locks = false;
};

/// A route by node number, whatever the kind of map.
struct Answer {
    std::vector<warren::Index> nodes = {};
    double length = 0;
    /// Those of its two ends that the picture has to point out.
    std::vector<warren::Index> marks = {};
};

/// Also moves the map's ends to those of the route, for the picture; but rooms keep their roles, and get `marks`. Of
/// several goals it takes the nearest, and leaves the rest in `other_goals`.
[[nodiscard]] warren::Result<Answer> find_route(warren::AnyMap& map, std::vector<warren::Point>& other_goals,
                                                const Question& question, const catalog::Watcher& watcher = {});

/// What is wrong with a map that cannot be won.
warren::Result<void> require_winnable(const warren::AnyMap& map);

/// The length of each route in a Moving AI scenario file, one a line.
[[nodiscard]] warren::Result<std::string> scenario_lengths(const warren::TileMap& map, const std::string& file);

/// As JSON.
warren::Result<void> write_answer(std::ostream& stream, const warren::AnyMap& map, const Answer& answer);

}  // namespace cli
