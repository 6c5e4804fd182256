// A flow with its names turned into numbers, and its ranges tested.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/graph/adjacency_graph.hpp>
#include <warren/rooms/assign_prefabs.hpp>
#include <warren/tiles/detail/sizes.hpp>
#include <warren/tiles/flow_parts.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren::detail::flow {

/// As Flow has them.
struct Rules {
    Size door_size;
    Repeats repeats;
    Size bounds;
    std::int32_t longest_corridor;

    [[nodiscard]] constexpr bool holds(Size size) const {
        return (bounds.width == 0 || size.width <= bounds.width) &&
               (bounds.height == 0 || size.height <= bounds.height);
    }
    [[nodiscard]] constexpr std::int32_t door_width(Direction side) const {
        return offset(side).x == 0 ? door_size.width : door_size.height;
    }
};

struct ScriptRoom {
    Vector<Index> prefabs = {};
    Vector<Index> keys = {};
};

struct ScriptLink {
    Vector<Index> prefabs = {};
    Index key = no_index;
};

/// It refers to the flow. Node n of the graph is room n, and edge n is link n.
struct Script {
    Slice<const FlowRoom> rooms;
    Slice<const FlowLink> links;
    Slice<const TextPrefab> prefabs;
    Rules rules;
    AdjacencyGraph<ScriptRoom, ScriptLink> graph = {};
    Buffer<std::string_view> key_names = {};
    Index start = no_index;
    /// `no_index` where it is to be the farthest room.
    Index boss = no_index;
};

/// A name, as an error shows it.
struct Quoted {
    std::string_view name;

    friend void append_text(String& text, Quoted quoted) { text.append("\"").append(quoted.name).append("\""); }
};

template <Describable... Parts>
[[nodiscard]] Error faulty(const Parts&... parts) {
    return make_error(ErrorCode::invalid_argument, "flow: ", parts...);
}

template <Describable... Parts>
[[nodiscard]] Error impossible(const Parts&... parts) {
    return make_error(ErrorCode::impossible, "flow: ", parts...);
}

/// The later rooms of a chain are "hall 2", "hall 3" and so on.
inline String name_in_chain(String first, std::int64_t nth) {
    if (nth > 1) warren::append_text(first += ' ', nth);
    return first;
}

/// Finds things by name.
class Names {
public:
    void add(std::string_view name) { entries_.push_back({name, count_of(entries_)}); }

    /// Call it once all are added.
    Result<void> require_distinct(std::string_view things) {
        std::sort(entries_.begin(), entries_.end());
        const Entry* twin = std::adjacent_find(entries_.begin(), entries_.end(),
                                               [](const Entry& a, const Entry& b) { return a.first == b.first; });
        if (twin == entries_.end()) return {};
        return faulty("two ", things, " are named ", Quoted{twin->first});
    }

    /// `no_index` for one that is unknown.
    [[nodiscard]] Index find(std::string_view name) const {
        const Entry* found = std::lower_bound(entries_.begin(), entries_.end(), Entry{name, 0});
        return found != entries_.end() && found->first == name ? found->second : no_index;
    }

private:
    using Entry = std::pair<std::string_view, Index>;
    Buffer<Entry> entries_;
};

class ScriptReader {
public:
    explicit ScriptReader(Script script) : script_(std::move(script)) {}

    Result<Script> read() && {
        WARREN_TRY(require_ranges());
        for (const TextPrefab& prefab : script_.prefabs) prefabs_.add(prefab.name);
        WARREN_TRY(prefabs_.require_distinct("prefabs"));
        for (const FlowRoom& room : script_.rooms) WARREN_TRY(add_room(room));
        WARREN_TRY(rooms_.require_distinct("rooms"));
        for (const FlowRoom& room : script_.rooms) WARREN_TRY(require_free_names(room));
        WARREN_TRY(require_count("flow: the count of keys", std::ssize(script_.key_names), 0, max_flow_keys));
        WARREN_TRY(keys_.require_distinct("keys"));
        for (const FlowLink& link : script_.links) WARREN_TRY(add_link(link));
        WARREN_TRY(require_single_links());
        WARREN_TRY(require_keys_used());
        if (script_.start == no_index) script_.start = script_.boss == 0 && script_.rooms.size() > 1 ? 1 : 0;
        return std::move(script_);
    }

private:
    /// No more than this many times as many links as rooms can be drawn without crossing.
    static constexpr std::int32_t links_a_room = 3;

    [[nodiscard]] Result<void> require_ranges() const {
        const Rules& rules = script_.rules;
        std::int64_t rooms = 0;
        for (const FlowRoom& room : script_.rooms) rooms += larger(room.chain.most, 1);
        WARREN_TRY(require_count("flow: the count of rooms", rooms, 1, max_flow_rooms));
        WARREN_TRY(require_count("flow: the count of links", std::ssize(script_.links), 0,
                                 std::int64_t{links_a_room} * max_flow_rooms));
        WARREN_TRY(require_count("flow: the count of prefabs", std::ssize(script_.prefabs), 0, max_prefabs));
        WARREN_TRY(require_range("flow: door_size's width", rules.door_size.width, 1, widest_corridor));
        WARREN_TRY(require_range("flow: door_size's height", rules.door_size.height, 1, widest_corridor));
        WARREN_TRY(require_range("flow: the width of the bounds", rules.bounds.width, 0, max_cells));
        WARREN_TRY(require_range("flow: the height of the bounds", rules.bounds.height, 0, max_cells));
        return require_range("flow: longest_corridor", rules.longest_corridor, 2, max_flow_side);
    }

