// Writes a flow file.
#pragma once

#include <warren/io/detail/guarded.hpp>
#include <warren/io/detail/output.hpp>
#include <warren/io/read_flow.hpp>

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>

namespace warren {
namespace detail {

inline std::string texts_member(std::string_view name, const Vector<String>& texts) {
    return member_text(name, array_text(texts, [](std::string_view text) { return dumped(text); }));
}
inline std::string text_member(std::string_view name, std::string_view text) { return member_text(name, dumped(text)); }
inline std::string number_member(std::string_view name, std::int64_t number) {
    return member_text(name, std::to_string(number));
}
inline std::string pair_member(std::string_view name, std::int32_t first, std::int32_t second) {
    return member_text(name, fmt::format("[{},{}]", first, second));
}

inline std::string flow_room_text(const FlowRoom& room) {
    std::string json = text_member("name", room.name);
    if (!room.role.empty()) json += text_member("role", room.role);
    if (!room.prefabs.empty()) json += texts_member("prefabs", room.prefabs);
    if (!room.keys.empty()) json += texts_member("key", room.keys);
    if (room.chain != 1) json += pair_member("chain", room.chain.least, room.chain.most);
    if (room.chance != 100) json += number_member("chance", room.chance);
    if (!room.shapes.empty()) {
        json += member_text("shapes", array_text(room.shapes, [](Shape shape) { return dumped(name(shape)); }));
    }
    if (room.size != Size{}) json += pair_member("size", room.size.width, room.size.height);
    return object_of(json);
}

inline std::string flow_link_text(const FlowLink& link) {
    std::string json = text_member("from", link.from) + text_member("to", link.to);
    if (!link.prefabs.empty()) json += texts_member("by", link.prefabs);
    if (link.prefabs.empty() && link.by == Join::door) json += text_member("by", "door");
    if (!link.lock.empty()) json += text_member("lock", link.lock);
    if (link.secret) json += member_text("secret", "true");
    return object_of(json);
}

inline std::string flow_prefab_text(const TextPrefab& prefab) {
    std::string json = texts_member("rows", prefab.rows);
    if (!prefab.role_name.empty()) json += text_member("role", prefab.role_name);
    if (prefab.role_name.empty() && prefab.role != Role::normal) json += text_member("role", name(prefab.role));
    if (prefab.weight != 1) json += number_member("weight", prefab.weight);
    if (prefab.turns != Turns::none)
        json += text_member("turns", turns_words.at(static_cast<std::size_t>(prefab.turns)));
    if (prefab.mirrors != Mirrors::none) {
        json += text_member("mirrors", mirrors_words.at(static_cast<std::size_t>(prefab.mirrors)));
    }
    std::string legend;
    for (const LegendEntry& entry : prefab.legend) legend += text_member({&entry.letter, 1}, legend_words(entry));
    if (!legend.empty()) json += member_text("legend", object_of(legend));
    return object_of(json);
}

/// The prefabs keep their order, which is part of a Flow.
inline std::string flow_text(const Flow& flow) {
    std::string json = text_member("format", "warren-flow") + number_member("version", 1);
    json += pair_member("door_size", flow.door_size.width, flow.door_size.height);
    json += text_member("repeats", repeats_words.at(static_cast<std::size_t>(flow.repeats)));
    json += pair_member("bounds", flow.bounds.width, flow.bounds.height);
    json += number_member("longest_corridor", flow.longest_corridor);
    json += member_text("rooms", array_text(flow.rooms, flow_room_text));
    if (!flow.links.empty()) json += member_text("links", array_text(flow.links, flow_link_text));
    std::string prefabs;
    for (const TextPrefab& prefab : flow.prefabs) prefabs += member_text(prefab.name, flow_prefab_text(prefab));
    if (!prefabs.empty()) json += member_text("prefabs", object_of(prefabs));
    return object_of(json);
}

}  // namespace detail

/// Writes the flow as one line of JSON, with all its prefabs in it, so that `read_flow` needs no other file. It is an
/// error if that would not read back the same, as with a comma in a legend's name.
inline Result<void> write_flow(std::ostream& stream, const Flow& flow) {
    return detail::guarded("flow", [&]() -> Result<void> {
        const std::string text = detail::flow_text(flow);
        const Result<Flow> again = read_flow(text);
        WARREN_TRY(again);
        if (*again != flow) {
            return make_error(
                ErrorCode::invalid_argument,
                "flow: a file cannot hold it as it is; see to the names and roles of its prefabs and legends");
        }
        detail::Output out{stream};
        out.put(text);
        return out.finish();
    });
}

}  // namespace warren
