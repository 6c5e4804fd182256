// The tiles that a rule for things allows, before any is placed.
#pragma once

#include <warren/core/detail/slice.hpp>
#include <warren/search/bfs.hpp>
#include <warren/tiles/detail/room_ways.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/prop_rule.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace warren::detail {

inline bool has_name(Slice<const String> names, const String& wanted) {
    return std::find(names.begin(), names.end(), wanted) != names.end();
}

/// It refers to the map, whose ends are on open floor.
class PropSites {
public:
    /// One rule's.
    struct Sites {
        BitGrid tiles;
        const Distances<Rows>* steps;
        /// A thing's nearest tile has to be this near.
        std::uint32_t most_steps;
        /// The tiles that the seed draws from. A prefab's bare markers are among them and are then passed over, so that
        /// a seed which never draws one gives the same props with or without them.
        BitGrid drawn = {};
    };

    explicit PropSites(const TileMap& map)
        : map_(map),
          steps_(*bfs_distances(map, map.start())),
          rooms_(room_bits(map)),
          covered_(map.size()),
          stacked_(map.size()) {
        for (const Thing& thing : map.things()) {
            for_each_point(thing.area(), [&](Point at) {
                if (covered_[at] || thing.solid) stacked_.set(at);
                covered_.set(at);
            });
        }
    }

    Sites of(const PropRule& rule) {
        const std::int64_t route = steps_.to(map_.goal()).value_or(0);
        const auto least = larger<std::int64_t>(rule.least_distance, (route * rule.least_progress + 99) / 100);
        const std::int64_t most_by_share =
            rule.most_progress == INT32_MAX ? INT32_MAX : route * rule.most_progress / 100;
        Sites sites{ground_for(rule), &steps_for(rule),
                    static_cast<std::uint32_t>(smaller<std::int64_t>(rule.most_distance, most_by_share))};
        if (rule.where == PropWhere::rooms) keep_only(sites.tiles, rooms_);
        if (rule.where == PropWhere::corridors) sites.tiles = bits_without(std::move(sites.tiles), rooms_);
        if (!rule.roles.empty()) {
            keep_only(sites.tiles, room_bits(map_, [&](const TileRoom& room) { return has_role(room, rule.roles); }));
        }
        for_each_set_point(sites.tiles, [&](Point at) {
            const std::optional<std::uint32_t> steps = sites.steps->to(at);
            if (!steps || std::int64_t{*steps} < least) sites.tiles.set(at, false);
        });
        sites.drawn = sites.tiles;
        for (const Thing& thing : map_.things()) {
            if (is_bare_marker(map_, thing) && !has_name(rule.on, thing.name)) sites.tiles.set(thing.position, false);
        }
        return sites;
    }

private:
    [[nodiscard]] static bool allows(const PropRule& rule, const Terrain& kind, bool is_bare) {
        if (has_name(rule.off, kind.name)) return false;
        if (!rule.on.empty()) return has_name(rule.on, kind.name);
        return is_bare || (!rule.off.empty() && !kind.blocks);
    }

    /// The floor of the right terrain with no thing on it, bare markers, and other markers that are asked for.
    [[nodiscard]] BitGrid ground_for(const PropRule& rule) const {
        std::array<bool, max_terrain_kinds> is_allowed{};
        const Slice<const Terrain> kinds = map_.terrain_kinds();
        for (Index kind = 0; kind < kinds.size(); ++kind)
            is_allowed[kind] = allows(rule, kinds[kind], kind == no_terrain);
        BitGrid ground{map_.size(), is_allowed[no_terrain]};
        if (map_.has_terrain()) {
            ground = *to_bits(terrain_of(map_), [&](TerrainId kind) { return is_allowed[kind]; });
        }
        ground = bits_without(std::move(ground), covered_);
        for (const Thing& thing : map_.things()) {
            if (is_bare_marker(map_, thing) && !stacked_[thing.position]) {
                ground.set(thing.position, is_allowed[map_.terrain_at(thing.position)]);
            }
            if (!has_name(rule.on, thing.name)) continue;
            for_each_point(thing.area(), [&](Point at) {
                if (!stacked_[at] && !has_name(rule.off, kinds[map_.terrain_at(at)].name)) ground.set(at);
            });
        }
        keep_only(ground, floor_bits(map_));
        return ground;
    }

    /// What stands on blocking terrain is measured as a swimmer would go.
    const Distances<Rows>& steps_for(const PropRule& rule) {
        const auto is_swum = [&](const Terrain& kind) { return kind.blocks && has_name(rule.on, kind.name); };
        if (std::none_of(map_.terrain_kinds().begin(), map_.terrain_kinds().end(), is_swum)) return steps_;
        const auto is_dug = [](Tile tile) { return tile != Tile::wall; };
        if (!swum_) {
            const BitGrid dug = *to_bits(map_, is_dug);
            swum_ = *bfs_distances(passable(dug), map_.start());
        }
        return *swum_;
    }

    const TileMap& map_;
    Distances<Rows> steps_;
    std::optional<Distances<Rows>> swum_;
    BitGrid rooms_;
    BitGrid covered_;  // By a thing.
    BitGrid stacked_;  // By a solid one, or by two.
};

}  // namespace warren::detail
