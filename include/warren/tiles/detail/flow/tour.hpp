// Playing a flow on paper: which rooms and keys can be reached.
#pragma once

#include <warren/tiles/detail/flow/script.hpp>

#include <utility>

namespace warren::detail::flow {

/// Goes everywhere that keys allow, first with no secret link and then with them. As `validate` has it, a key that
/// lies behind a secret does not count.
class Tour {
public:
    /// It enters only the rooms for which `appears(room)` holds, and asks once about each.
    template <TestOf<Index> Test>
    Tour(const Script& script, Test&& appears)
        : script_(script),
          turns_(script.rooms.size(), no_index),
          appears_(script.rooms.size()),
          waiting_(script.key_names.size()),
          has_key_(script.key_names.size(), false) {
        for (Index room = 0; room < turns_.size(); ++room) appears_[room] = appears(room) || room == script.start;
        enter(script.start);
        explore(true);
        open_count_ = count_of(entered_);
        explore(false);
    }

    [[nodiscard]] bool reaches(Index room) const { return turns_[room] != no_index; }
    [[nodiscard]] bool reaches_openly(Index room) const { return turns_[room] < open_count_; }
    [[nodiscard]] bool is_before(Index room, Index other) const { return turns_[room] < turns_[other]; }
    [[nodiscard]] bool has_key(Index key) const { return has_key_[key]; }
    /// In the order in which they were found.
    [[nodiscard]] const Vector<Index>& keys() const { return keys_; }

private:
    void enter(Index room) {
        if (reaches(room) || !appears_[room]) return;
        turns_[room] = count_of(entered_);
        entered_.push_back(room);
    }

    void take_keys(Index room) {
        for (const Index key : script_.graph.node(room).keys) {
            has_key_[key] = true;
            keys_.push_back(key);
            for (const Index behind : waiting_[key]) enter(behind);
        }
    }

    void explore(bool is_open) {
        for (Index turn = 0; turn < count_of(entered_); ++turn) {
            const Index room = entered_[turn];
            if (is_open) take_keys(room);
            for (const auto link : script_.graph.links(room)) {
                if (is_open && script_.links[link.edge].secret) continue;
                const Index key = script_.graph.edge(link.edge).key;
                if (key == no_index || has_key_[key]) {
                    enter(link.to);
                } else {
                    waiting_[key].push_back(link.to);
                }
            }
        }
    }

    const Script& script_;
    Vector<Index> turns_;  // By room: how many were entered before it.
    Buffer<bool> appears_;
    Vector<Index> entered_;
    Index open_count_ = 0;
    Vector<Vector<Index>> waiting_;  // By key: the rooms behind its locks.
    Buffer<bool> has_key_;
    Vector<Index> keys_;
};

/// Why a tour of every room missed some: a lock at the edge of what it reached, or the lack of any link.
inline Error why_unreached(const Script& script, const Tour& tour, Index room) {
    const Quoted named{script.rooms[room].name};
    if (script.graph.links(room).empty()) return impossible("room ", named, " is joined to nothing");
    for (Index link = 0; link < script.links.size(); ++link) {
        const Passage ends = script.graph.ends(link);
        if (tour.reaches(ends.from) == tour.reaches(ends.to)) continue;
        const FlowLink& shut = script.links[link];
        return impossible("it cannot be won: the key ", Quoted{shut.lock},
                          " cannot be reached before its lock between ", Quoted{shut.from}, " and ", Quoted{shut.to});
    }
    return impossible("no links lead from the start ", Quoted{script.rooms[script.start].name}, " to room ", named);
}

/// With every room there, all can be reached, and no key is behind a secret. The boss depends on neither a secret nor
/// chance.
inline Result<void> require_winnable(const Script& script) {
    const Tour all{script, [](Index /*room*/) { return true; }};
    for (Index room = 0; room < script.rooms.size(); ++room) {
        const FlowRoom& given = script.rooms[room];
        const bool is_needed = room == script.boss || !given.keys.empty();
        if (is_needed && all.reaches(room) && !all.reaches_openly(room)) {
            return impossible("it cannot be won: room ", Quoted{given.name}, ", which has ",
                              room == script.boss ? "the boss" : "a key", ", can only be reached by a secret link");
        }
    }
    for (Index room = 0; room < script.rooms.size(); ++room) {
        if (!all.reaches(room)) return why_unreached(script, all, room);
    }
    const auto is_sure = [&](Index room) { return script.rooms[room].chance == 100; };
    if (!is_sure(script.start)) {
        return faulty("room ", Quoted{script.rooms[script.start].name}, " is the start, so it cannot have a chance");
    }
    if (script.boss == no_index || Tour{script, is_sure}.reaches_openly(script.boss)) return {};
    return impossible("it cannot always be won: the boss in ", Quoted{script.rooms[script.boss].name},
                      ", the way there or a key on it appears only by chance");
}

}  // namespace warren::detail::flow
