// Keeping a way out for the links that are still to be made.
//
// A room that waits for a branch could be shut in by the rooms that come between, and by then it would be far too late
// to mend. So it holds a lane: a strip about as wide as a room that runs straight out from a free door, and is as long
// as the branch. A room may stand on a lane if its holder can find another.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/flow/board.hpp>
#include <warren/tiles/detail/flow/order.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail::flow {

class Lanes {
public:
    /// `pitch` is the distance from a room to the next, roughly.
    Lanes(const CastGraph& graph, const Order& order, std::int32_t pitch)
        : graph_(graph), turns_(order.turns), turn_of_(order.turn_of), pitch_(pitch), first_(turns_.size() + 1, 0) {}

    /// Works out the lanes once this turn's room is down. Returns how many rooms have lost their way out, and stops
    /// when that reaches `too_many`.
    Index update(Board& board, Index turn, Index too_many) {
        const Index room = turns_[turn].room;
        const Index begin = turn == 0 ? 0 : first_[turn - 1];
        const Index end = first_[turn];
        lanes_.resize(end);
        wanted_.clear();
        const Rect added = bounds_with_corridors(board, room);
        for (Index number = begin; number < end; ++number) {
            const Lane lane = lanes_[number];
            if (lane.until <= turn) continue;
            (clash(lane.strip, added) ? wanted_ : lanes_).push_back(lane);
        }
        want_own_lanes(board, turn);
        std::sort(wanted_.begin(), wanted_.end(), is_heavier);
        Index lost = 0;
        for (const Lane& lane : wanted_) {
            if (!find(board, lane, end)) lost += lane.load;
            if (lost >= too_many) break;
        }
        first_[turn + 1] = count_of(lanes_);
        work_ += end - begin;
        return lost;
    }

