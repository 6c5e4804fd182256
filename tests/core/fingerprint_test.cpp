#include <support/test.hpp>
#include <warren/core/fingerprint.hpp>

#include <set>
#include <vector>

namespace fingerprint_test {
using namespace warren;

template <class... Values>
std::uint64_t hash_of(Values... values) {
    Fingerprint hash;
    (hash.add(values), ...);
    return hash.value();
}

TEST_CASE("a fingerprint of one zero is SplitMix64's first output") { CHECK(hash_of(0) == 0xe220a8397b1dcdaf); }

TEST_CASE("a fingerprint depends on values and their order, and not on their types") {
    CHECK(hash_of(std::int8_t{-3}, std::uint16_t{7}) == hash_of(std::int64_t{-3}, std::size_t{7}));
    CHECK(hash_of(1, 2) != hash_of(2, 1));
    CHECK(hash_of(0) != hash_of(0, 0));
    CHECK(hash_of(Point{1, 2}) != hash_of(Point{2, 1}));
}

TEST_CASE("every bit of a span, and its length, change its fingerprint") {
    std::set<std::uint64_t> seen;
    for (std::size_t length = 0; length < 20; ++length) {
        std::vector<std::uint8_t> bytes(length);
        CHECK(seen.insert(hash_of(std::span<const std::uint8_t>{bytes})).second);
        for (std::size_t bit = 0; bit < length * 8; ++bit) {
            bytes[bit / 8] = static_cast<std::uint8_t>(1U << bit % 8);
            CHECK(seen.insert(hash_of(std::span<const std::uint8_t>{bytes})).second);
            bytes[bit / 8] = 0;
        }
    }
}

TEST_CASE("a negative number in a span does not hide the numbers after it") {
    const std::vector<std::int32_t> first{-1, 5};
    const std::vector<std::int32_t> second{-1, 6};
    CHECK(hash_of(std::span{first}) != hash_of(std::span{second}));
}

TEST_CASE("a char counts as a byte, whether or not it is signed") {
    const std::vector<char> letters{'f', '\xc3', '\xa9'};
    const std::vector<std::uint8_t> bytes{'f', 0xc3, 0xa9};
    CHECK(hash_of(std::span{letters}) == hash_of(std::span{bytes}));
}

}  // namespace fingerprint_test
