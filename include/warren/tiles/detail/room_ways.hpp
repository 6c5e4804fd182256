// How a player gets from room to room of a tile map.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/detail/vacant_floor.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren::detail {

/// Like `room_graph()`, but with no way through blocking terrain or solid things. It refers to the map, whose doors
/// and arches are linked.
class RoomWays {
public:
    /// A door or an arch.
    struct Way {
        /// Its place in the map's `doors()`, or else in its `arches()`.
        Index number;
        bool is_door;

        friend bool operator==(Way, Way) = default;
    };

    explicit RoomWays(const TileMap& map)
        : map_(map), rooms_(map), corridors_(*label_regions(bits_without(open_floor(map), rooms_.covered()))) {
        for (Index area = 0; area < room_count() + corridors_.count(); ++area) graph_.add_node();
        for (Index number = 0; number < map.doors().size(); ++number) {
            const TileDoor& door = map.doors()[number];
            add_way({number, true}, door.area(), door.facing, offset(door.facing));
        }
        for (Index number = 0; number < map.arches().size(); ++number) {
            add_way({number, false}, map.arches()[number].area(), map.arches()[number].facing, {});
        }
        leads_on_ = Buffer<bool>(graph_.node_count(), true);
        for (Index area = room_count(); area < graph_.node_count(); ++area) {
            const auto links = graph_.links(area);
            leads_on_[area] =
                std::any_of(links.begin(), links.end(), [&](auto link) { return link.to != links[0].to; });
        }
        for (const Point end : {map.start(), map.goal()}) {
            if (area_at(end) != no_index) leads_on_[area_at(end)] = true;
        }
    }

    [[nodiscard]] const RoomFinder& rooms() const { return rooms_; }

    /// A room's id, a higher number for a corridor, or `no_index` where there is no open floor.
    [[nodiscard]] Index area_at(Point at) const {
        if (!has_tile(map_, at, Tile::floor) || map_.is_blocked(at)) return no_index;
        const Index room = rooms_.at(at);
        return room != no_index ? room : room_count() + corridors_.label(at);
    }

    /// The ways out of a room, but for those into a nook that leads to no other room and holds neither end.
    [[nodiscard]] Buffer<Way> ways_out(Index room) const {
        Buffer<Way> ways;
        for (const auto link : graph_.links(room)) {
            const Way way = graph_.edge(link.edge);
            // A wide one can lead to several areas, and its edges then follow each other.
            if (leads_on_[link.to] && (ways.empty() || ways.back() != way)) ways.push_back(way);
        }
        return ways;
    }

    /// Whether a room has one way in, secret doors aside. Arches onto one area count as one, since the rough edge of
    /// a cave's chamber is many.
    [[nodiscard]] bool is_dead_end(Index room) const {
        Index count = 0;
        Index through_arch = no_index;
        Way last{no_index, false};
        for (const auto link : graph_.links(room)) {
            const Way way = graph_.edge(link.edge);
            if (!leads_on_[link.to] || is_secret(way) || std::exchange(last, way) == way) continue;
            count += way.is_door || std::exchange(through_arch, link.to) != link.to ? 1U : 0U;
        }
        return count == 1;
    }

    [[nodiscard]] bool is_secret(Way way) const { return way.is_door && map_.doors()[way.number].secret; }

    /// By room: the fewest rooms entered on a way there from the start, or `no_index`. A secret door counts only as a
    /// way to what has no other.
    [[nodiscard]] Vector<Index> distances() const {
        Vector<Index> entered(graph_.node_count(), no_index);
        if (area_at(map_.start()) != no_index) entered[area_at(map_.start())] = 0;
        for (const bool takes_secrets : {false, true}) enter_rooms(entered, takes_secrets);
        entered.resize(room_count());
        return entered;
    }

private:
    [[nodiscard]] Index room_count() const { return count_of(map_.rooms()); }

    /// `beyond` leads from one of its tiles to the far side. An arch's own tiles are there already.
    void add_way(Way way, Rect tiles, Direction facing, Point beyond) {
        Passage last;
        for_each_point(tiles, [&](Point at) {
            const Passage areas{area_at(at + opposite(facing)), area_at(at + beyond)};
            if (larger(areas.from, areas.to) == no_index || areas.from == areas.to || map_.is_blocked(at)) return;
            if (std::exchange(last, areas) != areas) static_cast<void>(graph_.add_edge(areas.from, areas.to, way));
        });
    }

    /// Spreads from the areas that have a count. A corridor costs nothing, so it is crossed at once.
    void enter_rooms(Vector<Index>& entered, bool takes_secrets) const {
        Vector<Index> known;
        for (Index area = 0; area < entered.size(); ++area) {
            if (entered[area] != no_index) known.push_back(area);
        }
        std::sort(known.begin(), known.end(), [&](Index a, Index b) {
            return std::pair{entered[a], a} < std::pair{entered[b], b};
        });
        Vector<Index> crossing;
        spread_from(known, [&](Index first, auto reach) {
            for (crossing.push_back(first); !crossing.empty();) {
                const Index area = crossing.back();
                crossing.pop_back();
                for (const auto link : graph_.links(area)) {
                    if (entered[link.to] != no_index || (!takes_secrets && is_secret(graph_.edge(link.edge)))) continue;
                    const bool is_room = link.to < room_count();
                    entered[link.to] = entered[area] + (is_room ? 1 : 0);
                    is_room ? reach(link.to) : crossing.push_back(link.to);
                }
            }
            return true;
        });
    }

    const TileMap& map_;
    RoomFinder rooms_;
    Regions corridors_;
    AdjacencyGraph<NoData, Way> graph_;
    Buffer<bool> leads_on_;  // By area.
};

/// Whether the room has one of the roles, which are the game's own or the names of a `Role`.
inline bool has_role(const TileRoom& room, Slice<const String> roles) {
    return std::any_of(roles.begin(), roles.end(), [&](const String& role) {
        return role == room.role_name ||
               (role == name(room.role) && (room.role != Role::normal || room.role_name.empty()));
    });
}

/// By room: whether the route sets foot in it.
inline Buffer<bool> rooms_passed(const RoomFinder& rooms, Index count, Slice<const Point> route) {
    Buffer<bool> is_passed(count, false);
    for (const Point at : route) {
        if (const Index room = rooms.at(at); room != no_index) is_passed[room] = true;
    }
    return is_passed;
}

}  // namespace warren::detail
