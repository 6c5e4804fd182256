#include <support/oracles.hpp>
#include <support/test.hpp>

#include <warren/rooms/growth.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/random_walk.hpp>
#include <warren/rooms/validate.hpp>

#include <algorithm>
#include <bit>
#include <set>
#include <string>
#include <vector>

namespace growth_test {
using namespace warren;

/// A floor without its secret doors.
struct InPlainSight {
    const RoomMap& map;

    Indices numbering() const { return map.numbering(); }
    bool is_secret(Index id) const { return map.room(id).role == Role::secret; }
    void for_each_neighbour(Index id, auto visit) const {
        map.for_each_neighbour(id, [&](Index next) {
            if (!is_secret(id) && !is_secret(next)) visit(next);
        });
    }
};

std::string broken_layout_rule(const RoomMap& map, const Growth& options) {
    const SparseGrid<Index> ids = map.ids_by_position();
    for (const auto& [position, id] : ids) {
        if (options.bounds && !options.bounds->contains(position)) return "bounds";
        for (const Direction side : directions) {
            const Index other = ids.value_or(position + side, id);
            if (other != id && map.find_cell(id, position)->through(side) != other) return "touching without a door";
        }
        const auto outline = outline_of(map, id);
        if (!outline) return "shape";
        if (outline->shape == RoomShape::single) continue;
        if (options.large_percent == 0 || oracle::degree(InPlainSight{map}, id) < 2) return "large dead end";
        const auto& shapes = options.large_shapes;
        if (!shapes.empty() && std::count(shapes.begin(), shapes.end(), outline->shape) == 0) return "large_shapes";
    }
    return "";
}

std::string broken_boss_rule(const RoomMap& map, const Growth& options) {
    if (options.rooms == 1) return "";
    const std::vector<int> steps = oracle::steps_from(map, map.start_id());
    const std::vector<int> plain_steps = oracle::steps_from(InPlainSight{map}, map.start_id());
    if (oracle::degree(map, map.boss_id()) != 1) return "the boss's doors";
    if (steps[map.boss_id()] < 2) return "boss beside the start";
    for (Index id = 0; id < node_count(map); ++id) {
        if (plain_steps[id] >= 0 && plain_steps[id] != steps[id]) return "a secret shortcut";
        const bool is_by_steps = options.distance == DistanceRule::bfs;
        const std::size_t doors = is_by_steps ? oracle::degree(InPlainSight{map}, id) : oracle::degree(map, id);
        if (doors == 1 && steps[id] >= 2 && map.room(id).distance > map.boss().distance) return "a farther dead end";
    }
    return "";
}

/// The first promise of Growth's that the map breaks, or "sound".
std::string broken_rule(const RoomMap& map, const Growth& options) {
    if (const auto valid = validate(map); !valid) return message_of(valid);
    if (std::ssize(map.rooms()) != options.rooms) return "rooms";
    const InPlainSight plain{map};
    int dead_ends = 0;
    int secrets = 0;
    int door_sides = 0;
    for (Index id = 0; id < node_count(map); ++id) {
        const auto doors = static_cast<int>(oracle::degree(plain, id));
        door_sides += doors;
        dead_ends += doors == 1 && id != map.start_id() ? 1 : 0;
        secrets += plain.is_secret(id) ? 1 : 0;
        if (plain.is_secret(id) && oracle::degree(map, id) < 2) return "a secret room outside a gap";
    }
    if (dead_ends < options.dead_ends) return "dead ends";
    if (secrets != options.secret_rooms) return "secret rooms";
    if (door_sides / 2 != options.rooms - secrets - 1 + options.loops) return "loops";
    const std::string broken = broken_layout_rule(map, options) + broken_boss_rule(map, options);
    return broken.empty() ? "sound" : broken;
}

std::string fault(const Growth& options, std::uint64_t seed) {
    const auto map = generate(options, Seed{seed});
    return map ? broken_rule(*map, options) : message_of(map);
}

TEST_CASE("Growth makes 8 rooms with 5 dead ends from every seed, in many shapes") {
    const Growth options{.rooms = 8, .dead_ends = 5};
    std::set<std::set<std::pair<int, int>>> shapes;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const RoomMap map = must(generate(options, Seed{seed}));
        REQUIRE(broken_rule(map, options) == "sound");
        std::set<std::pair<int, int>> shape;
        for (const Room& room : map.rooms()) shape.emplace(room.position.x, room.position.y);
        shapes.insert(shape);
    }
    CHECK(shapes.size() >= 30);
}

TEST_CASE("the defaults of both room generators never fail, with a lock or without") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        REQUIRE(fault({}, seed) == "sound");
        for (RoomMap map : {must(generate(Growth{}, Seed{seed})), must(generate(RandomWalk{}, Seed{seed}))}) {
            REQUIRE(add_locks(map, {}, Seed{seed}));
            REQUIRE(message_of(validate(map)) == "no error");
        }
    }
}

