// Secret doors, on which no win depends.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/rng.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/tiles/detail/door_graph.hpp>
#include <warren/tiles/loops.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace warren {

struct SecretDoorOptions {
    /// Exactly this many more, at least 0.
    std::int32_t count = 1;
    /// Up to this many of them hide a room. The rest are shortcuts.
    std::int32_t secret_rooms = 1;
};

namespace detail {

/// Works on the map in place, so give it a copy, with its doors linked. Each step returns how many doors it made, up
/// to `most`.
class SecretKeeper {
public:
    SecretKeeper(TileMap& map, Seed seed) : map_(map), seed_(seed) {}

    /// Hides rooms that lie alone behind one door, with no end or key.
    std::int32_t hide_rooms(std::int32_t most) {
        if (most == 0 || map_.doors().empty()) return 0;
        const DoorGraph graph{map_};
        const Vector<Index> rooms = spare_rooms(graph.pieces());
        std::int32_t made = 0;
        for (const Index door : plain_doors(graph, "rooms")) {
            for (const Index piece : graph.neighbours(graph.node_of_door(door))) {
                if (made == most || rooms[piece] >= map_.rooms().size() || graph.neighbours(piece).size() > 1) continue;
                map_.rooms()[rooms[piece]].role = Role::secret;
                map_.doors()[door].secret = true;
                ++made;
                break;
            }
        }
        return made;
    }

    /// Hides doors that have a way round through plain ones: those that a random spanning forest leaves out.
    std::int32_t hide_loops(std::int32_t most) {
        if (most == 0) return 0;
        const DoorGraph graph{map_};
        DisjointSets joined{graph.pieces().count()};
        std::int32_t made = 0;
        for (const Index number : plain_doors(graph, "loops")) {
            const auto sides = graph.neighbours(graph.node_of_door(number));
            if (joined.join(sides.front(), sides.back()) || made == most) continue;
            map_.doors()[number].secret = true;
            ++made;
        }
        return made;
    }

    /// Digs as `add_loops` does, and shuts each tunnel at one end: at a room, if it has one.
    std::int32_t dig_shortcuts(std::int32_t most, LoopOptions options) {
        if (most == 0) return 0;
        options.count = most;
        const Vector<Rect> tunnels = LoopDigger{map_, options}.dig(seed_.child("shortcuts"));
        const BitGrid rooms = room_bits(map_);
        for (const Rect tunnel : tunnels) {
            const Direction way = best_facing(map_, tunnel.origin());
            const Point last{tunnel.right() - 1, tunnel.bottom() - 1};
            const Point door = rooms[last + way] ? last : tunnel.origin();
            map_[door] = Tile::door;
            map_.doors().push_back({.position = door, .facing = way, .secret = true});
        }
        return static_cast<std::int32_t>(tunnels.size());
    }

private:
    /// The doors that are framed, neither locked nor secret, and not blocked, in random order.
    [[nodiscard]] Vector<Index> plain_doors(const DoorGraph& graph, std::string_view purpose) const {
        Vector<Index> doors;
        for (Index number = 0; number < map_.doors().size(); ++number) {
            const Index node = graph.node_of_door(number);
            const TileDoor& door = map_.doors()[number];
            const bool is_inner = door.from == door.to && door.from < map_.rooms().size();
            if (is_barrier(door) || is_inner || !graph.can_lock(node, node)) continue;
            if (graph.neighbours(node).size() == 2) doors.push_back(number);
        }
        Rng{seed_.child(purpose)}.shuffle(doors);
        return doors;
    }

    /// By piece: the room that lies there alone and whole, if it has no role and no win needs it. Otherwise a number
    /// past the rooms.
    [[nodiscard]] Vector<Index> spare_rooms(const Regions& pieces) const {
        constexpr Index unfit = no_index - 1;
        const auto claim = [](Index& owner, Index by) { owner = owner == no_index || owner == by ? by : unfit; };
        Vector<Index> rooms(pieces.count(), no_index);
        Vector<Index> homes(map_.rooms().size(), no_index);  // By room: its piece.
        for (Index id = 0; id < map_.rooms().size(); ++id) {
            const TileRoom& room = map_.rooms()[id];
            for_each_part(room, [&](Rect part) {
                for_each_point(room.shaped || map_.has_obstacles() ? part : tile_at(part.origin()), [&](Point at) {
                    const Index piece = pieces.label(at);
                    if (piece == no_index) return;
                    claim(rooms[piece], id);
                    claim(homes[id], piece);
                });
            });
            if (room.role != Role::normal || !room.role_name.empty()) homes[id] = unfit;
        }
        for (Index& room : rooms) room = room < homes.size() && homes[room] != unfit ? room : unfit;
        const auto need = [&](Point at) {
            if (pieces.label(at) != no_index) rooms[pieces.label(at)] = unfit;
        };
        need(map_.start());
        need(map_.goal());
        for (const Lock& lock : map_.locks()) need(map_.position(lock.key));
        return rooms;
    }

    TileMap& map_;
    Seed seed_;
};

}  // namespace detail

/// The goal and every key can be reached as before without them, and none leads round a lock. An error says how many
/// fit, and leaves the map as it was.
///
/// The rule: first it hides side rooms that have no role, which become `Role::secret`. Then it digs the shortcuts that
/// save most, as `add_loops` does. Where none saves 12 steps, it hides doors that have a way round, and last it digs
/// any shortcut.
inline Result<void> add_secret_doors(TileMap& map, SecretDoorOptions options, Seed seed) {
    constexpr LoopOptions good_shortcut{.least_detour = 12, .longest_tunnel = 5};
    constexpr LoopOptions any_shortcut{.least_detour = 2, .longest_tunnel = 16};
    WARREN_TRY(detail::require_count("secret doors: the count", options.count, 0, max_cells));
    WARREN_TRY(detail::require_count("secret doors: secret_rooms", options.secret_rooms, 0, max_cells));
    if (options.count == 0) return {};
    Result<TileMap> work = detail::working_copy(map);
    WARREN_TRY(work);
    detail::SecretKeeper keeper{*work, seed.child("secret doors")};
    std::int32_t left = options.count;
    left -= keeper.hide_rooms(detail::smaller(left, options.secret_rooms));
    left -= keeper.dig_shortcuts(left, good_shortcut);
    left -= keeper.hide_loops(left);
    left -= keeper.dig_shortcuts(left, any_shortcut);
    if (left > 0) {
        return make_error(ErrorCode::impossible, "secret doors: the count is ", options.count, ", but only ",
                          options.count - left, " fit");
    }
    WARREN_TRY(link_doors(*work));
    map = std::move(*work);
    return {};
}

}  // namespace warren
