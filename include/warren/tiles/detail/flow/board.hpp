// A layout in the making: what lies where, and whether more can be put down.
#pragma once

#include <warren/tiles/detail/flow/cast.hpp>
#include <warren/tiles/detail/flow/digging.hpp>
#include <warren/tiles/detail/flow/kit.hpp>
#include <warren/tiles/detail/flow/space.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace warren::detail::flow {

/// A room or a corridor prefab where it lies.
struct Body {
    Index piece = no_index;
    Point origin = {};
};

/// How a link was made.
struct Joint {
    bool is_made = false;
    /// The doors of the rooms that the link is from and to. They are the same tiles where the rooms share a wall.
    std::array<DoorAt, 2> doors = {};
    Body corridor = {};
    /// The floor of a dug corridor.
    std::array<Rect, 3> legs = {};
};

struct Layout {
    Buffer<Body> rooms;
    Buffer<Joint> joints;
    Rect bounds;
};

/// Where a way from a room that is down could end.
struct Arrival {
    Way way;
    /// The places for the door that it leaves by, and for the door that it comes to.
    Rect starts;
    Rect ends;
};

class Board {
public:
    Board(const CastGraph& graph, const Kit& kit, const Rules& rules)
        : graph_(graph),
          kit_(kit),
          rules_(rules),
          layout_{Buffer<Body>(graph.node_count()), Buffer<Joint>(graph.edge_count()), {}},
          space_(graph.node_count()) {}

    [[nodiscard]] Space& space() { return space_; }
    [[nodiscard]] const Body& body(Index room) const { return layout_.rooms[room]; }
    [[nodiscard]] const Joint& joint(Index link) const { return layout_.joints[link]; }
    [[nodiscard]] Rect bounds_of(Body body) const { return Rect::at(body.origin, kit_.piece(body.piece).size); }
    [[nodiscard]] Rect bounds_of(Index room) const { return bounds_of(body(room)); }
    [[nodiscard]] bool holds(Rect area) const { return rules_.holds(space_.bounds().united(area).size()); }

    Layout finish() && {
        layout_.bounds = space_.bounds();
        return std::move(layout_);
    }

    /// Calls `visit` with each slot, as it lies on the board, that the room's next door may use. Once it has no more
    /// links to make than required doors to fill, only those count.
    template <CallableWith<const Slot&> Visit>
    void for_each_open_slot(Index room, Visit&& visit) const {
        const Piece& piece = kit_.piece(body(room).piece);
        const bool is_bound = piece.required_doors > 0 && must_use_required(room);
        for (Slot slot : piece.slots) {
            slot.doors = moved(slot.doors, body(room).origin);
            if ((slot.required || !is_bound) && !is_spent(room, slot)) visit(slot);
        }
    }

    bool is_free(Body body) {
        const Vector<Rect>& boxes = kit_.piece(body.piece).boxes;
        return holds(bounds_of(body)) && !space_.any_in(bounds_of(body), [&](Rect other) {
            space_.count_work(std::ssize(boxes) / 4);
            const Rect seen = moved(other, Point{} - body.origin);
            return std::any_of(boxes.begin(), boxes.end(), [&](Rect box) { return clash(box, seen); });
        });
    }

    void put(Index room, Body body) {
        layout_.rooms[room] = body;
        add_boxes(body);
    }

    void put(Index link, const Joint& joint) {
        layout_.joints[link] = joint;
        if (joint.corridor.piece != no_index) add_boxes(joint.corridor);
        for (const Rect leg : joint.legs) {
            if (!leg.empty()) space_.add(leg.grown(1));
        }
    }

    /// Takes up the latest room and its joints. `before` is the space as it was without them.
    void take_up(Index room, Space::Mark before) {
        for (const auto link : graph_.links(room)) layout_.joints[link.edge].is_made = false;
        layout_.rooms[room] = {};
        space_.undo_to(before);
    }

    /// Makes the link to a room that was just put down, by that arrival and into that slot, if nothing is in the way.
    bool join(Index link, Index room, const Arrival& arrival, const Slot& slot, bool is_dug, Rng& rng) {
        const Way& way = arrival.way;
        const bool is_first = graph_.ends(link).from == room;
        const DoorAt end{random_point(arrival.ends.clipped(slot.doors), rng), way.in};
        const DoorAt start{random_point(arrival.starts.clipped(minus(just(end.position), way.offsets)), rng), way.out};
        if (is_crowded(room, end) || is_crowded(is_first ? graph_.ends(link).to : graph_.ends(link).from, start)) {
            return false;
        }
        Joint joint{true, {is_first ? end : start, is_first ? start : end}};
        if (is_dug) {
            joint.legs = legs_between(start, end, rules_.door_size, rng);
            for (const Rect leg : joint.legs) {
                if (!leg.empty() && !space_.is_free(leg.grown(1))) return false;
            }
            if (!holds(joint.legs[0].united(joint.legs[1]).united(joint.legs[2]).grown(1))) return false;
        } else if (way.piece != no_index) {
            const Buffer<Slot>& slots = kit_.piece(way.piece).slots;
            const Rect origins = minus(just(start.position), slots[way.entry].doors)
                                     .clipped(minus(just(end.position), slots[way.exit].doors));
            joint.corridor = {way.piece, random_point(origins, rng)};
            if (touch(start, end) || !is_free(joint.corridor)) return false;
        }
        put(link, joint);
        return true;
    }

private:
    void add_boxes(Body body) {
        for (const Rect box : kit_.piece(body.piece).boxes) space_.add(moved(box, body.origin));
    }

    /// Whether `test(door)` holds for any door that the room has so far.
    template <TestOf<DoorAt> Test>
    [[nodiscard]] bool any_door(Index room, const Test& test) const {
        const auto links = graph_.links(room);
        return std::any_of(links.begin(), links.end(), [&](auto link) {
            const Joint& made = joint(link.edge);
            return made.is_made && test(made.doors[graph_.ends(link.edge).from == room ? 0 : 1]);
        });
    }

    /// The places at which another door in the same wall would have no wall between it and this one.
    [[nodiscard]] Rect around(DoorAt door) const {
        const std::int32_t width = rules_.door_width(door.side);
        return moved(stretch(rotate(door.side), -width, width), door.position);
    }

    [[nodiscard]] bool touch(DoorAt a, DoorAt b) const { return a.side == b.side && around(a).contains(b.position); }

    [[nodiscard]] bool is_crowded(Index room, DoorAt door) const {
        return any_door(room, [&](DoorAt other) { return touch(door, other); });
    }

    /// A required slot takes one door, however long it is.
    [[nodiscard]] bool is_spent(Index room, const Slot& slot) const {
        return any_door(room, [&](DoorAt door) {
            return door.side == slot.side &&
                   (slot.required ? slot.doors.contains(door.position) : around(door).contains(slot.doors));
        });
    }

    [[nodiscard]] bool must_use_required(Index room) const {
        Index unfilled = 0;
        for (const Slot& slot : kit_.piece(body(room).piece).slots) {
            if (slot.required && !is_spent(room, {moved(slot.doors, body(room).origin), slot.side, true})) ++unfilled;
        }
        Index unmade = 0;
        for (const auto link : graph_.links(room)) unmade += joint(link.edge).is_made ? 0U : 1U;
        return unmade <= unfilled;
    }

    const CastGraph& graph_;
    const Kit& kit_;
    const Rules& rules_;
    Layout layout_;
    Space space_;
};

}  // namespace warren::detail::flow
