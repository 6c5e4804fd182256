// The graph that one seed makes of a flow, chance and chains having had their say.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/core/rng.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/detail/flow/tour.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

namespace warren::detail::flow {

struct CastRoom {
    /// The flow's room that it stands for.
    Index given = no_index;
    /// Its place in a chain, from 1.
    std::int32_t nth = 1;
    Role role = Role::normal;
};

struct CastLink {
    /// The flow's link that says how it joins; `no_index` for a plain dug corridor.
    Index given = no_index;
    /// Its place in `Cast::keys`. The lock is on the door of the room that the edge is `from`.
    Index lock = no_index;
    bool secret = false;
};

struct CastKey {
    Index room;
    std::string_view name;
};

using CastGraph = AdjacencyGraph<CastRoom, CastLink>;

/// Its rooms have the ids that they will have on the map.
struct Cast {
    CastGraph graph;
    Buffer<CastKey> keys;
    Index start = 0;
    Index boss = 0;
};

inline String name_of(const Script& script, const Cast& cast, Index room) {
    const CastRoom& member = cast.graph.node(room);
    return name_in_chain(script.rooms[member.given].name, member.nth);
}

/// For an error: the first few names, in quotes.
inline String list_of(const Script& script, const Cast& cast, Slice<const Index> rooms) {
    constexpr Index most_named = 10;
    String text;
    for (Index nth = 0; nth < smaller(count_of(rooms), most_named); ++nth) {
        append_text(text += nth == 0 ? "" : ", ", Quoted{name_of(script, cast, rooms[nth])});
    }
    if (rooms.size() > most_named) {
        warren::append_text(text += " and ", count_of(rooms) - most_named);
        text += " more";
    }
    return text;
}

class Caster {
public:
    Caster(const Script& script, const Tour& tour)
        : script_(script), tour_(tour), first_(script.rooms.size(), no_index), last_(first_) {}

    /// `length(room)` says how many rooms a flow's room stands for.
    template <CallableWith<const FlowRoom&> Length>
    Cast cast(Length&& length) && {
        for (Index room = 0; room < first_.size(); ++room) {
            if (tour_.reaches(room)) first_[room] = last_[room] = add_room(room, 1);
        }
        for (Index room = 0; room < first_.size(); ++room) {
            if (tour_.reaches(room)) lengthen(room, length(script_.rooms[room]));
        }
        const Vector<Index> locks = number_locks();
        for (Index link = 0; link < script_.links.size(); ++link) add_link(link, locks);
        cast_.start = first_[script_.start];
        cast_.boss = script_.boss == no_index ? farthest_room() : last_[script_.boss];
        cast_.graph.node(cast_.boss).role = Role::boss;
        cast_.graph.node(cast_.start).role = Role::start;
        return std::move(cast_);
    }

private:
    Index add_room(Index room, std::int32_t nth) {
        const bool is_secret = !tour_.reaches_openly(room) || script_.rooms[room].role == name(Role::secret);
        return cast_.graph.add_node({room, nth, is_secret ? Role::secret : Role::normal});
    }

    /// A chain's rooms are joined in the way of the first link to it, or else of the first from it.
    void lengthen(Index room, std::int32_t length) {
        if (length == 1) return;
        const auto links = script_.graph.links(room);
        auto model = std::find_if(links.begin(), links.end(),
                                  [&](auto link) { return script_.graph.ends(link.edge).to == room; });
        if (model == links.end()) model = links.begin();
        for (std::int32_t nth = 2; nth <= length; ++nth) {
            const Index before = std::exchange(last_[room], add_room(room, nth));
            static_cast<void>(
                cast_.graph.add_edge(before, last_[room], {.given = links.empty() ? no_index : model->edge}));
        }
    }

    [[nodiscard]] bool appears(Index link) const {
        const Passage ends = script_.graph.ends(link);
        const Index key = script_.graph.edge(link).key;
        return tour_.reaches(ends.from) && tour_.reaches(ends.to) && (key == no_index || tour_.has_key(key));
    }

    /// By key. A key whose locks are all left out is left out too.
    Vector<Index> number_locks() {
        Vector<Index> locks(script_.key_names.size(), no_index);
        Vector<Index> rooms(locks.size(), no_index);
        for (Index link = 0; link < script_.links.size(); ++link) {
            const Index key = script_.graph.edge(link).key;
            if (key != no_index && appears(link)) locks[key] = 0;
        }
        for (Index room = 0; room < last_.size(); ++room) {
            for (const Index key : script_.graph.node(room).keys) rooms[key] = last_[room];
        }
        for (const Index key : tour_.keys()) {
            if (locks[key] == no_index) continue;
            locks[key] = count_of(cast_.keys);
            cast_.keys.push_back({rooms[key], script_.key_names[key]});
        }
        return locks;
    }

    void add_link(Index link, const Vector<Index>& locks) {
        if (!appears(link)) return;
        const Passage ends = script_.graph.ends(link);
        const Index key = script_.graph.edge(link).key;
        Passage rooms{last_[ends.from], first_[ends.to]};
        if (tour_.is_before(ends.to, ends.from)) std::swap(rooms.from, rooms.to);
        const CastLink data{link, key == no_index ? no_index : locks[key], script_.links[link].secret};
        static_cast<void>(cast_.graph.add_edge(rooms.from, rooms.to, data));
    }

    /// Of those that tie, one with no role of its own.
    [[nodiscard]] Index farthest_room() const {
        Vector<Index> steps(cast_.graph.node_count(), no_index);
        steps[cast_.start] = 0;
        Index best = cast_.start;
        spread_from({&cast_.start, 1}, [&](Index room, const auto& reach) {
            const CastRoom& member = cast_.graph.node(room);
            const bool is_better = steps[room] > steps[best] || script_.rooms[member.given].role.empty();
            if (is_better && member.role != Role::secret) best = room;
            for (const auto link : cast_.graph.links(room)) {
                if (steps[link.to] != no_index || cast_.graph.edge(link.edge).secret) continue;
                steps[link.to] = steps[room] + 1;
                reach(link.to);
            }
            return true;
        });
        return best;
    }

    const Script& script_;
    const Tour& tour_;
    Vector<Index> first_;  // By the flow's room: the ends of its chain.
    Vector<Index> last_;
    Cast cast_;
};

inline Cast draw_cast(const Script& script, Seed seed) {
    Rng rng{seed};
    const Tour tour{script, [&](Index room) { return rng.chance(script.rooms[room].chance); }};
    return Caster{script, tour}.cast(
        [&](const FlowRoom& room) { return rng.between(room.chain.least, room.chain.most); });
}

}  // namespace warren::detail::flow
