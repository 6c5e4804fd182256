// A whole floor of a roguelike: rooms of many shapes, loops, lakes, vaults, secret doors and locks.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/dungeon/dead_ends.hpp>
#include <warren/tiles/detail/dungeon/planner.hpp>
#include <warren/tiles/detail/dungeon/replay.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/loops.hpp>
#include <warren/tiles/room_count.hpp>
#include <warren/tiles/secret_doors.hpp>
#include <warren/tiles/shapes.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace warren {

/// Rooms that grow from one another, through a shared wall or a short hall. O(tiles) time.
///
/// The rule: a chain of rooms crosses the map from the start to the boss's room, which has one way in, and is the
/// largest but for one landmark and any vaults. More rooms then grow from every wall, large ones first, in districts
/// that each favour a shape. Then come `add_locks`, `add_loops`, `add_secret_doors` and `add_lakes`, which spare a few
/// dead ends. A try that cannot meet the options starts again with smaller rooms. Each room is named for its shape, and
/// room 0 is the start.
struct Dungeon {
    /// In tiles, the border included. At least 24x16.
    Size size = {80, 50};
    /// At least 2, vaults included.
    RoomCount rooms = {};
    /// The range of a room's walkable inside, in tiles: from 3x3 to 62x62. Vaults are as they are drawn.
    Size smallest_room = {3, 3};
    Size largest_room = {40, 26};
    /// The shapes of the rooms. A space too tight for one goes to another, so small shapes get more than their weight.
    Vector<ShapeWeight> shapes = default_shapes();
    /// Chance, 0 to 100, that a room is reached by a hall, and does not share the wall. Districts vary round it.
    std::int32_t hall_percent = 45;
    /// Chance, 0 to 100, that the way into a room has no door. Districts vary round it.
    std::int32_t arch_percent = 25;
    /// Up to this many loops for every hundred rooms, from 0 to 100.
    std::int32_t loop_percent = 25;
    /// The share of the floor that lakes cover, from 0 to 100, and their kinds. Empty means `default_lake_kinds()`.
    std::int32_t lake_percent = 0;
    Vector<LakeKind> lake_kinds = {};
    /// Picked by weight, and none twice until all have been. One of role `start` or `boss` is that room instead.
    Vector<TextPrefab> vaults = {};
    /// How many of the other vaults are placed, if there are any.
    std::int32_t vault_count = 1;
    std::int32_t secret_doors = 0;
    /// On the way to the boss, each with its key before it.
    std::int32_t locks = 0;
    /// Where the start is, inside the border. `Floors` sets it to the stairs. Left empty, near an edge.
    std::optional<Point> start = {};

    [[nodiscard]] Size size_in_tiles() const { return size; }

    template <Observer Watcher = NoObserver>
    Result<TileMap> generate(Seed seed, Watcher&& observer = {}) const;
};

