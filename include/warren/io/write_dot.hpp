// Writes a map as a graph for Graphviz.
#pragma once

#include <warren/io/detail/consistent.hpp>
#include <warren/io/detail/json/output.hpp>
#include <warren/io/detail/picture/printable.hpp>
#include <warren/io/document.hpp>
#include <warren/place/detail/locked_walk.hpp>
#include <warren/tiles/validate.hpp>

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <variant>

namespace warren {
namespace detail {

/// A quoted string that a label shows as it is. Graphviz would take a backslash for an escape and an ampersand for an
/// entity, and its scanner refuses a piece of more than 16,384 bytes.
inline std::string dot_text(std::string_view text) {
    std::string quoted = "\"";
    std::size_t count = 0;
    for (const char32_t code : picture::code_points(text)) {
        switch (code) {
            case '"': quoted += "\\\""; break;
            case '\\': quoted += "\\\\"; break;
            case '\n': quoted += "\\n"; break;
            case '&': quoted += "&amp;"; break;
            default: utf8::append(picture::is_printable(code) ? code : U'?', quoted);
        }
        if (++count % 1024 == 0) quoted += "\" + \"";
    }
    return quoted + '"';
}

inline void put_dot_edge(Output& out, Passage ends, Index lock, bool secret) {
    // Compiled, since a large maze has millions of these lines.
    std::array<char, 32> line;
    const char* end = fmt::format_to(line.data(), FMT_COMPILE("  {} -- {}"), ends.from, ends.to);
    out.put({line.data(), static_cast<std::size_t>(end - line.data())});
    if (lock != no_index) out.print(R"( [label="lock {}", penwidth=3])", lock);
    out.put(secret ? " [style=dashed]\n" : "\n");
}

inline void put_dot_room(Output& out, Index id, std::string_view role, std::string_view title = {}) {
    std::string label;
    if (!title.empty()) label += fmt::format("\n{}", title);
    if (role != name(Role::normal)) label += fmt::format("\n{}", role);
    out.print("  {} [shape=box", id);
    if (!label.empty()) out.print(", label={}", dot_text(std::to_string(id) + label));
}

/// Marks the start, the goal and the keys at the nodes that `node_of` gives for them, unless that is `no_index`.
template <CallableWith<Index> NodeOf>
void put_dot_marks(Output& out, Passage ends, std::span<const Lock> locks, const NodeOf& node_of) {
    const auto mark = [&](Index node, std::string_view attributes) {
        if (node != no_index) out.print("  {} [{}]\n", node, attributes);
    };
    mark(node_of(ends.to), "style=filled, fillcolor=salmon");
    mark(node_of(ends.from), "style=filled, fillcolor=palegreen");
    std::map<Index, std::string> keys;
    for (Index lock = 0; lock < locks.size(); ++lock) {
        std::string& label = keys[node_of(locks[lock].key)];
        label += fmt::format("{}key {}", label.empty() ? "" : ", ", lock);
    }
    for (const auto& [node, label] : keys) mark(node, "xlabel=" + dot_text(label));
}

inline Index same_node(Index node) { return node; }

/// A node for each cell, or each open tile.
template <Graph Map>
Result<void> put_dot_graph(Output& out, const Map& map, const Metadata& /*metadata*/) {
    const LockedSteps locked{node_count(map), map.locks()};
    for (Index node = 0; node < node_count(map); ++node) {
        bool is_alone = !warren::is_wall(map, node);
        map.for_each_neighbour(node, [&](Index next) {
            is_alone = false;
            if (next > node) put_dot_edge(out, {node, next}, locked.lock_on(node, next), false);
        });
        if (is_alone) out.print("  {}\n", node);
    }
    const Passage ends{map.numbering().index_of(map.start()), map.numbering().index_of(map.goal())};
    put_dot_marks(out, ends, map.locks(), same_node);
    return {};
}

inline Result<void> put_dot_graph(Output& out, const RoomMap& map, const Metadata& metadata) {
    for (Index id = 0; id < node_count(map); ++id) {
        put_dot_room(out, id, role_name(metadata, id, map.room(id).role));
        out.print(", pos=\"{},{}!\"]\n", map.position(id).x, -std::int64_t{map.position(id).y});
    }
    for (const Door& door : map.doors()) put_dot_edge(out, {door.from, door.to}, door.lock, door.secret);
    put_dot_marks(out, ends_of(map), map.locks(), same_node);
    return {};
}

inline Result<void> put_dot_graph(Output& out, const TileMap& map, const Metadata& metadata) {
    if (map.rooms().empty()) return put_dot_graph<TileMap>(out, map, metadata);
    Areas areas{map};
    WARREN_TRY(require_doors_linked(map, areas));
    for (Index id = 0; id < map.rooms().size(); ++id) {
        put_dot_room(out, id, role_name(metadata, id, map.rooms()[id]), map.rooms()[id].name);
        out.put("]\n");
    }
    Index count = count_of(map.rooms());
    const auto put_corridors_up_to = [&](Index area) {
        for (; count <= area && area != no_index; ++count) out.print("  {} [shape=point, width=0.15]\n", count);
    };
    for (const TileDoor& door : map.doors()) {
        put_corridors_up_to(door.to == no_index ? door.from : door.to);
        if (door.to != no_index) put_dot_edge(out, {door.from, door.to}, door.lock, door.secret);
    }
    for (const TileArch& arch : map.arches()) {
        put_corridors_up_to(arch.to);
        out.print("  {} -- {} [style=dotted]\n", arch.from, arch.to);
    }
    put_dot_marks(out, ends_of(map), map.locks(), [&](Index tile) { return areas.of(map.position(tile)); });
    return {};
}

}  // namespace detail

/// Writes an undirected graph with one `A -- B` line a passage. The nodes are a maze's cells, a room map's rooms, or a
/// tile map's rooms and corridors; a tile map that has no rooms gives its open tiles. It streams, in O(n) time.
template <Graph Map>
    requires requires(const Map& map) { map.locks(); }
Result<void> write_dot(std::ostream& stream, const Map& map, const Metadata& metadata = {}) {
    return detail::write_with(stream, "dot", map, metadata, [&](detail::Output& out) -> Result<void> {
        out.put("graph warren {\n");
        std::string caption = metadata.algorithm;
        const std::string seed = detail::seed_text(metadata);
        if (!seed.empty()) caption += fmt::format("{}seed {}", caption.empty() ? "" : ", ", seed);
        if (!caption.empty()) out.print("  label={}\n", detail::dot_text(caption));
        WARREN_TRY(detail::with_consistent(
            "dot", map, [&](const Map& sound) { return detail::put_dot_graph(out, sound, metadata); }));
        out.put("}\n");
        return {};
    });
}

template <std::same_as<Document> Whole>
Result<void> write_dot(std::ostream& stream, const Whole& document) {
    return std::visit([&](const auto& map) { return write_dot(stream, map, document.metadata); }, document.map);
}

}  // namespace warren
