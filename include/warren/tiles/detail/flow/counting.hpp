// Refusing at once the flows that counting shows to be impossible.
#pragma once

#include <warren/tiles/detail/flow/cast.hpp>
#include <warren/tiles/detail/flow/kit.hpp>

#include <algorithm>
#include <cstdint>

namespace warren::detail::flow {

/// How many doors fit on those sides, with a tile of wall between each two.
inline Index door_capacity(const Piece& piece, DoorMask sides, const Rules& rules) {
    Index doors = 0;
    for (const Slot& slot : piece.slots) {
        const auto places = static_cast<Index>(slot.doors.size().area());
        const auto pitch = static_cast<Index>(rules.door_width(slot.side)) + 1;
        if (sides.has(slot.side)) doors += slot.required ? 1 : (places + pitch - 1) / pitch;
    }
    return doors;
}

inline bool suits(const Piece& piece, Index links, const Rules& rules) {
    return piece.required_doors <= links && links <= door_capacity(piece, DoorMask::all, rules) &&
           rules.holds(piece.size);
}

class Counter {
public:
    Counter(const Script& script, const Cast& cast, const Kit& kit)
        : script_(script), cast_(cast), kit_(kit), usable_(cast.graph.node_count()) {}

    Result<void> count() {
        WARREN_TRY(require_few_links());
        Vector<DoorMask> sides;
        for (Index room = 0; room < usable_.size(); ++room) sides.push_back(sides_of(room));
        for (Index link = 0; link < cast_.graph.edge_count(); ++link) WARREN_TRY(require_meeting(link, sides));
        std::int64_t floor = 0;
        for (Index room = 0; room < usable_.size(); ++room) {
            const Result<std::int64_t> least = least_floor(room);
            WARREN_TRY(least);
            floor += *least;
        }
        const Size bounds = script_.rules.bounds;
        if (floor > max_cells) return require_count("flow: the count of floor tiles", floor, 0, max_cells);
        if (bounds.area() == 0 || floor <= Size{bounds.width - 2, bounds.height - 2}.area()) return {};
        return impossible("the rooms take at least ", floor, " tiles, which do not fit in the bounds of ", bounds);
    }

private:
    [[nodiscard]] String named(Index room) const { return "\"" + name_of(script_, cast_, room) + "\""; }
    [[nodiscard]] const Vector<Index>& prefabs_of(Index room) const {
        return script_.graph.node(cast_.graph.node(room).given).prefabs;
    }

    /// Euler's formula allows n rooms 3n - 6 links. Rooms with up to three links never break that, so they are set
    /// aside one after another, and the rest are counted.
    [[nodiscard]] Result<void> require_few_links() const {
        const CastGraph& graph = cast_.graph;
        Vector<Index> links(graph.node_count());
        Vector<Index> aside;
        for (Index room = 0; room < links.size(); ++room) {
            links[room] = count_of(graph.links(room));
            if (links[room] <= 3) aside.push_back(room);
        }
        spread_from(aside, [&](Index room, const auto& reach) {
            for (const auto link : graph.links(room)) {
                if (--links[link.to] == 3) reach(link.to);
            }
            return true;
        });
        Vector<Index> rooms;
        Index ends = 0;
        for (Index room = 0; room < links.size(); ++room) {
            if (links[room] <= 3) continue;
            rooms.push_back(room);
            ends += links[room];
        }
        if (rooms.empty() || ends / 2 + 6 <= 3 * count_of(rooms)) return {};
        return impossible("the loops among the rooms ", list_of(script_, cast_, rooms), " cannot all close: of their ",
                          ends / 2, " links, at most ", 3 * count_of(rooms) - 6, " can be laid without crossing");
    }

    [[nodiscard]] DoorMask sides_of(Index room) const {
        DoorMask sides = prefabs_of(room).empty() ? DoorMask::all : DoorMask{};
        for (const Index prefab : prefabs_of(room)) {
            for (const Piece& piece : kit_.pieces_of(prefab)) {
                for (const Slot& slot : piece.slots) sides = sides.with(slot.side);
                if (sides == DoorMask::all) return sides;
            }
        }
        return sides;
    }