TEST_CASE("Growth reaches the most dead ends that a tree of cells can have, and refuses one more") {
    // A row of crosses gains two dead ends with each four rooms. Below six rooms, the boss's distance costs one.
    std::vector<int> most{0, 0, 0, 1, 2, 3, 4, 4, 5, 6};
    while (most.size() < 120) most.push_back(most[most.size() - 4] + 2);
    for (int rooms = 3; rooms < std::ssize(most); rooms += rooms < 30 ? 1 : 7) {
        const int dead_ends = most[static_cast<std::size_t>(rooms)];
        CAPTURE(rooms, dead_ends);
        for (int slack = 0; slack <= std::min(dead_ends, 4); ++slack) {
            const Growth options{.rooms = rooms, .dead_ends = dead_ends - slack, .large_percent = slack % 2 * 80};
            for (std::uint64_t seed = 0; seed < 4; ++seed) REQUIRE(fault(options, seed) == "sound");
        }
        REQUIRE(fails_with(generate(Growth{.rooms = rooms, .dead_ends = dead_ends + 1}, Seed{}), ErrorCode::impossible,
                           "(at most " + std::to_string(dead_ends) + " do)"));
    }
}

TEST_CASE("a large floor with all the dead ends that it can have takes one try") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Growth options{.rooms = 1001, .dead_ends = 502 - 20 * static_cast<int>(seed), .large_percent = 50};
        const auto map = generate(options, Seed{seed}, [](const Step& step) { return step.kind != StepKind::reset; });
        CHECK(broken_rule(must(map), options) == "sound");
    }
}

/// Cells of a rectangle, one bit each, joined wherever they touch.
struct CellSet {
    Rows rows;
    unsigned cells;

    const Rows& numbering() const { return rows; }
    void for_each_neighbour(Index cell, auto visit) const {
        for (const Direction side : directions) {
            const Index next = rows.index_of(rows.place_of(cell) + side);
            if (next != no_index && (cells >> next & 1U) != 0) visit(next);
        }
    }
};

/// The dead ends of a set that is a tree with a room two doors from the start, and otherwise -1.
int dead_ends_of(const CellSet& set, Index start) {
    const std::vector<int> steps = oracle::steps_from(set, start);
    int dead_ends = 0;
    int door_sides = 0;
    for (Index cell = 0; cell < set.rows.count(); ++cell) {
        if ((set.cells >> cell & 1U) == 0) continue;
        if (steps[cell] < 0) return -1;
        door_sides += static_cast<int>(oracle::degree(set, cell));
        dead_ends += oracle::degree(set, cell) == 1 && cell != start ? 1 : 0;
    }
    const bool is_deep = *std::max_element(steps.begin(), steps.end()) >= 2;
    return is_deep && door_sides == 2 * std::popcount(set.cells) - 2 ? dead_ends : -1;
}

TEST_CASE("in small bounds Growth meets every request that some floor meets") {
    for (const Rect bounds : {Rect{-1, -1, 4, 3}, Rect{0, 0, 3, 4}, Rect{-2, 0, 6, 2}, Rect{0, -3, 1, 8}}) {
        const Rows rows{bounds.size()};
        const Index start = rows.index_of(Point{} - bounds.origin());
        std::vector<int> most(rows.count() + 1, -1);
        for (unsigned cells = 1; cells < 1U << rows.count(); ++cells) {
            int& best = most[static_cast<std::size_t>(std::popcount(cells))];
            if ((cells >> start & 1U) != 0) best = std::max(best, dead_ends_of({rows, cells}, start));
        }
        for (Index rooms = 3; rooms < most.size(); ++rooms) {
            const Growth options{
                .rooms = static_cast<int>(rooms), .dead_ends = std::max(most[rooms], 0), .bounds = bounds};
            CAPTURE(bounds, rooms, options.dead_ends);
            for (std::uint64_t seed = 0; seed < (most[rooms] >= 0 ? 5 : 1); ++seed) {
                REQUIRE((fault(options, seed) == "sound") == (most[rooms] >= 0));
            }
        }
    }
}

TEST_CASE("Growth keeps all its rules under any mix of options") {
    Rng rng{Seed{4}};
    int large_rooms = 0;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Growth options{.rooms = rng.between(10, 50)};
        options.dead_ends = rng.between(0, options.rooms / 3);
        if (rng.chance(30)) options.bounds = Rect{-3, -8, 9, 13};
        options.branching = rng.between(0, 100);
        options.large_percent = std::max(0, rng.between(-100, 100));
        if (rng.chance(30)) options.large_shapes = {RoomShape::tall, RoomShape::south_east_ell};
        options.loops = rng.between(0, options.rooms / 10);
        options.secret_rooms = rng.between(0, options.rooms / 10);
        options.distance = static_cast<DistanceRule>(rng.below(4));
        options.start = static_cast<StartRule>(rng.below(2));
        CAPTURE(seed);
        RoomMap map = must(generate(options, Seed{seed}));
        REQUIRE(broken_rule(map, options) == "sound");
        REQUIRE(add_locks(map, {.count = 2}, Seed{seed}));
        REQUIRE(message_of(validate(map)) == "no error");
        large_rooms += map.ids_by_position().count() > options.rooms ? 1 : 0;
    }
    CHECK(large_rooms > 150);
}

