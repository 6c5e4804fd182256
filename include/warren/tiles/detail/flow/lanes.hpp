// Keeping a way out for the links that are still to be made.
//
// A room that waits for a branch could be shut in by the rooms that come between, and by then it would be far too late
// to mend. So it holds a lane: a strip as wide as a room that runs straight out from a free door, and is as long as
// the branch. A room may stand on a lane if its holder can find another.
#pragma once

#include <warren/tiles/detail/flow/board.hpp>
#include <warren/tiles/detail/flow/order.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>

namespace warren::detail::flow {

/// Rounded up.
constexpr std::int32_t square_root(Index number) {
    Index root = 0;
    while (root * root < number) ++root;
    return static_cast<std::int32_t>(root);
}

class Lanes {
public:
    /// `pitch` is the distance from a room to the next, roughly.
    Lanes(const CastGraph& graph, std::span<const Turn> turns, std::span<const Index> turn_of, std::int32_t pitch)
        : graph_(graph), turns_(turns), turn_of_(turn_of), pitch_(pitch), first_(turns.size() + 1, 0) {}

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
            if (lane.until == turn && (graph_.ends(lane.link).from == turns_[turn].room || graph_.ends(lane.link).to == turns_[turn].room)) return lane.door;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::int64_t work() const { return work_; }

private:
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
        return std::tie(b.load, a.link) < std::tie(a.load, b.link);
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
        const auto most = static_cast<Index>(std::clamp<int>(sides.count(), 1, TUNE(most, 3)));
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
    [[nodiscard]] Rect strip_from(Rect room, Point door, Direction side, Index load) const {
        const std::int32_t length = static_cast<std::int32_t>(load) * pitch_;
        const std::int32_t width = pitch_ * TUNE(lanew, 65) / 100;
        if (side == Direction::north) return {door.x - width / 2, room.y + 1 - length, width, length};
        if (side == Direction::south) return {door.x - width / 2, room.bottom() - 1, width, length};
        return {side == Direction::east ? room.right() - 1 : room.x + 1 - length, door.y - width / 2, length, width};
    }

    /// Whether it runs between two others, too close for its branch to spread. Rooms come to an end; lanes hardly do.
    [[nodiscard]] bool is_hemmed_in(const Lane& lane, Index first) const {
        const std::int32_t breadth = (square_root(lane.load) - 1) * pitch_ * TUNE(apart, 200) / 100;
        const auto is_flanked = [&](Direction flank) {
            const Rect beside = plus(lane.strip, stretch(flank, 0, breadth));
            return std::any_of(lanes_.begin() + static_cast<std::ptrdiff_t>(first), lanes_.end(), [&](const Lane& other) {
                return other.door.side == lane.door.side && other.load >= lane.load && clash(other.strip, beside);
            });
        };
        return is_flanked(rotate(lane.door.side)) && is_flanked(rotate(lane.door.side, -1));
    }

    /// Gives the lane a clear strip, on the side that faces farthest out. Those from `first` on are this turn's.
    bool find(Board& board, Lane lane, Index first) {
        const Rect room = board.bounds_of(lane.room);
        const Index toward = turns_[turn_of_[lane.room]].toward;
        const Point outward = room.centre() - (toward == no_index ? board.space().bounds() : board.bounds_of(toward)).centre();
        slots_.clear();
        board.for_each_open_slot(lane.room, [&](const Slot& slot) { slots_.push_back(slot); });
        const Direction across = outward.x < 0 ? Direction::west : Direction::east;
        const Direction down = outward.y < 0 ? Direction::north : Direction::south;
        const Direction best = magnitude(outward.x) > magnitude(outward.y) ? across : down;
        const Direction next = best == across ? down : across;

        const auto is_clear = [&](Point door, Direction side) {
            lane.strip = strip_from(room, door, side, lane.load);
            work_ += count_of(lanes_) - first + 1;
            const auto crosses = [&](const Lane& other) { return clash(other.strip, lane.strip); };
            lane.door = {door, side};
            return board.holds(strip_from(room, door, side, 1)) &&
                   std::none_of(lanes_.begin() + static_cast<std::ptrdiff_t>(first), lanes_.end(), crosses) &&
                   !is_hemmed_in(lane, first) && board.space().is_free(lane.strip);
        };
        for (const Direction side : {best, next, opposite(next), opposite(best)}) {
            for (const Slot& slot : slots_) {
                if (slot.side != side) continue;
                const Point last{slot.doors.right() - 1, slot.doors.bottom() - 1};
                const bool is_long = slot.doors.size().area() > 2;
                if (!is_clear(slot.doors.centre(), side) && !(is_long && (is_clear(slot.doors.origin(), side) || is_clear(last, side)))) continue;
                lanes_.push_back(lane);
                return true;
            }
        }
        return false;
    }

    const CastGraph& graph_;
    std::span<const Turn> turns_;
    std::span<const Index> turn_of_;
    std::int32_t pitch_;
    Vector<Lane> lanes_;   // Those that were held after each turn, one turn after another.
    Vector<Index> first_;  // By turn.
    Vector<Lane> wanted_;
    Vector<Slot> slots_;
    std::int64_t work_ = 0;
};

}  // namespace warren::detail::flow
