// A floor that is being built, and the empty places around it.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/rooms/detail/paged_ids.hpp>
#include <warren/rooms/room_map.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace warren::detail {

/// Keeps one rule: rooms that touch share a door. Plots are numbered as they are first touched, so those that a room
/// hosts are a run of numbers, and whether one is still free is known without a look-up.
class Plots {
public:
    /// A place inside the bounds that holds a room or touches one.
    struct Plot {
        Point position = {};
        PagedIds::Slot slot = 0;
        Index room = no_index;
        /// The first room that touched it, and on which side of the plot that lies.
        Index host = no_index;
        Direction toward_host = Direction::north;
        /// How many sides have a room.
        std::uint8_t touches = 0;

        /// Whether a room here would touch its host alone. Once false, it stays so.
        [[nodiscard]] bool is_site() const { return room == no_index && touches == 1; }
    };

    /// Begins with room 0 at 0,0.
    Plots(Index rooms, const std::optional<Rect>& bounds)
        : map_(reserved(rooms)), bounds_(bounds), numbers_(2 * rooms) {
        plots_.reserve(std::size_t{rooms} * 2 + 8);
        lineages_.reserve(rooms);
        lineages_.push_back({.parent = 0, .depth = 0, .first_plot = 0, .doors = 0});
        occupy(number_at({}, PagedIds::origin), map_.add_room({}));
    }

    [[nodiscard]] const RoomMap& map() const { return map_; }
    [[nodiscard]] RoomMap& map() { return map_; }
    [[nodiscard]] Index room_count() const { return count_of(lineages_); }
    [[nodiscard]] Index plot_count() const { return count_of(plots_); }
    [[nodiscard]] const Plot& operator[](Index plot) const { return plots_[plot]; }

    /// Rooms with one door, room 0 aside. Secret doors do not count.
    [[nodiscard]] Index dead_ends() const { return dead_ends_; }
    [[nodiscard]] bool is_dead_end(Index room) const { return room != 0 && lineages_[room].doors == 1; }
    /// The room that it grew from, and the number of such steps back to room 0.
    [[nodiscard]] Index parent(Index room) const { return lineages_[room].parent; }
    [[nodiscard]] Index depth(Index room) const { return lineages_[room].depth; }
    /// The first of the deepest rooms.
    [[nodiscard]] Index deepest() const { return deepest_; }

    /// `no_index` for a place that no room touches.
    [[nodiscard]] Index beside(Index plot, Direction side) const {
        return numbers_.id_beside(plots_[plot].slot, static_cast<unsigned>(side));
    }
    [[nodiscard]] Index room_beside(Index plot, Direction side) const {
        const Index next = beside(plot, side);
        return next == no_index ? no_index : plots_[next].room;
    }
    [[nodiscard]] bool is_untouched(Point place) const { return allows(place) && numbers_.id_at(place) == no_index; }

    /// Adds the free plots that touch that room alone.
    void list_sites(Index room, Buffer<Index>& sites) const {
        const Index end = room + 1 < room_count() ? lineages_[room + 1].first_plot : plot_count();
        for (Index plot = lineages_[room].first_plot; plot < end; ++plot) {
            if (plots_[plot].is_site()) sites.push_back(plot);
        }
    }

    /// Makes a room on an empty plot, with a door to each room that it touches. Its annexes are untouched places.
    Index build(Index plot, Slice<const Point> annexes = {}, Role role = Role::normal) {
        const Plot site = plots_[plot];
        const Index room = map_.add_room(site.position);
        map_.room(room).role = role;
        lineages_.push_back({site.host, depth(site.host) + 1, plot_count(), 0});
        if (depth(room) > depth(deepest_)) deepest_ = room;
        if (site.touches == 1) {
            add_door(room, site.toward_host, site.host);
        } else {
            for (const Direction side : directions) add_door(room, side, room_beside(plot, side));
        }
        occupy(plot, room);
        for (const Point annex : annexes) {
            map_.add_annex(room, annex);
            occupy(number_at(annex, numbers_.slot_at(annex)), room);
        }
        return room;
    }

private:
    struct Lineage {
        Index parent;
        Index depth;
        Index first_plot;
        Index doors;
    };

    static RoomMap reserved(Index rooms) {
        Vector<Room> storage;
        storage.reserve(rooms);
        return RoomMap{std::move(storage)};
    }

    [[nodiscard]] bool allows(Point place) const { return !bounds_ || bounds_->contains(place); }

    WARREN_INLINE Index number_at(Point place, PagedIds::Slot slot) {
        Index& number = numbers_.id(slot);
        if (number == no_index) {
            number = plot_count();
            plots_.push_back({.position = place, .slot = slot});
        }
        return number;
    }

    void occupy(Index plot, Index room) {
        plots_[plot].room = room;
        const Plot taken = plots_[plot];
        unrolled<4>([&](auto number) WARREN_INLINE_LAMBDA {
            constexpr Direction side = directions[number];
            const bool is_host = taken.touches > 0 && side == taken.toward_host;
            if (is_host || !allows(taken.position + side)) return;
            Plot& next = plots_[number_at(taken.position + side, numbers_.step(taken.slot, number))];
            if (next.touches++ > 0) return;
            next.host = room;
            next.toward_host = opposite(side);
        });
    }

    void add_door(Index room, Direction side, Index other) {
        if (other == no_index) return;
        map_.connect(room, map_.position(room), side, other);
        if (map_.room(room).role == Role::secret) return;
        for (const Index end : {room, other}) {
            dead_ends_ -= is_dead_end(end) ? 1U : 0U;
            ++lineages_[end].doors;
            dead_ends_ += is_dead_end(end) ? 1U : 0U;
        }
    }

    RoomMap map_;
    std::optional<Rect> bounds_;
    Buffer<Plot> plots_;
    PagedIds numbers_;
    Buffer<Lineage> lineages_;  // By room.
    Index dead_ends_ = 0;
    Index deepest_ = 0;
};

}  // namespace warren::detail
