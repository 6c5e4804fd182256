#include <support/test.hpp>

#include <warren/core/memory.hpp>
#include <warren/core/rng.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace buffer_test {

using warren::detail::Buffer;

/// Does the same random things to a buffer and a vector.
template <class T>
void follow_a_vector(T (*make)(std::uint32_t)) {
    warren::Rng rng{warren::Seed{5}};
    Buffer<T> buffer;
    std::vector<T> expected;
    for (std::uint32_t turn = 0; turn < 600; ++turn) {
        const std::uint32_t action = rng.below(12);
        if (action < 6 || expected.empty()) {
            buffer.push_back(make(turn));
            expected.push_back(make(turn));
        } else if (action < 8) {
            buffer.push_back(buffer[0]);
            expected.push_back(expected[0]);
        } else if (action == 8) {
            buffer.pop_back();
            expected.pop_back();
        } else if (action == 9) {
            expected.resize(expected.size() - expected.size() / 8);
            buffer.resize(expected.size());
        } else if (action == 10) {
            buffer.shrink_to_fit();
        } else {
            const Buffer<T> copy = buffer;
            REQUIRE(copy == buffer);
            buffer = copy;
        }
        REQUIRE(std::equal(buffer.begin(), buffer.end(), expected.begin(), expected.end()));
    }
}

TEST_CASE("a buffer grows and shrinks as a vector does") {
    follow_a_vector<std::uint32_t>([](std::uint32_t turn) { return turn; });
    follow_a_vector<std::string>([](std::uint32_t turn) { return std::string(40, 'a') + std::to_string(turn); });
}

TEST_CASE("a buffer destroys each element once, and holds ones that can only move") {
    const auto counted = std::make_shared<int>();
    Buffer<std::shared_ptr<int>> holders(5, counted);
    holders.resize(9);
    CHECK(counted.use_count() == 6);
    CHECK(holders.back() == nullptr);
    holders.truncate(2);
    CHECK(counted.use_count() == 3);
    holders = {};
    CHECK(counted.use_count() == 1);

    Buffer<std::unique_ptr<std::size_t>> owners;
    for (std::size_t each = 0; each < 20; ++each) owners.push_back(std::make_unique<std::size_t>(each));
    const Buffer<std::unique_ptr<std::size_t>> moved = std::move(owners);
    CHECK(*moved[13] == 13);
}

}  // namespace buffer_test
