// What Growth refuses, and one try at what it accepts. Throughout, the options are a Growth.
#pragma once

#include <warren/core/detail/limits.hpp>
#include <warren/core/rng.hpp>
#include <warren/rooms/detail/branches.hpp>
#include <warren/rooms/detail/gaps.hpp>
#include <warren/rooms/detail/room_bounds.hpp>
#include <warren/rooms/ends.hpp>
#include <warren/rooms/role_rule.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace warren::detail {

Result<void> require_growth_ranges(const auto& options) {
    WARREN_TRY(require_room_count(options.rooms, options.bounds, options.distance));
    WARREN_TRY(require_count("rooms: dead_ends", options.dead_ends, 0, max_rooms));
    WARREN_TRY(require_range("rooms: branching", options.branching, 0, 100));
    WARREN_TRY(require_range("rooms: large_percent", options.large_percent, 0, 100));
    WARREN_TRY(require_count("rooms: the number of large_shapes", std::ssize(options.large_shapes), 0, 64));
    for (const RoomShape shape : options.large_shapes) WARREN_TRY(require_shape("rooms: in large_shapes,", shape));
    WARREN_TRY(require_count("rooms: loops", options.loops, 0, max_rooms));
    return require_count("rooms: secret_rooms", options.secret_rooms, 0, max_rooms);
}

/// Refuses what counting alone shows to be impossible.
Result<void> require_growable(const auto& options) {
    const std::int32_t in_gaps = options.loops + options.secret_rooms;
    const std::int32_t tree = options.rooms - in_gaps;
    if (in_gaps > 0 && tree < 4) {
        return make_error(ErrorCode::impossible, "rooms: ", options.loops, " loops and ", options.secret_rooms,
                          " secret rooms need at least ", in_gaps + 4, " rooms, not ", options.rooms);
    }
    if (tree == 2) return make_error(ErrorCode::impossible, "rooms: with 2 rooms the boss would be beside the start");
    const std::int32_t start_leaf = options.start == StartRule::first ? 0 : 1;
    const std::int32_t most = tree == 1 ? 0 : smaller(most_leaves(tree) - start_leaf, tree - 2);
    if (options.dead_ends > most) {
        return make_error(ErrorCode::impossible, "rooms: ", options.dead_ends, " dead ends do not fit in ", tree,
                          in_gaps > 0 ? " rooms that are not secret and close no loop" : " rooms", " (at most ", most,
                          " do)");
    }
    if (!options.bounds) return {};
    // Each side of a room that is not a door faces the edge of the bounds or a place without an ordinary room.
    const Size size = options.bounds->size();
    const std::int64_t sides = 2 * smaller(size.area(), std::int64_t{max_cells}) + size.width + size.height;
    const std::int64_t most_rooms = (sides + options.loops - 1) / 3 + options.secret_rooms;
    if (options.rooms <= most_rooms) return {};
    return make_error(ErrorCode::impossible, "rooms: ", options.rooms, " rooms that touch only at doors do not fit in ",
                      "bounds of ", size, " (no more than ", most_rooms, " can)");
}

/// How far a try got: the first rule that it missed, and how many of the things that it counts were placed.
struct Progress {
    enum class Rule : std::uint8_t { rooms, dead_ends, loops, boss, secret_rooms, none };

    Rule missed = Rule::rooms;
    Index placed = 0;

    friend constexpr auto operator<=>(Progress, Progress) = default;
};

Error growth_error(const auto& options, Progress best, Index tries) {
    constexpr std::array<std::string_view, 5> things{" rooms that touch only at doors", " dead ends", " loops",
                                                     " boss rooms in the farthest dead end, away from the start",
                                                     " secret rooms, each in a gap away from the boss"};
    const std::array asked{options.rooms - options.loops - options.secret_rooms, options.dead_ends, options.loops, 1,
                           options.secret_rooms};
    const auto rule = static_cast<std::size_t>(best.missed);
    String where;
    if (options.bounds) append_text(where += " in bounds of ", options.bounds->size());
    return make_error(ErrorCode::impossible, "rooms: the best of ", tries, " tries at ", options.rooms, " rooms", where,
                      " had ", best.placed, " of the ", asked[rule], things[rule]);
}

