#include <support/test.hpp>

#include <warren/core/detail/permutation.hpp>
#include <warren/core/rng.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

namespace rng_test {
using namespace warren;

/// Pearson's statistic against equal shares.
template <class Key>
double chi_squared(const std::map<Key, int>& counts, int draws) {
    const double expected = static_cast<double>(draws) / static_cast<double>(counts.size());
    double sum = 0;
    for (const auto& [key, count] : counts) sum += (count - expected) * (count - expected) / expected;
    return sum;
}

TEST_CASE("Rng gives the reference outputs of xoshiro256++") {
    Rng rng = Rng::from_state({1, 2, 3, 4});
    for (const std::uint64_t expected :
         std::array<std::uint64_t, 5>{41943041, 58720359, 3588806011781223, 3591011842654386, 9228616714210784205U}) {
        CHECK(rng.next() == expected);
    }
    Rng resumed = Rng::from_state(rng.state());
    CHECK(resumed.next() == rng.next());
}

TEST_CASE("Seed gives the reference outputs of SplitMix64 and FNV-1a") {
    CHECK(Seed{1234567}.draw(0) == 6457827717110365317U);
    CHECK(Seed{1234567}.draw(1) == 3203168211198807973U);
    CHECK(Seed::from_text("").value() == 0xcbf29ce484222325);
    CHECK(Seed::from_text("foobar").value() == 0x85944171f73967e8);
    CHECK(Seed::from_text("\xff").value() == (0xcbf29ce484222325 ^ 255U) * 0x100000001b3);
}

TEST_CASE("children of nearby seeds, names and places all differ") {
    std::set<std::uint64_t> seen;
    for (std::uint64_t number = 0; number < 20; ++number) {
        const Seed seed{number};
        seen.insert({seed.value(), seed.child("loot").value(), seed.child("props").value()});
        for_each_point(Rect{-5, -5, 10, 10}, [&](Point chunk) { seen.insert(seed.child(chunk).value()); });
    }
    CHECK(seen.size() == std::size_t{20} * 103);
}

TEST_CASE("bounded draws have no bias, also where a remainder would have the most") {
    Rng rng{Seed{1}};
    std::map<std::uint32_t, int> by_remainder;
    std::map<std::int32_t, int> by_value;
    for (int draw = 0; draw < 6000; ++draw) {
        ++by_remainder[rng.below(3U << 30U) % 3];
        ++by_value[rng.between(-2, 2)];
    }
    CHECK(by_remainder.size() == 3);
    CHECK(chi_squared(by_remainder, 6000) < 13.8);
    CHECK((by_value.size() == 5 && by_value.begin()->first == -2));
    CHECK(chi_squared(by_value, 6000) < 18.5);
    CHECK(rng.between(INT32_MIN, INT32_MAX) != rng.between(INT32_MIN, INT32_MAX));
    CHECK((!rng.chance(0) && rng.chance(100)));
}

TEST_CASE("a shuffle, and a Permutation of nearby numbers, give each order equally often") {
    constexpr int draws = 24'000;
    std::map<std::array<std::uint32_t, 5>, int> shuffled;
    std::map<std::array<std::uint32_t, 5>, int> permuted;
    for (std::uint64_t seed = 0; seed < draws; ++seed) {
        std::array<std::uint32_t, 5> items{1, 2, 5, 6, 65'537};
        const detail::Permutation order{Seed{seed}};
        std::sort(items.begin(), items.end(), [&](auto a, auto b) { return order.turn_of(a) < order.turn_of(b); });
        ++permuted[items];
        std::iota(items.begin(), items.end(), 0);
        Rng{Seed{seed}}.shuffle(items);
        ++shuffled[items];
    }
    for (const auto& counts : {shuffled, permuted}) {
        CHECK(counts.size() == 120);
        CHECK(chi_squared(counts, draws) < 172.4);  // 119 degrees of freedom, one time in 1000.
    }
}

TEST_CASE("a Permutation's turn tells its number") {
    Rng rng{Seed{2}};
    for (int round = 0; round < 100; ++round) {
        const detail::Permutation order{Seed{rng.next()}};
        const auto number = static_cast<std::uint32_t>(rng.next());
        REQUIRE(order.number_at(order.turn_of(number)) == number);
    }
}

}  // namespace rng_test

TEST_CASE("a seed is made from a signed number of any width") {
    std::int32_t narrow = 7;
    CHECK(warren::Seed{narrow}.value() == 7);
    narrow = -1;
    CHECK(warren::Seed{narrow}.value() == UINT64_MAX);
    CHECK(warren::Seed{narrow} == warren::Seed{std::int64_t{-1}});
}
