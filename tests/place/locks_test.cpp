#include <support/oracles.hpp>
#include <support/test.hpp>

#include <warren/graph/adjacency_graph.hpp>
#include <warren/graph/passable.hpp>
#include <warren/place/locks.hpp>
#include <warren/place/validate_locks.hpp>

#include <algorithm>
#include <bit>
#include <set>
#include <vector>

namespace locks_test {
using namespace warren;
using Net = AdjacencyGraph<>;

/// Lockable steps, key places and secrets from bit sets.
struct Sites {
    std::uint32_t lockable_into = ~0U;
    std::uint32_t key_places = ~0U;
    std::uint32_t secrets = 0;

    bool can_lock(Index /*from*/, Index to) const { return (lockable_into >> to & 1U) != 0; }
    bool can_hold_key(Index node) const { return (key_places >> node & 1U) != 0; }
    bool is_secret(Index node) const { return (secrets >> node & 1U) != 0; }
};

Net net_of(Index nodes, const std::vector<Passage>& edges) {
    Net net;
    for (Index node = 0; node < nodes; ++node) net.add_node();
    for (const Passage edge : edges) must(net.add_edge(edge.from, edge.to));
    return net;
}

Net line_of(Index nodes) {
    Net net = net_of(nodes, {});
    for (Index node = 1; node < nodes; ++node) must(net.add_edge(node - 1, node));
    return net;
}

/// Connected, and long rather than round. Two nodes may share several edges.
Net random_net(Index nodes, Rng& rng) {
    Net net = net_of(nodes, {});
    for (Index node = 1; node < nodes; ++node) {
        for (Index edges = 1 + rng.below(3); edges > 0; --edges) {
            must(net.add_edge(node, node - 1 - rng.below(std::min(node, 4U))));
        }
    }
    return net;
}

/// The nodes that can be reached from a node with that set of locks open.
std::uint32_t reachable(const Net& net, const Vector<Lock>& locks, std::uint32_t opened, std::uint32_t avoided,
                        Index start = 0) {
    const auto is_shut = [&](Index a, Index b) {
        for (Index lock = 0; lock < locks.size(); ++lock) {
            for (const Passage step : locks[lock].passages) {
                if ((opened >> lock & 1U) == 0 && (step == Passage{a, b} || step == Passage{b, a})) return true;
            }
        }
        return false;
    };
    std::uint32_t seen = 1U << start;
    for (std::vector<Index> stack{start}; !stack.empty();) {
        const Index node = stack.back();
        stack.pop_back();
        net.for_each_neighbour(node, [&](Index next) {
            if (((seen | avoided) >> next & 1U) != 0 || is_shut(node, next)) return;
            seen |= 1U << next;
            stack.push_back(next);
        });
    }
    return seen;
}

/// Plays every order of taking the keys. Each must end with all of them and the goal. Without one of them, the goal
/// or else one side of each of its lock's doors is out of reach.
bool is_fair(const Net& net, const Vector<Lock>& locks, std::uint32_t secrets) {
    const std::uint32_t goal = 1U << (net.node_count() - 1);
    const std::uint32_t all = (1U << locks.size()) - 1;
    for (Index lock = 0; lock < locks.size(); ++lock) {
        const std::uint32_t seen = reachable(net, locks, all & ~(1U << lock), 0);
        const auto is_bypassed = [&](Passage step) {
            return (reachable(net, locks, all & ~(1U << lock), 0, step.from) >> step.to & 1U) != 0;
        };
        const Vector<Passage>& doors = locks[lock].passages;
        if ((seen & goal) != 0 && std::any_of(doors.begin(), doors.end(), is_bypassed)) return false;
    }
    for (std::set<std::uint32_t> states{0}; !states.empty();) {
        const std::uint32_t held = states.extract(states.begin()).value();
        const std::uint32_t seen = reachable(net, locks, held, secrets);
        bool goes_on = held == all && (seen & goal) != 0;
        for (Index lock = 0; lock < locks.size(); ++lock) {
            if ((held >> lock & 1U) != 0 || (seen >> locks[lock].key & 1U) == 0) continue;
            states.insert(held | 1U << lock);
            goes_on = true;
        }
        if (!goes_on) return false;
    }
    return true;
}

/// The fewest lockable steps from the first node to the last.
int most_locks(const Net& net, const Sites& sites) {
    std::vector<int> cost(net.node_count(), 99);
    cost[0] = 0;
    for (Index round = 0; round < net.node_count() * net.node_count(); ++round) {
        const Index node = round % net.node_count();
        net.for_each_neighbour(node, [&](Index next) {
            cost[next] = std::min(cost[next], cost[node] + (sites.can_lock(node, next) ? 1 : 0));
        });
    }
    return cost.back();
}

/// One random secret node, if the goal can be reached without it.
std::uint32_t random_secret(const Net& net, Rng& rng) {
    const std::uint32_t secret = 2U << rng.below(net.node_count() - 1);
    return reachable(net, {}, 0, secret) >> (net.node_count() - 1) != 0 ? secret : 0;
}

bool keeps_to(const Vector<Lock>& locks, const Sites& sites) {
    std::set<Index> keys;
    return std::all_of(locks.begin(), locks.end(), [&](const Lock& lock) {
        return (lock.key == 0 || (sites.can_hold_key(lock.key) && keys.insert(lock.key).second)) &&
               std::all_of(lock.passages.begin(), lock.passages.end(),
                           [&](Passage step) { return sites.can_lock(step.from, step.to); });
    });
}

TEST_CASE("every count of locks that fits can be won in any order of play, and one more is refused") {
    Rng rng{Seed{1}};
    for (std::uint64_t round = 0; round < 600; ++round) {
        CAPTURE(round);
        const Net net = random_net(2 + rng.below(24), rng);
        const Index goal = net.node_count() - 1;
        Sites sites;
        if (round % 2 == 0) sites.lockable_into = static_cast<std::uint32_t>(rng.next() | Seed{round}.draw(0));
        if (round % 3 == 0) sites.key_places = static_cast<std::uint32_t>(rng.next());
        if (round % 5 < 2) sites.secrets = random_secret(net, rng);
        const int most = most_locks(net, sites);
        for (int count = 0; count <= most; ++count) {
            const auto locks = must(place_locks(net, 0, goal, sites, {.count = count}, Seed{round}));
            REQUIRE(std::ssize(locks) == count);
            REQUIRE(is_fair(net, locks, sites.secrets));
            REQUIRE(keeps_to(locks, sites));
            REQUIRE(message_of(validate_locks(net, 0, goal, locks, Soundness::complete, sites)) == "no error");
        }
        REQUIRE(fails_with(place_locks(net, 0, goal, sites, {.count = most + 1}, Seed{round}), ErrorCode::impossible,
                           "(at most " + std::to_string(most) + " do)"));
    }
}

TEST_CASE("validate_locks agrees with playing every order, on locks that were tampered with") {
    Rng rng{Seed{2}};
    int refused = 0;
    for (std::uint64_t round = 0; round < 1000; ++round) {
        CAPTURE(round);
        const Net net = random_net(8 + rng.below(18), rng);
        const Index goal = net.node_count() - 1;
        const Sites sites{.secrets = random_secret(net, rng)};
        auto locks = must(place_locks(net, 0, goal, {.count = rng.between(1, most_locks(net, {}))}, Seed{round}));
        rng.shuffle(locks);
        Lock& lock = rng.pick(locks);
        if (round % 2 == 0) lock.key = rng.below(net.node_count());
        if (round % 3 == 0 && lock.passages.size() > 1) lock.passages.pop_back();
        const bool accepted = validate_locks(net, 0, goal, locks, Soundness::complete, sites).has_value();
        REQUIRE(accepted == is_fair(net, locks, sites.secrets));
        REQUIRE(validate_locks(net, 0, goal, locks, Soundness::consistent, sites));
        refused += accepted ? 0 : 1;
    }
    CHECK(refused > 200);
    CHECK(refused < 800);
}

/// The fewest edges between two sides that the stretch's ends lie on, by trying every side for the nodes inside.
std::size_t narrowest(const Net& net, const detail::Stages& stages, detail::Stretch stretch) {
    std::size_t best = 99;
    for (std::uint32_t side = 0; side < 1U << net.node_count(); ++side) {
        const auto is_before = [&](Index node) {
            return stages.of(node) <= stretch.first || (stages.of(node) < stretch.last && (side >> node & 1U) != 0);
        };
        std::size_t width = 0;
        for (Index edge = 0; edge < net.edge_count(); ++edge) {
            width += is_before(net.ends(edge).from) != is_before(net.ends(edge).to) ? 1U : 0U;
        }
        best = std::min(best, width);
    }
    return best;
}

TEST_CASE("a stretch gets the narrowest cut that it has") {
    Rng rng{Seed{3}};
    int bettered = 0;
    for (int round = 0; round < 300; ++round) {
        Net net = net_of(10, {});
        for (Index node = 1; node < 10; ++node) {
            for (Index back = 1; back <= std::min(node, 4U); ++back) {
                if (back == 1 || rng.chance(50)) must(net.add_edge(node, node - back));
            }
        }
        const AnyLockSite sites;
        const detail::Stages stages{net, {0, 9}, sites};
        const detail::Stretch stretch{round % 2 == 0 ? 0U : 1U, stages.last(), 1};
        const std::size_t width = detail::NarrowCuts<Net, AnyLockSite>{net, stages, sites}.find(stretch).size();
        REQUIRE(width == narrowest(net, stages, stretch));
        std::size_t plain = 99;
        for (Index stage = stretch.first; stage < stretch.last; ++stage) {
            plain = std::min(plain, stages.cut_after(stage).size());
        }
        bettered += width < plain ? 1 : 0;
    }
    CHECK(bettered > 0);
}

TEST_CASE("locks are spread along the route, and keys lie at the ends of side branches") {
    Net comb = line_of(100);
    for (Index node = 0; node < 99; node += 7) {
        const Index branch = comb.add_node();
        must(comb.add_edge(node, branch));
        must(comb.add_edge(branch, comb.add_node()));
    }
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Index before = 0;
        for (const Lock& lock : must(place_locks(comb, 0, 99, {.count = 4}, Seed{seed}))) {
            REQUIRE(lock.passages.size() == 1);
            CHECK(lock.passages[0].from >= before + 12);
            CHECK(lock.passages[0].from <= before + 32);
            CHECK((lock.key >= 100 && oracle::degree(comb, lock.key) == 1));
            before = lock.passages[0].from;
        }
    }
}

