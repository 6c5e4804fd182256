// Where a room can go so that all its links to the rooms that are down can be made.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/tiles/detail/flow/picker.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren::detail::flow {

class Fitter {
public:
    Fitter(const Script& script, const CastGraph& graph, const Kit& kit, Board& board, Rng& rng)
        : script_(script), graph_(graph), kit_(kit), board_(board), rng_(rng) {}

    /// Begins on a room.
    void begin(Index room) {
        room_ = room;
        count_ = 0;
        for (const auto link : graph_.links(room)) {
            if (board_.body(link.to).piece == no_index) continue;
            if (count_ == anchors_.size()) anchors_.push_back({});
            Anchor& anchor = anchors_[count_++];
            anchor.room = link.to;
            anchor.link = link.edge;
            const Index given = graph_.edge(link.edge).given;
            anchor.prefabs = given == no_index ? Slice<const Index>{} : script_.graph.edge(given).prefabs;
            anchor.is_dug = anchor.prefabs.empty() && (given == no_index || script_.links[given].by != Join::door);
            anchor.arrivals.clear();
            anchor.slots.clear();
            work_ += std::ssize(graph_.links(link.to));
            board_.for_each_open_slot(link.to, [&](const Slot& slot) { anchor.slots.push_back(slot); });
        }
    }

    /// Lists the ways that the room's links may take, with dug corridors up to `reach` long.
    void list_arrivals(std::int32_t reach, std::int32_t bends) {
        for (Anchor& anchor : anchors()) {
            const Slice<const Index> prefabs = anchor.prefabs;
            // A lone link keeps to its weights. A loop needs every corridor that there is, if it is to close.
            const bool draws = !prefabs.empty() && count_ == 1;
            if (!anchor.is_dug && !draws && !anchor.arrivals.empty()) continue;

            anchor.arrivals.clear();
            ways_.clear();
            if (anchor.is_dug) add_dug_ways(ways_, script_.rules.door_size, reach, bends);
            if (!anchor.is_dug && prefabs.empty()) add_shared_walls(ways_);
            add_arrivals(anchor, ways_);
            if (prefabs.empty()) continue;
            const Index drawn = draw_prefab(kit_, prefabs, rng_);
            add_arrivals(anchor, kit_.stock(drawn).ways);
            for (const Index prefab : prefabs) {
                if (!draws && prefab != drawn) add_arrivals(anchor, kit_.stock(prefab).ways);
            }
        }
    }

    /// For a room with one link, which is dug: lists only the ways out of that door.
    void list_arrivals_from(DoorAt door, std::int32_t reach) {
        ways_.clear();
        add_dug_ways(ways_, script_.rules.door_size, reach, 1);
        Anchor& anchor = anchors_[0];
        anchor.arrivals.clear();
        for (const Way& way : ways_) {
            if (way.out == door.side)
                anchor.arrivals.push_back({way, just(door.position), moved(way.offsets, door.position)});
        }
    }

    /// Whether all its links to rooms that are down are dug.
    [[nodiscard]] bool is_dug() const {
        return count_ > 0 &&
               std::all_of(anchors_.data(), anchors_.data() + count_, [](const Anchor& each) { return each.is_dug; });
    }

    /// The origins at which the piece meets every anchor, whatever else lies there.
    Slice<const Rect> origins_for(const Piece& piece) {
        origins_.assign(count_ == 0 ? 1 : 0, just({}));
        for (Index nth = 0; nth < count_; ++nth) {
            Vector<Rect>& found = nth == 0 ? origins_ : others_;
            found.clear();
            for (const Arrival& arrival : anchors_[nth].arrivals) {
                for (const Slot& slot : piece.slots_on(arrival.way.in))
                    found.push_back(minus(arrival.ends, slot.doors));
            }
            work_ += std::ssize(found) + 1;
            if (nth > 0) narrow_origins();
            if (origins_.empty()) break;
        }
        return origins_;
    }

    /// Puts the room down with all its joints, or leaves the board as it was.
    bool put(Body body) {
        if (!board_.is_free(body)) return false;
        const Space::Mark before = board_.space().mark();
        board_.put(room_, body);
        const Slice<const Anchor> all = anchors();
        if (std::all_of(all.begin(), all.end(), [&](const Anchor& anchor) { return join(anchor); })) return true;
        board_.take_up(room_, before);
        return false;
    }

    /// The tiles between those bounds and the rooms that they are to be joined to.
    [[nodiscard]] std::int32_t gaps_to(Rect bounds) const {
        std::int32_t gaps = 0;
        for (Index nth = 0; nth < count_; ++nth) gaps += gap_between(bounds, board_.bounds_of(anchors_[nth].room));
        return gaps;
    }

    [[nodiscard]] bool closes_loop() const { return count_ > 1; }
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    /// More would only be slow: a few are drawn from them.
    static constexpr Index most_origins = 256;
    /// The ways that are tried for one link at one place.
    static constexpr Index most_joins = 8;

    /// A room that is down, and its link to this one.
    struct Anchor {
        Index room = no_index;
        Index link = no_index;
        bool is_dug = false;
        /// For its corridor.
        Slice<const Index> prefabs;
        Buffer<Slot> slots;
        Buffer<Arrival> arrivals;
    };

    Slice<Anchor> anchors() { return {anchors_.data(), count_}; }

    void add_arrivals(Anchor& anchor, const Buffer<Way>& ways) {
        for (const Way& way : ways) {
            for (const Slot& slot : anchor.slots) {
                if (slot.side == way.out) anchor.arrivals.push_back({way, slot.doors, plus(slot.doors, way.offsets)});
            }
        }
        work_ += std::ssize(ways) * std::ssize(anchor.slots);
    }

    /// Keeps what `origins_` has in common with `others_`.
    void narrow_origins() {
        Rect all;
        for (const Rect origins : origins_) all = all.united(origins);
        std::erase_if(others_, [&](Rect other) { return !meet(other, all); });
        common_.clear();
        const Index first = rng_.below(count_of(origins_));
        for (Index nth = 0; nth < origins_.size() && common_.size() < most_origins; ++nth) {
            const Rect origins = origins_[(first + nth) % count_of(origins_)];
            for (const Rect other : others_) {
                if (meet(origins, other)) common_.push_back(origins.clipped(other));
            }
            work_ += std::ssize(others_) / 4;
        }
        origins_.swap(common_);
    }

    bool join(const Anchor& anchor) {
        slots_.clear();
        board_.for_each_open_slot(room_, [&](const Slot& slot) { slots_.push_back(slot); });
        work_ += std::ssize(anchor.arrivals) * std::ssize(slots_) / 4;
        work_ += std::ssize(graph_.links(anchor.room));
        Index joins = 0;
        for (const Arrival& arrival : anchor.arrivals) {
            for (const Slot& slot : slots_) {
                if (slot.side != arrival.way.in || !meet(slot.doors, arrival.ends)) continue;
                if (board_.join(anchor.link, room_, arrival, slot, anchor.is_dug, rng_)) return true;
                if (++joins == most_joins) return false;
            }
        }
        return false;
    }

    const Script& script_;
    const CastGraph& graph_;
    const Kit& kit_;
    Board& board_;
    Rng& rng_;
    Index room_ = no_index;
    Buffer<Anchor> anchors_;  // The first `count_` are in use; the rest keep their memory.
    Index count_ = 0;
    Buffer<Way> ways_;
    Buffer<Slot> slots_;
    Vector<Rect> origins_;
    Vector<Rect> others_;
    Vector<Rect> common_;
    std::int64_t work_ = 0;
};

}  // namespace warren::detail::flow
