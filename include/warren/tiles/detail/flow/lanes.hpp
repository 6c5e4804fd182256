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
#include <span>

namespace warren::detail::flow {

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
        for (const auto link : graph_.links(room)) {
            const Index until = turn_of_[link.to];
            if (until <= turn) continue;
            const Turn& later = turns_[until];
            // The last rooms of an arc have to turn toward each other, wherever that is.
            const Index early = later.toward == no_index ? 0 : closing_rooms - smaller(later.left + 1, closing_rooms);
            if (until > turn + early + (later.toward != no_index && later.left < closing_rooms ? 1 : 0)) {
                wanted_.push_back({{}, room, later.load, until - early});
            }
        }
        std::sort(wanted_.begin(), wanted_.end(), [](const Lane& a, const Lane& b) {
            return std::tie(b.load, a.until, a.room) < std::tie(a.load, b.until, b.room);
        });
        Index lost = 0;
        for (const Lane& lane : wanted_) {
            if (!find(board, lane, end)) lost += lane.load;
            if (lost >= too_many) break;
        }
        first_[turn + 1] = count_of(lanes_);
        work_ += end - begin;
        return lost;
    }

    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    Index closing_rooms = 3;

    struct Lane {
        Rect strip;
        Index room;
        /// The rooms that are to come by it.
        Index load;
        /// The turn at which it is given up.
        Index until;
    };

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
        const std::int32_t width = pitch_ * 80 / 100;
        if (side == Direction::north) return {door.x - width / 2, room.y + 1 - length, width, length};
        if (side == Direction::south) return {door.x - width / 2, room.bottom() - 1, width, length};
        return {side == Direction::east ? room.right() - 1 : room.x + 1 - length, door.y - width / 2, length, width};
    }

    /// Gives the lane a clear strip, on the side that faces farthest out. Those from `first` on are this turn's.
    bool find(Board& board, Lane lane, Index first) {
        const Rect room = board.bounds_of(lane.room);
        const Index toward = turns_[turn_of_[lane.room]].toward;
        const Point outward =
            room.centre() - (toward == no_index ? board.space().bounds() : board.bounds_of(toward)).centre();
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
            return board.holds(strip_from(room, door, side, 1)) &&
                   std::none_of(lanes_.begin() + static_cast<std::ptrdiff_t>(first), lanes_.end(), crosses) &&
                   board.space().is_free(lane.strip);
        };
        for (const Direction side : {best, next, opposite(next), opposite(best)}) {
            for (const Slot& slot : slots_) {
                if (slot.side != side) continue;
                const Point last{slot.doors.right() - 1, slot.doors.bottom() - 1};
                const bool is_long = slot.doors.size().area() > 1;
                if (!is_clear(slot.doors.origin(), side) && !(is_long && is_clear(last, side))) continue;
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
