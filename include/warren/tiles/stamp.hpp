// Stamping prefabs and vaults into a tile map.
#pragma once

#include <warren/tiles/detail/overlay.hpp>
#include <warren/tiles/detail/vaults.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace warren {

struct StampOptions {
    /// Where the top left of its rows goes, after turning. Left empty, wherever it covers the least floor.
    std::optional<Point> at = {};
    /// Left empty, any that the prefab allows.
    std::optional<Orientation> orientation = {};
    /// Whether the map is then joined up, as by `connect`.
    bool connect = true;
};

struct VaultOptions {
    /// Picked by their weights, and none twice until all have been picked.
    Vector<TextPrefab> prefabs = {};
    /// Exactly this many.
    std::int32_t count = 1;
};

namespace detail {

/// Stamps prefabs in two passes: `place` each, and then `build` all. A door's porch is the floor just outside it. The
/// porches are joined to the map while the doors are still wall, so that each door leads somewhere.
class Stamper {
public:
    explicit Stamper(Overlay& overlay) : overlay_(overlay), map_(overlay.map()), kept_(kept_walls(map_)) {}

    Result<void> place(const Vault& vault, std::optional<Point> at) {
        Buffer<Footprint> footprints;
        for (const Orientation orientation : vault.orientations) {
            Footprint& footprint = footprints.push_back({orientation.apply(vault.drawing.size())});
            for (const Rect part : vault.drawing.outline) footprint.parts.push_back(vault.laid(part, orientation, {}));
        }
        const auto doors_on = [&](Plot plot) {
            return doors_for(vault, vault.orientations[plot.footprint], plot.origin);
        };
        const Result<Plot> plot = overlay_.choose("\"" + vault.prefab->name + "\"", footprints, at, [&](Plot each) {
            return vault.drawing.doors.empty() || !doors_on(each).empty();
        });
        WARREN_TRY(plot);
        overlay_.claim(footprints[plot->footprint], plot->origin);
        placed_.push_back({&vault, vault.orientations[plot->footprint], plot->origin, doors_on(*plot)});
        for (const DoorRun& door : placed_.back().doors) overlay_.reserve(porch_of(door).grown(1));
        return {};
    }

    Result<void> build(bool joins) {
        overlay_.clear();
        overlay_.fill_scraps();
        for (Placed& each : placed_) WARREN_TRY(paint(each));
        overlay_.unhang_doors();
        const Result<Vector<Point>> dug = joins ? overlay_.tunnel(overlay_.claimed()) : Vector<Point>{};
        WARREN_TRY(dug);
        for (const Placed& each : placed_) {
            for (const DoorRun& door : each.doors) {
                map_.fill(door.tiles, Tile::door);
                map_.doors().push_back({.position = door.tiles.origin(),
                                        .facing = door.side,
                                        .secret = each.is_secret,
                                        .width = door.tiles.width * door.tiles.height});
            }
        }
        hang_doors(map_, *dug, room_bits(map_));
        return {};
    }

private:
    struct Placed {
        const Vault* vault;
        Orientation orientation;
        Point origin;
        Buffer<DoorRun> doors;
        bool is_secret = false;
    };

    static Rect porch_of(const DoorRun& door) { return moved(door.tiles, offset(door.side)); }

    [[nodiscard]] bool can_open(const DoorRun& door) const {
        const Rect porch = porch_of(door);
        if (!is_clear(kept_, porch) || !is_clear(overlay_.claimed(), porch)) return false;
        bool is_free = true;
        for_each_point(porch, [&](Point at) { is_free &= !map_.is_blocked(at); });
        return is_free;
    }

    /// How far the floor is, straight out from a door of one tile; or a long way.
    [[nodiscard]] std::int32_t gap_before(const DoorRun& door) const {
        constexpr std::int32_t long_way = 32;
        Point at = porch_of(door).origin();
        for (std::int32_t gap = 0; gap < long_way && map_.contains(at); ++gap, at = at + door.side) {
            if (map_[at] == Tile::floor) return gap;
            if (kept_[at]) break;
        }
        return long_way;
    }

