// Hiding the keys of a tile map.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/place/detail/key_hider.hpp>
#include <warren/place/lock_options.hpp>
#include <warren/tiles/detail/door_graph.hpp>
#include <warren/tiles/detail/room_ways.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace warren::detail {

inline bool wants_keys_in_the_open(const TileMap& map, const LockOptions& options) {
    if (options.key_place != KeyPlace::automatic) return options.key_place == KeyPlace::open;
    const auto is_named = [](const TileRoom& room) { return !room.name.empty() || !room.role_name.empty(); };
    return map.has_terrain() || std::any_of(map.rooms().begin(), map.rooms().end(), is_named);
}

/// Takes the ends and the keyless rooms out of the places for keys.
inline BitGrid allowed_for_keys(BitGrid places, const TileMap& map, const LockOptions& options) {
    places.set(map.start(), false);
    places.set(map.goal(), false);
    const auto leave_out = [&](Rect part) { clear_bits(places, part); };
    for (const Index room : options.keyless_rooms) for_each_part(map.rooms()[room], leave_out);
    for (const TileRoom& room : map.rooms()) {
        if (has_role(room, options.keyless_roles)) for_each_part(room, leave_out);
    }
    return places;
}

/// Each locked door as a Lock's passages on the graph, from every side. The keys are tile numbers.
inline void put_passages_on_graph(Slice<Lock> locks, Slice<const TileDoor> doors, const DoorGraph& graph) {
    for (Lock& lock : locks) lock.passages.clear();
    for (Index door = 0; door < doors.size(); ++door) {
        if (doors[door].lock == no_index) continue;
        const Index node = graph.node_of_door(door);
        for (const Index side : graph.neighbours(node)) locks[doors[door].lock].passages.push_back({side, node});
    }
}

/// The places for keys on one layout of tiles and doors, and how far each is from the route. It refers to the layout.
class TileKeys {
public:
    /// What kind of place it is, the worst first.
    enum class Merit : std::uint8_t { by_the_start, cramped, special_room, clearing, plain_room, marker };

    struct OpenPlace {
        Index tile;
        Index piece;
        Merit merit;
        bool is_off_route;
    };

    /// A route joins the layout's ends.
    TileKeys(const TileMap& layout, const DoorGraph& graph, BitGrid places)
        : layout_(layout),
          graph_(graph),
          places_(std::move(places)),
          detours_(*measure_detours(layout, layout.start(), layout.goal())) {}

    /// By node of the graph, counting every place.
    [[nodiscard]] Buffer<Hideout> hideouts() const {
        Buffer<Hideout> best(node_count(graph_), Hideout::nowhere);
        for_each_place([&](Index piece) { return best[piece] != Hideout::off_route; },
                       [&](Index tile, Index piece) { best[piece] = larger(best[piece], detours_.hideout(tile)); });
        return best;
    }

    /// Offers every place, the ends of branches being the best.
    void offer_corners(KeyHider& hider, const Buffer<Index>& zones) const {
        for_each_place([&](Index piece) { return hider.has_keys_for(zones[piece]); },
                       [&](Index tile, Index piece) {
                           hider.offer_node(layout_, detours_, tile, zones[piece], [](Index) { return true; });
                       });
    }

