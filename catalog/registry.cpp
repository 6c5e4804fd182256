#include "registry.hpp"

#include <array>
#include <utility>

namespace catalog {

Kind::Kind(Choice named, const std::vector<Option>& shared, std::vector<Algorithm> makers, std::vector<Stage> after)
    : name(std::move(named.name)),
      help(std::move(named.help)),
      algorithms(std::move(makers)),
      stages(std::move(after)) {
    const auto add = [&](const std::vector<Option>& more, const std::string& group, const Algorithm* only) {
        for (const Option& option : more) {
            Option& added = options.emplace_back(option);
            if (added.group.empty()) added.group = group;
            if (only != nullptr) added.algorithms = {only->name};
        }
    };
    Option algorithm{"algorithm", Type::choice, "How the map is made", algorithms.front().name};
    for (const Algorithm& each : algorithms) algorithm.choices.push_back({each.name, each.help});
    add({algorithm}, "Generator", nullptr);
    for (const Algorithm& each : algorithms) add(each.fields.options(), "Generator", &each);
    add(shared, "Generator", nullptr);
    for (const Stage& stage : stages) add(stage.options, stage.group, nullptr);
}

std::span<const Kind> kinds() {
    static const std::array all{maze_kind(), rooms_kind(), tiles_kind()};
    return all;
}

}  // namespace catalog
