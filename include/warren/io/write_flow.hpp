// Writes a flow file.
#pragma once

#include <warren/io/detail/guarded.hpp>
#include <warren/io/read_flow.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>

namespace warren {
namespace detail {

/// Members keep their order, since that of the prefabs is part of a Flow.
using FlowJson = nlohmann::ordered_json;

inline FlowJson json_of(const FlowRoom& room) {
    FlowJson json{{"name", room.name}};
    if (!room.role.empty()) json["role"] = room.role;
    if (!room.prefabs.empty()) json["prefabs"] = room.prefabs;
    if (!room.keys.empty()) json["key"] = room.keys;
    if (room.shortest_chain != 1 || room.longest_chain != 1) json["chain"] = {room.shortest_chain, room.longest_chain};
    if (room.chance != 100) json["chance"] = room.chance;
    for (const Shape shape : room.shapes) json["shapes"].push_back(name(shape));
    if (room.size != Size{}) json["size"] = {room.size.width, room.size.height};
    return json;
}

inline FlowJson json_of(const FlowLink& link) {
    FlowJson json{{"from", link.from}, {"to", link.to}};
    if (link.by == Join::door) json["by"] = "door";
    if (!link.prefabs.empty()) json["by"] = link.prefabs;
    if (!link.lock.empty()) json["lock"] = link.lock;
    if (link.secret) json["secret"] = true;
    return json;
}

inline FlowJson json_of(const TextPrefab& prefab) {
    FlowJson json;
    json["rows"] = prefab.rows;
    if (prefab.role != Role::normal) json["role"] = name(prefab.role);
    if (!prefab.role_name.empty()) json["role"] = prefab.role_name;
    if (prefab.weight != 1) json["weight"] = prefab.weight;
    if (prefab.turns != Turns::none) json["turns"] = turns_words.at(static_cast<std::size_t>(prefab.turns));
    if (prefab.mirrors != Mirrors::none) json["mirrors"] = mirrors_words.at(static_cast<std::size_t>(prefab.mirrors));
    for (const LegendEntry& entry : prefab.legend) json["legend"][std::string(1, entry.letter)] = legend_words(entry);
    return json;
}

}  // namespace detail

/// The flow as one line of JSON, with all its prefabs in it, so that `read_flow` needs no other file. It is an error
/// if that would not read back the same, as with a comma in a legend's name.
[[nodiscard]] inline Result<std::string> write_flow(const Flow& flow) {
    Result<std::string> text = detail::guarded("flow", [&]() -> Result<std::string> {
        detail::FlowJson json{{"format", "warren-flow"}, {"version", 1}};
        json["door_size"] = {flow.door_size.width, flow.door_size.height};
        json["repeats"] = detail::repeats_words.at(static_cast<std::size_t>(flow.repeats));
        json["bounds"] = {flow.bounds.width, flow.bounds.height};
        json["longest_corridor"] = flow.longest_corridor;
        json["rooms"] = detail::FlowJson::array();
        for (const FlowRoom& room : flow.rooms) json["rooms"].push_back(detail::json_of(room));
        for (const FlowLink& link : flow.links) json["links"].push_back(detail::json_of(link));
        for (const TextPrefab& prefab : flow.prefabs)
            json["prefabs"][std::string{prefab.name}] = detail::json_of(prefab);
        return json.dump();
    });
    const Result<Flow> again = text.and_then([](const std::string& bytes) { return read_flow(bytes); });
    WARREN_TRY(again);
    if (*again == flow) return text;
    return make_error(ErrorCode::invalid_argument,
                      "flow: a file cannot hold it as it is; see to the names and roles of its prefabs and legends");
}

}  // namespace warren
