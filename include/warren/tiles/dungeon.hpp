// A whole floor of a roguelike: rooms of many shapes, loops, lakes, vaults, secret doors and locks.
#pragma once

#include <warren/core/generate.hpp>
#include <warren/tiles/detail/dungeon/planner.hpp>
#include <warren/tiles/detail/dungeon/replay.hpp>
#include <warren/tiles/lakes.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/loops.hpp>
#include <warren/tiles/secret_doors.hpp>
#include <warren/tiles/shapes.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace warren {

/// How many rooms: `12` for exactly that many, or `{10, 15}` for a range. A `most` of `max_rooms` fills the map.
struct RoomCount {
    std::int32_t least = 2;
    std::int32_t most = max_rooms;

    constexpr RoomCount() = default;
    constexpr RoomCount(std::int32_t exactly) : least(exactly), most(exactly) {}
    constexpr RoomCount(std::int32_t at_least, std::int32_t at_most) : least(at_least), most(at_most) {}

    friend constexpr bool operator==(RoomCount, RoomCount) = default;
};

/// Rooms that grow from one another, through a shared wall or a short hall. O(tiles) time.
///
/// The rule: a chain of rooms crosses the map from the start to the boss's room, which has one way in, and is the
/// largest but for one landmark and any vaults. More rooms then grow from every wall, large ones first, in districts
/// that each favour a shape. Then come `add_locks`, `add_loops`, `add_secret_doors` and `add_lakes`. A try that cannot
/// meet the options starts again with smaller rooms. Each room is named for its shape, and room 0 is the start.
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

    [[nodiscard]] Size tile_size() const { return size; }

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

/// Plans each try from how the last one went, and finishes the one that meets the options.
class DungeonBuilder {
public:
    /// The options are in range, and the vaults are theirs.
    DungeonBuilder(const Dungeon& options, std::span<const Vault> vaults, Seed seed)
        : options_(options), seed_(seed), plan_{.size = options.size, .vaults = vaults, .start = options.start} {
        const Rect inside = Rect::at({}, options.size).grown(-1);
        const Size largest = Rect::at({}, options.largest_room).clipped(Rect::at({}, inside.size())).size();
        plan_.space = inside;
        plan_.tastes = {options.shapes, options.smallest_room, largest, options.hall_percent, options.arch_percent};
        plan_.locks = static_cast<Index>(options.locks);
        const bool has_vaults = std::any_of(vaults.begin(), vaults.end(), [](const Vault& vault) {
            return vault.prefab->role != Role::start && vault.prefab->role != Role::boss;
        });
        plan_.vault_count = has_vaults ? static_cast<Index>(options.vault_count) : 0;
        plan_.least_rooms =
            larger(static_cast<Index>(options.rooms.least), larger(plan_.locks, 1U) + 1 + plan_.vault_count);
        plan_.most_rooms = static_cast<Index>(options.rooms.most);
    }

    /// What can be told without trying.
    [[nodiscard]] Result<void> require_possible() const {
        const Size smallest = options_.smallest_room;
        const std::int64_t capacity = std::int64_t{(plan_.size.width - 1) / (smallest.width + 1)} *
                                      ((plan_.size.height - 1) / (smallest.height + 1));
        if (plan_.least_rooms > plan_.most_rooms) {
            return make_error(ErrorCode::impossible, "dungeon: the start, the boss, ", plan_.locks, " locks and ",
                              plan_.vault_count, " vaults need ", plan_.least_rooms, " rooms, not ", plan_.most_rooms);
        }
        return plan_.least_rooms <= capacity ? Result<void>{} : too_many_rooms("at most", capacity);
    }

    template <Observer Watcher>
    Result<TileMap> build(Watcher& observer) {
        DungeonReplay<Watcher> replay{plan_.size, observer};
        plan_room_count();
        constexpr std::int64_t tiles_in_all_tries = 1 << 21;
        const auto tries =
            static_cast<std::uint64_t>(std::clamp<std::int64_t>(tiles_in_all_tries / plan_.size.area(), 12, 500));
        for (std::uint64_t attempt = 0;; ++attempt) {
            plan_.is_choosy = attempt < tries / 2 && attempt < 24;
            DungeonPlanner planner{plan_, seed_.child(attempt)};
            Result<void> outcome = grow(planner);
            if (outcome && !replay.show_growth(planner.excavation())) return cancelled();
            if (outcome) outcome = finish(planner.excavation(), seed_.child(attempt));
            TileMap& map = planner.excavation().map();
            if (outcome) return replay.show_changes(map) ? Result<TileMap>{std::move(map)} : cancelled();
            if (outcome.error().code() == ErrorCode::invalid_argument || attempt + 1 == tries) return outcome.error();
            tighten(planner.excavation().count(), attempt);
        }
    }

private:
    /// The tiles of map that go to each room, at the usual scale.
    static constexpr std::int64_t tiles_a_room = 125;
    static constexpr std::int32_t least_scale = 25;

    [[nodiscard]] Error too_many_rooms(std::string_view bound, std::int64_t count) const {
        return make_error(ErrorCode::impossible, "dungeon: ", plan_.least_rooms, " rooms of at least ",
                          options_.smallest_room, " do not fit in ", plan_.size, " tiles (", bound, " ", count, " do)");
    }

