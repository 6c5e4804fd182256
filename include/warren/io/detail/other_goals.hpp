// A map has one goal. A document lists any others in a field of the user's.
#pragma once

#include <warren/io/detail/json/field.hpp>
#include <warren/io/map_file.hpp>

#include <algorithm>
#include <concepts>
#include <utility>
#include <variant>
#include <vector>

namespace warren::detail {

/// None unless it is a short list of points, since it may be meant for something else.
inline std::vector<Point> listed_goals(const Metadata& metadata) {
    const auto fields = metadata.own_fields.find("");
    if (fields == metadata.own_fields.end() || !fields->second.contains("other_goals")) return {};
    std::vector<Point> goals;
    const Result<void> read = with_root(fields->second.at("other_goals").text, [&](const JsonField& list) {
        list.for_each([&](const JsonField& goal, Index /*number*/) {
            const auto [x, y] = goal.integers<2>();
            goals.push_back({x, y});
        });
        return list.outcome();
    });
    return read && std::ssize(goals) < max_goals ? goals : std::vector<Point>{};
}

/// Adds those of the document to the ones that the file marks, if each of them could be the map's goal.
inline void add_listed_goals(MapFile& file) {
    const std::vector<Point> goals = listed_goals(file.document.metadata);
    const auto all_fit = [&]<class Map>(const Map& map) {
        if constexpr (std::same_as<Map, RoomMap>) {
            return false;
        } else {
            return std::all_of(goals.begin(), goals.end(), [&](Point goal) {
                const Index node = map.numbering().index_of(PlaceOf<Map>{goal});
                return node != no_index && !warren::is_wall(map, node);
            });
        }
    };
    if (!std::visit(all_fit, file.document.map)) return;
    std::vector<Point>& others = file.other_goals;
    for (const Point goal : goals) {
        const bool is_new = std::find(others.begin(), others.end(), goal) == others.end();
        if (is_new && std::ssize(others) + 1 < max_goals) others.push_back(goal);
    }
}

}  // namespace warren::detail