    static Result<void> require_ranges(const FlowRoom& room) {
        const Quoted named{room.name};
        if (room.chance < 0 || room.chance > 100) {
            return faulty("room ", named, " has a chance of ", room.chance, ", which must be from 0 to 100");
        }
        if (room.chain.least < 1 || room.chain.most < room.chain.least) {
            return faulty("room ", named, " is a chain of ", room.chain.least, " to ", room.chain.most,
                          " rooms; the shortest must be at least 1, and no more than the longest");
        }
        const bool is_sized = room.size != Size{};
        if (!room.prefabs.empty() && (is_sized || !room.shapes.empty())) {
            return faulty("room ", named, " has prefabs, so it cannot have a size or shapes");
        }
        const Size lying = lying_down(room.size);
        if (is_sized && (lying.height < 1 || lying.width > max_flow_side)) {
            return faulty("room ", named, " has the size ", room.size, "; each side must be from 1 to ", max_flow_side);
        }
        for (const Shape shape : room.shapes) {
            WARREN_TRY(require_known_shape("flow: a room's shape", shape));
            if (!is_sized || has_space_for(shape, room.size)) continue;
            return faulty("room ", named, " has the size ", room.size, ", but the shape ", name(shape), " needs ",
                          smallest_size(shape));
        }
        return {};
    }

    [[nodiscard]] Result<void> require_free_names(const FlowRoom& room) const {
        for (std::int32_t nth = 2; nth <= room.chain.most; ++nth) {
            const String later = name_in_chain(room.name, nth);
            if (rooms_.find(later) == no_index) continue;
            return faulty("two rooms are named ", Quoted{later}, ": one is in the chain ", Quoted{room.name});
        }
        return {};
    }

    template <Describable... Parts>
    [[nodiscard]] Result<Vector<Index>> find_prefabs(const Vector<String>& names, const Parts&... user) const {
        Vector<Index> numbers;
        numbers.reserve(names.size());
        for (const String& each : names) {
            numbers.push_back(prefabs_.find(each));
            if (numbers.back() == no_index) return faulty(user..., " names the unknown prefab ", Quoted{each});
        }
        return numbers;
    }

    Result<void> add_room(const FlowRoom& room) {
        const Index number = script_.graph.node_count();
        if (room.name.empty()) return faulty("room ", number, " has no name");
        WARREN_TRY(require_ranges(room));
        Result<Vector<Index>> prefabs = find_prefabs(room.prefabs, "room ", Quoted{room.name});
        WARREN_TRY(prefabs);
        rooms_.add(room.name);
        script_.graph.add_node({.prefabs = std::move(*prefabs)});
        for (const String& key : room.keys) {
            script_.graph.node(number).keys.push_back(count_of(script_.key_names));
            script_.key_names.push_back(key);
            keys_.add(key);
        }
        if (room.role != name(Role::start) && room.role != name(Role::boss)) return {};
        Index& holder = room.role == name(Role::start) ? script_.start : script_.boss;
        if (holder != no_index) {
            return faulty("rooms ", Quoted{script_.rooms[holder].name}, " and ", Quoted{room.name},
                          " both have the role ", room.role);
        }
        holder = number;
        return {};
    }

    Result<void> add_link(const FlowLink& link) {
        const auto fault = [&](const auto&... parts) {
            return faulty("the link from ", Quoted{link.from}, " to ", Quoted{link.to}, parts...);
        };
        const Index from = rooms_.find(link.from);
        const Index to = rooms_.find(link.to);
        if (from == no_index || to == no_index) {
            return fault(" names the unknown room ", Quoted{from == no_index ? link.from : link.to});
        }
        if (from == to) return fault(" joins a room to itself");
        if (link.by == Join::door && !link.prefabs.empty()) return fault(" is by a door, so it cannot have prefabs");
        Result<Vector<Index>> prefabs =
            find_prefabs(link.prefabs, "the link from ", Quoted{link.from}, " to ", Quoted{link.to});
        WARREN_TRY(prefabs);
        const Index key = link.lock.empty() ? no_index : keys_.find(link.lock);
        if (!link.lock.empty() && key == no_index) {
            return fault(" has the lock ", Quoted{link.lock}, ", but no room has that key");
        }
        WARREN_TRY(script_.graph.add_edge(from, to, {std::move(*prefabs), key}));
        return {};
    }

    [[nodiscard]] Result<void> require_single_links() const {
        Vector<Index> seen_from(script_.rooms.size(), no_index);
        for (Index room = 0; room < seen_from.size(); ++room) {
            for (const auto link : script_.graph.links(room)) {
                if (std::exchange(seen_from[link.to], room) != room) continue;
                return faulty("rooms ", Quoted{script_.rooms[room].name}, " and ", Quoted{script_.rooms[link.to].name},
                              " are linked twice");
            }
        }
        return {};
    }

    [[nodiscard]] Result<void> require_keys_used() const {
        Buffer<bool> is_used(script_.key_names.size(), false);
        for (Index link = 0; link < script_.links.size(); ++link) {
            if (const Index key = script_.graph.edge(link).key; key != no_index) is_used[key] = true;
        }
        for (Index key = 0; key < is_used.size(); ++key) {
            if (!is_used[key]) return faulty("no link has a lock for the key ", Quoted{script_.key_names[key]});
        }
        return {};
    }

    Script script_;
    Names prefabs_;
    Names rooms_;
    Names keys_;
};

inline Result<Script> read_script(Slice<const FlowRoom> rooms, Slice<const FlowLink> links,
                                  Slice<const TextPrefab> prefabs, Rules rules) {
    return ScriptReader{{rooms, links, prefabs, rules}}.read();
}

}  // namespace warren::detail::flow