TEST_CASE("a key lies at the start only when the locks leave nothing else") {
    const Net line = line_of(4);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CHECK(must(place_locks(line, 0, 3, {.count = 1}, Seed{seed}))[0].key != 0);
        CHECK(must(place_locks(line, 0, 3, {.count = 2}, Seed{seed}))[0].key == 1);
        CHECK(must(place_locks(line, 0, 3, {.count = 3}, Seed{seed}))[0].key == 0);
    }
}

TEST_CASE("side locks shut dead ends, and no key lies behind one or in a keyless room") {
    Net comb = line_of(10);
    for (Index node = 0; node < 9; node += 2) must(comb.add_edge(node, comb.add_node()));
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto locks =
            must(place_locks(comb, 0, 9, {.count = 2, .side_count = 2, .keyless_rooms = {12}}, Seed{seed}));
        REQUIRE(locks.size() == 4);
        CHECK(message_of(validate_locks(comb, 0, 9, locks)) == "no error");
        const std::uint32_t without_sides = reachable(comb, locks, 0b0011, 0);
        CHECK(std::popcount(without_sides) == 13);
        for (const Lock& lock : locks) CHECK((lock.key != 12 && (without_sides >> lock.key & 1U) != 0));
    }
    CHECK(fails_with(place_locks(comb, 0, 9, {.side_count = 6}, Seed{}), ErrorCode::impossible, "only 5 dead ends"));
    CHECK(fails_with(place_locks(comb, 0, 9, {.keyless_roles = {"shop"}}, Seed{}), ErrorCode::invalid_argument,
                     "tile map"));
}