namespace detail {

inline Result<void> require_room_sizes(const Dungeon& options) {
    constexpr std::int32_t longest_side = 62;
    const Size smallest = options.smallest_room;
    const Size largest = options.largest_room;
    WARREN_TRY(require_size("dungeon: smallest_room", smallest, {3, 3}));
    WARREN_TRY(require_size("dungeon: largest_room", largest, smallest));
    WARREN_TRY(require_count("dungeon: the longer side of largest_room", lying_down(largest).width, 3, longest_side));
    WARREN_TRY(require_count("dungeon: the number of shapes", std::ssize(options.shapes), 1, 256));
    bool has_shape = false;
    for (const ShapeWeight each : options.shapes) {
        WARREN_TRY(require_known_shape("dungeon: a shape", each.shape));
        WARREN_TRY(require_range("dungeon: the weight of a shape", each.weight, 0, UINT16_MAX));
        has_shape |= each.weight > 0 && has_space_for(each.shape, largest);
    }
    if (has_shape) return {};
    return make_error(ErrorCode::invalid_argument, "dungeon: no shape with a weight fits in largest_room ", largest);
}

inline Result<void> require_ranges(const Dungeon& options) {
    WARREN_TRY(require_size("dungeon: the size", options.size, {24, 16}));
    WARREN_TRY(require_count("dungeon: rooms", options.rooms.least, 2, max_rooms));
    WARREN_TRY(require_count("dungeon: the most rooms", options.rooms.most, options.rooms.least, max_rooms));
    WARREN_TRY(require_room_sizes(options));
    WARREN_TRY(require_range("dungeon: hall_percent", options.hall_percent, 0, 100));
    WARREN_TRY(require_range("dungeon: arch_percent", options.arch_percent, 0, 100));
    WARREN_TRY(require_range("dungeon: loop_percent", options.loop_percent, 0, 100));
    WARREN_TRY(require_range("dungeon: lake_percent", options.lake_percent, 0, 100));
    WARREN_TRY(require_count("dungeon: vault_count", options.vault_count, 0, max_rooms));
    WARREN_TRY(require_count("dungeon: secret_doors", options.secret_doors, 0, max_rooms));
    WARREN_TRY(require_count("dungeon: locks", options.locks, 0, max_rooms - 1));
    if (!options.start || Rect::at({}, options.size).grown(-1).contains(*options.start)) return {};
    return make_error(ErrorCode::invalid_argument, "dungeon: the start at ", *options.start,
                      " is not inside the border of ", options.size);
}

/// An error if the map is too small for every prefab of some role that it needs.
inline Result<void> require_some_fit(const Buffer<Vault>& vaults, const DungeonPlan& plan) {
    const auto kind_of = [](const Vault& vault) {
        return vault.prefab->role == Role::secret ? Role::normal : vault.prefab->role;
    };
    const auto fits = [&](const Vault& vault) {
        return std::any_of(vault.orientations.begin(), vault.orientations.end(), [&](Orientation way) {
            return Rect::at({}, plan.size).contains(Rect::at({}, way.apply(vault.drawing.size())));
        });
    };
    for (const Role kind : {Role::start, Role::boss, Role::normal}) {
        const auto is_of_kind = [&](const Vault& vault) { return kind_of(vault) == kind; };
        const Vault* first = std::find_if(vaults.begin(), vaults.end(), is_of_kind);
        if (first == vaults.end() || (kind == Role::normal && plan.vault_count == 0)) continue;
        if (std::any_of(first, vaults.end(), [&](const Vault& vault) { return is_of_kind(vault) && fits(vault); }))
            continue;
        return make_error(ErrorCode::impossible, "dungeon: the vault \"", first->prefab->name, "\", ",
                          first->drawing.size(), ", does not fit in ", plan.size, " tiles");
    }
    return {};
}

/// The plan of the first try, but for its room count and scale. The options are in range, and the vaults are theirs.
inline Result<DungeonPlan> plan_of(const Dungeon& options, const Buffer<Vault>& vaults) {
    const bool has_vaults = std::any_of(vaults.begin(), vaults.end(), [](const Vault& vault) {
        return vault.prefab->role != Role::start && vault.prefab->role != Role::boss;
    });
    DungeonPlan plan{.size = options.size,
                     .most_rooms = static_cast<Index>(options.rooms.most),
                     .most_allowed = static_cast<Index>(options.rooms.most),
                     .vaults = vaults,
                     .vault_count = has_vaults ? static_cast<Index>(options.vault_count) : 0,
                     .locks = static_cast<Index>(options.locks),
                     .start = options.start};
    plan.least_rooms = larger(static_cast<Index>(options.rooms.least), larger(plan.locks, 1U) + 1 + plan.vault_count);
    if (plan.least_rooms > plan.most_rooms) {
        return make_error(ErrorCode::impossible, "dungeon: ", plan.locks, " locks and ", plan.vault_count,
                          " vaults need at least ", plan.least_rooms, " rooms, not ", plan.most_rooms);
    }
    const Size smallest = options.smallest_room;
    const Size lattice{(plan.size.width - 1) / (smallest.width + 1), (plan.size.height - 1) / (smallest.height + 1)};
    if (plan.least_rooms > lattice.area()) {
        return make_error(ErrorCode::impossible, "dungeon: ", plan.least_rooms, " rooms of at least ", smallest,
                          " do not fit in ", plan.size, " tiles (at most ", lattice.area(), " do)");
    }
    WARREN_TRY(require_some_fit(vaults, plan));
    // A room that spanned the map would wall off all behind it.
    const Size most = scaled(plan.inside_border().size(), 80);
    plan.tastes = {options.shapes, smallest, options.largest_room, options.hall_percent, options.arch_percent};
    plan.tastes.largest = plan.tastes.within_limits(most);
    return plan;
}

/// The user's kinds; or the default ones, of which one prevails so that floors differ.
inline Vector<LakeKind> lake_kinds_of(const Dungeon& options, Seed seed) {
    if (!options.lake_kinds.empty()) return options.lake_kinds;
    Vector<LakeKind> kinds = default_lake_kinds();
    Rng rng{seed.child("lake kinds")};
    rng.pick(kinds).weight *= 10;
    return kinds;
}

/// The dead ends pose as secret rooms meanwhile, since neither step breaks into one of those.
inline Result<void> add_loops_and_secrets(Excavation& dig, const Dungeon& options, const Vector<Index>& dead_ends,
                                          Seed seed) {
    TileMap& map = dig.map();
    for (const Index id : dead_ends) map.rooms()[id].role = Role::secret;
    constexpr std::int32_t long_detour = 64;
    const LoopOptions loops{
        .count = static_cast<std::int32_t>((std::int64_t{dig.count()} * options.loop_percent + 99) / 100),
        .least_detour = smaller((options.size.width + options.size.height) / 4, 28),
        .longest_tunnel = 5};
    const BitGrid built = room_bits(map, [](const TileRoom& room) { return room.name != name(Shape::cavern); });
    if (loops.count > 0) dig_loops(map, loops, built, seed, long_detour);

    const SecretDoorOptions secrets{.count = options.secret_doors, .secret_rooms = (options.secret_doors + 1) / 2};
    WARREN_TRY(secrets.count > 0 ? add_secret_doors(map, secrets, seed) : link_doors(map));
    for (const Index id : dead_ends) map.rooms()[id].role = Role::normal;
    return {};
}

/// The steps that follow the growth, and whether the floor then looks good enough. Locks come first, while each door on
/// the way to the boss is the only way.
inline Result<bool> finish_dungeon(Excavation& dig, const Dungeon& options, std::int32_t rigour, Seed seed) {
    TileMap& map = dig.map();
    const Vector<Index> dead_ends = choose_dead_ends(dig, seed);
    if (rigour > 50 && dead_ends.size() < dead_ends_wanted(dig)) return false;
    if (options.locks > 0) {
        LockOptions locks{.count = options.locks};
        if (rigour > 50 && !map.rooms()[0].prefab) locks.keyless_rooms = {0};
        WARREN_TRY(add_locks(map, locks, seed));
        if (rigour > 0 && has_poor_key(map, !locks.keyless_rooms.empty())) return false;
        dig.unhang_spare_doors();
    }

    WARREN_TRY(add_loops_and_secrets(dig, options, dead_ends, seed));
    if (options.lake_percent > 0) {
        const LakeOptions lakes{
            .percent = options.lake_percent, .kinds = lake_kinds_of(options, seed), .smallest = 40, .largest = 170};
        WARREN_TRY(add_lakes(map, lakes, seed));
    }
    return rigour == 0 || !is_cramped(map);
}

/// Tries until the options are met. The first tries also have to look good, and the later ones less and less so.
class DungeonBuilder {
public:
    DungeonBuilder(const Dungeon& options, const DungeonPlan& plan) : options_(options), plan_(plan) {}