TEST_CASE("the smallest and thinnest floors") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CHECK(fault({.rooms = 1}, seed) == "sound");
        CHECK(fault({.rooms = 1, .start = StartRule::farthest_pair}, seed) == "sound");
        CHECK(fault({.rooms = 3, .dead_ends = 1, .start = StartRule::farthest_pair}, seed) == "sound");
        CHECK(fault({.rooms = 5, .secret_rooms = 1}, seed) == "sound");
        CHECK(fault({.rooms = 5, .loops = 1}, seed) == "sound");
        CHECK(fault({.rooms = 9, .dead_ends = 5, .secret_rooms = 1}, seed) == "sound");
        CHECK(fault({.rooms = 60, .bounds = Rect{-9, 0, 60, 1}}, seed) == "sound");
        CHECK(fault({.bounds = Rect{INT32_MIN / 2, -5, INT32_MAX, INT32_MAX}}, seed) == "sound");
    }
}

TEST_CASE("branching sets the share of dead ends") {
    for (const int branching : {10, 35}) {
        const double share =
            oracle::dead_end_percent(must(generate(Growth{.rooms = 400, .branching = branching}, Seed{1})));
        CHECK(share > branching - 2);
        CHECK(share < branching + 2);
    }
}

TEST_CASE("Growth names the option or rule that cannot be met") {
    const auto refuses = [](const Growth& options, ErrorCode code, std::string_view words) {
        return fails_with(generate(options, Seed{1}), code, words);
    };
    using enum ErrorCode;
    CHECK(refuses({.rooms = 0}, invalid_argument, "the room count is 0"));
    CHECK(refuses({.rooms = INT32_MAX}, too_large, "the limit is"));
    CHECK(refuses({.dead_ends = -1}, invalid_argument, "dead_ends"));
    CHECK(refuses({.branching = 101}, invalid_argument, "branching"));
    CHECK(refuses({.large_percent = -1}, invalid_argument, "large_percent"));
    CHECK(refuses({.large_shapes = {RoomShape{9}}}, invalid_argument, "large_shapes"));
    CHECK(refuses({.loops = INT32_MAX, .secret_rooms = INT32_MAX}, too_large, "loops"));
    CHECK(refuses({.secret_rooms = -1}, invalid_argument, "secret_rooms"));
    CHECK(refuses({.bounds = Rect{1, 1, 9, 9}}, invalid_argument, "must hold the first room"));
    CHECK(refuses({.rooms = 2}, impossible, "beside the start"));
    CHECK(refuses({.rooms = 1, .dead_ends = 1}, impossible, "(at most 0 do)"));
    CHECK(refuses({.rooms = 4, .secret_rooms = 1}, impossible, "need at least 5 rooms"));
    CHECK(refuses({.rooms = 20, .bounds = Rect{0, 0, 5, 5}}, impossible, "no more than 19"));
    CHECK(refuses({.rooms = 6, .dead_ends = 3, .bounds = Rect{-4, 0, 9, 1}}, impossible, "2 of the 3 dead ends"));
    CHECK(refuses({.rooms = 6, .bounds = Rect{0, 0, 9, 1}, .loops = 1}, impossible, "0 of the 1 loops"));
    CHECK(refuses({.rooms = 6, .bounds = Rect{0, 0, 9, 1}, .secret_rooms = 1}, impossible, "0 of the 1 secret rooms"));
}

TEST_CASE("an observer of Growth sees each try start clean, changes nothing, and can cancel") {
    const Growth options{.rooms = 14, .dead_ends = 4, .loops = 1, .secret_rooms = 1};
    int resets = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::vector<Point> seen;
        const RoomMap map = must(generate(options, Seed{seed}, [&](const Step& step) {
            resets += step.kind == StepKind::reset ? 1 : 0;
            if (step.kind == StepKind::reset) return seen.clear();
            seen.push_back(step.position);
        }));
        REQUIRE(map == must(generate(options, Seed{seed})));
        REQUIRE(std::equal(seen.begin(), seen.end(), map.rooms().begin(), map.rooms().end(),
                           [](Point position, const Room& room) { return position == room.position; }));
    }
    CHECK(resets > 0);
    for (int allowed = 0; allowed < 14; ++allowed) {
        int calls = 0;
        const auto stopped = generate(options, Seed{1}, [&](const Step& /*step*/) { return calls++ < allowed; });
        CHECK(fails_with(stopped, ErrorCode::cancelled, "cancelled"));
        CHECK(calls == allowed + 1);
    }
}

TEST_CASE("no dead end is farther than the boss, though a depth-first search goes through secret doors") {
    for (const DistanceRule rule : {DistanceRule::dfs, DistanceRule::guided_dfs}) {
        for (std::uint64_t seed = 780; seed < 830; ++seed) {
            const Growth options{
                .secret_rooms = seed == 806 ? 1 : 3, .distance = rule, .start = StartRule::farthest_pair};
            const RoomMap map = must(generate(options, Seed{seed}));
            for (Index id = 0; id < node_count(map); ++id) {
                if (is_dead_end(map, id)) REQUIRE(map.room(id).distance <= map.boss().distance);
            }
        }
    }
}

}  // namespace growth_test
