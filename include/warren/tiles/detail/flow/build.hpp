// A finished layout as a tile map.
#pragma once

#include <warren/graph/disjoint_sets.hpp>
#include <warren/tiles/detail/flow/board.hpp>
#include <warren/tiles/detail/stamp_drawing.hpp>
#include <warren/tiles/link_doors.hpp>

#include <optional>
#include <string_view>
#include <utility>

namespace warren::detail::flow {

class MapBuilder {
public:
    MapBuilder(const Script& script, const Cast& cast, const Kit& kit, const Layout& layout)
        : script_(script), cast_(cast), kit_(kit), layout_(layout), shift_(Point{} - layout.bounds.origin()) {}

    Result<TileMap> build() && {
        const Result<Size> size = require_tile_count(layout_.bounds.width, layout_.bounds.height);
        WARREN_TRY(size);
        map_ = TileMap{Grid<Tile>{*size}};
        map_.rooms().reserve(layout_.rooms.size() + layout_.joints.size());
        for (Index room = 0; room < layout_.rooms.size(); ++room) WARREN_TRY(add_room(room));
        for (Index link = 0; link < layout_.joints.size(); ++link) WARREN_TRY(add_joint(link));
        WARREN_TRY(add_ends_and_keys());
        WARREN_TRY(link_doors(map_));
        return std::move(map_);
    }

private:
    Result<Index> stamp(Body body) {
        const Piece& piece = kit_.piece(body.piece);
        return stamp_drawing(map_, kit_.text(piece.prefab), kit_.stock(piece.prefab).drawing, piece.orientation,
                             body.origin + shift_);
    }

    Result<void> add_room(Index id) {
        WARREN_TRY(stamp(layout_.rooms[id]));
        TileRoom& room = map_.rooms()[id];
        room.name = name_of(script_, cast_, id);
        room.role = cast_.graph.node(id).role;
        const String& role = script_.rooms[cast_.graph.node(id).given].role;
        const bool is_games_own = role != name(Role::normal) && role != name(Role::start) && role != name(Role::boss) &&
                                  role != name(Role::secret);
        if (is_games_own && !role.empty()) room.role_name = role;
        if (kit_.is_generated(kit_.piece(layout_.rooms[id].piece).prefab)) room.prefab.reset();
        return {};
    }

    void add_door(DoorAt at, Index lock, bool secret) {
        const TileDoor door{.position = at.position + shift_,
                            .facing = at.side,
                            .lock = lock,
                            .secret = secret,
                            .width = script_.rules.door_width(at.side)};
        map_.fill(door.area(), Tile::door);
        map_.doors().push_back(door);
    }

    Result<void> add_joint(Index link) {
        const Joint& joint = layout_.joints[link];
        if (joint.corridor.piece != no_index) {
            WARREN_TRY(stamp(joint.corridor));
            TileRoom& corridor = map_.rooms().back();
            corridor.role = Role::normal;
            if (corridor.role_name.empty()) corridor.role_name = "corridor";
        }
        for (const Rect leg : joint.legs) map_.fill(moved(leg, shift_), Tile::floor);
        const CastLink& given = cast_.graph.edge(link);
        add_door(joint.doors[0], given.lock, given.secret);
        if (joint.doors[1].position != joint.doors[0].position) add_door(joint.doors[1], no_index, given.secret);
        return {};
    }

    /// A tile of its own, while the room has any left: on its marker, or else near the middle.
    Point spot_for(std::string_view what, Index room) {
        const Body body = layout_.rooms[room];
        const Piece& piece = kit_.piece(body.piece);
        const TextPrefab& text = kit_.text(piece.prefab);
        const Drawing& drawing = kit_.stock(piece.prefab).drawing;
        Vector<Point> taken;
        for (const auto& [holder, drawn] : spots_) {
            if (holder == room) taken.push_back(drawn);
        }
        std::optional<Point> spot = marked_spot(text, drawing, what, taken);
        if (!spot && !taken.empty()) spot = free_spot(text, drawing, taken);
        spots_.emplace_back(room, spot.value_or(drawing.spot));
        return body.origin + shift_ + piece.orientation.apply(spots_.back().second, drawing.size());
    }

    /// Whether there is a way to the boss without the lock, and a way round one of its links.
    [[nodiscard]] bool is_shortcut(Index lock) const {
        const CastGraph& graph = cast_.graph;
        DisjointSets zones{graph.node_count()};
        for (Index link = 0; link < graph.edge_count(); ++link) {
            if (graph.edge(link).lock != lock) zones.join(graph.ends(link).from, graph.ends(link).to);
        }
        const auto has_way_round = [&](Passage rooms) { return zones.find(rooms.from) == zones.find(rooms.to); };
        if (!has_way_round({cast_.start, cast_.boss})) return false;
        for (Index link = 0; link < graph.edge_count(); ++link) {
            if (graph.edge(link).lock == lock && has_way_round(graph.ends(link))) return true;
        }
        return false;
    }

    /// Each key is a thing too, since a Lock has no name.
    Result<void> add_ends_and_keys() {
        const Point start = spot_for("start", cast_.start);
        const Point goal = spot_for("goal", cast_.boss);
        WARREN_TRY(map_.set_ends(start, goal));
        Vector<Lock> locks;
        for (const CastKey& key : cast_.keys) {
            const Point at = spot_for("key", key.room);
            Result<Index> thing = map_.thing_at(at);
            if (*thing == no_index || map_.things()[*thing].name != "key" || !map_.thing_properties(*thing).empty()) {
                thing = map_.add_thing({.name = "key", .position = at, .room = key.room});
                WARREN_TRY(thing);
            }
            map_.thing_properties(*thing) = {{"name", String{key.name}}, {"lock", std::int64_t{count_of(locks)}}};
            if (is_shortcut(count_of(locks))) map_.thing_properties(*thing).set("shortcut", true);
            locks.push_back({.passages = {}, .key = map_.numbering().index_of(at)});
        }
        map_.set_locks(std::move(locks));
        return {};
    }

    const Script& script_;
    const Cast& cast_;
    const Kit& kit_;
    const Layout& layout_;
    Point shift_;  // From the board to the map.
    TileMap map_;
    Vector<std::pair<Index, Point>> spots_;  // Rooms, and the tiles of their drawings that are taken.
};

}  // namespace warren::detail::flow