    /// The door whose lane was kept for this turn's room, if that is on a branch and the lane was not lost.
    [[nodiscard]] std::optional<DoorAt> door_for(Index turn) const {
        if (turn == 0 || turns_[turn].toward != no_index) return std::nullopt;
        for (Index number = first_[turn - 1]; number < first_[turn]; ++number) {
            const Lane& lane = lanes_[number];
            const Passage ends = graph_.ends(lane.link);
            if (ends.from == turns_[turn].room || ends.to == turns_[turn].room) return lane.door;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    static constexpr std::int32_t most_a_room = 3;

    struct Lane {
        Rect strip;
        Index room;
        Index link;
        /// The rooms that are to come by it.
        Index load;
        /// The turn at which it is given up.
        Index until;
        DoorAt door = {};
    };

    static bool is_heavier(const Lane& a, const Lane& b) {
        return std::pair{b.load, a.link} < std::pair{a.load, b.link};
    }

    /// For its heaviest links, as many as it has sides with a free door.
    void want_own_lanes(const Board& board, Index turn) {
        const Index room = turns_[turn].room;
        const Index others = count_of(wanted_);
        for (const auto link : graph_.links(room)) {
            const Index due = turn_of_[link.to];
            const Turn& later = turns_[due];
            // The last two rooms of an arc have to turn toward each other, wherever that is.
            const bool closes = later.toward != no_index && later.left < 2;
            const Index until = closes && later.left == 0 && due > 0 ? due - 1 : due;
            if (until > (closes ? turn + 1 : turn)) wanted_.push_back({{}, room, link.edge, later.load, until});
        }
        if (wanted_.size() < others + 2) return;
        DoorMask sides;
        board.for_each_open_slot(room, [&](const Slot& slot) { sides = sides.with(slot.side); });
        std::sort(wanted_.begin() + static_cast<std::ptrdiff_t>(others), wanted_.end(), is_heavier);
        const auto most = static_cast<Index>(std::clamp(sides.count(), 1, most_a_room));
        wanted_.resize(smaller(count_of(wanted_), others + most));
    }

    [[nodiscard]] Rect bounds_with_corridors(const Board& board, Index room) const {
        Rect all = board.bounds_of(room);
        for (const auto link : graph_.links(room)) {
            const Joint& joint = board.joint(link.edge);
            if (!joint.is_made) continue;
            if (joint.corridor.piece != no_index) all = all.united(board.bounds_of(joint.corridor));
            for (const Rect leg : joint.legs) all = all.united(leg.empty() ? leg : leg.grown(1));
        }
        return all;
    }

    /// From the edge of a room's bounds, with its middle at a door.
    [[nodiscard]] Rect strip_from(Rect room, DoorAt at, Index load) const {
        const auto [door, side] = at;
        const std::int32_t length = static_cast<std::int32_t>(load) * pitch_;
        const std::int32_t width = larger(pitch_ * 2 / 3, 3);
        if (side == Direction::north) return {door.x - width / 2, room.y + 1 - length, width, length};
        if (side == Direction::south) return {door.x - width / 2, room.bottom() - 1, width, length};
        return {side == Direction::east ? room.right() - 1 : room.x + 1 - length, door.y - width / 2, length, width};
    }

    /// Whether it runs between two others, too close for its branch to spread. Rooms come to an end; lanes hardly do.
    [[nodiscard]] bool is_hemmed_in(const Lane& lane, Slice<const Lane> others) const {
        const std::int32_t breadth = (square_root(lane.load) - 1) * pitch_ * 2;
        const auto is_flanked = [&](Direction flank) {
            const Rect beside = plus(lane.strip, stretch(flank, 0, breadth));
            return std::any_of(others.begin(), others.end(), [&](const Lane& other) {
                return other.door.side == lane.door.side && other.load >= lane.load && clash(other.strip, beside);
            });
        };
        return is_flanked(rotate(lane.door.side)) && is_flanked(rotate(lane.door.side, -1));
    }

    /// The sides of a room, first that which faces farthest out of the layout, or away from its own loop.
    std::array<Direction, 4> sides_outward(Board& board, Index room) const {
        const Index toward = turns_[turn_of_[room]].toward;
        const Rect behind = toward == no_index ? board.space().bounds() : board.bounds_of(toward);
        const Point outward = board.bounds_of(room).centre() - behind.centre();
        Direction best = outward.x < 0 ? Direction::west : Direction::east;
        Direction next = outward.y < 0 ? Direction::north : Direction::south;
        if (magnitude(outward.x) <= magnitude(outward.y)) std::swap(best, next);
        return {best, next, opposite(next), opposite(best)};
    }

    /// Holds the lane from that door if it is clear. The lanes from `first` on are this turn's.
    bool hold(Board& board, Lane lane, DoorAt door, Index first) {
        const Rect room = board.bounds_of(lane.room);
        lane.door = door;
        lane.strip = strip_from(room, door, lane.load);
        const Slice<const Lane> others{lanes_.data() + first, lanes_.size() - first};
        work_ += std::ssize(others) + 1;
        const auto crosses = [&](const Lane& other) { return clash(other.strip, lane.strip); };
        if (!board.holds(strip_from(room, door, 1)) || std::any_of(others.begin(), others.end(), crosses) ||
            is_hemmed_in(lane, others) || !board.space().is_free(lane.strip)) {
            return false;
        }
        lanes_.push_back(lane);
        return true;
    }

    /// Tries the middle and the ends of each free run of door places.
    bool find(Board& board, const Lane& lane, Index first) {
        slots_.clear();
        board.for_each_open_slot(lane.room, [&](const Slot& slot) { slots_.push_back(slot); });
        for (const Direction side : sides_outward(board, lane.room)) {
            const auto holds_at = [&](Point door) { return hold(board, lane, {door, side}, first); };
            const auto holds_in = [&](const Slot& slot) {
                if (slot.side != side) return false;
                if (holds_at(slot.doors.centre())) return true;
                const Point last{slot.doors.right() - 1, slot.doors.bottom() - 1};
                return slot.doors.size().area() > 2 && (holds_at(slot.doors.origin()) || holds_at(last));
            };
            if (std::any_of(slots_.begin(), slots_.end(), holds_in)) return true;
        }
        return false;
    }

    const CastGraph& graph_;
    Slice<const Turn> turns_;
    Slice<const Index> turn_of_;
    std::int32_t pitch_;
    Buffer<Lane> lanes_;   // Those that were held after each turn, one turn after another.
    Vector<Index> first_;  // By turn.
    Buffer<Lane> wanted_;
    Buffer<Slot> slots_;
    std::int64_t work_ = 0;
};

}  // namespace warren::detail::flow