    template <Observer Watcher>
    Result<TileMap> build(Seed seed, Watcher& observer) {
        constexpr std::int64_t tiles_in_all_tries = 1 << 21;
        const auto tries =
            static_cast<std::int32_t>(std::clamp<std::int64_t>(tiles_in_all_tries / plan_.size.area(), 16, 600));
        DungeonReplay<Watcher> replay{plan_.size, observer};
        plan_.suit_room_count(Rng{seed.child("count")});
        for (std::int32_t attempt = 0; attempt < tries; ++attempt) {
            plan_.rigour = larger(100 - 200 * attempt / tries, 0);
            const Seed own = seed.child(static_cast<std::uint64_t>(attempt));
            DungeonPlanner planner{plan_, own};
            const Result<Shortfall> shortfall = planner.grow();
            WARREN_TRY(shortfall);
            Excavation& dig = planner.excavation();
            if (*shortfall != Shortfall::none) {
                learn_from(*shortfall, dig.count(), attempt);
                continue;
            }
            if (!replay.show_growth(dig)) return cancelled();
            const Result<bool> is_good = finish(dig, own, attempt);
            WARREN_TRY(is_good);
            if (*is_good) return replay.show_changes(dig.map()) ? Result<TileMap>{std::move(dig.map())} : cancelled();
        }
        return failure();
    }

private:
    void learn_from(Shortfall shortfall, Index rooms, std::int32_t attempt) {
        if (shortfall == Shortfall::looks) return;
        most_grown_ = larger(most_grown_, rooms);
        furthest_ = larger(furthest_, shortfall);
        if (shortfall == Shortfall::rooms) {
            plan_.pack_closer(rooms);
        } else {
            plan_.make_space(attempt);
        }
    }

    /// False if it is worth another try.
    Result<bool> finish(Excavation& dig, Seed seed, std::int32_t attempt) {
        Result<bool> outcome = finish_dungeon(dig, options_, plan_.rigour, seed);
        if (outcome || outcome.error().code() != ErrorCode::impossible) return outcome;
        if (!step_error_) step_error_ = outcome.error();
        plan_.make_space(attempt);
        return false;
    }

    /// What stopped the try that got furthest.
    [[nodiscard]] Error failure() const {
        if (step_error_) return *step_error_;
        const auto misfit = [&](const auto&... what) {
            return make_error(ErrorCode::impossible, "dungeon: ", what..., " do not fit in ", plan_.size, " tiles",
                              plan_.fills_map() || furthest_ == Shortfall::rooms ? "" : " and the room count");
        };
        if (furthest_ == Shortfall::ends) return misfit("the start and boss rooms, and a door for each lock,");
        if (furthest_ == Shortfall::vaults) return misfit("the vaults, with a room at each door that they require,");
        return make_error(ErrorCode::impossible,
                          misfit(plan_.least_rooms, " rooms of at least ", options_.smallest_room).message(), " (",
                          most_grown_, " did)");
    }

    const Dungeon& options_;
    DungeonPlan plan_;
    Shortfall furthest_ = Shortfall::ends;
    Index most_grown_ = 0;
    std::optional<Error> step_error_;
};

}  // namespace detail

template <Observer Watcher>
Result<TileMap> Dungeon::generate(Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_ranges(*this));
    const Result<detail::Buffer<detail::Vault>> read = detail::read_vaults(vaults);
    WARREN_TRY(read);
    const Result<detail::DungeonPlan> plan = detail::plan_of(*this, *read);
    WARREN_TRY(plan);
    return detail::DungeonBuilder{*this, *plan}.build(seed, observer);
}

}  // namespace warren