    /// It notes the sides that the link could use.
    Result<void> require_meeting(Index link, const Vector<DoorMask>& sides) {
        const Passage ends = cast_.graph.ends(link);
        bool can_meet = false;
        const auto consider = [&](Direction out, Direction in) {
            if (!sides[ends.from].has(out) || !sides[ends.to].has(in)) return;
            can_meet = true;
            usable_[ends.from] = usable_[ends.from].with(out);
            usable_[ends.to] = usable_[ends.to].with(in);
        };
        const Index given = cast_.graph.edge(link).given;
        const bool is_door = given != no_index && script_.links[given].by == Join::door;
        if (given == no_index || script_.graph.edge(given).prefabs.empty()) {
            for (const Direction out : directions) {
                for (const Direction in : is_door ? DoorMask{opposite(out)} : DoorMask::all) consider(out, in);
            }
        } else {
            for (const Index prefab : script_.graph.edge(given).prefabs) {
                for (const Way& way : kit_.stock(prefab).ways) consider(way.out, way.in);
            }
        }
        if (can_meet) return {};
        const auto listed = [&](Index room) { return sides[room].empty() ? "none" : sides[room].name(); };
        return impossible("the doors of ", named(ends.from), " (", listed(ends.from), ") and ", named(ends.to), " (",
                          listed(ends.to), ") can never meet", is_door ? "" : " by the link's corridors",
                          ", at the door_size of ", script_.rules.door_size);
    }

    /// Of the prefabs that suit the room; an error if none does.
    [[nodiscard]] Result<std::int64_t> least_floor(Index room) const {
        if (prefabs_of(room).empty()) return least_generated_floor(room);
        const Index links = count_of(cast_.graph.links(room));
        Index most_doors = 0;
        Index fewest_required = no_index;
        std::int64_t least = INT64_MAX;
        for (const Index prefab : prefabs_of(room)) {
            for (const Piece& piece : kit_.pieces_of(prefab)) {
                const Index doors = door_capacity(piece, usable_[room], script_.rules);
                most_doors = larger(most_doors, doors);
                if (doors < links) continue;
                fewest_required = smaller(fewest_required, piece.required_doors);
                if (piece.required_doors > links || !script_.rules.holds(piece.size)) continue;
                std::int64_t inside = 0;
                for (const Rect part : kit_.stock(prefab).drawing.inside) inside += part.size().area();
                least = smaller(least, inside);
                break;
            }
        }
        if (least != INT64_MAX) return least;
        const auto fault = [&](const auto&... parts) {
            return impossible("room ", named(room), " has ", links, links == 1 ? " link" : " links", parts...);
        };
        if (most_doors < links) return fault(", but its prefabs have at most ", most_doors, " doors that they can use");
        if (fewest_required > links) return fault(", but its prefabs require at least ", fewest_required, " doors");
        return fault(", and no prefab for that many fits in the bounds of ", script_.rules.bounds);
    }

    [[nodiscard]] Result<std::int64_t> least_generated_floor(Index room) const {
        constexpr std::int64_t of_any_size = 6;
        const Size size = script_.rooms[cast_.graph.node(room).given].size;
        if (size == Size{}) return of_any_size;
        const Rules& rules = script_.rules;
        if (!rules.holds({size.width + 2, size.height + 2})) {
            return impossible("room ", named(room), ", with its walls, does not fit in the bounds of ", rules.bounds);
        }
        const std::int32_t doors =
            2 * ((size.width + 1) / (rules.door_size.width + 1) + (size.height + 1) / (rules.door_size.height + 1));
        if (std::ssize(cast_.graph.links(room)) <= doors) return size.area() / 3;
        return impossible("room ", named(room), " has ", cast_.graph.links(room).size(), " links, but its size of ",
                          size, " has space for ", doors, " doors");
    }

    const Script& script_;
    const Cast& cast_;
    const Kit& kit_;
    Vector<DoorMask> usable_;  // By room: the sides on which some link of its could meet a door.
};

inline Result<void> require_possible(const Script& script, const Cast& cast, const Kit& kit) {
    return Counter{script, cast, kit}.count();
}

/// Tries the most rooms and the fewest that the flow can have, so that a fault does not wait for an unlucky seed.
inline Result<void> require_every_cast_possible(const Script& script, const Kit& kit) {
    WARREN_TRY(require_winnable(script));
    const auto varies = [](const FlowRoom& room) { return room.chance < 100 || room.chain.least < room.chain.most; };
    if (std::none_of(script.rooms.begin(), script.rooms.end(), varies)) return {};
    for (const bool is_most : {true, false}) {
        const Tour tour{script, [&](Index room) { return script.rooms[room].chance > (is_most ? 0 : 99); }};
        const auto length = [&](const FlowRoom& room) { return is_most ? room.chain.most : room.chain.least; };
        WARREN_TRY(require_possible(script, Caster{script, tour}.cast(length), kit));
    }
    return {};
}

}  // namespace warren::detail::flow
