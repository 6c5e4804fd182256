// Reads the parts that the kinds of document share: places, roles, locks and keys.
#pragma once

#include <warren/graph/lock.hpp>
#include <warren/io/detail/json/cells.hpp>
#include <warren/io/detail/json/field.hpp>
#include <warren/io/detail/json/own_fields.hpp>
#include <warren/io/metadata.hpp>

#include <type_traits>

namespace warren::detail {

/// The number of a place that `field` gives. It is 0 after a fault.
template <Graph Map>
Index node_at(const JsonField& field, const Map& map, const PlaceOf<Map>& place) {
    const Index node = map.numbering().index_of(place);
    if (node != no_index && !warren::is_wall(map, node)) return node;
    field.refuse("is ", described(place), node == no_index ? ", which is outside the map" : ", which is in a wall");
    return 0;
}

template <Graph Map>
Index node_in(const JsonField& field, const Map& map) {
    return node_at(field, map, place_in(field, std::type_identity<PlaceOf<Map>>{}));
}

/// The Role of room `id` out of `count`, `assumed` where the document has none. A name of the user's goes to
/// `metadata`, unless it is `held`, the name that the room holds itself.
inline Role role_in(const JsonField& room, Index id, Index count, Role assumed, Metadata& metadata,
                    std::string_view held = {}) {
    const JsonField role = room["role"];
    const JsonField base = room["base_role"];
    if (role && !base && is_built_in_role(role.text())) return role.choice(built_in_roles);
    if (role && !role.text().empty() && role.text() != held) {
        metadata.role_names.resize(count);
        metadata.role_names[id] = role.text();
    }
    return base ? base.choice(built_in_roles) : assumed;
}

/// A lock for each of `keys`, with the passages that `locks` lists. `key_node(key)` says where a key lies.
template <Graph Map, CallableWith<const JsonField&> KeyNode>
Vector<Lock> locks_in(const JsonField& root, const Map& map, const KnownFields& key_fields, Metadata& metadata,
                      const KeyNode& key_node) {
    const JsonField keys = root["keys"];
    Vector<Lock> locks(keys ? keys.length() : 0);
    keys.for_each([&](const JsonField& key, Index /*place*/) {
        const Index number = key["lock"].index(count_of(locks), "keys");
        Lock& lock = locks[number];
        keep_own_fields(key, key_fields, metadata, "keys[", number, "]");
        if (lock.key != no_index) key.refuse("is a second key to its lock");
        lock.key = key_node(key);
    });
    root["locks"].for_each([&](const JsonField& step, Index /*number*/) {
        const Index lock = step["lock"].index(count_of(locks), "keys");
        const Passage passage{node_in(step["from"], map), node_in(step["to"], map)};
        keep_own_fields(step, known::lock, metadata, "locks[", passage.from, ",", passage.to, "]");
        if (step.outcome()) locks[lock].passages.push_back(passage);
    });
    return locks;
}

/// A door's lock, or `no_index`.
inline Index lock_in(const JsonField& door, std::span<const Lock> locks) {
    const JsonField lock = door["lock"];
    return lock ? lock.index(count_of(locks), "keys") : no_index;
}

/// In a room or tile map, `doors` lists objects.
inline JsonField door_list(const JsonField& root) {
    if (!root.masks().empty()) root["doors"].refuse("must hold objects, since this is not a maze");
    return root["doors"];
}

}  // namespace warren::detail