    /// All that it requires, or else the one that is nearest the floor, and then the middle of its run. None if one
    /// that it needs cannot open.
    [[nodiscard]] Buffer<DoorRun> doors_for(const Vault& vault, Orientation orientation, Point origin) const {
        const bool has_required = vault.required_doors() > 0;
        Buffer<DoorRun> doors;
        std::pair<std::int32_t, std::int64_t> best{INT32_MAX, 0};
        for (const DoorRun& drawn : vault.drawing.doors) {
            const DoorRun run = vault.laid(drawn, orientation, origin);
            if (run.required && !can_open(run)) return {};
            if (run.required) doors.push_back(run);
            if (has_required) continue;
            for_each_point(run.tiles, [&](Point at) {
                const DoorRun door{tile_at(at), run.side};
                if (!can_open(door)) return;
                const std::pair rank{gap_before(door), manhattan_distance(at, run.tiles.centre())};
                if (!(rank < best)) return;
                best = rank;
                doors = Buffer<DoorRun>(1, door);
            });
        }
        return doors;
    }

    Result<void> paint(Placed& each) {
        const Vault& vault = *each.vault;
        const bool takes_ends = overlay_.adopt_ends(vault.spot("start", each.orientation, each.origin),
                                                    vault.spot("goal", each.orientation, each.origin));
        each.is_secret = vault.prefab->role == Role::secret && !takes_ends;
        WARREN_TRY(stamp_drawing(map_, *vault.prefab, vault.drawing, each.orientation, each.origin));
        TileRoom& room = map_.rooms().back();
        if (room.role == Role::start && !room.contains(map_.start())) room.role = Role::normal;
        if (room.role == Role::boss && !room.contains(map_.goal())) room.role = Role::normal;
        for (const DoorRun& door : each.doors) map_.fill(porch_of(door), Tile::floor);
        return {};
    }

    Overlay& overlay_;
    TileMap& map_;
    BitGrid kept_;
    Buffer<Placed> placed_;
};

}  // namespace detail

/// Stamps a prefab with its terrain and things, and returns the id of its room. It gets each door that it requires, or
/// else the one that is nearest the floor, and those are secret if its role is. A door with nothing to lead to opens
/// onto one tile of floor, from which later steps dig on. What it covers is lost as under `carve_room`.
/// The room has the role start or boss only if that end lies in it.
///
/// An error leaves the map as it was. O(tiles) time.
inline Result<Index> stamp(TileMap& map, const TextPrefab& prefab, const StampOptions& options, Seed seed) {
    Result<detail::Vault> vault = detail::Vault::read(prefab, options.connect);
    WARREN_TRY(vault);
    if (options.orientation) {
        WARREN_TRY(detail::require_range("stamp: quarter_turns", options.orientation->quarter_turns, 0, 3));
        vault->orientations = detail::Buffer<Orientation>(1, *options.orientation);
    }
    return detail::lay_over("stamp", map, options.connect, seed, [&](detail::Overlay& overlay) -> Result<Index> {
        detail::Stamper stamper{overlay};
        WARREN_TRY(stamper.place(*vault, options.at));
        WARREN_TRY(stamper.build(options.connect));
        return detail::count_of(overlay.map().rooms()) - 1;
    });
}

/// Stamps vaults wherever they fit, and joins them on. They are the last rooms of the map. A prefab that fits nowhere
/// gives way to another. An error leaves the map as it was. O(tiles + count) time while there is space to spare.
inline Result<void> add_vaults(TileMap& map, const VaultOptions& options, Seed seed) {
    WARREN_TRY(detail::require_count("vaults: the count", options.count, 0, max_rooms));
    const Result<detail::Buffer<detail::Vault>> vaults = detail::read_vaults(options.prefabs);
    WARREN_TRY(vaults);
    if (options.count == 0) return {};
    if (vaults->empty()) return make_error(ErrorCode::invalid_argument, "vaults: there is no prefab to pick from");

    return detail::lay_over("vaults", map, true, seed, [&](detail::Overlay& overlay) -> Result<void> {
        detail::VaultDeck deck;
        for (const detail::Vault& vault : *vaults) deck.add(vault);
        detail::Stamper stamper{overlay};
        // Two rounds of the deck are sure to hold every prefab.
        Index misfits = 0;
        for (std::int32_t placed = 0; placed < options.count;) {
            const Result<void> fitted = stamper.place(deck.deal(overlay.rng()), std::nullopt);
            placed += fitted ? 1 : 0;
            misfits = fitted ? 0 : misfits + 1;
            if (misfits < 2 * deck.count() - 1 || fitted) continue;
            return make_error(ErrorCode::impossible, fitted.error().message(), " (", placed, " of ", options.count,
                              " vaults were placed)");
        }
        return stamper.build(true);
    });
}

}  // namespace warren
