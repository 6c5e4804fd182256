// Memory runs out in the middle of each reader and writer. This file replaces `operator new` for the whole program.
#include "documents.hpp"

#include <warren/io/read_map.hpp>
#include <warren/io/tmx.hpp>
#include <warren/io/write_flow.hpp>

#include <cstdlib>
#include <exception>
#include <functional>
#include <new>
#include <sstream>
#include <string>

namespace out_of_memory_test {

long allocations = 0;
/// The number of the one that fails, if any. So do all that follow it, until the exception is caught.
long first_to_fail = 0;

void* allocate(std::size_t bytes) noexcept {
    ++allocations;
    const bool fails = first_to_fail > 0 && (allocations == first_to_fail || std::uncaught_exceptions() > 0);
    return fails ? nullptr : std::malloc(bytes);
}

}  // namespace out_of_memory_test

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t bytes) {
    if (void* block = out_of_memory_test::allocate(bytes)) return block;
    throw std::bad_alloc{};
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return out_of_memory_test::allocate(bytes);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace out_of_memory_test {
using namespace warren;
using namespace documents;

/// Whichever of its allocations fails, `work` has to say that it failed.
void starve(const std::function<bool()>& work) {
    constexpr long tries = 30;
    allocations = 0;
    const bool works_when_fed = work();
    const long needed = allocations;
    REQUIRE(works_when_fed);
    for (long nth = 1; nth <= needed; nth += needed / tries + 1) {
        allocations = 0;
        first_to_fail = nth;
        const bool works = work();
        first_to_fail = 0;
        CAPTURE(nth);
        CHECK(!works);
    }
}

TEST_CASE("a reader or writer that runs out of memory returns an error") {
    const Document level = sample("level");
    Document rooms = sample("minimal-rooms");
    rooms.metadata.own_fields["rooms[0]"]["name"] = {R"([["a"],{"b":[1]}])"};
    const Flow flow{.rooms = {{.name = "gate", .keys = {"red"}}, {.name = "lair"}}, .links = {{"gate", "lair"}}};
    std::ostringstream tmj;
    std::ostringstream tmx;
    std::ostringstream rest;
    REQUIRE((write_tiled(tmj, rest, level) && write_tmx(tmx, rest, level)));
    const auto fresh = [&]() -> std::ostream& {
        rest.clear();
        return rest.seekp(0);
    };
    starve([&] { return write_tiled(fresh(), rest, rooms, {.scale = 1}).has_value(); });
    starve([&] { return write_tmx(fresh(), rest, level, {.scale = 1}).has_value(); });
    starve([&] { return write_flow(fresh(), flow).has_value(); });
    starve([text = json_of(level)] { return read_map_file(text).has_value(); });
    starve([text = tmj.str()] { return read_map_file(text).has_value(); });
    starve([text = tmx.str()] { return read_tmx(text).has_value(); });
}

}  // namespace out_of_memory_test