TEST_CASE("a hall too wide for an exact cut is still shut from wall to wall") {
    const Grid<int> hall{{60, 40}, 1};
    const auto open = passable(hall);
    const auto locks = must(place_locks(open, {0, 0}, {59, 39}, {.count = 5}, Seed{1}));
    CHECK(locks[2].passages.size() > 16);
    CHECK(message_of(validate_locks(open, {0, 0}, {59, 39}, locks)) == "no error");
}

TEST_CASE("thirty thousand locks are placed and validated") {
    const Net line = line_of(40'000);
    const auto locks = must(place_locks(line, 0, 39'999, {.count = 30'000}, Seed{1}));
    CHECK(locks.size() == 30'000);
    CHECK(validate_locks(line, 0, 39'999, locks));
}

TEST_CASE("place_locks names what it cannot do") {
    const Net split = net_of(4, {{0, 1}, {2, 3}});
    CHECK(fails_with(place_locks(split, 0, 1, {.count = -1}, Seed{}), ErrorCode::invalid_argument, "the count is -1"));
    CHECK(fails_with(place_locks(split, 0, 9, {}, Seed{}), ErrorCode::invalid_argument, "the goal 9"));
    CHECK(fails_with(place_locks(split, 0, 3, {}, Seed{}), ErrorCode::no_route, "from 0 to 3"));
    CHECK(fails_with(place_locks(split, 0, 0, {}, Seed{}), ErrorCode::impossible, "1 lock does not fit"));
}

TEST_CASE("validate_locks says what is wrong, and where") {
    const Net net = net_of(5, {{0, 1}, {1, 2}, {0, 2}, {2, 3}, {3, 4}});
    const auto refuses = [&](const Vector<Lock>& locks, std::string_view words) {
        return fails_with(validate_locks(net, 0, 4, locks), ErrorCode::invalid_map, words);
    };
    CHECK(fails_with(validate_locks(net, 9, 4, {}), ErrorCode::invalid_argument, "outside the map"));
    CHECK(refuses({{{{2, 3}}, 9}}, "key 0 is outside the map"));
    CHECK(refuses({{{}, 1}}, "lock 0 shuts no door"));
    CHECK(refuses({{{{2, no_index}}, 1}}, "a door outside the map"));
    CHECK(refuses({{{{1, 4}}, 1}}, "between 1 and 4, where there is no door"));
    CHECK(refuses({{{{2, 3}}, 1}, {{{3, 2}}, 0}}, "locks 0 and 1 both shut"));
    CHECK(refuses({{{{2, 3}}, 3}}, "key 0, at 3, cannot be reached before its lock"));
    CHECK(refuses({{{{2, 3}}, 1}, {{{1, 2}}, 0}}, "lock 1, between 1 and 2, can be bypassed"));
    CHECK(validate_locks(net, 0, 4, Vector<Lock>{{{{1, 2}}, 0}}, Soundness::winnable));
    CHECK(validate_locks(net, 0, 3, Vector<Lock>{{{{3, 4}}, 1}}));
}

}  // namespace locks_test