/// One try at a floor. The first few tries are choosy, and the last half give up the options that are only wishes.
template <class Options>
class GrowthTry {
public:
    GrowthTry(const Options& options, Seed seed, Index number, Index tries)
        : options_(options),
          rng_(seed.child(number)),
          plots_(static_cast<Index>(options.rooms), options.bounds),
          is_choosy_(number < tries / 128),
          start_leaf_(options.start == StartRule::first || options.rooms == 1 ? 0 : 1) {
        const bool is_plain = number >= tries / 2;
        const auto branching = static_cast<Index>(is_plain ? rng_.between(0, 100) : options.branching);
        plan_.rooms = static_cast<Index>(options.rooms - options.loops - options.secret_rooms);
        plan_.needed_ends = static_cast<Index>(options.dead_ends) + start_leaf_;
        const Index hundredths = plan_.rooms * branching + rng_.below(200);  // Give or take one dead end.
        plan_.wished_ends = larger((larger(hundredths, 50U) - 50) / 100, plan_.needed_ends + loops());
        plan_.needs_depth = start_leaf_ == 0;
        const bool is_small_and_tight = plan_.rooms <= smaller(Branches::rooms_for(plan_.needed_ends) + 2, 20U);
        plan_.gambles = is_plain ? number % 2 == 1 : is_choosy_ && is_small_and_tight;
        plan_.large_percent = is_plain ? 0 : options.large_percent;
        plan_.large_shapes = options.large_shapes;
        if (plan_.large_shapes.empty()) plan_.large_shapes = usual_large_shapes;
    }

    /// Calls `goes_on()` after each addition, and stops if that returns false.
    Progress run(auto goes_on) {
        using Rule = Progress::Rule;
        for (Branches branches{plots_, plan_, rng_}; goes_on() && branches.grow();) {
        }
        if (plots_.room_count() < plan_.rooms) return {Rule::rooms, plots_.room_count()};
        if (plots_.dead_ends() < plan_.needed_ends) return {Rule::dead_ends, plots_.dead_ends() - start_leaf_};

        // A loop of four rooms is no more than a wide corridor, so a few loops are worth some tries at longer ones.
        const Index shortest_loop = is_choosy_ && loops() * 10 <= plan_.rooms ? 8 : 4;
        const LoopRating loop_rating{plots_, plots_.deepest(), plan_.needed_ends, shortest_loop};
        if (const Index made = fill_gaps(loops(), loop_rating, Role::normal, goes_on); made < loops()) {
            return {Rule::loops, made};
        }
        const Index start = start_leaf_ == 0 ? 0 : farthest_pair(map())->first;
        if (!choose_boss(start)) return {Rule::boss, 0};
        if (options_.secret_rooms == 0) return {Rule::none, 0};

        const auto secrets = static_cast<Index>(options_.secret_rooms);
        const auto steps = bfs_distances(map(), start);
        if (const Index made = fill_gaps(secrets, SecretRating{plots_, *steps}, Role::secret, goes_on);
            made < secrets) {
            return {Rule::secret_rooms, made};
        }
        // A depth-first search goes through the secret doors, and can find another dead end to be the farthest: even
        // one that cannot hold the boss.
        return {choose_boss(start) && is_boss_farthest() ? Rule::none : Rule::boss, 0};
    }

    [[nodiscard]] RoomMap& map() { return plots_.map(); }

private:
    [[nodiscard]] Index loops() const { return static_cast<Index>(options_.loops); }

    template <class Rating>
    Index fill_gaps(Index wanted, Rating rating, Role role, auto& goes_on) {
        if (wanted == 0) return 0;
        Gaps<Rating> gaps{plots_, rating, rng_};
        Index made = 0;
        while (made < wanted && gaps.fill(role) && goes_on()) ++made;
        return made;
    }

    bool choose_boss(Index start) {
        measure_rooms(map(), start, options_.distance).value();
        const Index boss = most_remote_room(map(), start, [&](Index id) { return can_hold_boss(id, start); });
        map().set_ends(start, boss);
        return boss != start || options_.rooms == 1;
    }

    [[nodiscard]] bool is_boss_farthest() {
        for (Index id = 0; id < node_count(map()); ++id) {
            if (map().room(id).distance > map().boss().distance && is_dead_end(map(), id)) return false;
        }
        return true;
    }

    [[nodiscard]] bool can_hold_boss(Index id, Index start) {
        if (map().room(id).doors.count() > 1) return false;  // Most rooms, and cheaper than following their doors.
        Index doors = 0;
        map().for_each_neighbour(id, [&](Index next) { doors += next == start ? 2 : 1; });
        return doors == 1;
    }

    const Options& options_;
    Rng rng_;
    Plots plots_;
    TreePlan plan_;
    bool is_choosy_;
    Index start_leaf_;  // 1 where the start takes up a dead end.
};

}  // namespace warren::detail