    /// The markers, the middle of each room, and some wide places outside the rooms. `map` has the rooms and things,
    /// and `allowed` says which markers count.
    [[nodiscard]] Buffer<OpenPlace> open_places(const TileMap& map, std::string_view marker, BitGrid allowed) const {
        Buffer<OpenPlace> found;
        const auto add = [&](Point at, Merit merit, bool is_off_route) {
            const Index piece = graph_.pieces().label(at);
            if (piece != no_index) found.push_back({layout_.numbering().index_of(at), piece, merit, is_off_route});
        };
        for (const Thing& thing : map.things()) {
            if (thing.name != marker || !allowed[thing.position]) continue;
            allowed.set(thing.position, false);
            add(thing.position, Merit::marker, true);
        }
        const BitGrid floor = floor_bits(layout_);
        const RoomFinder rooms{map};
        const Buffer<bool> is_passed = rooms_passed(rooms, count_of(map.rooms()), detours_.route);
        for (Index id = 0; id < map.rooms().size(); ++id) {
            const TileRoom& room = map.rooms()[id];
            const bool is_plain = room.role == Role::normal && room.role_name.empty();
            if (room.contains(map.start())) {
                if (const std::optional<Point> across = across_from(map.start(), room, floor)) {
                    add(*across, Merit::by_the_start, false);
                }
            } else if (const std::optional<Point> middle = middle_of(room, places_, floor)) {
                const Merit merit = is_plain ? Merit::plain_room : Merit::special_room;
                add(*middle, is_in_the_open(floor, *middle) ? merit : Merit::cramped, !is_passed[id]);
            }
        }
        constexpr Index out_of_sight = 8;
        for (const Point at : clearings(floor, rooms)) add(at, Merit::clearing, detour(at) >= out_of_sight);
        return found;
    }

    /// By node of the graph, counting only the good ones among those places, and only in the pieces that have a zone.
    [[nodiscard]] Buffer<Hideout> hideouts(const Buffer<OpenPlace>& places, const Buffer<Index>& zones) const {
        Buffer<Hideout> best(node_count(graph_), Hideout::nowhere);
        for (const OpenPlace& place : places) {
            if (place.merit < Merit::clearing || zones[place.piece] == no_index) continue;
            best[place.piece] = larger(best[place.piece], place.is_off_route ? Hideout::off_route : Hideout::on_route);
        }
        return best;
    }

    void offer(const Buffer<OpenPlace>& places, KeyHider& hider, const Buffer<Index>& zones) const {
        for (const OpenPlace& place : places) {
            if (!hider.has_keys_for(zones[place.piece])) continue;
            KeySpot spot = hider.rate(place.tile, zones[place.piece], detours_.of(place.tile));
            spot.merit = static_cast<std::uint8_t>(place.merit);
            spot.is_off_route = place.is_off_route;
            hider.offer(spot);
        }
    }

private:
    [[nodiscard]] Index detour(Point at) const { return detours_.of(layout_.numbering().index_of(at)); }

    /// The room's place that is farthest from a point, and in the open if any is.
    [[nodiscard]] std::optional<Point> across_from(Point from, const TileRoom& room, const BitGrid& floor) const {
        return best_tile(room, places_, floor, [from](Point at) { return -squared_distance(at, from); });
    }

    /// Calls `visit(tile, piece)` for each place in the pieces that are wanted.
    template <TestOf<Index> Wanted, CallableWith<Index, Index> Visit>
    void for_each_place(const Wanted& is_wanted, Visit&& visit) const {
        graph_.pieces().for_each_run([&](Rect run, Index piece) {
            if (!is_wanted(piece)) return;
            Index tile = layout_.numbering().index_of(run.origin());
            for (Point at = run.origin(); at.x < run.right(); ++at.x, ++tile) {
                if (places_[at]) visit(tile, piece);
            }
        });
    }

    /// One place in the open outside the rooms for each square of the map, so that two keys seldom lie side by side:
    /// the one that is farthest from the route.
    [[nodiscard]] Vector<Point> clearings(const BitGrid& floor, const RoomFinder& rooms) const {
        constexpr std::int32_t square = 12;
        const BitGrid outside = bits_without(places_, rooms.covered());
        Grid<Index> numbers{{floor.size().width / square + 1, floor.size().height / square + 1}, no_index};
        Vector<Point> found;
        for_each_set_point(outside, [&](Point at) {
            Index& number = numbers[{at.x / square, at.y / square}];
            if ((number != no_index && detour(at) <= detour(found[number])) || !is_in_the_open(floor, at)) return;
            if (number == no_index) {
                number = count_of(found);
                found.push_back({});
            }
            found[number] = at;
        });
        return found;
    }

    const TileMap& layout_;
    const DoorGraph& graph_;
    BitGrid places_;
    RouteDetours<TileMap> detours_;
};

}  // namespace warren::detail