    /// Many rooms are made smaller. A few are made larger, and keep to one part of the map.
    void plan_room_count() {
        Rng rng{seed_.child("count")};
        const std::int64_t area = plan_.space.size().area();
        const auto usual = static_cast<std::int32_t>(std::clamp<std::int64_t>(55 + area / 60, 65, 100));
        plan_.scale = usual * rng.between(90, 110) / 100;
        Index count = plan_.least_rooms;
        if (plan_.most_rooms != max_rooms) {
            const auto suited = static_cast<Index>(area * 2 / tiles_a_room);
            count += rng.below(std::clamp(suited, count, plan_.most_rooms) - count + 1);
            plan_.most_rooms = count;
        }
        const std::int32_t filling = root_of(area * 100 * 100 / (tiles_a_room * count));
        const std::int32_t most_scale = plan_.most_rooms == max_rooms ? plan_.scale : plan_.scale * 5 / 4;
        plan_.scale = std::clamp(filling * 9 / 10, least_scale, most_scale);
        if (plan_.most_rooms == max_rooms) return;

        const std::int64_t share = smaller(100, plan_.scale * 140 / larger(filling, 1) + 1);
        const Rect inside = plan_.space;
        const Size part{larger(static_cast<std::int32_t>(inside.width * share / 100), smaller(inside.width, 48)),
                        larger(static_cast<std::int32_t>(inside.height * share / 100), smaller(inside.height, 32))};
        const Point middle = options_.start.value_or(inside.centre());
        plan_.space = Rect::at({std::clamp(middle.x - part.width / 2, 1, inside.right() - part.width),
                                std::clamp(middle.y - part.height / 2, 1, inside.bottom() - part.height)},
                               part);
    }

    /// After a try that failed with that many rooms. The first few may just have been unlucky.
    void tighten(Index rooms, std::uint64_t attempt) {
        if (fault_ == DungeonPlanner::Fault::dull) return;
        const bool has_run_out = fault_ == DungeonPlanner::Fault::rooms;
        plan_.tastes.is_crowded |= has_run_out;
        if (attempt >= 3) plan_.space = Rect::at({}, plan_.size).grown(-1);
        const std::int64_t reached = has_run_out ? std::int64_t{100} * rooms / plan_.least_rooms : 100;
        const auto percent = static_cast<std::int32_t>(smaller<std::int64_t>(50 + reached / 2, attempt < 2 ? 100 : 97));
        plan_.scale = larger(least_scale, plan_.scale * percent / 100);
    }

    Result<void> grow(DungeonPlanner& planner) {
        fault_ = planner.grow();
        WARREN_TRY(planner.outcome());
        most_grown_ = larger(most_grown_, planner.excavation().count());
        if (fault_ == DungeonPlanner::Fault::none) return {};
        if (fault_ == DungeonPlanner::Fault::rooms && most_grown_ < plan_.least_rooms) {
            return too_many_rooms("the most that grew:", most_grown_);
        }
        if (fault_ == DungeonPlanner::Fault::ends) {
            return make_error(ErrorCode::impossible, "dungeon: the start room, ", plan_.locks,
                              " locks and the boss room do not fit in ", plan_.size, " tiles");
        }
        return make_error(ErrorCode::impossible,
                          "dungeon: the vaults, with a room at each door that they require, do not fit in ", plan_.size,
                          " tiles", plan_.most_rooms == max_rooms ? "" : " and the room count");
    }

    Result<void> finish(Excavation& dig, Seed seed) const {
        TileMap& map = dig.map();
        if (options_.locks > 0) WARREN_TRY(add_locks(map, {.count = options_.locks}, seed));
        dig.unhang_spare_doors();
        const auto loops = static_cast<std::int32_t>((std::int64_t{dig.count()} * options_.loop_percent + 99) / 100);
        const std::int32_t least_detour = std::clamp((plan_.size.width + plan_.size.height) / 4, 10, 28);
        const BitGrid built = room_bits(map, [](const TileRoom& room) { return room.name != name(Shape::cavern); });
        if (loops > 0)
            dig_loops(map, {.count = loops, .least_detour = least_detour, .longest_tunnel = 5}, built, seed, 64);
        if (options_.lake_percent == 0 && options_.secret_doors == 0) return link_doors(map);
        WARREN_TRY(add_secret_doors(
            map, {.count = options_.secret_doors, .hidden_rooms = (options_.secret_doors + 1) / 2}, seed));
        if (options_.lake_percent > 0) {
            WARREN_TRY(add_lakes(map, {.percent = options_.lake_percent, .kinds = options_.lake_kinds}, seed));
        }
        return {};
    }

    const Dungeon& options_;
    Seed seed_;
    DungeonPlan plan_;
    Index most_grown_ = 0;
    DungeonPlanner::Fault fault_ = DungeonPlanner::Fault::none;
};

}  // namespace detail

template <Observer Watcher>
Result<TileMap> Dungeon::generate(Seed seed, Watcher&& observer) const {
    WARREN_TRY(detail::require_ranges(*this));
    const Result<Vector<detail::Vault>> read = detail::read_vaults(vaults);
    WARREN_TRY(read);
    detail::DungeonBuilder builder{*this, *read, seed};
    WARREN_TRY(builder.require_possible());
    return builder.build(observer);
}

}  // namespace warren
